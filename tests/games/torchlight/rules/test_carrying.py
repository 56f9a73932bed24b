import pytest

import delvekit
from tests.games.torchlight.table import JUNK, Delve, a_fight, a_test, find, hurt

SIX = [item["id"] for item in JUNK[:6]]
THREE_STONES = ["calm-stone", "flame-stone", "force-stone"]


def finding(item, holding=(), count=1, **hero):
    return Delve({"effects": [find(item, count)], "indicators": ["search"]}, **hero).give(*holding).go("north", 1)


@pytest.mark.parametrize(("food", "wound", "after"), [("ration", 9, 20), ("nahla-bread", 9, 18), ("ration", 1, 25)])
def test_food_heals_up_to_the_starting_endurance(food, wound, after):
    delve = Delve({"effects": [hurt(wound)]}, ration=1, nahla_bread=1).go("north", 1).do(f"eat:{food}")
    assert (delve.hero.endurance, delve.count(food)) == (after, 0)


def test_torches_do_not_burn_down_and_losing_the_last_is_death():
    delve = Delve({}, {"effects": [{"do": "lose", "item": "torch"}]})
    for _ in range(30):
        delve.go("north", 1)
    assert [delve.go("north", 2).outcome for _ in range(3)] == [None, None, "lost"]


def test_the_limit_of_six_counts_found_items_only():
    assert finding("junk-8", SIX[:5], rope=1, shovel=1, ration=6).count("junk-8") == 1
    full = finding("junk-8", SIX, rope=1)
    assert full.ids == ["leave", *(f"swap:{key}" for key in SIX), "drop"]
    assert (full.do("swap:junk-0").count("junk-8"), full.load) == (1, 6)


def test_found_rations_count_toward_the_six_and_nahla_bread_never_does():
    assert finding("ration", SIX).count("ration") == 0
    assert finding("nahla-bread", SIX, count=9).count("nahla-bread") == 9


def test_a_seventh_ration_is_too_many_but_can_be_eaten_on_the_spot():
    delve = finding("ration", count=2, ration=5)
    assert delve.count("ration") == 6 and "no more than six rations" in delve.text
    delve.hero.endurance = 10
    assert (delve.do("pick-up:ration").do("eat-it").hero.endurance, delve.count("ration")) == (14, 6)


def test_all_talismans_count_as_one_item():
    assert finding("force-stone", [*SIX[:5], "calm-stone", "flame-stone"]).load == 6


def test_a_quest_item_is_taken_by_dropping_something_and_is_never_dropped():
    delve = finding("key", SIX)
    assert "leave" not in delve.ids
    droppable = {option.id for option in delve.do("swap:junk-0").action("drop").fields[0].options}
    assert droppable == {*SIX[1:], "torch"}


def test_a_strong_back_may_go_over_the_limit():
    assert finding("junk-8", SIX, talents=["strong-back"]).do("take").load == 7


def test_what_is_dropped_stays_in_its_room_and_the_last_torch_is_kept():
    delve = Delve(rope=1).do("drop", item="rope").do("drop", item="torch").do("drop", item="torch")
    assert "drop" not in delve.ids
    assert delve.go("north", 1).go("south").do("pick-up:rope").count("rope") == 1


def test_a_helmet_and_a_pair_of_greaves_each_give_one_cv():
    delve = Delve().give("helmet", "left-greave")
    assert [delve.sheet_cv, delve.give("right-greave").sheet_cv, delve.do("wear:helmet").sheet_cv] == [15, 16, 17]
    assert delve.rules.view(delve.state).panels[0].rows[4].value == "7 (tests 5)"


def test_only_one_suit_of_armour_counts():
    assert Delve(armour="padded-armour").give("light-chainmail").do("wear:light-chainmail").sheet_cv == 18


def test_a_duplicate_sharyah_ends_the_visit_at_once():
    delve = finding("calm-stone", ["calm-stone"])
    assert (delve.ids, delve.count("calm-stone")) == (["north", "south", "drop"], 1)


def test_a_fourth_kind_is_possible_and_fatal_with_a_warning():
    delve = finding("light-stone", THREE_STONES)
    assert "kill" in delve.action("take").warning
    assert delve.do("take").outcome == "lost" and not delve.hero.gear.stones
    assert len(finding("light-stone", THREE_STONES).do("swap:calm-stone").hero.gear.stones) == 3
    assert finding("light-stone", THREE_STONES, talents=["strong-back"]).do("take").outcome == "lost"


def test_the_healing_stone_restores_everything_once_a_quest_with_no_test():
    delve = Delve({"effects": [hurt(20)], "way_down": True}).give("healing-stone").go("north", 1)
    assert delve.do("invoke:healing-stone").hero.endurance == 25
    assert "invoke:healing-stone" not in delve.do("descend").go("north", 1).ids


def test_other_stones_need_an_intuition_test_and_recharge_on_the_next_level():
    delve = Delve({"effects": [hurt(10)], "way_down": True}).give("spring-stone").go("north", 1)
    assert delve.do("invoke:spring-stone", 6).hero.endurance == 15 and "invoke:spring-stone" not in delve.ids
    assert delve.do("descend").do("invoke:spring-stone", 5).hero.endurance == 21


@pytest.mark.parametrize(("stone", "cvs"), [("shield-stone", (17, 15)), ("light-stone", (15, 7))])
def test_stones_for_a_fight(stone, cvs):
    assert a_fight(items=[stone]).do(f"invoke:{stone}", 5).cvs == cvs
    assert a_fight(items=[stone]).do(f"invoke:{stone}", 6).ids == ["fight", "fight-to-end"]


def test_the_force_stone_can_slay_outright():
    fight = a_fight({"endurance": 2}, items=["force-stone"]).do("invoke:force-stone", 1)
    assert fight.state.kills == 1 and "north" in fight.ids


def test_the_calm_stone_lifts_a_modifier_and_the_flame_stone_lights_a_torch():
    delve = Delve({"indicators": ["modifier"]}, lists={"modifiers": {"effects": [hurt(5)], "toll": 1}})
    delve.give("calm-stone", "flame-stone").go("north", 1, 1).do("invoke:flame-stone", 1)
    assert delve.count("torch") == 4 and "enter" in delve.ids
    assert delve.do("invoke:calm-stone", 1).go("south").go("north").hero.endurance == 25


def test_sharyah_go_on_from_a_finished_save_recharged(tmp_path):
    from msgspec.structs import replace

    old = delvekit.new("torchlight", seed=1)
    old.act("quick-start")
    hero = old._state.hero
    hero.gear, hero.spent_stones = replace(hero.gear, stones=("healing-stone",), found=("rope",)), ("healing-stone",)
    with pytest.raises(delvekit.DelvekitError, match="not finished"):
        delvekit.new("torchlight", carry=old)
    old.resign()
    old.save(tmp_path / "old.delve")
    game = delvekit.new("torchlight", seed=2, carry=delvekit.load(tmp_path / "old.delve"))
    assert "Healing stone" in str(game.act("ready:scholar")[0])
    hero = game._state.hero
    assert (hero.gear.stones, hero.gear.found, hero.spent_stones) == (("healing-stone",), (), ())


def test_what_was_bought_is_no_found_item_after_being_put_down():
    delve = Delve(rope=1).give(*SIX).do("drop", item="rope").do("pick-up:rope")
    assert (delve.count("rope"), delve.load) == (1, 6)


@pytest.mark.parametrize("price", [[hurt(25)], [{"do": "lose", "item": "torch"}] * 3])
def test_a_certain_death_carries_a_warning(price):
    delve = Delve(
        {"features": [{"id": "pay", "label": "Pay", "then": price}, {"id": "tip", "label": "Tip", "then": [hurt(2)]}]}
    )
    assert delve.go("north", 1).action("do:pay").warning
    assert (delve.action("do:tip").label, delve.action("do:tip").warning) == ("Tip (costs 2)", "")


def test_an_overloaded_strong_back_may_shed_the_load_before_a_fight():
    delve = a_fight(talents=["strong-back"], items=[f"junk-{n}" for n in range(7)])
    assert delve.cvs == (14, 15)
    assert delve.do("drop", item="junk-0").cvs == (15, 15)


def test_armour_may_be_put_on_before_the_first_round():
    assert a_fight(items=["helmet"]).do("wear:helmet").cvs == (16, 15)


@pytest.mark.parametrize(("more", "pending"), [([], False), ([hurt(1)], True)])
def test_a_twin_sharyah_leaves_a_room_unfinished_only_if_something_is_left_in_it(more, pending):
    delve = Delve({"effects": [find("calm-stone"), *more]}).give("calm-stone").go("north", 1).do("south")
    assert ("unfinished" in delve.action("north").label) == pending


def test_a_choice_with_no_effect_still_gets_an_answer():
    choice = {"do": "choose", "question": "Well?", "options": [{"id": "no", "label": "No"}]}
    assert Delve({"effects": [choice]}).go("north", 1).do("choose:no").text == "You go on, and nothing happens."


def test_after_a_twin_sharyah_the_hero_may_eat_and_take_the_stairs_but_not_search():
    room = {"effects": [hurt(9), find("calm-stone")], "way_down": True, "indicators": ["search"]}
    delve = Delve(room, ration=1).give("calm-stone").go("north", 1).do("eat:ration")
    assert delve.hero.endurance == 20 and "search" not in delve.ids
    assert delve.do("descend").state.depth == 2


A_CHOICE = {"do": "choose", "question": "Well?", "options": [{"id": "no", "label": "No"}]}
OUTSIDE_A_FIGHT = {
    "at a door": ({"indicators": ["modifier"]}, [1]),
    "at a choice": ({"effects": [A_CHOICE]}, []),
    "before a first round": ({"effects": [{"do": "fight", "creature": "foe"}]}, []),
    "at a find with no room": ({"effects": [find("junk-8")]}, []),
    "before a re-roll": ({"effects": [a_test("luck")]}, [10]),
    "after a twin": ({"effects": [find("calm-stone")]}, []),
}


@pytest.mark.parametrize("moment", OUTSIDE_A_FIGHT)
def test_dropping_and_eating_are_allowed_at_any_time_outside_a_fight(moment):
    room, faces = OUTSIDE_A_FIGHT[moment]
    delve = Delve(room, rope=1, ration=1, talents=["blessed-by-providence"]).give(*SIX[:5], "calm-stone")
    delve.hero.endurance = 10
    question = delve.go("north", 1, *faces).state.phase
    delve.do("drop", item="rope").do("eat:ration")
    assert (delve.count("rope"), delve.hero.endurance, delve.state.phase) == (0, 14, question)


def test_a_ration_that_can_be_neither_carried_nor_eaten_is_not_offered():
    delve = finding("ration", ration=6)
    assert "pick-up:ration" not in delve.ids
    assert "pick-up:ration" in delve.do("drop", item="ration").ids


def test_a_second_of_a_unique_thing_is_not_offered():
    delve = Delve({"effects": [find("helmet")]}).give("helmet").do("drop", item="helmet").go("north", 1).go("south")
    assert "pick-up:helmet" not in delve.ids


def a_spent_stone_dropped():
    delve = Delve({"effects": [hurt(10)]}, {"effects": [find("spring-stone")]}).give("spring-stone").go("north", 1)
    return delve.do("invoke:spring-stone", 10).do("drop", item="spring-stone")


def test_a_stone_that_is_newly_found_is_not_spent():
    assert "invoke:spring-stone" in a_spent_stone_dropped().go("north", 2).ids


def test_putting_a_spent_stone_down_does_not_recharge_it():
    assert "invoke:spring-stone" not in a_spent_stone_dropped().do("pick-up:spring-stone").ids
    delve = a_spent_stone_dropped().give(*THREE_STONES).do("pick-up:spring-stone").do("leave")
    assert "invoke:spring-stone" not in delve.do("pick-up:spring-stone").do("swap:calm-stone").ids


def test_a_stone_that_was_spent_and_lost_leaves_the_next_one_fresh():
    swap = [{"do": "lose", "item": "spring-stone"}, find("spring-stone")]
    delve = Delve({"effects": [hurt(10)]}, {"effects": swap}).give("spring-stone").go("north", 1)
    assert "invoke:spring-stone" in delve.do("invoke:spring-stone", 10).go("north", 2).ids
