"""Whose choice each one is, and states that version 1 saved."""

import msgspec

from delvekit.games.labyrinth import GAME
from delvekit.games.labyrinth.rules.questions import QUESTIONS
from delvekit.games.labyrinth.show.view import ASKING
from delvekit.games.labyrinth.state import Give, Loot, OpenHoard, Rotate, Share, State, Task
from tests.games.labyrinth.scene import RULES, Scene


def actors(scene):
    return {action.id: action.actor for action in RULES.actions(scene.state)}


def test_an_order_is_its_characters_choice_and_a_meeting_the_partys():
    scene = Scene("oratory", "blast").meet("ogre")
    assert actors(scene)["fight"] == "" and actors(scene)["cast:oratory:cat"] == "Cat"
    assert actors(scene.do("fight").do("orders", rest=1)) == {"cast:blast:cat": "Cat", "pass": "Cat"}


def test_a_charmed_monster_takes_its_orders_from_its_master():
    scene = Scene("charm").fight("ogre", "orc", "orc").cast_in_fight("charm").do("on:orc-2")
    scene.state.players, scene.cat.player = 2, 2
    scene.state.agenda = (Task("orders", "orc-2"), *scene.state.agenda)
    assert set(actors(scene).values()) == {"Cat"} and RULES.view(scene.state).prompt[0].startswith("Player 2. Orc B:")


def test_every_question_has_its_words():
    assert QUESTIONS.keys() - ASKING.keys() == {"meeting", "round", "give", "dilemma"}


def upgraded(*agenda, **cat):
    plain = msgspec.msgpack.decode(msgspec.msgpack.encode(Scene().state)) | {"agenda": list(agenda)}
    plain["party"][2] |= cat
    return msgspec.msgpack.decode(msgspec.msgpack.encode(GAME.upgrade(RULES, plain, 1)), type=State)


def test_in_version_1_a_negative_share_of_treasure_came_with_its_jewels():
    state = upgraded({"do": "hoard", "key": "J", "n": -4}, {"do": "loot", "key": "orc", "n": 1})
    assert state.agenda == (OpenHoard("J", 4, with_jewels=True), Loot("orc", False, 1, with_jewels=False))


def test_a_bribe_on_its_way_back_in_version_1_is_not_lost():
    state = upgraded({"do": "give", "key": "axe", "n": 2}, {"do": "gold", "n": 40}, {"do": "share", "n": 7})
    assert state.agenda == (Give("axe", 2), Share(47))


def test_version_1_kept_a_tiles_ways_a_kept_dagger_and_the_kind_of_magic_in_strings():
    state = upgraded({"do": "rotate", "key": "bare-1b CCWW WCCW", "n": 3}, {"do": "magic", "key": "cures"}, aim="pass")
    assert state.agenda == (Rotate("bare-1b", ("CCWW", "WCCW"), 3), Task("cures"))
    assert (state.party[2].keeps_dagger, state.party[2].aim) == (True, "")
