"""The hex map under fog, and the dungeon as far as the light has reached."""

from collections.abc import Container, Iterator

from delvekit.core.figures import Likeness
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import bearing
from delvekit.core.view import Cell, Scene, Symbol, Token
from delvekit.games.expedition.content import figures
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Place
from delvekit.games.expedition.rules import doors, dungeon, hidden, lights, places, routes, world
from delvekit.games.expedition.rules.events.cues import PARTY, ear_between
from delvekit.games.expedition.show import floors
from delvekit.games.expedition.state import KEYHOLE, LOCKED, TOWN, WALL, Site, State

MARKS = (
    Symbol("party", "The party", "@", "hero", Likeness("torchbearer")),
    Symbol("town", "Town", "T", "way", Likeness("town")),
    Symbol("dungeon", "Dungeon", ">", "way", Likeness("cave")),
    Symbol("way-out", "Way out", "<", "way", Likeness("stairs-up")),
    Symbol("camp", "Camp", "A", "thing", Likeness("camp")),
    Symbol("place", "Not yet searched", "*", "thing"),
    Symbol("dwellers", "Dwellers", "&", "foe", Likeness("beast")),
    Symbol("locked", "Locked door", "!", "hazard", Likeness("key")),
    Symbol("road", "Road", "=", "path", texture="road"),
    Symbol("room", "Room", " ", "floor"),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("fog", "Fog", " ", "void"),
)
SHUT = {LOCKED: " (locked)", KEYHOLE: " (needs a key)"}


def scene(book: Book, state: State, known: Container[str]) -> Scene:
    """`known` has the keys of the places that the party can set out for."""
    return _dungeon(book, state, known) if state.indoors else _wilderness(book, state, known)


def _party(state: State) -> list[Token]:
    """The map stops showing where a lost party is."""
    if state.lost_since:
        return []
    return [
        Token(*state.cell, "party", "The party", PARTY, faces_left=ear_between(state.came_from, state.at) == "left")
    ]


def _place(site: Site, known: Container[str]) -> str | None:
    return routes.key(site) if routes.key(site) in known else None


def _wilderness(book: Book, state: State, known: Container[str]) -> Scene:
    here = (state.lost_since or state.at)[1:]
    steps = {there: way for way, there in world.around(book, state.at)} if known else {}
    cells, tokens = [], list[Token]()
    for site in world.hexes(book):
        cell = site[1:]
        if area := state.areas.get(site):
            terrain = "road" if cell in state.roads else area.kind
            label = f"{routes.hex_id(cell)}: {places.name_of(book, state, site)}"
            cells.append(Cell(*cell, terrain, label, action=steps.get(site), place=_place(site, known)))
            tokens += _on_a_hex(book, state, site)
        else:
            cells.append(Cell(*cell, "fog", "Fog"))
    legend = (
        *MARKS,
        *(Symbol(t.id, capital(t.name), t.glyph, t.look, texture=figures.texture(t)) for t in book.content.terrains),
    )
    summary = f"The party {'was last' if state.lost_since else 'is'} at {routes.hex_id(here)}."
    lines = sorted((world.hexes_apart(here, (token.x, token.y)), _whereabouts(here, token)) for token in tokens)
    words = (summary, *(line for _, line in lines))
    return Scene("The wilderness", "hexes", here, tuple(cells), (*tokens, *_party(state)), legend, words)


def _on_a_hex(book: Book, state: State, site: Site) -> Iterator[Token]:
    cell, area, name = site[1:], state.areas[site], places.name_of(book, state, site)
    if cell in state.camps:
        yield Token(*cell, "camp", "Camp")
    if site == TOWN:
        yield Token(*cell, "town", name, likeness=figures.of_place(book.content.town, "town"))
    elif cell in state.entrances:
        yield Token(*cell, "dungeon", name, likeness=figures.of_place(book.dungeons[state.entrances[cell]], "cave"))
    elif places.awaits_search(book, area) or site in state.marked:
        yield Token(*cell, "place", name, likeness=figures.of_place(book.places[area.place], "ruin"))
    for key, lead in state.leads.items():
        if lead.cell == cell and lead.opened:
            yield Token(*cell, "dungeon", f"The hidden way into {book.dungeons[key].name}")
        elif lead.cell == cell:
            yield Token(*cell, "place", f"Signs of a way into {book.dungeons[key].name}")


def _whereabouts(here: tuple[int, int], token: Token) -> str:
    cell = token.x, token.y
    far = world.hexes_apart(here, cell)
    where = f"{counted(far, 'hex')} away, starting {world.bearing(here, cell)}" if far else "here"
    return f"{token.label} at {routes.hex_id(cell)}: {where}."


def _dungeon(book: Book, state: State, known: Container[str]) -> Scene:
    here = state.lost_since or state.at
    rooms = [site for site, area in state.areas.items() if site[0] == here[0] and area.visited]
    steps, keyed = _steps(book, state), book.layouts.get(here[0])
    seen = {site: list(doors.of_room(book, state, site)) for site in rooms}

    def cell(site: Site) -> Cell:
        name, action = places.name_of(book, state, site), steps.get(site)
        if site in seen:
            return Cell(*site[1:], "room", name, action=action, place=_place(site, known))
        return Cell(*site[1:], "unexplored", capital(name), action=action)

    tokens = [Token(*site[1:], "way-out", "Way out") for site in hidden.ways_out(book, state) if site in seen]
    drawing = floors.drawn(keyed, seen, cell)
    tokens += [*drawing.tokens, *(token for site in rooms for token in _in_a_room(book, state, site))]
    title = book.dungeons[here[0]].name
    words = (f"{title}: {counted(len(rooms), 'room')} seen.", *(_room_in_words(book, state, here, r) for r in rooms))
    legend = (*MARKS, *floors.MARKS) if keyed else MARKS
    light = None if drawing.grid == "plan" else int(lights.reaches_next_door(state))
    return Scene(title, drawing.grid, here[1:], drawing.cells, (*tokens, *_party(state)), legend, words, light=light)


def _steps(book: Book, state: State) -> dict[Site, str]:
    """The action that leads towards each of the next rooms."""
    if state.phase != "roaming" or state.outcome or state.lost_since:
        return {}
    legal = {action.id for action in dungeon.ways(book, state)}
    moves = ((way.there, doors.move_through(way, stands)) for way, stands in doors.of_room(book, state, state.at))
    return {there: move for there, move in moves if move in legal}


def _in_a_room(book: Book, state: State, site: Site) -> Iterator[Token]:
    area, name = state.areas[site], places.name_of(book, state, site)
    if places.awaits_search(book, area):
        yield Token(*site[1:], "place", name, likeness=_own_figure(book.places[area.place]))
    is_on_a_plan = site[0] in book.layouts and book.layouts[site[0]].is_a_plan
    if not is_on_a_plan and (LOCKED in area.doors or KEYHOLE in area.doors):
        yield Token(*site[1:], "locked", name)
    if area.dwellers:
        yield Token(*site[1:], "dwellers", name, likeness=figures.of_creature(book.creatures[area.dwellers.creature]))


def _own_figure(room: Place) -> Likeness | None:
    """A room's name is no guide: unless its pack gives it a figure, it has only the plain mark."""
    return figures.of_place(room, "thing") if room.figure else None


def _room_in_words(book: Book, state: State, here: Site, site: Site) -> str:
    area = state.areas[site]
    parts = [f"{places.name_of(book, state, site)}, {bearing(here[1:], site[1:])}."]
    if places.awaits_search(book, area):
        parts.append("Not searched.")
    if area.dwellers:
        parts.append("Dwellers.")
    ways = [way.name + SHUT.get(stands, "") for way, stands in doors.of_room(book, state, site) if stands != WALL]
    if site in hidden.ways_out(book, state):
        ways.append("out")
    return " ".join([*parts, f"Ways: {listed(ways)}."])
