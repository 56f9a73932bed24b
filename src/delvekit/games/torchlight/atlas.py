"""The map as the player knows it: the scene, the same in words, and the places that can be walked to."""

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, Square, bearing, beside
from delvekit.core.view import Cell, Edge, Place, Scene, Symbol, Token
from delvekit.games.torchlight import choices, goals, moving, ruin, signs
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.state import Exploring, Meet, Room, State

EXIT, STAIRS = "exit", "stairs"
LEGEND = (
    Symbol("hero", "You", "@", "hero"),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("stairs", "Way down", ">", "way"),
    Symbol("foe", "Creature", "&", "foe"),
    Symbol("hazard", "Hazard", "!", "hazard"),
    Symbol("thing", "Something left to do", "*", "thing"),
    Symbol("room", "Room", " ", "floor"),
    Symbol("passage", "Passage", " ", "path"),
    Symbol("cave", "Cave", " ", "rough"),
)


def routes(book: Book, state: State) -> dict[str, tuple[str, tuple[int, ...]]]:
    """Each place's label, and the sides that lead there. A walk stops at the door of an unfinished room on its way."""
    if type(state.phase) is not Exploring:
        return {}
    nearest: dict[str, tuple[str, tuple[int, ...]]] = {}
    rooms = {}
    for square, sides, blocked in moving.walks(book, state, state.at):
        room = state.rooms[square]
        section = book.sections[room.section]
        clear = sides[:blocked]
        rooms[str(room.number)] = f"{section.name}, room {room.number}", sides if blocked == len(sides) - 1 else clear
        if EXIT not in nearest and ruin.open_exits(state, square):
            nearest[EXIT] = "the nearest open exit", clear
        if STAIRS not in nearest and section.way_down and goals.may_descend(state):
            nearest[STAIRS] = "the way down", clear
    return nearest | rooms


def places(book: Book, state: State) -> tuple[Place, ...]:
    """The room where the next step of the quest or the objective waits is listed with the choices."""
    wanted = goals.sought_sections(book, state)[:1]
    offered = {EXIT, STAIRS, *(str(room.number) for room in state.rooms.values() if room.section in wanted)}
    return tuple(Place(key, label, key in offered) for key, (label, sides) in routes(book, state).items() if sides)


def route(book: Book, state: State, place: str) -> list[str]:
    if type(state.phase) is not Exploring:
        raise IllegalAction("You cannot walk off just now. Make your choice here first.")
    known = routes(book, state)
    if place not in known:
        missing = {EXIT: "No exit on this level is still open.", STAIRS: "You know of no way down."}
        raise IllegalAction(missing.get(place, f"There is no place {quoted(place)} on your map."))
    if known[place][1]:
        return [COMPASS[side] for side in known[place][1]]
    if place == EXIT and (here := ruin.open_exits(state, state.at)):
        raise IllegalAction(f"There is an open exit right here: {listed(COMPASS[side] for side in here)}.")
    if place == str(state.room.number) or (place == STAIRS and book.sections[state.room.section].way_down):
        raise IllegalAction("You are there already.")
    raise IllegalAction("The only way there is through the unfinished room next door.")


def scene(book: Book, state: State, legal: set[str], walkable: set[str]) -> Scene:
    steps = {beside(state.at, side): COMPASS[side] for side in SIDES if COMPASS[side] in legal}
    cells, unexplored, tokens, lines = [], {}, [], []
    for square, room in state.rooms.items():
        section, key = book.sections[room.section], str(room.number)
        edges = tuple(_edge(state, square, side) for side in SIDES)
        place = key if key in walkable else None
        cells.append(Cell(*square, section.shape, f"Room {key}: {section.name}", edges, key, steps.get(square), place))
        for side in ruin.open_exits(state, square):
            there = beside(square, side)
            unexplored[there] = Cell(*there, "unexplored", "Unexplored", action=steps.get(there), place=place)
        marks = _marks(book, state, square, room)
        tokens += [Token(*square, kind, label) for kind, label in marks]
        lines.append((square, _in_words(state, square, section.name, [label for _, label in marks])))
    tokens.append(Token(*state.at, "hero", state.hero.name))
    lines.sort(key=lambda line: abs(line[0][0] - state.at[0]) + abs(line[0][1] - state.at[1]))
    summary = f"Level {state.depth}: {counted(len(cells), 'room')} mapped, {len(unexplored)} unexplored beyond them."
    words = (summary, *(line for _, line in lines))
    return Scene(
        f"Level {state.depth}", "rooms", state.at, (*cells, *unexplored.values()), tuple(tokens), LEGEND, words
    )


def _edge(state: State, square: Square, side: int) -> Edge:
    if not state.rooms[square].exits >> side & 1:
        return "wall"
    neighbour = state.rooms.get(beside(square, side))
    return "one-way" if neighbour and ruin.is_secret_door(neighbour, side) else "door"


def _marks(book: Book, state: State, square: Square, room: Room) -> list[tuple[str, str]]:
    marks = []
    features = [] if room.pending else [feature.label.lower() for feature in choices.open_features(book, state, room)]
    if things := features + [f"{book.items[key].name} on the floor" for key in dict.fromkeys(room.floor)]:
        marks.append(("thing", listed(things)))
    elif room.section in goals.sought_sections(book, state):
        marks.append(("thing", "business unfinished"))
    if toll := moving.toll(book, room):
        marks.append(("hazard", f"costs {toll} to enter"))
    if book.sections[room.section].way_down and goals.may_descend(state):
        marks.append(("stairs", "a way down"))
    if room.pending:
        marks.append(("foe" if isinstance(room.pending[0], Meet) else "hazard", signs.unfinished(book, room)))
    if square == state.at and state.foe:
        marks.append(("foe", book.creatures[state.foe.meeting.creature].name))
    return marks


def _in_words(state: State, square: Square, name: str, marks: list[str]) -> str:
    room, ways = state.rooms[square], []
    for side in ruin.EXITS[room.exits]:
        neighbour = state.rooms.get(beside(square, side))
        secret = " by secret door" if neighbour and ruin.is_secret_door(neighbour, side) else ""
        ways.append(f"{COMPASS[side]} {f'to {neighbour.number}{secret}' if neighbour else 'unexplored'}")
    notes = f" {capital('; '.join(marks))}." if marks else ""
    return f"Room {room.number}, {name}, {bearing(state.at, square)}.{notes} Exits: {', '.join(ways)}."
