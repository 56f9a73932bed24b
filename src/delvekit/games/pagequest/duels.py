"""Every way worth knowing to play out one fight."""

from functools import lru_cache
from typing import NamedTuple

from delvekit.games.pagequest import combat
from delvekit.games.pagequest.book import Book
from delvekit.games.pagequest.schema import Combat, Item


class Line(NamedTuple):
    """Moves to the end of a fight. `toll` is their cost in runes, in order: a spell's letter, or "-" for a drain."""

    wounds: int
    fled: bool
    toll: str
    moves: str


@lru_cache(maxsize=65536)
def lines(book: Book, enemy: Combat, done: int, last: str, left: int, weapon: Item | None, spells: bool) -> list[Line]:
    """From the position after `done` rounds, the fewest wounds for each ending and toll. The hero is taken to live."""
    if left <= 0 or done == combat.rounds(enemy.moves):
        return [Line(0, left > 0, "", "")]
    reply = combat.enemy_move(enemy.moves, last.rjust(done))
    best: dict[tuple[bool, str], Line] = {}
    for letter in combat.follow_ups(book, last, weapon):
        spell = book.moves[letter].spell
        if spell and not spells:
            continue
        dealt, taken = combat.exchange(book, letter, reply, weapon)
        toll = letter * bool(spell) + "-" * enemy.drains
        for rest in lines(book, enemy, done + 1, letter, max(0, left - dealt), weapon, spells):
            whole = toll + rest.toll if enemy.drains else "".join(sorted(toll + rest.toll))
            line = Line(taken + rest.wounds, rest.fled, whole, letter + rest.moves)
            rival = best.get((line.fled, whole))
            if rival is None or (line.wounds, len(line.moves)) < (rival.wounds, len(rival.moves)):
                best[line.fled, whole] = line
    kept: list[Line] = []
    for line in sorted(best.values(), key=lambda line: (line.wounds, len(line.toll), line.fled)):
        if not any(other.fled == line.fled and _within(other.toll, line.toll) for other in kept):
            kept.append(line)
    return kept


def best_kill(book: Book, enemy: Combat, endurance: int, stamina: int) -> Line | None:
    """The kill that leaves the most ST, with no runes or items."""
    kills = (line for line in lines(book, enemy, 0, "", endurance, None, False) if not line.fled)
    return next((line for line in kills if line.wounds < stamina), None)


def _within(short: str, long: str) -> bool:
    """Whether one toll is the other with some steps left out."""
    steps = iter(long)
    return all(step in steps for step in short)
