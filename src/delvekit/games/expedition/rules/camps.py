"""Camps: setting one up, how long it is safe, and catastrophes."""

from math import ceil

from delvekit.games.expedition.content.book import deck
from delvekit.games.expedition.content.schema import Catastrophe
from delvekit.games.expedition.rules import clock, harm, memory, rests
from delvekit.games.expedition.rules.events.clock import CampSetUp, CatastropheStruck, LayRough
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, HOUR, Camp, Cell, State


def here(state: State) -> Camp | None:
    """A lost party cannot find its camps again."""
    return None if state.lost_since else state.camps.get(state.cell)


def has_gear(state: State) -> bool:
    """One Camp item a person."""
    return state.have("camp") >= len(state.party)


def safe_hours(state: State, camp: Camp) -> int:
    return state.house.safe_days * 24 - (state.minute - camp.set_up) // HOUR


def _quiet_until(state: State, camp: Camp) -> int:
    return max(camp.set_up + state.house.safe_days * DAY, camp.rolled_until)


def days_at_risk(state: State, camp: Camp, minutes: int) -> int:
    """A camp is safe for 72 hours. Each further day that begins before a stay ends is rolled for, once."""
    return max(0, ceil((state.minute + minutes - _quiet_until(state, camp)) / DAY))


def can_renew(state: State) -> bool:
    """Whether the party is at a camp that a stay would put at risk, and has the gear for a fresh one."""
    camp = here(state)
    if camp is None or not has_gear(state):
        return False
    return days_at_risk(state, camp, max(clock.rest_minutes(state), clock.night_minutes(state))) > 0


def set_up(turn: Turn) -> None:
    state = turn.state
    state.use("camp", len(state.party))
    where: Cell | None = None if state.lost_since else state.cell
    if where is not None:
        state.camps[where] = Camp(state.minute)
    turn.tell(CampSetUp(where, state.house.safe_days))


def shelter(turn: Turn, minutes: int) -> tuple[bool, Catastrophe | None]:
    """For a stay this long, return to a camp, set one up or make do. Says if there is a camp, and what befalls it.

    Resting rough risks a catastrophe at once.
    """
    state = turn.state
    if camp := here(state):
        risks = days_at_risk(state, camp, minutes)
        state.camps[state.cell] = Camp(camp.set_up, _quiet_until(state, camp) + risks * DAY)
    elif has_gear(state):
        set_up(turn)
        return True, None
    else:
        risks = 1
        turn.tell(LayRough())
    disaster = _catastrophe(turn) if _is_struck(turn, risks) else None
    return here(state) is not None, disaster


def _is_struck(turn: Turn, risks: int) -> bool:
    odds = turn.state.house.catastrophe_odds
    for _ in range(risks if odds else 0):
        turn.count_step()
        if turn.chance(odds, "a catastrophe"):
            return True
    return False


def _catastrophe(turn: Turn) -> Catastrophe | None:
    state, table = turn.state, deck(turn.book.content.catastrophes)
    if state.tracker:
        turn.tell(CatastropheStruck(None))
        return None
    if not table:
        return None
    disaster = table[turn.dice.roll(len(table), "which catastrophe") - 1]
    turn.tell(CatastropheStruck(memory.as_told(turn.book, state, disaster)))
    for who in state.up:
        harm.wound(turn, who, turn.throw(disaster.damage, f"{who.name}, harm"), disaster.id)
    if disaster.spoils:
        state.supplies[disaster.spoils] = state.have(disaster.spoils) // 2
    if disaster.wrecks and here(state):
        del state.camps[state.cell]
    rests.pass_time(turn, disaster.hours * HOUR)
    return disaster
