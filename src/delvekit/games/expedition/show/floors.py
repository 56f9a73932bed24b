"""Drawing a dungeon's rooms: a square for each, or a floor plan."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from delvekit.core.figures import Likeness
from delvekit.core.grammar import capital
from delvekit.core.grid import SIDES, Square, beside, opposite
from delvekit.core.view import Cell, Edge, Symbol, Token
from delvekit.games.expedition.content.layout import Exit, Layout
from delvekit.games.expedition.rules import doors
from delvekit.games.expedition.state import OPEN, WALL, Site

Seen = Mapping[Site, Sequence[tuple[Exit, str]]]
"""The rooms to draw, each with its exits and how they stand."""
MARKS = (
    Symbol("pool", "Water", "~", "water", texture="water"),
    Symbol("stairs", "A way to another part", "%", "way", Likeness("stairs-down")),
)


class Drawing(NamedTuple):
    grid: Literal["rooms", "plan"]
    cells: tuple[Cell, ...]
    tokens: list[Token]


def drawn(layout: Layout | None, seen: Seen, cell: Callable[[Site], Cell]) -> Drawing:
    """`cell` gives the square of a room, whether it has been seen or only lies beyond a door."""
    stairs = [
        Token(*site[1:], "stairs", f"A way to {cell(way.there).label}")
        for site, exits in seen.items()
        for way, stands in exits
        if stands != WALL and way.door and not way.squares
    ]
    if layout and layout.is_a_plan:
        cells, locks = _plan(layout, seen, cell)
        return Drawing("plan", cells, [*stairs, *locks])
    return Drawing("rooms", _squares(seen, cell), stairs)


def _squares(seen: Seen, cell: Callable[[Site], Cell]) -> tuple[Cell, ...]:
    cells: dict[Site, Cell] = {}
    for site, exits in seen.items():
        ways = [way for way, stands in exits if stands != WALL]
        sides = {way.side for way in ways if way.squares or not way.door}
        edges: tuple[Edge, ...] = tuple("door" if side in sides else "wall" for side in SIDES)
        cells[site] = replace(cell(site), edges=edges)
        for way in ways:
            if way.there not in cells:
                cells[way.there] = cell(way.there)
    return tuple(cells.values())


def _plan(layout: Layout, seen: Seen, cell: Callable[[Site], Cell]) -> tuple[tuple[Cell, ...], list[Token]]:
    """Of a room that lies beyond a door, only the square inside the door is drawn."""
    cells: dict[Square, Cell] = {}
    edges: dict[tuple[Square, int], Edge] = {}
    locks: dict[Square, Token] = {}
    for site in seen:
        room, floor = cell(site), layout.floor(site)
        for x, y in sorted(floor):
            cells[x, y] = replace(room, x=x, y=y, terrain="pool" if (x, y) in layout.water else room.terrain)
            edges |= {((x, y), side): "open" for side in SIDES if beside((x, y), side) in floor}
    for exits in seen.values():
        for way, stands in exits:
            if stands == WALL or not way.squares or not way.door:
                continue
            beyond, name = cell(way.there), capital(doors.called(way) if way.door.kind != "open" else "opening")
            for x, y in way.squares[1:-1]:
                cells.setdefault((x, y), Cell(x, y, "room", name, action=beyond.action))
            x, y = way.squares[-1]
            cells.setdefault((x, y), replace(beyond, x=x, y=y))
            leaf = 0 if way.is_front else len(way.squares) - 2
            for number, square in enumerate(way.squares[:-1]):
                edge: Edge = "door" if number == leaf and way.door.kind != "open" else "open"
                edges[square, way.side] = edges[beside(square, way.side), opposite(way.side)] = edge
            if stands != OPEN:
                locks[way.squares[1]] = Token(*way.squares[1], "locked", name)
    walled = (
        replace(each, edges=tuple(edges.get((square, side), "wall") for side in SIDES))
        if each.terrain != "unexplored"
        else each
        for square, each in cells.items()
    )
    return tuple(walled), list(locks.values())
