import pytest
from hypothesis import given
from hypothesis import strategies as st

import delvekit
from delvekit.core.dice import Dice, TableDice
from delvekit.core.grid import beside
from delvekit.games.torchlight.rules import rooms
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Room
from tests.games.torchlight.table import BUNDLED, FIGHT, Delve, a_test, hurt
from tests.support import random_play

ALL = {"indicators": ["search", "encounter", "modifier"]}
LEFT, RIGHT, DEAD_END = {"exits": ["left"]}, {"exits": ["right"]}, {"exits": []}
PASSAGE, LAST_STAIR = BUNDLED.content.landmarks.passage, BUNDLED.content.landmarks.last_stair


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 9])
def test_a_room_is_row_then_column_of_its_levels_table(depth):
    game = delvekit.new("torchlight", seed=1)
    game.act("quick-start")
    game._state.depth = depth
    game._act("north", {}, TableDice(0, [4, 7] + [1] * 40))
    tables = BUNDLED.content.tables
    expected = {1: tables.level_1, 2: tables.level_2, 3: tables.level_3}.get(depth, tables.deep)[3][6]
    assert game._state.rooms[0, -1].section == expected


def test_exits_are_relative_to_the_way_in_and_shown_both_ways():
    delve = Delve({"exits": ["ahead", "left"]}).go("east", 1)
    assert [action.label for action in delve.rules.actions(delve.state)][:3] == [
        "East (ahead): unexplored",
        "North (left): unexplored",
        "West (back): Gate of Traebor, room 1",
    ]


@pytest.mark.parametrize(("depth", "dice"), [(1, 1), (2, 2), (3, 3), (7, 3)])
def test_modifier_then_encounter_then_search_with_a_die_a_level(depth, dice):
    delve = Delve(ALL)
    delve.state.depth = depth
    assert f"modifiers {2 * dice}." in delve.go("north", 1, *[2] * dice).text and "search" not in delve.ids
    assert f"encounters {3 * dice}." in delve.do("enter", *[3] * dice).text
    assert f"searches {10 * dice}." in delve.do("search", *[10] * dice).text


@pytest.mark.parametrize("name", ["traps", "objects"])
def test_traps_and_discarded_objects_take_one_die_on_any_level(name):
    delve = Delve({"effects": [{"do": "roll", "list": name}]}, lists={name: {"effects": [hurt(2) | {"per_level": 1}]}})
    delve.state.depth = 3
    assert f"{name} 6." in delve.go("north", 1, 6).text and delve.hero.endurance == 21


def test_a_declined_room_keeps_its_modifier_and_gives_no_encounter_or_search():
    delve = Delve(ALL).go("north", 1, 7).do("turn-back")
    assert delve.state.at == (0, 0) and "search" not in delve.ids
    assert delve.go("north").ids == ["enter", "turn-back", "drop"] and delve.state.room.modifier == 7
    assert "search" in delve.do("enter", 1).ids


def test_a_modifier_that_opens_with_a_choice_asks_it_at_the_door():
    choice = {"do": "choose", "question": "How?", "options": [{"id": "wade", "label": "Wade", "then": [hurt(2)]}]}
    delve = Delve({"indicators": ["modifier"]}, lists={"modifiers": {"effects": [choice, hurt(1)]}}).go("north", 1, 1)
    assert delve.ids == ["choose:wade", "turn-back", "drop"] and delve.do("choose:wade").hero.endurance == 22


def test_a_room_is_searched_once_on_the_visit_that_clears_it():
    assert "search" not in Delve({"indicators": ["search"]}).go("north", 1).do("search", 1).ids
    assert "search" not in Delve({"indicators": ["search"]}).go("north", 1).go("south").go("north").ids
    fled = Delve({"indicators": ["search"], "effects": [FIGHT]}, foe={"endurance": 1}).go("north", 1)
    assert "search" in fled.do("retreat", 1, 1).go("north").round(10, 1).ids


def test_retracing_repeats_no_test_or_encounter_but_the_modifier_still_applies():
    lists = {"modifiers": {"effects": [a_test("luck")], "toll": 2, "cv": -1}, "encounters": {"effects": [FIGHT]}}
    delve = Delve(ALL, foe={"endurance": 1}, lists=lists).go("north", 1, 1).do("enter", 10, 1)
    assert (delve.hero.endurance, delve.cvs[0]) == (22, 14)
    assert delve.round(10, 1).go("south").go("north").hero.endurance == 20


def test_a_draw_once_section_is_recorded_and_rolled_again():
    delve = Delve({"once": True}, {}).go("north", 1).do("north", 1, 1, 1, 5, 2, 1)
    assert (delve.state.record, delve.state.room.section) == (("s1",), "s2")


def test_a_quest_section_left_undone_can_turn_up_on_the_next_level_only():
    steps = [{"goal": "x", "deed": "done", "section": "s1", "level": 1}]
    delve = Delve({"once": True}, {"way_down": True}, steps=steps).go("north", 1).do("north", 1, 1, 2, 1)
    assert delve.do("descend").go("north", 1).state.room.section == "s1" and delve.state.record == ("s1",)


def a_loop(*more, **how):
    """Rooms 2, 3 and 4 curl round to the east of the entrance. Room 4 faces the blank north wall of room 2."""
    return Delve({}, LEFT, *more, **how).go("east", 1).go("east", 2).go("north", 2).go("west", 2)


def test_a_secret_door_is_one_way_and_heals_five_once_a_level():
    delve = a_loop()
    delve.hero.endurance = 10
    assert "secret door" in delve.action("south").label
    assert delve.go("south").hero.endurance == 15 and "north" not in delve.ids
    assert delve.go("east").go("north").go("west").go("south").hero.endurance == 15
    rooms.begin_level(Turn(delve.rules.book, delve.state, None, []), BUNDLED.content.landmarks.landing)
    assert not delve.state.secret_door_used


def test_a_secret_door_never_heals_past_the_start():
    delve = a_loop()
    delve.hero.endurance = 23
    assert delve.go("south").hero.endurance == 25


def test_there_is_no_retreat_through_a_secret_door():
    delve = Delve({"effects": [FIGHT]}, RIGHT).go("east", 1).do("retreat", 1, 1)
    delve.go("north", 2).go("east", 2).go("south")
    assert delve.foe and "retreat" not in delve.ids


def test_a_large_section_beside_a_mapped_square_becomes_a_passage_with_its_indicators():
    large = {"large": True, "once": True, "indicators": ["search"]}
    assert Delve(large).go("north", 1).state.room.section == "s1"
    delve = Delve(large, RIGHT, LEFT).go("east", 3).go("west").go("north", 2).go("east", 1)
    assert (delve.state.room.section, delve.state.record) == (PASSAGE, ())
    assert {"search", "west", "south", "east"} <= set(delve.ids) and "secret" not in delve.action("south").label


def test_a_section_that_would_close_the_last_open_exit_becomes_a_passage():
    delve = Delve(DEAD_END).go("east", 1).go("west").go("west", 1).go("east")
    assert delve.state.rooms[1, 0].section == "s1"
    assert delve.go("north", 1).state.room.section == PASSAGE and "north" in delve.ids


def walled_in(depth=1, **how):
    delve = Delve(DEAD_END, **how)
    delve.state.depth = depth
    for number, square in enumerate([(-1, 0), (1, 0), (-1, -1), (1, -1), (0, -2)], 2):
        delve.state.rooms[square] = Room(number, "s1", ())
    return delve.go("north", 1)


def test_a_walled_in_last_square_holds_a_way_down():
    delve = walled_in()
    assert delve.state.room.section == LAST_STAIR and "descend" in delve.ids


@pytest.mark.parametrize("how", [{"depth": 3}, {"objective": {"kind": "stairs", "count": 3, "level": 1}}])
def test_with_business_left_a_new_exit_opens_on_the_outer_edge_instead(how):
    delve = walled_in(**how)
    (opened,) = [beside(at, side) for at in delve.state.rooms for side in rooms.open_exits(delve.state, at)]
    assert delve.state.room.section == PASSAGE and (abs(opened[0]) == 2 or opened[1] in (1, -3))


@given(st.integers(0, 2**64 - 1))
def test_a_level_never_seals(seed):
    for game, _ in random_play("torchlight", seed):
        state = game._state
        assert not state.depth or state.stairs_found or any(rooms.open_exits(state, at) for at in state.rooms)


def test_stairs_may_be_taken_later_and_start_a_new_map():
    delve = Delve({"way_down": True}).go("north", 1).go("south").go("north").do("descend")
    assert (delve.state.depth, len(delve.state.rooms)) == (2, 1)


@pytest.mark.parametrize(("mode", "offered"), [("quest", False), ("free", True)])
def test_only_free_play_goes_below_level_three(mode, offered):
    delve = Delve({"way_down": True}, options={"mode": mode})
    delve.go("north", 1).do("descend").go("north", 1).do("descend").go("north", 1)
    assert ("descend" in delve.ids) == offered


def five_recorded():
    delve = Delve(*[{"once": True}] * 5, {"way_down": True}, DEAD_END)
    for room in range(1, 6):
        assert "shortcut" not in delve.ids
        delve.go("north", room)
    return delve


def test_five_recorded_sections_are_spent_on_a_level_down_through_section_53():
    delve = five_recorded().do("shortcut")
    assert (delve.state.depth, delve.state.room.section) == (2, "53") and "shortcut" not in delve.ids


def test_the_automatic_level_down_needs_an_open_exit_and_no_known_stairs():
    assert "shortcut" not in five_recorded().go("south").ids
    delve = five_recorded().go("north", 6).go("north", 7)
    for _ in range(7):
        delve.go("south")
    assert "shortcut" not in delve.ids


def test_a_route_stops_at_the_door_of_a_room_that_was_fled():
    delve = Delve({}, {"effects": [FIGHT]}).go("north", 1).go("north", 2).do("retreat", 1, 1)
    assert delve.rules.route(delve.state, "exit") == ["south"]
    assert delve.go("south").rules.route(delve.state, "3") == ["north", "north"]
    with pytest.raises(delvekit.IllegalAction, match="right here: east and west"):
        delve.rules.route(delve.state, "exit")


ASK = {"judgement": "ask"}


def at_the_last_open_exit(room, **how):
    return Delve(DEAD_END, room, **how).go("east", 1).go("west").go("west", 1).go("east").go("north", 2)


def beside_a_mapped_square(room, **how):
    return Delve(room, RIGHT, LEFT, **how).go("east", 3).go("west").go("north", 2).go("east", 1)


def test_a_judgement_call_keeps_the_stair_of_the_section_that_it_replaces():
    dead_end = at_the_last_open_exit(DEAD_END | {"way_down": True})
    large = beside_a_mapped_square({"large": True, "way_down": True})
    for delve in (dead_end, large):
        assert (delve.state.room.section, delve.state.stairs_found) == (PASSAGE, 1)
        assert delve.go("south").rules.route(delve.state, "stairs") == ["north"]
        assert delve.go("north").do("descend").state.depth == 2


def test_with_the_option_a_judgement_call_is_the_players():
    large = {"large": True, "once": True}
    delve = beside_a_mapped_square(large, options=ASK)
    assert delve.ids[:2] == ["judge:passage", "judge:keep"] and "Room 1" in delve.rules.view(delve.state).prompt[0]
    assert delve.do("judge:keep").state.record == ("s1",) and delve.state.at == (1, -1)
    assert beside_a_mapped_square(large, options=ASK).do("judge:passage").state.rooms == (
        beside_a_mapped_square(large).state.rooms
    )


def test_a_dead_end_that_is_kept_at_the_last_open_exit_does_not_seal_the_level():
    delve = at_the_last_open_exit(DEAD_END, options=ASK).do("judge:keep")
    assert delve.state.room.section == "s2" and any(rooms.open_exits(delve.state, at) for at in delve.state.rooms)


def test_a_table_with_nothing_left_to_draw_gives_a_passage():
    delve = Delve({"levels": [2]})
    delve.rules.apply(delve.state, "north", {}, Dice(1))
    assert delve.state.room.section == PASSAGE
