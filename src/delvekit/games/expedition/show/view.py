"""What the player is shown: the heading, the few lines before each choice, and the rest put together."""

from collections.abc import Iterable, Iterator

from delvekit.core.grammar import capital, counted, listed, sentence, some
from delvekit.core.view import Place, View
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    arrival,
    bands,
    characters,
    clock,
    dungeon,
    food,
    goals,
    hidden,
    lights,
    memory,
    outfit,
    places,
    rests,
    routes,
    wilderness,
    world,
)
from delvekit.games.expedition.rules.events.clock import day_and_time
from delvekit.games.expedition.show import sheet
from delvekit.games.expedition.show.map import scene
from delvekit.games.expedition.show.stage import stage, vitals
from delvekit.games.expedition.state import HOUR, ROUND, TOWN, ZONES, Member, State

DAYS_OF_FOOD_WORTH_TELLING = 2


def heading(book: Book, state: State) -> str:
    if state.phase == "mustering":
        return "gathering a party"
    if state.tracker:
        return f"{day_and_time(state.minute)}, {'dungeon' if state.indoors else 'wilderness'}"
    return f"{day_and_time(state.minute)}: {'lost' if state.lost_since else places.name_of(book, state, state.at)}"


def view(book: Book, state: State) -> View:
    if state.phase == "mustering":
        return _mustering(book, state)
    panels = tuple(sheet.panels(book, state))
    if state.tracker:
        return View(
            heading(book, state),
            prompt=_lines(_dashboard(book, state)),
            panels=panels,
            dashboard=True,
            vitals=vitals(book, state),
            stage=stage(book, state),
        )
    known = routes.known(book, state)
    prose = [places.description(book, state)]
    if state.phase == "trap":
        prose.append(arrival.trap_here(book, state).warning)
    if state.phase == "encounter":
        prose.append(memory.worded(book, state, book.encounters[state.encounter].text))
    ways = dungeon.ways(book, state) if state.indoors else wilderness.ways(book, state)
    return View(
        heading=heading(book, state),
        prose=tuple(prose),
        prompt=_lines(_prompt(book, state)),
        exits=tuple(action.label for action in ways),
        panels=panels,
        scene=scene(book, state, known),
        places=tuple(Place(key, route.label, route.offered) for key, route in known.items()),
        vitals=vitals(book, state),
        stage=stage(book, state),
    )


def _lines(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(line for line in lines if line)


def _mustering(book: Book, state: State) -> View:
    prose = ("Enter the party at your table.",) if state.tracker else _briefing(book, state)
    party = f"The party: {listed(who.name for who in state.party) or 'nobody yet'}."
    panels = tuple(sheet.panels(book, state)) if state.party else ()
    return View("Expedition: gathering a party", prose, (party,), panels=panels)


def _briefing(book: Book, state: State) -> tuple[str, ...]:
    goal = goals.goal(book, state)
    given = _lines(memory.worded(book, state, text) for text in (book.content.town.briefing, goal.briefing))
    return given or (sentence(goal.name),)


def _pace(state: State) -> Iterator[str]:
    """What the next step will cost."""
    left, unit = rests.before_rest(state), clock.unit(state)
    yield f"Rest in {counted(left, unit)}." if left > 0 else "A Rest is due."
    penalty, carried = state.fatigue + characters.weariness(state), state.carried_stint.penalty
    if carried:
        yield f"Penalty -{penalty} (-{carried} until a Rest {'in the open' if state.indoors else 'underground'})."
    elif penalty:
        yield f"Penalty -{penalty}."
    if rests.tires_next(state):
        yield f"The next {unit} makes {'it' if penalty else 'the penalty'} -{penalty + 1}."
    if state.indoors or state.flames:
        yield f"Light: {sheet.light(state)}."


def _failing_lights(state: State) -> Iterator[str]:
    """The warning comes a Rest's length ahead, since that is the longest step but a night's sleep."""
    for flame in state.flames:
        minutes = flame.rounds * ROUND
        if flame.rounds == 1:
            yield f"The {flame.kind} is about to fail."
        elif minutes <= clock.unit_minutes(state):
            yield f"The {flame.kind} will not outlast a Turn."
        elif minutes <= clock.rest_minutes(state):
            yield f"The {flame.kind} will not outlast a Rest."


def _hunger(state: State) -> Iterator[str]:
    is_midnight_near = clock.minutes_to_midnight(state) <= max(HOUR, clock.rest_minutes(state))
    if is_midnight_near and clock.today(state) not in state.meals:
        yield "A meal is due at midnight."
    if hungry := [f"{who.name} -{who.hunger}" for who in state.party if who.hunger]:
        yield f"Hungry: {', '.join(hungry)}."


def _ranks(book: Book, state: State) -> str:
    def standing(who: Member) -> str:
        armour = f" (Armour {who.armour_left})" if who.armour_left and not who.out else ""
        return f"{who.name} {characters.health(book, state, who)}{armour}"

    return " ".join(f"{title}: {', '.join(map(standing, rank))}." for title, rank in sheet.ranks(state) if rank)


def _dashboard(book: Book, state: State) -> Iterator[str]:
    if state.outcome:
        yield "The record is closed."
    elif state.band:
        band, kind = bands.facing(book, state)
        foes = f"{capital(kind.name)} in {ZONES[band.zone]}: Health {', '.join(map(str, band.health))}."
        yield f"Bout {band.bout}. {foes}" if band.bout else foes
    else:
        yield " ".join(_pace(state))
        yield " ".join((*_failing_lights(state), *_hunger(state), *_unfinished(state)))
        stock = f"Rations {state.have('ration')}, water {state.have('water')}, slots {sheet.load(book, state)}"
        yield f"{stock}: overloaded." if outfit.slots_filled(book, state) > outfit.capacity(state) else f"{stock}."
        if state.camps and not state.indoors:
            cell = state.cell if state.cell in state.camps else max(state.camps)
            yield f"{'At camp' if cell == state.cell else 'Camp'} {cell[0]}: {sheet.safety(state, state.camps[cell])}."
    yield _ranks(book, state) or "No party."


def _unfinished(state: State) -> Iterator[str]:
    if state.off_course:
        yield "The party does not know where it is."
    if state.search_left:
        yield f"The search has {counted(state.search_left, clock.unit(state))} to go."


def _prompt(book: Book, state: State) -> Iterator[str]:
    if state.outcome:
        yield f"The party {state.outcome}, on day {clock.today(state)}."
    elif state.phase == "encounter":
        yield sentence(capital(book.encounters[state.encounter].name))
    elif state.band:
        yield _foes(book, state)
        yield _ranks(book, state)
    else:
        yield " ".join(_pace(state))
        yield " ".join(_shortages(state))
        if not state.indoors and not state.lost_since:
            yield " ".join(_signpost(book, state))


def _foes(book: Book, state: State) -> str:
    band, kind = bands.facing(book, state)
    figures = [f"{sum(band.health)} Health", f"blows of up to {kind.damage}"]
    if (attacks := bands.attacks(book, state)) != len(band.health):
        figures.append(counted(attacks, "attack"))
    if state.phase == "fight":
        figures.append(f"in {ZONES[band.zone]}")
    return f"{capital(some(len(band.health), kind))}: {', '.join(figures)}."


def _shortages(state: State) -> Iterator[str]:
    if state.flames and not lights.best(state):
        yield "No spare light is left."
    yield from _hunger(state)
    if not food.has_meals(state, DAYS_OF_FOOD_WORTH_TELLING * len(state.party)):
        yield f"Rations {state.have('ration')} and water {state.have('water')}, for a party of {len(state.party)}."


def _signpost(book: Book, state: State) -> Iterator[str]:
    """How far the town and the dungeons are, and which way, for a player with no map in sight."""
    ahead = [cell for cell, key in state.entrances.items() if not state.prize and not places.looted(book, state, key)]
    for cell in (TOWN[1:], *ahead, *(site[1:] for site in state.marked)):
        if far := world.hexes_apart(state.cell, cell):
            name = places.name_of(book, state, ("", *cell))
            yield f"{name}: {counted(far, 'hex')} {world.bearing(state.cell, cell)}."
    room = hidden.room_below(book, state)
    if room and not lights.best(state):
        yield f"The party cannot go into {book.dungeons[room[0]].name} without a light."
