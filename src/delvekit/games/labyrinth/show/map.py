"""The map, as a picture and in words."""

from delvekit.core.figures import Likeness, likeness
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS, bearing
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import exploring, maze, ranks
from delvekit.games.labyrinth.rules.events import PARTY
from delvekit.games.labyrinth.show.routes import Routes, place_id, waiting_on
from delvekit.games.labyrinth.state import FIXTURES, Rotate, State, Where

EDGES: dict[str, Edge] = {"W": "wall", "D": "door", "C": "open"}
LEGEND = (
    Symbol("party", "The party", "@", "hero", Likeness("torchbearer")),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("stairs", "Stairs", ">", "way", Likeness("stairs-down")),
    Symbol("monsters", "Monsters", "&", "foe", Likeness("beast")),
    Symbol("friend", "Someone waiting", "%", "hero", Likeness("person")),
    Symbol("feature", "Not yet examined", "*", "thing", Likeness("thing")),
    Symbol("new", "The new tile", "+", "thing"),
    Symbol("room", "Room", " ", "floor"),
    Symbol("corridor", "Corridor", " ", "path"),
)
LEVEL_GAP = 5
"""Rows from one level's last tile to the next one's first: room for unexplored squares and a row of labels."""


def _legend(book: Book) -> tuple[Symbol, ...]:
    goal = book.goal
    return (
        *LEGEND,
        Symbol("maze-gate", goal.entrance, "<", "way", Likeness("gate", "gold")),
        Symbol("black-gate", goal.name, "!", "hazard", likeness(goal.name, goal.figure, goal.tint, otherwise="gate")),
        *(Symbol(f"level-{n}", f"Top of {floor.title}", f"L{n}", "unknown") for n, floor in book.floors.items()),
    )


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
        tokens += [_token(book, state, w, kind, drop) for w in squares for kind in _marks(state, w)]
        words += [f"Level {n}: {counted(len(squares), 'tile')}.", *(_in_words(book, state, w) for w in squares)]
    if isinstance(state.asked, Rotate):
        tokens.append(Token(*maze.beside(state.at, state.asked.side)[1:], "new", "The new tile"))
    leader = next((who.likeness(book) for who in ranks.standing(state.party) if not who.monster), None)
    tokens.append(Token(*here, "party", "The party", PARTY, leader, faces_left=state.came_from[1] > state.at[1]))
    title, tint = capital(book.floors[level].title), book.floors[level].level.tint
    return Scene(title, "rooms", here, tuple(cells), tuple(tokens), _legend(book), tuple(words), tint=tint)


def _cells(book: Book, state: State, known: Routes, squares: list[Where], drop: int) -> list[Cell]:
    """These tiles and the unexplored squares beside them, drawn `drop` rows lower."""
    steps = {maze.beside(state.at, COMPASS.index(a.id)): a.id for a in exploring.exits(book, state)} if known else {}
    cells = {}
    for where in squares:
        tile, key = state.maze[where], place_id(state, where)
        place = key if key in known and known[key][1] else None
        terrain, name = "room" if tile.room else "corridor", capital(maze.tile_name(book, tile))
        edges = tuple(EDGES[edge] for edge in tile.edges)
        cells[where] = Cell(where[1], where[2] + drop, terrain, name, edges, str(tile.number), steps.get(where), place)
        for there in (maze.beside(where, side) for side in maze.open_sides(state, where)):
            fog = Cell(there[1], there[2] + drop, "unexplored", "Unexplored", action=steps.get(there), place=place)
            cells.setdefault(there, fog)
    return list(cells.values())


def _marks(state: State, where: Where) -> list[str]:
    """The kinds of token on a tile, the topmost last."""
    tile, marks = state.maze[where], []
    if tile.can_be_examined or (tile.is_posing and not tile.feature):
        marks.append("feature")
    elif tile.feature and tile.feature in FIXTURES:
        marks.append(tile.feature)
    if waiting_on(state, where):
        marks.append("friend")
    if tile.monsters or (where == state.at and state.foes):
        marks.append("monsters")
    return marks


def _token(book: Book, state: State, where: Where, kind: str, drop: int) -> Token:
    """A feature, a band or a friend is drawn as itself."""
    tile, label, figure = state.maze[where], kind.replace("-", " "), None
    if kind == "feature" and tile.written:
        room = book.rooms[tile.written]
        label, figure = room.name, likeness(room.name, room.figure, room.tint, otherwise="thing")
    elif kind in ("maze-gate", "black-gate"):
        label = book.feature_name(kind)
    elif kind == "feature":
        label, table = book.feature_name(tile.feature), book.tables.get(tile.feature)
        figure = likeness(label, table.figure, table.tint, otherwise="thing") if table else Likeness("mirror")
    elif kind == "friend":
        figure = next(who.likeness(book) for who in state.party if who.waits_at == where and who.status == "away")
    elif kind == "monsters" and tile.monsters and tile.monsters.members:
        figure = book.likeness("", "", "", tile.monsters.members[0][0])
    elif kind == "monsters" and state.foes:
        figure = state.foes[0].likeness(book)
    return Token(where[1], where[2] + drop, kind, label, likeness=figure)


def _in_words(book: Book, state: State, where: Where) -> str:
    tile, marks = state.maze[where], _marks(state, where)
    lies = f", {bearing(state.at[1:], where[1:])}" if where[0] == state.at[0] else ""
    words = [f"{capital(maze.tile_name(book, tile))}{lies}."]
    if "feature" in marks:
        words.append("Not yet examined.")
    if "monsters" in marks:
        words.append("Monsters.")
    words += [f"{name} waits here." for name in waiting_on(state, where)]
    ways = []
    for side, edge in enumerate(tile.edges):
        if edge != maze.WALL:
            beyond = state.maze.get(maze.beside(where, side))
            ways.append(f"{COMPASS[side]} to {beyond.number}" if beyond else f"{COMPASS[side]} unexplored")
    return " ".join((*words, f"Exits: {', '.join(ways) or 'none'}."))
