"""Whether a quest can be won, from any position, and how."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from delvekit.core.errors import Endless
from delvekit.games.pagequest.bots.duels import Duels
from delvekit.games.pagequest.bots.effort import Effort, Exhausted
from delvekit.games.pagequest.bots.search import Search
from delvekit.games.pagequest.bots.survey import Survey
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import TOME_COLUMNS
from delvekit.games.pagequest.rules import spells
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State

LIMIT = 100_000
"""How many positions one search may expand before it answers "unknown"."""

Columns = tuple[int, ...]


class Verdict(NamedTuple):
    """`winnable` is None if the search hit a limit."""

    winnable: bool | None
    moves: tuple[str, ...] = ()
    columns: Columns = ()


def begun(book: Book, columns: Columns) -> State:
    """The position in which a hero who crosses off these columns sets out."""
    return KERNEL.after(book, State("columns", columns=columns), "begin")


class Solver:
    """All its searches draw on one allowance of effort, so make one for each question that a user asks."""

    def __init__(self, book: Book) -> None:
        self.book, self.effort = book, Effort()
        self.duels = Duels(book, self.effort)

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.book, self.duels)

    def plan(self, state: State) -> Verdict:
        """From any position, creation included. There it tries the columns at hand before any others."""
        if state.chamber:
            return self.from_position(state)
        verdict = self.with_columns_at_hand(state)
        return verdict if verdict.winnable else self.with_any_columns(state)

    def from_position(self, state: State, limit: int = LIMIT) -> Verdict:
        """For a game that has begun."""
        if outcome := KERNEL.outcome(state):
            return Verdict(outcome == "won")
        return self._search(state, [state.columns], [state.runes], limit)

    def with_columns_at_hand(self, state: State) -> Verdict:
        """From creation, with the columns crossed off so far, or those of quick-start."""
        action = "begin" if state.phase == "columns" else "quick-start"
        if action not in KERNEL.offers(self.book, state):
            return Verdict(False)
        try:
            start = KERNEL.after(self.book, state, action)
        except Endless:
            return Verdict(None)
        verdict = self.from_position(start)
        return Verdict(True, (action, *verdict.moves), start.columns) if verdict.winnable else verdict

    def with_any_columns(self, state: State, staminas: Iterable[int] = range(TOME_COLUMNS, 0, -1)) -> Verdict:
        """From creation, with the first of these ST values that can win."""
        is_sure = True
        for stamina in staminas:
            verdict = self.with_stamina(stamina)
            if verdict.winnable:
                opening = ["by-column"] if state.phase == "opening" else []
                changed = sorted(set(state.columns) ^ set(verdict.columns))
                marks = [f"{'keep' if column in state.columns else 'cross'}:{column}" for column in changed]
                return verdict._replace(moves=(*opening, *marks, "begin", *verdict.moves))
            is_sure = is_sure and verdict.winnable is False
        return Verdict(False if is_sure else None)

    def with_stamina(self, stamina: int, limit: int = LIMIT) -> Verdict:
        """For a new game with this ST and any choice of columns. The moves begin after creation."""
        choices = list(combinations(range(1, TOME_COLUMNS + 1), stamina))
        tomes = [spells.runes_kept(self.book, columns) for columns in choices]
        return self._search(State(stamina=stamina, original=stamina), choices, tomes, limit)

    def spare_stamina(self, columns: Columns, limit: int = LIMIT // 5) -> int | None:
        """The measure of difficulty: how much ST a winning start could do without, and win with the same runes."""
        for spare in range(len(columns) - 1, 0, -1):
            state = begun(self.book, columns)
            state.stamina -= spare
            state.original -= spare
            winnable = state.stamina > 0 and self.from_position(state, limit).winnable
            if winnable is not False:
                return spare if winnable else None
        return 0

    def _search(self, state: State, choices: Sequence[Columns], tomes: Sequence[str], limit: int) -> Verdict:
        try:
            search = Search(self.survey, self.duels, state, tomes)
            if (winner := search.winner(limit)) is None:
                return Verdict(False)
            columns = next(columns for n, columns in enumerate(choices) if winner.tomes & 1 << n)
            start = state if state.chamber else begun(self.book, columns)
            return Verdict(True, tuple(search.moves(winner, start)), columns)
        except (Exhausted, Endless):
            return Verdict(None)
