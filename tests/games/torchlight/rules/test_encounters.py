import pytest
from msgspec.structs import replace

from delvekit.games.torchlight.state import Meet
from tests.games.torchlight.table import FIGHT, Delve, a_fight, a_test

STIR = {"features": [{"id": "stir", "label": "Stir", "then": [FIGHT]}]}
SHY = {"motivation": "ambivalent"}


def deep_encounter(effects, group_roll):
    delve = Delve(
        {"indicators": ["encounter"]}, foe={"endurance": 4, **SHY}, lists={"encounters": {"effects": effects}}
    )
    delve.state.depth = 4
    return delve.go("north", 1, 1, 1, 1, group_roll)


def foes_in(delve):
    while delve.foe:
        delve.round(hero_rolls=10, foe_rolls=1)
    return delve.state.kills


@pytest.mark.parametrize(("fights", "group_roll", "foes"), [(2, 1, 2), (2, 5, 3), (2, 9, 3), (3, 9, 3), (1, 9, 3)])
def test_an_encounter_has_one_roll_for_numbers_and_three_foes_at_most(fights, group_roll, foes):
    assert foes_in(deep_encounter([FIGHT] * fights, group_roll)) == foes


def test_a_fight_that_may_follow_counts_toward_the_three():
    later = a_test("luck", passed=[FIGHT], failed=[FIGHT])
    assert deep_encounter([FIGHT, later], group_roll=9).foe.meeting.count == 2


def test_coming_back_to_an_encounter_does_not_roll_its_numbers_again():
    assert foes_in(deep_encounter([FIGHT, FIGHT], group_roll=9).do("retreat").go("north")) == 3


def test_a_retreat_never_leads_into_the_room_of_a_foe_that_was_fled():
    delve = Delve(STIR, {"effects": [FIGHT]}, foe=SHY).go("north", 1).go("north", 2).do("retreat")
    assert (delve.do("do:stir").do("retreat").state.at, delve.foe) == ((0, 0), None)


def test_a_retreat_never_leads_into_a_room_that_was_declined():
    delve = Delve(STIR, {"indicators": ["modifier"]}, foe=SHY).go("north", 1).go("north", 2, 1).do("turn-back")
    assert delve.do("do:stir").do("retreat").state.at == (0, 0)


def test_there_is_no_retreat_with_a_foe_behind_every_door():
    delve = Delve(STIR, {"effects": [FIGHT]}, foe=SHY).go("north", 1).go("north", 2).do("retreat")
    delve.state.rooms[0, 0] = replace(delve.state.rooms[0, 0], pending=(Meet("foe"),))
    assert "retreat" not in delve.do("do:stir").ids


def test_a_creature_that_accepts_a_gift_takes_it_and_lets_the_hero_pass():
    fight = a_fight({"accepts": ["hordim-token", "ration"]}, items=["hordim-token"])
    assert "give:ration" not in fight.ids
    fight.do("give:hordim-token")
    assert (fight.foe, fight.count("hordim-token"), fight.state.kills) == (None, 0, 0) and "north" in fight.ids


def test_each_stone_says_that_trying_it_bars_the_others():
    fight = a_fight({"aversions": ["calm-stone"]}, items=["calm-stone", "force-stone"])
    assert all("no other stone" in fight.action(key).label for key in ("repel:calm-stone", "invoke:force-stone"))
    assert "other stone" not in a_fight(items=["force-stone"]).action("invoke:force-stone").label


def test_withdrawing_from_a_stalemate_claims_no_luck_test():
    fight = a_fight({"cv": 6, "ignores_minor": True}, weapon="dagger").do("withdraw")
    assert "luck" not in fight.events[0].why
