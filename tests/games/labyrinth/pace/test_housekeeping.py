"""Cures, finds, traps and the town, for one player and for several."""

from delvekit.games.labyrinth.state import Give, Task
from tests.games.labyrinth.pace.helpers import label, menu, said, steps
from tests.games.labyrinth.scene import Scene


def in_town(players=1):
    scene = Scene().do("south").do("leave-maze")
    scene.state.players, scene.bob.player = players, players
    scene.ann.skills = {"gate": 1}
    scene.ann.xp = scene.ann.gold = scene.bob.xp = scene.bob.gold = 300
    return scene


def test_healing_spends_cures_on_the_front_and_leaves_the_caster_three():
    scene = Scene("heal")
    scene.ann.hp, scene.bob.hp, scene.cat.hp = 2, 5, 4
    game = scene.brisk()
    game.act("tend")
    assert [who.hp for who in game._state.party] == [6, 5, 3] and "tend" not in menu(game)


def test_the_hurt_can_be_put_behind_with_one_choice():
    scene = Scene()
    scene.ann.hp = 2
    game = scene.brisk()
    assert label(game, "relieve") == "Put Cat in front for Ann"
    assert said(game.act("relieve")) == ["In front: Cat and Bob."]


def test_a_gap_in_front_is_filled_with_one_choice():
    assert said(Scene().brisk().act("relieve")) == ["In front: Ann, Cat and Bob."]


def test_an_explosion_is_told_in_one_line():
    scene = Scene()
    scene.state.cup = ("bare-1a",)
    assert "Ann, Bob and Cat each take 1 wound." in said(scene.brisk(1, 4).act("north"))


def test_the_loot_is_shared_by_who_gains_and_who_is_hardiest():
    scene = Scene()
    scene.bob.rv = 4
    scene.state.agenda = (Give("heal-ring"), Give("bow", 2), Give("dagger", 0), Give("sleep-ring"))
    scene.cat.weapons = (("dagger", 0), ("bow", 0))
    scene.ann.weapons = scene.bob.weapons = (("sword", 3), ("bow", 3))
    game = scene.brisk()
    assert menu(game)[:2] == ["share", "give:bob"]
    game.act("share")
    assert steps(game) == ["give:bob", "give:cat", "leave", "give:bob"]


def test_a_trap_goes_to_the_most_skilled_who_is_fit():
    def opener(cat_hp, **orders):
        scene = Scene()
        scene.cat.skills, scene.cat.hp, scene.state.cup = {"traps": 3}, cat_hp, ("bare-1a",)
        game = scene.brisk(1, 1, **orders)
        game.act("north")
        return steps(game)[1:2]

    assert (opener(10), opener(4), opener(10, traps="ask")) == (["open:cat"], ["open:ann"], [])


def test_training_as_usual_repeats_the_last_choice_or_else_suits_their_place():
    game = in_town().brisk()
    for action in ("train:bob", "learn:traps", "done"):
        game.act(action)
    assert label(game, "drill") == "Train as usual: Ann's sword skill, Bob's Traps"
    assert said(game.act("drill")) == ["Ann trains sword skill to 3.", "Bob trains Traps to 3."]


def test_the_party_is_filled_with_apprentices_who_have_their_own_names():
    game = in_town().brisk()
    game.act("refill")
    names = [who.name for who in game._state.party]
    assert len(set(names)) == 6 and not any(" " in name for name in names)


def test_one_players_errand_spends_nothing_of_anothers():
    game = in_town(players=2).brisk()
    assert menu(game)[:2] == ["drill:1", "drill:2"] and "refill" not in menu(game)
    assert game.actions()[1].actor == "Bob"
    game.act("drill:2")
    assert [who.gold for who in game._state.party[:2]] == [300, 0]


def test_among_several_players_no_order_settles_a_find_a_trap_or_a_blow():
    def asked(*agenda, foes=()):
        scene = Scene()
        scene.state.players, scene.cat.player, scene.cat.weapons = 2, 2, (("bow", 0),)
        scene.cat.skills = {"traps": 1}
        if foes:
            scene.fight(*foes)
        scene.state.agenda = (*agenda, *scene.state.agenda)
        game = scene.brisk()
        assert not any(action.errand for action in game.actions())
        game.act("orders" if foes else "standing-orders")
        return game._state.asked.do

    assert (asked(Give("armour", 1)), asked(Task("disarm")), asked(foes=("ogre", "orc"))) == (
        "give",
        "disarm",
        "orders",
    )
