"""The Tome: which runes are left, and spelling spells from them."""

from functools import lru_cache

from delvekit.games.pagequest.book import Book
from delvekit.games.pagequest.schema import Item, Spell

COLUMNS = 10


def runes_kept(book: Book, crossed_columns: tuple[int, ...]) -> str:
    kept = (column for number, column in enumerate(book.content.tome, 1) if number not in crossed_columns)
    return "".join(sorted("".join(kept)))


def price(book: Book, spell: str, weapon: Item | None) -> str:
    """A rune for each letter, repeated ones too, but for any that the runestaff gives."""
    runes = book.spells[spell].runes
    return runes.replace(weapon.free_rune, "") if weapon and weapon.free_rune else runes


@lru_cache(maxsize=4096)
def after_casting(runes: str, cost: str) -> str | None:
    """The runes left, or None if the spell cannot be spelt."""
    for letter in cost:
        if letter not in runes:
            return None
        runes = runes.replace(letter, "", 1)
    return runes


def castable(book: Book, runes: str, weapon: Item | None) -> list[Spell]:
    return [spell for spell in book.spells.values() if after_casting(runes, price(book, spell.id, weapon)) is not None]


def rune_names(book: Book, letters: str) -> str:
    return ", ".join(book.runes[letter].name for letter in letters)
