import pytest

from tests.games.torchlight.brisk import Brisk
from tests.games.torchlight.table import FIGHT, Delve, a_fight, a_test, find, hurt

JUNK = [f"junk-{n}" for n in range(5)]


@pytest.mark.parametrize(
    ("order", "harm", "endurance"),
    [("thrifty", 3, 22), ("thrifty", 9, 24), ("late", 12, 13), ("late", 13, 16), ("ask", 13, 12)],
)
def test_when_to_eat(order, harm, endurance):
    play = Brisk(Delve({"effects": [hurt(harm)]}, ration=3), eat=order).do("north", 1, 1)
    assert play.hero.endurance == endurance


@pytest.mark.parametrize(
    ("order", "endurance", "searches", "asks"),
    [("fit", 9, 1, 0), ("fit", 8, 0, 1), ("always", 1, 1, 0), ("ask", 25, 0, 1), ("never", 25, 0, 0)],
)
def test_when_to_search(order, endurance, searches, asks):
    play = Brisk(Delve({"indicators": ["search"]}), search=order)
    play.hero.endurance = endurance
    play.do("north", 1, 1, *[1] * searches)
    assert ("search" in play.steps, "search" in play.menu) == (searches, asks)


@pytest.mark.parametrize(
    ("modifier", "inside", "order", "goes_in"),
    [
        ({"cv": -1}, [], "enter", True),
        ({}, ["encounter"], "enter", True),
        ({"cv": -1}, ["encounter"], "enter", False),
        ({"toll": 1}, [], "enter", False),
        ({"effects": [a_test("luck")]}, [], "enter", False),
        ({}, [], "ask", False),
    ],
)
def test_only_a_harmless_doorway_is_passed(modifier, inside, order, goes_in):
    delve = Delve(
        {"indicators": ["modifier", *inside]}, lists={"modifiers": modifier, "encounters": {"effects": [FIGHT]}}
    )
    play = Brisk(delve, doors=order).do("north", 1, 1, 1, *[1] * (goes_in and len(inside)))
    assert ("enter" in play.steps) == goes_in


@pytest.mark.parametrize(
    ("held", "found", "answer"),
    [
        ("ration", "cave-honey", ["swap:ration"]),
        ("cave-honey", "ration", ["leave"]),
        ("shovel", "ration", []),
        ("shovel", "shovel", ["leave"]),
        ("shovel", "torch", ["leave"]),
        ("shovel", "short-sword", ["leave"]),
        ("shovel", "axe", []),
        ("shovel", "force-stone", []),
    ],
)
def test_a_full_pack_weighs_only_like_against_like(held, found, answer):
    play = Brisk(Delve({"effects": [find(found)]}).give(held, *JUNK)).do("north", 1, 1)
    assert play.steps[1:] == answer


def test_a_thing_that_the_player_reaches_for_is_not_left_again():
    play = Brisk(Delve({"effects": [find("torch")]}).give("shovel", *JUNK)).do("north", 1, 1)
    assert "no room for the torch" in play.text
    assert "swap:shovel" in play.do("pick-up:torch").menu


def test_a_hero_who_is_caught_fights_it_out_unless_there_is_something_to_throw():
    assert Brisk(a_fight({"endurance": 4})).do("retreat", 10, 10, 1).steps == ["retreat", "fight-to-end"]
    assert Brisk(a_fight(items=["flash-charge"])).do("retreat", 10).steps == ["retreat"]
    assert Brisk(a_fight(), cornered="ask").do("retreat", 10).steps == ["retreat"]


def test_the_next_torch_is_kindled_with_fewer_than_three():
    def snuffed():
        return Delve({"effects": [{"do": "lose", "item": "torch"}]}).give("flame-stone")

    assert Brisk(snuffed()).do("north", 1, 1, 1).delve.count("torch") == 3
    assert Brisk(snuffed(), torch="last").do("north", 1, 1).delve.count("torch") == 2


def test_a_healing_stone_that_recharges_is_tried_before_food_and_one_that_does_not_is_kept():
    delve = Delve({"effects": [hurt(20)]}, ration=1).give("healing-stone", "spring-stone")
    play = Brisk(delve).do("north", 1, 1, 10)
    assert play.steps[1:] == ["invoke:spring-stone", "eat:ration"] and "invoke:healing-stone" in play.menu
