"""The hex map under fog, and the dungeon as far as the light has reached."""

from collections.abc import Container

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS, SIDES, bearing
from delvekit.core.view import Cell, Edge, Scene, Symbol, Token
from delvekit.games.expedition import dungeon, places, routes, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.state import TOWN, State

MARKS = (
    Symbol("party", "The party", "@", "hero"),
    Symbol("town", "Town", "T", "way"),
    Symbol("dungeon", "Dungeon", ">", "way"),
    Symbol("way-out", "Way out", "<", "way"),
    Symbol("camp", "Camp", "A", "thing"),
    Symbol("place", "Not yet searched", "*", "thing"),
    Symbol("dwellers", "Dwellers", "&", "foe"),
    Symbol("locked", "Locked door", "!", "hazard"),
    Symbol("road", "Road", "=", "path"),
    Symbol("room", "Room", " ", "floor"),
    Symbol("unexplored", "Unexplored", "?", "unknown"),
    Symbol("fog", "Fog", " ", "void"),
)


def scene(book: Book, state: State, known: Container[str]) -> Scene:
    """`known` has the keys of the places that the party can set out for."""
    return (_dungeon if state.indoors else _wilderness)(book, state, known)


def _party_token(state: State) -> list[Token]:
    """The map stops showing where a lost party is."""
    return [] if state.lost_since else [Token(*state.at[1:], "party", "The party")]


def _wilderness(book: Book, state: State, known: Container[str]) -> Scene:
    here, reach = (state.lost_since or state.at)[1:], book.content.dungeons[-1].distance + world.MARGIN
    steps = {world.beside(state.at, side): way for side, way in enumerate(world.HEX_WAYS)} if known else {}
    cells, tokens, words = [], [], []
    for site in (("", x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)):
        cell, area = site[1:], state.areas.get(site)
        if area is None:
            cells += [Cell(*cell, "fog", "Fog")] * world.on_map(book, site)
            continue
        name, place = places.name_of(book, state, site), key if (key := routes.key(site)) in known else None
        cells.append(
            Cell(
                *cell,
                "road" if cell in state.roads else area.kind,
                f"{routes.hex_id(cell)}: {name}",
                (),
                "",
                steps.get(site),
                place,
            )
        )
        kinds = [
            "town"
            if site == TOWN
            else "dungeon"
            if cell in state.entrances
            else "place" * bool(places.search_left(book, area))
        ]
        for kind in filter(None, ("camp" * (cell in state.camps), *kinds)):
            tokens.append(Token(*cell, kind, "Camp" if kind == "camp" else name))
            far = world.hexes_apart(here, cell)
            words.append(
                (
                    far,
                    f"{tokens[-1].label} at {routes.hex_id(cell)}: "
                    + (f"{counted(far, 'hex')} away, starting {world.bearing(here, cell)}." if far else "here."),
                )
            )
    legend = (*MARKS, *(Symbol(t.id, capital(t.name), t.glyph, t.look) for t in book.content.terrains))
    summary = f"The party {'was last' if state.lost_since else 'is'} at {routes.hex_id(here)}."
    return Scene(
        "The wilderness",
        "hexes",
        here,
        tuple(cells),
        (*tokens, *_party_token(state)),
        legend,
        (summary, *(line for _, line in sorted(words))),
    )


def _dungeon(book: Book, state: State, known: Container[str]) -> Scene:
    here, legal = (
        state.lost_since or state.at,
        {action.id for action in dungeon.ways(book, state)}
        if state.phase == "roaming" and not state.outcome
        else set(),
    )
    steps = {world.beside(here, s): way for s in SIDES for way in (COMPASS[s], f"force:{COMPASS[s]}") if way in legal}
    cells, tokens, words = {}, [Token(0, 0, "way-out", "Way out")], []
    for site, area in [(site, area) for site, area in state.areas.items() if site[0] == here[0] and area.visited]:
        cell, name = site[1:], places.name_of(book, state, site)
        edges: tuple[Edge, ...] = tuple("wall" if door == "W" else "door" for door in area.doors)
        cells[cell] = Cell(
            *cell, "room", name, edges, "", steps.get(site), key if (key := routes.key(site)) in known else None
        )
        for side in (side for side in SIDES if area.doors[side] != "W"):
            there = world.beside(site, side)
            cells.setdefault(
                there[1:],
                Cell(*there[1:], "unexplored", capital(places.name_of(book, state, there)), action=steps.get(there)),
            )
        marks = {
            "place": bool(places.search_left(book, area)),
            "locked": "L" in area.doors,
            "dwellers": bool(area.dwellers),
        }
        tokens += [Token(*cell, kind, name) for kind, shown in marks.items() if shown]
        doors = listed(
            COMPASS[side] + " (locked)" * (door == "L") for side, door in enumerate(area.doors) if door != "W"
        )
        notes = " Not searched." * marks["place"] + " Dwellers." * marks["dwellers"]
        words.append(f"{name}, {bearing(here[1:], cell)}.{notes} Ways: {doors}.")
    title = book.dungeons[here[0]].name
    return Scene(
        title,
        "rooms",
        here[1:],
        tuple(cells.values()),
        (*tokens, *_party_token(state)),
        MARKS,
        (f"{title}: {counted(len(words), 'room')} seen.", *words),
    )
