"""What the player is shown: the heading, the few lines before each choice, and the rest put together."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed, some
from delvekit.core.view import Place, View
from delvekit.games.expedition import (
    bands,
    campaign,
    lights,
    maps,
    members,
    outfit,
    places,
    procedures,
    routes,
    sheets,
    world,
)
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.state import DAY, HOUR, ROUND, TOWN, ZONES, State


def heading(book: Book, state: State) -> str:
    if state.phase == "mustering":
        return "gathering a party"
    if state.tracker:
        return f"{procedures.clock(state)}, {'dungeon' if state.indoors else 'wilderness'}"
    return f"{procedures.clock(state)}: {'lost' if state.lost_since else places.name_of(book, state, state.at)}"


def view(book: Book, state: State) -> View:
    panels = tuple(sheets.panels(book, state)) if state.party or state.phase != "mustering" else ()
    if state.phase == "mustering":
        prose = "Enter the party at your table." if state.tracker else book.content.town.briefing
        party = f"The party: {listed(who.name for who in state.party) or 'nobody yet'}."
        return View("Expedition: gathering a party", (prose,), (party,), panels=panels)
    if state.tracker:
        return View(
            heading(book, state), (), tuple(filter(None, _dashboard(book, state))), panels=panels, dashboard=True
        )
    known = routes.known(book, state)
    warning = [book.traps[state.area.trap].warning] if state.phase == "trap" else []
    return View(
        heading=heading(book, state),
        prose=(places.description(book, state), *warning),
        prompt=tuple(filter(None, _prompt(book, state))),
        exits=tuple(action.label for action in campaign.ways(book, state)),
        panels=panels,
        scene=maps.scene(book, state, known),
        places=tuple(Place(key, route.label, route.offered) for key, route in known.items()),
    )


def _pace(state: State) -> str:
    """What the next step will cost."""
    left, unit = procedures.before_rest(state), procedures.unit(state)
    parts = [f"Rest in {counted(left, unit)}." if left > 0 else "A Rest is due."]
    if penalty := state.fatigue + state.fatigue_beyond + members.weariness(state):
        parts.append(f"Penalty -{penalty}.")
    if procedures.tires_next(state):
        parts.append(f"The next {unit} makes {'it' if penalty else 'the penalty'} -{penalty + 1}.")
    if state.indoors or state.light:
        parts.append(f"Light: {sheets.light(state)}.")
    return " ".join(parts)


def _warnings(state: State) -> Iterator[str]:
    """They come a Rest's length ahead, since that is the longest step but a night's sleep."""
    burning, rest = lights.alight(state), procedures.rest_minutes(state)
    if state.tracker:
        for light, rounds in burning:
            if rounds <= 1:
                yield f"The {light} is about to fail."
            elif rounds * ROUND <= rest:
                step = "Turn" if rounds * ROUND <= procedures.unit_minutes(state) else "Rest"
                yield f"The {light} will not outlast a {step}."
    elif burning and not any(state.have(fuel) for fuel in lights.FUEL.values()):
        yield "No spare light is left."
    if state.minute % DAY >= DAY - max(HOUR, rest):
        yield "A meal is due at midnight."
    if hungry := [who for who in state.party if who.hunger]:
        yield f"Hungry: {members.hunger_of(hungry)}."


def _ranks(book: Book, state: State) -> str:
    return " ".join(
        f"{title}: {', '.join(f'{who.name} {sheets.vigour(book, state, who)}' for who in rank)}."
        for title, rank in sheets.ranks(state)
        if rank
    )


def _dashboard(book: Book, state: State) -> Iterator[str]:
    if band := state.band:
        foes = f"{capital(bands.kind_of(book, band).name)} in {ZONES[band.zone]}"
        yield f"Bout {band.bout}. " * bool(band.bout) + f"{foes}: Health {', '.join(map(str, band.health))}."
    else:
        yield _pace(state)
        yield " ".join(_warnings(state))
        over = outfit.slots(book, state, state.supplies) > outfit.SLOTS * len(state.party)
        stock = f"Rations {state.have('ration')}, water {state.have('water')}, slots {sheets.load(book, state)}"
        yield stock + (": overloaded." if over else ".")
        if state.camps and not state.indoors:
            camp = state.at[1:] if state.at[1:] in state.camps else max(state.camps)
            yield f"{'At camp' if camp == state.at[1:] else 'Camp'} {camp[0]}: {sheets.safety(state, camp)}."
    yield _ranks(book, state) or "No party."


def _prompt(book: Book, state: State) -> Iterator[str]:
    if state.outcome:
        yield f"The party {state.outcome}, on day {state.minute // DAY + 1}."
    elif band := state.band:
        kind = bands.kind_of(book, band)
        foes = f"{capital(some(len(band.health), kind))}: Health {sum(band.health)}, damage d{kind.damage}"
        attacks = bands.scaled(state, len(band.health) * kind.attacks)
        foes += f", {counted(attacks, 'attack')}" * (attacks != len(band.health))
        yield f"{foes}, in {ZONES[band.zone]}." if state.phase == "fight" else f"{foes}."
        yield _ranks(book, state)
    else:
        yield _pace(state)
        short = min(state.have("ration"), state.have("water")) < 2 * len(state.party)
        stock = f"Rations {state.have('ration')} and water {state.have('water')}, for a party of {len(state.party)}."
        yield " ".join((*_warnings(state), *[stock] * short))
        if not state.indoors and not state.lost_since:
            yield " ".join(_signpost(book, state))


def _signpost(book: Book, state: State) -> Iterator[str]:
    """How far the town and the dungeons are, and which way, for a player with no map in sight."""
    here = state.at[1:]
    ahead = [cell for cell, key in state.entrances.items() if not state.prize and not places.looted(book, state, key)]
    for cell in (TOWN[1:], *ahead):
        name = places.name_of(book, state, ("", *cell))
        if far := world.hexes_apart(here, cell):
            yield f"{name}: {counted(far, 'hex')} {world.bearing(here, cell)}."
        elif cell in ahead and not lights.best(state):
            yield f"The party cannot go into {name} without a light."
