"""The bodies of the JSON API. The OpenAPI description is made from these."""

from typing import Annotated

from msgspec import Meta, Struct

from delvekit.core.events import Told
from delvekit.core.view import Outcome, View

Faces = Annotated[list[int], Meta(max_length=2000, description="With table dice, the faces typed so far.")]
AllFaces = Annotated[bool, Meta(description="Refuse the move if it leaves any of the faces unused.")]


class Request(Struct, forbid_unknown_fields=True): ...


class NewGame(Request):
    game: str
    seed: Annotated[str, Meta(description="Decimal digits, since JavaScript's numbers cannot hold 64 bits.")] = ""
    pack: Annotated[dict[str, str], Meta(description="The text of each TOML file, by name.")] | None = None
    options: dict[str, str] = {}
    carry: Annotated[str, Meta(description="The id of a finished save.")] = ""
    new_quest: Annotated[str, Meta(description="Make a pack on the spot: easy, fair or hard.")] = ""
    table_dice: bool = False
    ironman: bool = False


class Answer(Request, tag_field="kind", tag=str.lower):
    position: Annotated[str, Meta(description="The position that this move answers.")]


class Act(Answer):
    action: str
    values: dict[str, str | int | list[str]] = {}
    faces: Faces = []
    all_faces: AllFaces = False


class Travel(Answer):
    place: str
    faces: Faces = []
    all_faces: AllFaces = False


class Undo(Answer): ...


class Resign(Answer): ...


MoveRequest = Act | Travel | Undo | Resign


class GameInfo(Struct):
    name: str
    title: str
    blurb: str
    duration: str
    guide: tuple[tuple[str, str], ...]
    hints: bool
    has_dice: bool
    hero_files: bool
    referee: dict[str, str]
    new_quests: tuple[str, ...]
    carries: str


class SaveInfo(Struct):
    """A save in the folder. If it cannot be read, `problem` says why."""

    id: str
    game: str = ""
    heading: str = ""
    moves: int = 0
    outcome: Outcome | None = None
    saved_at: float = 0
    problem: str = ""
    position: str = ""
    is_record: Annotated[bool, Meta(description="It has ended, and is a referee's record: nobody won or lost.")] = False


class Die(Struct):
    name: str
    sides: int
    face: int | None = None


class Played(Struct):
    number: int
    label: str
    dice: list[Die]
    events: list[Told]


class Table(Struct):
    """A game as it stands. If `roll` is set, the move was not made: send it again with that die added to `faces`."""

    id: str
    game: str
    position: str
    moves: int
    ironman: bool
    table_dice: bool
    view: View
    story: list[Played]
    roll: Die | None = None


class Problem(Struct):
    error: str
