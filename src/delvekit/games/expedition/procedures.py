"""The procedures that the campaign and the tracker share: the clock, Rests, food, light, being noticed, and camps."""

from delvekit.core.grammar import counted
from delvekit.games.expedition import members
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.schema import Catastrophe, Supply
from delvekit.games.expedition.state import DAWN, Cell, Light, State

ROUND, HOUR, DAY = 10, 60, 24 * 60
DUSK, SHORTEST_NIGHT = 21 * HOUR, 6 * HOUR
FUEL: dict[Light, Supply] = {"torch": "torch", "candle": "candle", "lantern": "oil"}
LONGEST_FIRST: tuple[Light, ...] = ("lantern", "torch", "candle")


def clock(state: State) -> str:
    return f"Day {state.minute // DAY + 1}, {state.minute % DAY // HOUR:02}:{state.minute % HOUR:02}"


def unit(state: State) -> str:
    return "Round" if state.indoors else "Turn"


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
    return max(SHORTEST_NIGHT, (DAWN - state.minute - 1) % DAY + 1)


def explore(turn: Turn) -> None:
    """One Round or Turn of effort."""
    state = turn.state
    if tires_next(state):
        state.fatigue += 1
        turn.say("The party pushes on: -{} to rolls and Health until it rests.", state.fatigue, tone="bad")
    state.stint += 1
    state.rounds += state.indoors
    pass_time(turn, ROUND if state.indoors else HOUR)
    if not before_rest(state):
        turn.say("The party is tiring.", tone="note")


def pass_time(turn: Turn, minutes: int, *, at_inn: bool = False) -> None:
    state = turn.state
    if state.light:
        _burn(turn, minutes // ROUND)
    days = (state.minute + minutes) // DAY - state.minute // DAY
    state.minute += minutes
    for _ in range(days):
        _midnight(turn, at_inn)


def _midnight(turn: Turn, at_inn: bool) -> None:
    """Lacking a ration or water, or both, is one more -1, which can kill. A day with both takes one back."""
    state = turn.state
    turn.say("The inn feeds everyone." if at_inn else "Midnight: each needs a ration and a day's water.", tone="note")
    for who in sorted(state.party, key=lambda member: -member.hunger):
        fed = [at_inn or use(state, "ration"), at_inn or use(state, "water")]
        who.hunger, who.healings = max(0, who.hunger - 1) if all(fed) else who.hunger + 1, 0
        if not all(fed):
            turn.say("{} goes without, and is at -{}.", who.name, who.hunger, tone="bad")
            if members.starved(turn.book, who):
                members.die(turn, who, "hunger and thirst")


def use(state: State, supply: Supply, count: int = 1) -> bool:
    if enough := state.have(supply) >= count:
        state.supplies[supply] = state.have(supply) - count
    return enough


def can_light(state: State, light: Light) -> bool:
    """From a tinderbox, or from the flame in hand."""
    has_fuel = state.burning.get(light, 0) > 0 or state.have(FUEL[light]) > 0
    return (
        has_fuel and bool(state.have("tinderbox") or state.light) and (light != "lantern" or state.have("lantern") > 0)
    )


def best_light(state: State) -> Light:
    return next((light for light in LONGEST_FIRST if can_light(state, light)), "")


def kindle(turn: Turn, light: Light) -> None:
    """It becomes the party's light. What is left of the one before keeps."""
    state, house = turn.state, turn.state.house
    if not state.burning.get(light) or state.light == light:
        use(state, FUEL[light])
        state.burning[light] = {"torch": house.torch_rounds, "candle": house.candle_rounds}.get(
            light, house.flask_rounds
        )
    state.light, state.shuttered = light, False
    turn.say("The {} is lit, for {} Rounds.", light, state.burning[light])


def _burn(turn: Turn, rounds: int) -> None:
    """In the campaign, a fresh one is lit from the old. At a real table, the referee is warned instead."""
    state = turn.state
    while rounds and (light := state.light):
        burnt = min(rounds, state.burning[light])
        state.burning[light], rounds = state.burning[light] - burnt, rounds - burnt
        if not state.burning[light]:
            fresh = next((kind for kind in (light, *FUEL) if kind in FUEL and can_light(state, kind)), None)
            if fresh and not state.tracker:
                shuttered = state.shuttered and fresh == "lantern"
                kindle(turn, fresh)
                state.shuttered = shuttered
            else:
                state.light, state.shuttered = "", False
                turn.say("The {} goes out.", light, tone="bad")


def noticed(turn: Turn) -> bool:
    """In a dungeon it is the light that gives the party away. In the open it needs none."""
    state = turn.state
    if not state.indoors:
        return turn.chance(state.house.notice_odds, "whether they notice the party")
    odds = 0 if not state.lit else state.house.candle_odds if state.light == "candle" else state.house.notice_odds
    return turn.chance(odds, "whether the light is noticed")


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
    turn.say("The party rests for {} {}s.", state.house.rest_length, unit(state), tone="good")
    if state.indoors and members.weariness(state):
        turn.say("Rest no longer restores them: -{} until a camp or a town.", members.weariness(state), tone="bad")
    if sheltered:
        members.revive(turn)
    for who in state.up if state.may_heal else ():
        if who.wounds:
            members.heal(turn, who, turn.dice.roll(turn.book.classes[who.calling].will, f"{who.name}, healing"))
    state.may_heal = False
    pass_time(turn, state.house.rest_length * (ROUND if state.indoors else HOUR))


def sleep(turn: Turn, *, sheltered: bool, at_inn: bool = False) -> None:
    """Until the next dawn. A night in a camp or a town heals everything, and brings back lost spells."""
    state = turn.state
    state.stint, state.fatigue, state.light, state.shuttered = 0, 0, "", False
    if sheltered:
        members.revive(turn)
        state.rests = 0
        for who in state.party:
            who.wounds, who.dented, who.lost_spells = 0, 0, ()
    turn.say(
        "The party sleeps{}.", ", and wakes whole" if sheltered else " rough", tone="good" if sheltered else "story"
    )
    pass_time(turn, night_length(state), at_inn=at_inn)


def safe_hours(state: State, where: Cell) -> int:
    return state.house.safe_days * 24 - (state.minute - state.camps[where]) // HOUR


def set_up_camp(turn: Turn, where: Cell) -> None:
    state = turn.state
    use(state, "camp", len(state.party))
    state.camps[where] = state.minute
    state.camps_risked = {cell: minute for cell, minute in state.camps_risked.items() if cell != where}
    turn.say("The party sets up camp. It is safe for {}.", counted(state.house.safe_days, "day"))


def shelter(turn: Turn, where: Cell | None) -> tuple[bool, Catastrophe | None]:
    """Return to a camp, or set one up, or make do. Says whether there is a camp, and what befalls it.

    A camp is safe for 72 hours, and then risks a catastrophe for each day begun. Resting rough risks one at once,
    and so does a lost party, which has no `where`.
    """
    state, risks = turn.state, 0
    if where is not None and where in state.camps:
        safe_until = state.camps[where] + state.house.safe_days * DAY
        risks = max(0, -((max(safe_until, state.camps_risked.get(where, 0)) - state.minute) // DAY))
        state.camps_risked = state.camps_risked | {
            where: max(safe_until, state.camps_risked.get(where, 0)) + risks * DAY
        }
    elif where is not None and state.have("camp") >= len(state.party):
        set_up_camp(turn, where)
    else:
        risks = 1
    if not any(turn.chance(state.house.catastrophe_odds, "a catastrophe") for _ in range(risks)):
        return where in state.camps, None
    if state.tracker:
        turn.say("A catastrophe! The referee says whether it is weather, monsters or worse.", tone="bad")
        return where in state.camps, None
    table = turn.book.content.catastrophes
    disaster = table[turn.dice.roll(len(table), "which catastrophe") - 1]
    turn.say("{}", disaster.text, tone="bad")
    for who in state.up:
        members.hurt(turn, who, turn.throw(disaster.damage, f"{who.name}, harm"), armoured=False)
    if disaster.spoils:
        state.supplies[disaster.spoils] = state.have(disaster.spoils) // 2
    if disaster.wrecks and where is not None:
        state.camps.pop(where, None)
    pass_time(turn, disaster.hours * HOUR)
    return where in state.camps, disaster
