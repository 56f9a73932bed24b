"""The table of questions. A state's `phase` names the one that is open."""

from delvekit.core.kernel import Question
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.rules import combat, creation, encounters, endings, exploration, items
from delvekit.games.pagequest.rules.foresight import Foreseeing
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def _hero(book: Book, state: State) -> str:
    return state.name


QUESTIONS: dict[str, Question[Book, State]] = {
    "opening": Question(creation.opening_actions, creation.answer_opening),
    "columns": Question(creation.column_actions, creation.answer_column),
    "exploring": Question(exploration.actions, exploration.answer, _hero),
    "lock": Question(exploration.lock_actions, exploration.answer_lock, _hero),
    "event": Question(encounters.actions, encounters.answer, _hero, answers_itself=True),
    "item": Question(items.actions, items.answer, _hero),
    "fight": Question(combat.actions, combat.play_round, _hero),
    "drain": Question(combat.drain_actions, combat.drain, _hero, answers_itself=True),
}

# There is nothing to disguise: the unmapped chambers are in the pack, as they are in the printed folio.
KERNEL = Foreseeing(
    state_type=State,
    start=creation.start,
    questions=QUESTIONS,
    pending=lambda state: state.phase,
    outcome=endings.outcome,
    copy=State.copy,
    turn=Turn,
    step=encounters.step,
)
