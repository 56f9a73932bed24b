"""Going from room to room: retracing, secret doors, modified rooms, turning back, and both ways down."""

from delvekit.core.grid import NORTH, beside, opposite
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Goto
from delvekit.games.torchlight.rules import events, goals, keyed, rooms, triggers
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Blame, Cleared, Doorway, EndOfEncounter, Meet, Room, State, Step


def go(turn: Turn, side: int) -> None:
    if beside(turn.state.at, side) in turn.state.rooms:
        _retrace(turn, side)
    else:
        rooms.discover(turn, side)


def way_back(state: State) -> int | None:
    """The side by which the hero would turn back or retreat. A secret door leaves none.

    It is the way in, unless the hero fled or declined the room there. Then it is another known door, if the hero
    has cleared this room and so can reach one.
    """
    if not state.way_back:
        return None
    behind = opposite(state.facing)
    if behind in state.room.exits and _is_refuge(state, behind):
        return behind
    is_cleared = not any(isinstance(step, Cleared) for step in state.agenda)
    return next((side for side in state.room.exits if is_cleared and _is_refuge(state, side)), None)


def turn_back(turn: Turn, unfinished: Step) -> None:
    """Leave the room as it was rolled, with all that is still to do in it."""
    side = way_back(turn.state)
    assert side is not None
    shelve(turn, unfinished)
    _retrace(turn, side)


def shelve(turn: Turn, *unfinished: Step) -> None:
    """Keep these steps, and the rest of the agenda, for the next visit."""
    turn.change_room(pending=unfinished + turn.state.agenda)
    turn.state.agenda = ()


def brave_modifier(turn: Turn) -> None:
    """Go into a modified room. A choice that its effects open with has been made at the door."""
    modifier = turn.book.modifiers[turn.state.room.modifier]
    turn.state.peril = modifier.name
    if not modifier.effects:
        turn.tell(events.WentIn())
    _pay_toll(turn)
    turn.then(*(modifier.effects[1:] if modifier.way_through else modifier.effects))


def is_declined(room: Room) -> bool:
    return bool(room.pending) and isinstance(room.pending[0], Doorway)


def foe_waiting(room: Room) -> Meet | None:
    """The creature in a room that the hero fled."""
    return room.pending[0] if room.pending and isinstance(room.pending[0], Meet) else None


def toll(book: Book, room: Room) -> int:
    """What walking into a known room costs. One that was declined asks again first."""
    return book.modifiers[room.modifier].toll if room.modifier and not is_declined(room) else 0


def has_stairs(state: State, room: Room) -> bool:
    """Whether a room has a way down that can be taken."""
    return room.way_down and goals.may_descend(state)


def shortcut_is_open(book: Book, state: State) -> bool:
    """Recorded sections buy a level, by a rolled room's open exit, unless a way down is already known."""
    return (
        not state.stairs_found
        and 0 < book.house.shortcut_rooms <= len(state.record) - state.record_spent
        and state.at not in state.plan
        and goals.may_descend(state)
        and bool(rooms.open_exits(state, state.at))
    )


def take_stairs(turn: Turn) -> None:
    _descend(turn, turn.book.sections[turn.state.room.section].below or turn.book.landmarks.landing)


def take_shortcut(turn: Turn) -> None:
    turn.state.record_spent += turn.book.house.shortcut_rooms
    _descend(turn, turn.book.landmarks.shortcut)


def jump(turn: Turn, goto: Goto) -> None:
    """What the room still holds waits for the next visit. A section that is not on the map is put down near by."""
    book, state = turn.book, turn.state
    if goto.section is None and state.came_from is None:
        return
    if has_more_to_do(state) and not book.is_paragraph(state.room.section):
        shelve(turn)
    state.agenda = ()
    if goto.section is None:
        square = state.came_from
    elif goto.down:
        _descend(turn, goto.section)
        return
    else:
        known = (*state.plan.items(), *((square, room.section) for square, room in state.rooms.items()))
        square = next((square for square, key in known if key == goto.section), None)
    state.came_from = state.at
    if square in state.rooms:
        state.at, state.facing, state.way_back, state.may_search = square, NORTH, False, False
        turn.change_room(visits=state.room.visits + 1)
        _come_again(turn, None)
    elif goto.section:
        square = square or keyed.free_square(book, state, goto.section)
        rooms.arrive(turn, goto.section, square, triggers.on_new_room(turn, goto.section))


def has_more_to_do(state: State) -> bool:
    """Whether the agenda has anything but the marks that close a visit."""
    return any(not isinstance(step, Cleared | EndOfEncounter | Blame) for step in state.agenda)


def _is_refuge(state: State, side: int) -> bool:
    room = state.rooms.get(beside(state.at, side))
    return room is not None and not (rooms.is_secret_door(room, side) or foe_waiting(room) or is_declined(room))


def _descend(turn: Turn, landing: str) -> None:
    """A new level recharges each Sharyah but those that work once a quest."""
    powers = {key: turn.book.items[key].power for key in turn.hero.spent_stones}
    turn.hero.spent_stones = tuple(key for key, power in powers.items() if power and power.recharge == "quest")
    if goals.bound_to_level(turn.book, turn.state):
        turn.tell(events.ObjectiveLeft())
    rooms.begin_level(turn, landing)


def _retrace(turn: Turn, side: int) -> None:
    rooms.step_through(turn.state, side)
    if rooms.is_secret_door(turn.state.room, side):
        _pass_secret_door(turn)
    _come_again(turn, side)


def _come_again(turn: Turn, side: int | None) -> None:
    """A known room rolls nothing. Its modifier still applies, and what was left unfinished there is met again."""
    book, state, room = turn.book, turn.state, turn.state.room
    section = book.sections[room.section]
    turn.tell(events.Retraced(section, room.number, side))
    if toll(book, room):
        _pay_toll(turn)
    steps = room.pending or section.returning
    if room.pending:
        turn.change_room(pending=())
    elif side is None and book.is_paragraph(section.id):
        turn.say_as_told(section.text)
        steps = section.returning or section.effects
    if steps:
        state.peril = section.name
    turn.then(*triggers.on(turn, "move"), *steps)


def _pay_toll(turn: Turn) -> None:
    modifier = turn.book.modifiers[turn.state.room.modifier]
    if modifier.toll:
        turn.hurt(modifier.toll, modifier.name)


def _pass_secret_door(turn: Turn) -> None:
    turn.state.way_back = False
    turn.tell(events.PassedSecretDoor())
    if not turn.state.secret_door_used and (gain := turn.heal(turn.book.house.secret_door_heals)):
        turn.state.secret_door_used = True
        turn.tell(events.Healed(gain, turn.hero.endurance))
