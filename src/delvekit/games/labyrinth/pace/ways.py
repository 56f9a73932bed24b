"""Finding the way over the tiles that are known."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from delvekit.core.grid import COMPASS
from delvekit.games.labyrinth.rules import maze
from delvekit.games.labyrinth.state import ENTRANCE, State, Where

Route = tuple[str, ...]
STEP_COST = 1.1
"""A step counts for a little more than a square's distance from the way out, so that a goal holds on the way to it."""


GUARDED = 1000
"""What a step among waiting monsters counts for."""


def walks(state: State) -> Iterator[tuple[Where, Route]]:
    """Each tile that can be reached, nearest first. Ways through waiting monsters come after all others."""
    found: dict[Where, Route] = {state.at: ()}
    todo, guarded = [state.at], list[Where]()
    while todo or guarded:
        where = (todo or guarded).pop(0)
        yield where, found[where]
        for action, there in maze.links(state, where):
            if there not in found:
                found[there] = (*found[where], action)
                (guarded if state.maze[there].monsters else todo).append(there)


def first_step(state: State, wanted: Callable[[Where], bool], anchor: Where | None = None) -> str | None:
    """Toward the wanted tile that is best for being near the party and, as the crow flies, near the `anchor`.

    It goes round waiting monsters if it can. It is empty if the party is on that tile, and None if there is none.
    """
    tiles, (_, to_x, to_y), pull = state.maze, anchor or ENTRANCE, 1 if anchor else 0
    todo, seen = [(0.0, 0.0, state.at, "")], {state.at}
    while todo:
        _, walked, where, first = heappop(todo)
        if wanted(where):
            return first
        tile = tiles[where]
        for step, there in maze.links(state, where) if tile.feature == "stairs" else maze.openings(where, tile.edges):
            if there not in seen and there in tiles:
                seen.add(there)
                cost = walked + (GUARDED if tiles[there].monsters else STEP_COST)
                heappush(
                    todo, (cost + pull * (abs(there[1] - to_x) + abs(there[2] - to_y)), cost, there, first or step)
                )
    return None


def to(state: State, wanted: Callable[[Where], bool]) -> Route | None:
    """To the nearest such tile. It is empty if the party is on one."""
    goals = set(filter(wanted, state.maze))
    return next((steps for where, steps in walks(state) if where in goals), None) if goals else None


def to_the_way_out(state: State) -> Route | None:
    return to(state, lambda where: where == ENTRANCE)


def to_level(state: State, level: int) -> Route | None:
    return to(state, lambda where: where[0] == level)


def to_a_friend(state: State) -> Route | None:
    waiting = {who.waits_at for who in state.party if who.status == "away" and not who.monster}
    return to(state, lambda where: where in waiting)


def to_a_mirror(state: State) -> Route | None:
    return to(state, lambda where: mirror_has_news(state, where))


def to_the_gate(state: State, manner: str) -> Route | None:
    """While it stands, whether it has been found or is the next new tile."""
    if gate_is_next(state):
        return to_the_unknown(state, manner)
    return to(state, lambda where: state.maze[where].feature == "black-gate") if state.gate == "found" else None


def gate_is_next(state: State) -> bool:
    return state.gate_distance == 1 and state.at[0] == state.gate_level


def mirror_has_news(state: State, where: Where) -> bool:
    tile = state.maze[where]
    if tile.feature != "mirror" or tile.examined or state.gate != "hidden":
        return False
    return not state.gate_level or (where[0] == state.gate_level and not state.gate_distance)


def passed(state: State, route: Route) -> Iterator[Where]:
    """The known tiles that it leads through."""
    where = state.at
    for step in route:
        if (there := dict(maze.links(state, where)).get(step)) is None:
            return
        yield (where := there)


def is_guarded(state: State, route: Route) -> bool:
    return any(state.maze[where].monsters for where in passed(state, route))


def from_the_way_out(state: State, where: Where) -> int:
    """In squares, as the crow flies: from the Maze Gate, or on a lower level from the nearest stairs."""
    exits = [ENTRANCE] if where[0] == 1 else [w for w, tile in state.maze.items() if tile.feature == "stairs"]
    return min((abs(where[1] - x) + abs(where[2] - y) for _, x, y in exits), default=0)


def to_the_unknown(state: State, manner: str) -> Route | None:
    """Into an empty square of this level: "near" the way out, by one of the "doors", or else the nearest.

    It passes waiting monsters only if it must, and never the guards of the Black Gate.
    """

    def cost(way: tuple[Where, Route, int]) -> float:
        where, steps, side = way
        if manner == "near":
            return from_the_way_out(state, where) + STEP_COST * len(steps)
        return len(steps) + (len(state.maze) if manner == "doors" and state.maze[where].edges[side] != maze.DOOR else 0)

    edge = [(w, steps, side) for w, steps in walks(state) if w[0] == state.at[0] for side in maze.open_sides(state, w)]
    routes = [(*steps, COMPASS[side]) for _, steps, side in sorted(edge, key=cost)]
    clear = next((route for route in routes if not is_guarded(state, route)), None)
    return clear or next((route for route in routes if not passes_the_guards(state, route)), None)


def passes_the_guards(state: State, route: Route) -> bool:
    return any(state.maze[w].feature == "black-gate" and state.maze[w].monsters for w in passed(state, route))


def on_patrol(state: State) -> str | None:
    """A step to a known tile of this level where no monsters wait, back toward the way out where there is a choice."""
    quiet = [
        (from_the_way_out(state, there), step)
        for step, there in maze.links(state, state.at)
        if there[0] == state.at[0] and not state.maze[there].monsters
    ]
    return min(quiet)[1] if quiet else None
