"""The choice of weapons, and players who are left with nobody."""

import pytest

import delvekit
from tests.games.labyrinth.scene import Scene


def drafting(players=1):
    game = delvekit.new("labyrinth", seed=1)
    game.act("draft", players=players)
    return game


def test_an_apprentice_takes_two_types_of_weapon():
    with pytest.raises(delvekit.IllegalAction, match="Axe cannot go with Axe"):
        drafting().act("recruit:elf", first="axe", second="axe")


def test_changing_weapons_gives_two_types_and_suggests_two():
    scene = Scene().do("south").do("leave-maze").do("arm")
    with pytest.raises(delvekit.IllegalAction):
        scene.do("arm:ann", first="bow", second="bow")
    assert scene.do("arm:cat").cat.weapons == (("dagger", 0), ("thrown-dagger", 0))


def test_two_of_a_type_that_are_already_carried_may_be_kept():
    scene = Scene().do("south").do("leave-maze").do("arm")
    scene.ann.weapons = (("axe", 2), ("axe", 1))
    assert scene.do("arm:ann", first="axe", second="axe").ann.weapons == (("axe", 2), ("axe", 1))


def test_a_draft_that_leaves_players_with_nobody_is_warned_of():
    game = drafting(players=6)
    game.act("recruit:elf")
    idle = sorted({1, 2, 3, 4, 5, 6} - {who.player for who in game._state.party})
    assert game.actions()[-1].warning == "Players {} and {} would have nobody to play.".format(*idle)
    game = drafting(players=4)
    game.act("recruit:elf")
    assert not game.actions()[-1].warning


def test_going_back_in_without_a_player_is_warned_of():
    scene = Scene().do("south").do("leave-maze")
    assert not scene.offer("return").warning
    scene.state.players = 2
    assert scene.offer("return").warning == "Player 2 would have nobody to play."
