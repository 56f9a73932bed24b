"""Whether a lone hero can win a cave, by the real rules: yes and how, no and why, or not known within a budget."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from delvekit.core.actions import Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError
from delvekit.core.grammar import counted
from delvekit.core.kernel import Engine
from delvekit.core.rules import Report
from delvekit.games.spelunk.bots import bounds, exhaustive, guided
from delvekit.games.spelunk.bots.itinerary import Guide
from delvekit.games.spelunk.bots.positions import Budget, OutOfBudget, Win
from delvekit.games.spelunk.content.book import Book, bundled
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.state import State

BUDGET = 400_000
SEED = 0
"""The game whose dice a solution is played with."""
POLISH = 20_000
"""The most positions that are spent on shortening a win."""
SHORT = 10
"""For a win of so few turns, it is worth trying every quicker way."""


class Solution(NamedTuple):
    winnable: bool | None  # None if the budget ran out
    positions: int
    moves: tuple[tuple[str, Values], ...] = ()
    par: int | None = None
    is_shortest: bool = False
    reason: str = ""


def solve(
    book: Book, cave: str, hero: str, most: int = BUDGET, *, polish: int = POLISH, is_thorough: bool = True
) -> Solution:
    """A quick search looks for a win. Failing that, a generous bound or else trying every move may rule one out.

    Unless it `is_thorough`, it gives up when the quick search does.
    """
    dice, budget = Dice(SEED), Budget(most)
    state = KERNEL.start(book, {"cave": cave, "hero": hero}, None, dice)
    KERNEL.apply(book, state, "quick-start", {}, dice)
    if state.outcome:
        return Solution(False, 0, reason="is lost on entering")
    try:
        guide = Guide(book, budget, knows_all=True)
        win, is_shortest = _first_win(guide, state, dice, budget), False
        if not (win or is_thorough):
            raise OutOfBudget
        if not win and (reason := bounds.impossibility(book, state, budget)):
            return Solution(False, budget.spent, reason=reason)
        if not win:
            win, is_shortest = exhaustive.quickest(book, state, dice, budget), True
    except OutOfBudget:
        return Solution(None, most)
    if not win:
        return Solution(False, budget.spent, reason=f"has no moves that win, with the dice of seed {SEED}")
    if polish and not is_shortest:
        win, is_shortest = _shortened(guide, state, dice, budget.share(polish), win)
    return Solution(True, min(most, budget.spent), (("quick-start", {}), *win.trail), win.turn, is_shortest)


def _first_win(guide: Guide, state: State, dice: Dice, budget: Budget) -> Win | None:
    if plan := guide.to_the_end(state):
        for temper in (guided.CAREFUL, guided.TIMID):
            with suppress(OutOfBudget):
                share = budget.share((budget.most - budget.spent) // 3)
                return guided.Search(guide, share, temper).run(state, dice, plan)
    return None


def _shortened(guide: Guide, state: State, dice: Dice, budget: Budget, win: Win) -> tuple[Win, bool]:
    """A bolder win if one turns up, and whether it is certain that none is quicker."""
    with suppress(OutOfBudget):
        search = guided.Search(guide, budget.share(budget.most // 2 if win.turn <= SHORT else budget.most), guided.BOLD)
        bolder = search.run(state, dice, guide.to_the_end(state))
        win = bolder if bolder and bolder.turn < win.turn else win
    with suppress(OutOfBudget):
        if 1 < win.turn <= SHORT:
            return exhaustive.quickest(guide.book, state, dice, budget, before_turn=win.turn) or win, True
    return win, win.turn == 1


def report(rules: Engine[Book, State], flags: Mapping[str, Any]) -> Report:
    if foreign := [
        name for name, value in flags.items() if value is not None and name not in ("cave", "hero", "budget")
    ]:
        raise DelvekitError(f"Spelunk has no use for --{foreign[0]}. It takes --cave, --hero and --budget.")
    book, most = rules.book, flags.get("budget") or BUDGET
    cave = book.caves[
        KERNEL.start(book, {"cave": flags.get("cave") or _first_of_its_own(book)}, None, Dice(0)).cave
    ].cave
    key = str(flags.get("hero") or cave.for_hero).strip().lower()
    if "," in key or not key:
        raise DelvekitError("The solver takes one hero, alone. Give --hero a single id.")
    found = solve(book, cave.id, key, most)
    data = {
        "cave": cave.id,
        "hero": key,
        "answer": {True: "winnable", False: "unwinnable", None: "out of budget"}[found.winnable],
        "winnable": found.winnable,
        "moves": [move for move, _ in found.moves],
        "fields": {str(index): dict(values) for index, (_, values) in enumerate(found.moves) if values},
        "par": found.par,
        "shortest": found.is_shortest,
        "reason": found.reason,
        "positions": found.positions,
        "budget": most,
    }
    return Report(data, _in_words(found, book.heroes[key].name, cave.name))


def _first_of_its_own(book: Book) -> str:
    """The author of a pack that extends the bundled one means the cave that they have written or changed."""
    caves = book.content.caves
    return next((cave for cave in caves if cave not in bundled().caves), caves[0]).id


def _in_words(found: Solution, hero: str, cave: str) -> str:
    if found.winnable is None:
        return (
            f"Not known. The search ran out of its budget of {found.positions:,} positions before it found a way for "
            f"{hero} to win {cave}, or ruled one out. Try a larger --budget."
        )
    if not found.winnable:
        return f"{cave} cannot be won: {hero} {found.reason}."
    best = "No way is quicker." if found.is_shortest else "A quicker way may exist."
    lines = [f"{hero} can win {cave}. Par is {counted(found.par or 0, 'turn')}. {best}"]
    lines.append(f"These are the moves after quick-start, with seed {SEED} and at the full pace:")
    turns: list[list[str]] = [[]]
    for move, values in found.moves[1:]:
        turns[-1].append(move + "".join(f"({value})" for value in values.values()))
        if move == "end":
            turns.append([])
    return "\n".join([*lines, *(f"{number:>4}. {' '.join(turn)}" for number, turn in enumerate(turns, 1))])
