"""One move in the making. A game's own `Turn` adds what its rules do to one."""

from typing import Generic, TypeVar

from msgspec import Struct

from delvekit.core.dice import Dice, throw
from delvekit.core.events import Event, Note, Tone

Book = TypeVar("Book")
State = TypeVar("State")


class Over(Exception):
    """The game has ended, so the rest of the move does not happen."""


class BaseTurn(Struct, Generic[Book, State], gc=False):
    book: Book
    state: State
    dice: Dice
    events: list[Event]

    def say(self, sentence: str, *facts: object, tone: Tone = "story", why: str = "") -> None:
        self.events.append(Note(sentence, facts, tone, why))

    def throw(self, formula: str, name: str) -> int:
        return throw(self.dice, formula, name)
