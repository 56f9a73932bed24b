"""A pack made ready for play: each cave's grids read into terrain and things."""

from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

from delvekit.core.figures import Likeness, likeness
from delvekit.core.grammar import in_a_sentence, the
from delvekit.games.spelunk.content.schema import (
    TERRAIN,
    Barrier,
    Cache,
    Cave,
    Content,
    Entrance,
    Hazards,
    Lair,
    Passage,
    Platform,
    Room,
    Shop,
    Spikes,
    System,
    Thing,
    Trap,
)
from delvekit.packs.decode import Decoded
from delvekit.packs.files import read_pack

BUNDLED = Path(__file__).parent.parent / "adventures" / "five-caves"

Tile = tuple[int, int]
Spot = tuple[str, int, int]
"""A room, x and y."""
AnyThing = TypeVar("AnyThing", bound=Thing, covariant=True)
OneThing = TypeVar("OneThing", bound=Thing)


class Fixture(Struct, Generic[AnyThing], frozen=True, eq=False):
    """A thing in its place. Its id is its character, with a number for each monster or treasure."""

    id: str
    thing: AnyThing
    room: str
    tiles: tuple[Tile, ...]

    @property
    def spot(self) -> Spot:
        return self.room, *self.tiles[0]


class Chamber:
    """A room's terrain, and its fixtures by kind."""

    def __init__(self, room: Room, legend: dict[str, Thing], hazards: Hazards) -> None:
        self.id, self.name, self.text = room.id, room.name, room.text
        self.mention = in_a_sentence(room.name)
        chars = {(x, y): char for y, row in enumerate(rows_of(room)) for x, char in enumerate(row)}
        self.terrain = {tile: TERRAIN.get(char) or _terrain_under(legend[char]) for tile, char in chars.items()}
        self.space = frozenset(tile for tile, kind in self.terrain.items() if kind != "rock")
        self.water, self.lava, self.pits = self._all("water"), self._all("lava"), self._all("pit")
        self.spikes = {
            tile: row.damage if isinstance(row := legend.get(chars[tile]), Spikes) else hazards.spike_damage
            for tile in self._all("spikes")
        }
        self.fixtures = _fixtures(room.id, chars, legend)
        self.barriers, self.systems, self.traps = self._each(Barrier), self._each(System), self._each(Trap)
        self.platforms, self.lairs, self.caches = self._each(Platform), self._each(Lair), self._each(Cache)
        self.passages, self.shops = self._each(Passage), self._each(Shop)
        self.machinery: list[Fixture[Barrier | System]] = sorted(
            [*self.barriers, *self.systems], key=self.fixtures.index
        )
        self.ruses = [fixture for fixture in self.fixtures if fixture.thing.ruse]
        self.hazardous = (self.space - self._all("air")).union(*(trap.tiles for trap in self.traps))

    def _all(self, terrain: str) -> frozenset[Tile]:
        return frozenset(tile for tile, kind in self.terrain.items() if kind == terrain)

    def _each(self, kind: type[OneThing]) -> list[Fixture[OneThing]]:
        return [fixture for fixture in self.fixtures if isinstance(fixture.thing, kind)]  # type: ignore[misc]


def _terrain_under(thing: Thing) -> str:
    if isinstance(thing, Spikes):
        return "spikes"
    return "water" if thing.wet else "air"


def _fixtures(room: str, chars: dict[Tile, str], legend: dict[str, Thing]) -> list[Fixture[Thing]]:
    marks = defaultdict(list)
    for tile, char in chars.items():
        marks[char].append(tile)
    found: list[Fixture[Thing]] = []
    for char, tiles in marks.items():
        thing = legend.get(char)
        if isinstance(thing, Lair | Cache):
            found += [Fixture(f"{char}-{room}-{n}", thing, room, (tile,)) for n, tile in enumerate(tiles, 1)]
        elif thing and not isinstance(thing, Spikes):
            found.append(Fixture(char, thing, room, tuple(tiles)))
    return found


class Layout:
    def __init__(self, cave: Cave, hazards: Hazards) -> None:
        self.cave = cave
        legend = {thing.char: thing for thing in cave.legend}
        self.rooms = {room.id: Chamber(room, legend, hazards) for room in cave.rooms}
        self.fixtures = {fixture.id: fixture for room in self.rooms.values() for fixture in room.fixtures}
        self.machinery = {fixture.id: fixture for room in self.rooms.values() for fixture in room.machinery}
        self.systems = {fixture.id: fixture for room in self.rooms.values() for fixture in room.systems}

    @cached_property
    def entrance(self) -> Spot:
        return next(fixture.spot for fixture in self.fixtures.values() if isinstance(fixture.thing, Entrance))

    def doorway(self, key: str) -> Spot:
        """Where a game that starts in a room begins: its way in, or else the first tile that can be stood on."""
        room, entered = self.rooms[key], {it.to for it in self.cave.legend if isinstance(it, Passage)}
        doors = [it.spot for it in room.fixtures if isinstance(it.thing, Entrance)]
        doors += [it.spot for it in room.passages if it.id in entered]
        floor = [(key, x, y) for x, y in sorted(room.space - room.pits) if (x, y + 1) not in room.space]
        return (*doors, *floor, self.entrance)[0]


class Book:
    def __init__(self, content: Content) -> None:
        self.content, self.house = content, content.house
        self.heroes = {hero.id: hero for hero in content.heroes}
        self.monsters = {monster.id: monster for monster in content.monsters}
        self.treasures = {treasure.id: treasure for treasure in content.treasures}
        self.caves = {cave.id: Layout(cave, content.hazards) for cave in content.caves}

    def mention(self, fixture: Fixture[Thing]) -> str:
        """Its name within a sentence, as in "the plank door"."""
        thing = fixture.thing
        if isinstance(thing, Lair):
            return the(self.monsters[thing.monster])
        return the(self.treasures[thing.treasure]) if isinstance(thing, Cache) else f"the {name_of(thing)}"

    def hero_likeness(self, name: str) -> Likeness:
        """A hero who is not one of the pack's is an explorer, in a colour of their own."""
        ready = next((hero for hero in self.content.heroes if hero.name == name), None)
        return likeness(name, ready.figure if ready else "", ready.tint if ready else "", otherwise="explorer")

    def extent(self, fixture: Fixture[Thing]) -> list[Tile]:
        """A monster's whole body as it is drawn, or a treasure's one tile."""
        (x, y), thing = fixture.tiles[0], fixture.thing
        width, height = self.monsters[thing.monster].size if isinstance(thing, Lair) else (1, 1)
        return [(x + dx, y + dy) for dx in range(width) for dy in range(height)]


@cache
def bundled() -> Content:
    return Decoded(read_pack(BUNDLED), Content).content


def name_of(thing: Thing) -> str:
    return thing.name or type(thing).__name__.lower()


def rows_of(room: Room) -> list[str]:
    return [row.strip() for row in room.grid.splitlines() if row.strip()]


def journey(platform: Fixture[Platform]) -> int:
    """The tiles from one end of its way to the other."""
    return abs(sum(platform.thing.travel))


def track(platform: Fixture[Platform]) -> list[Tile]:
    """Every tile that it passes over, from one end to the other."""
    return list(dict.fromkeys(tile for gone in range(journey(platform) + 1) for tile in platform_tiles(platform, gone)))


def platform_tiles(platform: Fixture[Platform], gone: int) -> list[Tile]:
    """Where it is once it has `gone` so many tiles, there and back."""
    (dx, dy), length = platform.thing.travel, max(1, journey(platform))
    away = length - abs(gone % (2 * length) - length)
    return [(x + dx * away // length, y + dy * away // length) for x, y in platform.tiles]
