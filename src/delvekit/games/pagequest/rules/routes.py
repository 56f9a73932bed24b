"""Walks across the mapped chambers."""

from collections.abc import Iterator, Mapping

from delvekit.core.routes import shortest_routes
from delvekit.games.pagequest.content.book import Book, Exit
from delvekit.games.pagequest.rules import exploration
from delvekit.games.pagequest.state import State

EXIT = "exit"
Routes = Mapping[str, tuple[str, ...]]


def routes(book: Book, state: State) -> Routes:
    """The doors to the nearest unexplored exit and to each mapped chamber, by ways that pass no waiting enemy."""
    if state.phase != "exploring":
        return {}

    def doors(chamber: str) -> Iterator[Exit]:
        if is_passable(book, state, chamber):
            yield from book.exits[chamber].values()

    def open_ways(chamber: str) -> Iterator[tuple[str, str]]:
        for way in doors(chamber):
            if way.chamber in state.mapped and not exploration.lock_on(book, state, way):
                yield way.action, way.chamber

    found = shortest_routes(state.chamber, open_ways)
    for chamber, steps in found.items():
        if any(_can_be_explored(book, state, way) for way in doors(chamber)):
            return {EXIT: steps} | found
    return found


def is_passable(book: Book, state: State, chamber: str) -> bool:
    """Whether a mapped chamber can be left by any door with nothing met."""
    return chamber == state.chamber or all(square in state.crossed for square in book.chambers[chamber].encounters)


def _can_be_explored(book: Book, state: State, way: Exit) -> bool:
    lock = exploration.lock_on(book, state, way)
    return way.chamber not in state.mapped and (not lock or exploration.can_open(book, state, lock))
