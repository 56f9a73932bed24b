"""Where the errands lead: the way on into the unknown, and the known places worth going back to."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.core.grid import SIDES, Square, beside
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Heal
from delvekit.games.torchlight.pace.condition import is_half_spent, wounds
from delvekit.games.torchlight.rules import goals, moving, offers, rooms
from delvekit.games.torchlight.rules.walks import to_keyed_door, walks
from delvekit.games.torchlight.state import Room, State

STAIRS, QUEST, REST = "stairs", "quest", "rest"


class Way(NamedTuple):
    """The `sides` to take, the endurance that they cost, and the first unfinished room on the way, where they end."""

    sides: tuple[int, ...]
    toll: int
    barred_by: Room | None


class Destination(NamedTuple):
    """The `key` is `STAIRS`, `QUEST` or `REST` for a place of present use, and otherwise the room's number."""

    key: str
    room: Room
    way: Way


def way_on(book: Book, state: State) -> Way | None:
    """Through the nearest open exit. Of several in one room, it takes the one with the most space beyond.

    A door between keyed rooms comes before any rolled room, which might otherwise hide it for ever.
    """
    if keyed_way := to_keyed_door(book, state):
        return _way(book, state, keyed_way)
    for square, sides, _ in walks(book, state, state.at):
        if exits := rooms.open_exits(state, square):
            return _way(book, state, (*sides, _roomiest(state, square, exits)))
    return None


def destinations(book: Book, state: State) -> Iterator[Destination]:
    """The nearest stairs, and each room that has something left to do."""
    sought, has_stairs = goals.sought_sections(book, state)[:1], False
    unfinished: list[tuple[Room, Way]] = []
    for square, sides, _ in walks(book, state, state.at):
        room = state.rooms[square]
        are_nearest_stairs = not has_stairs and moving.has_stairs(state, room)
        has_stairs |= are_nearest_stairs
        if sides and are_nearest_stairs:
            yield Destination(STAIRS, room, _way(book, state, sides))
        if sides and (room.pending or offers.open_features(book, state, room)):
            unfinished.append((room, _way(book, state, sides)))
    needed = next((room for room, _ in unfinished if room.section in sought), None)
    rest = _best_rest(book, state, unfinished)
    for room, way in unfinished:
        yield Destination(QUEST if room is needed else REST if room is rest else str(room.number), room, way)


def healing(book: Book, state: State, room: Room) -> int:
    """The most that one thing left to do in the room would restore."""
    features = offers.open_features(book, state, room)
    return max((sum(step.amount for step in one.then if isinstance(step, Heal)) for one in features), default=0)


def _best_rest(book: Book, state: State, places: list[tuple[Room, Way]]) -> Room | None:
    """For a hero who needs one and has none here: a clear way first, then the most gained, then the nearest."""
    if not is_half_spent(state.hero) or healing(book, state, state.room):
        return None
    rests = [(room, way, gain) for room, way in places if (gain := healing(book, state, room) - way.toll) > 0]
    return max(rests, key=lambda rest: (rest[1].barred_by is None, rest[2]))[0] if rests else None


def healing_doors(book: Book, state: State) -> list[int]:
    """The secret doors out of this room, while their gift is unspent and the hero could use all of it."""
    if state.secret_door_used or not 0 < book.house.secret_door_heals <= wounds(state.hero):
        return []
    beyond = {side: state.rooms.get(beside(state.at, side)) for side in state.room.exits}
    return [side for side, room in beyond.items() if room and rooms.is_secret_door(room, side)]


def _roomiest(state: State, square: Square, exits: list[int]) -> int:
    def crowding(side: int) -> tuple[int, bool]:
        there = beside(square, side)
        return sum(beside(there, other) in state.rooms for other in SIDES), side != state.facing

    return min(exits, key=crowding)


def _way(book: Book, state: State, sides: tuple[int, ...]) -> Way:
    square, toll = state.at, 0
    for steps, side in enumerate(sides, 1):
        square = beside(square, side)
        if room := state.rooms.get(square):
            toll += moving.toll(book, room)
            if room.pending:
                return Way(sides[:steps], toll, room)
    return Way(sides, toll, None)
