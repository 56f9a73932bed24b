"""The tracker for a referee at a real table. Nothing is generated: the referee says what the party does."""

from collections.abc import Callable, Iterator

from delvekit.core.actions import Action, Choice, Number, Option
from delvekit.core.events import Event
from delvekit.core.grammar import capital
from delvekit.games.expedition import corrections, lights, meetings, members, muster, powers, procedures, skirmish
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import USUAL, Answers, Turn
from delvekit.games.expedition.state import DAY, Site, State

EDGES = {"plain": 0, "advantage": 1, "disadvantage": -1}
ABROAD: Site = ("", -1, -1)  # there is no map, so the party is here or at camp n, which is ("", n, 0)
SPEND = Action("spend", "Experience", "Records", fields=(Number("gold", "Treasure spent in town", 0, 0, 999_999),))


class Struck(Event):
    """The clock after a move, so that the journal says when each thing happened."""

    minute: int
    new_day: bool

    def __str__(self) -> str:
        return f"It is {procedures.time_of_day(self.minute)}."

    @property
    def chapter(self) -> str:
        return f"Day {self.minute // DAY + 1}" * self.new_day


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.band:
        yield from (*skirmish.actions(state, state.band), *_personal(book, state), muster.NOTE)
        return
    yield Action("step", f"A {procedures.unit(state)} passes", "Time")
    yield from (Action("road", "A Turn on a road", "Time"),) * (not state.indoors)
    yield Action("rest", f"Rest{_cost(state, procedures.rest_minutes(state))}", "Time")
    yield Action("threshold", "Leave the dungeon" if state.indoors else "Enter a dungeon", "Time")
    if not state.indoors:
        yield Action("sleep", f"Sleep{_cost(state, procedures.night_length(state))}", "Time")
        yield Action("town", "Night in town", "Time")
        if camps := tuple(Option(str(c[0]), f"Camp {c[0]}") for c in state.camps if c != state.at[1:]):
            yield Action("return", "Back to camp", "Time", fields=(Choice("camp", "Camp", camps[-1].id, camps),))
    yield from lights.actions(state)
    yield from (Action("douse", "Put all out" if state.also_lit else "Put it out", "Light"),) * bool(state.light)
    yield from (Action("notice", "Noticed?", "Rolls"), Action("reaction", "Reaction", "Rolls"))
    yield from (Action("lost", "Lost?", "Rolls"), skirmish.START) * bool(state.up)
    yield from _personal(book, state)
    yield from (muster.NOTE, *(muster.order_action(state), SPEND) * bool(state.party))
    yield from (
        corrections.supplies(book, state),
        corrections.counts(book, state),
        corrections.house_rules(state.house),
    )
    yield from (
        Action("muster", "Party", "Records"),
        Action("close", "End the evening", "Records", "It closes the record."),
    )


def _cost(state: State, minutes: int) -> str:
    """What a stay this long would use or risk, in few enough words for a phone."""
    if state.indoors:
        return " (lasting -1)" * (state.rests >= state.house.whole_rests)
    if state.at[1:] in state.camps:
        return " (at risk)" if procedures.days_at_risk(state, state.at[1:], minutes) else ""
    return " (new camp)" if state.have("camp") >= len(state.party) else " (rough)"


def _personal(book: Book, state: State) -> Iterator[Action]:
    """What happens to one character, in a fight or out of it."""
    if not (people := tuple(Option(who.id, who.name) for who in state.party)):
        return
    who = Choice("who", "Who", people[0].id, people)
    passion = Choice("passion", "Passion", "none", tuple(Option(k, capital(k)) for k in ("none", *muster.PASSIONS)))
    edge = Choice("edge", "Roll", "plain", tuple(Option(key, capital(key)) for key in EDGES))
    yield Action("check", "Check", "Rolls", fields=(who, passion, Number("against", "Against", USUAL, 2, 30), edge))
    amount = Number("amount", "Damage", 1, -99, 99, "Armour takes it first. Less than 0 heals.")
    yield Action("wound", "Wound or heal", "Records", fields=(who, amount))
    kinds = powers.IN_A_FIGHT if state.band else ("mend", "feast")
    if ready := tuple(Option(power.id, power.label) for power in powers.actions(book, state, kinds)):
        yield Action("power", "Magic", "Records", fields=(Choice("power", "Which", ready[0].id, ready),))


def play(turn: Turn, action: str, values: Answers) -> None:
    (verb, _, key), state = action.partition(":"), turn.state
    minute, fighting = state.minute, state.band is not None
    if verb in ("light", "shutter"):
        lights.tend(turn, key)
    elif verb in VERBS:
        VERBS[verb](turn, values)
    else:
        skirmish.play(turn, action, values)
    if state.band:
        skirmish.follow_up(turn)
    if fighting and not state.band:
        _wanderers(turn)
    if state.minute != minute:
        turn.events.append(Struck(state.minute, new_day=state.minute // DAY != minute // DAY))


def _step(turn: Turn, *, on_road: bool) -> None:
    state = turn.state
    state.at = state.at if state.indoors else ABROAD
    procedures.explore(turn)
    _wanderers(turn, on_road=on_road)


def _wanderers(turn: Turn, *, on_road: bool = False) -> None:
    if procedures.wanderers(turn, on_road=on_road):
        turn.say("Wandering monsters!", tone="bad")


def _shelter(turn: Turn, minutes: int) -> bool:
    state = turn.state
    if state.at[1:] not in state.camps:
        state.at = ("", max([n for n, _ in state.camps], default=0) + 1, 0)
    return procedures.shelter(turn, state.at[1:], minutes)[0]


def _rest(turn: Turn, _: Answers) -> None:
    procedures.rest(turn, sheltered=not turn.state.indoors and _shelter(turn, procedures.rest_minutes(turn.state)))
    if procedures.disturbed(turn):
        turn.say("Wandering monsters!", tone="bad")


def _inn(turn: Turn, _: Answers) -> None:
    turn.state.at = ABROAD
    procedures.sleep(turn, sheltered=True, at_inn=True)


def _return(turn: Turn, values: Answers) -> None:
    turn.state.at = ("", int(values["camp"]), 0)
    turn.say("The party is at camp {}.", values["camp"])


def _threshold(turn: Turn, _: Answers) -> None:
    turn.state.cross_threshold()
    turn.say("The party {} the dungeon.", "enters" if turn.state.indoors else "leaves", tone="place")


def _douse(turn: Turn, _: Answers) -> None:
    turn.say("The party puts out its {}.", "lights" if turn.state.also_lit else turn.state.light)
    lights.douse(turn.state)


def _notice(turn: Turn, _: Answers) -> None:
    turn.say("The party is noticed." if lights.noticed(turn) else "The party is not noticed.", tone="note")


def _reaction(turn: Turn, _: Answers) -> None:
    roll = sum(turn.dice.several(2, 6, "their reaction"))
    mood = "hostile" if roll <= meetings.HOSTILE else "generous" if roll >= meetings.GENEROUS else "undecided"
    turn.say("Reaction {}: they are {}.", roll, mood, tone="note")


def _lost(turn: Turn, _: Answers) -> None:
    if not procedures.keeps_the_way(turn):
        turn.say("The party is lost.", tone="note")


def _check(turn: Turn, values: Answers) -> None:
    passion = None if values["passion"] == "none" else values["passion"]
    turn.check(turn.state.member(values["who"]), passion, "a Check", values["against"], EDGES[values["edge"]])


def _wound(turn: Turn, values: Answers) -> None:
    who, amount = turn.state.member(values["who"]), values["amount"]
    if amount > 0:
        turn.state.may_heal = True
        members.hurt(turn, who, amount)
    elif amount and not who.wounds:
        turn.say('{} has no wounds. Armour is mended under "Corrections".', who.name)
    elif amount:
        members.heal(turn, who, -amount)
        who.out = False
        members.keep_standing(turn.book, who)


def _power(turn: Turn, values: Answers) -> None:
    powers.use(turn, values["power"])
    if values["power"].startswith("cast:") and not turn.state.band:
        _step(turn, on_road=False)


def _spend(turn: Turn, values: Answers) -> None:
    turn.say("The party spends {}: {} experience each.", values["gold"], values["gold"] // len(turn.state.party))
    members.earn(turn, values["gold"])


def _muster(turn: Turn, _: Answers) -> None:
    turn.state.phase = "mustering"


VERBS: dict[str, Callable[[Turn, Answers], None]] = {
    "step": lambda turn, _: _step(turn, on_road=False),
    "road": lambda turn, _: _step(turn, on_road=True),
    "rest": _rest,
    "sleep": lambda turn, _: procedures.sleep(turn, sheltered=_shelter(turn, procedures.night_length(turn.state))),
    "town": _inn,
    "return": _return,
    "threshold": _threshold,
    "douse": _douse,
    "notice": _notice,
    "reaction": _reaction,
    "lost": _lost,
    "fight": skirmish.start,
    "check": _check,
    "wound": _wound,
    "power": _power,
    "spend": _spend,
    "supplies": corrections.set_supplies,
    "correct": corrections.correct,
    "house": corrections.set_house_rules,
    "muster": _muster,
    "close": lambda turn, _: turn.end("won", f"The evening ends. {procedures.clock(turn.state)}."),
}
