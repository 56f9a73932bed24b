"""The places that "go to" can reach, and the way to each."""

from collections.abc import Container
from heapq import heappop, heappush
from math import inf

from msgspec import Struct

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import counted, in_a_sentence
from delvekit.games.expedition.content import layout
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.layout import Exit
from delvekit.games.expedition.rules import clock, doors, hidden, lights, places, plots, rests, world
from delvekit.games.expedition.state import FIRST_ROOM, OPEN, TOWN, WALL, Site, State

KNOWN_GROUND, OPEN_COUNTRY = 2, 3  # so a road is worth a short detour
WIDEST_ROLLED = 8
Walks = dict[Site, tuple[str, ...]]


class Route(Struct, frozen=True):
    label: str
    steps: tuple[str, ...]
    offered: bool
    site: Site


def walks(book: Book, state: State, until: Container[Site] = ()) -> Walks:
    """The steps to each hex, or to each room that has been visited, the easiest first, as far as any of `until`."""
    areas, found = state.areas, Walks()
    todo: list[tuple[int, Site, tuple[str, ...]]] = [(0, state.at, ())]
    while todo:
        cost, site, steps = heappop(todo)
        if site in found:
            continue
        found[site] = steps
        if site in until:
            break
        if state.indoors:
            for way, stands in doors.of_room(book, state, site):
                if stands == OPEN and (there := way.there) not in found and there in areas and areas[there].visited:
                    heappush(todo, (cost + 1, there, (*steps, way.way)))
        else:
            for heading, there in world.around(book, site):
                if there not in found:
                    toll = KNOWN_GROUND if places.known_ground(state, there) else OPEN_COUNTRY
                    heappush(todo, (cost + toll, there, (*steps, heading)))
    return found


hex_id = layout.hex_id


def time_taken(book: Book, state: State, steps: tuple[str, ...]) -> int:
    """In Rounds or Turns. Passages take none."""
    if state.at[0] not in book.layouts:
        return len(steps)
    site, rounds = state.at, 0
    for step in steps:
        site = next(way.there for way in doors.exits(book, site) if way.way == step)
        rounds += not places.is_passage(book, site)
    return rounds


def key(site: Site) -> str:
    if site == TOWN:
        return "town"
    if site[0] and not (0 <= site[1] < WIDEST_ROLLED and 0 <= site[2] < WIDEST_ROLLED):
        return f"room{site[1]:+}{site[2]:+}"
    return "out" if site[1:] == FIRST_ROOM else hex_id(site[1:]).lower()


def known(book: Book, state: State) -> dict[str, Route]:
    """The way home is listed with the choices, and so is the next place to explore."""
    is_in_the_dark = state.indoors and not lights.is_lit(state)
    if state.tracker or state.phase != "roaming" or state.lost_since or state.outcome or is_in_the_dark:
        return {}
    found, ways = {}, walks(book, state)
    offered = {TOWN, *state.marked, *hidden.ways_out(book, state), None if state.prize else _onward(book, state, ways)}
    for site, steps in ways.items():
        if steps and site in state.areas and (name := _destination(book, state, site)):
            far = counted(time_taken(book, state, steps), clock.unit(state))
            found[key(site)] = Route(f"{name} ({far})", steps, site in offered, site)
    return found


def _destination(book: Book, state: State, site: Site) -> str | None:
    """What a place is called, if it is one to set out for."""
    cell, name = site[1:], places.name_of(book, state, site)
    if state.indoors:
        if site in hidden.ways_out(book, state):
            return (
                "the way out"
                if cell == FIRST_ROOM
                else f"the way out in {name}"
                if site[0] in book.layouts
                else "the hidden way out"
            )
        return None if places.is_passage(book, site) else name
    name = in_a_sentence(name)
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
    return next((site for site in ways if untried(book, state, site)), None)


def untried(book: Book, state: State, site: Site) -> list[tuple[Exit, str]]:
    """The ways from a visited room to one that is not, as far as the party could open them, and how each stands."""
    return [
        (way, stands)
        for way, stands in doors.of_room(book, state, site)
        if stands != WALL and not places.visited(state, way.there) and doors.can_be_tried(book, state, way, stands)
    ]


def steps_out(book: Book, state: State, ways: Walks) -> tuple[str, ...] | None:
    """To the nearest room with a way out, if one can be reached."""
    exits = hidden.ways_out(book, state)
    return next((steps for site, steps in ways.items() if site in exits), None)


def _next_door(book: Book, state: State, ways: Walks) -> str | None:
    """Towards the nearest untried door. In a rolled dungeon that has its prize, nearness to that counts too."""
    dungeon = state.at[0]
    _, last_x, last_y = book.last_rooms[dungeon]
    has_no_bearing = dungeon in book.layouts or places.looted(book, state, dungeon)
    best, move = inf, None
    for site, steps in ways.items():
        for way, stands in doors.of_room(book, state, site):
            if stands != WALL and way.there not in ways and doors.can_be_tried(book, state, way, stands):
                _, x, y = way.there
                detour = len(steps) + (stands != OPEN)
                remoteness = detour if has_no_bearing else detour / 2 + (last_x - x) + (last_y - y)
                if remoteness < best:
                    best, move = remoteness, steps[0] if steps else doors.move_through(way, stands)
    return move


def prize_awaits(book: Book, state: State, dungeon: str) -> bool:
    """Whether the party has seen its prize, and could do something about what guards it."""
    last = book.last_rooms[dungeon]
    area = state.areas.get(last)
    if area is None or not area.prize:
        return False
    return bool(area.dwellers) or not plots.placed_at(book, state, last) or plots.beckons(book, state, last)


def onward(book: Book, state: State, ways: Walks) -> str | None:
    """Back to a prize that is still guarded, or else towards the next untried door.

    In a keyed dungeon with neither, what is missing may be a key or a hidden way, so the rooms are searched.
    """
    dungeon = state.at[0]
    if (steps := ways.get(book.last_rooms[dungeon])) and prize_awaits(book, state, dungeon):
        return steps[0]
    if move := _next_door(book, state, ways):
        return move
    if dungeon in book.layouts and not places.looted(book, state, dungeon):
        unsearched = (steps for site, steps in ways.items() if places.awaits_search(book, state.areas[site]))
        return next(((*steps, "search")[0] for steps in unsearched), None)
    return None


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    """The walk stops where a Rest falls due."""
    found = known(book, state).get(place)
    if found is None:
        raise IllegalAction(f"The party cannot set out for {quoted(place)} just now.")
    return found.steps[: max(1, rests.before_rest(state))]
