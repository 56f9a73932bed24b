"""The errands that walk: exploring, patrolling, and going to a known place."""

from collections.abc import Sequence

from delvekit.core.actions import Values
from delvekit.core.events import Event
from delvekit.core.pace import Halt, Stopped
from delvekit.games.labyrinth.pace import ways
from delvekit.games.labyrinth.pace.outlook import FRAIL
from delvekit.games.labyrinth.pace.sight import Sight, Trip
from delvekit.games.labyrinth.rules import maze, ranks
from delvekit.games.labyrinth.rules.events.maze import Arrived, GateShown
from delvekit.games.labyrinth.state import State

LONGEST_PATROL = 24


def route(sight: Sight, errand: str) -> ways.Route | None:
    """The way that a walking errand would set out on."""
    state, manner = sight.known, str(sight.orders["exploring"])
    verb, _, level = errand.partition(":")
    match verb:
        case "explore":
            return None if ways.gate_is_next(state) else ways.to_the_unknown(state, manner)
        case "home" | "triumph":
            return ways.to_the_way_out(state)
        case "level":
            return ways.to_level(state, int(level))
        case "gate":
            return ways.to_the_gate(state, manner)
        case "mirror":
            return ways.to_a_mirror(state)
    return ways.to_a_friend(state)


def _step(trip: Trip, step: str) -> list[Event]:
    """It halts the errand if there is a question to answer, or the party is one fewer."""
    before = len(trip.known.free)
    events = trip.play(step)
    if trip.known.agenda or not trip.actions:
        raise Halt(Stopped("There is a choice to make.", is_evident=True))
    if len(trip.known.free) < before:
        raise Halt(Stopped("The party halts, to count its loss.", is_evident=True))
    return events


def explore(trip: Trip, errand: str, _: Values) -> Stopped:
    while way := route(trip, errand):
        for step in way:
            events = _step(trip, step)
            if reason := _news(trip.known, events):
                return Stopped(reason, is_evident=True)
    if ways.gate_is_next(trip.known):
        return Stopped(f"The party halts. The next new tile on this level is the {trip.book.goal.name}.")
    return Stopped("There is no more of this level to explore.")


def _news(state: State, events: Sequence[Event]) -> str:
    """Of staircases, only the first that leads down from a level is news."""
    if any(event.stops_walk for event in events):
        return "The party has met with trouble."
    if any(isinstance(event, GateShown) for event in events):
        return "A mirror has spoken."
    if not any(isinstance(event, Arrived) and event.is_new for event in events):
        return ""
    if state.here.can_be_examined and (state.here.feature != "mirror" or ways.mirror_has_news(state, state.at)):
        return "There is something to examine."
    stairs = [where for where, tile in state.maze.items() if tile.feature == "stairs" and where[0] == state.at[0]]
    deeper = {where for where in stairs if "down" in dict(maze.flights(state, where))}
    return "There are stairs here." if state.here.feature == "stairs" and deeper == {state.at} else ""


def patrol(trip: Trip, errand: str, _: Values) -> Stopped:
    """It goes on past an easy fight, unless someone in front is then down by a third."""
    has_fought = False
    for _turn in range(LONGEST_PATROL):
        step = ways.on_patrol(trip.known)
        if step is None:
            break
        if any(event.stops_walk for event in _step(trip, step)):
            has_fought = True
            if any(who.hp * 3 <= who.st * 2 for who in ranks.front(trip.known.party)):
                return Stopped("The party halts, to see to its wounds.")
    return Stopped("Nothing more stirs." if has_fought else "Nothing stirs.")


def go(trip: Trip, errand: str, _: Values) -> Stopped:
    """It goes on past an easy fight, unless that leaves someone in front frail."""
    for step in route(trip, errand) or ():
        fit = {who.id for who in ranks.front(trip.known.party) if who.hp > FRAIL}
        _step(trip, step)
        if hurt := [who.name for who in trip.known.free if who.id in fit and who.hp <= FRAIL]:
            return Stopped(f"The party halts, for {hurt[0]} is badly hurt.")
    if errand in ("home", "triumph"):
        trip.play("leave-maze")
    return Stopped("The party has arrived.", is_evident=True)
