"""Warning of a move that kills whatever the dice do: by a midnight without food, or by a third fall.

The rules themselves say who would die: a move that might do either is tried on a disguised copy, with the best dice.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from operator import attrgetter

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
from delvekit.games.expedition.state import DAWN, DAY, HOUR, TOWN, State

Answer = Callable[[Turn, str, Values], None]
MARCHES = (*world.HEX_WAYS, "track", "retrace")
IS_OUT = attrgetter("out")
STAYS = ("rest", "sleep", "town")


class BestDice(Dice):
    """Every Check passes, every chance of trouble misses, and every cure does the most that it can."""

    __slots__ = ()

    def roll(self, sides: int, name: str) -> int:
        return sides


def forewarned(offer: Callable[[Book, State], Iterable[Action]], answer: Answer) -> Question[Book, State]:
    """A question whose fatal actions carry a warning."""

    def actions(book: Book, state: State) -> Sequence[Action]:
        found = tuple(offer(book, state))
        suspects = _starving_moves(book, state, found)
        if any(map(IS_OUT, state.party)) and _doomed(state):
            suspects += [action.id for action in found if _may_reach_safety(state, action)]
        if not suspects:
            return found
        return [_warned(book, state, action, answer) if action.id in suspects else action for action in found]

    return Question(actions, answer)


def _doomed(state: State) -> list[str]:
    doomed = []
    for who in state.party:
        if who.out and characters.will_not_come_round(who):
            doomed.append(who.name)
    return doomed


def _starving_moves(book: Book, state: State, actions: Sequence[Action]) -> list[str]:
    """The ids of those that could pass a midnight that kills, catastrophes aside."""
    longest = (state.house.rest_length + state.search_left) * HOUR
    midnights = 1 + longest // DAY  # house rules or a long search can make one action pass several
    if food.has_meals(state, midnights * len(state.party)):
        return []
    left = clock.minutes_to_midnight(state)
    if left > longest:
        return ["sleep"] if _may_starve_asleep(book, state) else []
    if any(characters.days_from_starving(book, who) <= midnights for who in state.party):
        return [action.id for action in actions] if left <= clock.unit_minutes(state) else ["sleep", "rest", "search"]
    may_come_round_starving = any(who.out for who in state.party)  # a Rest leaves them with 1 Health
    return ["rest"] if may_come_round_starving else []


def _may_starve_asleep(book: Book, state: State) -> bool:
    if state.indoors or state.band or state.minute % DAY < DAWN:
        return False
    return min([characters.days_from_starving(book, who) for who in state.party]) <= 1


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
