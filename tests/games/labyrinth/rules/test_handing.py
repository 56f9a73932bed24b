"""Things changing hands."""

import pytest

import delvekit
from tests.games.labyrinth.scene import Scene


def test_gold_is_pooled_outside_to_pay_for_training():
    scene = Scene()
    scene.cat.xp, scene.cat.gold = 100, 60
    assert "hand-over" not in scene.ids and "train:cat" not in scene.do("south").do("leave-maze").ids
    with pytest.raises(delvekit.IllegalAction):
        scene.do("hand-over").do("gold:some:ann", to="cat", gold=101)
    assert "train:cat" in scene.do("gold:some:ann", to="cat", gold=40).do("done").ids
    assert (scene.ann.gold, scene.cat.gold) == (60, 100)


def test_a_ring_is_one_cast_an_adventure_whoever_wears_it():
    scene = Scene().table("rings", 5)
    scene.bob.hp = 1
    scene.do("hand-over").do("item:heal-ring:ann", to="cat").do("done").do("magic").do("cast:heal-ring:cat")
    scene.do("hand-over").do("item:heal-ring:cat", to="ann").do("done")
    assert (scene.bob.hp, scene.ann.items) == (5, ("heal-ring",)) and "magic" not in scene.ids


def test_what_has_changed_its_wearer_stays():
    assert "hand-over" not in Scene().table("medallions", 4).table("rings", 1).ids


def test_nobody_carries_more_than_two_weapons_so_full_hands_swap():
    scene = Scene()
    scene.ann.weapons, scene.bob.weapons = (("axe", 2), ("bow", 0)), (("axe", 0), ("dagger", 0))
    scene.do("hand-over").do("weapon:0:ann", to="bob")
    assert (scene.ann.weapons, scene.bob.weapons) == ((("axe", 0), ("bow", 0)), (("axe", 2), ("dagger", 0)))


def test_a_magic_weapon_that_is_put_down_is_offered_to_the_others():
    scene = Scene()
    scene.ann.weapons = (("axe", 1), ("bow", 0))
    assert scene.table("weapons", 3, 4).do("give:cat").cat.weapons == (("axe", 1),)


def test_changing_weapons_keeps_a_magic_one_whose_kind_is_chosen_again():
    scene = Scene().table("weapons", 3, 4).do("south").do("leave-maze").do("arm")
    assert scene.do("arm:ann", first="bow", second="axe").ann.weapons == (("bow", 0), ("axe", 3))
