"""What a choice would do, in the words of its label."""

from functools import lru_cache

from delvekit.core.grammar import capital, counted, listed
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Item, Move, Voice
from delvekit.games.pagequest.rules import spells

MOST_SPELLS_NAMED = 3


def of_round(voice: Voice, ours: Move, theirs: Move, dealt: int, taken: int, *, slays: bool, is_fatal: bool) -> str:
    """It has no full stop, since more may follow."""
    its_move = f"{capital(voice.possessive)} {theirs.name}"
    if dealt:
        blow = f"You slay {voice.object}" if slays else f"You wound {voice.object}{' twice over' if dealt > 1 else ''}"
        return f"{blow}, but die too" if is_fatal and slays else blow + _at_a_cost(taken, is_fatal=is_fatal)
    if taken:
        return f"{its_move} kills you" if is_fatal else f"{its_move} costs you {taken} ST"
    if ours.type == "attack":
        return f"{its_move} stops it"
    return f"{its_move} misses" if theirs.type == "attack" else f"{its_move} cannot hurt you"


def _at_a_cost(taken: int, *, is_fatal: bool) -> str:
    if is_fatal:
        return ", but die"
    return f" and lose {taken} ST" if taken else ""


@lru_cache(maxsize=1024)
def either_of(book: Book, letters: str) -> str:
    return listed((book.moves[letter].name for letter in letters), "or")


@lru_cache(maxsize=1024)
def about_move(book: Book, letter: str) -> str:
    """A row of the Combat Table, with what it beats or stops spelt out."""
    move = book.moves[letter]
    below = [m.name for m in book.moves.values() if m.type != move.type and book.rank[m.letter] > book.rank[letter]]
    if move.type == "attack":
        words = f"An attack, which lands on any attack, and gets past {listed(below) or 'no defence'}."
    else:
        words = f"A defence, which stops {listed(below) or 'no attack'}."
    if not move.next:
        return f"{words} Only enemies use it."
    return f"{words} After it you may play {either_of(book, move.next)}."


@lru_cache(maxsize=4096)
def of_losing_runes(book: Book, runes: str, lost: str, weapon: Item | None, cast: str = "") -> str:
    """The spells that can be spelt now and could not be without these runes, which may go on the spell `cast`."""
    left = spells.without(runes, lost)
    names = [
        f"another {spell.name}" if spell.id == cast else spell.name
        for spell in book.spells.values()
        if spells.can_cast(book, spell.id, runes, weapon) and not spells.can_cast(book, spell.id, left, weapon)
    ]
    if len(names) > MOST_SPELLS_NAMED:
        return f"rules out {len(names)} spells"
    return f"rules out {listed(names)}" if names else ""


def of_casting(book: Book, spell: str, runes: str, weapon: Item | None) -> str:
    cost = spells.price(book, spell, weapon)
    if not cost:
        return "no runes"
    others = of_losing_runes(book, runes, cost, weapon, spell)
    return f"{counted(len(cost), 'rune')}, which {others}" if others else counted(len(cost), "rune")
