"""The other Side: rolling a band of creatures, wounding it, and parting from it."""

from math import ceil

from delvekit.core.dice import Dice, throw
from delvekit.games.expedition.content.book import Book, deck
from delvekit.games.expedition.content.schema import Creature
from delvekit.games.expedition.rules import memory
from delvekit.games.expedition.rules.events.fights import Blow, Dealt, FoeFell
from delvekit.games.expedition.rules.events.travels import Retreated
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DISTANT, MELEE, NEAR, Band, Dwellers, State

FULL_PARTY = 4
REACH = {MELEE: (MELEE, NEAR), NEAR: (MELEE, NEAR), DISTANT: (NEAR, DISTANT)}


def scaled(state: State, figure: int) -> int:
    """Against a party that set out with fewer than four, Health and attacks shrink in proportion, rounded up."""
    if state.tracker:
        return figure
    return ceil(figure * min(state.started_with, FULL_PARTY) / FULL_PARTY)


def facing(book: Book, state: State) -> tuple[Band, Creature]:
    band = state.band
    assert band, "only a meeting or a fight asks"
    return band, band.entered or book.creatures[band.creature]


def attacks(book: Book, state: State) -> int:
    """In one Bout."""
    band, kind = facing(book, state)
    return scaled(state, len(band.health) * kind.attacks)


def guards(book: Book, state: State) -> bool:
    """Whether those whom the party faces can be neither slipped past nor hailed."""
    band, kind = facing(book, state)
    return kind.guardian or (not band.wandering and not state.lost_since and state.area.prize)


def roll(book: Book, state: State, dungeon: str, dice: Dice, *, guardian: bool = False) -> Dwellers | None:
    """None, where the pack has no creature to draw."""
    kinds = deck(kind for kind in book.dwellers(dungeon, guardian=guardian) if memory.holds(book, state, kind.when))
    if not kinds:
        return None
    kind = dice.pick(kinds)
    return Dwellers(kind.id, throw(dice, kind.number, "how many"))


def reaches(ours: int, theirs: int) -> bool:
    return theirs in REACH[ours]


def wound(turn: Turn, who: str, damage: int, *, foes: int = 1, blow: Blow = "full") -> None:
    """The weakest are struck first."""
    band, kind = facing(turn.book, turn.state)
    before = sorted(band.health)
    survivors = [health - damage for health in before[:foes] if health > damage]
    band.health = (*survivors, *before[foes:])
    standing = len(band.health)
    slain = len(before) - standing
    turn.tell(Dealt(who, kind, damage, slain, standing, blow, before[0] if slain else damage))
    while slain:
        turn.tell(FoeFell(who, kind, standing + slain))
        slain -= 1


def defeat(state: State, kind: Creature) -> None:
    if kind.beaten and not state.tracker:
        state.waiting = (("beaten", kind.id), *state.waiting)
    be_rid_of(state)


def be_rid_of(state: State) -> None:
    _part(state, None)


def leave_behind(state: State) -> None:
    """Dwellers stay in their room, as many as are left."""
    assert state.band
    _part(state, Dwellers(state.band.creature, len(state.band.health)))


def _part(state: State, dwellers: Dwellers | None) -> None:
    if state.band and not state.band.wandering:
        state.change_area(dwellers=dwellers)
    state.band, state.phase = None, "roaming"


def retreat(turn: Turn) -> None:
    """In a dungeon, a party that knows where it is goes back a room."""
    state = turn.state
    if state.band and state.band.staged:
        state.put_the_encounter_off()
    leave_behind(state)
    if state.indoors and not state.tracker and not state.lost_since and state.at != state.came_from:
        state.at = state.came_from
        turn.tell(Retreated(state.at))
