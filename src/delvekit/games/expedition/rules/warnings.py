"""Warning of a move that kills whatever the dice do: by a midnight without food, or by a third fall.

The rules themselves say who would die: a move that might do either is tried on a disguised copy, with the best dice.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.core.forms import defaults
from delvekit.core.grammar import listed
from delvekit.core.kernel import Question
from delvekit.core.turn import Over
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import characters, clock, food, world
from delvekit.games.expedition.rules.events.party import Died
from delvekit.games.expedition.rules.secrecy import disguise
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, HOUR, TOWN, State

Answer = Callable[[Turn, str, Values], None]
MARCHES = (*world.HEX_WAYS, "track", "retrace")
STAYS = ("rest", "sleep", "town")


class BestDice(Dice):
    """Every Check passes, every chance of trouble misses, and every cure does the most that it can."""

    __slots__ = ()

    def roll(self, sides: int, name: str) -> int:
        return sides


def forewarned(offer: Callable[[Book, State], Iterable[Action]], answer: Answer) -> Question[Book, State]:
    """A question whose fatal actions carry a warning."""

    def actions(book: Book, state: State) -> Iterable[Action]:
        is_anyone_doomed, is_anyone_starving = bool(_doomed(state)), _may_starve_next_midnight(book, state)
        if not is_anyone_doomed and not is_anyone_starving:
            return offer(book, state)
        found = list(offer(book, state))
        suspects = _passing_midnight(state, found) if is_anyone_starving else []
        if is_anyone_doomed:
            suspects += [action.id for action in found if _may_reach_safety(state, action)]
        return [_warned(book, state, action, answer) if action.id in suspects else action for action in found]

    return Question(actions, answer)


def _doomed(state: State) -> list[str]:
    doomed = []
    for who in state.party:
        if who.out and characters.will_not_come_round(who):
            doomed.append(who.name)
    return doomed


def _may_starve_next_midnight(book: Book, state: State) -> bool:
    """Or at a later one, if house rules or a long search could make one action pass several."""
    longest = (state.house.rest_length + state.search_left) * HOUR
    midnights = 1 + longest // DAY
    if food.has_meals(state, midnights * len(state.party)):
        return False
    is_midnight_near = longest >= clock.minutes_to_midnight(state)
    for who in state.party:
        may_come_round_starving = who.out and is_midnight_near  # a Rest leaves them with 1 Health
        if may_come_round_starving or characters.days_from_starving(book, who) <= midnights:
            return True
    return False


def _passing_midnight(state: State, actions: list[Action]) -> list[str]:
    """The ids of those that could, with no catastrophe."""
    left = clock.minutes_to_midnight(state)
    if left <= clock.unit_minutes(state):
        return [action.id for action in actions]
    search = state.search_left * clock.unit_minutes(state)
    lengths = {"sleep": clock.night_minutes(state), "rest": clock.rest_minutes(state), "search": search}
    return [action for action, minutes in lengths.items() if minutes >= left]


def _is_a_blind_march(state: State, action: Action) -> bool:
    """No trial can say whether it ends in town, as where a lost party is stays secret."""
    return action.id in MARCHES and bool(state.lost_since) and not state.indoors


def _may_reach_safety(state: State, action: Action) -> bool:
    if action.id in MARCHES:
        return _is_a_blind_march(state, action) or world.hexes_apart(state.cell, TOWN[1:]) == 1
    return action.id in STAYS


def _warned(book: Book, state: State, action: Action, answer: Answer) -> Action:
    deaths = _deaths(book, state, action, answer)
    starved = [death.whom for death in deaths if death.cause == "hunger and thirst"]
    fallen = [death.whom for death in deaths if death.cause == "wounds"]
    lines = []
    if fallen:
        lines.append(f"After a third fall, {listed(fallen)} will die on reaching safety.")
    elif _is_a_blind_march(state, action) and (doomed := _doomed(state)):
        lines.append(f"After a third fall, {listed(doomed)} will die if this leads to town.")
    if starved:
        lines.append(f"{listed(starved)} will die of hunger and thirst at midnight.")
    return replace(action, warning=" ".join(lines)) if lines else action


def _deaths(book: Book, state: State, action: Action, answer: Answer) -> list[Died]:
    trial = Turn(book, disguise(book, state, Dice(0)), BestDice(0), [])
    with suppress(Over, Endless):
        answer(trial, action.id, defaults(action))
    return [event for event in trial.events if isinstance(event, Died)]
