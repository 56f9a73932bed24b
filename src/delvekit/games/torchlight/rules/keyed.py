"""Keyed rooms on the map: finding a wing its place, and doors that open and shut."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from delvekit.core.grid import SIDES, Square, beside, opposite
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import ROLLED
from delvekit.games.torchlight.rules import events
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Room, State


def squares(book: Book, key: str, at: Square) -> Iterator[tuple[Square, str]]:
    """Of the wing that has this section, when the section stands `at` a square."""
    wing = book.keyed.get(key, {key: (0, 0)})
    dx, dy = at[0] - wing[key][0], at[1] - wing[key][1]
    return (((x + dx, y + dy), other) for other, (x, y) in wing.items())


def reserve(book: Book, state: State, key: str, at: Square) -> None:
    if key in book.keyed and at not in state.plan:
        state.plan = state.plan | dict(squares(book, key, at))


def fits(book: Book, state: State, key: str, at: Square, entered_from: Square | None = None) -> bool:
    """A wing needs empty squares to which no exit leads, and to have none of its own lead into a known room."""
    for square, other in squares(book, key, at):
        if _is_taken(state, square):
            return False
        for side in SIDES:
            there = beside(square, side)
            if square == at and there == entered_from:
                continue
            if _leads(book, state, there, opposite(side)) or (
                _is_outlet(book, other, side) and _is_taken(state, there)
            ):
                return False
    return True


def free_square(book: Book, state: State, key: str) -> Square:
    """The nearest to the hero where this section's wing fits, northward first."""
    x, y = state.at
    for distance in count(1):
        for dy in range(-distance, distance + 1):
            for dx in sorted({distance - abs(dy), abs(dy) - distance}, reverse=True):
                if fits(book, state, key, (x + dx, y + dy)):
                    return x + dx, y + dy
    raise AssertionError


def is_walled_off(book: Book, state: State, square: Square, side: int) -> bool:
    """Whether a rolled room's exit would break into a keyed room, where it has no door to rolled rooms."""
    key = state.plan.get(beside(square, side))
    if key is None:
        return False
    door = book.plans.doors[key].get(opposite(side))
    return door is None or door.to != ROLLED or door.needs is not None


def with_doors(book: Book, state: State, room: Room) -> Room:
    """A keyed room as its doors stand now. An exit that it was rolled through stays open."""
    doors = book.plans.doors[room.section]
    closed = [side for side, door in doors.items() if not meets(book, state, door.needs)]
    exits = tuple(side for side in SIDES if (side in doors or side in room.exits) and side not in closed)
    return replace(room, exits=exits, shut=tuple(sorted(side for side in closed if not doors[side].hidden)))


def tell_of_shut_doors(turn: Turn) -> None:
    room = turn.state.room
    for side in room.shut:
        turn.tell(events.DoorShut(side, shut_text(turn.book, turn.state, room, side)))


def shut_text(book: Book, state: State, room: Room, side: int) -> str:
    return told(book, state, book.plans.doors[room.section][side].shut)


def swing_doors(turn: Turn) -> None:
    """Open each door whose needs hold, and shut the rest. Each is told of once, from the hero's side if it has one."""
    book, state, swung = turn.book, turn.state, set()
    for square in (state.at, *(square for square in state.plan if square in state.rooms)):
        before = state.rooms[square]
        if before.section not in book.keyed or (now := with_doors(book, state, before)) == before:
            continue
        state.rooms[square] = now
        for side in sorted(set(before.exits) ^ set(now.exits)):
            if (beside(square, side), opposite(side)) not in swung:
                swung.add((square, side))
                turn.tell(events.DoorSwung(0 if square == state.at else now.number, side, side in now.exits))


def _is_taken(state: State, square: Square) -> bool:
    return square in state.rooms or square in state.plan


def _is_outlet(book: Book, key: str, side: int) -> bool:
    """A rolled room may turn out to have an exit on any side."""
    doors = book.plans.doors.get(key)
    return doors is None or (side in doors and doors[side].to == ROLLED)


def _leads(book: Book, state: State, square: Square, side: int) -> bool:
    if square in state.plan and _is_outlet(book, state.plan[square], side):
        return True
    return square in state.rooms and side in state.rooms[square].exits
