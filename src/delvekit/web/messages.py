"""The bodies of the JSON API. The OpenAPI description is made from these."""

from typing import Annotated

from msgspec import Meta, Struct

from delvekit.core.actions import Value
from delvekit.core.events import Told
from delvekit.core.pace import PaceName
from delvekit.core.rules import Look
from delvekit.core.view import Outcome, View

Faces = Annotated[list[int], Meta(max_length=2000, description="With table dice, the faces typed so far.")]
AllFaces = Annotated[bool, Meta(description="Refuse the move if it leaves any of the faces unused.")]
Daily = Annotated[str, Meta(description="The date of the daily delve that it is, if it is one.")]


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
    pace: PaceName = "full"
    adventure: Annotated[str, Meta(description="The id of one of the game's adventures. By default, the first.")] = ""


class NewDaily(Request):
    game: str
    pace: PaceName = "brisk"


class NewChallenge(Request):
    code: Annotated[str, Meta(description="A challenge code, or a link that ends in one.")]
    pack: Annotated[dict[str, str], Meta(description="For a designer's adventure, its files by name.")] | None = None


class Branch(Request):
    move: Annotated[int, Meta(description="The last move that the new game keeps.")]


class NewName(Request):
    name: str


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


class Pace(Answer):
    pace: PaceName


MoveRequest = Act | Travel | Undo | Resign | Pace


class Typed(Request):
    """A line in the words of the prompt."""

    position: str
    line: Annotated[str, Meta(max_length=2000)]
    is_sequel: Annotated[bool, Meta(description="It is the `rest` of a line whose first part was just played.")] = False


class Understood(Struct, omit_defaults=True):
    """What a line's first part means. Nothing is played: send the `action` or the `place` as a move."""

    lines: Annotated[list[Told], Meta(description="The answer, if it only asked something.")] = []
    action: str = ""
    values: dict[str, Value] | None = None
    place: str = ""
    command: Annotated[str, Meta(description="One that the client carries out, such as undo or hint.")] = ""
    rest: str = ""


class AdventureInfo(Struct):
    id: str
    name: str
    blurb: str
    duration: str
    difficulty: str
    is_published: Annotated[bool, Meta(description="It is a designer's own, given to `site --pack`.")]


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
    look: Look
    has_pace: bool
    adventures: list[AdventureInfo] = []
    generates: Annotated[str, Meta(description="What players call a pack made on the spot, such as a quest.")] = ""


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
    hero: str = ""
    place: str = ""
    last_line: Annotated[str, Meta(description="The last of its story. Only the list of saves has it.")] = ""
    daily: Daily = ""


class Dailies(Struct):
    day: Annotated[str, Meta(description="Today's UTC date.")]
    tried: Annotated[list[str], Meta(description="The games whose next attempt today is practice.")]


class Merged(Struct):
    new: int
    of: int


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
    pace: PaceName = "full"
    daily: Daily = ""


class Frame(Struct):
    """A game as it stood after a move. The story is of the last few, ending with that one."""

    move: int
    story: list[Played]
    view: View


class Problem(Struct):
    error: str
