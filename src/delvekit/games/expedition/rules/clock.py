"""Rounds and Turns, on one clock. Nothing here changes anything."""

from delvekit.games.expedition.rules.events.clock import Unit
from delvekit.games.expedition.state import DAWN, DAY, HOUR, ROUND, State

DUSK, SHORTEST_NIGHT = 21 * HOUR, 6 * HOUR


def unit(state: State) -> Unit:
    return "Round" if state.indoors else "Turn"


def unit_minutes(state: State) -> int:
    return ROUND if state.indoors else HOUR


def rest_minutes(state: State) -> int:
    return state.house.rest_length * unit_minutes(state)


def night_minutes(state: State) -> int:
    """Until dawn, but never so few that a nap would count as a night."""
    until_dawn = (DAWN - state.minute - 1) % DAY + 1
    return until_dawn if until_dawn > SHORTEST_NIGHT else SHORTEST_NIGHT


def is_benighted(state: State) -> bool:
    return not state.indoors and not DAWN <= state.minute % DAY < DUSK


def today(state: State) -> int:
    """The first day is 1."""
    return state.minute // DAY + 1


def minutes_to_midnight(state: State) -> int:
    return DAY - state.minute % DAY
