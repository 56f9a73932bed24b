"""Counters and flags: testing them, and wording a pack's text by them. Nothing here changes anything."""

from typing import TypeVar

from msgspec import Struct, structs

from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.state import DAY, State
from delvekit.packs.counters import Values, When

Entry = TypeVar("Entry", bound=Struct)


def values(state: State) -> Values:
    return {**state.counters, "day": state.minute // DAY + 1, "dead": state.mustered - len(state.party)}


def value(book: Book, state: State, counter: str) -> int:
    return book.counters.value(values(state), counter)


def holds(book: Book, state: State, when: When | None) -> bool:
    return when is None or book.counters.holds(values(state), when)


def worded(book: Book, state: State, text: str) -> str:
    return book.counters.worded(text, values(state)) if book.has_story and "{" in text else text


def as_told(book: Book, state: State, entry: Entry) -> Entry:
    """An entry with its text worded as things stand, for an event to keep."""
    if not book.has_story:
        return entry
    texts = {key: text for key, text in structs.asdict(entry).items() if isinstance(text, str) and "{" in text}
    return structs.replace(entry, **{key: worded(book, state, text) for key, text in texts.items()})
