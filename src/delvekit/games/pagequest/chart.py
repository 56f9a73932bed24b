"""The Adventure Map so far: its picture, its words, and the ways across it."""

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, beside
from delvekit.core.view import Cell, Edge, Place, Scene, Symbol, Token
from delvekit.games.pagequest import delving
from delvekit.games.pagequest.book import COLUMNS, ROWS, Book, named, xy
from delvekit.games.pagequest.schema import Combat, Find
from delvekit.games.pagequest.state import State

EXIT = "exit"
LEGEND = (
    Symbol("hero", "You", "@", "hero"),
    Symbol("enemy", "Enemy", "&", "foe"),
    Symbol("event", "Event", "*", "hazard"),
    Symbol("item", "Item", "$", "thing"),
    Symbol("lock", "Locked door", "!", "hazard"),
    Symbol("beyond", "Unexplored", "?", "unknown"),
    Symbol("floor", "Chamber", " ", "floor"),
    Symbol("blank", "Unmapped", " ", "void"),
)


def routes(book: Book, state: State) -> dict[str, tuple[str, ...]]:
    """The doors to each mapped chamber, by ways that pass no waiting enemy."""
    if state.phase != "exploring":
        return {}
    found: dict[str, tuple[str, ...]] = {state.chamber: ()}
    todo, nearest = [state.chamber], dict[str, tuple[str, ...]]()
    for chamber in todo:
        for way in book.exits[chamber].values():
            locked = delving.is_locked(state, way)
            if way.chamber not in state.mapped:
                if not nearest and (not locked or delving.can_open(book, state, way)):
                    nearest = {EXIT: found[chamber]}
            elif not locked and way.chamber not in found:
                found[way.chamber] = (*found[chamber], way.action)
                todo += [way.chamber] * all(square in state.crossed for square in way.due)
    return nearest | found


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.phase != "exploring":
        raise IllegalAction("You cannot walk off just now. Make your choice here first.")
    steps = routes(book, state).get(place)
    if steps is None:
        raise IllegalAction(f"You know no clear way to {quoted(place)}.")
    if not steps:
        raise IllegalAction("There is an open exit right here." if place == EXIT else "You are there already.")
    return steps


def places(book: Book, known: dict[str, tuple[str, ...]]) -> tuple[Place, ...]:
    return tuple(
        Place(key, "the nearest open exit", True)
        if key == EXIT
        else Place(key, f"{book.chambers[key].name}, chamber {key}")
        for key, steps in known.items()
        if steps
    )


def scene(book: Book, state: State, known: dict[str, tuple[str, ...]]) -> Scene:
    ways = [way for key in state.mapped for way in book.exits[key].values()]
    doors = {(way.near, way.side) for way in ways}
    steps = {way.beyond: way.action for way in book.exits[state.chamber].values()} if known else {}
    beyond = {way.beyond: book.owner[way.near] for way in ways if way.chamber not in state.mapped}
    floor = {xy(square): owner for square, owner in book.owner.items() if owner in state.mapped}
    cells = []
    for y in range(len(ROWS)):
        for x in range(len(COLUMNS)):
            square, owner = named(x, y), floor.get((x, y))
            walk = owner or beyond.get(square, "")
            action, place = steps.get(square), walk if known.get(walk) else None
            if owner is None:
                cells.append(Cell(x, y, "beyond" if square in beyond else "blank", square, (), "", action, place))
                continue
            edges: tuple[Edge, ...] = tuple(
                "open" if floor.get(beside((x, y), side)) == owner else "door" if (square, side) in doors else "wall"
                for side in SIDES
            )
            mark = book.numbers.get(square, "") if square not in state.crossed else ""
            cells.append(Cell(x, y, "floor", f"{square}, {book.chambers[owner].name}", edges, mark[:2], action, place))
    tokens = [
        Token(*xy(way.near), "lock", delving.lock_of(book, way).name) for way in ways if delving.is_locked(state, way)
    ]
    tokens += [_encounter(book, state, named(cell.x, cell.y)) for cell in cells if cell.mark]
    tokens.append(Token(*xy(state.square), "hero", state.name))
    words = [f"{counted(len(state.mapped), 'chamber')} mapped. You are at {state.square}, in chamber {state.chamber}."]
    words += [_in_words(book, state, key) for key in dict.fromkeys((state.chamber, *reversed(state.mapped)))]
    title = book.chambers[state.chamber].name
    return Scene(title, "plan", xy(state.square), tuple(cells), tuple(tokens), LEGEND, tuple(words))


def _encounter(book: Book, state: State, square: str) -> Token:
    """The one being met is shown as what it has led to."""
    entry = book.encounters[state.encounter if state.due[:1] == (square,) else book.numbers[square]]
    if isinstance(entry, Find):
        return Token(*xy(square), "item", capital(book.items[entry.item].name))
    return Token(*xy(square), "enemy" if isinstance(entry, Combat) else "event", entry.name)


def _in_words(book: Book, state: State, key: str) -> str:
    chamber, doors = book.chambers[key], []
    for way in book.exits[key].values():
        lock = f" ({delving.lock_of(book, way).name.lower()})" if delving.is_locked(state, way) else ""
        doors.append(
            f"{COMPASS[way.side]} {f'to {way.chamber}' if way.chamber in state.mapped else 'unexplored'}{lock}"
        )
    left = [
        f"{_encounter(book, state, square).label} at {square}"
        for square in chamber.encounters
        if square not in state.crossed
    ]
    return (
        f"Chamber {key}, {chamber.name}. "
        + (f"{capital(listed(left))}. " if left else "")
        + f"Doors: {', '.join(doors)}."
    )
