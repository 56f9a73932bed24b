"""The pace's two views of a game, as Expedition's types."""

from delvekit.core import pace
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.state import State

Sight = pace.Sight[Book, State]
Trip = pace.Trip[Book, State]


def is_under_way(state: State) -> bool:
    """Whether it is a campaign whose party has set out."""
    return not state.tracker and state.phase != "mustering"


def recalled(sight: Sight, note: str) -> tuple[str, ...]:
    value = sight.notes.get(note, ())
    return value if isinstance(value, tuple) else ()
