"""Where two rules meet."""

from msgspec.structs import replace

from delvekit.games.labyrinth.state import ENTRANCE, Group
from tests.games.labyrinth.scene import ROOM, RULES, Scene, table_of


def test_a_spell_is_not_repeated_from_the_front_rank():
    scene = Scene("blast").fight(("ogre", 20))
    scene.cat.order, scene.cat.slot = "blast", 1
    assert "casts" not in " ".join(map(str, scene.do("as-before", rest=1).events))


def test_nobody_is_made_to_strike_a_charmed_friend():
    scene = Scene().fight("vampire").enemy_phase()
    assert scene.bob.slot == scene.ann.slot == 0
    assert "pass" in scene.do("orders").ids
    scene = Scene().fight("vampire").enemy_phase()
    assert scene.do("as-before", rest=2).bob.hp == 10


def test_those_slain_before_a_cease_fire_give_six_experience_a_point():
    scene = Scene("cease-fire").fight(("harpy", 9), ("harpy", 1)).do("as-before", 1, 6, rest=1)
    assert scene.cast_in_fight("cease-fire").ann.xp == 2


def test_the_gate_casts_while_a_charmed_nameless_one_lives():
    scene = Scene("charm").fight("demon", "the-nameless-one").cast_in_fight("charm").do("on:the-nameless-one-2")
    scene.state.maze[ROOM] = replace(scene.state.maze[ROOM], feature="black-gate")
    scene.state.gate = "found"
    assert scene.enemy_phase(1).bob.hp == 10 - 3 * 2


def test_a_shattered_gate_casts_no_more():
    scene = Scene("charm").fight("orc", "the-nameless-one").cast_in_fight("charm").do("on:the-nameless-one-2")
    scene.state.maze[ROOM], scene.state.gate = replace(scene.state.maze[ROOM], feature="black-gate"), "destroyed"
    assert scene.enemy_phase().hp == (9, 10, 7)  # the orc's 1 on the left flank, and the 3 that Charm cost


def test_teleport_does_not_refill_a_purse_or_spend_strength():
    scene = Scene("teleport").meet("ogre")
    scene.state.met.quarters, scene.ann.fight_cb = 1, 3
    scene.do("cast:teleport:cat").do("on:ogre-1")
    assert (scene.state.maze[ENTRANCE].monsters.quarters, scene.ann.fight_cb) == (1, 3)


def test_a_charmed_monster_makes_off_when_a_chest_kills_its_master():
    scene = Scene("charm").fight(("ogre", 1), ("orc", 1)).cast_in_fight("charm").do("on:orc-2")
    scene.state.agenda, scene.cat.hp = scene.state.agenda[:1], 1
    scene.do("fight-out", 6, 1, 4)
    assert scene.cat.status == "dead" and not scene.state.foes and scene.state.meeting is None


def test_one_who_is_charmed_alone_is_lost_and_the_party_is_told():
    scene = Scene().table("trap-door", 3, 1, 2, 3).do("as-before")
    assert scene.ann.status == "dead" and "Ann is never seen again." in map(str, scene.events)


def test_treasure_j_under_a_trap_door_is_in_a_chest_trapped_on_1_to_3():
    assert [Scene().table("trap-door", 3, 6, face, 5).ann.hp for face in (3, 4)] == [7, 10]


def test_poison_is_no_longer_just_taken_on_the_next_new_tile():
    scene = Scene("neutralize-poison").table("traps", 3).do("north")
    if scene.ids[0].startswith("lay:"):
        scene.do(scene.ids[0])
    assert scene.ann.hp == 7 and "magic" not in scene.ids


def test_a_deal_at_the_maze_gate_does_not_outlast_the_adventure():
    scene = Scene().do("south")
    scene.state.maze[ENTRANCE] = replace(scene.state.maze[ENTRANCE], monsters=Group((("ogre", 5),)))
    assert "fight" in scene.do("leave-maze").do("return").ids


def test_a_spell_gained_in_play_does_not_use_up_the_suns_digit():
    scene = Scene("heal").do("south").do("leave-maze")
    cat = scene.cat
    cat.potential, cat.known, cat.costs = (1, 1, 1), ("lightning", "blast"), {"lightning": 1}
    assert set(scene.do("return").cat.usable) == {"lightning", "blast"}


def test_a_second_ring_gives_a_second_cast():
    assert Scene().table("rings", 3).table("rings", 3).ann.uses == {"sleep-ring": 2}


def test_the_player_who_lost_a_character_recruits_and_the_order_is_asked_again():
    scene = Scene()
    scene.state.players, scene.bob.player, scene.cat.player = 4, 2, 4
    scene.do("south").do("leave-maze").do("hire").do("recruit:elf", 1).do("done")
    assert scene.state.party[-1].player == 3 and "keep-order" in scene.do("return").do("bonus:st").ids


def told(scene):
    return " ".join(str(event) for event in scene.events if not event.detail)


def test_the_death_of_a_friend_who_has_turned_is_news():
    scene = Scene().meet("orc")
    scene.bob.hp, scene.bob.master, scene.bob.slot = 1, "evil", 0
    scene.state.party.remove(scene.bob)
    scene.state.foes = [scene.bob]
    assert "Bob is slain by a friend's sword." in told(scene.do("fight-out"))


def test_a_run_stops_when_someone_already_in_danger_is_wounded():
    scene = Scene().meet(("orc", 30))
    scene.bob.hp = 3  # on all sixes the orc goes for Bob, and 6 + 3 with a sword deals 1
    assert scene.do("fight-out").bob.hp == 2 and scene.state.agenda[0].do == "regroup"


def test_as_before_keeps_each_target():
    scene = Scene().meet(("ogre", 20), ("orc", 9))
    scene.cat.weapons, scene.ann.weapons, scene.bob.weapons = (("bow", 0),), (), ()
    scene.do("fight").do("orders", rest=1).do("strike:ogre-1", rest=1).do("hold", rest=1)
    assert "Cat misses the ogre." in told(scene.do("as-before", rest=1))


def test_as_before_keeps_back_a_dagger_that_was_kept_back():
    scene = Scene().meet(("orc", 30))
    scene.cat.weapons = (("thrown-dagger", 0),)
    scene.do("fight").do("orders", rest=1).do("pass", rest=1).do("hold", rest=1)
    assert not scene.do("as-before", rest=1).cat.thrown


def test_the_survivors_keep_the_magic_of_the_dead():
    scene = Scene().meet(("orc", 30))
    scene.bob.hp, scene.bob.weapons = 1, (("sword", 3),)
    scene.bob.items, scene.bob.uses = ("sleep-ring",), {"sleep-ring": 1}
    scene.do("fight").do("as-before").foe.hp = 1
    while "fight-out" not in scene.ids:
        scene.do(scene.ids[0])
    assert "Ann takes a ring of Sleep." in told(scene.do("fight-out")) and scene.ann.uses == {"sleep-ring": 1}
    assert scene.do("give:cat").cat.weapons == (("sword", 3),)


def test_whoever_is_teleported_can_be_found_again():
    scene = Scene("teleport").meet(("orc", 1)).do("cast:teleport:cat").do("on:ann")
    assert "Ann is sent to tile 1 of level 1." in told(scene)
    view = RULES.view(scene.do("fight-out").state)
    assert "Ann waits here." in " ".join(view.scene.words) and RULES.route(scene.state, "friend") == ("south",)
    assert "waiting on tile 1 of level 1" in [row.value for panel in view.panels for row in panel.rows]


def test_a_spell_on_a_friend_who_has_turned_does_not_aim_a_bow_at_them():
    scene = Scene("sleep").meet(("ogre", 30))
    scene.state.party.remove(scene.bob)
    scene.state.foes.append(scene.bob)
    scene.cat.weapons, scene.cat.hp, scene.bob.master, scene.bob.slot = (("bow", 0),), 3, "evil", 0
    scene.do("fight").cast_in_fight("sleep").do("on:bob", 1)
    assert "Cat misses the ogre." in told(scene.do("as-before", rest=1))


def test_one_who_is_charmed_away_below_a_trap_door_leaves_nothing():
    scene = Scene()
    scene.ann.items, scene.ann.weapons = ("heal-ring",), (("sword", 2),)
    assert "never seen again" in told(scene.table("trap-door", 3, 1, 2, 3).do("as-before"))
    assert "gather" not in told(scene) and (scene.bob.gold, scene.bob.items) == (100, ()) and "north" in scene.ids


def test_monsters_from_a_chests_trap_do_not_cost_the_party_the_rest_of_its_loot():
    """The first ogre's chest is trapped on a 1, and brings a harpy. Each chest then gives 120 gold on a 6."""
    scene = Scene(changes=table_of("traps", '{ do = "meet", key = "harpy" }')).fight(("ogre", 1), ("ogre", 1))
    assert scene.do("fight-out", 6, 6, 1).foe.monster == "harpy"
    assert sum(who.gold for who in scene.do("fight-out").state.party) == 300 + 2 * 120


def test_a_spell_that_a_pack_allows_on_meeting_can_win_the_fight():
    changes = '[[spells]]\nid = "blast"\nname = "Blast"\ntext = "2"\ncost = 1\nwhen = "meeting"\ndice = "2"'
    scene = Scene("blast", changes=changes).meet(("harpy", 2)).do("cast:blast:cat")
    assert scene.ann.xp == 4 and "north" in scene.ids
