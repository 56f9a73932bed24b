"""Character creation: each column of the Tome that is crossed off buys a point of ST."""

from collections.abc import Iterator, Mapping
from typing import Any

from delvekit.core.actions import Action, Option, Picks, Tally, Text, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, quoted
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import TOME_COLUMNS
from delvekit.games.pagequest.rules import events, exploration, spells
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def start(book: Book, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
    """An author may begin at another `square`, and have `quick-start` cross off other `columns`."""
    if carry:
        raise DelvekitError("In PageQuest, nothing carries from one quest to the next.")
    check_options("PageQuest", options, ("square", "columns"))
    square = str(options.get("square", "")).upper()
    if square and square not in book.owner:
        raise DelvekitError(f"The square {quoted(square)} is in no chamber.")
    numbers = str(options.get("columns", "")).replace(",", " ").split()
    if not set(numbers) <= {str(number) for number in range(1, TOME_COLUMNS + 1)}:
        raise DelvekitError(f"Give columns as numbers from 1 to {TOME_COLUMNS}, such as 1,4,7.")
    return State(square=square, columns=tuple(sorted(set(map(int, numbers)))))


def opening_actions(book: Book, state: State) -> Iterator[Action]:
    crossed = state.columns or book.content.quest.quick_start
    columns = tuple(
        Option(str(number), f"Column {number}", book.rune_names(runes), {"st": 1})
        for number, runes in enumerate(book.content.tome, 1)
    )
    title = "Columns to cross off, for 1 ST each"
    fields = (
        Text("name", "Name", state.name, max_length=30),
        Picks("columns", title, tuple(map(str, crossed)), columns, TOME_COLUMNS, least=1),
    )
    yield Action("quick-start", f"Quick start, with {len(crossed)} stamina and {TOME_COLUMNS - len(crossed)} magic")
    yield Action("create", "Make your own character", fields=fields, tallies=(Tally("st", "Stamina (ST)"),))
    yield Action("by-column", "Cross off columns one at a time, and see which spells are left")


def answer_opening(turn: Turn, action: str, values: Mapping[str, Any]) -> None:
    if action == "quick-start":
        set_out(turn, turn.state.columns or turn.book.content.quest.quick_start)
    elif action == "create":
        turn.state.name = values["name"]
        set_out(turn, tuple(sorted(map(int, values["columns"]))))
    else:
        turn.state.phase = "columns"
        turn.tell(events.OpenedTome())


def column_actions(book: Book, state: State) -> Iterator[Action]:
    for number, runes in enumerate(book.content.tome, 1):
        verb, words = ("keep", "Restore") if number in state.columns else ("cross", "Cross off")
        yield Action(f"{verb}:{number}", f"{words} column {number}: {' '.join(runes)}", "Tome")
    if state.columns:
        yield Action("begin", f"Set out with ST {len(state.columns)}")


def answer_column(turn: Turn, action: str, values: Values) -> None:
    state = turn.state
    if action == "begin":
        set_out(turn, state.columns)
    else:
        column = int(action.partition(":")[2])
        state.columns = tuple(sorted(set(state.columns) ^ {column}))
        turn.tell(events.MarkedColumn(column, crossed=column in state.columns))


def set_out(turn: Turn, columns: tuple[int, ...]) -> None:
    state = turn.state
    state.columns, state.runes = columns, spells.runes_kept(turn.book, columns)
    state.stamina = state.original = len(columns)
    turn.tell(events.SetOut(state.name, state.stamina, TOME_COLUMNS - state.stamina))
    exploration.enter_first_chamber(turn)
