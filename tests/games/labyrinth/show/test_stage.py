"""The stage, the figures and the cues."""

import random

import pytest

import delvekit
from delvekit.core.events import Cue
from delvekit.core.figures import FIGURES, TINTS, Likeness
from tests.games.labyrinth.scene import BOOK, RULES, Scene


def cues(scene):
    return [event.cue for event in scene.events if event.cue]


def test_both_sides_stand_in_their_ranks_and_each_foe_says_whom_it_will_go_for():
    stage = RULES.view(Scene().meet(("ogre", 9), ("evil-mage", 8), ("orc", 3), ("orc", 2)).state).stage
    assert [(who.name, who.rank, who.file) for who in stage.friends] == [("Ann", 0, 0), ("Bob", 0, 2), ("Cat", 1, 1)]
    assert [(foe.rank, foe.health, foe.intent) for foe in stage.foes] == [
        (0, (9, 9), "will go for Ann"),
        (0, (8, 8), "will cast Lightning"),
        (0, (3, 3), "will go for Bob"),
        (1, (2, 2), "waits behind"),
    ]
    assert RULES.view(Scene().state).stage is None


def test_a_target_is_chosen_on_the_stage():
    scene = Scene("sleep").fight("ogre", "orc").cast_in_fight("sleep")
    stage = RULES.view(scene.state).stage
    assert [who.name for who in stage.friends if who.is_acting] == ["Cat"]
    assert [foe.action for foe in stage.foes] == scene.ids
    assert RULES.view(scene.do(scene.ids[0]).state).stage.foes[0].note == "asleep"


def test_each_blow_of_a_fight_that_is_summed_up_has_one_cue_with_the_health_lost():
    scene = Scene().meet(("ogre", 2))
    ogre, scene.bob.mage_armor = scene.foe.id, 1
    scene.do("fight-out", 1, 6, 6, 6, 6)  # a miss; 1 wound; it goes for Bob, and deals 2; 1 wound
    assert cues(scene)[:5] == [
        Cue("miss", "ann", ogre),
        Cue("blow", "bob", ogre, 1),
        Cue("blow", ogre, "bob", 1),
        Cue("blow", "ann", ogre, 1),
        Cue("death", whom=ogre),
    ]


def test_a_door_is_heard_on_its_side():
    scene = Scene().do("south")
    scene.state.cup = ("bare-1a",)
    assert cues(scene.do("west")) == [Cue("door", "party", side="left")]


@pytest.mark.parametrize("seed", range(12))
def test_a_lost_game_names_its_cause_in_the_last_move(seed):
    game, rng = delvekit.new("labyrinth", seed), random.Random(seed)
    events = game.act("quick-start")
    while game.outcome is None:
        events = game.act(rng.choice(game.actions()))
    causes = [event.cause_of_loss for event in events if event.cause_of_loss]
    assert f"lost to {causes[-1]}," in str(events[-1])


def test_a_trap_that_kills_is_named():
    scene = Scene()
    scene.ann.hp = 1
    assert [event.cause_of_loss for event in scene.table("traps", 5).events if event.cause_of_loss] == ["burning oil"]


def test_no_two_bundled_heroes_or_monsters_look_alike():
    named = (*BOOK.content.heroes, *BOOK.content.races, *BOOK.content.monsters)
    assert all(one.figure in FIGURES or one in BOOK.content.monsters for one in named)
    assert all(one.tint in ("", *TINTS) for one in named)
    looks = [BOOK.likeness(one.id, one.name, one.race, "") for one in (*BOOK.content.heroes, *BOOK.content.races)]
    looks += [BOOK.likeness("", "", "", key) for key in BOOK.monsters]
    assert len(set(looks)) == len(named)


def test_the_marching_order_shows_each_one():
    game = delvekit.new("labyrinth", 1)
    game.act("quick-start")
    (field,) = next(action.fields for action in game.actions() if action.id == "order")
    assert {option.label: option.likeness for option in field.options}["Borin"] == Likeness("dwarf", "brown")
    assert [row.label for row in game.view().vitals[-2:]] == ["Gold", "Level"] and game.view().vitals[0].meter
