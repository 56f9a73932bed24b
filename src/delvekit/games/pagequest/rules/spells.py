"""Spells: which runes the Tome has left, and spelling spells from them."""

from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Item
from delvekit.games.pagequest.rules import events
from delvekit.games.pagequest.rules.turn import Turn


def runes_kept(book: Book, crossed_columns: tuple[int, ...]) -> str:
    kept = (column for number, column in enumerate(book.content.tome, 1) if number not in crossed_columns)
    return "".join(sorted("".join(kept)))


def price(book: Book, spell: str, weapon: Item | None) -> str:
    """A rune for each letter, repeated ones too, but for any that the runestaff gives."""
    runes = book.spells[spell].runes
    return runes.replace(weapon.free_rune, "") if weapon and weapon.free_rune else runes


def can_cast(book: Book, spell: str, runes: str, weapon: Item | None) -> bool:
    cost = price(book, spell, weapon)
    return len(without(runes, cost)) == len(runes) - len(cost)


def without(runes: str, letters: str) -> str:
    """The runes left when one is crossed off for each letter."""
    for letter in letters:
        runes = runes.replace(letter, "", 1)
    return runes


def cast(turn: Turn, spell: str) -> None:
    book, state = turn.book, turn.state
    cost = price(book, spell, book.weapon_among(state.items))
    state.runes = without(state.runes, cost)
    turn.tell(events.Cast(book, spell, cost, state.name))
