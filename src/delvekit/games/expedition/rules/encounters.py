"""Set pieces and talk at the inn: how they come, and playing a choice."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import capital
from delvekit.games.expedition.content.book import Book, deck
from delvekit.games.expedition.content.schema import Choice, Encounter
from delvekit.games.expedition.rules import bands, clock, combat, meetings, memory, plots, results
from delvekit.games.expedition.rules.events.story import Encountered, Gossiped, Paid
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import Dwellers, State


def come_by_chance(turn: Turn, where: str) -> bool:
    """No die is rolled unless one could come."""
    possible = plots.could_come(turn.book, turn.state, where)
    if not possible or not turn.chance(turn.state.house.encounter_odds, "an encounter"):
        return False
    turn.state.waiting += (("encounter", turn.dice.pick(deck(possible)).id),)
    return True


def come_for_certain(turn: Turn) -> bool:
    """That of the place first, then the town's, and then those that come anywhere."""
    book, state = turn.book, turn.state
    here = None if state.lost_since else plots.placed_at(book, state, state.at)
    in_town = plots.could_come(book, state, "town") if state.in_town else []
    for encounter in (here, *in_town, *plots.could_come(book, state, "anywhere")):
        if encounter and encounter.id not in state.put_off:
            begin(turn, encounter)
            return True
    return False


def play_what_waits(turn: Turn) -> None:
    book, state = turn.book, turn.state
    (what, key), state.waiting = state.waiting[0], state.waiting[1:]
    if what == "encounter":
        if memory.holds(book, state, book.encounters[key].when):
            begin(turn, book.encounters[key])
        return
    kind = book.creatures[key]
    if what == "fight":
        meetings.face(turn, Dwellers(key, max(1, turn.throw(kind.number, "how many"))), wandering=True)
        band, _ = bands.facing(book, state)
        band.noticed = band.hailed = band.staged = True
        combat.begin(turn, "")
    else:
        results.apply(turn, kind.beaten if what == "beaten" else kind.befriended, kind.name)


def begin(turn: Turn, encounter: Encounter) -> None:
    book, state = turn.book, turn.state
    state.met = state.met | {encounter.id: clock.today(state)}
    state.begun = state.begun or encounter.id
    turn.tell(Encountered(memory.worded(book, state, encounter.text), encounter.id))
    results.apply(turn, encounter.then, encounter.name)
    if plots.open_choices(book, state, encounter):
        state.phase, state.encounter = "encounter", encounter.id


def actions(book: Book, state: State) -> Iterator[Action]:
    for key, choice in plots.open_choices(book, state, book.encounters[state.encounter]).items():
        who = plots.actor(book, state, choice)
        name = who.name if who and (choice.talent or choice.check) else ""
        check = f"Check of {capital(choice.check)}, {choice.against}" if choice.check else ""
        yield Action(key, label(book, state, choice, check), actor=name)


def label(book: Book, state: State, choice: Choice, check: str) -> str:
    """With what it costs, who would act, and these words for its Check."""
    who = plots.actor(book, state, choice)
    stakes = [f"{choice.price} gold"] if choice.price else []
    stakes += [f"{book.gear[supply].name} used: {count}" for supply, count in choice.uses.items()]
    if who and (choice.talent or check):
        stakes.append(f"{who.name}: {check}" if check else who.name)
    words = memory.worded(book, state, choice.label)
    return f"{words} ({'; '.join(stakes)})" if stakes else words


def answer(turn: Turn, action: str, values: Answers) -> None:
    book, state = turn.book, turn.state
    encounter = book.encounters[state.encounter]
    choice = plots.open_choices(book, state, encounter)[action]
    who = plots.actor(book, state, choice)
    assert who, "an open choice has someone to make it"
    state.phase, state.encounter = "roaming", ""
    if choice.later:
        state.put_the_encounter_off()
    _pay(turn, choice.price)
    results.forfeit(turn, choice.uses)
    passed = (
        not choice.check or turn.check(who, choice.check, f"a Check of {capital(choice.check)}", choice.against).passed
    )
    results.apply(turn, choice.then if passed else choice.failed, encounter.name, who)


def _pay(turn: Turn, price: int) -> None:
    """Gold goes first, since treasure that is paid away here earns no experience."""
    state = turn.state
    if price:
        from_gold = min(price, state.gold)
        state.gold -= from_gold
        state.treasure -= price - from_gold
        turn.tell(Paid(price))


def hear_gossip(turn: Turn) -> None:
    book, state = turn.book, turn.state
    rumour = turn.dice.pick(deck(plots.gossip(book, state)))
    state.heard = state.heard | {rumour.id: clock.today(state)}
    text = memory.worded(book, state, rumour.text)
    state.notes += (text,)
    turn.tell(Gossiped(text, rumour.id))
    results.apply(turn, rumour.then, "rumour")
