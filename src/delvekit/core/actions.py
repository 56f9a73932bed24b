"""Actions, and the typed fields with which one can ask for a name, a note or a whole creation form."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from delvekit.core.figures import Likeness

Value = str | int | tuple[str, ...]
Values = Mapping[str, Value]
Pad = Literal["", "up-left", "up", "up-right", "left", "centre", "right", "down-left", "down", "down-right"]


class Option(Struct, frozen=True):
    """One answer to a `Choice` or a `Picks`.

    `counts` is what it adds to each tally. `excludes` names answers that it cannot stand beside, as "field=option".
    """

    id: str
    label: str
    help: str = ""
    counts: dict[str, int] = {}
    excludes: tuple[str, ...] = ()
    likeness: Likeness | None = None


class Text(Struct, frozen=True, tag="text"):
    id: str
    label: str
    default: str
    max_length: int = 40
    group: str = ""


class Number(Struct, frozen=True, tag="number"):
    """A whole number. Each unit adds `counts` to the tallies. An answer in `raised_by` gives it another top."""

    id: str
    label: str
    default: int
    low: int
    high: int
    help: str = ""
    counts: dict[str, int] = {}
    raised_by: dict[str, int] = {}
    group: str = ""


class Choice(Struct, frozen=True, tag="choice"):
    """Exactly one of the options. With `only_with`, an earlier answer as "field=option", it is asked only then."""

    id: str
    label: str
    default: str
    options: tuple[Option, ...]
    group: str = ""
    only_with: str = ""


class Picks(Struct, frozen=True, tag="picks"):
    """From `least` to `most` of the options."""

    id: str
    label: str
    default: tuple[str, ...]
    options: tuple[Option, ...]
    most: int
    group: str = ""
    least: int = 0


class Ranks(Struct, frozen=True, tag="ranks"):
    """Every option placed once, in ranks of `width`. The value lists the places from the front left; "" is a gap."""

    id: str
    label: str
    default: tuple[str, ...]
    options: tuple[Option, ...]
    width: int
    front_least: int
    group: str = ""


Field = Text | Number | Choice | Picks | Ranks


class Tally(Struct, frozen=True):
    """A running total over a form. With a `limit` it is a budget, which `exact` says must be spent in full."""

    id: str
    label: str
    limit: int | None = None
    exact: bool = False


class Action(Struct, frozen=True, gc=False):
    """A legal move. Its fields all have defaults, so its id alone can be played.

    A front end shows the `warning`, if there is one, and asks before it plays the move.
    """

    id: str
    label: str
    group: str = ""
    warning: str = ""
    fields: tuple[Field, ...] = ()
    tallies: tuple[Tally, ...] = ()
    key: str = ""  # an arrow key that plays it, by its name in a browser
    actor: str = ""  # the character whose choice it is, by name, or nobody in particular
    aside: bool = False  # housekeeping, which menus keep behind "more"
    errand: bool = False  # it stands for many of the game's plain actions
    help: str = ""  # what it does, for a player who asks
    pad: Pad = ""  # its fixed place under the thumb, in a game played on tiles
    likeness: Likeness | None = None  # a hero or a thing that it chooses
    also: tuple[str, ...] = ()  # other characters whose turns it spends

    def __hash__(self) -> int:
        return hash(self.id)
