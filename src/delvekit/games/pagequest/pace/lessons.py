"""One idea at a time, when it first matters. The full pace gives the same words as tips."""

from collections.abc import Iterator

from delvekit.core.pace import Lesson, Sight
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Event, Lock
from delvekit.games.pagequest.state import State

STAMINA = Lesson("stamina", "At 0 ST you lose, and ST is hard to win back. Spend it sparingly.")
RUNES = Lesson("runes", "A spell uses up its runes for good, and other spells may need them.")
LOCKS = Lesson("locks", "You can come back later. Once opened, a door stays open.")
DRAINS = Lesson("drains", "This enemy feeds after every round, so a long fight empties your Tome.")


def of_fighting(book: Book) -> tuple[Lesson, ...]:
    order = "later in the alphabet" if list(book.moves) == sorted(book.moves) else "lower on the table"
    return (
        Lesson("chains", 'Your next move must be one of those after "then", so look ahead.'),
        Lesson("endurance", "Bring an enemy's EN to 0, or just outlast its moves and it flees."),
        Lesson("table", f"An attack beats a defence {order}. Two attacks both land."),
        Lesson("hints", "At any time, a hint says whether you can still win."),
    )


def lessons(sight: Sight[Book, State]) -> Iterator[Lesson]:
    book, state = sight.book, sight.known
    if state.phase == "exploring":
        yield STAMINA
    elif state.phase == "fight":
        yield from of_fighting(book)
    elif state.phase == "drain":
        yield DRAINS
    elif state.phase in ("event", "lock"):
        entry = book.encounters[state.encounter]
        assert isinstance(entry, Event | Lock)
        if any(option.cast and f"choose:{option.id}" in sight.actions for option in entry.options):
            yield RUNES
        if isinstance(entry, Lock):
            yield LOCKS
