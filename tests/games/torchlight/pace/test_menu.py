import pytest

from tests.games.torchlight.brisk import Brisk
from tests.games.torchlight.table import FIGHT, Delve, a_fight, a_test, hurt

LOSE_TORCH = {"do": "lose", "item": "torch"}


@pytest.mark.parametrize(
    ("then", "note"),
    [
        ([a_test("luck", bonus=-2)], "30%, or lose 1 endurance"),
        ([a_test("agility", failed=[hurt(2), a_test("luck")])], "70%, or lose up to 3 endurance"),
        ([a_test("strength", failed=[hurt(25)])], "80%, or die"),
        ([a_test("luck", failed=[LOSE_TORCH])], "50%, or lose a torch"),
        ([a_test("luck", failed=[])], "50% to succeed"),
        (
            [a_test("luck", passed=[FIGHT], failed=[hurt(2), FIGHT])],
            "50%, or lose 2 endurance; fight a ghoul either way",
        ),
        ([{"do": "heal", "amount": 5}], "restores up to 5"),
        ([hurt(2), FIGHT | {"retreat": False}], "costs 2 endurance; fight a ghoul, with no retreat"),
        ([{"do": "if", "needs": {"items": ["rope"]}, "otherwise": [hurt(3)]}], "costs 3 endurance"),
    ],
)
def test_a_risky_choice_gives_its_chance_and_stake(then, note):
    play = Brisk(Delve({"features": [{"id": "try", "label": "Try", "then": then}]}).go("north", 1))
    assert play.menu["do:try"] == f"Try ({note})"


def test_a_meeting_is_two_choices_and_the_figures_that_decide_them():
    play = Brisk(a_fight({"cv": 14}))
    assert play.menu == {"fight-on": "Fight it out", "retreat": "Retreat (25%, or fight at -1)"}
    assert play.prompt.startswith("Combat value 15 to its 14, endurance 25 to its 20. It could kill you")


def test_only_a_weapon_that_suits_the_foe_is_listed():
    menu = Brisk(a_fight({"weapons": {"axe": 2}}, spare_weapons=["axe", "dagger"])).menu
    assert menu["wield:axe"] == "Wield the axe (+2 against this foe)" and "wield:dagger" not in menu


def test_a_fork_lists_its_new_ways_and_not_the_way_back():
    assert list(Brisk(Delve({"exits": ["ahead", "left"]}).go("north", 1)).menu) == ["explore", "north", "west"]
