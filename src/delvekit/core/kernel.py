"""The kernel: a table of questions, and the one loop that runs a move from an answer to the next question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from msgspec import structs

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import IllegalAction
from delvekit.core.events import Event
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome, View

Book = TypeVar("Book")
State = TypeVar("State")


class Acknowledged(Event):
    """A move was made that has nothing else to tell."""

    def __str__(self) -> str:
        return "Very well."


@dataclass(frozen=True)
class Question(Generic[Book, State]):
    """Something that the rules ask of a player."""

    actions: Callable[[Book, State], Iterable[Action]]
    """What may be answered: one action at least, and those of a group together."""
    answer: Callable[[Any, str, Values], None]
    """Plays one of them, from the game's `Turn`, the action's id and its filled fields."""
    actor: Callable[[Book, State], str] | None = None
    """The name of the character whose choice it is. Without one, it is the whole party's."""
    answers_itself: bool = False
    """Whether to play on without asking when there is one action only, and it has no fields."""


@dataclass(frozen=True, kw_only=True)
class Kernel(Generic[Book, State]):
    """A game's rules, for any pack. `Book` is a pack as the rules look things up in it."""

    state_type: type[State]
    start: Callable[[Book, Mapping[str, object], State | None, Dice], State]
    """From the options and a finished game to carry on from, a position that offers `quick-start`."""
    questions: Mapping[str, Question[Book, State]]
    pending: Callable[[State], str]
    """The name of the question that a live game is asking."""
    outcome: Callable[[State], Outcome | None]
    copy: Callable[[State], State]
    disguise: Callable[[Book, State, Dice], State] | None = None
    """A copy in which all that the player cannot know is drawn anew. A state with no secret needs none."""
    turn: Callable[[Book, State, Dice, list[Event]], BaseTurn[Book, State]] = BaseTurn
    step: Callable[[Any], bool] | None = None
    """Does the next thing that waits and needs no answer, and says whether there was one."""
    close: Callable[[Any], None] | None = None
    """Is called once, when a move has come to its next question."""

    def actions(self, book: Book, state: State) -> Sequence[Action]:
        if self.outcome(state):
            return ()
        question = self.questions[self.pending(state)]
        actions = question.actions(book, state)
        if question.actor and (actor := question.actor(book, state)):
            return [action if action.actor else structs.replace(action, actor=actor) for action in actions]
        return tuple(actions)

    def apply(self, book: Book, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        """Answer the open question, and go on to the next. Raises `Endless` past the step limit."""
        turn = self.turn(book, state, dice, [])
        try:
            self.questions[self.pending(state)].answer(turn, action, values)
            self.run(turn)
        except Over:
            pass
        return turn.events or [Acknowledged()]

    def run(self, turn: BaseTurn[Book, State]) -> None:
        """Go on until the game ends, or a player has something to choose."""
        while not self.outcome(turn.state):
            if (self.step and self.step(turn)) or self._answer_if_no_choice(turn):
                turn.count_step()
            else:
                if self.close:
                    self.close(turn)
                return

    def _answer_if_no_choice(self, turn: BaseTurn[Book, State]) -> bool:
        question = self.questions[self.pending(turn.state)]
        if not question.answers_itself:
            return False
        first, *others = islice(question.actions(turn.book, turn.state), 2)
        if others or first.fields:
            return False
        question.answer(turn, first.id, {})
        return True


def _no_route(book: object, state: object, place: str) -> Sequence[str]:
    raise IllegalAction("This game has no places to walk to.")


class Engine(Generic[Book, State]):
    """A kernel joined to one pack and to the functions that show it. It is what `GameType.rules` returns."""

    def __init__(
        self,
        kernel: Kernel[Book, State],
        book: Book,
        *,
        view: Callable[[Book, State], View],
        heading: Callable[[Book, State], str],
        route: Callable[[Book, State, str], Sequence[str]] = _no_route,
    ) -> None:
        self.kernel = kernel
        self.book = book
        self.state_type = kernel.state_type
        self._view = view
        self._heading = heading
        self._route = route

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        return self.kernel.start(self.book, options, carry, dice)

    def actions(self, state: State) -> Sequence[Action]:
        return self.kernel.actions(self.book, state)

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        return self.kernel.apply(self.book, state, action, values, dice)

    def outcome(self, state: State) -> Outcome | None:
        return self.kernel.outcome(state)

    def copy(self, state: State) -> State:
        return self.kernel.copy(state)

    def disguise(self, state: State, dice: Dice) -> State:
        return self.kernel.disguise(self.book, state, dice) if self.kernel.disguise else self.copy(state)

    def heading(self, state: State) -> str:
        return self._heading(self.book, state)

    def view(self, state: State) -> View:
        return self._view(self.book, state)

    def route(self, state: State, place: str) -> Sequence[str]:
        return self._route(self.book, state, place)
