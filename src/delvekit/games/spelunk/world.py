"""The cave as it stands: what is solid, what is known, and what can be seen from where."""

from collections.abc import Iterator
from functools import cache, lru_cache

from delvekit.games.spelunk.book import Book, Chamber, Fixture, Spot, Tile
from delvekit.games.spelunk.schema import Barrier, Cache, Lair, Platform
from delvekit.games.spelunk.state import Body, State


def room_of(book: Book, state: State, key: str) -> Chamber:
    return book.caves[state.cave].rooms[key]


def known(state: State, fixture: Fixture) -> bool:
    return not fixture.thing.ruse or fixture.id in state.spotted


def is_shut(state: State, fixture: Fixture) -> bool:
    thing = fixture.thing
    return (
        isinstance(thing, Barrier) and fixture.id not in state.broken and thing.open == (fixture.id in state.switched)
    )


def platform_tiles(fixture: Fixture, gone: int) -> list[Tile]:
    assert isinstance(fixture.thing, Platform)
    dx, dy = fixture.thing.travel
    length = max(1, abs(dx + dy))
    away = length - abs(gone % (2 * length) - length)
    return [(x + dx * away // length, y + dy * away // length) for x, y in fixture.tiles]


def tiles_of(state: State, fixture: Fixture) -> list[Tile]:
    return (
        platform_tiles(fixture, state.platforms.get(fixture.id, 0))
        if isinstance(fixture.thing, Platform)
        else [*fixture.tiles]
    )


def obstacles(state: State, room: Chamber) -> frozenset[Tile]:
    """What is solid beside rock and bodies."""
    moved = tuple(state.platforms.items()) if room.platforms else ()
    return _obstacles(room, state.switched, state.broken, state.cooled, moved)


@lru_cache(maxsize=1024)
def _obstacles(
    room: Chamber,
    switched: tuple[str, ...],
    broken: tuple[str, ...],
    cooled: tuple[Spot, ...],
    moved: tuple[tuple[str, int], ...],
) -> frozenset[Tile]:
    state = State(switched=switched, broken=broken, platforms=dict(moved))
    tiles = [(x, y) for key, x, y in cooled if key == room.id]
    for fixture in room.fixtures:
        if isinstance(fixture.thing, Platform) or is_shut(state, fixture):
            tiles += tiles_of(state, fixture)
    return frozenset(tiles)


def seen_monsters(book: Book, state: State, room: str) -> list[Body]:
    present, layout = state.monsters.get(room, []), book.caves[state.cave]
    if not layout.rooms[room].ruses:
        return present.copy()
    return [monster for monster in present if known(state, layout.fixtures[monster.id])]


def treasures(state: State, room: Chamber) -> Iterator[tuple[str, Tile, str]]:
    """Each known treasure lying in a room: the cache that it is in, if any, its tile, and what it is."""
    for fixture in room.fixtures:
        if isinstance(fixture.thing, Cache) and fixture.id not in state.taken and known(state, fixture):
            yield fixture.id, fixture.tiles[0], fixture.thing.treasure
    yield from (("", (x, y), key) for where, x, y, key in state.loose if where == room.id)


def has_prize(book: Book, state: State) -> bool:
    return any(book.treasures[key].kind == "goal" for hero in state.heroes for key in hero.items)


def name_of(book: Book, fixture: Fixture) -> str:
    thing = fixture.thing
    if isinstance(thing, Lair | Cache):
        return book.monsters[thing.monster].name if isinstance(thing, Lair) else book.treasures[thing.treasure].name
    return thing.name or type(thing).__name__.lower()


def distance(a: Tile, b: Tile) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


@cache
def _crossings(dx: int, dy: int) -> tuple[tuple[Tile, ...], ...]:
    """What a line from centre to centre passes between its ends: single tiles, and pairs at a corner that it grazes."""
    x = y = 0
    sx, sy, passed = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0), list[tuple[Tile, ...]]()
    while (x, y) != (dx, dy):
        lead = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if not lead:
            passed.append(((x + sx, y), (x, y + sy)))
        x, y = x + sx * (lead <= 0), y + sy * (lead >= 0)
        passed.append(((x, y),))
    return tuple(passed[:-1])


def between(a: Tile, b: Tile) -> list[Tile]:
    return [(a[0] + step[0][0], a[1] + step[0][1]) for step in _crossings(b[0] - a[0], b[1] - a[1]) if len(step) == 1]


def in_sight(space: frozenset[Tile] | None, blocking: frozenset[Tile] | set[Tile], a: Tile, b: Tile) -> bool:
    """A grazed corner blocks only when both of its tiles do. With no `space`, rock is no obstacle."""
    for step in _crossings(b[0] - a[0], b[1] - a[1]):
        tiles = [(a[0] + dx, a[1] + dy) for dx, dy in step]
        if all(tile in blocking or (space is not None and tile not in space) for tile in tiles):
            return False
    return True


def offset_words(origin: Tile, tile: Tile) -> str:
    dx, dy = tile[0] - origin[0], tile[1] - origin[1]
    legs = ((abs(dx), "right" if dx > 0 else "left"), (abs(dy), "down" if dy > 0 else "up"))
    return " ".join(f"{steps} {way}" for steps, way in legs if steps) or "here"
