"""The places that "go to" can reach, and the way to each."""

from collections.abc import Iterator
from heapq import heappop, heappush

from msgspec import Struct

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import counted
from delvekit.core.grid import COMPASS, SIDES
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import clock, hidden, lights, places, rests, world
from delvekit.games.expedition.state import FIRST_ROOM, LOCKED, OPEN, TOWN, WALL, Cell, Site, State

KNOWN_GROUND, OPEN_COUNTRY = 2, 3  # so a road is worth a short detour
Walks = dict[Site, tuple[str, ...]]


class Route(Struct, frozen=True):
    label: str
    steps: tuple[str, ...]
    offered: bool
    site: Site


def walks(book: Book, state: State) -> Walks:
    """The steps to each hex, or to each room that has been visited, the easiest first."""

    def ways_from(site: Site) -> Iterator[tuple[str, Site, int]]:
        if state.indoors:
            for side, way in enumerate(COMPASS):
                there = world.beside(site, side)
                if state.areas[site].doors[side] == OPEN and places.visited(state, there):
                    yield way, there, 1
        else:
            for way, there in world.around(book, site):
                yield way, there, KNOWN_GROUND if places.known_ground(state, there) else OPEN_COUNTRY

    found: Walks = {}
    todo: list[tuple[int, Site, tuple[str, ...]]] = [(0, state.at, ())]
    while todo:
        cost, site, steps = heappop(todo)
        if site not in found:
            found[site] = steps
            for way, there, toll in ways_from(site):
                if there not in found:
                    heappush(todo, (cost + toll, there, (*steps, way)))
    return found


def hex_id(cell: Cell) -> str:
    return f"{chr(ord('N') + cell[0])}{cell[1] + 13}"


def key(site: Site) -> str:
    if site == TOWN:
        return "town"
    return "out" if site[1:] == FIRST_ROOM else hex_id(site[1:]).lower()


def known(book: Book, state: State) -> dict[str, Route]:
    """The way home is listed with the choices, and so is the next place to explore."""
    is_in_the_dark = state.indoors and not lights.is_lit(state)
    if state.tracker or state.phase != "roaming" or state.lost_since or state.outcome or is_in_the_dark:
        return {}
    found, ways = {}, walks(book, state)
    offered = {TOWN, *hidden.ways_out(book, state), None if state.prize else _onward(book, state, ways)}
    for site, steps in ways.items():
        if steps and site in state.areas and (name := _destination(book, state, site)):
            found[key(site)] = Route(f"{name} ({counted(len(steps), clock.unit(state))})", steps, site in offered, site)
    return found


def _destination(book: Book, state: State, site: Site) -> str | None:
    """What a place is called, if it is one to set out for."""
    cell, name = site[1:], places.name_of(book, state, site)
    if state.indoors:
        if site in hidden.ways_out(book, state):
            return "the way out" if cell == FIRST_ROOM else "the hidden way out"
        return name
    if site == TOWN or cell in state.entrances:
        return name
    if state.areas[site].place:
        return f"{name} at {hex_id(cell)}"
    if any(lead.cell == cell for lead in state.leads.values()):
        return f"{'the hidden entrance' if cell in hidden.thresholds(book, state) else 'the signs'} at {hex_id(cell)}"
    return f"the camp at {hex_id(cell)}" if cell in state.camps else None


def _onward(book: Book, state: State, ways: Walks) -> Site | None:
    """The nearest room with a way not yet taken, or the first known dungeon that still has its prize."""
    if not state.indoors:
        sites = {entry: ("", *cell) for cell, entry in state.entrances.items()}
        return next((sites[d] for d in book.dungeons if d in sites and not places.looted(book, state, d)), None)
    for site in ways:
        doors = state.areas[site].doors
        if any(doors[side] != WALL and not places.visited(state, world.beside(site, side)) for side in SIDES):
            return site
    return None


def steps_out(book: Book, state: State, ways: Walks) -> tuple[str, ...] | None:
    """To the nearest room with a way out, if one can be reached."""
    exits = hidden.ways_out(book, state)
    return next((steps for site, steps in ways.items() if site in exits), None)


def next_door(book: Book, state: State, ways: Walks) -> tuple[Site, int] | None:
    """The untried door that is nearest both to the party and to the prize or, once that is taken, to the party."""
    dungeon = state.at[0]
    _, last_x, last_y = world.last_room(book, dungeon)
    is_looted = places.looted(book, state, dungeon)

    def remoteness(door: tuple[Site, int]) -> float:
        site, side = door
        _, x, y = world.beside(site, side)
        detour = len(ways[site]) + (1 if state.areas[site].doors[side] == LOCKED else 0)
        return detour if is_looted else detour / 2 + (last_x - x) + (last_y - y)

    untried = [
        (site, side)
        for site in ways
        for side in SIDES
        if state.areas[site].doors[side] != WALL and world.beside(site, side) not in ways
    ]
    return min(untried, key=remoteness, default=None)


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    """The walk stops where a Rest falls due."""
    found = known(book, state).get(place)
    if found is None:
        raise IllegalAction(f"The party cannot set out for {quoted(place)} just now.")
    return found.steps[: max(1, rests.before_rest(state))]
