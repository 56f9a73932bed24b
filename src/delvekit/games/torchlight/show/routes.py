"""The places that can be walked to, and the way to each."""

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import listed
from delvekit.core.grid import COMPASS
from delvekit.core.view import Place
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules import goals, moving, rooms
from delvekit.games.torchlight.rules.walks import walks
from delvekit.games.torchlight.state import Exploring, State

EXIT, STAIRS = "exit", "stairs"


def routes(book: Book, state: State) -> dict[str, tuple[str, tuple[int, ...]]]:
    """Each place's label, and the sides that lead there. A walk stops at the door of an unfinished room on its way."""
    if not isinstance(state.phase, Exploring):
        return {}
    nearest: dict[str, tuple[str, tuple[int, ...]]] = {}
    numbered = {}
    for square, sides, blocked in walks(book, state, state.at):
        room = state.rooms[square]
        section = book.sections[room.section]
        clear = sides[:blocked]
        all_the_way = blocked == len(sides) - 1
        numbered[str(room.number)] = f"{section.name}, room {room.number}", sides if all_the_way else clear
        if EXIT not in nearest and rooms.open_exits(state, square):
            nearest[EXIT] = "the nearest open exit", clear
        if STAIRS not in nearest and moving.has_stairs(state, room):
            nearest[STAIRS] = "the way down", clear
    return nearest | numbered


def places(book: Book, state: State) -> tuple[Place, ...]:
    """The room where the next step of the quest or the objective waits is listed with the choices."""
    wanted = goals.sought_sections(book, state)[:1]
    offered = {EXIT, STAIRS, *(str(room.number) for room in state.rooms.values() if room.section in wanted)}
    return tuple(Place(key, label, key in offered) for key, (label, sides) in routes(book, state).items() if sides)


def route(book: Book, state: State, place: str) -> list[str]:
    if not isinstance(state.phase, Exploring):
        raise IllegalAction("You cannot walk off just now. Make your choice here first.")
    known = routes(book, state)
    if place not in known:
        missing = {EXIT: "No exit on this level is still open.", STAIRS: "You know of no way down."}
        raise IllegalAction(missing.get(place, f"There is no place {quoted(place)} on your map."))
    if known[place][1]:
        return [COMPASS[side] for side in known[place][1]]
    if place == EXIT and (here := rooms.open_exits(state, state.at)):
        raise IllegalAction(f"There is an open exit right here: {listed(COMPASS[side] for side in here)}.")
    if place == str(state.room.number) or (place == STAIRS and moving.has_stairs(state, state.room)):
        raise IllegalAction("You are there already.")
    raise IllegalAction("The only way there is through the unfinished room next door.")
