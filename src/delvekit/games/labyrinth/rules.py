"""Labyrinth as the Rules protocol sees it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, quoted
from delvekit.core.events import Aside, Event, Said
from delvekit.core.turn import Over
from delvekit.core.view import Outcome, View
from delvekit.games.labyrinth import agenda, chart, party, tips, treasure, view
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import State
from delvekit.games.labyrinth.turn import Turn


class Labyrinth:
    state_type = State

    def __init__(self, book: Book) -> None:
        self.book = book

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        check_options("Labyrinth", options, ["players"])
        if carry:
            raise DelvekitError("Nothing carries from one game of Labyrinth to the next.")
        if (players := str(options.get("players", 1))) not in map(str, range(1, party.FULL + 1)):
            raise DelvekitError(f"Labyrinth is for 1 to {party.FULL} players, not {quoted(players)}.")
        return State(players=int(players))

    def actions(self, state: State) -> Sequence[Action]:
        task = agenda.asked(state)
        return () if state.outcome else tuple(agenda.QUESTIONS[task.do].actions(self.book, state, task))

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        turn = Turn(self.book, state, dice, [])
        try:
            question = agenda.answer(turn, action, values)
        except Over:
            return turn.events
        if question == "leisure" or (question in tips.AT_A_QUESTION and question not in state.taught):
            tips.teach(turn, question)
        return turn.events or [Aside(Said("Very well."))]

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def copy(self, state: State) -> State:
        return state.copy()

    def disguise(self, state: State, dice: Dice) -> State:
        """The one secret is what an untried find is. It is drawn anew from those that look the same."""
        twin, task, items = state.copy(), agenda.asked(state), self.book.items
        if task.do == "give" and not treasure.is_known(self.book, state, task):
            alike = treasure.look_alikes(self.book, items[task.key])
            twin.agenda = (replace(task, key=dice.pick(alike).id), *state.agenda[1:])
        return twin

    def heading(self, state: State) -> str:
        return view.heading(self.book, state)

    def view(self, state: State) -> View:
        return view.view(self.book, state)

    def route(self, state: State, place: str) -> Sequence[str]:
        return chart.route(self.book, state, place)
