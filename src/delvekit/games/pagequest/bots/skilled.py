"""The skilled bot. It follows the solver, which reads the whole map. Where no win is left, it plays at random."""

from collections.abc import Sequence

from msgspec.structs import astuple

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.rules import Strategy
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State


def skilled(book: Book) -> Strategy:
    plan: dict[tuple[object, ...], str] = {}

    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        here = astuple(state)
        if here not in plan:
            plan.clear()
            for move in Solver(book).plan(state).moves:
                plan[astuple(state)] = move  # where a plan comes back to a position, the later move stands
                state = KERNEL.after(book, state, move)
        return next((action for action in actions if action.id == plan.get(here)), None) or dice.pick(actions)

    return choose
