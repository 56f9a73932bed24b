"""What the solver is used for: `solve`, hints and the skilled bot."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, quoted
from delvekit.core.rules import Report, Strategy
from delvekit.games.pagequest import duels, solver
from delvekit.games.pagequest.magic import COLUMNS
from delvekit.games.pagequest.rules import PageQuest
from delvekit.games.pagequest.schema import MAX_ROUNDS, Combat
from delvekit.games.pagequest.solver import Verdict
from delvekit.games.pagequest.state import State

UNKNOWN = f"Unknown: the search stopped at its limit of {solver.LIMIT:,} positions."


def plan(rules: PageQuest, state: State, staminas: Sequence[int] = ()) -> Verdict:
    """Moves to a win from any position, creation included."""
    if state.chamber:
        return solver.solve_from(rules, state)
    quick = rules.book.content.quest.quick_start
    columns = state.columns if state.phase == "columns" else quick
    if columns and not staminas and (verdict := solver.solve_from(rules, solver.begun(rules, columns))).winnable:
        return Verdict(True, ("begin" if state.phase == "columns" else "quick-start", *verdict.moves), columns)
    winnable: bool | None = False
    for stamina in staminas or range(COLUMNS, 0, -1):
        verdict = solver.solve_stamina(rules, stamina)
        if verdict.winnable:
            changes = [
                f"{'keep' if n in state.columns else 'cross'}:{n}"
                for n in sorted({*state.columns} ^ {*verdict.columns})
            ]
            opening = ["by-column"] * (state.phase == "opening")
            return Verdict(True, (*opening, *changes, "begin", *verdict.moves), verdict.columns)
        winnable = None if verdict.winnable is None else winnable
    return Verdict(winnable)


def hint(rules: PageQuest, state: State) -> Sequence[str]:
    verdict = plan(rules, state)
    if not verdict.winnable:
        return [UNKNOWN if verdict.winnable is None else "This position can no longer be won. Undo, and ask again."]
    label = next(action.label for action in rules.actions(state) if action.id == verdict.moves[0])
    return ["This position can still be won.", f"One way goes on with: {label}."]


def solve(rules: PageQuest, flags: Mapping[str, Any]) -> Report:
    if flags["fight"] is not None or flags["en"] is not None:
        return _solve_fight(rules, flags)
    if flags["st"] and flags["st"] > COLUMNS:
        raise DelvekitError(f"A quest starts with 1 to {COLUMNS} ST, not {flags['st']}.")
    verdict = plan(rules, State(), [flags["st"]] if flags["st"] else ())
    data = {"winnable": verdict.winnable, "moves": verdict.moves, "columns": verdict.columns}
    if not verdict.winnable:
        return Report(data, UNKNOWN if verdict.winnable is None else "The quest cannot be won.")
    state, lines = State(), [f"The quest can be won, with ST {len(verdict.columns)}, in {len(verdict.moves)} moves:"]
    for move in verdict.moves:
        lines.append(f"{move:<16}{next(action.label for action in rules.actions(state) if action.id == move)}")
        rules.apply(state, move, {}, None)
    return Report(data, "\n".join(lines))


def _solve_fight(rules: PageQuest, flags: Mapping[str, Any]) -> Report:
    if None in (flags["fight"], flags["en"], flags["st"]):
        raise DelvekitError('One fight needs --fight, --en and --st, as in: --fight "W D D C" --en 3 --st 5')
    letters = re.sub(r"[\s,\[\]]", "", flags["fight"].upper())
    if not 1 <= len(letters) <= MAX_ROUNDS:
        raise DelvekitError(f"--fight takes 1 to {MAX_ROUNDS} moves.")
    for number, letter in enumerate(letters, 1):
        if letter not in rules.book.moves and (letter != "?" or number == 1):
            known = " ".join(rules.book.moves)
            raise DelvekitError(f"--fight, move {number}: {quoted(letter)} is not on the Combat Table ({known}).")
    kill = duels.best_kill(rules.book, Combat("fight", "enemy", "", " ".join(letters)), flags["en"], flags["st"])
    if kill is None:
        return Report({"winnable": False, "st_left": None, "moves": []}, "This enemy cannot be slain with you alive.")
    left, names = flags["st"] - kill.wounds, ", ".join(rules.book.moves[letter].name for letter in kill.moves)
    data = {"winnable": True, "st_left": left, "moves": [f"move:{letter.lower()}" for letter in kill.moves]}
    return Report(data, f"It can be slain with {left} ST left: {names}.")


def skilled(rules: PageQuest) -> Strategy:
    """It follows the solver, which reads the whole map. Where no win is left, it plays at random."""
    known: dict[bytes, str] = {}

    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        key = msgspec.msgpack.encode(state)
        if key not in known:
            known.clear()
            for move in plan(rules, state).moves:
                known[msgspec.msgpack.encode(state)] = move
                rules.apply(state, move, {}, None)
        planned = (action for action in actions if action.id == known.get(key))
        return next(planned, None) or dice.pick(actions)

    return choose
