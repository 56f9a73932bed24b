"""Laying out a level: room tables, draw-once sections and judgement calls."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.events import Said
from delvekit.core.grid import COMPASS, EAST, NORTH, SIDES, SOUTH, STEPS, WEST, Square, beside, opposite
from delvekit.games.torchlight import events, goals
from delvekit.games.torchlight.book import LAST_QUEST_LEVEL, TURNS
from delvekit.games.torchlight.effects import Roll
from delvekit.games.torchlight.schema import Entry, Section
from delvekit.games.torchlight.state import Cleared, Doorway, Room, State, Steps
from delvekit.games.torchlight.turn import D10, Turn
from delvekit.games.torchlight.wording import LISTS

EXITS = tuple(tuple(side for side in SIDES if mask >> side & 1) for mask in range(16))
"""The sides in each value of `Room.exits`."""
ROLL_ENCOUNTER, DOORWAY, CLEARED = Roll("encounters"), Doorway(), (Cleared(search=False), Cleared(search=True))
ONWARD = [[((facing + way) % 4, *STEPS[(facing + way) % 4]) for way in TURNS.values()] for facing in SIDES]
"""By facing, each side but the one behind, and the step that leads there."""


def open_exits(state: State, square: Square) -> list[int]:
    """The sides of a room whose exits lead to unmapped squares."""
    return [side for side in EXITS[state.rooms[square].exits] if beside(square, side) not in state.rooms]


def is_secret_door(neighbour: Room, side: int) -> bool:
    """An exit that meets a mapped square with no matching exit."""
    return not neighbour.exits >> (side ^ 2) & 1


def roll_list(turn: Turn, name: str) -> Entry:
    """The long lists take a die for each level, up to three. Traps and objects take one."""
    count = 1 if name in ("traps", "objects") else min(turn.state.depth, LAST_QUEST_LEVEL)
    faces = turn.dice.several(count, D10, LISTS[name])
    entry = turn.book.lists[name][sum(faces)]
    turn.events.append(events.Listed(name, faces, entry))
    turn.state.peril = entry.name
    return entry


def begin_level(turn: Turn, section_id: str) -> None:
    """Put the old map aside and start a new one."""
    state, section = turn.state, turn.book.sections[section_id]
    state.depth += 1
    state.rooms, state.at, state.facing, state.way_back = {}, (0, 0), NORTH, False
    state.stairs_found, state.secret_door_used, state.may_search = 0, False, False
    turn.events += [events.Descended(state.depth), events.Entered(section, 1)]
    _furnish(turn, section, turn.book.exits[section_id][NORTH], section)


def discover(turn: Turn) -> None:
    """Roll the square that the hero has just stepped into."""
    state, book = turn.state, turn.book
    cell, rolled = _draw(turn)
    section, exits = rolled, book.exits[rolled.id][state.facing] | 1 << opposite(state.facing)
    (x, y), rooms, unmapped, leads_on = state.at, state.rooms, [], 0
    for side, dx, dy in ONWARD[state.facing]:
        if (x + dx, y + dy) not in rooms:
            unmapped.append(side)
            leads_on = leads_on or exits >> side & 1
    sealing = not leads_on and not _open_elsewhere(state)
    judgement = ""
    if sealing or (rolled.large and len(unmapped) < len(TURNS)):
        judgement = "it would close the level's last open exit" if sealing else "it is too large for the space"
        section = book.sections[book.content.landmarks.passage]
        exits = _connecting(state, exits, unmapped)
        if sealing and not unmapped and not goals.has_business(book, state):
            section = book.sections[book.content.landmarks.last_stair]
    turn.events.append(events.Entered(section, len(state.rooms) + 1, state.facing, cell, rolled, judgement))
    _furnish(turn, section, exits, rolled)
    if sealing and not unmapped and not section.way_down:
        _break_outer_wall(turn)


def _draw(turn: Turn) -> tuple[tuple[int, int], Section]:
    table = turn.book.table(turn.state.depth)
    row_name, column_name = "room table row", "room table column"
    while True:
        row, column = turn.dice.roll(D10, row_name), turn.dice.roll(D10, column_name)
        section = turn.book.sections[table[row - 1][column - 1]]
        if not (section.once or section.levels) or _drawable(turn, section):
            return (row, column), section
        row_name = "room table row, again (that section is out of play)"


def _drawable(turn: Turn, section: Section) -> bool:
    state = turn.state
    if section.levels and state.depth not in section.levels:
        return False
    if not section.once or section.id not in state.record:
        return True
    return section.id in goals.sought_sections(turn.book, state) and all(
        room.section != section.id for room in state.rooms.values()
    )


def _open_elsewhere(state: State) -> bool:
    """Whether any exit leads to an unmapped square other than the one being rolled."""
    rooms, here = state.rooms, state.at
    for (x, y), room in reversed(rooms.items()):
        for side in EXITS[room.exits]:
            dx, dy = STEPS[side]
            if (there := (x + dx, y + dy)) not in rooms and there != here:
                return True
    return False


def _connecting(state: State, rolled_exits: int, unmapped: list[int]) -> int:
    """A passage joins each exit that faces it. It goes on where the rolled section did, or else where it can."""
    onward = [side for side in unmapped if rolled_exits >> side & 1] or unmapped[:1]
    return sum(1 << side for side in {*onward, *_facing_exits(state)})


def _facing_exits(state: State) -> Iterator[int]:
    for side in SIDES:
        neighbour = state.rooms.get(beside(state.at, side))
        if neighbour and not is_secret_door(neighbour, side):
            yield side


def _break_outer_wall(turn: Turn) -> None:
    """Open a new exit in the nearest room on the map's outer edge."""
    state = turn.state
    xs, ys = [x for x, _ in state.rooms], [y for _, y in state.rooms]
    rims = {NORTH: (1, min(ys)), EAST: (0, max(xs)), SOUTH: (1, max(ys)), WEST: (0, min(xs))}
    square, side = min(
        ((square, side) for square in state.rooms for side, (axis, rim) in rims.items() if square[axis] == rim),
        key=lambda edge: abs(edge[0][0] - state.at[0]) + abs(edge[0][1] - state.at[1]),
    )
    room = state.rooms[square] = replace(state.rooms[square], exits=state.rooms[square].exits | 1 << side)
    turn.narrate(
        f"Far off, masonry falls. A new exit has opened {COMPASS[side]} from room {room.number}.",
        "note",
        "A level never seals while you have business on it.",
    )


def _furnish(turn: Turn, section: Section, exits: int, rolled: Section) -> None:
    """Map a section, with the indicators of the one that was rolled: modifier, then encounter, then search."""
    state, indicators = turn.state, rolled.indicators
    turn.events.append(Said(section.text))
    if section.once and section.id not in state.record:
        state.record += (section.id,)
    if section.way_down:
        state.stairs_found += 1
        goals.mark(turn, "stairs", section.id)
        if not goals.may_descend(state):
            turn.narrate("The way down is choked with rubble. What you seek is on this level.", "note")
    state.peril = section.name
    steps: Steps = (*section.effects, CLEARED["search" in indicators])
    modifier = 0
    if "encounter" in indicators:
        steps = (ROLL_ENCOUNTER, *steps)
    if "modifier" in indicators:
        modifier, steps = roll_list(turn, "modifiers").roll, (DOORWAY, *steps)
    state.rooms[state.at] = Room(len(state.rooms) + 1, section.id, exits, modifier)
    turn.then(*steps)
