"""Ann examines, opens or tries each thing. Her RV is 2. Dice after those shown are sixes."""

import pytest

from tests.games.labyrinth.scene import BOOK, Scene

RESISTS, FAILS = 2, 3
GAS, OIL = 3, 5


def ann(table, *faces):
    return Scene().table(table, *faces).ann


@pytest.mark.parametrize(("arrow", "left"), [(4, 10), (5, 9)])
def test_an_arrow_is_a_d6_on_the_bow_column(arrow, left):
    assert ann("traps", 1, arrow).hp == left


def test_a_poisoned_arrow_adds_a_d3_only_if_it_wounds():
    assert (ann("traps", 2, 5, 6).hp, ann("traps", 2, 4).hp) == (10 - 1 - 3, 10)


@pytest.mark.parametrize("trap", [GAS, OIL])
def test_gas_and_burning_oil_deal_a_d3(trap):
    assert [ann("traps", trap, face).hp for face in (2, 3, 6)] == [9, 8, 7]


def test_a_six_sets_off_two_traps():
    assert Scene().table("traps", 6, 4, 4).hp == (8, 8, 8)


def test_a_fountain_may_hold_poison_a_potion_a_jewel_or_water():
    assert ann("fountain", 1, 6).hp == 7
    assert ann("fountain", 2, 6).items == ("healing-potion",)
    assert ann("fountain", 4, 3, 4).jewels == (25,)
    assert ann("fountain", 5) == Scene().ann


def test_alcohol_costs_two_cb_and_blood_one():
    assert (ann("fountain", 3).cb, ann("fountain", 6).cb) == (-2, -1)


def test_a_statue_of_medusa_is_resisted_or_petrifies_and_is_met_either_way():
    for face, status in ((RESISTS, ""), (FAILS, "stone")):
        scene = Scene().table("statue", 1, face)
        assert (scene.ann.status, scene.foe.monster) == (status, "medusa")


def test_a_statue_may_give_two_jewels_a_medallion_or_a_talisman_or_be_an_altar():
    assert ann("statue", 2, 1, 1, 6, 6).jewels == (1, 150)
    assert ann("statue", 3, 4).items == ("war-medallion",)
    assert ann("statue", 5, 2).items == ("yellow-talisman",)
    assert ann("statue", 4, 1, FAILS).cb == -1


@pytest.mark.parametrize("table", ["statue", "talismans"])
def test_the_nameless_ones_statue_and_the_evil_talisman_are_resisted_or_possess(table):
    assert (ann(table, 6, RESISTS).master, ann(table, 6, FAILS).master) == ("", "evil")


@pytest.mark.parametrize("face", [1, 2])
def test_a_trap_door_may_hide_a_trap_and_then_treasure_j(face):
    """The oil deals 3, the chest is safe on a 4, and a 6 gives 120 gold among three."""
    found = ann("trap-door", face, OIL, 6, 4, 6)
    assert (found.hp, found.gold) == (7, 140)


@pytest.mark.parametrize("face", [3, 4])
def test_a_trap_door_may_drop_the_examiner_into_a_room_that_is_empty_on_a_four(face):
    assert ann("trap-door", face, 4, 4, 6).gold == 140


def test_a_trap_door_may_drop_the_examiner_alone_among_a_d3_of_cronks():
    scene = Scene().table("trap-door", 5, 4)
    assert [foe.monster for foe in scene.state.foes] == ["cronk"] * 2
    assert [who.name for who in scene.state.party if who.slot >= 0] == ["Ann"]


def test_a_trap_door_may_take_a_captive():
    assert ann("trap-door", 6).status == "captive"


def test_a_bookcase_topples_on_one_to_three_and_otherwise_teaches_resurrect():
    assert (ann("furniture", 2, 3, 6).hp, ann("furniture", 2, 4).usable) == (7, ("resurrect",))


def test_a_desk_has_a_trap_and_then_a_medallion():
    found = ann("furniture", 3, OIL, 1, 4)
    assert (found.hp, found.items) == (9, ("war-medallion",))


def test_the_painting_wounds_whoever_rolls_a_one():
    assert Scene().table("artwork", 2, 1, 2, 1, 6, 2).hp == (7, 10, 9)


def test_a_glass_case_holds_a_talisman_on_one_to_three_and_otherwise_a_medallion():
    assert (ann("artwork", 4, 3, 4).items, ann("artwork", 4, 4, 4).items) == (("red-talisman",), ("war-medallion",))


def test_artwork_may_be_a_statue_or_an_altar_or_teach_wrath_of_god():
    assert len(ann("artwork", 3, 2).jewels) == 2
    assert ann("artwork", 5, 1, FAILS).cb == -1
    assert ann("artwork", 6).usable == ("wrath-of-god",)


def test_the_god_of_war_gives_free_spells_or_takes_a_cb():
    assert (ann("altar", 1, RESISTS).free_spells, ann("altar", 1, FAILS).cb) == (True, -1)


def test_the_god_of_thieves_gives_three_traps_up_to_five_or_takes_them_all():
    for face, after in ((RESISTS, 5), (FAILS, 0)):
        scene = Scene()
        scene.ann.skills = {"traps": 3}
        assert scene.table("altar", 2, face).ann.skill("traps") == after
    assert ann("altar", 2, RESISTS).skill("traps") == 3


def test_the_god_of_storms_gives_lightning_for_one_or_strikes_with_it():
    assert (ann("altar", 3, RESISTS).costs, ann("altar", 3, FAILS, 6).hp) == ({"lightning": 1}, 10 - 5)


def test_the_god_of_wrath_teaches_it_or_strikes_with_it():
    assert (ann("altar", 4, RESISTS).known, ann("altar", 4, FAILS, 1, 1).hp) == (("wrath-of-god",), 10 - 4)


def test_the_god_of_the_hunt_gives_three_bow_or_shoots_three_arrows():
    assert (ann("altar", 5, RESISTS).skills, ann("altar", 5, FAILS, 5, 5, 5).hp) == ({"bow": 3}, 7)


def test_the_god_of_the_suns_gives_three_cb_and_lightning_or_takes_potential():
    blessed, scene = ann("altar", 6, RESISTS), Scene()
    scene.ann.potential = (2, 1, 0)
    assert (blessed.cb, blessed.costs) == (3, {"lightning": 1})
    assert scene.table("altar", 6, FAILS).ann.potential == (1, 0, 0)


def test_a_magic_weapons_bonus_is_a_roll_or_on_a_six_the_sum_of_two():
    assert ann("weapons", 3, 4).weapons == (("axe", 3), ("sword", 0))
    assert ann("weapons", 4, 6, 1, 2).weapons == (("bow", 1 + 2), ("sword", 0))


def test_armour_adds_st_and_a_six_is_two_rolls():
    assert (ann("armour", 1).st, ann("armour", 6, 4, 5).st) == (11, 14)


def test_whoever_tastes_a_potion_takes_its_effect_and_one_dose_remains():
    taster = ann("potions", 2, 4)
    assert (taster.fight_cb, taster.items, ann("potions", 1, 6).hp) == (4, ("strength-potion",), 7)


@pytest.mark.parametrize(("face", "potential"), [(2, (0, 3, 0)), (3, (0, 0, 3)), (4, (3, 0, 0)), (5, (3, 3, 3))])
def test_a_sun_talisman_adds_a_d3_of_potential(face, potential):
    assert ann("talismans", face, 6).potential == potential


def test_the_mind_talisman_has_a_d6_of_uses():
    assert ann("talismans", 1, 4).uses == {"mind-talisman": 4}


def test_a_medallion_may_add_three_negotiation_or_two_cb_or_strangle_for_a_d6():
    assert ann("medallions", 3).skills == {"negotiation": 3}
    assert (ann("medallions", 4).cb, ann("medallions", 6, 4).hp) == (2, 6)


def test_a_ring_may_add_one_or_two_rv():
    assert (ann("rings", 1).rv, ann("rings", 2).rv) == (3, 4)


def test_an_explosion_wounds_everyone_and_a_bed_heals():
    assert Scene().table("traps", 4).table("furniture", 4).hp == (10, 9, 9)


def test_the_coffins_vampire_has_the_examiner_alone_for_one_round():
    scene = Scene().table("furniture", 1)
    assert (scene.bob.slot, "negotiate" in scene.ids) == (-1, False) and scene.do("as-before", rest=1).bob.slot == 2


def test_the_harpsichord_and_the_tapestry():
    assert Scene().table("furniture", 5).do("no").ann.gold == 50
    scene = Scene().table("furniture", 5).do("yes")
    assert scene.ann.gold == 100 and scene.ann.hp == 9
    scene.ann.weapons = (("sword", 0), ("bow", 0))
    assert scene.table("artwork", 1).do("yes", 1, 2).ann.tapestry == 25 and len(scene.ann.weapons) == 1


def test_the_medallions_against_poison_and_of_potions():
    assert Scene().table("medallions", 1).table("traps", 3).ann.hp == 10
    scene = Scene().table("medallions", 2).table("potions", 1)
    assert scene.ann.hp == 10 and scene.ann.items.count("poison-potion") == 2


@pytest.mark.parametrize(("face", "foe"), [(4, "orc"), (5, "warg")])
def test_a_charm_potion_works_once_on_its_own_kind(face, foe):
    scene = Scene().table("potions", face)
    scene.cat.items = scene.ann.items
    scene.fight("orc", "warg").cast_in_fight(scene.cat.items[0])
    assert (scene.state.party[-1].monster, scene.cat.items, scene.cat.hp) == (foe, (), 10)


def test_the_mind_talisman_costs_one_and_deals_a_d6():
    scene = Scene()
    scene.cat.items, scene.cat.uses = ("mind-talisman",), {"mind-talisman": 1}
    assert (scene.fight("ogre").cast_in_fight("mind-talisman").foe.hp, scene.cat.hp) == (4, 9)


def test_a_spell_ring_is_one_free_cast_an_adventure():
    assert [BOOK.items[result.effects[0].key].spell for result in BOOK.tables["rings"].results[2:]] == [
        "sleep", "neutralize-poison", "heal", "resurrect",
    ]  # fmt: skip
    scene = Scene().table("rings", 5)
    scene.bob.hp = 1
    assert scene.do("magic").do("cast:heal-ring:ann").hp == (10, 5, 10) and "magic" not in scene.ids
    assert scene.do("south").do("leave-maze").do("return").ann.uses["heal-ring"] == 1
