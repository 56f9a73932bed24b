"""The Combat Table: what may follow what, and who is wounded in a round."""

from functools import lru_cache

from delvekit.games.pagequest.book import Book
from delvekit.games.pagequest.schema import Item


def weapon_of(book: Book, items: tuple[str, ...]) -> Item | None:
    for key in items:
        if book.items[key].weapon:
            return book.items[key]
    return None


def enemy_move(moves: str, played: str) -> str:
    """The enemy's move in the round after those `played`. `moves` is its list, with spaces."""
    move = moves[2 * len(played)]
    return played[-1] if move == "?" else move


def rounds(moves: str) -> int:
    return (len(moves) + 1) // 2


def follow_ups(book: Book, last: str, weapon: Item | None) -> str:
    """The letters that the hero may play, runes aside. In the first round, that is any but the enemies' own."""
    allowed = book.moves[last].next if last else "".join(key for key, move in book.moves.items() if move.next)
    return "".join(key for key in allowed if key not in weapon.forbids) if weapon else allowed


def lands(book: Book, attack: str, reply: str) -> bool:
    """An attack lands on any other attack, and on a defence that is lower on the table."""
    if book.moves[attack].type != "attack":
        return False
    return book.moves[reply].type == "attack" or book.rank[attack] < book.rank[reply]


@lru_cache(maxsize=2048)
def exchange(book: Book, ours: str, theirs: str, weapon: Item | None) -> tuple[int, int]:
    """The damage dealt and taken. Both blows land together."""
    force = 2 if weapon and ours in weapon.doubles else 1
    return force * lands(book, ours, theirs), +lands(book, theirs, ours)
