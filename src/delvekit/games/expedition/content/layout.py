"""Where things lie: hexes by name, and a keyed dungeon's rooms and the ways between them."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from delvekit.core.grid import COMPASS, EAST, NORTH, SOUTH, WEST, opposite
from delvekit.games.expedition.content.schema import Door, Dungeon, KeyedRoom

Cell = tuple[int, int]
Site = tuple[str, int, int]
"""A dungeon's id, or "" for the wilderness, and a room or an axial hex."""
ORDINALS = ("", "second ", "third ", "fourth ")


def hex_id(cell: Cell) -> str:
    return f"{chr(ord('N') + cell[0])}{cell[1] + 13}"


def hex_at(name: str) -> Cell:
    return ord(name[0]) - ord("N"), int(name[1:]) - 13


def hexes_apart(a: Cell, b: Cell) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return (abs(dx) + abs(dy) + abs(dx + dy)) // 2


class Exit(Struct, frozen=True):
    """One way that a room may have. `way` is its action's id, such as "north" or "north-2", and `name` its words."""

    way: str
    name: str
    side: int
    there: Site
    door: Door | None = None  # a keyed room's
    is_front: bool = True  # this is the room that lists the door
    squares: tuple[Cell, ...] = ()  # from the last in this room to the first in that, if it runs straight


class Layout:
    """A keyed dungeon. A room's site is its middle square, counted from the first room's."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._origin = _middle(dungeon.rooms[0])
        self.sites: dict[str, Site] = {room.id: (dungeon.id, *self.shifted(_middle(room))) for room in dungeon.rooms}
        self.rooms = {self.sites[room.id]: room for room in dungeon.rooms}
        self.prize = self.sites[next((room for room in dungeon.rooms if room.prize), dungeon.rooms[-1]).id]
        self.ways_out = [site for site, room in self.rooms.items() if room.way_out]
        self.water = frozenset(map(self.shifted, dungeon.water))
        found: dict[Site, list[Exit]] = {site: [] for site in self.rooms}
        for here, room in self.rooms.items():
            for door in room.doors:
                if there := self.sites.get(door.to):
                    side, line = _line(room, self.rooms[there], door)
                    squares = tuple(map(self.shifted, line))
                    found[here].append(Exit("", "", side, there, door, True, squares))
                    found[there].append(Exit("", "", opposite(side), here, door, False, squares[::-1]))
        self.exits = {site: tuple(_named(exits)) for site, exits in found.items()}
        has_corridors = any(len(way.squares) > 2 for exits in found.values() for way in exits)
        self.is_a_plan = has_corridors or any(room.size != (1, 1) for room in dungeon.rooms)

    def shifted(self, square: Cell) -> Cell:
        return square[0] - self._origin[0], square[1] - self._origin[1]

    def inner_end(self, room: str | None) -> Site:
        """Where a hidden entrance comes out: in that room, or else in the middle one of the list."""
        return self.sites[room or list(self.sites)[len(self.sites) // 2]]

    def floor(self, site: Site) -> set[Cell]:
        """A round room loses its corners, but never the square inside a door."""
        room = self.rooms[site]
        (left, top), (width, height) = self.shifted(room.at), room.size
        squares = {way.squares[0] for way in self.exits[site] if way.squares}
        for x in range(width):
            for y in range(height):
                if not room.round or ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1:
                    squares.add((left + x, top + y))
        return squares


def _middle(room: KeyedRoom) -> Cell:
    return room.at[0] + room.size[0] // 2, room.at[1] + room.size[1] // 2


def _span(room: KeyedRoom, axis: int) -> range:
    return range(room.at[axis], room.at[axis] + room.size[axis])


def _line(room: KeyedRoom, other: KeyedRoom, door: Door) -> tuple[int, list[Cell]]:
    """The side by which a door leaves a room, and its squares. Rooms that are not in line have none between them."""
    for axis, (back, forth) in enumerate(((WEST, EAST), (NORTH, SOUTH))):
        ours, theirs = _span(room, 1 - axis), _span(other, 1 - axis)
        if shared := range(max(ours.start, theirs.start), min(ours.stop, theirs.stop)):
            across = door.at[1 - axis] if door.at and door.at[1 - axis] in shared else shared[len(shared) // 2]
            start, end = _span(room, axis), _span(other, axis)
            is_forth = end.start > start.start
            along = range(start[-1], end[0] + 1) if is_forth else range(start[0], end[-1] - 1, -1)
            return forth if is_forth else back, [(across, n) if axis else (n, across) for n in along]
    dx, dy = other.at[0] - room.at[0], other.at[1] - room.at[1]
    return ((EAST if dx > 0 else WEST) if abs(dx) > abs(dy) else (SOUTH if dy > 0 else NORTH)), []


def is_secret(way: Exit) -> bool:
    return way.door is not None and way.door.kind == "secret" and way.is_front


def _named(exits: list[Exit]) -> Iterator[Exit]:
    """Clockwise from the north. A secret one is the last of its wall, so that no gap in the numbers gives it away."""
    count = Counter[int]()
    for way in sorted(exits, key=lambda way: (way.side, is_secret(way), way.squares)):
        before, point = count[way.side], COMPASS[way.side]
        count[way.side] += 1
        name = ORDINALS[before] + point if before < len(ORDINALS) else f"{point} no. {before + 1}"
        key = f"{point}-{before + 1}" if before else point
        yield Exit(key, name, way.side, way.there, way.door, way.is_front, way.squares)
