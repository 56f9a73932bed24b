"""Winning or losing."""

from delvekit.core.events import Said
from delvekit.core.view import Outcome
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Event, Memory
from delvekit.games.pagequest.rules import events, exploration
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State

MOST_MEMORIES = 3


def outcome(state: State) -> Outcome | None:
    return "won" if state.phase == "won" else "lost" if state.phase == "lost" else None


def win(turn: Turn) -> None:
    turn.state.phase = "won"
    turn.tell(events.Won(turn.state.name, turn.state.chamber, turn.book.content.quest))
    _remember(turn)


def die(turn: Turn, cause: Combat | Event) -> None:
    turn.state.phase = "lost"
    turn.tell(events.Died(turn.state.name, turn.state.chamber, _place(turn), cause))
    _remember(turn)


def lose_if_stranded(turn: Turn) -> None:
    if not has_prospects(turn.book, turn.state):
        turn.state.phase = "lost"
        turn.tell(events.Stranded(turn.state.name, turn.state.chamber, _place(turn)))
        _remember(turn)


def _place(turn: Turn) -> str:
    return turn.book.chambers[turn.state.chamber].name


def _remember(turn: Turn) -> None:
    memories = [memory.text for memory in turn.book.content.memories if _holds(turn.book, turn.state, memory)]
    if memories:
        turn.tell(Said(" ".join(memories[:MOST_MEMORIES])))


def _holds(book: Book, state: State, memory: Memory) -> bool:
    cleared = {key for square, key in book.numbers.items() if square in state.crossed}
    seen = {key for square, key in book.numbers.items() if book.owner[square] in state.mapped}
    return (
        memory.outcome == state.phase
        and memory.cleared in (None, *cleared)
        and memory.waiting in (None, *(seen - cleared))
        and memory.unseen not in seen
        and memory.carrying in (None, *state.items)
        and (memory.stamina_at_most is None or state.stamina <= memory.stamina_at_most)
        and (memory.runes_at_most is None or len(state.runes) <= memory.runes_at_most)
        and len(state.runes) >= memory.runes_at_least
    )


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
