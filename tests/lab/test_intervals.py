from itertools import product
from math import comb, sqrt

import pytest

from delvekit.lab.intervals import paired


def test_it_is_clear_of_zero_when_mcnemars_test_says_so():
    for better, worse in product(range(12), repeat=2):
        assert (paired(better, worse, 25)[0] > 0) == (better - worse > 1.96 * sqrt(better + worse))


def test_no_difference_in_a_few_games_is_no_proof():
    assert paired(0, 0, 10) == pytest.approx((-3.8415 / 13.8415, 3.8415 / 13.8415), abs=1e-4)


@pytest.mark.parametrize("comparisons", [1, 80])
@pytest.mark.parametrize(("up", "down"), [(0.2, 0.2), (0.4, 0.05)])
def test_it_misses_about_as_seldom_as_it_says(up, down, comparisons):
    games, missed = 30, 0
    for better in range(games + 1):
        for worse in range(games + 1 - better):
            ways = comb(games, better) * comb(games - better, worse)
            low, high = paired(better, worse, games, comparisons)
            if not low <= up - down <= high:
                missed += ways * up**better * down**worse * (1 - up - down) ** (games - better - worse)
    assert 0.01 < missed * comparisons < 0.07
