"""A line of teaching at each first meeting. It is worked out from the position, so play pays nothing for it."""

from delvekit.core.grid import beside
from delvekit.core.view import as_tip
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.content.schema import Section
from delvekit.games.torchlight.content.wording import torch_rule
from delvekit.games.torchlight.pace.lessons import (
    DOORWAY,
    FIGHT,
    GROUPS,
    RETREAT,
    SEARCH,
    SECRET_DOOR,
    SHORTCUT,
    of_stairs,
)
from delvekit.games.torchlight.rules import moving, rooms
from delvekit.games.torchlight.rules.encounters import may_retreat
from delvekit.games.torchlight.state import AtDoorway, Ended, Exploring, Meeting, Room, State

START = "Each unexplored exit rolls a new room. {}."
CARRY_ON = "Your Sharyah can go with you into a new game."


def tips(book: Book, state: State) -> tuple[str, ...]:
    return as_tip(_tip(book, state))


def _tip(book: Book, state: State) -> str:
    phase, here = type(state.phase), state.room
    if phase is Ended:
        return CARRY_ON if state.hero.gear.stones else ""
    if here.number < len(state.rooms):
        return ""
    if phase is Exploring and here.number == 1 and not state.plan:
        return {1: START.format(torch_rule(book.house)), LAST_QUEST_LEVEL + 1: GROUPS}.get(state.depth, "")
    if phase is Exploring and _shortcut_is_new(book, state):
        return SHORTCUT
    return _on_the_first_level(book, state) if state.depth == 1 else ""


def _on_the_first_level(book: Book, state: State) -> str:
    phase = type(state.phase)
    earlier = [room for room in state.rooms.values() if room is not state.room]
    if phase is AtDoorway and not any(room.modifier for room in earlier):
        return DOORWAY
    if phase is Meeting:
        met = max(state.kills, sum("encounter" in _section(book, room).indicators for room in earlier))
        if not state.kills and met < 2:
            return FIGHT
        return RETREAT if met < 3 and state.kills < 2 and may_retreat(state) else ""
    if phase is not Exploring:
        return ""
    if state.may_search and not any("search" in _section(book, room).indicators for room in earlier):
        return SEARCH
    if state.room.way_down and state.stairs_found == 1:
        return of_stairs(book)
    return (
        SECRET_DOOR.format(book.house.secret_door_heals)
        if _rooms_with_secret_doors(state) == {state.room.number}
        else ""
    )


def _section(book: Book, room: Room) -> Section:
    return book.sections[room.section]


def _shortcut_is_new(book: Book, state: State) -> bool:
    is_just_enough = len(state.record) == book.house.shortcut_rooms and state.record[-1:] == (state.room.section,)
    return is_just_enough and moving.shortcut_is_open(book, state)


def _rooms_with_secret_doors(state: State) -> set[int]:
    return {
        room.number
        for square, room in state.rooms.items()
        for side in room.exits
        if (beyond := state.rooms.get(beside(square, side))) and rooms.is_secret_door(beyond, side)
    }
