"""A turn in the maze: choosing an exit, what is found beyond it, and what the party may do at its leisure."""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, listed
from delvekit.core.grid import COMPASS, SIDES, STEPS, opposite
from delvekit.games.labyrinth.content.book import HEALING, Book
from delvekit.games.labyrinth.content.schema import Tile
from delvekit.games.labyrinth.rules import black_gate, handing, marching, maze, meetings, remedies, tales, town, traps
from delvekit.games.labyrinth.rules.events.maze import Arrived, StairsTaken, TileDrawn
from delvekit.games.labyrinth.rules.events.party import Entered
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import ENTRANCE, Rotate, Square, State, StepIn, Task, Where

LEAVE = Action("leave-maze", "Leave the maze, to heal and train", "Go")
LEAVE_IN_TRIUMPH = Action("leave-maze", "Leave the maze in triumph", "Go")
GIVE_UP = Action("leave-maze", "Leave the maze for good", "Go", "There is no coming back, so this loses the game.")
MAGIC = Action("magic", "Cast a spell or drink a potion", "Party")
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
        black_gate.tell_the_way(turn)
    state.inside = True
    turn.tell(Entered(state.exits_made + 1, ENTRANCE, book.goal.entrance))
    if state.opening:
        turn.then(Task("skip-ahead"))
    else:
        tales.describe_the_level(turn)
    marching.rejoin(turn)
    tales.happen(turn, "enter")
    meetings.meet_any_waiting(turn)


def exits(book: Book, state: State) -> list[Action]:
    (level, x, y), found = state.at, []
    for way, heading, (dx, dy) in _ways_out(state.here.edges):
        found.append(_exit(book, way, heading, state.maze.get((level, x + dx, y + dy))))
    return found


@lru_cache(maxsize=1024)
def _exit(book: Book, way: str, heading: str, there: Square | None) -> Action:
    beyond = maze.tile_name(book, there) if there else "unexplored"
    return Action(way, f"{heading}: {beyond}{', monsters waiting' if there and there.monsters else ''}", "Go")


@cache
def _ways_out(edges: str) -> tuple[tuple[str, str, tuple[int, int]], ...]:
    """Each opening in a tile's face: its direction, its name, and the step that it takes."""
    return tuple(
        (way, f"Open the {way} door" if edge == maze.DOOR else capital(way), step)
        for edge, way, step in zip(edges, COMPASS, STEPS, strict=True)
        if edge != maze.WALL
    )


def choices(book: Book, state: State) -> list[Action]:
    tile, free, found = state.here, state.free, exits(book, state)
    if tile.feature == "stairs":
        found += [
            Action(way, f"{capital(way)} the stairs to level {to[0]}", "Go")
            for way, to in maze.flights(state, state.at)
        ]
    if state.at == ENTRANCE:
        leave = GIVE_UP if book.house.adventures and town.is_last_adventure(book, state) else LEAVE
        found.append(LEAVE_IN_TRIUMPH if state.gate == "destroyed" else leave)
    if tile.is_posing:
        found.append(Action("dilemma", f"Think again about {book.rooms[tile.written].name}", "Here"))
    if tile.can_be_examined:
        found.append(Action("examine", f"Examine the {book.feature_name(tile.feature)}", "Here"))
    if state.is_before_the_gate:
        found += black_gate.attacks(book, state)
    if remedies.any_at_hand(book, state, free):
        found.append(MAGIC)
    if reordering := marching.reordering(book, state):
        found.append(reordering)
    if handing.is_possible(book, state, free):
        found.append(handing.HAND_OVER)
    return found


def choose(turn: Turn, action: str, values: Answers) -> None:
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
        task = Rotate(tile.id, ways, side)
        turn.tell(TileDrawn(where, maze.CORRIDOR not in ways[0], feature_drawn(turn.book, state, task)))
        turn.then(task)
    else:
        _lay(turn, tile, side, ways[0] if ways else "")


def feature_drawn(book: Book, state: State, task: Rotate) -> str | None:
    """The name of what the new tile holds. It is on the face that lies beyond a door."""
    feature = maze.feature_of(book, maze.beside(state.at, task.side), book.tiles[task.tile])
    return book.feature_name(feature) if feature and state.here.edges[task.side] == maze.DOOR else None


def rotations(book: Book, state: State, task: Rotate) -> Iterator[Action]:
    """Each is named for its ways on."""
    for way in task.ways:
        onward = [side for side in SIDES if way[side] != maze.WALL and side != opposite(task.side)]
        words = listed([f"{'door' if way[side] == maze.DOOR else 'corridor'} {COMPASS[side]}" for side in onward])
        yield Action(f"lay:{way.lower()}", capital(words))


def rotate(turn: Turn, task: Rotate, action: str, _: Answers) -> None:
    _lay(turn, turn.book.tiles[task.tile], task.side, action.removeprefix("lay:").upper())


def _lay(turn: Turn, tile: Tile, side: int, edges: str) -> None:
    state, where = turn.state, maze.beside(turn.state.at, side)
    maze.lay(turn, where, tile, state.here.edges[side] == maze.DOOR, edges)
    _let_poison_settle(state)
    turn.then(StepIn(side))
    if state.maze[where].room:
        traps.try_the_door(turn, where)


def step_in(turn: Turn, task: StepIn) -> None:
    """Poison from the door is still "just taken" inside the room."""
    arrive(turn, maze.beside(turn.state.at, task.side))


def _walk_to(turn: Turn, where: Where) -> None:
    _let_poison_settle(turn.state)
    arrive(turn, where)


def _let_poison_settle(state: State) -> None:
    """Once the party moves on, it can no longer be neutralized."""
    for who in state.party:
        who.poison = 0


def arrive(turn: Turn, where: Where) -> None:
    book, state, tile = turn.book, turn.state, turn.state.maze[where]
    state.came_from, state.at = state.at, where
    if tile.visited:
        turn.tell(Arrived(where, state.came_from, maze.tile_name(book, tile), tile))
    else:
        tile = _come_upon(turn, where)
    marching.rejoin(turn)
    if tile.written and not tile.visited:
        tales.come_into(turn, book.rooms[tile.written])
    elif tile.monsters:
        meetings.meet_any_waiting(turn)
    else:
        meetings.roll_for_monsters(turn, fresh_room=tile.room and not tile.visited)


def _come_upon(turn: Turn, where: Where) -> Square:
    """Tell of a tile that the party has never stood on, and give it as it was found."""
    book, state, floor = turn.book, turn.state, turn.book.floors[where[0]]
    if floor.rooms and (tile := state.maze[where]).room and not (tile.feature or tile.written):
        tales.draw_a_room(turn, where)
    tile = state.maze[where]
    state.maze[where] = replace(tile, visited=True)
    written, lair = book.rooms[tile.written].name if tile.written else "", ""
    if tile.feature == "black-gate" and not written:
        lair = floor.scenery.gate or book.content.scenery.gate
    name, feature = maze.tile_name(book, tile), book.tables.get(tile.feature)
    turn.tell(Arrived(where, state.came_from, name, tile, floor.scenery, feature, lair, written))
    if where[0] != state.came_from[0]:
        tales.describe_the_level(turn)
    if book.happenings["tile"] and tile.feature != "maze-gate":
        turn.then(Task("time-passes"))
    return tile
