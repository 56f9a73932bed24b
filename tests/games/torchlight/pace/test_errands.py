import pytest

from tests.games.torchlight.brisk import Brisk
from tests.games.torchlight.table import FIGHT, Delve, a_fight, find, hurt

FEATURE = {"features": [{"id": "pray", "label": "Pray", "then": []}]}


def bed(amount):
    return {"features": [{"id": "rest", "label": "Rest", "then": [{"do": "heal", "amount": amount}]}]}


@pytest.mark.parametrize(
    "room", [{"effects": [FIGHT]}, {"effects": [hurt(1)]}, {"effects": [find("shovel")]}, {"way_down": True}, FEATURE]
)
def test_exploring_passes_quiet_rooms_and_supplies_and_stops_when_something_happens(room):
    play = Brisk(Delve({}, {"effects": [find("ration")]}, room)).do("explore", 1, 1, 2, 1, 3, 1)
    assert play.steps == ["north"] * 3


def test_exploring_stops_after_four_new_rooms():
    assert Brisk(Delve()).do("explore", *(1, 1) * 4).steps == ["north"] * 4


def test_exploring_walks_back_from_a_dead_end():
    play = Brisk(Delve({"exits": []}, {"effects": [FIGHT]})).do("explore", 1, 1, 2, 1)
    assert play.steps == ["north", "south", "east"]
    assert "You go back to room 1. East to room 3" in play.text


def test_exploring_pays_no_toll_that_the_menu_did_not_name():
    delve = Delve({"indicators": ["modifier"]}, {"exits": []}, lists={"modifiers": {"toll": 2}})
    play = Brisk(delve.go("north", 1, 1).do("enter")).do("explore", 2, 1)
    assert (play.steps, play.hero.endurance) == (["north"], 23)
    assert play.menu["explore"] == "Explore (costs 2 endurance)"


def test_the_stairs_are_one_choice_away_and_are_not_taken():
    play = Brisk(Delve({"way_down": True}, {}).go("north", 1).go("north", 2).go("north", 2)).do("go:stairs")
    assert play.steps == ["south", "south"] and "descend" in play.menu and "go:stairs" not in play.actions


def test_a_room_with_something_left_is_an_aside_unless_the_quest_needs_it():
    steps = [{"goal": "Win", "deed": "done", "section": "s1", "level": 1}]
    idle, needed = (Brisk(Delve(FEATURE, {}, steps=s).go("north", 1).go("north", 2)) for s in (None, steps))
    assert idle.actions["go:2"].aside and needed.menu["go:quest"] == "Go to room 2, Room 1 (quest)"
    assert idle.actions["go:2"].label == "Go to room 2, Room 1 (pray)"
    assert needed.do("go:quest").steps == ["south"]


def test_a_fight_runs_to_its_end_with_nothing_to_throw():
    play = Brisk(a_fight({"endurance": 4})).do("fight-on", *(1, 10) * 6, 10, 1)
    assert (play.hero.endurance, play.delve.foe) == (1, None)


def test_a_fight_stops_for_a_flash_charge_once_a_third_is_lost():
    play = Brisk(a_fight(items=["flash-charge"])).do("fight-on", *(1, 10) * 3)
    assert play.hero.endurance == 13 and "you still have a flash charge" in play.text


def test_a_fight_stops_when_the_foe_sees_again():
    play = Brisk(a_fight(items=["flash-charge"] * 2)).do("flash").do("fight-on", 5, 5, 5, 5)
    assert "It can see again" in play.text


def test_a_fight_stops_for_a_last_stand():
    play = Brisk(a_fight(talents=["skin-of-the-teeth"])).do("fight-on", *(1, 10) * 7)
    assert play.delve.foe.last_stand and "Win or die" in play.text


def test_no_errand_begins_a_hopeless_fight():
    play = Brisk(a_fight({"ignores_minor": True}, weapon="dagger"))
    assert "fight-on" not in play.actions and {"fight", "retreat"} <= set(play.menu)


def test_a_place_to_rest_is_listed_once_half_is_lost():
    play = Brisk(Delve(bed(5), {}).go("north", 1).go("north", 2))
    assert list(play.menu) == ["explore"]
    play.hero.endurance = 12
    assert "go:rest" in play.menu


def test_only_the_best_rest_is_listed_and_none_while_there_is_one_here():
    delve = Delve(bed(8), bed(3), {}).go("north", 1).go("north", 2)
    delve.hero.endurance = 12
    assert list(Brisk(delve).menu) == ["explore", "do:rest"]
    menu = Brisk(delve.go("north", 3)).menu
    assert menu == {"explore": "Explore", "go:rest": "Go to room 2, Room 1 (heals 8)"}


def test_the_stairs_and_the_quest_keep_their_numbers():
    steps = [{"goal": "Win", "deed": "done", "section": "s1", "level": 1}]
    delve = Delve(FEATURE, FEATURE | {"way_down": True}, FEATURE, steps=steps).go("north", 1).go("north", 2)
    assert list(Brisk(delve).menu) == ["explore", "descend", "go:quest", "do:pray"]
    assert list(Brisk(delve.go("north", 3)).menu) == ["explore", "go:stairs", "go:quest", "do:pray"]
