"""Effort and Rests: the passing of time, the penalty for pushing on, and what lifts it."""

from delvekit.games.expedition.rules import characters, clock, food, harm, lights, marching
from delvekit.games.expedition.rules.events.clock import PushedOn, Rested, RestFellDue, Slept, StillTired, Wearied
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, ROUND, State, Stint


def before_rest(state: State) -> int:
    """The Rounds or Turns that are left before a Rest is due."""
    allowed = state.house.rounds_before_rest if state.indoors else state.house.turns_before_rest
    return allowed - state.stint.length


def dungeon_fatigue(state: State) -> bool:
    """After six Rounds, each one more adds to the penalty."""
    return state.delving.length >= state.house.rounds_before_rest


def wilderness_fatigue(state: State) -> bool:
    """After four Turns, the next brings a penalty, and every second one from there adds to it."""
    overdue = state.journeying.length - state.house.turns_before_rest
    is_first_push = not state.journeying.penalty
    return overdue >= 0 and (is_first_push or overdue % 2 == 0)


def tires_next(state: State) -> bool:
    return dungeon_fatigue(state) if state.indoors else wilderness_fatigue(state)


def pass_time(turn: Turn, minutes: int, *, at_inn: bool = False) -> None:
    state = turn.state
    if state.flames:
        lights.burn(turn, minutes // ROUND)
    days_gone = state.minute // DAY
    state.minute += minutes
    while days_gone < state.minute // DAY:
        turn.count_step()
        days_gone += 1
        food.pass_midnight(turn, days_gone, at_inn=at_inn)


def explore(turn: Turn) -> None:
    """One Round or Turn of effort."""
    state = turn.state
    stint = state.stint
    if tires_next(state):
        state.stint = Stint(stint.length + 1, stint.penalty + 1)
        turn.tell(PushedOn(stint.penalty + 1))
    else:
        state.stint = Stint(stint.length + 1, stint.penalty)
    if state.indoors:
        state.rounds += 1
    pass_time(turn, clock.unit_minutes(state))
    if before_rest(state) == 0:
        turn.tell(RestFellDue())
        turn.teach("rest")


def rest(turn: Turn, *, sheltered: bool) -> None:
    """It lifts the penalty of its own kind: that of Rounds in a dungeon, and that of Turns in the open."""
    state = turn.state
    state.stint = Stint()
    turn.tell(Rested(state.house.rest_length, clock.unit(state)))
    if carried := state.carried_stint.penalty:
        turn.tell(StillTired(carried, state.indoors))
    if state.indoors:
        _count_a_dungeon_rest(turn)
    if sheltered:
        _reach_safety(turn)
    _heal_once_between_fights(turn)
    pass_time(turn, clock.rest_minutes(state))


def _count_a_dungeon_rest(turn: Turn) -> None:
    """Each after the sixth leaves a lasting penalty."""
    turn.state.rests += 1
    if lasting := characters.weariness(turn.state):
        turn.tell(Wearied(lasting))


def _reach_safety(turn: Turn) -> None:
    turn.state.rests = 0
    harm.revive(turn)


def _heal_once_between_fights(turn: Turn) -> None:
    """One Will die, less any penalty that the Rest has not lifted."""
    state = turn.state
    hurt = [who for who in state.up if who.wounds]
    if not state.may_heal or not hurt:
        return
    state.may_heal = False
    for who in hurt:
        face = turn.dice.roll(turn.book.classes[who.calling].will, f"{who.name}, healing")
        harm.heal(turn, who, characters.less_penalty(state, who, face))


def sleep(turn: Turn, *, sheltered: bool, at_inn: bool = False) -> None:
    """Until the next dawn. It lifts both penalties. In a camp or a town it heals everything, and restores spells."""
    state = turn.state
    state.delving = state.journeying = Stint()
    lights.douse(state)
    marching.regroup(turn)
    if sheltered:
        _reach_safety(turn)
        for who in state.party:
            who.wounds, who.armour_left, who.lost_spells = 0, who.armour, ()
    turn.tell(Slept(sheltered))
    pass_time(turn, clock.night_minutes(state), at_inn=at_inn)
