"""Laying out a level: room tables, draw-once sections and judgement calls."""

from collections.abc import Iterable

from msgspec.structs import replace

from delvekit.core.grid import EAST, NORTH, SIDES, SOUTH, STEPS, WEST, Square, beside, opposite
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Roll
from delvekit.games.torchlight.content.schema import Section
from delvekit.games.torchlight.rules import events, goals, keyed, lists, triggers
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.turn import D10, Turn
from delvekit.games.torchlight.state import Cleared, Doorway, Drawn, Judgement, Judging, Room, State, Steps

QUARTER_TURNS = {"ahead": 0, "right": 1, "back": 2, "left": 3}
MOST_DRAWS = 2000
ONWARD = ("ahead", "right", "left")


def sides_for(ways: Iterable[str], facing: int) -> list[int]:
    """Ahead, left and right as sides of the square, for a hero who came in `facing` that way."""
    return [(facing + QUARTER_TURNS[way]) % 4 for way in ways]


def open_exits(state: State, square: Square) -> list[int]:
    """The sides of a room whose exits lead to unmapped squares."""
    (x, y), mapped = square, state.rooms
    return [side for side in mapped[square].exits if (x + STEPS[side][0], y + STEPS[side][1]) not in mapped]


def is_secret_door(neighbour: Room, side: int) -> bool:
    """An exit that meets a mapped square with no matching exit."""
    return opposite(side) not in neighbour.exits


def begin_level(turn: Turn, section_id: str) -> None:
    """Put the old map aside and start a new one."""
    state = turn.state
    state.depth += 1
    state.rooms, state.plan, state.came_from = {}, {}, None
    state.stairs_found, state.secret_door_used = 0, False
    state.at = (0, 0)
    turn.tell(events.Descended(state.depth))
    arrive(turn, section_id, state.at, triggers.on_new_level(turn))


def arrive(turn: Turn, section_id: str, square: Square, first: Steps) -> None:
    """Come to an unmapped square by no exit."""
    state, section = turn.state, turn.book.sections[section_id]
    state.at, state.facing, state.way_back, state.may_search = square, NORTH, False, False
    turn.tell(events.Entered(section, len(state.rooms) + 1))
    _furnish(turn, section, sides_for(section.exits, NORTH), section, first)


def step_through(state: State, side: int) -> None:
    """Leaving a room gives up its search."""
    state.at, state.facing, state.may_search, state.way_back = beside(state.at, side), side, False, True


def discover(turn: Turn, side: int) -> None:
    """Roll the unmapped square beyond an exit, and go into it. A keyed room's square needs no roll."""
    planned = turn.state.plan.get(beside(turn.state.at, side))
    drawn = Drawn(side, (), planned) if planned else _draw(turn, side)
    judgement = judgement_called_for(turn.book, turn.state, drawn)
    if judgement is None:
        put_in_as_rolled(turn, drawn)
    elif turn.state.asks_judgement:
        turn.tell(events.Misfit(turn.book.sections[drawn.section], side, judgement))
        turn.state.phase = Judging(drawn, judgement)
    else:
        put_in_passage(turn, drawn, judgement)


def judgement_called_for(book: Book, state: State, drawn: Drawn) -> Judgement | None:
    """Why a section does not fit the map, if it does not."""
    section, square = book.sections[drawn.section], beside(state.at, drawn.side)
    if section.id in book.keyed:
        return None
    if not _has_open_exit(state, besides=square):
        space = _unmapped_around(state, square, drawn.side)
        if not any(side in space for side in sides_for(section.exits, drawn.side)):
            return "sealing"
    return "too-large" if section.large and len(_unmapped_around(state, square, drawn.side)) < len(ONWARD) else None


def put_in_as_rolled(turn: Turn, drawn: Drawn) -> None:
    section = turn.book.sections[drawn.section]
    step_through(turn.state, drawn.side)
    turn.tell(events.Entered(section, len(turn.state.rooms) + 1, drawn.side, drawn.cell, section))
    exits = [*sides_for(section.exits, drawn.side), opposite(drawn.side)]
    _furnish(turn, section, exits, section, triggers.on_new_room(turn, section.id))


def put_in_passage(turn: Turn, drawn: Drawn, judgement: Judgement) -> None:
    """The passage joins each exit that faces it. It goes on where the rolled section did, or else where it can."""
    book, state, rolled = turn.book, turn.state, turn.book.sections[drawn.section]
    step_through(state, drawn.side)
    space = _unmapped_around(state, state.at, drawn.side)
    onward = [side for side in space if side in sides_for(rolled.exits, drawn.side)] or space[:1]
    ends_level = judgement == "sealing" and not space
    if ends_level and not goals.has_business(book, state):
        section = book.sections[book.landmarks.last_stair]
    else:
        section = book.sections[book.landmarks.passage]
    turn.tell(events.Entered(section, len(state.rooms) + 1, drawn.side, drawn.cell, rolled, judgement))
    _furnish(turn, section, onward + _exits_facing(state, state.at), rolled, triggers.on_new_room(turn, section.id))


def _draw(turn: Turn, side: int) -> Drawn:
    """Roll again for as long as the section is out of play. With none in play, it is a passage."""
    book, state = turn.book, turn.state
    sections, is_square = book.table(state.depth)
    if is_square:
        row_name = "room table row"
        for _ in range(MOST_DRAWS):
            turn.count_step()
            row, column = turn.dice.roll(D10, row_name), turn.dice.roll(D10, "room table column")
            if _is_in_play(book, state, key := sections[row * D10 + column - D10 - 1], side):
                return Drawn(side, (row, column), key)
            row_name = "room table row, again (that section is out of play)"
    elif sections:
        face = turn.one_of(len(sections), "room table")
        if _is_in_play(book, state, sections[face - 1], side):
            return Drawn(side, (face,), sections[face - 1])
    in_play = {key for key in set(sections) if _is_in_play(book, state, key, side)}
    if left := [key for key in sections if key in in_play]:
        return Drawn(side, (), left[turn.one_of(len(left), "room table, again (among those in play)") - 1])
    return Drawn(side, (), book.landmarks.passage)


def _is_in_play(book: Book, state: State, key: str, side: int) -> bool:
    """A draw-once section comes up again only if the hero still needs it, and it is not on this level's map.

    A keyed room brings its whole wing, and so comes up once on a level, and only where there is space.
    """
    section = book.sections[key]
    if section.needs and not meets(book, state, section.needs):
        return False
    if key in book.keyed and (
        key in state.plan.values() or not keyed.fits(book, state, key, beside(state.at, side), state.at)
    ):
        return False
    if section.levels and state.depth not in section.levels:
        return False
    if not section.once or section.id not in state.record:
        return True
    return key in goals.sought_sections(book, state) and all(room.section != key for room in state.rooms.values())


def _unmapped_around(state: State, square: Square, facing: int) -> list[int]:
    beyond = {side: beside(square, side) for side in sides_for(ONWARD, facing)}
    return [side for side, there in beyond.items() if there not in state.rooms and there not in state.plan]


def _has_open_exit(state: State, besides: Square | None = None) -> bool:
    """Whether any exit leads to an unmapped square, other than the one given."""
    for square, room in reversed(state.rooms.items()):
        for side in room.exits:
            if (there := beside(square, side)) not in state.rooms and there != besides:
                return True
    return False


def _exits_facing(state: State, square: Square) -> list[int]:
    neighbours = {side: state.rooms.get(beside(square, side)) for side in SIDES}
    return [side for side, room in neighbours.items() if room and opposite(side) in room.exits]


def _is_sealed(book: Book, state: State) -> bool:
    """Whether the hero needs more of this level, and no exit leads to any."""
    return not _has_open_exit(state) and (not state.stairs_found or goals.has_business(book, state))


def _break_outer_wall(turn: Turn) -> None:
    """Open a new exit in the nearest room on the outer edge of the rolled rooms. Keyed rooms keep their walls."""
    state = turn.state
    rolled = [square for square in state.rooms if square not in state.plan]
    if not rolled:
        return
    xs, ys = [x for x, _ in rolled], [y for _, y in rolled]
    rims = {NORTH: (1, min(ys)), EAST: (0, max(xs)), SOUTH: (1, max(ys)), WEST: (0, min(xs))}
    edges = [(square, side) for square in rolled for side, (axis, rim) in rims.items() if square[axis] == rim]
    if not (edges := [edge for edge in edges if beside(*edge) not in state.plan]):
        return
    square, side = min(edges, key=lambda edge: abs(edge[0][0] - state.at[0]) + abs(edge[0][1] - state.at[1]))
    room = state.rooms[square]
    state.rooms[square] = replace(room, exits=tuple(sorted({*room.exits, side})))
    turn.tell(events.ExitOpened(room.number, side))


def _furnish(turn: Turn, section: Section, exits: list[int], rolled: Section, first: Steps) -> None:
    """Map a section, with the stair and indicators of the one that was rolled: modifier, encounter, then search.

    The steps that come `first` are those of the adventure's own rules.
    """
    state, indicators, way_down = turn.state, rolled.indicators, section.way_down or rolled.way_down
    turn.say_as_told(section.text)
    if section.once and section.id not in state.record:
        state.record += (section.id,)
    if way_down:
        if not section.way_down:
            turn.tell(events.StairsKept())
        _find_stairs(turn, section if section.way_down else rolled)
    state.peril = section.name
    steps: Steps = (*section.effects, Cleared(search="search" in indicators))
    modifier = 0
    if "encounter" in indicators:
        steps = (Roll("encounters"), *steps)
    if "modifier" in indicators and (modifier := lists.roll(turn, "modifiers")):
        steps = (Doorway(), *steps)
    _map(turn, Room(len(state.rooms) + 1, section.id, tuple(sorted(set(exits))), modifier, way_down))
    if _is_sealed(turn.book, state):
        _break_outer_wall(turn)
    turn.then(*first, *steps)


def _map(turn: Turn, room: Room) -> None:
    book, state = turn.book, turn.state
    if room.section in book.keyed:
        keyed.reserve(book, state, room.section, state.at)
        state.rooms[state.at] = keyed.with_doors(book, state, room)
        keyed.tell_of_shut_doors(turn)
    elif state.plan:
        way_in = opposite(state.facing) if state.way_back else None
        exits = [side for side in room.exits if side == way_in or not keyed.is_walled_off(book, state, state.at, side)]
        state.rooms[state.at] = replace(room, exits=tuple(exits))
    else:
        state.rooms[state.at] = room


def _find_stairs(turn: Turn, section: Section) -> None:
    turn.state.stairs_found += 1
    goals.mark(turn, "stairs", section.id)
    if not goals.may_descend(turn.state):
        turn.tell(events.StairsChoked())
