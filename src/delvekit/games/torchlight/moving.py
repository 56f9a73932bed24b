"""Going from room to room: retracing, secret doors, declining and retreating, and both ways down."""

import heapq
from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grid import SIDES, STEPS, Square, beside, opposite
from delvekit.games.torchlight import events, goals, ruin
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Choose
from delvekit.games.torchlight.ruin import EXITS
from delvekit.games.torchlight.schema import Modifier
from delvekit.games.torchlight.state import EXPLORING, Doorway, Room, State, Step
from delvekit.games.torchlight.turn import Turn

SECRET_DOOR_BONUS = 5
SECTIONS_FOR_A_LEVEL = 5
FACING = [1 << opposite(side) for side in SIDES]
"""By the side that a room is entered from outside, the bit of its exits that makes that a door and no secret one."""
TOLL_COST = 10
BLOCKED_COST = 100_000


def go(turn: Turn, side: int) -> None:
    state = turn.state
    (x, y), (dx, dy) = state.at, STEPS[side]
    state.at = square = x + dx, y + dy
    state.facing, state.may_search, state.way_back, state.phase = side, False, True, EXPLORING
    room = state.rooms.get(square)
    if room is None:
        ruin.discover(turn)
        return
    if not room.exits & FACING[side]:
        _pass_secret_door(turn)
    section = turn.book.sections[room.section]
    turn.events.append(events.Retraced(section, room.number, side))
    if room.modifier and not declined(room):
        pay_toll(turn)
    if room.pending:
        state.rooms[square], state.peril = replace(room, pending=()), section.name
        turn.then(*room.pending)


def turn_back(turn: Turn, unfinished: Step) -> None:
    """Leave the room as it was rolled, with all that is still to do in it."""
    shelve(turn, unfinished)
    go(turn, opposite(turn.state.facing))


def shelve(turn: Turn, *unfinished: Step) -> None:
    state = turn.state
    state.rooms[state.at] = replace(state.room, pending=unfinished + state.agenda)
    state.agenda = ()


def way_through(modifier: Modifier) -> Choose | None:
    """A modifier that opens with a choice asks it at the door, since any answer means going in."""
    return modifier.effects[0] if modifier.effects and isinstance(modifier.effects[0], Choose) else None


def brave_modifier(turn: Turn) -> None:
    modifier = turn.book.modifiers[turn.state.room.modifier]
    turn.state.peril = modifier.name
    if not modifier.effects:
        turn.narrate("You go in.")
    pay_toll(turn)
    turn.then(*modifier.effects[bool(way_through(modifier)) :])


def declined(room: Room) -> bool:
    return bool(room.pending) and type(room.pending[0]) is Doorway


def toll(book: Book, room: Room) -> int:
    """What walking into a known room costs. One that was declined asks again first."""
    return book.modifiers[room.modifier].toll if room.modifier and not declined(room) else 0


def pay_toll(turn: Turn) -> None:
    modifier = turn.book.modifiers[turn.state.room.modifier]
    if modifier.toll:
        turn.hurt(modifier.toll, modifier.name)


def shortcut_is_open(state: State) -> bool:
    """Five recorded sections buy a level, by an open exit, unless a way down is already known."""
    return (
        len(state.record) - state.record_spent >= SECTIONS_FOR_A_LEVEL
        and not state.stairs_found
        and goals.may_descend(state)
        and bool(ruin.open_exits(state, state.at))
    )


def descend(turn: Turn, *, shortcut: bool) -> None:
    hero, landmarks = turn.hero, turn.book.content.landmarks
    if shortcut:
        turn.state.record_spent += SECTIONS_FOR_A_LEVEL
    powers = ((key, turn.book.items[key].power) for key in hero.spent_stones)
    hero.spent_stones = tuple(key for key, power in powers if power and power.recharge == "quest")
    if goals.bound_to_level(turn.book, turn.state):
        turn.narrate("Your objective is behind you, so this game can no longer be won.", "bad")
    ruin.begin_level(turn, landmarks.shortcut if shortcut else landmarks.landing)


def walks(book: Book, state: State, start: Square) -> Iterator[tuple[Square, tuple[int, ...], int | None]]:
    """Each mapped square, nearest first, with the sides to take and the first step into an unfinished room.

    The way avoids unfinished rooms, then tolls. It keeps off secret doors until their gift is spent.
    """
    queue: list[tuple[int, Square, tuple[int, ...], int | None]] = [(0, start, (), None)]
    seen = set()
    while queue:
        cost, square, sides, blocked = heapq.heappop(queue)
        if square in seen:
            continue
        seen.add(square)
        yield square, sides, blocked
        for side in EXITS[state.rooms[square].exits]:
            there = beside(square, side)
            room = state.rooms.get(there)
            if room is None or there in seen:
                continue
            if ruin.is_secret_door(room, side) and (room.pending or not state.secret_door_used):
                continue
            step = 1 + toll(book, room) * TOLL_COST + (BLOCKED_COST if room.pending else 0)
            first = len(sides) if blocked is None and room.pending else blocked
            heapq.heappush(queue, (cost + step, there, (*sides, side), first))


def _pass_secret_door(turn: Turn) -> None:
    turn.state.way_back = False
    turn.narrate("You step through a secret door, and it is solid wall behind you.", "note")
    if not turn.state.secret_door_used and (gain := turn.heal(SECRET_DOOR_BONUS)):
        turn.state.secret_door_used = True
        turn.events.append(events.Healed(gain, turn.hero.endurance))
