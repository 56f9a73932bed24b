"""A move that kills a character is warned of."""

import random

import pytest

import delvekit
from tests.games.labyrinth.scene import Scene, table_of


def living(game):
    return {who.id for who in game._state.party + game._state.foes if not who.monster and not who.status}


def always_kills(game, move, forks=12):
    for seed in range(forks):
        fork = game.fork(seed)
        fork.travel(move[1:]) if move.startswith("@") else fork.act(move)
        away = {who.id for who in fork._state.party if who.status == "away"}
        if living(game) <= living(fork) | away:
            return False
    return True


def test_in_random_play_whatever_always_kills_was_warned_of():
    fatal = 0
    for seed in range(25):
        game, rng = delvekit.new("labyrinth", seed=seed), random.Random(seed)
        game.act("quick-start")
        while game.outcome is None and game.moves < 200:
            for action in game.actions():
                if always_kills(game, action.id):
                    fatal += 1
                    assert action.warning, (seed, game.moves, action.id)
            if game.moves % 10 == 0:
                assert not any(always_kills(game, f"@{place.id}") for place in game.view().places[:3])
            game.act(rng.choice(game.actions()))
    assert fatal > 20


def test_a_round_is_warned_of_when_a_monster_will_live_to_kill():
    scene = Scene().fight(("gargoyle", 19))  # CB 9 deals 1 at least, and two swords 2 at most
    assert not scene.offer("as-before").warning
    scene.ann.hp = scene.bob.hp = 1
    for action in ("fight-out", "as-before", "orders"):
        assert scene.offer(action).warning == "The monsters could kill Ann (ST 1) and Bob (ST 1)."


def test_a_lone_monster_that_should_fall_first_draws_no_warning():
    scene = Scene().fight(("gargoyle", 1))
    scene.ann.hp = 1
    assert not scene.offer("fight-out").warning


def test_fighting_it_out_is_warned_of_when_a_blow_can_pass_over_the_pause_at_three():
    scene = Scene().fight(("vampire", 30))
    scene.foe.cb, scene.foe.phases = 16, 2  # always 5 wounds: 9, 4, dead
    scene.ann.hp = scene.bob.hp = 9
    assert scene.offer("fight-out").warning and not scene.offer("as-before").warning


def test_a_vampire_that_will_only_charm_this_round_is_warned_of_for_the_whole_fight_alone():
    scene = Scene().fight(("vampire", 30), "harpy")
    scene.ann.hp = 2
    assert scene.offer("fight-out").warning and not scene.offer("as-before").warning


def test_the_last_order_carries_the_warning_but_a_cease_fire_does_not():
    scene = Scene("cease-fire").fight(("gargoyle", 19))
    scene.ann.hp = 1
    assert not scene.offer("orders").warning
    assert "Ann" in scene.do("orders").offer("pass").warning and not scene.offer("cast:cease-fire:cat").warning


def test_fighting_a_possessed_friend_is_warned_of():
    assert "fight Ann too" in Scene().table("statue", 6, 6).offer("fight-out").warning


def test_an_explosion_names_those_it_could_kill_and_counts_its_cost():
    scene = Scene("explosion").fight(("harpy", 9))
    scene.cat.hp = 2
    assert scene.do("orders", rest=1).offer("cast:explosion:cat").warning == "Explosion could kill Cat (ST 1)."


def test_reaching_into_the_harpsichord_with_one_st_is_fatal():
    scene = Scene()
    scene.ann.hp = 1
    assert scene.table("furniture", 5, 6).offer("yes").warning == "This will kill Ann."


def test_leaving_one_who_could_be_turned_back_from_stone_is_warned_of():
    scene = Scene("stone-flesh").fight(("medusa", 1)).enemy_phase().do("fight-out")
    assert scene.offer("done").warning == "Bob will be stone for ever."


@pytest.mark.parametrize("effect", ['{ do = "wound", dice = "10" }', '{ do = "stone" }'])
def test_a_strangers_feature_that_always_kills_is_warned_of(effect):
    scene = Scene(changes=table_of("altar", effect)).holding("altar").do("examine")
    assert scene.offer("by:bob").warning == "This could kill Bob (ST 10)."
    assert not Scene().holding("altar").do("examine").offer("by:bob").warning
