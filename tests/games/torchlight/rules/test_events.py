import pickle

import pytest

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.events import Cue, Said, tell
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
        ([-1], "-1 combat value in your next fight."),
        ([3, -1], "-1 combat value in your next fight, which makes +2 in all."),
        ([-2, 2], "+2 combat value in your next fight, which makes 0 in all."),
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


def test_events_that_were_once_said_can_still_be_read_so():
    fight = a_fight({"drains": 1}, items=["flash-charge"], talents=["skin-of-the-teeth"]).round(10, 1)
    fight.hero.endurance = 1
    _, fed, last_stand = fight.round(1, 10).events
    blinded = fight.do("flash").events[-1]
    assert (fed.text, fed.mood, fed.reason) == ("{} feeds on the wound and regains 1.", "bad", "")
    assert (last_stand.text, last_stand.mood, last_stand.reason) == (str(last_stand), "note", "")
    assert (blinded.text.format("The ghoul"), blinded.mood, blinded.reason) == (str(blinded), "good", "")


def test_a_judgement_is_in_words_beside_its_code():
    delve = Delve({"exits": []}, {})
    assert delve.go("west", 1).events[0].judgement == ""
    delve.go("east").go("east", 1).go("west")
    entered = delve.go("north", 1).events[0]
    assert (entered.judgement, entered.misfit) == ("it would close the level's last open exit", "sealing")


def test_each_round_of_a_run_has_one_cue_and_its_summary_none():
    fight = a_fight({"endurance": 5}).do("fight-to-end", 10, 1, 5, 5, 4, 5, 5, 4)
    assert [event.cue for event in fight.events] == [
        None,
        Cue("blow", "hero", "foe", 4),
        Cue("miss", "hero", "foe"),
        Cue("blow", "foe", "hero", 1),
        Cue("blow", "hero", "foe", 1),
        Cue("death", "hero", "foe"),
    ]


def test_west_is_heard_on_the_left():
    delve = Delve()
    assert delve.go("west", 1).events[0].cue == Cue("door", "hero", side="left")
    assert delve.go("east").events[0].cue == Cue("step", "hero", side="right")


def test_every_lost_game_names_one_cause_in_its_last_move():
    causes = set()
    for seed in range(25):
        game, bot = delvekit.new("torchlight", seed), delvekit.bot("torchlight", "random", seed)
        story = game.act("quick-start")
        while game.outcome is None:
            story = game.act(bot.choose(game))
        named = [event.cause_of_loss for event in story if event.cause_of_loss]
        assert len(named) == (game.outcome == "lost")
        causes.update(named)
    assert len(causes) > 5
