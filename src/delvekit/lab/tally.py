"""Adding up a simulation, in memory that does not grow with its length."""

from collections import Counter
from math import sqrt
from signal import Signals
from typing import Any

from delvekit.lab.batch import ENDLESS, Plan, Row
from delvekit.lab.workers import WorkersLost

Z95, SEEDS_KEPT, MOST_CAUSES, LENGTH_STEP = 1.959964, 5, 500, 20


def wilson(won: int, games: int) -> tuple[float, float]:
    """The 95% interval of a rate."""
    if not games:
        return 0.0, 1.0
    centre, spread = won + Z95**2 / 2, Z95 * sqrt(won * (games - won) / games + Z95**2 / 4)
    return max(0.0, (centre - spread) / (games + Z95**2)), min(1.0, (centre + spread) / (games + Z95**2))


class Tally:
    """All but `wins` and `gaps` are of the first variant."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.stopped_by: Signals | WorkersLost | None = None
        self.outcomes, self.causes, self.places, self.wins = (Counter[str]() for _ in range(4))
        self.lengths, self.moves = Counter[int](), 0
        self.gaps = Counter[
            tuple[str, int]
        ]()  # how often each variant did better or worse than the first, seed by seed
        self.seeds: dict[str, list[int]] = {"won": [], "lost": [], "unfinished": []}
        self.endless: list[int] = []
        self.unseen: set[str] | None = None

    @property
    def games(self) -> int:
        return self.outcomes.total()

    def add(self, rows: list[Row], unseen: set[str]) -> None:
        self.unseen = unseen if self.unseen is None else self.unseen & unseen
        width = len(self.plan.variants)
        for start in range(0, len(rows), width):
            first = rows[start]
            self.outcomes[first.outcome] += 1
            self.lengths[first.moves // LENGTH_STEP * LENGTH_STEP] += 1
            self.moves += first.moves
            if len(self.seeds[first.outcome]) < SEEDS_KEPT:
                self.seeds[first.outcome].append(first.seed)
            if first.cause == ENDLESS and len(self.endless) < SEEDS_KEPT:
                self.endless.append(first.seed)
            for counter, key in (
                ((self.causes, first.cause), (self.places, first.place)) if first.outcome == "lost" else ()
            ):
                counter[key if key in counter or len(counter) < MOST_CAUSES else "others"] += 1
            for row in rows[start : start + width]:
                self.wins[row.variant] += row.outcome == "won"
                self.gaps[row.variant, (row.outcome == "won") - (first.outcome == "won")] += 1

    def difference(self, label: str) -> tuple[float, float, float]:
        """A variant's win rate less the first's, on the same seeds, and its 95% interval."""
        better, worse, games = self.gaps[label, 1], self.gaps[label, -1], max(1, self.games)
        mean = (better - worse) / games
        margin = Z95 * sqrt(max(0.0, (better + worse) / games - mean**2) / games)
        return mean, mean - margin, mean + margin

    def summary(self) -> dict[str, Any]:
        plan, games = self.plan, self.games
        compared = [
            {
                "variant": v.label,
                "won": self.wins[v.label],
                "difference": (gap := self.difference(v.label))[0],
                "interval": gap[1:],
            }
            for v in plan.variants[1:]
        ]
        return {
            **{"game": plan.game, "bot": plan.bot, "seed": plan.seed, "move_limit": plan.move_limit, "games": games},
            **{outcome: self.outcomes[outcome] for outcome in self.seeds},
            "pace": plan.pace,
            "interrupted": self.stopped_by is not None,
            "win_interval": wilson(self.outcomes["won"], games),
            "mean_moves": self.moves / max(1, games),
            "causes": dict(self.causes.most_common(10)),
            "places": dict(self.places.most_common(10)),
            "never_seen": sorted(self.unseen or ()),
            "seeds": self.seeds,
            "endless_seeds": self.endless,
            "compared": compared,
        }
