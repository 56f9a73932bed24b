"""What a game tells the bench: what there is to weigh, when it is used, and how to play with it and without it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct, structs

from delvekit.core.dice import Dice
from delvekit.core.events import Event

Book = TypeVar("Book")
State = TypeVar("State")
T = TypeVar("T")

Kind = Literal["item", "talent", "spell", "class", "hero", "creature"]
Key = tuple[Kind, str]
Options = Mapping[str, str]


class Subject(NamedTuple):
    """Something to weigh. One that is `optional` can be chosen at the outset, so it need not come up by itself.

    One with a `start` is a whole character, played by that action and weighed against the others that have one.
    """

    kind: Kind
    id: str
    name: str
    optional: bool = False
    start: str = ""

    @property
    def key(self) -> Key:
        return self.kind, self.id


@dataclass(frozen=True)
class Trial(Generic[Book, State]):
    """A game played another way: by this book, with the state changed by `adjust` after the trial's first move."""

    book: Book
    adjust: Callable[[State, Dice], None] | None = None


class Seen(NamedTuple, Generic[State]):
    """One move at full pace. The move that `is_start` makes the party and sets out."""

    before: State
    action: str
    events: Sequence[Event]
    after: State
    is_start: bool


@dataclass(frozen=True, kw_only=True)
class Study(Generic[Book, State]):
    """For rules that are an `Engine`."""

    subjects: Callable[[Book], Iterable[Subject]]
    """What the game cannot be won without, such as the prize, is left out."""
    uses: Callable[[Book, Seen[State]], Iterable[Key]]
    """Each time that something figured in a move. The start names all that the party sets out with."""
    given: Callable[[Book, Subject], Trial[Book, State] | None]
    """How a party that lacks it sets out with it, if it is a thing to be had."""
    withheld: Callable[[Book, Subject], Trial[Book, State]]
    """How play goes on without it, from the move in which it first came up."""
    gauges: Callable[[Book, State], Mapping[str, int]]
    """Health and supplies by name, once the party has set out."""
    settings: Callable[[Book, Options], Sequence[Options]] = lambda _, options: (options,)
    """From the options asked for, those to take in turn so that all of the pack is played."""


def held_in(value: object, kind: type[T]) -> Iterator[T]:
    """Each thing of a kind among the facts of some events."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, Struct | tuple | list):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            if not isinstance(part, str | int):
                yield from held_in(part, kind)


def rewritten(content: T, change: Callable[[Any], Any]) -> T:
    """A pack's content with `change` made to every struct in it, the innermost first."""
    return _rewritten(content, change)  # type: ignore[no-any-return]


def _rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, Struct):
        parts = {name: _rewritten(getattr(value, name), change) for name in value.__struct_fields__}
        return change(structs.replace(value, **parts))
    return tuple(_rewritten(part, change) for part in value) if type(value) is tuple else value


def amended(content: T, name: str, key: str, /, **figures: object) -> T:
    """A pack's content with new figures for the entry of one list that has this id."""
    entries = (structs.replace(entry, **figures) if entry.id == key else entry for entry in getattr(content, name))
    return structs.replace(content, **{name: tuple(entries)})  # type: ignore[type-var]
