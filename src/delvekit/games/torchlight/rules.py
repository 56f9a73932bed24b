"""Torchlight as the Rules protocol sees it."""

from collections.abc import Mapping, Sequence

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.events import Event, Said
from delvekit.core.turn import Over
from delvekit.core.view import Outcome, View
from delvekit.games.torchlight import agenda, atlas, choices, creation, view
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.state import Ended, Exploring, State
from delvekit.games.torchlight.turn import Turn
from delvekit.games.torchlight.verbs import PLAYS

NOTHING, VERY_WELL = Said("You go on, and nothing happens."), Said("Very well.")


class Torchlight:
    state_type = State

    def __init__(self, book: Book) -> None:
        self.book = book

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        return creation.opening(self.book, options, carry)

    def actions(self, state: State) -> Sequence[Action]:
        return choices.OFFERS[type(state.phase)](self.book, state)

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        turn = Turn(self.book, state, dice, [])
        verb, key = PLAYS[action]
        try:
            verb(turn, key, values)
            if state.agenda or state.objective:
                agenda.run(turn)
        except Over:
            pass
        return turn.events or [NOTHING if type(state.phase) is Exploring else VERY_WELL]

    def outcome(self, state: State) -> Outcome | None:
        phase = state.phase
        return phase.outcome if type(phase) is Ended else None

    def copy(self, state: State) -> State:
        return state.copy()

    def disguise(self, state: State, dice: Dice) -> State:
        return state.copy()

    def heading(self, state: State) -> str:
        return view.heading(self.book, state)

    def view(self, state: State) -> View:
        return view.view(self.book, state, self.actions(state))

    def route(self, state: State, place: str) -> Sequence[str]:
        return atlas.route(self.book, state, place)
