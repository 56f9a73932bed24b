"""Meeting creatures: who sees whom, their reaction, and talk."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import bands, characters, clock, combat, lights, memory, outfit
from delvekit.games.expedition.rules.events.fights import Assailed, Befriended, LeftAlone, Met, Mood, Reacted, Seen
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import MELEE, NEAR, Band, Dwellers, Friend, State

WORST_REACTION, HOSTILE, GENEROUS = 2, 5, 12


def meet_wanderers(turn: Turn) -> None:
    if wanderers := bands.roll(turn.book, turn.state, turn.state.at[0], turn.dice):
        face(turn, wanderers, wandering=True)
        _see_who_notices(turn)


def meet_raiders(turn: Turn) -> None:
    """They have found the party, and mean it harm."""
    if raiders := bands.roll(turn.book, turn.state, turn.state.at[0], turn.dice):
        face(turn, raiders, wandering=True)
        _be_seen(turn)
        _react(turn, WORST_REACTION)


def meet_dwellers(turn: Turn, dwellers: Dwellers, *, again: bool) -> None:
    face(turn, dwellers, wandering=False, again=again)
    _see_who_notices(turn)


def be_found_by(turn: Turn, dwellers: Dwellers) -> None:
    face(turn, dwellers, wandering=False, again=True)
    _be_seen(turn)
    _roll_reaction(turn)
    _teach(turn)


def face(turn: Turn, dwellers: Dwellers, *, wandering: bool, again: bool = False) -> None:
    state, kind = turn.state, turn.book.creatures[dwellers.creature]
    health = (bands.scaled(state, kind.health),) * dwellers.number
    state.band = Band(kind.id, health, sum(health), NEAR if kind.shoots else MELEE, wandering=wandering)
    state.phase = "meeting"
    seen = memory.as_told(turn.book, state, kind)
    turn.tell(Met(seen, dwellers.number, again, in_the_dark=state.indoors and not lights.is_lit(state)))


def _see_who_notices(turn: Turn) -> None:
    """Those who notice the party react to it. Otherwise the party may surprise them, or slip by."""
    if lights.noticed(turn):
        _be_seen(turn)
        _roll_reaction(turn)
    _teach(turn)


def _teach(turn: Turn) -> None:
    if turn.state.phase == "meeting" and not bands.guards(turn.book, turn.state):
        turn.teach("meeting")


def _be_seen(turn: Turn) -> None:
    band, kind = bands.facing(turn.book, turn.state)
    band.noticed = True
    turn.tell(Seen(kind))


def reaction_roll(turn: Turn) -> int:
    return sum(turn.dice.several(2, 6, "their reaction"))


def mood(roll: int) -> Mood:
    return "hostile" if roll <= HOSTILE else "generous" if roll >= GENEROUS else "undecided"


def _roll_reaction(turn: Turn) -> None:
    _, kind = bands.facing(turn.book, turn.state)
    feeling = sum(each.temper for each in kind.attitudes if memory.holds(turn.book, turn.state, each.when))
    _react(turn, reaction_roll(turn) + kind.temper + feeling)


def _react(turn: Turn, roll: int) -> None:
    """Those who noticed the party, and attack, have surprise. Only a creature that talks can be generous."""
    band, kind = bands.facing(turn.book, turn.state)
    band.hailed = True
    attitude = mood(roll)
    if attitude == "generous" and not kind.talk:
        attitude = "undecided"
    turn.dice.settled("they attack" if attitude == "hostile" else "they do not attack")
    turn.tell(Reacted(kind, len(band.health), roll, attitude))
    if attitude == "hostile":
        combat.begin(turn, "band" if band.noticed else "")
    elif attitude == "generous":
        _befriend(turn)


def _befriend(turn: Turn) -> None:
    """Each kind of creature makes the party one gift."""
    state = turn.state
    kind = memory.as_told(turn.book, state, bands.facing(turn.book, state)[1])
    turn.tell(Befriended(kind))
    if all(friend.name != kind.name for friend in state.friends):
        state.friends += (Friend(kind.name, clock.today(state), kind.talk),)
        outfit.gather(turn, {"ration": len(state.party), "torch" if state.indoors else "water": len(state.party)})
        if kind.befriended:
            state.waiting += (("befriended", kind.id),)
    bands.be_rid_of(state)


def actions(book: Book, state: State) -> Iterator[Action]:
    band, kind = bands.facing(book, state)
    attack = "Attack" if band.hailed else "Attack, with surprise"
    yield Action("attack", f"{attack} (a {clock.unit(state)})")
    if not band.hailed and not bands.guards(book, state):
        yield Action("hail", "Show yourselves, and see how they react")
    if band.hailed and kind.talk:
        yield Action("talk", "Win them over (Beauty Check; if it fails, they react anew)")
    if not bands.guards(book, state):
        yield Action("pass", "Go on your way" if band.hailed else "Slip by unseen")
    may_have_moved = state.lost_since or state.came_from != state.at
    if not band.wandering and may_have_moved:
        yield Action("back-away", "Back away")


def answer(turn: Turn, action: str, values: Answers) -> None:
    band, kind = bands.facing(turn.book, turn.state)
    match action:
        case "attack":
            turn.tell(Assailed(kind, not band.hailed))
            combat.begin(turn, "" if band.hailed else "party")
        case "hail":
            _roll_reaction(turn)
        case "talk":
            _talk(turn)
        case "pass":
            _leave_in_peace(turn)
            bands.leave_behind(turn.state)
        case "back-away":
            _leave_in_peace(turn)
            bands.retreat(turn)


def _talk(turn: Turn) -> None:
    """Once words have passed, nobody has surprise."""
    band, _ = bands.facing(turn.book, turn.state)
    band.noticed = False
    if turn.check(characters.best_talker(turn.state), "beauty", "a Check to win them over").passed:
        _befriend(turn)
    else:
        _roll_reaction(turn)


def _leave_in_peace(turn: Turn) -> None:
    """Dwellers who held back keep the peace from then on."""
    band, kind = bands.facing(turn.book, turn.state)
    turn.tell(LeftAlone(kind, len(band.health), not band.hailed))
    if band.hailed and not band.wandering:
        turn.state.change_area(truce=True)
