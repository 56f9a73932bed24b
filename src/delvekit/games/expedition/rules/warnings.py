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
from delvekit.games.expedition.state import DAY, TOWN, State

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
        doomed, safe_minutes = _doomed(state), _minutes_before_anyone_may_starve(book, state)
        if not doomed and safe_minutes is None:
            return offer(book, state)
        return [
            _warned(book, state, action, answer)
            if (safe_minutes and _minutes(state, action) >= safe_minutes)
            or (doomed and _may_reach_safety(state, action))
            else action
            for action in offer(book, state)
        ]

    return Question(actions, answer)


def _doomed(state: State) -> list[str]:
    return [who.name for who in state.party if who.out and characters.will_not_come_round(who)]


def _minutes(state: State, action: Action) -> int:
    """The most that it can take, with no catastrophe."""
    if action.id == "sleep":
        return clock.night_minutes(state)
    if action.id == "rest":
        return clock.rest_minutes(state)
    return clock.unit_minutes(state) * (state.search_left or 1)


def _minutes_before_anyone_may_starve(book: Book, state: State) -> int | None:
    """Until the next midnight, if that or any other that one action could pass might kill."""
    until_midnight = DAY - state.minute % DAY
    longest = max(state.house.rest_length, state.search_left) * clock.unit_minutes(state)
    midnights = 1 + longest // DAY
    if food.meals_carried(state) >= midnights * len(state.party):
        return None
    for who in state.party:
        may_come_round_starving = who.out and longest >= until_midnight  # a Rest leaves them with 1 Health
        if may_come_round_starving or characters.days_from_starving(book, who) <= midnights:
            return until_midnight
    return None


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
