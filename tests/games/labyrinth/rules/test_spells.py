import pytest

from delvekit.games.labyrinth.state import ENTRANCE
from tests.games.labyrinth.scene import BOOK, ROOM, Scene


def test_there_are_26_spells_and_two_are_learned_in_play():
    assert len(BOOK.spells) == 26
    assert [key for key, spell in BOOK.spells.items() if spell.in_play_only] == ["wrath-of-god", "resurrect"]


@pytest.mark.parametrize(
    ("spell", "cost", "wounds"),
    [("blast", 1, 2), ("lightning", 2, 5), ("mental-attack", 4, 14), ("wrath-of-god", 3, 14)],
)
def test_a_wounding_spell_costs_st_and_can_be_resisted(spell, cost, wounds):
    for resistance, taken in ((2, 0), (3, wounds)):
        scene = Scene(spell).fight(("ogre", 20)).cast_in_fight(spell, resistance)
        assert (scene.cat.hp, scene.foe.hp) == (10 - cost, 20 - taken)


def test_nobody_pays_with_the_last_point_or_casts_from_the_front():
    scene = Scene("lightning").fight(("ogre", 20))
    scene.cat.hp, scene.ann.usable = 2, ("blast",)
    assert "cast" not in " ".join(scene.do("orders", rest=1).ids)


def test_explosion_wounds_both_sides():
    scene = Scene("explosion").fight("ogre").cast_in_fight("explosion")
    assert (scene.foe.hp, scene.hp) == (9, (9, 9, 8))


def test_sleep_reaches_any_rank_and_sleepers_die_once_none_is_awake():
    scene = Scene("sleep").fight(*["orc"] * 7).cast_in_fight("sleep")
    assert len(scene.ids) == 7
    lone = Scene("sleep").fight("orc").do("orders", 1, 1, 6).do("cast:sleep:cat")
    assert not lone.state.foes and lone.ann.xp == 20


def test_magic_shield_stops_wounding_spells():
    scene = Scene("magic-shield").fight("evil-mage").cast_in_fight("magic-shield").do("on:bob")
    assert scene.enemy_phase().hp == (10, 10, 8)


def test_charm_lasts_while_the_caster_lives():
    scene = Scene("charm", "explosion").fight("ogre", "orc").cast_in_fight("charm").do("on:ogre-1")
    assert [who.id for who in scene.state.party][-1] == "ogre-1"
    scene.cat.hp = 2
    assert [foe.id for foe in scene.cast_in_fight("explosion").state.foes] == ["orc-2", "ogre-1"]


def test_redemption_frees_the_charmed():
    scene = Scene("redemption").fight("vampire").enemy_phase()
    assert scene.bob in scene.state.foes and scene.bob in scene.cast_in_fight("redemption").state.party


def test_cease_fire_is_an_agreement_but_not_with_the_nameless_one():
    scene = Scene("cease-fire").fight("ogre").cast_in_fight("cease-fire")
    assert "north" in scene.ids and scene.state.maze[ROOM].monsters
    with pytest.raises(AssertionError):
        Scene("cease-fire").fight("the-nameless-one").cast_in_fight("cease-fire")


def test_hesitate_gives_time_to_heal():
    scene = Scene("hesitate", "heal")
    scene.ann.hp = 3
    assert "cast:heal:cat" not in scene.meet("ogre").ids
    assert scene.do("cast:hesitate:cat").do("cast:heal:cat").ann.hp == 7


def test_lock_seals_the_door_but_never_the_last_way_on():
    scene = Scene("lock").meet("ogre", fresh=True).do("cast:lock:cat")
    assert scene.state.at == ENTRANCE and "north" not in scene.ids
    last = Scene("lock")
    last.state.maze[ENTRANCE] = type(last.state.maze[ROOM])(1, "DWWW", False)
    assert "cast:lock:cat" not in last.meet("ogre", fresh=True).ids


@pytest.mark.parametrize(("spell", "after"), [("heal", 5), ("rejuvenate", 8)])
def test_healing_has_limited_uses_and_is_not_for_the_caster(spell, after):
    scene = Scene(spell)
    scene.cat.hp = 5
    scene.ann.hp, scene.cat.uses = 1, {spell: 1}
    assert scene.do("magic").do(f"cast:{spell}:cat").ann.hp == after and "magic" not in scene.ids


def test_mage_armor_soaks_wounds_and_strength_lasts_one_fight():
    scene = Scene("mage-armor", "strength").do("magic").do("cast:mage-armor:cat").do("on:ann")
    scene.do("cast:strength:cat").do("on:ann", 5).do("done")
    assert scene.table("traps", 5).ann.hp == 10 and scene.ann.mage_armor == 1
    assert scene.ann.fight_cb == 5 and scene.fight(("orc", 1)).do("fight-out").ann.fight_cb == 0


def test_neutralize_poison_undoes_poison_just_taken():
    scene = Scene("neutralize-poison").table("traps", 3)
    assert scene.ann.hp == 7 and scene.do("magic").do("cast:neutralize-poison:cat").ann.hp == 10


def test_thief_adds_three_for_one_try_to_one_who_has_the_skill():
    scene = Scene("thief")
    scene.ann.skills = {"traps": 1}
    scene.table("furniture", 3).do("cast:thief:cat", 4, 1)
    assert (scene.hp, scene.ann.thief) == ((10, 10, 9), 0)


def test_stone_flesh_and_resurrect_follow_the_fight():
    scene = Scene("stone-flesh", "resurrect").fight(("medusa", 1)).enemy_phase()
    scene.ann.hp, scene.ann.status, scene.ann.slot, scene.cat.slot = 0, "dead", -1, 1
    scene.do("fight-out").do("cast:stone-flesh:cat").do("cast:resurrect:cat")
    assert [(who.status, who.hp) for who in (scene.ann, scene.bob, scene.cat)] == [("", 1), ("", 9), ("", 2)]


def test_teleport_sends_a_monster_or_a_character_to_a_visited_tile():
    scene = Scene("teleport").meet("ogre").do("cast:teleport:cat").do("on:ogre-1")
    assert scene.state.maze[ENTRANCE].monsters.members == (("ogre", 10),) and "south" in scene.ids
    scene = Scene("teleport").meet("orc").do("cast:teleport:cat").do("on:bob").do("negotiate", 3, 4)
    assert scene.bob.status == "away" and scene.do("south").bob.status == ""


def test_oratory_adds_four():
    assert Scene("oratory").meet("ogre").do("cast:oratory:cat").do("negotiate", 2, 3).state.foes == []


@pytest.mark.parametrize(("spell", "gold"), [("cow", 30), ("daunt", 120)])
def test_cow_and_daunt(spell, gold):
    scene = Scene(spell).meet("ogre").do(f"cast:{spell}:cat")
    assert sum(who.gold for who in scene.state.party) == 300 + gold


@pytest.mark.parametrize(("spell", "face"), [("sway", 3), ("cajole", 5)])
def test_sway_and_cajole(spell, face):
    for rolled, foes in ((face, 0), (face + 1, 1)):
        assert (
            len(Scene(spell).meet("ogre").do(f"cast:{spell}:cat").do("bribe").do("offer:20", rolled, rest=1).state.foes)
            == foes
        )


def test_hesitate_is_offered_only_with_a_cure_at_hand_and_allows_nothing_else():
    scene = Scene("hesitate", "strength")
    scene.ann.hp = 3
    assert "cast:hesitate:cat" not in scene.meet("ogre").ids
    scene.ann.items = ("healing-potion",)
    assert scene.do("cast:hesitate:cat").ids == ["done", "drink:healing-potion:ann"]


@pytest.mark.parametrize(("level", "offered"), [(1, True), (2, False)])
def test_oratory_is_offered_only_if_it_gives_talk_a_chance(level, offered):
    """A cronk's NV is 9, and 1 more on level 2, so 12 + 4 just reaches 7 on level 1."""
    assert ("cast:oratory:cat" in Scene("oratory", level=level).meet("cronk").ids) == offered


@pytest.mark.parametrize(("st", "offered"), [(3, False), (4, True)])
def test_hesitate_must_leave_its_caster_enough_for_the_cure(st, offered):
    scene = Scene("hesitate", "heal")
    scene.ann.hp, scene.cat.hp = 4, st
    assert ("cast:hesitate:cat" in scene.meet("ogre").ids) == offered
