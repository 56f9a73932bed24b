import pytest

import delvekit
from delvekit.games.torchlight.pace import lessons
from delvekit.games.torchlight.show import tips
from tests.games.torchlight.table import FIGHT, Delve, a_fight, a_test, find, hurt


def prompt(delve):
    return " ".join(delve.rules.view(delve.state).prompt)


def test_the_first_screen_has_a_tip_and_a_return_to_it_has_none():
    delve = Delve()
    assert "rolls a new room" in prompt(delve)
    assert "Tip" not in prompt(delve.go("north", 1).go("south"))


@pytest.mark.parametrize(
    ("room", "tip"), [({"indicators": ["search"]}, tips.SEARCH), ({"way_down": True}, lessons.STAIRS)]
)
def test_a_tip_comes_in_the_first_such_room_only(room, tip):
    delve = Delve(room)
    assert tip in prompt(delve.go("north", 1))
    assert "Tip" not in prompt(delve.go("north", 1))


def test_the_first_two_fights_teach_blows_and_then_retreat():
    delve = a_fight({"endurance": 1})
    assert tips.FIGHT in prompt(delve)
    assert tips.RETREAT in prompt(delve.round(10, 1).go("north", 1))
    assert "Tip" not in prompt(delve.round(10, 1).go("north", 1))


def test_only_the_first_sharyah_is_explained():
    delve = Delve({"effects": [find("calm-stone")]}, {"effects": [find("force-stone")]})
    assert "It is a Sharyah" in delve.go("north", 1).text
    assert "It is a Sharyah" not in delve.go("north", 2).text


@pytest.mark.parametrize(
    ("room", "inside"),
    [
        ({"indicators": ["modifier"], "exits": []}, "Inside: no other exit."),
        (
            {"indicators": ["modifier", "encounter", "search"], "exits": ["ahead", "left"]},
            "Inside: an encounter; a search; exits north and west.",
        ),
    ],
)
def test_exits_and_indicators_are_known_before_a_modified_room_is_entered(room, inside):
    assert inside in prompt(Delve(room).go("north", 1, 1))


def test_the_last_torch_is_always_mentioned():
    delve = Delve().do("drop", item="torch")
    assert "last torch" not in prompt(delve)
    assert "last torch" in prompt(delve.do("drop", item="torch"))


@pytest.mark.parametrize(
    ("then", "label"),
    [([a_test("luck", bonus=-2)], "Try (luck test at -2)"), ([hurt(1), FIGHT], "Try (costs 1, a fight)")],
)
def test_a_choice_names_its_risk(then, label):
    delve = Delve({"features": [{"id": "try", "label": "Try", "then": then}]}).go("north", 1)
    assert delve.action("do:try").label == label


def test_the_room_of_the_next_step_is_offered_as_a_walk():
    steps = [{"goal": "Win", "deed": "done", "section": "s1", "level": 1}]
    delve = Delve({}, {}, steps=steps).go("north", 1).go("north", 2).go("north", 2)
    assert [place.id for place in delve.rules.view(delve.state).places if place.offered] == ["2"]


def test_a_run_sums_up_the_foes_feeding_and_no_more_harm_than_the_hero_could_take():
    delve = a_fight({"drains": 1}).do("fight-to-end", 10, 1, *(1, 10) * 7)
    assert [str(event) for event in delve.events if not event.detail][:-1] == [
        "You fight the ghoul for 8 rounds, dealing 4 and taking 25."
    ]


ONE_LEVEL = """
game = "torchlight"
name = "The Well"
extends = "bundled"
items = [
  { id = "w1", name = "gaff", kind = "weapon", text = "" },
  { id = "s1", name = "Tide stone", kind = "sharyah", text = "" },
]
[quest]
briefing = "Fetch the bell."
steps = [{ goal = "Take the bell", deed = "bell-taken", section = "111", level = 1 }]
[[creatures]]
id = "temple-rat"
name = "eel"
text = ""
cv = 10
endurance = 5
motivation = "ambivalent"
aversions = ["s1"]
weapons = { w1 = 2 }
[[sections]]
id = "1"
name = "Door"
text = ""
exits = ["ahead"]
effects = [{ do = "fight", creature = "temple-rat" }]
"""


@pytest.fixture
def strangers_game(tmp_path):
    (tmp_path / "pack.toml").write_text(ONE_LEVEL, encoding="utf-8")
    return delvekit.new("torchlight", seed=1, pack=tmp_path)


def test_a_strangers_quest_opens_with_its_own_aim_and_nothing_of_ours(strangers_game):
    said = " ".join([*strangers_game.view().prose, *map(str, strangers_game.act("quick-start"))])
    assert "Take the bell" in said and "level 1" in said
    assert "three" not in said and "Guild" not in said


def test_a_creatures_weaknesses_are_given_by_name_and_not_by_id(strangers_game):
    strangers_game.act("quick-start")
    about = strangers_game.view().panels[1].rows[0].help
    assert "averse to the Tide stone" in about and "gaff +2" in about
