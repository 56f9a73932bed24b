"""Adding up a simulation, in memory that does not grow with its length."""

from collections import Counter, defaultdict
from itertools import zip_longest
from typing import Any

from delvekit.core.view import Scene
from delvekit.lab.batch import ENDLESS, Plan, Played, Row, Trace, contents
from delvekit.lab.intervals import paired, wilson
from delvekit.play.catalogue import edition_of

SEEDS_KEPT, MOST_CAUSES = 5, 500


class Tally:
    """All but `wins`, `gaps` and `causes` are of the first variant."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.is_interrupted = False
        self.outcomes, self.places, self.wins = (Counter[str]() for _ in range(3))
        self.causes = {variant.label: Counter[str]() for variant in plan.variants}
        self.cause_seeds: dict[str, int] = {}
        self.lengths, self.moves = Counter[int](), 0
        self.gaps = Counter[tuple[str, int]]()
        """How often each variant did better or worse than the first, seed by seed."""
        self.seeds: dict[str, list[int]] = {"won": [], "lost": [], "unfinished": []}
        self.endless: list[int] = []
        self.unseen: set[str] | None = None
        self.gauges: dict[str, dict[str, list[int]]] = defaultdict(dict)
        """By gauge and outcome, the sum of the readings at each stage."""
        self.scenes: dict[str, Scene] = {}
        self.spots: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
        """By a map's title, the losses on each cell. `scenes` has the map as the first of them saw it."""

    @property
    def games(self) -> int:
        return self.outcomes.total()

    def add(self, played: Played) -> None:
        self.unseen = played.unseen if self.unseen is None else self.unseen & played.unseen
        width = len(self.plan.variants)
        for start in range(0, len(played.rows), width):
            first = played.rows[start]
            for row in played.rows[start : start + width]:
                self.wins[row.variant] += row.outcome == "won"
                self.gaps[row.variant, (row.outcome == "won") - (first.outcome == "won")] += 1
                if row.outcome == "lost":
                    _count(self.causes[row.variant], row.cause)
            self._add_first(first)
        for trace in played.traces:
            self._add_trace(trace)

    def _add_first(self, row: Row) -> None:
        self.outcomes[row.outcome] += 1
        self.lengths[row.moves] += 1
        self.moves += row.moves
        if len(self.seeds[row.outcome]) < SEEDS_KEPT:
            self.seeds[row.outcome].append(row.seed)
        if row.cause == ENDLESS and len(self.endless) < SEEDS_KEPT:
            self.endless.append(row.seed)
        if row.outcome == "lost":
            _count(self.places, row.place)
            self.cause_seeds.setdefault(row.cause if row.cause in self.causes[row.variant] else "others", row.seed)

    def _add_trace(self, trace: Trace) -> None:
        for name, readings in trace.gauges.items():
            sums = self.gauges[name].get(trace.outcome, ())
            self.gauges[name][trace.outcome] = [sum(pair) for pair in zip_longest(sums, readings, fillvalue=0)]
        if (scene := trace.scene) and (scene.title in self.scenes or len(self.scenes) < MOST_CAUSES):
            self.scenes.setdefault(scene.title, scene)
            self.spots[scene.title][scene.focus] += 1

    def summary(self) -> dict[str, Any]:
        plan, games, unseen = self.plan, self.games, sorted(self.unseen or ())
        entries = contents(edition_of(plan.game, plan.variants[0].files))
        return {
            **{"game": plan.game, "bot": plan.bot, "seed": plan.seed, "move_limit": plan.move_limit, "games": games},
            **{outcome: self.outcomes[outcome] for outcome in self.seeds},
            "pace": plan.pace,
            "variant": plan.variants[0].label,
            "interrupted": self.is_interrupted,
            "win_interval": wilson(self.outcomes["won"], games),
            "mean_moves": self.moves / max(1, games),
            "causes": dict(self.causes[plan.variants[0].label].most_common()),
            "cause_seeds": self.cause_seeds,
            "places": dict(self.places.most_common()),
            "never_seen": unseen,
            "own_never_seen": [key for key in unseen if not entries[key].is_borrowed],
            "seeds": self.seeds,
            "endless_seeds": self.endless,
            "compared": [self._compared(variant.label) for variant in plan.variants[1:]],
        }

    def _compared(self, label: str) -> dict[str, Any]:
        """The `difference` is its win rate less the first variant's, on the same seeds."""
        better, worse = self.gaps[label, 1], self.gaps[label, -1]
        return {
            "variant": label,
            "won": self.wins[label],
            "win_interval": wilson(self.wins[label], self.games),
            "difference": (better - worse) / max(1, self.games),
            "interval": paired(better, worse, self.games),
            "causes": dict(self.causes[label].most_common()),
        }


def _count(counts: Counter[str], key: str) -> None:
    counts[key if key in counts or len(counts) < MOST_CAUSES else "others"] += 1
