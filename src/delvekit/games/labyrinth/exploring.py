"""A turn in the maze: choosing an exit, what is found beyond it, and what the party may do at its leisure."""

from functools import cache, lru_cache

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, listed
from delvekit.core.grid import COMPASS, SIDES, STEPS
from delvekit.games.labyrinth import effects, handing, marching, maze, meetings, perils, ranks, remedies, town
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.schema import Band, Effect
from delvekit.games.labyrinth.state import ENTRANCE, FIXTURES, Group, Square, State, Task, Where, copies
from delvekit.games.labyrinth.turn import Answers, Turn, skill

LEAVE = Action("leave-maze", "Leave the maze, to heal and train", "Go")
LEAVE_IN_TRIUMPH = Action("leave-maze", "Leave the maze in triumph", "Go")
MAGIC = Action("magic", "Cast a spell or drink a potion", "Party")


def tile_name(book: Book, tile: Square) -> str:
    return _name(book, tile.number, tile.room, tile.feature)


@lru_cache(maxsize=1024)
def _name(book: Book, number: int, room: bool, feature: str) -> str:
    if feature == "maze-gate":
        return "the Maze Gate"
    return f"{'room' if room else 'corridor'} {number}" + (f" ({book.feature_name(feature)})" if feature else "")


def exits(book: Book, state: State) -> list[Action]:
    (level, x, y), found = state.at, []
    for dx, dy, heading, unexplored in _ways_out(state.maze[state.at].edges):
        there = state.maze.get((level, x + dx, y + dy))
        if there is None:
            found.append(unexplored)
        else:
            waiting = ", monsters waiting" if there.monsters else ""
            found.append(
                Action(unexplored.id, f"{heading}{_name(book, there.number, there.room, there.feature)}{waiting}", "Go")
            )
    return found


@cache
def _ways_out(edges: str) -> list[tuple[int, int, str, Action]]:
    """For each, the step that it takes, the start of its label, and its action while nothing is known beyond it."""
    headings = {side: f"{capital(COMPASS[side])}{' door' * (edges[side] == 'D')}: " for side in SIDES}
    return [
        (*STEPS[side], headings[side], Action(COMPASS[side], f"{headings[side]}unexplored", "Go"))
        for side in SIDES
        if edges[side] != "W"
    ]


def leisure(book: Book, state: State, _: Task) -> list[Action]:
    tile, found = state.maze[state.at], exits(book, state)
    for action, there in maze.links(state, state.at) if tile.feature == "stairs" else ():
        if action in ("up", "down"):
            found.append(Action(action, f"{capital(action)} the stairs to level {there[0]}", "Go"))
    if state.at == ENTRANCE:
        found.append(LEAVE_IN_TRIUMPH if state.gate == "destroyed" else LEAVE)
    if tile.feature not in FIXTURES and not tile.examined:
        found.append(Action("examine", f"Examine the {book.feature_name(tile.feature)}", "Here"))
    for who in state.free if tile.feature == "black-gate" and state.gate == "found" else ():
        if chance := skill(who, "gate"):
            label = f"{who.name} attacks the Black Gate ({chance} in 6; ST {who.hp})"
            warning = f"A miss will kill {who.name}." if perils.is_fatal(1, who) else ""
            found.append(Action(f"destroy:{who.id}", label, "Here", warning))
    return found + _among_themselves(book, state)


def _among_themselves(book: Book, state: State) -> list[Action]:
    """These follow from the party alone, which most steps through the maze leave as it was."""
    last_party, found = book.last_at_leisure
    if state.party != last_party:
        free = state.free
        found = [MAGIC] if any(remedies.at_hand(book, state, free)) else []
        if ranks.count(state.party) > 1:
            found.append(marching.order_action(book, state))
        if handing.is_possible(book, state, free):
            found.append(handing.HAND_OVER)
        book.last_at_leisure = copies(state.party), found
    return found


def act(turn: Turn, task: Task, action: str, values: Answers) -> None:
    state = turn.state
    if action in COMPASS:
        _go(turn, COMPASS.index(action))
    elif action in ("up", "down"):
        there = dict(maze.links(state, state.at))[action]
        turn.say("The stairs lead {} to level {}.", action, there[0])
        _arrive(turn, there)
    elif action == "leave-maze":
        town.leave(turn)
    elif action == "order":
        marching.set_order(turn, task, action, values)
    elif action.startswith("destroy:"):
        _destroy(turn, action[8:])
    else:
        turn.then(Task(action))


def _go(turn: Turn, side: int) -> None:
    state, where = turn.state, maze.beside(turn.state.at, side)
    if where in state.maze:
        _arrive(turn, where)
        return
    if state.gate_distance and where[0] == state.gate_level:
        state.gate_distance -= 1
        if not state.gate_distance:
            _place_gate(turn, where)
            return
    by_door = state.maze[state.at].edges[side] == "D"
    tile, ways = maze.draw(turn, where, by_door)
    if len(ways) > 1:
        feature = turn.book.tiles[tile].feature if by_door else None
        holds = f" ({turn.book.feature_name(feature)})" if feature else ""
        turn.say("The new tile is a {}{}.", "corridor" if "C" in ways[0] else "room", holds)
    turn.then(Task("rotate", key=" ".join((tile, *ways)), n=side))


def _place_gate(turn: Turn, where: Where) -> None:
    state, gate = turn.state, turn.book.content.gate
    maze.put(state, where, maze.needs(state, where).replace(maze.ANY, "W"), True, "black-gate")
    guards = meetings.roll_band(turn, gate.guard, scaled=False) + meetings.roll_band(
        turn, Band(gate.lord), scaled=False
    )
    state.gate, state.maze[where] = "found", replace(state.maze[where], monsters=Group(guards))
    _arrive(turn, where)


def rotation_actions(book: Book, state: State, task: Task) -> list[Action]:
    """A tile that fits one way only is laid without asking."""
    return _rotations(task.key.partition(" ")[2], task.n ^ 2)


@lru_cache(maxsize=1024)
def _rotations(ways: str, behind: int) -> list[Action]:
    actions = []
    for way in ways.split():
        sides = [side for side in SIDES if way[side] != "W" and side != behind]
        words = listed(f"{'door' if way[side] == 'D' else 'corridor'} {COMPASS[side]}" for side in sides)
        actions.append(Action(f"lay:{way.lower()}", capital(words)))
    return actions or [Action("lay:", "Lay it")]


def lay(turn: Turn, task: Task, action: str, _: object) -> None:
    state, where = turn.state, maze.beside(turn.state.at, task.n)
    maze.lay(turn, where, task.key.split()[0], state.maze[state.at].edges[task.n] == "D", action[4:].upper())
    for who in state.party:
        who.poison = 0
    trapped = state.maze[where].room and turn.d6("whether the door is trapped") == 1
    if trapped:
        turn.say("The door is trapped.", tone="bad")
    turn.then(*[Task("disarm")] * trapped, Task("step-in", n=task.n))


def step_in(turn: Turn, task: Task) -> None:
    _arrive(turn, maze.beside(turn.state.at, task.n), poisoned=True)


def _arrive(turn: Turn, where: Where, *, poisoned: bool = False) -> None:
    """Poison from the door is still "just taken" inside the room."""
    state, tile = turn.state, turn.state.maze[where]
    for who in () if poisoned else state.party:
        who.poison = 0
    state.came_from, state.at = state.at, where
    if not tile.visited or tile.monsters:
        state.maze[where] = replace(tile, visited=True, monsters=None)
    turn.say("The party comes to {}.", tile_name(turn.book, tile), tone="place")
    rejoin(turn)
    fresh = tile.room and not tile.visited
    if tile.monsters:
        meetings.meet(turn, tile.monsters)
    elif turn.d6("monsters in the room" if fresh else "wandering monsters") <= (3 if fresh else 1):
        meetings.meet(turn, meetings.roll_group(turn, wandering=not fresh), fresh_room=fresh)


def come_back(turn: Turn, _: Task) -> None:
    """Monsters that were left at the Maze Gate are there still, and the deal with them has lapsed."""
    rejoin(turn)
    tile = turn.state.maze[ENTRANCE]
    if tile.monsters:
        turn.state.maze[ENTRANCE] = replace(tile, monsters=None)
        meetings.meet(turn, tile.monsters)


def rejoin(turn: Turn) -> None:
    state = turn.state
    for who in state.party:
        if not who.status:
            continue
        if who.waits_at == state.at if who.status == "away" else who.status == "captive" and state.gate == "destroyed":
            who.status, who.waits_at = "", None
            turn.say("{} rejoins the party.", who.name, tone="good")
            ranks.march(state.party)


def _destroy(turn: Turn, key: str) -> None:
    who = turn.state.get(key)
    face, why = turn.d6("the attack on the Black Gate"), "A D6 of {1} against Black Gate {2}."
    turn.dice.settled("the gate holds" if face > skill(who, "gate") else "the gate breaks")
    if face > skill(who, "gate"):
        turn.say("The gate throws {} back.", who.name, face, skill(who, "gate"), tone="bad", why=why)
        turn.wound(who, 1)
    else:
        turn.state.gate = "destroyed"
        turn.say(
            "{} shatters the Black Gate. Now get out alive.", who.name, face, skill(who, "gate"), tone="good", why=why
        )
        rejoin(turn)


def examiners(book: Book, state: State, _: Task) -> list[Action]:
    """A mirror harms nobody, so it does not matter who looks."""
    feature, offers = state.maze[state.at].feature, []
    for who in state.free:
        warning = "" if feature == "mirror" else perils.of_a_table(book, state, feature, who, "This")
        offers.append(Action(f"by:{who.id}", f"{who.name} (ST {who.hp}, RV {who.rv})", warning=warning))
    return offers[:1] if feature == "mirror" else [*offers, Action("back", "Nobody")]


def examine(turn: Turn, _: Task, action: str, __: object) -> None:
    state, tile = turn.state, turn.state.maze[turn.state.at]
    if action == "back":
        return
    state.maze[state.at] = replace(tile, examined=True)
    effects.queue(
        turn, state.get(action[3:]), (Effect("mirror") if tile.feature == "mirror" else Effect("roll", tile.feature),)
    )
