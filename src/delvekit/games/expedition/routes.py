"""The places that "go to" can reach, and the way to each."""

from collections.abc import Mapping
from heapq import heappop, heappush

from msgspec import Struct

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import counted
from delvekit.core.grid import COMPASS, SIDES
from delvekit.games.expedition import places, procedures, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.state import Cell, Site, State

KNOWN_GROUND, OPEN_COUNTRY = 2, 3  # so a road is worth a short detour


class Route(Struct, frozen=True):
    label: str
    steps: tuple[str, ...]
    offered: bool


def walks(book: Book, state: State) -> dict[Site, tuple[str, ...]]:
    """The steps to each hex, or to each room that has been visited, the easiest first."""
    found: dict[Site, tuple[str, ...]] = {}
    todo: list[tuple[int, Site, tuple[str, ...]]] = [(0, state.at, ())]
    while todo:
        cost, site, steps = heappop(todo)
        if site in found:
            continue
        found[site] = steps
        for side, way in enumerate(COMPASS if state.indoors else world.HEX_WAYS):
            if (there := world.beside(site, side)) in found:
                continue
            if state.indoors:
                if state.areas[site].doors[side] == "O" and places.visited(state, there):
                    heappush(todo, (cost + 1, there, (*steps, way)))
            elif world.on_map(book, there):
                toll = KNOWN_GROUND if places.known_ground(state, there) else OPEN_COUNTRY
                heappush(todo, (cost + toll, there, (*steps, way)))
    return found


def hex_id(cell: Cell) -> str:
    return f"{chr(ord('N') + cell[0])}{cell[1] + 13}"


def key(site: Site) -> str:
    return ("out" if site[0] else "town") if site[1:] == (0, 0) else hex_id(site[1:]).lower()


def known(book: Book, state: State) -> dict[str, Route]:
    """Home is listed with the choices, and so is the next place to explore."""
    if state.phase != "roaming" or state.lost_since or state.outcome or (state.indoors and not state.lit):
        return {}
    found, ways = {}, walks(book, state)
    onward = None if state.prize else _onward(book, state, ways)
    for site, steps in ways.items():
        if not steps or site not in state.areas:
            continue
        name, home = places.name_of(book, state, site), site[1:] == (0, 0)
        if state.indoors:
            name = "the way out" if home else name
        elif not home and site[1:] not in state.entrances:
            if not state.areas[site].place and site[1:] not in state.camps:
                continue
            name = f"{name if state.areas[site].place else 'the camp'} at {hex_id(site[1:])}"
        found[key(site)] = Route(
            f"{name} ({counted(len(steps), procedures.unit(state))})", steps, home or site == onward
        )
    return found


def _onward(book: Book, state: State, ways: Mapping[Site, object]) -> Site | None:
    """The nearest room with a way not yet taken, or the first known dungeon that still has its prize."""
    if not state.indoors:
        sites = {entry: ("", *cell) for cell, entry in state.entrances.items()}
        return next((sites[d] for d in book.dungeons if d in sites and not places.looted(book, state, d)), None)
    for site in ways:
        doors = state.areas[site].doors
        if any(doors[side] != "W" and not places.visited(state, world.beside(site, side)) for side in SIDES):
            return site
    return None


def steps_to(book: Book, state: State, place: str) -> tuple[str, ...]:
    """The walk stops where a Rest falls due."""
    route = None if state.tracker else known(book, state).get(place)
    if route is None:
        raise IllegalAction(f"The party cannot set out for {quoted(place)} just now.")
    return route.steps[: max(1, procedures.before_rest(state))]
