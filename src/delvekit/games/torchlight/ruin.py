"""Laying out a level: room tables, draw-once sections and judgement calls."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grid import COMPASS, EAST, NORTH, SIDES, SOUTH, WEST, Square, beside, opposite
from delvekit.games.torchlight import events, goals
from delvekit.games.torchlight.book import LAST_QUEST_LEVEL
from delvekit.games.torchlight.effects import Roll
from delvekit.games.torchlight.schema import Entry, Section
from delvekit.games.torchlight.state import Cleared, Doorway, Room, State, Step
from delvekit.games.torchlight.turn import D10, Turn
from delvekit.games.torchlight.wording import LISTS

TURNS = {"ahead": 0, "right": 1, "left": 3}
EXITS = tuple(tuple(side for side in SIDES if mask >> side & 1) for mask in range(16))
"""The sides in each value of `Room.exits`."""
ROLL_ENCOUNTER = Roll("encounters")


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
    _furnish(turn, section, _exits(section, NORTH), section)


def discover(turn: Turn) -> None:
    """Roll the square that the hero has just stepped into."""
    state, book = turn.state, turn.book
    cell, rolled = _draw(turn)
    section, exits = rolled, _exits(rolled, state.facing) | 1 << opposite(state.facing)
    onward = [(state.facing + turning) % 4 for turning in TURNS.values()]
    unmapped = [side for side in onward if beside(state.at, side) not in state.rooms]
    sealing = not any(exits >> side & 1 for side in unmapped) and not _open_elsewhere(state)
    judgement = ""
    if sealing or (rolled.large and len(unmapped) < len(onward)):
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
        if _drawable(turn, section):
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


def _exits(section: Section, facing: int) -> int:
    mask = 0
    for turning in section.exits:
        mask |= 1 << (facing + TURNS[turning]) % 4
    return mask


def _open_elsewhere(state: State) -> bool:
    """Whether any exit leads to an unmapped square other than the one being rolled."""
    for square in reversed(state.rooms):
        for side in open_exits(state, square):
            if beside(square, side) != state.at:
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
    turn.say(
        f"Far off, masonry falls. A new exit has opened {COMPASS[side]} from room {room.number}.",
        "note",
        "A level never seals while you have business on it.",
    )


def _furnish(turn: Turn, section: Section, exits: int, rolled: Section) -> None:
    """Map a section, with the indicators of the one that was rolled: modifier, then encounter, then search."""
    state, indicators = turn.state, rolled.indicators
    turn.say(section.text)
    if section.once and section.id not in state.record:
        state.record += (section.id,)
    if section.way_down:
        state.stairs_found += 1
        goals.mark(turn, "stairs", section.id)
        if not goals.may_descend(state):
            turn.say("The way down is choked with rubble. What you seek is on this level.", "note")
    state.peril = section.name
    steps: list[Step] = []
    modifier = 0
    if "modifier" in indicators:
        modifier = roll_list(turn, "modifiers").roll
        steps.append(Doorway())
    if "encounter" in indicators:
        steps.append(ROLL_ENCOUNTER)
    state.rooms[state.at] = Room(len(state.rooms) + 1, section.id, exits, modifier)
    turn.then(*steps, *section.effects, Cleared("search" in indicators))
