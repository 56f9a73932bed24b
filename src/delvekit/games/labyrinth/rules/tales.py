"""What a pack has written for the party to come upon: levels, rooms and happenings."""

from msgspec.structs import replace

from delvekit.games.labyrinth.content.book import IN_A_ROOM
from delvekit.games.labyrinth.content.effects import Effect, Room
from delvekit.games.labyrinth.rules import meetings
from delvekit.games.labyrinth.rules.events.tales import Described
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Group, Task, Where


def describe(turn: Turn, text: str) -> None:
    if words := turn.worded(text):
        turn.tell(Described(words))


def describe_the_level(turn: Turn) -> None:
    depth = turn.state.at[0]
    if (text := turn.book.floors[depth].level.text) and turn.has_its_turn(f"level:{depth}"):
        describe(turn, text)


def draw_a_room(turn: Turn, where: Where) -> None:
    """A new room with no feature may be one of the level's written ones. It is drawn only as the party steps in."""
    state, spent = turn.state, set(turn.state.spent)
    left = [
        room for room in turn.book.floors[where[0]].rooms if IN_A_ROOM + room.id not in spent and turn.holds(room.when)
    ]
    if left and turn.dice.secret(6) <= turn.book.house.written_rooms:
        room = turn.dice.pick([room for room in left for _ in range(room.weight)])
        state.spent += (IN_A_ROOM + room.id,)
        state.maze[where] = replace(state.maze[where], written=room.id)


def come_into(turn: Turn, room: Room) -> None:
    """Its words, then its monsters, its effects and its choices. The goal's monsters are waiting already."""
    state = turn.state
    describe(turn, room.text)
    if room.choices:
        state.maze[state.at] = replace(state.here, is_posing=True)
        turn.then(Task("dilemma"))
    turn.befall(state.leader.id, room.effects, IN_A_ROOM + room.id)
    if state.here.feature == "black-gate":
        meetings.meet_any_waiting(turn)
    elif room.monsters:
        meetings.meet(turn, Group(meetings.roll_company(turn, room.monsters, scaled=False)))
    elif not room.choices and not room.effects:
        meetings.roll_for_monsters(turn, fresh_room=True)


def happen(turn: Turn, on: str) -> None:
    """Each that is due, in the pack's order. All are judged by the counters as they stand before the first."""
    due = [it for it in turn.book.happenings[on] if turn.holds(it.when)]
    for happening in reversed(due):
        if happening.again or turn.has_its_turn(f"happening:{happening.id}"):
            turn.befall(turn.state.leader.id, (Effect("say", text=happening.text), *happening.effects), happening.id)
