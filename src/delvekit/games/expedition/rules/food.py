"""Rations and water, and going without."""

from delvekit.games.expedition.rules import characters, harm
from delvekit.games.expedition.rules.events.clock import MealFellDue, MealNotRepeated, WentWithout
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import State


def has_meals(state: State, count: int) -> bool:
    return state.supplies.get("ration", 0) >= count and state.supplies.get("water", 0) >= count


def days_left(state: State) -> int:
    """On which everyone has both."""
    return min(state.have("ration"), state.have("water")) // max(1, len(state.party))


def pass_midnight(turn: Turn, day: int, *, at_inn: bool) -> None:
    """A clock that a referee has set back may pass one midnight twice, but its meal is eaten once."""
    state = turn.state
    if day in state.meals:
        turn.tell(MealNotRepeated())
        return
    state.meals += (day,)
    for who in state.party:
        who.healings = 0
    _eat(turn, at_inn=at_inn)


def _eat(turn: Turn, *, at_inn: bool) -> None:
    """Lacking a ration or water, or both, is one more -1, which can kill. A day with both takes one back."""
    state, hungry = turn.state, []
    turn.tell(MealFellDue(at_inn))
    for who in sorted(state.party, key=lambda member: member.hunger, reverse=True):
        has_eaten = at_inn or state.use("ration")
        has_drunk = at_inn or state.use("water")
        if has_eaten and has_drunk:
            who.hunger = max(0, who.hunger - 1)
        else:
            who.hunger += 1
            hungry.append(who)
    if hungry:
        turn.tell(WentWithout(tuple(who.name for who in hungry), tuple(who.hunger for who in hungry)))
    for who in hungry:
        if characters.is_starved(turn.book, who):
            harm.die(turn, who, "hunger and thirst")
