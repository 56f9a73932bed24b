"""One move in the making. A game's own `Turn` adds what its rules do to one."""

from typing import Generic, TypeVar

from msgspec import Struct

from delvekit.core.dice import Dice, throw
from delvekit.core.errors import Endless
from delvekit.core.events import Event, Note, Tone

STEP_LIMIT = 10_000

Book = TypeVar("Book")
State = TypeVar("State")


class Over(Exception):
    """The game has ended, so the rest of the move does not happen."""


class BaseTurn(Struct, Generic[Book, State], gc=False):
    """All that a rule may touch: the pack's `book`, which never changes, the `state`, the `dice` and the story."""

    book: Book
    state: State
    dice: Dice
    events: list[Event]
    steps: int = 0

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def count_step(self) -> None:
        """The kernel counts its own steps. A rule calls this in any loop whose end depends on a pack or on the dice."""
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise Endless(
                f"That move has not ended after {STEP_LIMIT:,} steps, so it is not made and the game is as it was. "
                "Something in this adventure goes round in a circle."
            )

    def say(self, sentence: str, *facts: object, tone: Tone = "story", why: str = "") -> None:
        self.events.append(Note(sentence, facts, tone, why))

    def throw(self, formula: str, name: str) -> int:
        return throw(self.dice, formula, name)
