"""The wound table, and the harm that a pack's weapons and tables do on average."""

from collections.abc import Mapping, Sequence

from delvekit.core.dice import mean
from delvekit.games.labyrinth.content.effects import Effect, Result
from delvekit.games.labyrinth.content.schema import Spell, Weapon

FIRST_ROW = 3
DEEPEST_ROLL = 4
PAST_SURVIVING = 999


def wounds(column: tuple[int, ...], total: int) -> int:
    """The first row serves for any lower total, and the last for any higher."""
    row = total - FIRST_ROW
    if row >= len(column):
        return column[-1]
    return column[row] if row > 0 else column[0]


def usual_wounds(column: tuple[int, ...], bonus: int) -> float:
    """The mean over a D6."""
    return sum(wounds(column, face + bonus) for face in range(1, 7)) / 6


class UsualHarm:
    """The mean wounds of a roll on each table, to the `roller` and to a `bystander`, if every resistance holds."""

    def __init__(
        self, tables: Mapping[str, Sequence[tuple[Result, float]]], spells: Mapping[str, Spell], bow: Weapon
    ) -> None:
        self._spells, self._arrow = spells, usual_wounds(bow.wounds, 0)
        self.roller, self.bystander = dict.fromkeys(tables, 0.0), dict.fromkeys(tables, 0.0)
        for _ in range(DEEPEST_ROLL):
            for key, results in tables.items():
                self.roller[key] = round(sum(share * self.of(result.effects) for result, share in results), 9)
                self.bystander[key] = round(sum(share * self.of(it.effects, aside=True) for it, share in results), 9)

    def of(self, effects: tuple[Effect, ...], *, aside: bool = False) -> float:
        """To the one whom they befall, or to one who stands `aside`."""
        tables, total = self.bystander if aside else self.roller, 0.0
        for effect in effects:
            match effect.do:
                case "roll":
                    total += mean(effect.dice) * tables[effect.key]
                case "trap":
                    total += tables.get("traps", 0)
                case "resist":
                    total += min(self.of(effect.passed, aside=aside), self.of(effect.failed, aside=aside))
                case "blast-all":
                    total += mean(effect.dice)
                case "wound" | "poison" if not aside:
                    total += mean(effect.dice)
                case "spell" if not aside:
                    total += mean(self._spells[effect.key].dice)
                case "stone" if not aside:
                    total += PAST_SURVIVING
                case "arrow" if not aside:
                    arrows = mean(effect.dice) * self._arrow
                    total += arrows + min(1, arrows) * self.of(effect.failed)
        return min(total, PAST_SURVIVING)
