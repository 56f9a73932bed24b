"""PageQuest as the Rules protocol sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError
from delvekit.core.events import Event, Said
from delvekit.core.view import Outcome, View
from delvekit.games.pagequest import chart, choices, events, view
from delvekit.games.pagequest.book import Book
from delvekit.games.pagequest.delving import Turn
from delvekit.games.pagequest.state import State


class PageQuest:
    state_type = State

    def __init__(self, book: Book) -> None:
        self.book = book

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        if options or carry:
            raise DelvekitError("PageQuest has no options, and nothing carries from one quest to the next.")
        return State()

    def actions(self, state: State) -> Sequence[Action]:
        return choices.actions(self.book, state)

    def apply(self, state: State, action: str, values: Mapping[str, Any], dice: Dice | None) -> list[Event]:
        book, turn = self.book, Turn(self.book, state, [])
        verb, _, key = action.partition(":")
        entry: Any
        if verb == "door":
            turn.try_door(book.exits[state.chamber][action])
        elif verb == "move":
            turn.play_round(key.upper())
        elif verb == "drain":
            turn.drain(key.upper())
        elif verb == "choose":
            entry, (key, _, item) = book.encounters[state.encounter], key.partition(":")
            turn.choose(next(option for option in entry.options if option.id == key), item)
        elif verb in ("take", "ignore"):
            entry = book.encounters[state.encounter]
            if verb == "take":
                turn.take(book.items[entry.item])
            else:
                turn.events.append(events.Handled("leave", book.items[entry.item]))
                turn.finish()
        elif verb == "drop":
            turn.drop(key)
        elif verb == "step-back":
            turn.events.append(Said("You step back from the door."))
            state.phase, state.encounter, state.door = "exploring", "", ""
        else:
            self._create(turn, verb, key, values)
        return turn.events

    def _create(self, turn: Turn, verb: str, key: str, values: Mapping[str, Any]) -> None:
        state = turn.state
        if verb == "by-column":
            state.phase = "columns"
            turn.events.append(Said("You open the Tome."))
        elif verb in ("cross", "keep"):
            state.columns = tuple(sorted(set(state.columns) ^ {int(key)}))
            turn.events.append(Said(f"Column {key} is {'crossed off' if verb == 'cross' else 'restored'}."))
        else:
            if verb == "create":
                state.name, state.columns = values["name"], tuple(sorted(map(int, values["columns"])))
            elif verb == "quick-start":
                state.columns = self.book.content.quest.quick_start
            turn.begin()

    def outcome(self, state: State) -> Outcome | None:
        return "won" if state.phase == "won" else "lost" if state.phase == "lost" else None

    def copy(self, state: State) -> State:
        return state.copy()

    def disguise(self, state: State, dice: Dice) -> State:
        """The unmapped chambers are in the pack, as they are in the printed folio. The state hides nothing."""
        return state.copy()

    def heading(self, state: State) -> str:
        return f"{state.name}, chamber {state.chamber}" if state.chamber else "choosing a character"

    def view(self, state: State) -> View:
        return view.view(self.book, state)

    def route(self, state: State, place: str) -> Sequence[str]:
        return chart.route(self.book, state, place)
