"""The places that can be walked to."""

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.view import Place
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.rules.routes import EXIT, Routes, routes
from delvekit.games.pagequest.state import State


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if state.phase != "exploring":
        raise IllegalAction("You cannot walk off just now. Make your choice here first.")
    steps = routes(book, state).get(place)
    if steps is None:
        raise IllegalAction(f"You know no clear way to {quoted(place)}.")
    if not steps:
        raise IllegalAction("There is an open exit right here." if place == EXIT else "You are there already.")
    return steps


def places(book: Book, known: Routes) -> tuple[Place, ...]:
    return tuple(
        Place(key, "the nearest open exit", True)
        if key == EXIT
        else Place(key, f"{book.chambers[key].name}, chamber {key}")
        for key, steps in known.items()
        if steps
    )
