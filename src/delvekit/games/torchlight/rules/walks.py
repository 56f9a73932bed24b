"""The best way to each mapped square."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from delvekit.core.grid import Square, beside
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules import moving, rooms
from delvekit.games.torchlight.state import State

TOLL_COST = 10
BLOCKED_COST = 100_000


class Walk(NamedTuple):
    """The `sides` that lead to a square. The step at the index `blocked` is the first into an unfinished room."""

    square: Square
    sides: tuple[int, ...]
    blocked: int | None


def walks(book: Book, state: State, start: Square) -> Iterator[Walk]:
    """To each mapped square, the nearest first.

    The way avoids unfinished rooms, then tolls. It keeps off secret doors until their gift is spent.
    """
    queue, seen = [(0, Walk(start, (), None))], set()
    while queue:
        cost, walk = heapq.heappop(queue)
        if walk.square in seen:
            continue
        seen.add(walk.square)
        yield walk
        for side in state.rooms[walk.square].exits:
            there = beside(walk.square, side)
            room = state.rooms.get(there)
            if room is None or there in seen:
                continue
            if rooms.is_secret_door(room, side) and (room.pending or not state.secret_door_used):
                continue
            step = 1 + moving.toll(book, room) * TOLL_COST + (BLOCKED_COST if room.pending else 0)
            blocked = len(walk.sides) if walk.blocked is None and room.pending else walk.blocked
            heapq.heappush(queue, (cost + step, Walk(there, (*walk.sides, side), blocked)))


def has_way_on(book: Book, state: State) -> bool:
    """Whether any exit that can be walked to is unexplored, or any such room has stairs."""
    squares = (walk.square for walk in walks(book, state, state.at))
    return any(rooms.open_exits(state, square) or moving.has_stairs(state, state.rooms[square]) for square in squares)


def to_keyed_door(book: Book, state: State) -> tuple[int, ...]:
    """The sides that lead through the nearest unexplored door between keyed rooms, if the way to one is clear."""
    for square, sides, blocked in walks(book, state, state.at) if state.plan else ():
        for side in rooms.open_exits(state, square) if blocked is None and square in state.plan else ():
            if beside(square, side) in state.plan:
                return *sides, side
    return ()
