"""Going from room to room: retracing, secret doors, modified rooms, turning back, and both ways down."""

from delvekit.core.grid import beside, opposite
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules import events, goals, rooms
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Cleared, Doorway, Meet, Room, State, Step

SECRET_DOOR_BONUS = 5
SECTIONS_FOR_A_LEVEL = 5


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
    if _is_refuge(state, behind := opposite(state.facing)):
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


def shortcut_is_open(state: State) -> bool:
    """Five recorded sections buy a level, by an open exit, unless a way down is already known."""
    return (
        len(state.record) - state.record_spent >= SECTIONS_FOR_A_LEVEL
        and not state.stairs_found
        and goals.may_descend(state)
        and bool(rooms.open_exits(state, state.at))
    )


def take_stairs(turn: Turn) -> None:
    _descend(turn, turn.book.content.landmarks.landing)


def take_shortcut(turn: Turn) -> None:
    turn.state.record_spent += SECTIONS_FOR_A_LEVEL
    _descend(turn, turn.book.content.landmarks.shortcut)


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
    """A known room rolls nothing. Its modifier still applies, and what was left unfinished there is met again."""
    state = turn.state
    rooms.step_through(state, side)
    room = state.room
    section = turn.book.sections[room.section]
    if rooms.is_secret_door(room, side):
        _pass_secret_door(turn)
    turn.tell(events.Retraced(section, room.number, side))
    if toll(turn.book, room):
        _pay_toll(turn)
    if room.pending:
        turn.change_room(pending=())
        state.peril = section.name
    turn.then(*room.pending)


def _pay_toll(turn: Turn) -> None:
    modifier = turn.book.modifiers[turn.state.room.modifier]
    if modifier.toll:
        turn.hurt(modifier.toll, modifier.name)


def _pass_secret_door(turn: Turn) -> None:
    turn.state.way_back = False
    turn.tell(events.PassedSecretDoor())
    if not turn.state.secret_door_used and (gain := turn.heal(SECRET_DOOR_BONUS)):
        turn.state.secret_door_used = True
        turn.tell(events.Healed(gain, turn.hero.endurance))
