import pytest

from delvekit.games.labyrinth.content.harm import wounds
from tests.games.labyrinth.scene import BOOK, ROOM, Scene


@pytest.mark.parametrize(
    ("weapon", "column"),
    [("sword", "011111122233445"), ("bow", "001111112223344"), ("claws", "000111111222345")],
)
def test_the_wound_table(weapon, column):
    assert "".join(str(wounds(BOOK.weapons[weapon].wounds, total)) for total in range(3, 18)) == column


@pytest.mark.parametrize(("faces", "foes", "gold"), [((4, 4), 1, 300), ((4, 5), 0, 300), ((6, 6), 0, 330)])
def test_negotiation(faces, foes, gold):
    scene = Scene().meet("ogre").do("negotiate", *faces)
    assert (len(scene.state.foes), sum(who.gold for who in scene.state.party)) == (foes, gold)
    assert "negotiate" not in scene.ids


def test_a_deal_does_not_outlast_the_visit():
    assert "fight" in Scene().meet("ogre").do("negotiate", 5, 5).do("south").do("north").ids


def test_a_refused_bribe_costs_the_first_attack_and_comes_back_with_victory():
    scene = Scene().meet(("harpy", 1))
    scene.do("bribe").do("offer:20", 3)
    assert scene.hp == (10, 9, 10) and sum(who.gold for who in scene.state.party) == 280
    assert sum(who.gold for who in scene.do("fight-out").state.party) == 300


def test_demons_neither_talk_nor_take_gold():
    assert Scene().meet("demon").ids == ["fight-out", "fight", "order"]


@pytest.mark.parametrize(("strengths", "slots"), [((5,), [1]), ((4, 5), [0, 2]), ((1, 2, 3, 4), [0, 1, 2, 4])])
def test_monsters_stand_in_threes_the_strongest_in_front(strengths, slots):
    foes = Scene().meet(*(("orc", st) for st in strengths)).state.foes
    assert [(foe.st, foe.slot) for foe in foes] == list(zip(sorted(strengths, reverse=True), slots, strict=True))


def test_the_front_strikes_the_nearest_and_a_dagger_is_thrown_once():
    scene = Scene()
    scene.cat.weapons = (("thrown-dagger", 0),)
    scene.fight(("harpy", 9), ("harpy", 8)).do("as-before", 6, 1, 6, rest=1)
    assert [foe.hp for foe in scene.state.foes] == [7, 8]
    assert [foe.hp for foe in scene.do("as-before", 1, 1, rest=6).state.foes] == [7, 8]


def test_a_lone_front_character_must_be_joined_and_a_pair_cannot_step_back():
    scene = Scene().fight(("harpy", 9)).do("orders", rest=1)
    assert not [key for key in scene.ids if key.startswith(("step:ann", "step:bob")) and int(key.split(":")[2]) > 2]
    scene.bob.hp = 1
    assert scene.do("hold").do("as-before", 1, 1, rest=6).ids == ["step:cat:1", "step:cat:2"]
    assert scene.do("step:cat:2").cat.slot == 2


def test_level_three_doubles_the_count_and_adds_to_each():
    scene = Scene(level=3).table("trap-door", 3, 1, 1, 4, rest=1)
    assert [(foe.monster, foe.st, foe.cb) for foe in scene.state.foes] == [("gargoyle", 8, 12)] * 2


def test_experience_is_six_times_the_st_slain_shared_and_rounded_down():
    assert Scene().fight(("harpy", 1)).do("fight-out").ann.xp == 2
    assert Scene(level=3).fight(("harpy", 2)).do("fight-out").ann.xp == 8


def test_there_are_twenty_monsters():
    assert len(BOOK.monsters) == 20


def test_a_chimaera_adds_fire():
    assert [Scene().fight("chimaera").enemy_phase(6, 1, face).bob.hp for face in (2, 3)] == [9, 8]


def test_a_cronks_stench_is_resisted_or_costs_two_cb():
    scene = Scene().fight("cronk", faces=(2, 3))
    assert (scene.ann.fight_cb, scene.bob.fight_cb) == (0, -2)


@pytest.mark.parametrize("mage", ["evil-mage", "the-nameless-one"])
def test_a_mage_casts_lightning_unless_it_would_kill_him(mage):
    scene = Scene().fight((mage, 4)).enemy_phase(6, 6, 6, rest=1)
    assert (scene.foe.hp, scene.bob.hp) == (2, 5) and scene.enemy_phase(rest=1).foe.hp == 2


def test_a_hydra_gains_a_cb_for_each_wound():
    scene = Scene().fight(("hydra", 15))
    scene.foe.hp = 4
    assert scene.enemy_phase().bob.hp == 5


def test_a_medusa_petrifies_on_a_six_and_stone_is_dead_after_the_fight():
    assert Scene().fight("medusa").enemy_phase(6, 1, 5).bob.status == ""
    scene = Scene().fight(("medusa", 1)).enemy_phase()
    assert scene.bob.status == "stone" and scene.bob not in scene.do("fight-out").state.party


def test_a_hurt_troll_regains_one_every_third_phase():
    scene = Scene().fight("troll")
    scene.foe.hp = 5
    assert [scene.enemy_phase(rest=1).foe.hp for _ in range(3)] == [5, 5, 6]


def test_a_vampire_charms_twice_and_its_death_breaks_the_charm():
    scene = Scene().fight(("vampire", 1)).enemy_phase(6, 1).enemy_phase(6, 1)
    assert scene.hp == (10, 10, 10) and scene.enemy_phase().bob.hp == 5
    scene = Scene().fight(("vampire", 1)).enemy_phase()
    scene.ann.slot = 1
    assert scene.bob in scene.state.foes and scene.bob in scene.do("as-before").state.party


def test_the_black_gate_from_the_mirror_to_the_ranking():
    scene = Scene()
    scene.ann.skills, scene.ann.xp = {"gate": 3}, 100
    scene.table("furniture", 6, 1, 1)
    assert (scene.state.gate_level, scene.state.gate_distance) == (1, 3)
    scene.state.gate_distance = 1
    scene.do("north", rest=1)
    assert [(foe.monster, foe.slot) for foe in scene.state.foes] == [
        *(("demon", n) for n in range(3)),
        ("the-nameless-one", 4),
    ]
    for demon in scene.state.foes[:3]:
        demon.asleep = True
    lord = scene.state.foes[3]
    lord.hp = 1
    assert scene.do("fight").enemy_phase().bob.hp == 4
    lord.slot, scene.state.foes[1].slot, scene.state.foes[0].slot = 0, 4, 3
    assert not scene.do("as-before").state.foes
    assert scene.do("destroy:ann", 4).ann.hp == 9 and scene.do("destroy:ann", 3).state.gate == "destroyed"
    scene.do("south").do("south").do("leave-maze")
    assert scene.state.outcome == "won" and str(scene.events[0]).startswith("First: Ann") and ROOM in scene.state.maze


@pytest.mark.parametrize("how", ["fight-out", "as-before"])
def test_the_party_reorganises_after_the_monsters_attack_and_before_their_next(how):
    scene = Scene()
    scene.cat.slot, scene.bob.hp = 1, 4
    scene.fight(("harpy", 30), ("harpy", 30)).do(how, 1, 1, 1, 1)
    assert scene.bob.hp == 3 and scene.state.met.round == 0
    assert scene.do("step:bob:5").state.met.round == 1


def test_a_refused_bribe_does_not_cost_the_party_its_step():
    scene = Scene()
    scene.cat.slot, scene.cat.hp = 1, 4
    assert "step:cat:4" in scene.meet(("harpy", 1)).do("bribe").do("offer:20").ids


def test_a_fight_can_be_fought_out_from_the_meeting():
    assert Scene().meet(("harpy", 1)).do("fight-out").ann.xp == 2


def test_level_three_doubles_the_cronks_under_a_trap_door_but_not_a_coffins_vampire():
    assert len(Scene(level=3).table("trap-door", 5, 3, rest=1).state.foes) == 4
    assert len(Scene(level=3).table("furniture", 1).state.foes) == 1


def test_sway_is_not_offered_without_the_twenty_gold_of_the_least_bribe():
    scene = Scene("sway")
    scene.ann.gold, scene.bob.gold, scene.cat.gold = 19, 0, 0
    assert "cast:sway:cat" not in scene.meet("ogre").ids
