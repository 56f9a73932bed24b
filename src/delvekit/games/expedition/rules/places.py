"""What the party knows of a place: its name, its description, and whether it is known ground."""

from collections.abc import Iterator

from delvekit.core.grid import COMPASS
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import KeyedRoom
from delvekit.games.expedition.rules import doors, hidden, lights, memory
from delvekit.games.expedition.state import KEYHOLE, LOCKED, TOWN, WALL, Area, Site, State


def name_of(book: Book, state: State, site: Site) -> str:
    area = state.areas.get(site)
    if area is None:
        return "dark" if site[0] else "unknown"
    if site[0]:
        return book.places[area.place].name
    if site == TOWN:
        return book.content.town.name
    cell = site[1:]
    if cell in state.entrances:
        return book.dungeons[state.entrances[cell]].name
    if area.place:
        return book.places[area.place].name
    return "road" if cell in state.roads else book.terrains[area.kind].name


def is_bare_road(state: State) -> bool:
    """Whether the party is on a road, with nothing else there."""
    return (
        not state.indoors and state.cell in state.roads and state.cell not in state.entrances and not state.area.place
    )


def description(book: Book, state: State) -> str:
    """What the light touches, and nothing beyond it."""
    if state.lost_since:
        return "The party cannot tell where it is."
    if state.indoors and not lights.is_lit(state):
        return "It is too dark to see."
    secret, entrance = book.secrets.get(state.area.secret), hidden.clue_here(book, state)
    room = keyed_room(book, state.at)
    if not (secret or entrance or room):
        return memory.worded(book, state, _text(book, state))
    clues = [thing.clue for thing in (secret, entrance) if thing]
    if room:
        clues = [room.note, *_doors_worth_a_word(book, state), *clues]
    return memory.worded(book, state, " ".join(filter(None, [_text(book, state), *clues])))


def _doors_worth_a_word(book: Book, state: State) -> Iterator[str]:
    for way, stands in doors.of_room(book, state, state.at):
        door, point = way.door, COMPASS[way.side]
        assert door
        if stands == WALL:
            yield door.clue
        elif stands == KEYHOLE:
            keys = "its key" if door.keys == 1 else f"{door.keys} keys"
            yield f"The {door.name or 'door'} to the {point} will open only to {keys}."
        elif door.name:
            yield f"The {door.name} to the {point} is shut." if stands == LOCKED else f"The {door.name} leads {point}."


def keyed_room(book: Book, site: Site) -> KeyedRoom | None:
    return book.layouts[site[0]].rooms[site] if site[0] in book.layouts else None


def is_passage(book: Book, site: Site) -> bool:
    return site[0] in book.layouts and book.layouts[site[0]].rooms[site].passage


def _text(book: Book, state: State) -> str:
    area, (x, y) = state.area, state.cell
    if state.in_town:
        return book.content.town.text
    if not state.indoors and state.cell in state.entrances:
        return book.dungeons[state.entrances[state.cell]].text
    if area.place:
        return book.places[area.place].text
    terrain = book.terrains[area.kind]
    if state.cell in state.roads:
        return f"An old road runs on through the {terrain.name}."
    return terrain.text[(x * 3 + y * 5) % len(terrain.text)]


def visited(state: State, site: Site) -> bool:
    return site in state.areas and state.areas[site].visited


def known_ground(state: State, site: Site) -> bool:
    """Nobody gets lost on the way to such a hex."""
    return visited(state, site) or site[1:] in state.roads


def looted(book: Book, state: State, dungeon: str) -> bool:
    last = state.areas.get(book.last_rooms[dungeon])
    return last is not None and last.visited and not last.prize


def awaits_search(book: Book, area: Area) -> bool:
    """Whether it is a room or a landmark that has not been searched to the end."""
    return bool(area.place) and area.searched < book.places[area.place].search
