"""The map as the player knows it: the scene, and the same in words."""

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, Square, bearing, beside
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules import goals, moving, offers, rooms, signposts
from delvekit.games.torchlight.state import Room, State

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


def scene(book: Book, state: State, legal: set[str], walkable: set[str]) -> Scene:
    steps = {beside(state.at, side): COMPASS[side] for side in SIDES if COMPASS[side] in legal}
    cells, unexplored, tokens, lines = [], {}, [], []
    for square, room in state.rooms.items():
        section, key = book.sections[room.section], str(room.number)
        edges = tuple(_edge(state, square, side) for side in SIDES)
        place = key if key in walkable else None
        cells.append(Cell(*square, section.shape, f"Room {key}: {section.name}", edges, key, steps.get(square), place))
        for side in rooms.open_exits(state, square):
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
    if side not in state.rooms[square].exits:
        return "wall"
    neighbour = state.rooms.get(beside(square, side))
    return "one-way" if neighbour and rooms.is_secret_door(neighbour, side) else "door"


def _marks(book: Book, state: State, square: Square, room: Room) -> list[tuple[str, str]]:
    marks = []
    features = [] if room.pending else [feature.label.lower() for feature in offers.open_features(book, state, room)]
    lying = dict.fromkeys(f"{book.items[thing.item].name} on the floor" for thing in room.floor)
    if things := [*features, *lying]:
        marks.append(("thing", listed(things)))
    elif room.section in goals.sought_sections(book, state):
        marks.append(("thing", "business unfinished"))
    if toll := moving.toll(book, room):
        marks.append(("hazard", f"costs {toll} to enter"))
    if moving.has_stairs(state, room):
        marks.append(("stairs", "a way down"))
    if room.pending:
        marks.append(("foe" if moving.foe_waiting(room) else "hazard", signposts.unfinished(book, room)))
    if square == state.at and state.foe:
        marks.append(("foe", book.creatures[state.foe.meeting.creature].name))
    return marks


def _in_words(state: State, square: Square, name: str, marks: list[str]) -> str:
    room, ways = state.rooms[square], []
    for side in room.exits:
        neighbour = state.rooms.get(beside(square, side))
        secret = " by secret door" if neighbour and rooms.is_secret_door(neighbour, side) else ""
        ways.append(f"{COMPASS[side]} {f'to {neighbour.number}{secret}' if neighbour else 'unexplored'}")
    notes = f" {capital('; '.join(marks))}." if marks else ""
    return f"Room {room.number}, {name}, {bearing(state.at, square)}.{notes} Exits: {', '.join(ways)}."
