"""The table of what Spelunk asks of its players, and the kernel that runs it."""

from collections.abc import Sequence

from delvekit.core.actions import Action
from delvekit.core.kernel import Kernel, Question
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules import builder, choices, heroes, party, rounds, ruses, shops, warnings
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import State


def _moves(book: Book, state: State) -> Sequence[Action]:
    return warnings.warned(book, state, choices.actions(book, state), KERNEL.apply)


def _hero(book: Book, state: State) -> str:
    return state.hero.name


QUESTIONS: dict[str, Question[Book, State]] = {
    "party": Question(party.actions, party.answer),
    "building": Question(builder.actions, builder.answer, actor=lambda book, state: builder.draft_of(state).name),
    "town": Question(shops.actions, shops.answer, actor=_hero),
    "cave": Question(_moves, heroes.answer, actor=_hero),
    "shop": Question(shops.actions, shops.answer, actor=_hero),
}

KERNEL: Kernel[Book, State] = Kernel(
    state_type=State,
    start=party.start,
    questions=QUESTIONS,
    pending=lambda state: state.phase,
    outcome=lambda state: state.outcome,
    copy=State.copy,
    disguise=ruses.disguise,
    turn=Turn,
    step=rounds.step,
)
