"""The map, and the walks that it allows."""

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS, bearing
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.labyrinth import exploring, maze
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import ENTRANCE, FIXTURES, State, Where

EDGES: dict[str, Edge] = {"W": "wall", "D": "door", "C": "open"}
LEGEND = (
    Symbol("party", "The party", "@", "hero"),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("maze-gate", "Maze Gate", "<", "way"),
    Symbol("stairs", "Stairs", ">", "way"),
    Symbol("black-gate", "Black Gate", "!", "hazard"),
    Symbol("monsters", "Monsters", "&", "foe"),
    Symbol("friend", "Someone waiting", "%", "hero"),
    Symbol("feature", "Not yet examined", "*", "thing"),
    Symbol("new", "The new tile", "+", "thing"),
    *(Symbol(f"level-{level}", f"Top of level {level}", f"L{level}", "unknown") for level in maze.LEVELS),
    Symbol("room", "Room", " ", "floor"),
    Symbol("corridor", "Corridor", " ", "path"),
)
LEVEL_GAP = 5
"""Rows from one level's last tile to the next one's first: room for unexplored squares and a row of labels."""
LANDMARKS = {
    "exit": "the nearest unexplored exit",
    "out": "the Maze Gate",
    "stairs": "the nearest stairs",
    "mirror": "the nearest mirror not yet examined",
    "gate": "the Black Gate",
    "friend": "whoever is waiting",
}
Routes = dict[str, tuple[str, tuple[str, ...]]]
"""Each place's id, with its label and the steps to it."""


def routes(book: Book, state: State) -> Routes:
    if state.agenda or state.outcome:
        return {}
    marks: Routes = {}
    tiles = {}
    for where, steps in maze.walks(state):
        tile, here = state.maze[where], where[0] == state.at[0]
        kinds = ("exit" * bool(here and maze.open_sides(state, where)), "out" * (where == ENTRANCE))
        landmark = {"stairs": "stairs", "black-gate": "gate", "mirror": "mirror" * (not tile.examined)}
        for kind in (*kinds, landmark.get(tile.feature, ""), "friend" * bool(_waiting(state, where))):
            if kind:
                marks.setdefault(kind, (LANDMARKS[kind], steps))
        if here or tile.visited:
            label = exploring.tile_name(book, tile) + f" on level {where[0]}" * (not here)
            tiles[_place(state, where)] = label, steps
    return marks | tiles


def _place(state: State, where: Where) -> str:
    """A tile's number, after its level if that is not the party's."""
    return f"{where[0]}-" * (where[0] != state.at[0]) + str(state.maze[where].number)


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.agenda:
        raise IllegalAction("The party cannot walk off just now. Make your choice here first.")
    if place not in (known := routes(book, state)):
        raise IllegalAction(f"There is no place {quoted(place)} on your map.")
    if not known[place][1]:
        raise IllegalAction("That is right here.")
    return known[place][1]


def scene(book: Book, state: State, known: Routes) -> Scene:
    """Every level that the party has walked on, one under another, with their stairs in line."""
    level, here = state.at[0], state.at[1:]
    levels = sorted({level, *(where[0] for where, tile in state.maze.items() if tile.visited)})
    rows = {n: [where[2] for where in state.maze if where[0] == n] for n in levels}
    across = range(min(where[1] for where in state.maze), max(where[1] for where in state.maze) + 1)
    drops, top = {}, 0
    for n in levels:
        drops[n] = top - min(rows[n])
        top = drops[n] + max(rows[n]) + LEVEL_GAP
    cells, tokens, words = list[Cell](), list[Token](), list[str]()
    for n in sorted(levels, key=lambda n: n != level):
        drop = drops[n] - drops[level]
        squares = sorted((w for w in state.maze if w[0] == n), key=lambda w: abs(w[1] - here[0]) + abs(w[2] - here[1]))
        if len(levels) > 1:
            cells += [Cell(x, min(rows[n]) + drop - 2, f"level-{n}", f"Level {n}", mark=f"L{n}") for x in across]
        cells += _cells(book, state, known, squares, drop)
        tokens += [Token(w[1], w[2] + drop, kind, kind.replace("-", " ")) for w in squares for kind in _marks(state, w)]
        words += [f"Level {n}: {counted(len(squares), 'tile')}.", *(_in_words(book, state, w) for w in squares)]
    if state.agenda and state.agenda[0].do == "rotate":
        tokens.append(Token(*maze.beside(state.at, state.agenda[0].n)[1:], "new", "The new tile"))
    tokens.append(Token(*here, "party", "The party"))
    return Scene(f"Level {level}", "rooms", here, tuple(cells), tuple(tokens), LEGEND, tuple(words))


def _cells(book: Book, state: State, known: Routes, squares: list[Where], drop: int) -> list[Cell]:
    """These tiles and the unexplored squares beside them, drawn `drop` rows lower."""
    steps = {maze.beside(state.at, COMPASS.index(a.id)): a.id for a in exploring.exits(book, state)} if known else {}
    cells = {}
    for where in squares:
        tile, key = state.maze[where], _place(state, where)
        place = key if key in known and known[key][1] else None
        terrain, name = "room" if tile.room else "corridor", capital(exploring.tile_name(book, tile))
        edges = tuple(EDGES[edge] for edge in tile.edges)
        cells[where] = Cell(where[1], where[2] + drop, terrain, name, edges, str(tile.number), steps.get(where), place)
        for there in (maze.beside(where, side) for side in maze.open_sides(state, where)):
            fog = Cell(there[1], there[2] + drop, "unexplored", "Unexplored", action=steps.get(there), place=place)
            cells.setdefault(there, fog)
    return list(cells.values())


def _marks(state: State, where: Where) -> list[str]:
    tile = state.maze[where]
    feature = tile.feature if tile.feature in FIXTURES else "feature" * (not tile.examined)
    monsters = "monsters" * bool(tile.monsters or (where == state.at and state.foes))
    return [kind for kind in (feature, "friend" * bool(_waiting(state, where)), monsters) if kind]


def _waiting(state: State, where: Where) -> list[str]:
    return [who.name for who in state.party if who.waits_at == where and who.status == "away"]


def _in_words(book: Book, state: State, where: Where) -> str:
    tile, marks = state.maze[where], _marks(state, where)
    ways = [
        f"{COMPASS[side]} "
        + (f"to {other.number}" if (other := state.maze.get(maze.beside(where, side))) else "unexplored")
        for side, edge in enumerate(tile.edges)
        if edge != "W"
    ]
    lies = f", {bearing(state.at[1:], where[1:])}" * (where[0] == state.at[0])
    notes = " Not yet examined." * ("feature" in marks) + " Monsters." * ("monsters" in marks)
    notes += "".join(f" {name} waits here." for name in _waiting(state, where))
    return f"{capital(exploring.tile_name(book, tile))}{lies}.{notes} Exits: {', '.join(ways) or 'none'}."
