"""What the party knows of a place: its name, its description, and whether it is known ground."""

from delvekit.games.expedition import world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.state import TOWN, Area, Site, State

ROAD = "road"


def name_of(book: Book, state: State, site: Site) -> str:
    area = state.areas.get(site)
    if area is None or site == TOWN:
        return book.content.town.name if area else "dark" if site[0] else "unknown"
    cell = site[1:]
    if cell in state.entrances and not site[0]:
        return book.dungeons[state.entrances[cell]].name
    if area.place:
        return book.places[area.place].name
    return ROAD if cell in state.roads else book.terrains[area.kind].name


def description(book: Book, state: State) -> str:
    """What the light touches, and nothing beyond it."""
    if state.lost_since or (state.indoors and not state.lit):
        return "The party cannot tell where it is." if state.lost_since else "It is too dark to see."
    area, (underground, x, y) = state.area, state.at
    if state.at == TOWN or (not underground and (x, y) in state.entrances):
        return book.dungeons[state.entrances[x, y]].text if state.at != TOWN else book.content.town.text
    if area.place:
        return book.places[area.place].text + (f" {book.secrets[area.secret].clue}" if area.secret else "")
    if (x, y) in state.roads:
        return f"An old road runs on through the {book.terrains[area.kind].name}."
    texts = book.terrains[area.kind].text
    return texts[(x * 3 + y * 5) % len(texts)]


def visited(state: State, site: Site) -> bool:
    area = state.areas.get(site)
    return area is not None and area.visited


def known_ground(state: State, site: Site) -> bool:
    """Nobody gets lost on the way to such a hex."""
    return visited(state, site) or site[1:] in state.roads


def looted(book: Book, state: State, dungeon: str) -> bool:
    return visited(state, last := world.last_room(book, dungeon)) and not state.areas[last].prize


def search_left(book: Book, area: Area) -> int:
    """In Rounds or Turns."""
    return book.places[area.place].search - area.searched if area.place else 0
