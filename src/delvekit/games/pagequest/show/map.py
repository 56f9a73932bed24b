"""The Adventure Map so far, as a picture and in words."""

from collections.abc import Iterator

from delvekit.core.figures import Likeness
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, beside
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.pagequest.content.book import COLUMNS, ROWS, Book, Exit, named, xy
from delvekit.games.pagequest.content.schema import Combat, Find
from delvekit.games.pagequest.rules.events import HERO, foe_id
from delvekit.games.pagequest.rules.exploration import lock_on
from delvekit.games.pagequest.rules.routes import Routes
from delvekit.games.pagequest.show.stage import SEEKER, likeness_of
from delvekit.games.pagequest.state import State

LEGEND = (
    Symbol("hero", "You", "@", "hero", SEEKER),
    Symbol("enemy", "Enemy", "&", "foe", Likeness("beast")),
    Symbol("event", "Event", "*", "hazard", Likeness("trap")),
    Symbol("item", "Item", "$", "thing", Likeness("thing")),
    Symbol("lock", "Locked door", "!", "hazard", Likeness("door")),
    Symbol("beyond", "Unexplored", "?", "unknown"),
    Symbol("floor", "Chamber", " ", "floor"),
    Symbol("blank", "Unmapped", " ", "void"),
)


def scene(book: Book, state: State, known: Routes) -> Scene:
    ways = [way for key in state.mapped for way in book.exits[key].values()]
    cells = tuple(_cells(book, state, ways, known))
    tokens = [
        Token(*xy(way.near), "lock", lock.name, likeness=likeness_of(lock))
        for way in ways
        if (lock := lock_on(book, state, way))
    ]
    tokens += [_encounter(book, state, named(cell.x, cell.y)) for cell in cells if cell.mark]
    tokens.append(Token(*xy(state.square), "hero", state.name, HERO, SEEKER))
    words = [f"{counted(len(state.mapped), 'chamber')} mapped. You are at {state.square}, in chamber {state.chamber}."]
    words += [_in_words(book, state, key) for key in dict.fromkeys((state.chamber, *reversed(state.mapped)))]
    return Scene("Your map", "plan", xy(state.square), cells, tuple(tokens), LEGEND, tuple(words))


def _cells(book: Book, state: State, ways: list[Exit], known: Routes) -> Iterator[Cell]:
    doors = {(way.near, way.side) for way in ways}
    steps = {way.beyond: way.action for way in book.exits[state.chamber].values()} if known else {}
    beyond = {way.beyond: book.owner[way.near] for way in ways if way.chamber not in state.mapped}
    floor = {xy(square): owner for square, owner in book.owner.items() if owner in state.mapped}
    for y in range(len(ROWS)):
        for x in range(len(COLUMNS)):
            square, owner = named(x, y), floor.get((x, y))
            walk = owner or beyond.get(square, "")
            action, place = steps.get(square), walk if known.get(walk) else None
            if owner is None:
                yield Cell(x, y, "beyond" if square in beyond else "blank", square, (), "", action, place)
                continue
            edges: tuple[Edge, ...] = tuple(
                "open" if floor.get(beside((x, y), side)) == owner else "door" if (square, side) in doors else "wall"
                for side in SIDES
            )
            mark = book.numbers.get(square, "") if square not in state.crossed else ""
            yield Cell(x, y, "floor", f"{square}, {book.chambers[owner].name}", edges, mark[:2], action, place)


def _encounter(book: Book, state: State, square: str) -> Token:
    """The one being met is shown as what it has led to."""
    is_met = state.due[:1] == (square,)
    entry = book.encounters[state.encounter if is_met else book.numbers[square]]
    if isinstance(entry, Find):
        item = book.items[entry.item]
        return Token(*xy(square), "item", capital(item.name), likeness=likeness_of(item))
    if isinstance(entry, Combat):
        return Token(*xy(square), "enemy", entry.name, foe_id(entry) if is_met else "", likeness_of(entry))
    return Token(*xy(square), "event", entry.name, likeness=likeness_of(entry))


def _in_words(book: Book, state: State, key: str) -> str:
    chamber = book.chambers[key]
    words = [f"Chamber {key}, {chamber.name}."]
    if left := [square for square in chamber.encounters if square not in state.crossed]:
        words.append(f"{capital(listed(f'{_encounter(book, state, square).label} at {square}' for square in left))}.")
    doors = ", ".join(_door_in_words(book, state, way) for way in book.exits[key].values())
    return " ".join([*words, f"Doors: {doors or 'none'}."])


def _door_in_words(book: Book, state: State, way: Exit) -> str:
    words = f"{COMPASS[way.side]} {f'to {way.chamber}' if way.chamber in state.mapped else 'unexplored'}"
    lock = lock_on(book, state, way)
    return f"{words} ({lock.name.lower()})" if lock else words
