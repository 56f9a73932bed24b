"""What a game tells a learning agent: names for its moves, and named figures for what the player knows."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, Generic, TypeVar

from delvekit.core.actions import Action, Values

Book = TypeVar("Book")
State = TypeVar("State")

Axes = tuple[Sequence[Hashable], ...]
"""The labels along each side of an array."""
Figures = Mapping[Any, float]
"""An array's entries that are not 0, by label, or by a tuple of labels if it has several axes."""
Play = tuple[str, Values]
"""A move's name, and the values that it gives to its action's fields."""


class Encoding(ABC, Generic[Book, State]):
    """Its names and axes follow from the pack alone. Every state that it is handed has its secrets drawn anew."""

    def __init__(self, book: Book) -> None:
        self.book = book

    @abstractmethod
    def moves(self) -> Iterable[str]:
        """The name of every move that might be offered after the quick start, at either pace."""

    def plays(self, state: State, actions: Sequence[Action]) -> Iterable[tuple[Action, Play]]:
        """The ways to play these actions. An id that means the same in every position is its own name."""
        return ((action, (action.id, {})) for action in actions)

    @abstractmethod
    def axes(self) -> Mapping[str, Axes]:
        """The parts of an observation, by name."""

    @abstractmethod
    def observe(self, state: State) -> Mapping[str, Figures]:
        """The parts that are not all 0, in figures of about -1 to 1. What lies beyond a `range` is left out."""

    @abstractmethod
    def progress(self, state: State) -> float:
        """How well the game is going, where a whole win is worth about 1. A shaped reward is the change in it."""


def each(*parts: str | Iterable[object]) -> Iterator[str]:
    """Names with a colon between their parts: `each("eat", ["ham", "egg"])` is "eat:ham" and "eat:egg"."""
    choices = [(part,) if isinstance(part, str) else part for part in parts]
    return (":".join(map(str, chosen)) for chosen in product(*choices))


def around(reach: int) -> range:
    """The labels for one side of a map that has the player in its middle."""
    return range(-reach, reach + 1)


def flags(labels: Iterable[Hashable]) -> Figures:
    return dict.fromkeys(labels, 1.0)


def row(label: Hashable, figures: Mapping[str, float]) -> dict[Hashable, float]:
    """One row of a table."""
    return {(label, name): figure for name, figure in figures.items()}
