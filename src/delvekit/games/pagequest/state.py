"""Everything that changes in a game of PageQuest."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Phase = Literal["opening", "columns", "exploring", "lock", "event", "item", "fight", "drain", "between", "won", "lost"]
"""The open question, or the outcome. Only within a move is the game "between" one encounter and the next."""


class State(Struct, gc=False):
    """A `square` is a coordinate such as "GR". `runes` holds a letter for each rune not yet crossed off."""

    phase: Phase = "opening"
    name: str = "Seeker"
    columns: tuple[int, ...] = ()  # crossed off for stamina
    stamina: int = 0
    original: int = 0
    runes: str = ""
    items: tuple[str, ...] = ()

    chamber: str = ""
    square: str = ""
    mapped: tuple[str, ...] = ()
    crossed: tuple[str, ...] = ()  # the squares whose numbers are crossed out, and the doors unlocked
    due: tuple[str, ...] = ()  # this visit's numbered squares, the one being met first
    encounter: str = ""
    door: str = ""  # the locked one being tried

    enemy: int = 0  # its endurance
    played: str = ""  # the hero's moves in this fight
    fought: bool = False  # a fight has been seen through

    def copy(self) -> "State":
        return replace(self)
