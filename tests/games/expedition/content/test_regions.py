"""The two regions that come after the default adventure."""

import pytest

import delvekit
from delvekit.games.expedition.rules.events.clock import CatastropheStruck
from delvekit.games.expedition.rules.events.story import Taught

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


@pytest.mark.parametrize("adventure", GOALS)
def test_a_party_that_sleeps_out_without_gear_meets_every_catastrophe(adventure):
    met = set()
    for seed in range(40):
        game = delvekit.new("expedition", seed, adventure=adventure)
        game.act("quick-start")
        game.act("east")
        game._state.supplies["camp"] = 0
        game = game.clone()
        if any(action.id == "sleep" for action in game.actions()):
            met |= {str(event) for event in game.act("sleep") if isinstance(event, CatastropheStruck)}
    assert len(met) == len(game._rules.book.content.catastrophes) == 5


@pytest.mark.parametrize("adventure", GOALS)
def test_each_spell_that_the_ready_caster_lacks_can_be_learnt(adventure):
    book = delvekit.new("expedition", 0, adventure=adventure)._rules.book
    results = [it for each in book.content.encounters for one in each.choices for it in (one.then, one.failed) if it]
    results += [dungeon.taken for dungeon in book.content.dungeons if dungeon.taken]
    assert {result.teaches for result in results} - {None} == set(list(book.spells)[3:])


def test_a_spell_that_is_taught_goes_to_the_caster_alone_and_can_be_cast():
    game = delvekit.new("expedition", 1, adventure="the-great-flitting", options={"encounter": "the-bakehouse"})
    game.act("quick-start")
    taught = [str(event) for event in game.act("choose:2") if isinstance(event, Taught)]
    assert taught == ["Quoin learns a spell from this: Back of the Cupboard, to make rations."]
    assert [len(who.spells) for who in game._state.party] == [0, 0, 0, 4]
    assert "cast:m4:back-of-the-cupboard" in [action.id for action in game.actions()]


def test_the_heartbeats_are_on_the_sheet_and_explained_before_one_is_spent():
    game = delvekit.new("expedition", 1, adventure="the-held-breath")
    game.act("quick-start")
    assert game.explain("heartbeats spent").startswith("Heartbeats spent: 0. One goes each midnight")
