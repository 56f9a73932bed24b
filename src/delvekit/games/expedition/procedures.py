"""The procedures that the campaign and the tracker share: the clock, Rests, food, wanderers and camps."""

from operator import attrgetter

from delvekit.core.grammar import counted
from delvekit.games.expedition import lights, members
from delvekit.games.expedition.members import USUAL, Turn
from delvekit.games.expedition.schema import Catastrophe
from delvekit.games.expedition.state import DAWN, DAY, HOUR, ROUND, Cell, State

DUSK, SHORTEST_NIGHT = 21 * HOUR, 6 * HOUR


def clock(state: State) -> str:
    return f"Day {state.minute // DAY + 1}, {time_of_day(state.minute)}"


def time_of_day(minute: int) -> str:
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


def unit(state: State) -> str:
    return "Round" if state.indoors else "Turn"


def unit_minutes(state: State) -> int:
    return ROUND if state.indoors else HOUR


def rest_minutes(state: State) -> int:
    return state.house.rest_length * unit_minutes(state)


def before_rest(state: State) -> int:
    """The Rounds or Turns that are left before a Rest is due."""
    return (state.house.rounds_before_rest if state.indoors else state.house.turns_before_rest) - state.stint


def tires_next(state: State) -> bool:
    """Past the due Rest, each Round adds to the penalty, and every second Turn."""
    return before_rest(state) <= 0 and (state.indoors or not state.fatigue or before_rest(state) % 2 == 0)


def benighted(state: State) -> bool:
    return not state.indoors and not DAWN <= state.minute % DAY < DUSK


def night_length(state: State) -> int:
    """The minutes until dawn, but never so few that a nap would count as a night."""
    until_dawn = (DAWN - state.minute - 1) % DAY + 1
    return until_dawn if until_dawn > SHORTEST_NIGHT else SHORTEST_NIGHT


def explore(turn: Turn) -> None:
    """One Round or Turn of effort."""
    state = turn.state
    left = before_rest(state)
    if left <= 0 and tires_next(state):
        state.fatigue += 1
        turn.say("The party pushes on: -{} to rolls and Health until it rests.", state.fatigue, tone="bad")
    state.stint += 1
    state.rounds += state.indoors
    pass_time(turn, unit_minutes(state))
    if left == 1:
        turn.say("The party is tiring.", tone="note")
        turn.teach("rest")


def pass_time(turn: Turn, minutes: int, *, at_inn: bool = False) -> None:
    state = turn.state
    if state.light:
        lights.burn(turn, minutes // ROUND)
    days = (state.minute + minutes) // DAY - state.minute // DAY
    state.minute += minutes
    while days > 0:
        days -= 1
        _midnight(turn, at_inn)


def _midnight(turn: Turn, at_inn: bool) -> None:
    """Lacking a ration or water, or both, is one more -1, which can kill. A day with both takes one back."""
    state, hungry = turn.state, []
    turn.say("The inn feeds everyone." if at_inn else "Midnight: each uses up a ration and a day's water.", tone="note")
    for who in sorted(state.party, key=attrgetter("hunger"), reverse=True):
        who.healings = 0
        if at_inn or state.use("ration") & state.use("water"):
            who.hunger -= who.hunger > 0
        else:
            who.hunger += 1
            hungry.append(who)
    if hungry:
        turn.say("Going without: {}.", members.hunger_of(hungry), tone="bad")
    for who in hungry:
        if members.starved(turn.book, who):
            members.die(turn, who, "hunger and thirst")


def wanderers(turn: Turn, *, on_road: bool = False) -> bool:
    """Every second Round, and every Turn off the road."""
    state = turn.state
    due = state.rounds % state.house.wandering_every == 0 if state.indoors else not on_road
    return due and turn.chance(state.house.wandering_odds, "wandering monsters")


def disturbed(turn: Turn) -> bool:
    """The Rounds of a Rest in a dungeon bring wandering monsters like any others."""
    state = turn.state
    for _ in range(state.house.rest_length * state.indoors):
        state.rounds += 1
        if wanderers(turn):
            return True
    return False


def rest(turn: Turn, *, sheltered: bool) -> None:
    """It lifts the penalty. It heals one Will die, once between fights."""
    state = turn.state
    state.stint, state.fatigue, state.rests = 0, 0, 0 if sheltered else state.rests + state.indoors
    turn.say("The party rests for {}.", counted(state.house.rest_length, unit(state)), tone="good")
    if state.indoors and members.weariness(state):
        turn.say("Rest no longer restores them: -{} until a camp or a town.", members.weariness(state), tone="bad")
    if sheltered:
        members.revive(turn)
    for who in state.up if state.may_heal else ():
        if who.wounds:
            state.may_heal = False
            face = turn.dice.roll(turn.book.classes[who.calling].will, f"{who.name}, healing")
            members.heal(turn, who, members.less_penalty(state, who, face))
    pass_time(turn, rest_minutes(state))


def sleep(turn: Turn, *, sheltered: bool, at_inn: bool = False) -> None:
    """Until the next dawn. A night in a camp or a town heals everything, and brings back lost spells."""
    state = turn.state
    state.stint = state.fatigue = state.stint_beyond = state.fatigue_beyond = 0
    lights.douse(state)
    if sheltered:
        members.revive(turn)
        state.rests = 0
        for who in state.party:
            who.wounds, who.dented, who.lost_spells = 0, 0, ()
    turn.say("The party sleeps{}.", ", and every wound heals" * sheltered, tone="good" if sheltered else "story")
    pass_time(turn, night_length(state), at_inn=at_inn)


def safe_hours(state: State, where: Cell) -> int:
    return state.house.safe_days * 24 - (state.minute - state.camps[where]) // HOUR


def set_up_camp(turn: Turn, where: Cell) -> None:
    state = turn.state
    state.use("camp", len(state.party))
    state.camps[where] = state.minute
    state.camps_risked = {cell: minute for cell, minute in state.camps_risked.items() if cell != where}
    turn.say("The party sets up camp. It is safe for {}.", counted(state.house.safe_days, "day"))


def shelter(turn: Turn, where: Cell | None, minutes: int) -> tuple[bool, Catastrophe | None]:
    """For a stay this long, return to a camp, set one up or make do. Says if there is a camp, and what befalls it.

    Resting rough risks a catastrophe at once. A lost party has no `where`, so it cannot find its camp again.
    """
    state, risks = turn.state, 0
    if where is not None and where in state.camps:
        risks = days_at_risk(state, where, minutes)
        state.camps_risked = state.camps_risked | {where: _quiet_until(state, where) + risks * DAY}
    elif state.have("camp") < len(state.party):
        risks = 1
        turn.say("There are too few Camp items, so the party lies rough.")
    elif where is None:
        state.use("camp", len(state.party))
        turn.say("The party sets up a camp that it will not find again.")
        return True, None
    else:
        set_up_camp(turn, where)
    struck = risks and any(turn.chance(state.house.catastrophe_odds, "a catastrophe") for _ in range(risks))
    disaster = _catastrophe(turn, where) if struck else None
    return where in state.camps, disaster


def days_at_risk(state: State, where: Cell, minutes: int) -> int:
    """A camp is safe for 72 hours. Each further day that begins before a stay ends is rolled for, once."""
    return max(0, -((_quiet_until(state, where) - state.minute - minutes) // DAY))


def _quiet_until(state: State, where: Cell) -> int:
    return max(state.camps[where] + state.house.safe_days * DAY, state.camps_risked.get(where, 0))


def _catastrophe(turn: Turn, where: Cell | None) -> Catastrophe | None:
    state, table = turn.state, turn.book.content.catastrophes
    if state.tracker:
        turn.say("A catastrophe! The referee says whether it is weather, monsters or worse.", tone="bad")
        return None
    disaster = table[turn.dice.roll(len(table), "which catastrophe") - 1]
    turn.say("{}", disaster.text, tone="bad")
    for who in state.up:
        members.hurt(turn, who, turn.throw(disaster.damage, f"{who.name}, harm"), armoured=False)
    if disaster.spoils:
        state.supplies[disaster.spoils] = state.have(disaster.spoils) // 2
    if disaster.wrecks and where is not None:
        state.camps.pop(where, None)
    pass_time(turn, disaster.hours * HOUR)
    return disaster


def keeps_the_way(turn: Turn, against: int = USUAL) -> bool:
    """The Vanguard's Check, off the trail or in the dark."""
    return turn.check(turn.state.vanguard, None, "a Check to keep the way", against).passed
