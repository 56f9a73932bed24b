"""Every way worth knowing to play out one fight."""

from collections.abc import Iterable
from typing import NamedTuple

from delvekit.games.pagequest.bots.effort import Effort
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Item
from delvekit.games.pagequest.rules import combat

DRAIN = "-"


class Line(NamedTuple):
    """Moves to the end of a fight. `toll` is their cost in runes, in order: a spell's letter, or `DRAIN`."""

    wounds: int
    fled: bool
    toll: str
    actions: tuple[str, ...]


class Stage(NamedTuple):
    """All that the rest of a fight depends on, but for the hero's ST and runes."""

    enemy: Combat
    rounds_fought: int
    last_move: str
    endurance: int
    weapon: Item | None
    with_spells: bool


class Duels:
    """The fights of one pack. Each stage is worked out once, from those that can follow it."""

    def __init__(self, book: Book, effort: Effort) -> None:
        self.book, self.effort = book, effort
        self._solved: dict[Stage, list[Line]] = {}

    def lines(self, stage: Stage) -> list[Line]:
        """The fewest wounds for each ending and toll, the least wounding first. The hero is taken to live."""
        lines = self._solved.get(stage)
        if lines is None:
            lines = self._solved[stage] = self._unbeaten(self._cheapest(stage))
        return lines

    def best_kill(self, enemy: Combat, endurance: int, stamina: int) -> Line | None:
        """The kill that leaves the most ST, with no runes or items."""
        lines = self.lines(Stage(enemy, 0, "", endurance, None, with_spells=False))
        return next((line for line in lines if not line.fled and line.wounds < stamina), None)

    def _cheapest(self, stage: Stage) -> Iterable[Line]:
        book, (enemy, fought, last, endurance, weapon, with_spells) = self.book, stage
        if not endurance or fought == enemy.rounds:
            return [Line(0, endurance > 0, "", ())]
        best: dict[tuple[bool, str], Line] = {}
        for letter in book.follow_ups(last, weapon):
            is_spell = book.moves[letter].spell is not None
            if is_spell and not with_spells:
                continue
            dealt, taken = combat.exchange(book, letter, enemy.move(fought, last), weapon)
            action, toll = f"move:{letter.lower()}", (letter if is_spell else "") + (DRAIN if enemy.drains else "")
            onward = self.lines(Stage(enemy, fought + 1, letter, max(0, endurance - dealt), weapon, with_spells))
            self.effort.spend(20 * (1 + len(onward)))
            for rest in onward:
                whole = toll + rest.toll if enemy.drains else "".join(sorted(toll + rest.toll))
                line = Line(taken + rest.wounds, rest.fled, whole, (action, *rest.actions))
                rival = best.get((line.fled, whole))
                if rival is None or (line.wounds, len(line.actions)) < (rival.wounds, len(rival.actions)):
                    best[line.fled, whole] = line
        return best.values()

    def _unbeaten(self, lines: Iterable[Line]) -> list[Line]:
        """Without each line whose ending another reaches with no more wounds, and for a part of its toll."""
        kept: list[Line] = []
        for line in sorted(lines, key=lambda line: (line.wounds, len(line.toll), line.fled)):
            self.effort.spend(5 * len(kept))
            if not any(other.fled == line.fled and _within(other.toll, line.toll) for other in kept):
                kept.append(line)
        return kept


def _within(short: str, long: str) -> bool:
    """Whether one toll is the other with some steps left out."""
    steps = iter(long)
    return all(step in steps for step in short)
