"""The table of questions, each named for the phase that asks it, and the kernel that runs them."""

from collections.abc import Callable
from dataclasses import replace

from delvekit.core.actions import Action, Values
from delvekit.core.kernel import Kernel, Question
from delvekit.core.view import Outcome
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules import agenda, answers, creation, dangers, housekeeping, offers
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Ended, State


def _question(
    own_actions: Callable[[Book, State], list[Action]], own_answer: Callable[[Turn, str, str, Values], None]
) -> Question[Book, State]:
    """Every question is the hero's, warns of certain death, and plays housekeeping in the same way."""

    def actions(book: Book, state: State) -> list[Action]:
        return dangers.warned(REHEARSAL, book, state, own_actions(book, state))

    def answer(turn: Turn, action: str, values: Values) -> None:
        verb, _, key = action.partition(":")
        play = housekeeping.answer if verb in housekeeping.VERBS else own_answer
        play(turn, verb, key, values)

    return Question(actions, answer, actor=lambda book, state: state.hero.name)


def _outcome(state: State) -> Outcome | None:
    return state.phase.outcome if isinstance(state.phase, Ended) else None


QUESTIONS = {
    "Opening": _question(offers.opening, answers.opening),
    "PickingObjective": _question(offers.picking_objective, answers.picking_objective),
    "Exploring": _question(offers.exploring, answers.in_room),
    "Leaving": _question(offers.leaving, answers.in_room),
    "Judging": _question(offers.judging, answers.judging),
    "AtDoorway": _question(offers.at_doorway, answers.at_doorway),
    "Asking": _question(offers.asking, answers.asking),
    "Rerolling": _question(offers.rerolling, answers.rerolling),
    "Meeting": _question(offers.meeting, answers.facing_foe),
    "Fighting": _question(offers.fighting, answers.facing_foe),
    "Offered": _question(offers.offered, answers.offered),
}

KERNEL = Kernel(
    state_type=State,
    start=creation.start,
    questions=QUESTIONS,
    pending=lambda state: type(state.phase).__name__,
    outcome=_outcome,
    copy=State.copy,
    turn=Turn,
    step=agenda.take_step,
    close=agenda.close_move,
)
REHEARSAL = replace(KERNEL, turn=dangers.Rehearsal)
