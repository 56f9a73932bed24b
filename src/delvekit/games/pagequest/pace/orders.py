"""The standing orders. Each answers only where no other answer could be better."""

from collections.abc import Sequence

from delvekit.core.actions import Choice, Field, Option
from delvekit.core.pace import Sight, Step
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Item
from delvekit.games.pagequest.rules import items
from delvekit.games.pagequest.state import State

ASK = Option("ask", "Ask me")
ORDERS = (
    Choice("finds", "A find with no drawback", "take", (Option("take", "Take it"), ASK)),
    Choice("drains", "When drained", "spare", (Option("spare", "Give up a rune that no spell can use"), ASK)),
)


def orders(book: Book, state: State) -> Sequence[Field]:
    return ORDERS if state.chamber else ()


def routine(sight: Sight[Book, State]) -> Step | None:
    book, state = sight.book, sight.known
    if state.phase == "item" and sight.orders["finds"] == "take":
        return None if _has_a_drawback(book, state, items.item_found(book, state)) else Step("take")
    if state.phase == "drain" and sight.orders["drains"] == "spare":
        spare = next((letter for letter in dict.fromkeys(state.runes) if is_spare(book, state.runes, letter)), None)
        return Step(f"drain:{spare.lower()}") if spare else None
    return None


def _has_a_drawback(book: Book, state: State, item: Item) -> bool:
    """More ST can be one, if some enemy takes its endurance from the hero's ST and has attacks of its own."""
    if item.weapon:
        return bool(item.forbids or book.weapon_among(state.items))
    attacks = {letter for letter, move in book.moves.items() if move.type == "attack"}
    mirrors = (entry for entry in book.encounters.values() if isinstance(entry, Combat) and not entry.endurance)
    return item.stamina > 0 and any(attacks.intersection(mirror.moves) for mirror in mirrors)


def is_spare(book: Book, runes: str, letter: str) -> bool:
    """Whether one would be left over even if every spell were cast as often as it could be, each on its own.

    Any other rune that some weapon gives is taken to be free, since that weapon may yet be found.
    """
    free = {item.free_rune for item in book.items.values()} - {letter}
    usable = 0
    for spell in book.spells.values():
        if letter in spell.runes:
            casts = min(runes.count(rune) // spell.runes.count(rune) for rune in spell.runes if rune not in free)
            usable += casts * spell.runes.count(letter)
    return usable < runes.count(letter)
