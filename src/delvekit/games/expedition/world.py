"""Rolling the wilderness and the dungeons as they come into sight."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from delvekit.core.grid import SIDES, STEPS
from delvekit.games.expedition import combat
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.procedures import DAY
from delvekit.games.expedition.schema import Place
from delvekit.games.expedition.state import TOWN, Area, Cell, Site, State

HEX_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
HEX_WAYS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
MARGIN = 1
T = TypeVar("T")


def beside(site: Site, side: int) -> Site:
    dx, dy = (STEPS if site[0] else HEX_STEPS)[side]
    return site[0], site[1] + dx, site[2] + dy


def hexes_apart(a: Cell, b: Cell) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return (abs(dx) + abs(dy) + abs(dx + dy)) // 2


def on_map(book: Book, site: Site) -> bool:
    if site[0]:
        width, height = book.dungeons[site[0]].size
        return 0 <= site[1] < width and 0 <= site[2] < height
    return hexes_apart(site[1:], (0, 0)) <= book.content.dungeons[-1].distance + MARGIN


def last_room(book: Book, dungeon: str) -> Site:
    return dungeon, book.dungeons[dungeon].size[0] - 1, book.dungeons[dungeon].size[1] - 1


def _one_of(turn: Turn, things: Sequence[T]) -> T:
    return things[turn.dice.secret(len(things)) - 1]


def _one_in(turn: Turn, sides: int) -> bool:
    return turn.dice.secret(sides) == 1


def found_town(turn: Turn) -> None:
    turn.state.areas[TOWN] = Area(turn.book.content.terrains[0].id, visited=True)
    survey(turn, TOWN)


def hear_rumour(turn: Turn) -> None:
    """It puts the next dungeon on the map. An old road runs most of the way there."""
    state, dungeon = turn.state, turn.book.content.dungeons[turn.state.rumours]
    span = range(-dungeon.distance, dungeon.distance + 1)
    ring = [
        (x, y)
        for x in span
        for y in span
        if hexes_apart((x, y), (0, 0)) == dungeon.distance and (x, y) not in state.entrances
    ]
    goal, here = _one_of(turn, ring), TOWN
    while hexes_apart(here[1:], goal) > 1 + dungeon.distance // 3:
        steps = [beside(here, side) for side in range(6)]
        here = _one_of(turn, [step for step in steps if hexes_apart(step[1:], goal) < hexes_apart(here[1:], goal)])
        state.roads += (here[1:],) * (here[1:] not in state.roads)
        glimpse(turn, here)
    glimpse(turn, ("", *goal))
    state.entrances, state.rumours = state.entrances | {goal: dungeon.id}, state.rumours + 1
    turn.say("{} {} is marked on the map, {} hexes away.", dungeon.rumour, dungeon.name, dungeon.distance, tone="note")


def survey(turn: Turn, site: Site) -> None:
    for side in range(6):
        if on_map(turn.book, there := beside(site, side)):
            glimpse(turn, there)


def glimpse(turn: Turn, site: Site) -> None:
    """What can be told from next door: a hex's terrain, which tends to be its neighbour's, or what a room is."""
    state, content = turn.state, turn.book.content
    if site in state.areas:
        return
    if site[0]:
        place = _unused(turn, content.rooms)
        state.areas[site] = Area(place.id, place.id, "????")
        return
    near = [area.kind for side in range(6) if (area := state.areas.get(beside(site, side)))]
    kind = _one_of(turn, near) if near and not _one_in(turn, 2) else _one_of(turn, content.terrains).id
    state.areas[site] = Area(
        kind, _unused(turn, content.landmarks).id if site[1:] not in state.roads and _one_in(turn, 6) else ""
    )


def _unused(turn: Turn, places: tuple[Place, ...]) -> Place:
    used = {area.place for area in turn.state.areas.values()}
    return _one_of(turn, [place for place in places if place.id not in used] or places)


def furnish(turn: Turn, site: Site) -> None:
    """On the first visit. Every room has a way east or south, so the last can always be reached; others make loops."""
    book, state = turn.book, turn.state
    glimpse(turn, site)
    area, used = state.areas[site], {area.secret for area in state.areas.values()}
    secrets = [
        s.id for s in book.content.secrets if s.where == ("room" if site[0] else "landmark") and s.id not in used
    ]
    secret = _one_of(turn, secrets) if secrets and area.place and _one_in(turn, 3) else ""
    if not site[0]:
        trail = (
            (turn.dice.secret(6) - 1, state.minute // DAY + 1 - turn.dice.secret(6))
            if site[1:] not in state.roads and _one_in(turn, 6)
            else None
        )
        state.areas[site] = replace(
            area, visited=True, secret=secret, trail=trail if trail and on_map(book, beside(site, trail[0])) else None
        )
        return
    doors = [_door(turn, site, side) for side in SIDES]
    onward = [side for side in (1, 2) if on_map(book, beside(site, side))]
    if onward and all(doors[side] == "W" for side in onward):
        side = _one_of(turn, onward)
        doors[side] = "O"
        set_door(state, site, side, "O")
    first, last = site[1:] == (0, 0), site == last_room(book, site[0])
    dwellers = combat.roll_band(turn, guardian=last) if last or (not first and _one_in(turn, 3)) else None
    trap = _one_of(turn, book.content.traps).id if not (first or dwellers) and _one_in(turn, 4) else ""
    state.areas[site] = replace(
        area, doors="".join(doors), visited=True, secret=secret, trap=trap, dwellers=dwellers, prize=last
    )


def _door(turn: Turn, site: Site, side: int) -> str:
    if not on_map(turn.book, there := beside(site, side)):
        return "W"
    neighbour = turn.state.areas.get(there)
    return neighbour.doors[side ^ 2] if neighbour and neighbour.visited else "WWWOOL"[turn.dice.secret(6) - 1]


def set_door(state: State, site: Site, side: int, door: str) -> None:
    for room, its_side in ((site, side), (beside(site, side), side ^ 2)):
        if (area := state.areas.get(room)) and area.visited:
            state.areas[room] = replace(area, doors=area.doors[:its_side] + door + area.doors[its_side + 1 :])
