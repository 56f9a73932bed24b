"""One move in the making, and a rehearsal of one."""

from __future__ import annotations

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.turn import BaseTurn
from delvekit.games.spelunk.content.book import Book, Chamber, Layout
from delvekit.games.spelunk.state import State


class NoLuck(Dice):
    """For looking ahead without the real dice. Each shows its top face: no critical hit, no threat, and no flaw."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(0)

    def roll(self, sides: int, name: str) -> int:
        self.log.append((name, sides, sides))
        return sides


class Turn(BaseTurn[Book, State], gc=False):
    is_caves_turn: bool = False
    spiked: tuple[str, ...] = ()  # whom spikes have hurt in this turn of the cave's

    @property
    def layout(self) -> Layout:
        return self.book.caves[self.state.cave]

    def room(self, key: str) -> Chamber:
        return self.book.caves[self.state.cave].rooms[key]

    def rehearsal(self) -> Turn:
        """The same moment, on a copy and without luck."""
        return replace(self, state=self.state.copy(), dice=NoLuck(), events=[])
