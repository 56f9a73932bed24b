"""A pack made ready for play: each cave's grids read into terrain and things."""

from collections import defaultdict
from functools import cached_property

from msgspec import Struct

from delvekit.games.spelunk.schema import (
    TERRAIN,
    Barrier,
    Cache,
    Cave,
    Content,
    Entrance,
    Lair,
    Platform,
    Room,
    System,
    Thing,
    Trap,
)

Tile = tuple[int, int]
Spot = tuple[str, int, int]
"""A room, x and y."""


class Fixture(Struct, frozen=True, eq=False):
    """A thing in its place. Its id is its character, with a number for each monster or treasure."""

    id: str
    thing: Thing
    room: str
    tiles: tuple[Tile, ...]


class Chamber:
    def __init__(self, room: Room, legend: dict[str, Thing]) -> None:
        self.id, self.name, self.text = room.id, room.name, room.text
        self.mention = f"the {room.name[4:]}" if room.name.startswith("The ") else room.name  # within a sentence
        rows = rows_of(room)
        self.width, self.height = len(rows[0]), len(rows)
        self.terrain: dict[Tile, str] = {}
        marks = defaultdict(list)
        for y, row in enumerate(rows):
            for x, char in enumerate(row):
                self.terrain[x, y] = TERRAIN.get(char) or ("water" if legend[char].wet else "air")
                marks[char].append((x, y))
        self.space = frozenset(tile for tile, kind in self.terrain.items() if kind != "rock")
        self.water = frozenset(tile for tile, kind in self.terrain.items() if kind == "water")
        self.marked = frozenset(tile for char, tiles in marks.items() if char in legend for tile in tiles)
        self.fixtures: list[Fixture] = []
        for char, tiles in marks.items():
            if isinstance(thing := legend.get(char), Lair | Cache):
                self.fixtures += [
                    Fixture(f"{char}-{room.id}-{n}", thing, room.id, (tile,)) for n, tile in enumerate(tiles, 1)
                ]
            elif thing:
                self.fixtures.append(Fixture(char, thing, room.id, tuple(tiles)))
        self.ruses = [fixture for fixture in self.fixtures if fixture.thing.ruse]
        self.machinery = [fixture for fixture in self.fixtures if isinstance(fixture.thing, Barrier | System)]
        trapped = {tile for fixture in self.fixtures if isinstance(fixture.thing, Trap) for tile in fixture.tiles}
        self.harmless = {tile for tile, kind in self.terrain.items() if kind == "air"} - trapped
        self.caches = {fixture.tiles[0] for fixture in self.fixtures if isinstance(fixture.thing, Cache)}
        self.platforms = [fixture for fixture in self.fixtures if isinstance(fixture.thing, Platform)]


class Layout:
    def __init__(self, cave: Cave) -> None:
        self.cave = cave
        legend = {thing.char: thing for thing in cave.legend}
        self.rooms = {room.id: Chamber(room, legend) for room in cave.rooms}
        self.fixtures = {fixture.id: fixture for room in self.rooms.values() for fixture in room.fixtures}

    @cached_property
    def entrance(self) -> Spot:
        return self.spot(next(key for key, fixture in self.fixtures.items() if isinstance(fixture.thing, Entrance)))

    def spot(self, key: str) -> Spot:
        return self.fixtures[key].room, *self.fixtures[key].tiles[0]


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.heroes = {hero.id: hero for hero in content.heroes}
        self.monsters = {monster.id: monster for monster in content.monsters}
        self.treasures = {treasure.id: treasure for treasure in content.treasures}
        self.caves = {cave.id: Layout(cave) for cave in content.caves}


def rows_of(room: Room) -> list[str]:
    return [row.strip() for row in room.grid.splitlines() if row.strip()]
