"""Ann examines, opens or tries each thing. Dice after those shown are sixes, so she fails to resist."""

import pytest

from tests.games.labyrinth.scene import BOOK, Scene

CASES = [
    ("traps", (1,), "hp", 9), ("traps", (1, 4), "hp", 10), ("traps", (2,), "hp", 6), ("traps", (2, 1), "hp", 10),
    ("traps", (3,), "hp", 7), ("traps", (5,), "hp", 7), ("traps", (6, 4, 4), "hp", 8),
    ("fountain", (1,), "hp", 7), ("fountain", (2,), "items", ("healing-potion",)), ("fountain", (3,), "cb", -2),
    ("fountain", (4,), "jewels", (150,)), ("fountain", (5,), "hp", 10), ("fountain", (6,), "cb", -1),
    ("statue", (1,), "status", "stone"), ("statue", (2,), "jewels", (150, 150)), ("statue", (3, 4), "cb", 2),
    ("statue", (4, 1), "cb", -1), ("statue", (5, 2), "potential", (0, 3, 0)), ("statue", (6,), "master", "evil"),
    ("statue", (6, 1), "master", ""),
    ("trap-door", (1, 5), "gold", 140), ("trap-door", (2, 5), "hp", 7), ("trap-door", (3,), "gold", 140),
    ("trap-door", (4,), "gold", 140), ("trap-door", (5,), "slot", 1), ("trap-door", (6,), "status", "captive"),
    ("furniture", (1,), "slot", 1), ("furniture", (2, 1), "hp", 7), ("furniture", (2, 4), "usable", ("resurrect",)),
    ("furniture", (3, 5, 1, 4), "cb", 2),
    ("artwork", (2, 1), "hp", 7), ("artwork", (3, 2), "jewels", (150, 150)),
    ("artwork", (4, 1, 4), "potential", (3, 0, 0)),
    ("artwork", (4, 4, 4), "cb", 2), ("artwork", (5, 1), "cb", -1), ("artwork", (6,), "usable", ("wrath-of-god",)),
    ("altar", (1, 1), "free_spells", True), ("altar", (2, 1), "skills", {"traps": 3}),
    ("altar", (2,), "skills", {"traps": 0}),
    ("altar", (3, 1), "costs", {"lightning": 1}), ("altar", (3,), "hp", 5),
    ("altar", (4, 1), "known", ("wrath-of-god",)),
    ("altar", (4, 6, 1, 1), "hp", 6), ("altar", (5, 1), "skills", {"bow": 3}), ("altar", (5,), "hp", 7),
    ("altar", (6, 1), "cb", 3), ("altar", (6,), "potential", (0, 0, 0)),
    ("weapons", (3, 4), "weapons", (("axe", 3), ("sword", 0))),
    ("weapons", (4, 6, 1, 2), "weapons", (("bow", 3), ("sword", 0))),
    ("armour", (1,), "st", 11), ("armour", (6, 4, 5), "st", 14),
    ("potions", (1,), "hp", 7), ("potions", (2,), "fight_cb", 6), ("potions", (3,), "items", ("strength-potion",)),
    ("talismans", (1,), "uses", {"mind-talisman": 6}), ("talismans", (3,), "potential", (0, 0, 3)),
    ("talismans", (5,), "potential", (3, 3, 3)), ("talismans", (6,), "master", "evil"),
    ("medallions", (3,), "skills", {"negotiation": 3}), ("medallions", (6,), "hp", 4),
    ("rings", (1,), "rv", 3), ("rings", (2,), "rv", 4),
]  # fmt: skip


@pytest.mark.parametrize(("table", "faces", "what", "expected"), CASES)
def test_a_result(table, faces, what, expected):
    assert getattr(Scene().table(table, *faces).ann, what) == expected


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
