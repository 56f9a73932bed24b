"""The shared pace's types, as Labyrinth fills them in."""

from delvekit.core import pace
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.state import State

Sight = pace.Sight[Book, State]
Trip = pace.Trip[Book, State]

MONSTERS_SEEN = "monsters-seen"
"""The note that lists each kind that has been met."""


def monsters_seen(sight: Sight) -> tuple[str, ...]:
    seen = sight.notes.get(MONSTERS_SEEN, ())
    return seen if isinstance(seen, tuple) else ()


def lesson_note(name: str) -> str:
    """The note that holds what a character's player last chose to train."""
    return f"lesson-of-{name}"
