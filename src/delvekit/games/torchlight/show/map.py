"""The map as the player knows it: the scene, and the same in words."""

from delvekit.core.figures import Likeness, likeness
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, WEST, Square, bearing, beside
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.form import USUAL_FIGURE, portrait
from delvekit.games.torchlight.rules import goals, moving, offers, rooms, signposts
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.events import FOE, HERO
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.show.stage import figure_of
from delvekit.games.torchlight.state import Room, State

FARTHEST_LIGHT = 2
LEGEND = (
    Symbol("hero", "You", "@", "hero", Likeness(USUAL_FIGURE)),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("stairs", "Way down", ">", "way", Likeness("stairs-down")),
    Symbol("foe", "Creature", "&", "foe", Likeness("beast")),
    Symbol("hazard", "Hazard", "!", "hazard", Likeness("trap")),
    Symbol("thing", "Something left to do", "*", "thing", Likeness("chest")),
    Symbol("room", "Room", " ", "floor"),
    Symbol("passage", "Passage", " ", "path"),
    Symbol("cave", "Cave", " ", "rough", texture="rubble"),
)

LOCK = Symbol("lock", "Shut door", "+", "way", Likeness("key"))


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
        tokens += marks
        lines.append((square, _in_words(state, square, section.name, [mark.label for mark in marks])))
    tokens.append(
        Token(*state.at, "hero", state.hero.name, HERO, portrait(book, state.hero.name), state.facing == WEST)
    )
    lines.sort(key=lambda line: abs(line[0][0] - state.at[0]) + abs(line[0][1] - state.at[1]))
    summary = f"Level {state.depth}: {counted(len(cells), 'room')} mapped, {len(unexplored)} unexplored beyond them."
    words = (summary, *(line for _, line in lines))
    cells += unexplored.values()
    legend = (*LEGEND, LOCK) if book.has_locks else LEGEND
    light = min(bag_of(book, state.hero.gear).torches, FARTHEST_LIGHT)
    return Scene(f"Level {state.depth}", "rooms", state.at, tuple(cells), tuple(tokens), legend, words, light=light)


def _edge(state: State, square: Square, side: int) -> Edge:
    if side not in state.rooms[square].exits:
        return "door" if side in state.rooms[square].shut else "wall"
    neighbour = state.rooms.get(beside(square, side))
    return "one-way" if neighbour and rooms.is_secret_door(neighbour, side) else "door"


def _marks(book: Book, state: State, square: Square, room: Room) -> list[Token]:
    marks = []
    features = (
        []
        if room.pending
        else [told(book, state, feature.label).lower() for feature in offers.open_features(book, state, room)]
    )
    lying = dict.fromkeys(f"{book.items[thing.item].name} on the floor" for thing in room.floor)
    if things := [*features, *lying]:
        top = book.items[room.floor[-1].item] if room.floor and not features else None
        figure = likeness(top.name, top.figure, top.tint, otherwise="thing") if top else None
        marks.append(Token(*square, "thing", listed(things), likeness=figure))
    elif room.section in goals.sought_sections(book, state):
        marks.append(Token(*square, "thing", "business unfinished"))
    if toll := moving.toll(book, room):
        marks.append(Token(*square, "hazard", f"costs {toll} to enter"))
    if room.shut:
        marks.append(Token(*square, "lock", f"shut to the {listed(COMPASS[side] for side in room.shut)}"))
    if moving.has_stairs(state, room):
        marks.append(Token(*square, "stairs", "a way down"))
    if waiting := moving.foe_waiting(room):
        figure = figure_of(book.creatures[waiting.creature])
        marks.append(Token(*square, "foe", signposts.unfinished(book, room), likeness=figure))
    elif room.pending:
        marks.append(Token(*square, "hazard", signposts.unfinished(book, room)))
    if square == state.at and state.foe:
        creature = book.creatures[state.foe.meeting.creature]
        marks.append(Token(*square, "foe", creature.name, FOE, figure_of(creature)))
    return marks


def _in_words(state: State, square: Square, name: str, marks: list[str]) -> str:
    room, ways = state.rooms[square], []
    for side in room.exits:
        neighbour = state.rooms.get(beside(square, side))
        secret = " by secret door" if neighbour and rooms.is_secret_door(neighbour, side) else ""
        ways.append(f"{COMPASS[side]} {f'to {neighbour.number}{secret}' if neighbour else 'unexplored'}")
    notes = f" {capital('; '.join(marks))}." if marks else ""
    return f"Room {room.number}, {name}, {bearing(state.at, square)}.{notes} Exits: {', '.join(ways) or 'none'}."
