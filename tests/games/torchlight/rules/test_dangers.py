import random

import pytest

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.forms import defaults
from delvekit.games.torchlight.rules.events import Died
from tests.games.torchlight.table import FIGHT, Delve, a_fight, a_test, find, hurt

FATAL = "will kill you"
TOLL = {"modifiers": {"toll": 3}}
SNUFF = {"do": "lose", "item": "torch"}


def at_a_feature(*effects, **how):
    return Delve({"features": [{"id": "try", "label": "Try", "then": effects}]}, **how).go("north", 1)


@pytest.mark.parametrize(
    "effects",
    [
        [a_test("luck", passed=[hurt(25)], failed=[hurt(30)])],
        [a_test("luck", bonus=-5, failed=[hurt(25)])],
        [a_test("luck"), hurt(25)],
        [find("rope"), {"do": "if", "needs": {"items": ["rope"]}, "then": [hurt(25)]}],
        [a_test("luck", passed=[SNUFF] * 3, failed=[hurt(25)])],
        [{"do": "roll", "list": "traps"}],
    ],
)
def test_a_move_that_kills_however_the_dice_fall_is_warned_of(effects):
    assert FATAL in at_a_feature(*effects, lists={"traps": {"effects": [hurt(25)]}}).action("do:try").warning


@pytest.mark.parametrize(
    "effects",
    [[a_test("luck", failed=[hurt(25)])], [a_test("luck", passed=[hurt(25)])], [hurt(20), find("rope"), hurt(4)]],
)
def test_a_move_that_may_be_survived_is_not(effects):
    assert not at_a_feature(*effects).action("do:try").warning


def test_a_toll_and_the_harm_behind_it_are_added_up():
    delve = Delve({"indicators": ["modifier"]}, lists={"modifiers": {"toll": 13, "effects": [hurt(12)]}})
    assert FATAL in delve.go("north", 1, 1).action("enter").warning


def test_harm_that_waits_behind_a_question_is_counted():
    choice = {"do": "choose", "question": "Well?", "options": [{"id": "no", "label": "No"}]}
    assert FATAL in Delve({"effects": [choice, hurt(25)]}).go("north", 1).action("choose:no").warning


def test_accepting_a_fatal_failure_is_warned_of_and_the_re_roll_is_not():
    delve = Delve({"effects": [a_test("luck", failed=[hurt(25)])]}, talents=["blessed-by-providence"]).go(
        "north", 1, 10
    )
    assert FATAL in delve.action("accept").warning and not delve.action("reroll").warning


@pytest.mark.parametrize(("foe_endurance", "is_fatal"), [(4, False), (5, True)])
def test_a_last_stand_that_no_blow_can_win_is_warned_of(foe_endurance, is_fatal):
    fight = a_fight({"endurance": foe_endurance}, talents=["skin-of-the-teeth"])
    fight.hero.endurance = 1
    assert (FATAL in fight.round(hero_rolls=1, foe_rolls=10).action("fight").warning) == is_fatal


def test_a_fight_that_has_become_hopeless_is_warned_of():
    fight = a_fight({"cv": 24}).round(hero_rolls=10, foe_rolls=1)
    assert "cannot hurt" in fight.action("fight-to-end").warning and not fight.action("fight").warning


@pytest.mark.parametrize(("motivation", "words"), [("ambivalent", "This will"), ("territorial", "If you get away")])
def test_a_retreat_into_a_fatal_toll_is_warned_of(motivation, words):
    delve = Delve({"indicators": ["modifier"]}, {"effects": [FIGHT]}, foe={"motivation": motivation}, lists=TOLL)
    delve.go("north", 1, 1).do("enter").go("north", 2).hero.endurance = 3
    assert delve.action("retreat").warning.startswith(words)


def test_a_secret_doors_gift_comes_before_the_toll_so_it_is_not_called_fatal():
    delve = Delve({"indicators": ["modifier"]}, {"exits": ["left"]}, lists=TOLL).go("east", 1, 1).do("enter")
    delve.go("east", 2).go("north", 2).go("west", 2).hero.endurance = 1
    assert not delve.action("south").warning and delve.go("south").hero.endurance == 3


def dies(game, action, seed):
    state = game._state.copy()
    return any(isinstance(event, Died) for event in game._rules.apply(state, action.id, defaults(action), Dice(seed)))


def test_in_random_play_whatever_certainly_kills_was_warned_of_and_no_walk_kills():
    """The hero is kept at death's door, where warnings matter. A run of rounds has too many ends to sample."""
    warned = 0
    for seed in range(40):
        game, rng = delvekit.new("torchlight", seed=seed, options={"objective": "twelve-kills"}), random.Random(seed)
        game.act("quick-start")
        game._state.depth = 1 + seed % 3
        while game.outcome is None and game.moves < 80:
            weak = game.clone()
            weak._state.hero.endurance = min(weak._state.hero.endurance, rng.randint(1, 3))
            for action in weak.actions():
                if action.id != "fight-to-end" and all(dies(weak, action, n) for n in range(400)):
                    assert action.warning, (seed, game.moves, action.id)
                    warned += 1
                elif action.warning.endswith("This will kill you."):
                    assert all(dies(weak, action, n) for n in range(20)), (seed, game.moves, action.id)
            for place in weak.view().places[-2:] if game.moves % 5 == 0 else ():
                walker = weak.clone()
                walker.travel(place.id)
                assert walker.outcome is None
            game.act(rng.choice([action for action in game.actions() if action.id != "drop"]))
    assert warned > 20
