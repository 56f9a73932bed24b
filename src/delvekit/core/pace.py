"""The brisk pace: errands and standing orders. It is a layer over a game's rules, and plays only their legal moves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from delvekit.core import forms
from delvekit.core.actions import Action, Field, Value, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import IllegalAction
from delvekit.core.events import Event, Tone
from delvekit.core.grammar import sentence
from delvekit.core.kernel import Engine
from delvekit.core.view import View

Book = TypeVar("Book")
State = TypeVar("State")
PaceName = Literal["full", "brisk"]
Notes = Mapping[str, Value]
"""What the pace remembers for the player: their orders, the lessons taught, and whatever a game jots down."""

MOST_STEPS = 400
ORDER = "order:"


class Step(Struct, frozen=True, array_like=True):
    """One of the game's plain actions, as a part of a brisk move."""

    action: str
    values: dict[str, Value] = {}


class Stepped(Event):
    """Opens the events of one step. It was made `by_order`, or else by the player or their errand."""

    action: str
    label: str
    by_order: bool

    def __str__(self) -> str:
        return sentence(f"{self.label}{' (as a matter of course)' if self.by_order else ''}")

    @property
    def tone(self) -> Tone:
        return "note"

    @property
    def detail(self) -> bool:
        return True


class Stopped(Event):
    """Why an errand ended. If the story has just made it plain, it `is_evident`, and is shown only on request."""

    reason: str
    is_evident: bool = False

    def __str__(self) -> str:
        return self.reason

    @property
    def tone(self) -> Tone:
        return "note"

    @property
    def detail(self) -> bool:
        return self.is_evident


class Lesson(Event):
    """One idea, taught once, when it first matters."""

    id: str
    text: str

    def __str__(self) -> str:
        return f"Tip: {self.text}"

    @property
    def tone(self) -> Tone:
        return "note"


class Halt(Exception):
    """An errand cannot go on. What it has played stands."""

    def __init__(self, stopped: Stopped) -> None:
        self.stopped = stopped


def errand(action_id: str, label: str, *, actor: str = "", fields: tuple[Field, ...] = (), help: str = "") -> Action:
    """One choice that stands for many moves. Its verb, the id up to any colon, is its key in `Pace.errands`."""
    return Action(action_id, label, fields=fields, actor=actor, help=help, errand=True)


@dataclass(frozen=True, kw_only=True)
class Pace(Generic[Book, State]):
    """A game's brisk pace."""

    menu: Callable[[Sight[Book, State]], Iterable[Action]]
    """The errands on offer, each of which has a move to make, and the plain actions that are real choices.

    Any plain action that is left out stays on offer as an aside. An errand may be marked as one too.
    """
    errands: Mapping[str, Callable[[Trip[Book, State], str, Values], Stopped]]
    """By verb, what plays an errand, from its id and its filled fields."""
    orders: Callable[[Book, State], Sequence[Field]] = lambda book, state: ()
    """The standing orders, as a form whose defaults are a sensible start."""
    routine: Callable[[Sight[Book, State]], Step | None] = lambda sight: None
    """What the standing orders say to do now, if anything. It is asked after every step, until it says nothing."""
    retell: Callable[[Trip[Book, State], Sequence[Event]], Iterable[Event]] = lambda trip, events: events
    """A move's story in short: wrap in `Aside` what a summary stands for, and lose nothing. It may add to `notes`."""
    lessons: Callable[[Sight[Book, State]], Iterable[Lesson]] = lambda sight: ()
    """The ideas that matter now, the most pressing first. The first that is new is taught."""
    view: Callable[[Sight[Book, State], View], View] = lambda sight, view: view
    """The game's view, with whatever is better said another way at this pace."""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """For each standing choice's id, the number that it has in every menu that is long enough."""


class Sight(Generic[Book, State]):
    """A position as the player knows it. All that a pace decides, it decides from this."""

    def __init__(self, pace: Pace[Book, State], rules: Engine[Book, State], state: State, notes: Notes) -> None:
        self.book = rules.book
        self.notes = notes
        self._pace = pace
        self._rules = rules
        self._state = state

    @cached_property
    def known(self) -> State:
        """A copy of the state whose secrets are made up. Read only what the player has seen."""
        return self._rules.disguise(self._state, Dice(0))

    @cached_property
    def actions(self) -> Mapping[str, Action]:
        """The plain actions, by id, in the game's order."""
        return {action.id: action for action in self._rules.actions(self._state)}

    @cached_property
    def orders(self) -> Values:
        """Each standing order's present value, by its field's id."""
        return {order.id: self._standing(order) for order in self._pace.orders(self.book, self.known)}

    def can(self, action: str) -> bool:
        """Whether it is on offer with no warning, as all must be that is played for the player."""
        return action in self.actions and not self.actions[action].warning

    def _standing(self, order: Field) -> Value:
        try:
            return forms.typed(order, self.notes.get(ORDER + order.id, order.default))
        except IllegalAction:  # it names someone or something that is gone
            return order.default


class Trip(Sight[Book, State]):
    """One brisk move in the making."""

    notes: dict[str, Value]
    reserved: frozenset[str] = frozenset()
    """Other players' characters. No errand or standing order makes a real choice for one."""

    def __init__(
        self, pace: Pace[Book, State], rules: Engine[Book, State], state: State, notes: Notes, dice: Dice
    ) -> None:
        super().__init__(pace, rules, state, dict(notes))
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self._dice = dice

    def play(self, action: str, /, **values: object) -> list[Event]:
        """Play a plain action and whatever the standing orders add to it, and give all of their events.

        Raises `Halt`, which ends the errand with its reason, if the action is not on offer or carries a warning.
        """
        if len(self.steps) >= MOST_STEPS:
            raise Halt(Stopped("You pause, after a long stretch."))
        if action not in self.actions:
            raise Halt(Stopped("You stop short.", is_evident=not self.actions))
        if self._is_reserved(self.actions[action]):
            raise Halt(Stopped(f"It is {self.actions[action].actor}'s choice."))
        if passed_over := sorted(self.reserved.intersection(self.actions[action].also)):
            raise Halt(Stopped(f"{passed_over[0]} has yet to take a turn."))
        if warning := self.actions[action].warning:
            raise Halt(Stopped(f"You hold back. {warning}"))
        return self.play_as_chosen(self.actions[action], forms.filled(self.actions[action], values))

    def play_as_chosen(self, action: Action, values: Values) -> list[Event]:
        """For the player's own choice, which may carry a warning."""
        first = len(self.events)
        self._apply(action, values, by_order=False)
        self.follow_orders()
        return self.events[first:]

    def follow_orders(self) -> None:
        while self.actions and len(self.steps) < MOST_STEPS:
            step = self._pace.routine(self) or self._only_answer()
            if step is None or not self.can(step.action) or self._is_reserved(self.actions[step.action]):
                return
            action = self.actions[step.action]
            self._apply(action, forms.filled(action, step.values), by_order=True)

    def look_again(self) -> None:
        for remembered in ("known", "actions", "orders"):
            vars(self).pop(remembered, None)

    def _is_reserved(self, action: Action) -> bool:
        return action.actor in self.reserved and self._only_answer() is None

    def _only_answer(self) -> Step | None:
        first, *others = self.actions.values()
        return None if others or first.fields else Step(first.id)

    def _apply(self, action: Action, values: Values, *, by_order: bool) -> None:
        self.steps.append(Step(action.id, dict(values)))
        self.events.append(Stepped(action.id, action.label, by_order))
        self.events += self._rules.apply(self._state, action.id, values, self._dice)
        self.look_again()


AnyPace = Pace[Any, Any]
