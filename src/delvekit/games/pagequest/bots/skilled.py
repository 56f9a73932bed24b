"""The skilled bot. It follows the solver, which reads the whole map. Where no win is left, it plays at random."""

from collections.abc import Sequence

from msgspec.structs import astuple

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.rules import Strategy
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.pace.errands import steps_of
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State


def skilled(book: Book) -> Strategy:
    plan: dict[tuple[object, ...], tuple[int, str]] = {}
    """For each position on the way, how far along it is, and the move to make there."""

    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        here = astuple(state)
        if here not in plan:
            plan.clear()
            position = state
            for number, move in enumerate(Solver(book).plan(state).moves):
                plan[astuple(position)] = number, move  # where a plan comes back to a position, the later move stands
                position = KERNEL.after(book, position, move)
        if here not in plan:
            return dice.pick(actions)
        number, move = plan[here]
        for action in actions:
            if action.errand and plan.get(astuple(_after_errand(book, state, action)), (0,))[0] > number:
                return action
        return next(action for action in actions if action.id == move)

    return choose


def _after_errand(book: Book, state: State, errand: Action) -> State:
    for step in steps_of(book, state, errand.id):
        state = KERNEL.after(book, state, step)
    return state
