"""Where the errands lead: the way on into the unknown, and the known places worth going back to."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.core.grid import SIDES, Square, beside
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Heal
from delvekit.games.torchlight.pace.condition import is_half_spent, wounds
from delvekit.games.torchlight.rules import goals, moving, offers, rooms
from delvekit.games.torchlight.rules.walks import walks
from delvekit.games.torchlight.state import Room, State

STAIRS = "stairs"


class Way(NamedTuple):
    """The `sides` to take, the endurance that they cost, and the first unfinished room on the way, where they end."""

    sides: tuple[int, ...]
    toll: int
    barred_by: Room | None


class Destination(NamedTuple):
    """The `key` is the room's number, or `STAIRS`. Stairs, the next step and a needed rest are `pressing`."""

    key: str
    room: Room
    way: Way
    pressing: bool


def way_on(book: Book, state: State) -> Way | None:
    """Through the nearest open exit. Of several in one room, it takes the one with the most space beyond."""
    for square, sides, _ in walks(book, state, state.at):
        if exits := rooms.open_exits(state, square):
            return _way(book, state, (*sides, _roomiest(state, square, exits)))
    return None


def destinations(book: Book, state: State) -> Iterator[Destination]:
    """The nearest stairs, and each room that has something left to do."""
    sought, has_stairs = goals.sought_sections(book, state)[:1], False
    for square, sides, _ in walks(book, state, state.at):
        room = state.rooms[square]
        are_nearest_stairs = not has_stairs and moving.has_stairs(state, room)
        has_stairs |= are_nearest_stairs
        if sides and are_nearest_stairs:
            yield Destination(STAIRS, room, _way(book, state, sides), pressing=True)
        features = offers.open_features(book, state, room)
        if sides and (room.pending or features):
            heals = any(isinstance(effect, Heal) for feature in features for effect in feature.then)
            pressing = room.section in sought or (heals and is_half_spent(state.hero))
            yield Destination(str(room.number), room, _way(book, state, sides), pressing)


def healing_doors(state: State) -> list[int]:
    """The secret doors out of this room, while their gift is unspent and the hero could use all of it."""
    if state.secret_door_used or wounds(state.hero) < moving.SECRET_DOOR_BONUS:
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
