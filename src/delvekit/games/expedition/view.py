"""The hex map under fog, the dungeon as far as the light has reached, the clock, the supplies and the zones."""

from collections.abc import Iterator

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import capital, counted, listed, some
from delvekit.core.grid import COMPASS, SIDES, bearing
from delvekit.core.view import Cell, Chip, Edge, Panel, Place, Row, Scene, Symbol, Token, View
from delvekit.games.expedition import campaign, combat, members, muster, procedures, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.procedures import DAY, HOUR
from delvekit.games.expedition.schema import Supply
from delvekit.games.expedition.state import TOWN, Member, Site, State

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
IN_SIGHT: dict[Supply, str] = {"ration": "Rations", "water": "Water", "torch": "Torches", "oil": "Oil", "camp": "Camp"}
Routes = dict[str, tuple[str, tuple[str, ...]]]


def heading(book: Book, state: State) -> str:
    if state.phase == "mustering":
        return "gathering a party"
    if state.tracker:
        return f"{procedures.clock(state)}, {'dungeon' if state.indoors else 'wilderness'}"
    return f"{procedures.clock(state)}: {'lost' if state.lost_since else campaign.name_of(book, state, state.at)}"


def view(book: Book, state: State) -> View:
    panels = tuple(_panels(book, state)) if state.party or state.phase != "mustering" else ()
    if state.phase == "mustering":
        prose = "Enter the party at your table." if state.tracker else book.content.town.briefing
        return View(
            "Expedition: gathering a party",
            (prose,),
            (f"The party: {listed(who.name for who in state.party) or 'nobody yet'}.",),
            panels=panels,
        )
    if state.tracker:
        return View(
            heading(book, state), (), (*_status(state), _party_line(book, state)), panels=panels, dashboard=True
        )
    known = routes(book, state)
    return View(
        heading=heading(book, state),
        prose=(
            campaign.description(book, state),
            *([book.traps[state.area.trap].warning] if state.phase == "trap" else []),
        ),
        prompt=_prompt(book, state),
        exits=tuple(action.label for action in campaign.ways(book, state)),
        panels=panels,
        scene=(_dungeon if state.indoors else _wilderness)(book, state, known),
        places=tuple(Place(key, label, key in ("out", "town")) for key, (label, steps) in known.items() if steps),
    )


def _light(state: State) -> str:
    return (
        f"{state.light}{', shuttered' * state.shuttered}, {counted(state.burning[state.light], 'Round')}"
        if state.light
        else "none"
    )


def _status(state: State) -> Iterator[str]:
    """What the next step will cost, and whatever is falling due."""
    left, unit, mouths = procedures.before_rest(state), procedures.unit(state), len(state.party)
    pace = (
        f"Rest in {counted(left, unit)}."
        if left > 0
        else "A Rest is due." + f" The next {unit} makes it -{state.fatigue + 1}." * procedures.tires_next(state)
    )
    tired = f" Penalty -{penalty}." if (penalty := state.fatigue + members.weariness(state)) else ""
    yield f"{pace}{tired}" + f" Light: {_light(state)}." * (state.indoors or bool(state.light))
    warnings = ["The light is about to fail."] * (
        state.tracker and bool(state.light) and state.burning[state.light] <= 1
    )
    warnings += ["A meal is due at midnight."] * (state.minute % DAY >= DAY - HOUR)
    if state.tracker or min(state.have("ration"), state.have("water")) < 2 * mouths:
        warnings.append(
            f"Rations {state.have('ration')}, water {state.have('water')}"
            + (f", torches {state.have('torch')}." if state.tracker else f", for {mouths}.")
        )
    yield from [" ".join(warnings)] * bool(warnings)


def _party_line(book: Book, state: State) -> str:
    return ", ".join(f"{who.name} {members.health(book, state, who)}" for who in state.party) or "No party."


def _prompt(book: Book, state: State) -> tuple[str, ...]:
    if state.outcome:
        return (f"The party {state.outcome}, on day {state.minute // DAY + 1}.",)
    if band := state.band:
        foes = f"{capital(some(len(band.health), book.creatures[band.creature]))}, Health {sum(band.health)}"
        return (
            f"{foes}, in {combat.ZONES[band.zone]}." if state.phase == "fight" else f"{foes}. What will the party do?",
            f"Health: {_party_line(book, state)}.",
        )
    return (*_status(state), *_signpost(book, state))


def _way_to(here: tuple[int, int], cell: tuple[int, int]) -> str:
    return world.HEX_WAYS[min(range(6), key=lambda side: world.hexes_apart(world.beside(("", *here), side)[1:], cell))]


def _signpost(book: Book, state: State) -> Iterator[str]:
    """How far the town and the dungeons are, and which way, for a player with no map in sight."""
    if state.indoors or state.lost_since:
        return
    here = state.at[1:]
    yield " ".join(
        f"{campaign.name_of(book, state, ('', x, y))}: {counted(far, 'hex')} {_way_to(here, (x, y))}."
        for x, y in (TOWN[1:], *(() if state.prize else state.entrances))
        if (far := world.hexes_apart(here, (x, y)))
    )


def _panels(book: Book, state: State) -> Iterator[Panel]:
    rows = [Row("Time", procedures.clock(state)), Row("Light", _light(state))]
    rows += [Row(name, str(state.have(key))) for key, name in IN_SIGHT.items()]
    yield Panel("The expedition", (*rows, *[Row("Treasure", str(state.treasure))] * (not state.tracker)), True)
    titles = combat.ZONES if state.phase == "fight" else ("Front", "Flank", "Rear")
    zones = [
        [
            who
            for who in state.party
            if (who.zone if state.phase == "fight" else list(muster.POSTS).index(who.post)) == n
        ]
        for n in range(3)
    ]
    board = tuple(
        (
            Chip(title, state="heading"),
            *(
                Chip(f"{who.name[:6]} {members.health(book, state, who)}", who.name, "struck" if who.out else "plain")
                for who in zone
            ),
        )
        for title, zone in zip(titles, zones, strict=True)
    )
    health = (
        Row(
            who.name,
            f"{(now := members.health(book, state, who))} of {(full := members.full_health(book, who))}",
            f"{title}; Armour {who.armour - who.dented}",
            (now, full),
        )
        for title, zone in zip(titles, zones, strict=True)
        for who in zone
    )
    yield Panel("Zones" if state.phase == "fight" else "Marching order", tuple(health), True, board)
    yield from (_sheet(book, state, who) for who in state.party)
    load = Row("Slots", f"{muster.slots(book, state, state.supplies)} of {muster.SLOTS * len(state.party)}")
    yield Panel(
        "Supplies",
        (
            Row("Gold", str(state.gold)),
            load,
            *(Row(capital(book.gear[key].name), str(n)) for key, n in state.supplies.items() if n),
        ),
    )
    places = [
        campaign.name_of(book, state, site)
        for site, area in state.areas.items()
        if area.visited and not site[0] and (area.place or site[1:] in state.entrances)
    ]
    records = [Row("Places", ", ".join(places))] * bool(places) + [Row("Met", entry) for entry in state.people]
    for cell in state.camps:
        safety = (
            f"safe for {counted(hours, 'hour')}"
            if (hours := procedures.safe_hours(state, cell)) > 0
            else "no longer safe"
        )
        records.append(Row(f"Camp {cell[0]}" if state.tracker else f"Camp at {_hex_id(cell)}", safety))
    records += [Row("Note", text) for text in state.notes]
    yield from [Panel("Records", tuple(records))] * bool(records)


def _sheet(book: Book, state: State, who: Member) -> Panel:
    calling, penalty = book.classes[who.calling], members.penalty(state, who)
    rows = {
        "Class": f"{calling.name} {members.level(who)}",
        "Will": f"{members.will_dice(who)}d{calling.will}",
        "Experience": str(who.xp),
    }
    rows |= {capital(name): f"{value:+}" for name, value in who.passions.items()} | {
        "Penalty": f"-{penalty}" * bool(penalty),
        "Shield": "yes" * who.shield,
    }
    rows["Spells"] = ", ".join(book.spells[key].name + " (lost)" * (key in who.lost_spells) for key in who.spells)
    rows["Injuries"] = ", ".join(book.injuries[key].name for key in who.injuries)
    return Panel(who.name, tuple(Row(label, value) for label, value in rows.items() if value))


def walks(book: Book, state: State) -> dict[Site, tuple[str, ...]]:
    """The steps to each known place, the fewest first."""
    found: dict[Site, tuple[str, ...]] = {state.at: ()}
    for site in (todo := [state.at]):
        for side, way in enumerate(COMPASS if state.indoors else world.HEX_WAYS):
            there = world.beside(site, side)
            area = state.areas.get(there)
            passable = (
                state.areas[site].doors[side] == "O" and area and area.visited
                if state.indoors
                else world.on_map(book, there)
            )
            if passable and there not in found and area:
                found[there] = (*found[site], way)
                todo.append(there)
    return found


def _hex_id(cell: tuple[int, int]) -> str:
    return f"{chr(ord('N') + cell[0])}{cell[1] + 13}"


def routes(book: Book, state: State) -> Routes:
    if state.phase != "roaming" or state.lost_since or state.outcome or (state.indoors and not state.lit):
        return {}
    known: Routes = {}
    for site, steps in walks(book, state).items():
        area, name = state.areas[site], campaign.name_of(book, state, site)
        if site[1:] == (0, 0):
            known["out" if state.indoors else "town"] = "the way out" if state.indoors else name, steps
        elif state.indoors or area.place or site[1:] in state.entrances or site[1:] in state.camps:
            known[_key(site)] = name if state.indoors else f"{name} at {_hex_id(site[1:])}", steps
    return known


def _key(site: Site) -> str:
    return ("out" if site[0] else "town") if site[1:] == (0, 0) else _hex_id(site[1:]).lower()


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    if not (steps := ({} if state.tracker else routes(book, state)).get(place, ("", ()))[1]):
        raise IllegalAction(f"The party cannot set out for {quoted(place)} just now.")
    return steps


def _party_token(state: State) -> list[Token]:
    """The map stops showing where a lost party is."""
    return [] if state.lost_since else [Token(*state.at[1:], "party", "The party")]


def _wilderness(book: Book, state: State, known: Routes) -> Scene:
    here, reach = (state.lost_since or state.at)[1:], book.content.dungeons[-1].distance + world.MARGIN
    steps = {world.beside(state.at, side): way for side, way in enumerate(world.HEX_WAYS)} if known else {}
    cells, tokens, words = [], [], []
    for site in (("", x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)):
        cell, area = site[1:], state.areas.get(site)
        if area is None:
            cells += [Cell(*cell, "fog", "Fog")] * world.on_map(book, site)
            continue
        name, place = campaign.name_of(book, state, site), _key(site) if known.get(_key(site), ("", ()))[1] else None
        cells.append(
            Cell(
                *cell,
                "road" if cell in state.roads else area.kind,
                f"{_hex_id(cell)}: {name}",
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
            else "place" * bool(area.place and area.searched < book.places[area.place].search)
        ]
        for kind in filter(None, ("camp" * (cell in state.camps), *kinds)):
            tokens.append(Token(*cell, kind, "Camp" if kind == "camp" else name))
            far = world.hexes_apart(here, cell)
            words.append(
                (
                    far,
                    f"{tokens[-1].label} at {_hex_id(cell)}: "
                    + (f"{counted(far, 'hex')} away, starting {_way_to(here, cell)}." if far else "here."),
                )
            )
    legend = (*MARKS, *(Symbol(t.id, capital(t.name), t.glyph, t.look) for t in book.content.terrains))
    summary = f"The party {'was last' if state.lost_since else 'is'} at {_hex_id(here)}."
    return Scene(
        "The wilderness",
        "hexes",
        here,
        tuple(cells),
        (*tokens, *_party_token(state)),
        legend,
        (summary, *(line for _, line in sorted(words))),
    )


def _dungeon(book: Book, state: State, known: Routes) -> Scene:
    here, legal = (
        state.lost_since or state.at,
        {action.id for action in campaign.ways(book, state)}
        if state.phase == "roaming" and not state.outcome
        else set(),
    )
    steps = {world.beside(here, s): key for s in SIDES for key in (COMPASS[s], f"force:{COMPASS[s]}") if key in legal}
    cells, tokens, words = {}, [Token(0, 0, "way-out", "Way out")], []
    for site, area in [(site, area) for site, area in state.areas.items() if site[0] == here[0] and area.visited]:
        cell, name = site[1:], campaign.name_of(book, state, site)
        edges: tuple[Edge, ...] = tuple("wall" if door == "W" else "door" for door in area.doors)
        cells[cell] = Cell(
            *cell, "room", name, edges, "", steps.get(site), _key(site) if known.get(_key(site), ("", ()))[1] else None
        )
        for side in (side for side in SIDES if area.doors[side] != "W"):
            there = world.beside(site, side)
            cells.setdefault(
                there[1:],
                Cell(*there[1:], "unexplored", capital(campaign.name_of(book, state, there)), action=steps.get(there)),
            )
        marks = {
            "place": area.searched < book.places[area.place].search,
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
