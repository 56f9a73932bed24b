"""Reading the generator's JSON: rectangles, the doors between them, and notes."""

from collections import defaultdict
from math import floor
from typing import Annotated, NoReturn

import msgspec
from msgspec import Meta, Struct

from delvekit.core.errors import DelvekitError
from delvekit.core.grid import STEPS, Square

MOST_CHARACTERS, MOST_RECTS, MOST_SQUARES = 2_000_000, 1000, 20_000
OPENING, DOOR, NARROW, WAY_OUT, PORTCULLIS, DOUBLE, SECRET, STEEL, STAIRS_DOWN, STAIRWELL = range(10)
Coordinate = Annotated[int, Meta(ge=-400, le=400)]
Extent = Annotated[int, Meta(ge=1, le=100)]
Position = Annotated[float, Meta(ge=-500, le=500)]


class Point(Struct, frozen=True):
    x: Position
    y: Position

    @property
    def square(self) -> Square:
        return floor(self.x), floor(self.y)


class Rect(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    w: Extent
    h: Extent
    rotunda: bool = False
    ending: bool = False

    @property
    def is_narrow(self) -> bool:
        return min(self.w, self.h) == 1


class Doorway(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    dir: Point
    type: int = DOOR


class Note(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=1000)]
    pos: Point
    ref: str | int = ""


class Export(Struct, frozen=True):
    rects: Annotated[list[Rect], Meta(min_length=1, max_length=MOST_RECTS)]
    doors: Annotated[list[Doorway], Meta(max_length=MOST_RECTS)]
    title: Annotated[str, Meta(max_length=120)] = ""
    story: Annotated[str, Meta(max_length=1800)] = ""
    notes: Annotated[list[Note], Meta(max_length=MOST_RECTS)] = []
    water: Annotated[list[Point], Meta(max_length=MOST_SQUARES)] = []


class Link(Struct, frozen=True):
    """A door that faces from the room `behind` it to the room `ahead`. One of them may be missing."""

    behind: Rect | None
    ahead: Rect | None
    at: Square
    side: int
    type: int


class Plan:
    """`rooms` are the rectangles that are not doorways, the first being the way in."""

    def __init__(self, text: str) -> None:
        self.export = export = _decoded(text)
        doorways = {(door.x, door.y) for door in export.doors}
        self.rooms = [
            rect
            for rect in dict.fromkeys(export.rects)
            if (rect.w, rect.h) != (1, 1) or (rect.x, rect.y) not in doorways
        ]
        owners = _owners(self.rooms)
        self.links = [_link(door, owners) for door in export.doors]
        self.ways_out = [room for link in self.links if link.type == WAY_OUT and (room := link.ahead or link.behind)]
        if not self.ways_out:
            refuse("it has no way in, which is a door of type 3 beside a room")
        self.rooms.sort(key=lambda room: room is not self.ways_out[0])
        self.notes: dict[Rect, list[Note]] = defaultdict(list)
        for note in export.notes:
            self.notes[owners.get(note.pos.square) or self._nearest(note.pos)].append(note)

    def _nearest(self, point: Point) -> Rect:
        return min(self.rooms, key=lambda r: abs(r.x + r.w / 2 - point.x) + abs(r.y + r.h / 2 - point.y))

    def steps_to(self, shut: frozenset[Link] = frozenset()) -> dict[Rect, int]:
        """From the way in to each room that can be reached without those doors, the nearest first."""
        beside = defaultdict(list)
        for link in self.links:
            if link.behind and link.ahead and link not in shut:
                beside[link.behind].append(link.ahead)
                beside[link.ahead].append(link.behind)
        found, queue = {self.rooms[0]: 0}, [self.rooms[0]]
        for room in queue:
            for other in beside[room]:
                if other not in found:
                    found[other] = found[room] + 1
                    queue.append(other)
        return found


def refuse(reason: str) -> NoReturn:
    raise DelvekitError(
        f"That is not a One Page Dungeon that can be imported: {reason}. Expected the JSON that Watabou's generator "
        'exports, an object with "rects", "doors", "notes", a "title" and a "story".'
    )


def _decoded(text: str) -> Export:
    if len(text) > MOST_CHARACTERS:
        refuse(f"it has over {MOST_CHARACTERS:,} characters")
    try:
        return msgspec.json.decode(text.removeprefix("\ufeff"), type=Export)
    except (msgspec.DecodeError, UnicodeError) as error:
        reason = str(error).replace("`", '"').replace("$.", "")
        refuse(reason if reason.startswith("JSON") else reason[:1].lower() + reason[1:])
    except RecursionError:
        refuse("it is nested too deeply")


def _owners(rooms: list[Rect]) -> dict[Square, Rect]:
    if sum(room.w * room.h for room in rooms) > MOST_SQUARES:
        refuse(f"its rooms cover over {MOST_SQUARES:,} squares")
    owners: dict[Square, Rect] = {}
    for room in rooms:
        for square in ((room.x + x, room.y + y) for x in range(room.w) for y in range(room.h)):
            if owners.setdefault(square, room) is not room:
                refuse(f"two of its rooms overlap at x {square[0]}, y {square[1]}")
    return owners


def _link(door: Doorway, owners: dict[Square, Rect]) -> Link:
    dx, dy = door.dir.square
    if (door.dir.x, door.dir.y) not in STEPS:
        refuse(f'the door at x {door.x}, y {door.y} has a "dir" that is not one step')
    if (door.x, door.y) in owners:
        refuse(f"the door at x {door.x}, y {door.y} is inside a room")
    behind, ahead = owners.get((door.x - dx, door.y - dy)), owners.get((door.x + dx, door.y + dy))
    return Link(behind, ahead, (door.x, door.y), STEPS.index((dx, dy)), door.type)
