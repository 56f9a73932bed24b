"""The map, and the walks that it allows."""

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS, bearing
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.labyrinth import exploring, maze
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import ENTRANCE, State

EDGES: dict[str, Edge] = {"W": "wall", "D": "door", "C": "open"}
LEGEND = (
    Symbol("party", "The party", "@", "hero"),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("maze-gate", "Maze Gate", "<", "way"),
    Symbol("stairs", "Stairs", ">", "way"),
    Symbol("black-gate", "Black Gate", "!", "hazard"),
    Symbol("monsters", "Monsters", "&", "foe"),
    Symbol("feature", "Not yet examined", "*", "thing"),
    Symbol("room", "Room", " ", "floor"),
    Symbol("corridor", "Corridor", " ", "path"),
)
LANDMARKS = {
    "exit": "the nearest open exit",
    "out": "the Maze Gate",
    "stairs": "the nearest stairs",
    "gate": "the Black Gate",
}


def routes(book: Book, state: State) -> dict[str, tuple[str, tuple[str, ...]]]:
    if state.agenda or state.outcome:
        return {}
    marks: dict[str, tuple[str, tuple[str, ...]]] = {}
    tiles = {}
    for where, steps in maze.walks(state):
        tile, here = state.maze[where], where[0] == state.at[0]
        kinds = ("exit" * bool(here and maze.open_sides(state, where)), "out" * (where == ENTRANCE))
        for kind in (*kinds, {"stairs": "stairs", "black-gate": "gate"}.get(tile.feature, "")):
            if kind:
                marks.setdefault(kind, (LANDMARKS[kind], steps))
        if here:
            tiles[str(tile.number)] = exploring.tile_name(book, tile), steps
    return marks | tiles


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.agenda:
        raise IllegalAction("The party cannot walk off just now. Make your choice here first.")
    if place not in (known := routes(book, state)):
        raise IllegalAction(f"There is no place {quoted(place)} on your map.")
    if not known[place][1]:
        raise IllegalAction("That is right here.")
    return known[place][1]


def scene(book: Book, state: State, known: dict[str, tuple[str, tuple[str, ...]]]) -> Scene:
    level, here = state.at[0], state.at[1:]
    steps = (
        {maze.beside(state.at, COMPASS.index(a.id))[1:]: a.id for a in exploring.exits(book, state)} if known else {}
    )
    cells, tokens, words = {}, [], []
    for where, tile in sorted(
        state.maze.items(), key=lambda item: abs(item[0][1] - here[0]) + abs(item[0][2] - here[1])
    ):
        if where[0] != level:
            continue
        xy, key, name = where[1:], str(tile.number), capital(exploring.tile_name(book, tile))
        place = key if key in known and known[key][1] else None
        cells[xy] = Cell(
            *xy,
            "room" if tile.room else "corridor",
            name,
            tuple(EDGES[e] for e in tile.edges),
            key,
            steps.get(xy),
            place,
        )
        for side in maze.open_sides(state, where):
            there = maze.beside(where, side)[1:]
            cells.setdefault(there, Cell(*there, "unexplored", "Unexplored", action=steps.get(there), place=place))
        kinds = [tile.feature if tile.feature in exploring.FIXTURES else "feature" * (not tile.examined)]
        kinds.append("monsters" * bool(tile.monsters or (where == state.at and state.foes)))
        tokens += [Token(*xy, kind, kind.replace("-", " ")) for kind in kinds if kind]
        ways = [
            f"{COMPASS[side]} "
            + (f"to {other.number}" if (other := state.maze.get(maze.beside(where, side))) else "unexplored")
            for side, edge in enumerate(tile.edges)
            if edge != "W"
        ]
        notes = " Not yet examined." * ("feature" in kinds) + " Monsters." * ("monsters" in kinds)
        words.append(f"{name}, {bearing(here, xy)}.{notes} Exits: {', '.join(ways) or 'none'}.")
    tokens.append(Token(*here, "party", "The party"))
    summary = f"Level {level}: {counted(len(words), 'tile')}."
    return Scene(f"Level {level}", "rooms", here, tuple(cells.values()), tuple(tokens), LEGEND, (summary, *words))
