from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import delvekit
from delvekit.core import forms
from delvekit.core.actions import Choice, Number, Picks
from tests.games.torchlight.table import BUNDLED, HERO, Delve

PRICES = {"dagger": 5, "short-sword": 10, "long-sword": 12, "short-spear": 12, "axe": 15, "warhammer": 25}
PRICES |= {"padded-armour": 10, "leather-armour": 15, "light-chainmail": 20, "flash-charge": 8}
PRICES |= {"rope": 5, "shovel": 5, "torch": 3, "ration": 3, "nahla-bread": 2}


def create(**values):
    game = delvekit.new("torchlight", seed=1)
    game.act("create", **HERO | values)
    return game


def form():
    return next(action for action in delvekit.new("torchlight", seed=1).actions() if action.id == "create")


def test_the_shop_is_the_rulebooks():
    assert {item.id: item.cost for item in BUNDLED.shop} == PRICES


def test_the_rulebooks_example_has_cv_17():
    assert Delve(strength=8, agility=7, armour="leather-armour").sheet_cv == 17


@pytest.mark.parametrize(("armour", "cv"), [("none", 15), ("padded-armour", 16), ("light-chainmail", 18)])
def test_armour_adds_to_cv_and_its_penalty_does_not(armour, cv):
    assert Delve(armour=armour).sheet_cv == cv


@pytest.mark.parametrize(
    ("values", "fault"),
    [
        ({"endurance": 24}, "uses 49, and all 50"),
        ({"endurance": 26}, "takes 51"),
        ({"strength": 9, "endurance": 24}, "Strength runs from 3 to 8"),
        ({"luck": 2, "endurance": 28}, "Luck runs from 3 to 8"),
        ({"strength": 3, "agility": 3, "luck": 3, "intuition": 3, "endurance": 38}, "15 to 35"),
        ({"talents": ["strong-back", "leap-of-fate", "weaponmastery"]}, "2 at most"),
        ({"talents": ["strong-back", "strong-back"]}, "once"),
        ({"talents": ["beast-slayer"], "weapon": "dagger"}, "Beast Slayer cannot go with Dagger"),
        ({"weapon": "warhammer", "armour": "light-chainmail", "ration": 2}, "takes 51"),
        ({"flash_charge": 3}, "0 to 2"),
        ({"ration": 7}, "0 to 6"),
        ({"weapon": "ax"}, 'Did you mean "axe"'),
        ({"strength": "8"}, "whole number"),
        ({"name": "\x1b[2J"}, "control"),
        ({"name": "x" * 31}, "30 characters"),
    ],
)
def test_an_illegal_character_is_refused(values, fault):
    with pytest.raises(delvekit.IllegalAction, match=fault):
        create(**values)


def test_exactly_four_pairs_of_talents_are_barred():
    talents, barred = [option.id for option in form().fields[6].options], set()
    for pair in combinations(talents, 2):
        try:
            create(talents=pair)
        except delvekit.IllegalAction:
            barred.add(pair)
    assert len(talents) == 10
    assert barred == {
        ("beast-slayer", "dreyadim-bane"),
        ("beast-slayer", "weaponmastery"),
        ("dreyadim-bane", "weaponmastery"),
        ("leap-of-fate", "blessed-by-providence"),
    }


def test_three_torches_are_free_and_points_may_be_left_over():
    assert (Delve().count("torch"), Delve(torch=2).count("torch")) == (3, 5)


def test_a_beast_slayer_may_carry_a_spare_dagger():
    assert "wield:dagger" in Delve(talents=["beast-slayer"], spare_weapons=["dagger"]).ids


def test_a_strong_back_may_buy_more_than_six_rations_and_pays_for_it():
    delve = Delve(talents=["strong-back"], ration=7)
    assert (delve.count("ration"), delve.sheet_cv) == (7, 14)


def test_there_are_three_ready_characters():
    game = delvekit.new("torchlight", seed=1)
    assert len([action for action in game.actions() if action.id.startswith("ready:")]) == 3


@given(st.data())
def test_whatever_is_offered_can_be_finished(data):
    action, values = form(), {}
    for field in action.fields:
        answers = [field.default]
        if isinstance(field, Number):
            low, high = forms.open_range(action, values, field)
            answers = range(low, high + 1)
        elif isinstance(field, Choice):
            answers = [option.id for option in field.options if forms.allows(action, values, field, option.id)]
        elif isinstance(field, Picks):
            picks = [pick for n in range(3) for pick in combinations([option.id for option in field.options], n)]
            answers = [pick for pick in picks if forms.allows(action, values, field, pick)]
        values[field.id] = data.draw(st.sampled_from(answers))
    hero = create(**values)._state.hero
    assert hero.strength + hero.agility + hero.luck + hero.intuition + hero.endurance == 50
    assert sum(PRICES[item] for item in hero.gear.bought) - 3 * PRICES["torch"] <= 50


def test_as_many_tools_and_weapons_may_be_bought_as_can_be_paid_for():
    delve = Delve(weapon="short-sword", spare_weapons=["short-sword"], rope=4, shovel=2)
    assert [delve.count(item) for item in ("short-sword", "rope", "shovel")] == [2, 4, 2]
