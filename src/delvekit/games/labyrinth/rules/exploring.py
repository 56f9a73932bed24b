"""A turn in the maze: choosing an exit, what is found beyond it, and what the party may do at its leisure."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, listed
from delvekit.core.grid import COMPASS, SIDES, opposite
from delvekit.games.labyrinth.content.book import HEALING, Book
from delvekit.games.labyrinth.rules import black_gate, handing, marching, maze, meetings, remedies, town, traps
from delvekit.games.labyrinth.rules.events.maze import Arrived, StairsTaken, TileDrawn
from delvekit.games.labyrinth.rules.events.party import Entered
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import ENTRANCE, Rotate, State, StepIn, Task, Where

LEAVE = Action("leave-maze", "Leave the maze, to heal and train", "Go")
LEAVE_IN_TRIUMPH = Action("leave-maze", "Leave the maze in triumph", "Go")
MAGIC = Action("magic", "Cast a spell or drink a potion", "Party")
HEADINGS = tuple(map(capital, COMPASS))
GATE_EDGES = "CDWD"


def enter(turn: Turn) -> None:
    """Each ring has its one cast again, and each healing spell a D6 of uses."""
    state, book = turn.state, turn.book
    for who in state.free:
        rings = {key: who.items.count(key) for key in who.items if book.items[key].spell and not book.items[key].potion}
        healing = {
            key: turn.d6(f"uses of {book.spells[key].name} for {who.name}") for key in HEALING if key in who.usable
        }
        who.uses = who.uses | rings | healing
    if not state.maze:
        maze.put(state, ENTRANCE, GATE_EDGES, room=False, feature="maze-gate")
    state.inside = True
    turn.tell(Entered(state.exits_made + 1, ENTRANCE))
    marching.rejoin(turn)
    meetings.meet_any_waiting(turn)


def exits(book: Book, state: State) -> list[Action]:
    found = []
    for side, edge in enumerate(state.here.edges):
        if edge != maze.WALL:
            there = state.maze.get(maze.beside(state.at, side))
            beyond = maze.tile_name(book, there) if there else "unexplored"
            door = " door" if edge == maze.DOOR else ""
            waiting = ", monsters waiting" if there and there.monsters else ""
            found.append(Action(COMPASS[side], f"{HEADINGS[side]}{door}: {beyond}{waiting}", "Go"))
    return found


def choices(book: Book, state: State, _: Task) -> list[Action]:
    tile, found = state.here, exits(book, state)
    for direction, there in maze.flights(state, state.at):
        found.append(Action(direction, f"{capital(direction)} the stairs to level {there[0]}", "Go"))
    if state.at == ENTRANCE:
        found.append(LEAVE_IN_TRIUMPH if state.gate == "destroyed" else LEAVE)
    if tile.can_be_examined:
        found.append(Action("examine", f"Examine the {book.feature_name(tile.feature)}", "Here"))
    if state.is_before_the_gate:
        found += black_gate.attacks(state)
    if remedies.any_at_hand(book, state):
        found.append(MAGIC)
    if reordering := marching.reordering(state):
        found.append(reordering)
    if handing.is_possible(book, state):
        found.append(handing.HAND_OVER)
    return found


def choose(turn: Turn, _: Task, action: str, values: Answers) -> None:
    state = turn.state
    if action in COMPASS:
        _go(turn, COMPASS.index(action))
    elif action in ("up", "down"):
        there = dict(maze.flights(state, state.at))[action]
        turn.tell(StairsTaken(action, there))
        _walk_to(turn, there)
    elif action == "leave-maze":
        town.leave_the_maze(turn)
    elif action == "order":
        marching.set_order(turn, values["order"])
    elif action.startswith("destroy:"):
        black_gate.attack(turn, state.get(action.removeprefix("destroy:")))
    else:
        turn.then(Task(action))


def _go(turn: Turn, side: int) -> None:
    state, where = turn.state, maze.beside(turn.state.at, side)
    if where not in state.maze:
        black_gate.draw_nearer(turn, where)
    if where in state.maze:
        _walk_to(turn, where)
        return
    by_door = state.here.edges[side] == maze.DOOR
    tile, ways = maze.draw(turn, where, by_door)
    if len(ways) > 1:
        feature = turn.book.feature_name(tile.feature) if by_door and tile.feature else None
        turn.tell(TileDrawn(where, maze.CORRIDOR not in ways[0], feature))
    turn.then(Rotate(tile.id, ways, side))


def rotations(book: Book, state: State, task: Rotate) -> Iterator[Action]:
    """Each is named for its ways on."""
    for way in task.ways:
        onward = [side for side in SIDES if way[side] != maze.WALL and side != opposite(task.side)]
        words = listed([f"{'door' if way[side] == maze.DOOR else 'corridor'} {COMPASS[side]}" for side in onward])
        yield Action(f"lay:{way.lower()}", capital(words))
    if not task.ways:
        yield Action("lay:", "Lay it")


def lay(turn: Turn, task: Rotate, action: str, _: Answers) -> None:
    state, where = turn.state, maze.beside(turn.state.at, task.side)
    by_door = state.here.edges[task.side] == maze.DOOR
    maze.lay(turn, where, turn.book.tiles[task.tile], by_door, action.removeprefix("lay:").upper())
    _let_poison_settle(state)
    turn.then(StepIn(task.side))
    if state.maze[where].room:
        traps.try_the_door(turn, where)


def step_in(turn: Turn, task: StepIn) -> None:
    """Poison from the door is still "just taken" inside the room."""
    _arrive(turn, maze.beside(turn.state.at, task.side))


def _walk_to(turn: Turn, where: Where) -> None:
    _let_poison_settle(turn.state)
    _arrive(turn, where)


def _let_poison_settle(state: State) -> None:
    """Once the party moves on, it can no longer be neutralized."""
    for who in state.party:
        who.poison = 0


def _arrive(turn: Turn, where: Where) -> None:
    state, tile = turn.state, turn.state.maze[where]
    state.came_from, state.at = state.at, where
    if not tile.visited:
        state.maze[where] = replace(tile, visited=True)
    turn.tell(Arrived(where, state.came_from, maze.tile_name(turn.book, tile)))
    marching.rejoin(turn)
    if tile.monsters:
        meetings.meet_any_waiting(turn)
    else:
        meetings.roll_for_monsters(turn, fresh_room=tile.room and not tile.visited)
