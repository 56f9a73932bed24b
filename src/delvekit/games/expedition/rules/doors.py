"""The ways that a room may have, in a rolled dungeon or a keyed one. An area's `doors` has a letter for each."""

from functools import lru_cache

from msgspec.structs import replace

from delvekit.core.grid import COMPASS, STEPS, opposite
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.layout import Exit, is_secret
from delvekit.games.expedition.rules import memory
from delvekit.games.expedition.state import KEYHOLE, LOCKED, OPEN, WALL, Site, State


@lru_cache(maxsize=2048)
def exits(book: Book, site: Site) -> tuple[Exit, ...]:
    """A rolled room has four, whether or not there is a room beyond each."""
    if site[0] in book.layouts:
        return book.layouts[site[0]].exits[site]
    dungeon, x, y = site
    return tuple(
        Exit(COMPASS[side], COMPASS[side], side, (dungeon, x + dx, y + dy)) for side, (dx, dy) in enumerate(STEPS)
    )


def of_room(book: Book, state: State, site: Site) -> "zip[tuple[Exit, str]]":
    """Each exit of a visited room, and how it stands."""
    return zip(exits(book, site), state.areas[site].doors)  # noqa: B905 (the keyword doubles the cost)


def here(book: Book, state: State, way: str) -> Exit:
    return next(each for each in exits(book, state.at) if each.way == way)


def as_built(way: Exit) -> str:
    """How a keyed room's door stands before anyone has touched it."""
    door = way.door
    assert door
    if is_secret(way):
        return WALL
    if door.key:
        return KEYHOLE
    return LOCKED if door.kind == "locked" or (door.kind == "barred" and way.is_front) else OPEN


def can_be_tried(book: Book, state: State, way: Exit, stands: str) -> bool:
    """Any but a wall can, or a door whose key the party lacks."""
    if stands != KEYHOLE:
        return stands != WALL
    assert way.door and way.door.key
    return memory.value(book, state, way.door.key) >= way.door.keys


def called(way: Exit) -> str:
    return way.door.name if way.door and way.door.name else "door"


def move_through(way: Exit, stands: str) -> str:
    """The id of the action that goes through it, or that tries to open it."""
    return way.way if stands == OPEN else f"force:{way.way}"


def from_behind(book: Book, way: Exit) -> int:
    """Its place among the exits of the room that it leads to."""
    if way.door is None:
        return opposite(way.side)
    return next(number for number, back in enumerate(exits(book, way.there)) if back.door is way.door)


def open_up(book: Book, state: State, site: Site, way: Exit) -> None:
    for room, number in ((site, exits(book, site).index(way)), (way.there, from_behind(book, way))):
        if (area := state.areas.get(room)) and area.visited:
            state.areas[room] = replace(area, doors=area.doors[:number] + OPEN + area.doors[number + 1 :])


def uncover(book: Book, state: State, way: Exit) -> None:
    """A secret door that has a key is still shut."""
    if way.door and way.door.key:
        number, letters = exits(book, state.at).index(way), state.area.doors
        state.change_area(doors=letters[:number] + KEYHOLE + letters[number + 1 :])
    else:
        open_up(book, state, state.at, way)


def hidden_here(book: Book, state: State) -> list[Exit]:
    """The secret doors of the party's room that it has yet to find."""
    if state.at[0] not in book.layouts:
        return []
    return [way for way, stands in of_room(book, state, state.at) if stands == WALL]
