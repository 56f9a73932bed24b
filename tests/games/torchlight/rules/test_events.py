import pickle

import pytest

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.events import Said, tell
from delvekit.core.kernel import Acknowledged
from delvekit.games.torchlight.rules import events
from tests.games.torchlight.table import Delve, a_fight, hurt


def test_a_blow_says_who_struck_whom_how_hard_and_where():
    ours, theirs = a_fight().round(10, 1).events[0], a_fight().round(4, 5).events[0]
    assert (ours.who, ours.whom, ours.amount, ours.where) == ("Crawler", "ghoul", 4, events.Where(1, (0, -1)))
    assert (theirs.who, theirs.whom, theirs.amount) == ("ghoul", "Crawler", 1)


def test_a_death_names_its_cause():
    death = Delve({"effects": [hurt(25)]}).go("north", 1).events[-1]
    assert (type(death), death.cause, death.by, death.where.level) == (events.Died, "harm", "Room 1", 1)


@pytest.mark.parametrize(
    ("omens", "words"),
    [
        ([-1], "-1 CV in your next fight."),
        ([3, -1], "-1 CV in your next fight, which makes +2 in all."),
        ([-2, 2], "+2 CV in your next fight, which makes 0 in all."),
    ],
)
def test_an_omen_says_its_own_amount(omens, words):
    delve = Delve({"effects": [{"do": "omen", "cv": cv} for cv in omens]}).go("north", 1)
    assert str(delve.events[-1]).endswith(words)


@pytest.mark.parametrize("seed", range(4))
def test_events_are_facts_that_keep_their_words(seed):
    game, bot, story = delvekit.new("torchlight", seed=seed), delvekit.bot("torchlight", "skilled"), []
    while game.outcome is None and game.moves < 250:
        story += [(event, tell(event)) for event in game.act(bot.choose(game))]
    for event, told in story:
        assert tell(pickle.loads(pickle.dumps(event))) == told
        assert isinstance(event, Said | Acknowledged) or event.hero == "Harl Dunmarrow"
        assert (event.stops_walk, event.in_passing) == (told.tone == "bad", told.tone == "place")


def test_no_die_is_rolled_in_secret_so_the_state_has_nothing_to_hide(monkeypatch):
    monkeypatch.setattr(Dice, "secret", lambda *_: pytest.fail("a secret roll"))
    game, bot = delvekit.new("torchlight", seed=3), delvekit.bot("torchlight", "skilled")
    while game.outcome is None:
        game.act(bot.choose(game))
    assert game.moves > 50
