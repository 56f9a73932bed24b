"""A line of teaching at each first meeting. It is worked out from the position, so play pays nothing for it."""

from delvekit.core.view import as_tip
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.rules.spells import runes_kept
from delvekit.games.pagequest.state import State

FIRST_FIGHT = (
    'Only the moves after "then" may follow yours, so look ahead.',
    "An attack beats a defence {}. Two attacks both land.",
    "Bring its endurance (EN) to 0, or just outlast its moves and it flees.",
    "At any time, a hint says whether you can still win.",
)


def tips(book: Book, state: State) -> tuple[str, ...]:
    return as_tip(_tip(book, state))


def _tip(book: Book, state: State) -> str:
    phase, round_ = state.phase, len(state.played)
    if phase == "fight" and not state.fought and round_ < len(FIRST_FIGHT):
        order = "later in the alphabet" if list(book.moves) == sorted(book.moves) else "lower on the table"
        return FIRST_FIGHT[round_].format(order)
    if phase == "columns" and not state.columns:
        return "The sheet says what each spell is for."
    if phase == "exploring" and len(state.mapped) == 1:
        return "At 0 ST you lose, and ST is hard to win back. Spend it sparingly."
    if phase == "event" and state.runes and state.runes == runes_kept(book, state.columns):
        return "A spell uses up its runes for good, and other spells may need them."
    if phase == "lock" and not _has_unlocked_a_door(book, state):
        return "You can come back later. Once opened, a door stays open."
    if phase == "lost":
        return "No dice decided this. Another way, or other columns, might have won."
    return ""


def _has_unlocked_a_door(book: Book, state: State) -> bool:
    return any(key not in book.numbers for key in state.crossed)
