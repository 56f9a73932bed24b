"""The field types and base structs that every game's pack schema is built from."""

from typing import TYPE_CHECKING, Annotated, Literal, dataclass_transform

from msgspec import Meta, Struct

from delvekit.core.dice import FORMULA

NOT_BLANK = r"^[^\S\n]*\S[^\n]*\Z"

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=40)]
Line = Annotated[str, Meta(pattern=r"^[^\n]*\Z", max_length=160)]
Name = Annotated[str, Meta(pattern=NOT_BLANK, max_length=160)]
Formula = Annotated[str, Meta(pattern=FORMULA)]
Prose = Annotated[str, Meta(max_length=2000)]

if TYPE_CHECKING:
    # msgspec hands `frozen` down to subclasses. A type checker has to be told so.
    @dataclass_transform(frozen_default=True)
    class Record(Struct, frozen=True): ...

else:

    class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
        """Immutable content, in which a misspelt key is a fault."""


class Named(Record, kw_only=True):
    """Something that sentences speak of. `name` has no article; give `plural` or `article` where English is odd."""

    name: Name
    """What players call it, with no article."""
    plural: Line = ""
    """Its plural, if adding an s is wrong."""
    article: Literal["a", "an", "the", "some", "none"] | None = None
    """The word before its name, if that is not "a" or "an". A proper name takes "none"."""
    figure: Line = ""
    """How the page draws it, if its name does not say. The manual's page of figures lists them."""
    tint: Line = ""
    """The colour of its figure."""


class Manifest(Record, kw_only=True):
    """The keys at the top of every `pack.toml`."""

    game: Id
    """The game that the pack is for."""
    name: Name
    """The adventure's title."""
    format: Literal[1] = 1
    """The version of the pack format."""
    author: Line = ""
    """Who wrote it."""
    blurb: Line = ""
    """A line of story, for the list of adventures."""
    duration: Line = ""
    """How long it takes to play, such as "20 minutes"."""
    difficulty: Literal["easy", "fair", "hard"] | None = None
    """How hard it is, for the list of adventures."""
    extends: Id | None = None
    """Either "bundled" or the id of a bundled adventure. The pack then holds only what differs from that one."""
    borrow: tuple[Line, ...] = ()
    """Take only these lists and tables from the bundled adventure, such as ["creatures", "items"]."""
