import pytest

from tests.support import bot_play


@pytest.mark.parametrize("stragglers", ["no", "yes"])
def test_the_skilled_bot_finishes_its_games_and_wins_some(stragglers):
    outcomes = {bot_play("expedition", seed, options={"stragglers": stragglers}).outcome for seed in range(6)}
    assert "won" in outcomes and None not in outcomes
