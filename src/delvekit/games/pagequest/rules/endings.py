"""Winning or losing."""

from delvekit.core.view import Outcome
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Event
from delvekit.games.pagequest.rules import events, exploration
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def outcome(state: State) -> Outcome | None:
    return "won" if state.phase == "won" else "lost" if state.phase == "lost" else None


def win(turn: Turn) -> None:
    turn.state.phase = "won"
    turn.tell(events.Won(turn.state.name, turn.state.chamber, turn.book.content.quest))


def die(turn: Turn, cause: Combat | Event) -> None:
    turn.state.phase = "lost"
    turn.tell(events.Died(turn.state.name, turn.state.chamber, cause))


def lose_if_stranded(turn: Turn) -> None:
    if not has_prospects(turn.book, turn.state):
        turn.state.phase = "lost"
        turn.tell(events.Stranded(turn.state.name, turn.state.chamber))


def has_prospects(book: Book, state: State) -> bool:
    """Whether anything within reach can still be entered, opened, fought or taken."""
    reached = [state.chamber]
    for chamber in reached:
        for way in book.exits[chamber].values():
            if lock := exploration.lock_on(book, state, way):
                if exploration.can_open(book, state, lock):
                    return True
            elif not exploration.is_cleared(state, way):
                return True
            elif way.chamber not in reached:
                reached.append(way.chamber)
    return False
