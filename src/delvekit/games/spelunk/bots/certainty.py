"""Proving that a lone hero can win from here whatever the dice do, or cannot win at all."""

from collections.abc import Iterator
from contextlib import suppress

from delvekit.core.actions import Values
from delvekit.core.dice import Dice, RollNeeded, TableDice
from delvekit.core.errors import Endless
from delvekit.core.kernel import Engine
from delvekit.games.spelunk.bots import exhaustive, guided
from delvekit.games.spelunk.bots.itinerary import Guide
from delvekit.games.spelunk.bots.positions import Budget, OutOfBudget, key
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.rules.turn import NoLuck
from delvekit.games.spelunk.state import State

FOR_A_WIN, FOR_A_LOSS = 20_000, 2_000
"""The positions that each proof may look at."""
FRESH_PLANS = 2
"""How often, along one line of play, the dice may upset the plan."""


class _EveryRoll(TableDice):
    __slots__ = ()

    def secret(self, sides: int) -> int:
        return self.roll(sides, "")


class _NoRoll(Dice):
    __slots__ = ()

    def bits(self) -> int:
        raise RollNeeded("", 0)


def chance(rules: Engine[Book, State], state: State) -> float | None:
    """All or nothing, for one who knows the whole cave. Whatever hangs on a die, or on a long search, is not known."""
    book, budget = rules.book, Budget(FOR_A_WIN)
    with suppress(OutOfBudget, Endless):
        is_outside = _offers(book, state, "quick-start")
        starts = _outcomes(book, state, "quick-start", {}, budget) if is_outside else [state]
        guide = Guide(book, budget, knows_all=True)
        if all(_is_certain(guide, start, budget, FRESH_PLANS) for start in starts):
            return 1.0
    if state.phase == "cave" and len(state.heroes) == 1:
        with suppress(OutOfBudget, RollNeeded):
            return float(exhaustive.quickest(book, state, _NoRoll(0), Budget(FOR_A_LOSS)) is not None)
    return None


def _is_certain(guide: Guide, state: State, budget: Budget, fresh_plans: int) -> bool:
    """A win is found with no luck, and followed through every face of every die."""
    if state.outcome:
        return state.outcome == "won"
    if fresh_plans < 0 or state.phase != "cave" or len(state.heroes) != 1 or not (plan := guide.to_the_end(state)):
        return False
    if not (win := guided.Search(guide, budget, guided.CAREFUL).run(state.copy(), NoLuck(), plan)):
        return False
    book, following, astray = guide.book, [state], list[State]()
    for move, values in win.trail:
        reached = dict[bytes, State]()
        for before in following:
            if _offers(book, before, move):
                reached |= {key(book, after): after for after in _outcomes(book, before, move, values, budget)}
            else:
                astray.append(before)
        following = list(reached.values())
    ends = (*astray, *following)
    return all(end.outcome != "lost" for end in ends) and all(
        _is_certain(guide, end, budget, fresh_plans - 1) for end in ends
    )


def _offers(book: Book, state: State, move: str) -> bool:
    return not state.outcome and any(action.id == move for action in KERNEL.actions(book, state))


def _outcomes(book: Book, state: State, move: str, values: Values, budget: Budget) -> Iterator[State]:
    throws: list[tuple[int, ...]] = [()]
    for faces in throws:
        budget.spend()
        after = state.copy()
        try:
            KERNEL.apply(book, after, move, values, _EveryRoll(0, faces))
        except RollNeeded as roll:
            throws += [(*faces, face) for face in range(1, roll.sides + 1)]
        else:
            yield after
