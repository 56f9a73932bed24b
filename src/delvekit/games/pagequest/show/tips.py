"""The full pace's line of teaching at each first meeting. It is worked out from the position alone."""

from delvekit.core.view import as_tip
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.pace import lessons
from delvekit.games.pagequest.rules.spells import runes_kept
from delvekit.games.pagequest.state import State


def tips(book: Book, state: State) -> tuple[str, ...]:
    return as_tip(_tip(book, state))


def _tip(book: Book, state: State) -> str:
    phase, round_ = state.phase, len(state.played)
    if phase == "fight" and not state.fought and round_ < len(first_fight := lessons.of_fighting(book)):
        return first_fight[round_].text
    if phase == "columns" and not state.columns:
        return "The sheet says what each spell is for."
    if phase == "exploring" and len(state.mapped) == 1:
        return lessons.STAMINA.text
    if phase == "event" and state.runes and state.runes == runes_kept(book, state.columns):
        return lessons.RUNES.text
    if phase == "lock" and not _has_unlocked_a_door(book, state):
        return lessons.LOCKS.text
    if phase == "lost":
        return "No dice decided this. Another way, or other columns, might have won."
    return ""


def _has_unlocked_a_door(book: Book, state: State) -> bool:
    return any(key not in book.numbers for key in state.crossed)
