"""The cave as it stands: what is solid, what is running, and what is known."""

from collections.abc import Iterator

from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Spot, Tile, platform_tiles
from delvekit.games.spelunk.content.schema import Barrier, Platform, System, Thing
from delvekit.games.spelunk.state import Body, State


def room_of(book: Book, state: State, key: str) -> Chamber:
    return book.caves[state.cave].rooms[key]


def is_known(state: State, fixture: Fixture[Thing]) -> bool:
    return not fixture.thing.ruse or fixture.id in state.spotted


def is_there(state: State, fixture: Fixture[Thing]) -> bool:
    """In a disguised copy, a ruse is only what it seems to be: air, or rock that never stirs."""
    return not state.disguised or is_known(state, fixture)


def is_shut(state: State, fixture: Fixture[Thing]) -> bool:
    thing = fixture.thing
    return (
        isinstance(thing, Barrier) and fixture.id not in state.broken and thing.open == (fixture.id in state.switched)
    )


def is_running(state: State, fixture: Fixture[Thing]) -> bool:
    """Of a platform or a trap."""
    at_first = not isinstance(fixture.thing, Platform) or fixture.thing.running
    return at_first != (fixture.id in state.switched) and is_there(state, fixture)


def is_out_of_order(state: State, key: str) -> bool:
    return key in state.broken or key in dict(state.disabled)


def deck(state: State, platform: Fixture[Platform]) -> list[Tile]:
    return platform_tiles(platform, state.platforms.get(platform.id, 0))


def obstacles(state: State, room: Chamber) -> frozenset[Tile]:
    """What is solid beside rock and bodies."""
    tiles = [(x, y) for key, x, y in state.cooled if key == room.id] if state.cooled else []
    for barrier in room.barriers:
        if is_shut(state, barrier):
            tiles += barrier.tiles
    for platform in room.platforms:
        tiles += deck(state, platform)
    return frozenset(tiles)


def in_the_way(state: State, room: Chamber, of: Body) -> set[Tile]:
    """Obstacles, and every other body that can be seen."""
    tiles = set(obstacles(state, room))
    for body in state.bodies(room.id):
        if body is not of:
            tiles.update(body.tiles)
    return tiles


def is_workable(state: State, fixture: Fixture[Barrier | System]) -> bool:
    return fixture.id not in state.broken and is_known(state, fixture)


def machinery(state: State, room: Chamber) -> list[Fixture[Barrier | System]]:
    """The barriers and systems that are known and unbroken."""
    return [fixture for fixture in room.machinery if is_workable(state, fixture)]


def treasures(state: State, room: Chamber) -> Iterator[tuple[Tile, str]]:
    """Each known treasure that lies in a room, after its tile."""
    for cache in room.caches:
        if cache.id not in state.taken and is_known(state, cache):
            yield cache.tiles[0], cache.thing.treasure
    yield from (((x, y), key) for where, x, y, key in state.loose if where == room.id)


def beyond(book: Book, state: State, room: Chamber, tile: Tile) -> Spot | None:
    """Where a known passage on this tile leads."""
    for passage in room.passages:
        if tile in passage.tiles and passage.thing.to and is_known(state, passage):
            return book.caves[state.cave].fixtures[passage.thing.to].spot
    return None
