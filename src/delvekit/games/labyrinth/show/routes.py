"""The places that the party can walk to, and the way to each."""

from collections.abc import Iterator

from delvekit.core.errors import IllegalAction, quoted
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.pace.ways import walks
from delvekit.games.labyrinth.rules import maze
from delvekit.games.labyrinth.state import ENTRANCE, State, Where

LANDMARKS = {
    "exit": "the nearest unexplored exit",
    "out": "the {entrance}",
    "stairs": "the nearest stairs",
    "mirror": "the nearest mirror not yet examined",
    "gate": "the {goal}",
    "friend": "whoever is waiting",
}
Routes = dict[str, tuple[str, tuple[str, ...]]]
"""Each place's id, with its label and the steps to it."""


def routes(book: Book, state: State) -> Routes:
    if state.agenda or state.outcome:
        return {}
    marks: Routes = {}
    tiles = {}
    for where, steps in walks(state):
        for kind in _landmarks(state, where):
            marks.setdefault(kind, (book.with_names(LANDMARKS[kind]), steps))
        tile, is_on_this_level = state.maze[where], where[0] == state.at[0]
        if is_on_this_level or tile.visited:
            name = maze.tile_name(book, tile)
            tiles[place_id(state, where)] = name if is_on_this_level else f"{name} on level {where[0]}", steps
    return marks | tiles


def _landmarks(state: State, where: Where) -> Iterator[str]:
    tile = state.maze[where]
    if where[0] == state.at[0] and maze.open_sides(state, where):
        yield "exit"
    if where == ENTRANCE:
        yield "out"
    if tile.feature == "stairs" or (tile.feature == "mirror" and not tile.examined):
        yield tile.feature
    if tile.feature == "black-gate":
        yield "gate"
    if waiting_on(state, where):
        yield "friend"


def waiting_on(state: State, where: Where) -> list[str]:
    return [who.name for who in state.party if who.waits_at == where and who.status == "away"]


def place_id(state: State, where: Where) -> str:
    """A tile's number, after its level if that is not the party's."""
    number = state.maze[where].number
    return str(number) if where[0] == state.at[0] else f"{where[0]}-{number}"


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.agenda:
        raise IllegalAction("The party cannot walk off just now. Make your choice here first.")
    if place not in (known := routes(book, state)):
        raise IllegalAction(f"There is no place {quoted(place)} on your map.")
    if not known[place][1]:
        raise IllegalAction("That is right here.")
    return known[place][1]
