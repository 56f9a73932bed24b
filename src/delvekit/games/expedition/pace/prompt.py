"""The little that is said before each choice: whatever is going wrong, and then the question."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grammar import capital, counted, many, the
from delvekit.core.view import View
from delvekit.games.expedition.pace import moves
from delvekit.games.expedition.pace.sight import Sight, is_under_way
from delvekit.games.expedition.rules import arrival, bands, characters, clock, food, hidden, lights, outfit, rests
from delvekit.games.expedition.state import State

LOW_LIGHT, LOW_FOOD = 12, 1


def view(sight: Sight, plain: View) -> View:
    """A plain view's prompt in a meeting or a fight has the foes, and then the party."""
    state = sight.known
    if not is_under_way(state) or state.outcome:
        return plain
    if state.phase == "fight":
        lines = plain.prompt
    elif state.phase == "encounter":
        lines = (_hurts(sight),)
    elif state.band:
        lines = (*plain.prompt[:1], _hurts(sight))
    else:
        lines = (" ".join((*_rest(sight), *_wants(sight))), _hurts(sight))
    return replace(plain, prompt=tuple(line for line in (*lines, _question(sight)) if line))


def _question(sight: Sight) -> str:
    book, state = sight.book, sight.known
    if state.phase == "fight":
        return "Fight on, or fall back?" if sight.can("fall-back") else "How will you fight on?"
    if state.band:
        band, kind = bands.facing(book, state)
        return f"What will you do about {f'the {many(kind)}' if len(band.health) > 1 else the(kind)}?"
    if state.phase == "encounter":
        return f"{capital(book.encounters[state.encounter].name)}: what will you do?"
    if state.phase == "trap":
        return f"How will you get past the {arrival.trap_here(book, state).name}?"
    if state.lost_since:
        return "The party is lost. Which way?"
    if state.in_town:
        return "What will you do before you set out?"
    if state.indoors:
        return "Which way now, or will you search here first?" if sight.can("search") else "Which way now?"
    return "Go underground, or somewhere else?" if sight.can("enter") else "Where to next?"


def _rest(sight: Sight) -> Iterator[str]:
    """There is no need to count down to a Rest that the standing order will see to."""
    state = sight.known
    left, unit = rests.before_rest(state), clock.unit(state)
    if penalty := state.fatigue + characters.weariness(state):
        yield f"Tired: -{penalty} to rolls and Health."
    if state.in_town:
        yield f"In town, with {outfit.purse(state)} to spend."
    elif left > 0:
        if sight.orders["rest"] != "due":
            yield f"Rest in {counted(left, unit)}."
    elif moves.ordered_rest(sight):
        yield "The party will rest before it goes on."
    elif rests.tires_next(state):
        yield f"A Rest is due: one more {unit} means -{penalty + 1} to rolls and Health."
    else:
        yield "A Rest is due."


def light_left(state: State) -> int:
    """In Rounds: the one that burns, and all that could be lit after it."""
    spare = [light for light in lights.FUEL if lights.can_light(state, light)]
    whole = sum(state.have(lights.FUEL[light]) * lights.lasts(state.house, light) for light in spare)
    return whole + sum(f.rounds for f in state.flames) + sum(stub.rounds for stub in state.stubs if stub.kind in spare)


def _wants(sight: Sight) -> Iterator[str]:
    state = sight.known
    light, days = light_left(state), food.days_left(state)
    if state.indoors and not lights.is_lit(state):
        yield "It is dark."
    elif state.indoors and light <= LOW_LIGHT:
        yield f"Light for only {counted(light, 'Round')}."
    elif not light and not state.lost_since and (state.in_town or hidden.room_below(sight.book, state)):
        yield "The party has no light, and cannot go underground."
    if days <= LOW_FOOD:
        yield f"Food for {counted(days, 'day')}." if days else "Someone will go without at midnight."
    if hungry := [f"{who.name} -{who.hunger}" for who in state.party if who.hunger]:
        yield f"Hungry: {', '.join(hungry)}."


def _hurts(sight: Sight) -> str:
    book, state = sight.book, sight.known
    hurt = []
    for who in (member for member in state.party if member.wounds):
        health = f"{characters.health(book, state, who)} of {characters.full_health(book, who)}"
        hurt.append(f"{who.name} {'is down' if who.out else health}")
    return f"Health: {', '.join(hurt)}." if hurt else ""
