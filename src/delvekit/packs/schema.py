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
    plural: Line = ""
    article: Literal["a", "an", "the", "some", "none"] | None = None
    figure: Line = ""  # how the page draws it, if its name does not say; see docs/figures.md
    tint: Line = ""


class Manifest(Record, kw_only=True):
    """The keys at the top of every `pack.toml`."""

    game: Id
    name: Name
    format: Literal[1] = 1
    author: Line = ""
    extends: Literal["bundled"] | None = None  # then its entries add to the bundled pack's, or replace them
