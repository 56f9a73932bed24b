"""Views: what the player knows, in terms that any front end can draw without knowing the game."""

from typing import Literal

from msgspec import Struct

from delvekit.core.actions import Action
from delvekit.core.figures import Likeness

Outcome = Literal["won", "lost"]
Edge = Literal["wall", "open", "door", "one-way"]
"""One side of a cell. "one-way" leads out of this cell, and not back."""
Texture = Literal[
    "", "grass", "forest", "hills", "mountains", "marsh", "desert", "road", "water",
    "lava", "pit", "spikes", "platform", "barrier", "ladder", "rubble",
]  # fmt: skip


class Row(Struct, frozen=True):
    """A line of a sheet. A `meter` is a present and a greatest value; `help` is for the full sheet."""

    label: str
    value: str
    help: str = ""
    meter: tuple[int, int] | None = None


class Chip(Struct, frozen=True):
    """A few characters in a board. `strokes` is an SVG path, in a square of side 10, to draw beside them."""

    text: str
    label: str = ""
    state: Literal["plain", "heading", "struck", "current"] = "plain"
    strokes: str = ""


class Panel(Struct, frozen=True):
    """A part of the sheet. One marked `glance` is kept in sight beside the map.

    A `board` lays out in a grid what the rows say in words, and stands in for them where room is short.
    """

    title: str
    rows: tuple[Row, ...]
    glance: bool = False
    board: tuple[tuple[Chip, ...], ...] = ()


class Cell(Struct, frozen=True):
    """A known square or hex. `edges` run clockwise from the north, and are empty where cells simply touch.

    `mark` is a few characters to write on it. Choosing it plays its `action` or else travels to its `place`.
    """

    x: int
    y: int
    terrain: str
    label: str
    edges: tuple[Edge, ...] = ()
    mark: str = ""
    action: str | None = None
    place: str | None = None


class Token(Struct, frozen=True):
    """Something on a cell. Of several on one cell, the last is on top.

    One with an `id` is seen to move when it is somewhere else in the next view, and several with one `id` are one
    large figure. Its `likeness` outranks its symbol's.
    """

    x: int
    y: int
    kind: str
    label: str
    id: str = ""
    likeness: Likeness | None = None
    faces_left: bool = False


class Symbol(Struct, frozen=True):
    """How to show one kind of terrain or token: its meaning, a character for a terminal, and its part in the scene."""

    kind: str
    label: str
    glyph: str
    role: Literal[
        "floor", "path", "rough", "solid", "unknown", "void", "water", "fire", "hero", "foe", "hazard", "way", "thing"
    ]
    likeness: Likeness | None = None
    texture: Texture = ""


class Trace(Struct, frozen=True):
    """Cells that belong together: a platform's "track", a lever's "wire", a monster's "reach" or a jump's "arc".

    One with an `action` is shown while that choice is being considered.
    """

    kind: Literal["track", "wire", "reach", "arc"]
    cells: tuple[tuple[int, int], ...]
    action: str = ""


class Scene(Struct, frozen=True):
    """A map. "rooms" stand apart; a "plan" has squares that touch, with edges; "tiles" have none; "hexes" are axial.

    `focus` is the cell to keep in sight, and `words` say all that the picture does.
    """

    title: str
    grid: Literal["rooms", "plan", "tiles", "hexes"]
    focus: tuple[int, int]
    cells: tuple[Cell, ...]
    tokens: tuple[Token, ...]
    legend: tuple[Symbol, ...]
    words: tuple[str, ...]
    traces: tuple[Trace, ...] = ()
    light: int | None = None  # how many cells from the focus a torch reaches, where it is dark
    tint: str = ""  # one of the figures' tints, for the ground here and the stage behind a fight


class Place(Struct, frozen=True):
    """Somewhere that `travel` can go from here. One that is `offered` is listed with the choices.

    A `path` is the cells passed on the way, to be shown before it is taken.
    """

    id: str
    label: str
    offered: bool = False
    path: tuple[tuple[int, int], ...] = ()


class Fighter(Struct, frozen=True):
    """Someone in a fight. Rank 0 is nearest the other side. `health` is a present and a greatest value, if known.

    `intent` is what they will do next, if the rules let one know. Choosing them plays their `action`.
    """

    id: str
    name: str
    likeness: Likeness
    health: tuple[int, int] | None = None
    rank: int = 0
    is_acting: bool = False
    intent: str = ""
    note: str = ""  # a word or two, such as "asleep"
    action: str | None = None
    file: int | None = None  # the place in its rank, from 0, where gaps matter; equal files face each other


class Stage(Struct, frozen=True):
    """Two sides that have met. Within a rank they stand in the order given."""

    friends: tuple[Fighter, ...]
    foes: tuple[Fighter, ...]


class Term(Struct, frozen=True):
    """A word of the rules or a thing in sight, under any of its `names`, in a sentence or two."""

    names: tuple[str, ...]
    text: str


class Group(Struct, frozen=True):
    title: str
    actions: tuple[Action, ...]


class View(Struct, frozen=True):
    """The whole position. `prose` describes it in full; `prompt` is the little that is said before each choice."""

    heading: str
    prose: tuple[str, ...] = ()
    prompt: tuple[str, ...] = ()
    exits: tuple[str, ...] = ()
    panels: tuple[Panel, ...] = ()
    scene: Scene | None = None
    places: tuple[Place, ...] = ()
    groups: tuple[Group, ...] = ()
    outcome: Outcome | None = None
    dashboard: bool = False  # the first panel and the choices matter more than the story
    vitals: tuple[
        Row, ...
    ] = ()  # the few figures to keep in sight on the smallest screen; by default, the sheet's first
    stage: Stage | None = None


def as_tip(text: str) -> tuple[str, ...]:
    """What a tip adds to a view's `prompt`, which is nothing if there is none."""
    return (f"Tip: {text}",) if text else ()
