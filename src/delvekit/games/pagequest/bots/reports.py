"""The answers of `delvekit solve`."""

import re
from collections.abc import Mapping
from typing import Any

from delvekit.core.errors import DelvekitError, quoted
from delvekit.core.rules import Report
from delvekit.games.pagequest.bots.duels import Duels
from delvekit.games.pagequest.bots.effort import UNKNOWN, Effort, Exhausted
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import COPY, MAX_ROUNDS, TOME_COLUMNS, Combat
from delvekit.games.pagequest.rules.combat import letter_of
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State


def solve(book: Book, flags: Mapping[str, Any]) -> Report:
    if flags["fight"] is not None or flags["en"] is not None:
        return _solve_fight(book, flags)
    return _solve_quest(book, flags["st"])


def _solve_quest(book: Book, stamina: int | None) -> Report:
    if stamina and stamina > TOME_COLUMNS:
        raise DelvekitError(f"A quest starts with 1 to {TOME_COLUMNS} ST, not {stamina}.")
    state, solver = State(), Solver(book)
    verdict = solver.with_any_columns(state, [stamina]) if stamina else solver.plan(state)
    data = {"winnable": verdict.winnable, "moves": verdict.moves, "columns": verdict.columns}
    if verdict.winnable is None:
        return Report(data, UNKNOWN)
    if not verdict.winnable:
        return Report(data, f"The quest cannot be won with ST {stamina}." if stamina else "The quest cannot be won.")
    lines = [f"The quest can be won, with ST {len(verdict.columns)}, in {len(verdict.moves)} moves:"]
    for move in verdict.moves:
        lines.append(f"{move:<16}{KERNEL.offers(book, state)[move]}")
        state = KERNEL.after(book, state, move)
    return Report(data, "\n".join(lines))


def _solve_fight(book: Book, flags: Mapping[str, Any]) -> Report:
    if None in (flags["fight"], flags["en"], flags["st"]):
        raise DelvekitError('One fight needs --fight, --en and --st, as in: --fight "W D D C" --en 3 --st 5')
    letters = re.sub(r"[\s,\[\]]", "", flags["fight"].upper())
    if not 1 <= len(letters) <= MAX_ROUNDS:
        raise DelvekitError(f"--fight takes 1 to {MAX_ROUNDS} moves.")
    for number, letter in enumerate(letters, 1):
        if letter not in book.moves and (letter != COPY or number == 1):
            known = " ".join(book.moves)
            raise DelvekitError(f"--fight, move {number}: {quoted(letter)} is not on the Combat Table ({known}).")
    try:
        kill = Duels(book, Effort()).best_kill(
            Combat("fight", "enemy", "", " ".join(letters)), flags["en"], flags["st"]
        )
    except Exhausted:
        return Report({"winnable": None, "st_left": None, "moves": []}, UNKNOWN)
    if kill is None:
        words = "Without runes or items, this enemy cannot be slain with you alive."
        return Report({"winnable": False, "st_left": None, "moves": []}, words)
    left, names = flags["st"] - kill.wounds, ", ".join(book.moves[letter_of(move)].name for move in kill.actions)
    data = {"winnable": True, "st_left": left, "moves": list(kill.actions)}
    return Report(data, f"It can be slain with {left} ST left: {names}.")
