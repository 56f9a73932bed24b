"""The two regions that come after the default adventure."""

import pytest

import delvekit

GOALS = {
    "the-great-flitting": ("deeds", "prisoner", "midwife", "clock"),
    "the-held-breath": ("spark", "peace", "drummer", "roll"),
}


def played(adventure, seed, **options):
    game = delvekit.new("expedition", seed, pace="brisk", adventure=adventure, options=options)
    bot, events = delvekit.bot("expedition", "skilled", seed), list(game.act("quick-start"))
    while not game.outcome and game.moves < 400:
        events += game.act(bot.choose(game))
    return game.outcome, " ".join(map(str, events))


@pytest.mark.parametrize(("adventure", "goal"), [(key, goal) for key, goals in GOALS.items() for goal in goals])
def test_each_goal_can_be_won_and_no_game_drags_on_or_shows_its_braces(adventure, goal):
    for seed in range(12):
        outcome, text = played(adventure, seed, goal=goal)
        assert outcome and "{" not in text
        if outcome == "won":
            return
    pytest.fail("twelve games were lost")


def test_a_party_that_only_sleeps_loses_to_the_tenth_heartbeat_on_the_eleventh_day():
    game = delvekit.new("expedition", 1, adventure="the-held-breath", options={"goal": "peace"})
    game.act("quick-start")
    while not game.outcome:
        events = game.act("sleep")
    assert game._state.minute // (24 * 60) + 1 == 11
    assert game.outcome == "lost" and "The boy breathes out" in " ".join(map(str, events))
