"""How sure a win rate is, and a difference between two."""

from math import sqrt
from statistics import NormalDist

Z95 = 1.959964
HALVINGS = 40


def wilson(won: int, games: int) -> tuple[float, float]:
    """The 95% interval of a rate."""
    if not games:
        return 0.0, 1.0
    centre, spread = won + Z95**2 / 2, Z95 * sqrt(won * (games - won) / games + Z95**2 / 4)
    return max(0.0, (centre - spread) / (games + Z95**2)), min(1.0, (centre + spread) / (games + Z95**2))


def paired(better: int, worse: int, games: int, comparisons: int = 1) -> tuple[float, float]:
    """Tango's interval for the gap between two rates, from the seeds on which only one of the two won.

    It is widened, by Bonferroni's rule, until the chance is 95% that those of all the `comparisons` hold at once.
    """
    if not games:
        return -1.0, 1.0
    z = NormalDist().inv_cdf(1 - 0.025 / comparisons)
    return -_upper_end(worse, better, games, z), _upper_end(better, worse, games, z)


def _upper_end(better: int, worse: int, games: int, z: float) -> float:
    low, high = (better - worse) / games, 1.0
    for _ in range(HALVINGS):
        gap = (low + high) / 2
        slope = (2 * games - better + worse) * gap - better - worse
        likely_worse = (sqrt(max(0.0, slope**2 + 8 * games * worse * gap * (1 - gap))) - slope) / (4 * games)
        spread = sqrt(max(0.0, games * (2 * likely_worse + gap * (1 - gap))))
        low, high = (low, gap) if games * gap - (better - worse) > z * spread else (gap, high)
    return high
