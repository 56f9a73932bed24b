"""Drawing, turning and matching tiles, so that the maze never seals."""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec.structs import replace

from delvekit.core.grid import COMPASS, NORTH, SIDES, STEPS, opposite
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Tile
from delvekit.games.labyrinth.rules.events import one_of
from delvekit.games.labyrinth.rules.events.maze import DoorOpened
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Square, State, Where

WALL, DOOR, CORRIDOR, ANY = "W", "D", "C", "?"
SEALED = WALL * 4


def beside(where: Where, side: int) -> Where:
    (level, x, y), (dx, dy) = where, STEPS[side]
    return level, x + dx, y + dy


def tile_name(book: Book, tile: Square) -> str:
    if tile.feature == "maze-gate":
        return f"the {book.goal.entrance}"
    name = f"{'room' if tile.room else 'corridor'} {tile.number}"
    if tile.written:
        return f"{name} ({book.rooms[tile.written].name})"
    return f"{name} ({book.feature_name(tile.feature)})" if tile.feature else name


def needs(state: State, where: Where) -> str:
    """The edge that each neighbour asks of a square."""
    (level, x, y), wanted = where, ""
    for side, (dx, dy) in enumerate(STEPS):
        tile = state.maze.get((level, x + dx, y + dy))
        wanted += tile.edges[opposite(side)] if tile else ANY
    return wanted


@cache
def rotations(edges: str, wanted: str) -> tuple[str, ...]:
    """The ways to turn a face so that it has the `wanted` edges."""
    turned = dict.fromkeys(edges[n:] + edges[:n] for n in SIDES)
    return tuple(way for way in turned if all(want in (ANY, edge) for want, edge in zip(wanted, way, strict=True)))


@cache
def _leading_on(edges: str, wanted: str) -> tuple[str, ...]:
    ways = rotations(edges, wanted)
    return tuple(way for way in ways if any(wanted[side] == ANY and way[side] != WALL for side in SIDES))


def open_sides(state: State, where: Where) -> list[int]:
    edges = state.maze[where].edges
    return [side for side in SIDES if edges[side] != WALL and beside(where, side) not in state.maze]


def open_elsewhere(state: State, where: Where) -> bool:
    """Whether the level has a way on that neither leads to this square nor starts from it."""
    return any(
        beside(other, side) != where
        for other in reversed(state.maze)
        if other[0] == where[0] and other != where
        for side in open_sides(state, other)
    )


def ways_to_lay(state: State, where: Where, edges: str) -> tuple[str, ...]:
    """The rotations that match. Until the Black Gate is found, not one that would seal the level."""
    wanted = needs(state, where)
    ways, onward = rotations(edges, wanted), _leading_on(edges, wanted)
    return ways if len(onward) == len(ways) or state.gate != "hidden" or open_elsewhere(state, where) else onward


def draw(turn: Turn, where: Where, by_door: bool) -> tuple[Tile, tuple[str, ...]]:
    """A tile, and the ways in which it can lie. With no ways, it is only the nearest to fitting."""
    state, book = turn.state, turn.book
    cup, misfits = state.cup or book.cup, {}
    left = list(cup)
    while left:
        tile = book.tiles[turn.dice.draw(left)]
        if tile.id in misfits:
            continue
        turn.count_step()
        edges = misfits[tile.id] = tile.beyond_door if by_door else tile.corridor
        ways = ways_to_lay(state, where, edges)
        if ways and (not by_door or tile.feature != "stairs" or all(_landings(book, state, where, edges).values())):
            break
    else:
        wanted, ways = needs(state, where), ()
        tile = book.tiles[min(misfits, key=lambda key: _faults(_nearest(misfits[key], wanted), wanted))]
    drawn = cup.index(tile.id)
    state.cup = cup[:drawn] + cup[drawn + 1 :]
    return tile, ways


def feature_of(book: Book, where: Where, tile: Tile) -> str:
    """What its room holds on this level. Which of a level's own features it is goes by its place, and needs no die."""
    floor = book.floors[where[0]]
    if not tile.feature or tile.feature in floor.lacks:
        return ""
    if floor.level.features and tile.feature not in ("stairs", "mirror"):
        return one_of(floor.level.features, tile.id, where)
    return tile.feature


def lay(turn: Turn, where: Where, tile: Tile, by_door: bool, edges: str) -> None:
    """With no `edges`, the tile does not fit: it keeps the way in, and its bad edges are walled off."""
    state = turn.state
    face = tile.beyond_door if by_door else tile.corridor
    feature = feature_of(turn.book, where, tile) if by_door else ""
    if not edges:
        wanted = needs(state, where)
        edges = "".join(
            edge if want == ANY else want for want, edge in zip(wanted, _nearest(face, wanted), strict=True)
        )
        feature = "" if feature == "stairs" else feature
    elif feature == "stairs":
        for landing, ways in _landings(turn.book, state, where, face).items():
            put(state, landing, ways[0], room=True, feature=feature)
    put(state, where, edges, room=CORRIDOR not in face, feature=feature)
    if state.gate == "hidden" and not open_sides(state, where) and not open_elsewhere(state, where):
        _break_through(turn, where[0])


def put(state: State, where: Where, edges: str, *, room: bool, feature: str) -> None:
    state.maze[where] = Square(1 + [level for level, _, _ in state.maze].count(where[0]), edges, room, feature)


def set_edge(state: State, where: Where, side: int, edge: str) -> None:
    """On both tiles that share it."""
    for square, its_side in ((where, side), (beside(where, side), opposite(side))):
        if tile := state.maze.get(square):
            state.maze[square] = replace(tile, edges=tile.edges[:its_side] + edge + tile.edges[its_side + 1 :])


def links(state: State, where: Where) -> Iterator[tuple[str, Where]]:
    """The action that leads to each neighbouring tile, stairs included."""
    tile = state.maze[where]
    for action, there in openings(where, tile.edges):
        if there in state.maze:
            yield action, there
    if tile.feature == "stairs":
        yield from flights(state, where)


@lru_cache(maxsize=4096)
def openings(where: Where, edges: str) -> tuple[tuple[str, Where], ...]:
    """The action for each edge that is no wall, and the square that it leads to."""
    return tuple((COMPASS[side], beside(where, side)) for side in SIDES if edges[side] != WALL)


def flights(state: State, where: Where) -> list[tuple[str, Where]]:
    """Stairs lead to stairs at the same square, one level at a time."""
    level, x, y = where
    ends = (("up", (level - 1, x, y)), ("down", (level + 1, x, y)))
    return [(action, end) for action, end in ends if end in state.maze and state.maze[end].feature == "stairs"]


def _landings(book: Book, state: State, where: Where, edges: str) -> dict[Where, tuple[str, ...]]:
    """The ways in which a staircase could lie on each other level."""
    squares = [(level, where[1], where[2]) for level in book.floors[where[0]].landings]
    return {square: () if square in state.maze else ways_to_lay(state, square, edges) for square in squares}


def _faults(edges: str, wanted: str) -> int:
    return sum(want not in (ANY, edge) for want, edge in zip(wanted, edges, strict=True))


def _nearest(edges: str, wanted: str) -> str:
    return min(rotations(edges, ANY * 4), key=lambda way: _faults(way, wanted))


def _break_through(turn: Turn, level: int) -> None:
    """The last way on was a hole among other tiles, so a door opens in the level's northernmost one."""
    state = turn.state
    where = min(
        (square for square, tile in state.maze.items() if square[0] == level and tile.edges != SEALED),
        key=lambda s: s[2],
    )
    while (north := beside(where, NORTH)) in state.maze:  # rooms sealed by Lock may lie in the way
        set_edge(state, where, NORTH, DOOR)
        where = north
    set_edge(state, where, NORTH, DOOR)
    turn.tell(DoorOpened(where, state.maze[where].number))
