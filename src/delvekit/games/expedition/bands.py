"""The other Side: rolling a band of creatures, wounding it, and parting from it."""

from msgspec.structs import replace

from delvekit.core.dice import Dice, throw
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.schema import Creature
from delvekit.games.expedition.state import DISTANT, MELEE, NEAR, Band, State

FULL_PARTY = 4
REACH = ((MELEE, NEAR), (MELEE, NEAR), (NEAR, DISTANT))


def scaled(state: State, figure: int) -> int:
    """Against a party that set out with fewer than four, Health and attacks shrink in proportion, rounded up."""
    return figure if state.tracker else -(-figure * min(state.started_with, FULL_PARTY) // FULL_PARTY)


def kind_of(book: Book, band: Band) -> Creature:
    return band.entered or book.creatures[band.creature]


def facing(turn: Turn) -> tuple[Band, Creature]:
    assert turn.state.band is not None
    return turn.state.band, kind_of(turn.book, turn.state.band)


def roll(book: Book, dungeon: str, dice: Dice, *, guardian: bool = False) -> tuple[str, int]:
    """A kind of creature that lives there, and how many."""
    kinds = book.dwellers[book.tier(dungeon), guardian]
    kind = dice.pick(kinds)
    return kind.id, throw(dice, kind.number, "how many")


def reaches(ours: int, theirs: int) -> bool:
    return theirs in REACH[ours]


def wound(turn: Turn, band: Band, damage: int, foes: int = 1) -> None:
    """The weakest are struck first."""
    band.health = tuple(
        [left for n, health in enumerate(sorted(band.health)) if (left := health - damage * (n < foes)) > 0]
    )
    turn.say("That deals {}, and leaves {} standing.", damage, len(band.health) or "none")


def disperse(turn: Turn, *, gone: bool, back: bool = False) -> None:
    state, band = turn.state, facing(turn)[0]
    if not band.wandering:
        state.areas[state.at] = replace(state.area, dwellers=None if gone else (band.creature, len(band.health)))
    state.band, state.phase = None, "roaming"
    if back and state.at[0] and not state.lost_since and state.at != state.came_from:
        state.at = state.came_from
        turn.say("The party is back in the room that it came from.", tone="note")
