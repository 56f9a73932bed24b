from functools import cache

import pytest

from delvekit.games.torchlight.rules.matchup import blow
from tests.games.torchlight.table import BUNDLED, FIGHT, Delve, a_fight, hurt


@pytest.mark.parametrize(
    ("hero_rolls", "foe_rolls", "hero_left", "foe_left"),
    [(5, 5, 25, 20), (6, 5, 25, 19), (8, 5, 25, 19), (9, 5, 25, 16), (10, 1, 25, 16), (2, 5, 24, 20), (1, 5, 21, 20)],
)
def test_a_lead_of_four_is_a_heavy_blow_and_a_tie_is_none(hero_rolls, foe_rolls, hero_left, foe_left):
    fight = a_fight().round(hero_rolls, foe_rolls)
    assert (fight.hero.endurance, fight.foe.endurance) == (hero_left, foe_left)


def test_the_blows_give_the_rulings_exact_chance():
    sword, creature = BUNDLED.items["short-sword"], a_fight().rules.book.creatures["foe"]
    margins = [margin for ours in range(1, 11) for theirs in range(1, 11) if (margin := 17 + ours - 16 - theirs)]

    @cache
    def win(hero, foe):
        if hero <= 0 or foe <= 0:
            return hero > 0
        blows = [(margin > 0, blow(margin, sword, creature)) for margin in margins]
        return sum(win(hero, foe - harm) if ours else win(hero - harm, foe) for ours, harm in blows) / len(margins)

    assert win(25, 20) == pytest.approx(0.9191533809744733, abs=1e-12)


def test_a_dagger_deals_one_whatever_the_margin():
    assert a_fight(weapon="dagger").round(10, 1).foe.endurance == 19


def test_a_fight_ends_in_a_death():
    assert a_fight({"endurance": 4}).round(10, 1).foe is None
    fight = a_fight()
    fight.hero.endurance = 4
    assert fight.round(1, 10).outcome == "lost"


def test_nobody_eats_changes_weapon_or_retreats_in_a_fight():
    fight = a_fight(ration=1, spare_weapons=["axe"])
    assert {"retreat", "wield:axe"} <= set(fight.ids)
    assert fight.round(1, 10).ids == ["fight", "fight-to-end"]


def test_a_flash_covers_two_rounds_and_a_second_restarts_the_count():
    fight = a_fight(flash_charge=2).do("flash")
    assert [fight.cvs[1], fight.round(1, 9).cvs[1]] == [7, 7]
    assert [fight.do("flash").round(1, 9).cvs[1], fight.round(1, 9).cvs[1]] == [7, 15]
    assert "flash" not in fight.ids


def test_heroic_confidence_survives_a_tie_and_lapses_with_a_lost_round():
    fight = a_fight({"cv": 16}, talents=["heroic-confidence"])
    assert [fight.round(5, 5).cvs[0], fight.round(9, 5).cvs[0], fight.round(4, 5).cvs[0]] == [16, 16, 15]


@pytest.mark.parametrize(
    ("talent", "dreyadim", "cv"),
    [
        ("beast-slayer", False, 16),
        ("beast-slayer", True, 15),
        ("dreyadim-bane", True, 17),
        ("dreyadim-bane", False, 15),
    ],
)
def test_slayer_and_bane(talent, dreyadim, cv):
    assert a_fight({"dreyadim": dreyadim}, talents=[talent]).cvs[0] == cv


def test_banes_fatigue_adds_up_and_any_food_clears_it_even_at_full_endurance():
    delve = a_fight({"dreyadim": True, "endurance": 4}, talents=["dreyadim-bane"], nahla_bread=1)
    assert "eat:nahla-bread" not in delve.ids
    delve.round(10, 1).go("north", 1).round(10, 1)
    assert (delve.sheet_cv, delve.hero.endurance) == (13, 25)
    assert delve.do("eat:nahla-bread").sheet_cv == 15


def test_weaponmastery_ends_for_good_when_the_weapon_is_changed_or_lost():
    delve = Delve(talents=["weaponmastery"], spare_weapons=["axe"])
    assert delve.sheet_cv == 16 and delve.action("wield:axe").warning
    assert delve.do("wield:axe").do("wield:short-sword").sheet_cv == 15
    assert (
        Delve({"effects": [{"do": "lose", "item": "weapon"}]}, talents=["weaponmastery"]).go("north", 1).sheet_cv == 15
    )


@pytest.mark.parametrize(("last_round", "outcome"), [((10, 1), None), ((6, 5), "lost"), ((5, 5), "lost")])
def test_skin_of_the_teeth_saves_only_if_the_foe_dies_in_one_round(last_round, outcome):
    fight = a_fight({"endurance": 4}, talents=["skin-of-the-teeth"])
    fight.hero.endurance = 2
    assert fight.round(1, 10).outcome is None
    assert (fight.round(*last_round).outcome, fight.hero.endurance) == (outcome, 0 if outcome else 1)


def test_skin_of_the_teeth_works_in_each_fight_and_never_against_a_trap():
    delve = Delve({"effects": [FIGHT, FIGHT, hurt(1)]}, foe={"endurance": 4}, talents=["skin-of-the-teeth"])
    delve.hero.endurance = 1
    assert delve.go("north", 1).round(1, 10).round(10, 1).round(1, 10).outcome is None
    assert "regain" not in delve.round(10, 1).text and delve.outcome == "lost"


def test_a_run_goes_to_the_end_and_leads_with_the_result():
    fight = a_fight({"endurance": 5}).do("fight-to-end", 10, 1, 1, 10, 6, 5)
    assert [str(event) for event in fight.events if not event.detail] == [
        "You slay the ghoul in 3 rounds, losing 4 endurance."
    ]


def test_a_run_stops_when_a_flash_charge_could_save_the_hero():
    fight = a_fight(flash_charge=1)
    fight.hero.endurance = 9
    assert "flash" in fight.do("fight-to-end", 1, 10, 1, 10).ids


@pytest.mark.parametrize(("motivation", "tests"), [("ambivalent", 0), ("territorial", 1), ("persistent", 2)])
def test_the_three_retreats(motivation, tests):
    delve = a_fight({"motivation": motivation}).do("retreat", *[5] * tests)
    assert (delve.state.at, delve.foe) == ((0, 0), None)


@pytest.mark.parametrize("faces", [(6,), (5, 6)])
@pytest.mark.parametrize(("talents", "cv"), [([], 14), (["back-to-the-wall"], 15)])
def test_being_caught_costs_one_cv_unless_your_back_is_to_the_wall(faces, talents, cv):
    fight = a_fight(talents=talents).do("retreat", *faces)
    assert fight.cvs[0] == cv and fight.ids == ["fight", "fight-to-end"]


def test_a_creature_that_was_fled_from_is_met_again_with_no_roll():
    delve = a_fight().do("retreat", 1, 1).go("north")
    assert delve.foe.endurance == 20 and "retreat" in delve.ids


def test_an_aversion_ends_the_encounter_and_owning_the_stone_does_not_forbid_retreat():
    fight = a_fight({"aversions": ["calm-stone"]}, items=["calm-stone", "flame-stone"])
    assert "retreat" in fight.ids and "repel:flame-stone" not in fight.ids
    assert fight.do("repel:calm-stone", 5).foe is None and fight.state.kills == 0


def test_a_failed_talisman_forbids_retreat():
    fight = a_fight({"aversions": ["calm-stone"]}, items=["calm-stone"]).do("repel:calm-stone", 6)
    assert fight.ids == ["fight", "fight-to-end"] and fight.cvs == (15, 15)


def test_when_neither_can_hurt_the_other_the_hero_may_change_weapons_or_withdraw():
    fight = a_fight({"cv": 6, "ignores_minor": True}, weapon="dagger", spare_weapons=["axe"])
    assert fight.ids == ["slip-past", "withdraw", "wield:axe", "drop"]
    assert fight.do("withdraw").state.at == (0, 0)
    assert "fight" in fight.go("north").do("wield:axe").ids


def test_a_hopeless_fight_carries_a_warning():
    assert a_fight({"cv": 7, "ignores_minor": True}, weapon="dagger").action("fight").warning


def test_the_published_creatures_quirks():
    quirks = {"cv": 13, "ignores_minor": True, "weapons": {"axe": 1}, "terrain": {"uneven": -2}}
    fight = Delve({"effects": [FIGHT], "terrain": ["uneven"]}, foe=quirks, weapon="axe").go("north", 1)
    assert fight.cvs == (16, 11)
    assert (fight.round(1, 5).foe.endurance, fight.round(1, 2).foe.endurance) == (20, 16)


def test_quirks_of_combat_value():
    fight = a_fight({"first_round": 3, "wounded": -2, "endurance": 8, "ignores_armour": True}, armour="padded-armour")
    assert [fight.cvs, fight.round(4, 1).cvs, fight.round(10, 1).cvs] == [(15, 18), (15, 15), (15, 13)]


def test_quirks_of_blows():
    fight = a_fight(
        {"minor_damage": 2, "heavy_damage": 6, "drains": 3, "flees_at": 15, "eyeless": True}, flash_charge=1
    )
    assert "flash" not in fight.ids
    fight.round(10, 1).round(4, 5)
    assert (fight.hero.endurance, fight.foe.endurance) == (23, 19)
    assert (fight.round(1, 10).hero.endurance, fight.foe.endurance) == (17, 20)
    assert fight.round(10, 1).round(6, 5).foe is None and fight.state.kills == 0


@pytest.mark.parametrize(
    ("trick", "torches", "rations", "cv"), [("snuff", 2, 2, 15), ("steal-food", 3, 1, 15), ("disarm", 3, 2, 12)]
)
def test_a_trick_comes_with_the_first_heavy_blow_only(trick, torches, rations, cv):
    fight = a_fight({"first_heavy_blow": trick}, ration=2).round(1, 10)
    assert fight.cvs[0] == cv
    assert (fight.round(1, 10).count("torch"), fight.count("ration"), fight.cvs[0]) == (torches, rations, 15)


def deep_encounter(depth, *group_roll, **hero):
    delve = Delve(
        {"indicators": ["encounter"]}, foe={"endurance": 4}, lists={"encounters": {"effects": [FIGHT]}}, **hero
    )
    delve.state.depth = depth
    return delve.go("north", 1, 1, 1, 1, *group_roll)


def test_groups_come_only_below_level_three():
    assert deep_encounter(3).foe.meeting.count == 1
    assert [deep_encounter(4, face).foe.meeting.count for face in range(1, 11)] == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3]


def test_each_of_a_group_is_its_own_fight_with_no_eating_or_retreat_between():
    fight = deep_encounter(4, 5, talents=["heroic-confidence"], ration=1).round(1, 10).round(10, 1)
    assert fight.ids == ["fight", "fight-to-end", "drop"] and (fight.foe.endurance, fight.cvs[0]) == (4, 16)
    assert "eat:ration" in fight.round(10, 1).ids and fight.state.kills == 2


def test_what_a_creature_leaves_waits_for_the_last_of_its_group():
    foe = {"endurance": 4, "slain": [{"do": "find", "item": "calm-stone"}]}
    delve = Delve({"indicators": ["encounter"]}, foe=foe, lists={"encounters": {"effects": [FIGHT]}})
    delve.state.depth = 4
    assert delve.go("north", 1, 1, 1, 1, 5).round(10, 1).count("calm-stone") == 0
    assert delve.round(10, 1).count("calm-stone") == 1


def test_all_that_would_begin_a_hopeless_fight_warns_of_it():
    foe = {"ignores_minor": True, "aversions": ["light-stone"]}
    fight = a_fight(foe, ["light-stone", "axe"], weapon="dagger", flash_charge=1)
    warned = {key for key in fight.ids if "cannot hurt" in fight.action(key).warning}
    assert warned == {"fight", "fight-to-end", "flash", "retreat", "repel:light-stone", "invoke:light-stone"}
    assert not fight.do("wield:axe").action("flash").warning


def test_a_last_stand_that_is_won_is_not_announced_after_the_kill():
    fight = a_fight({"endurance": 4}, talents=["skin-of-the-teeth"])
    fight.hero.endurance = 2
    assert [str(event) for event in fight.do("fight-to-end", 1, 10, 10, 1).events if not event.detail] == [
        "You slay the ghoul in 2 rounds, losing 2 endurance.",
        "You live, by the skin of your teeth, with 1 endurance.",
    ]


def test_a_last_stand_that_puts_the_foe_to_flight_is_survived_at_one_endurance():
    fight = a_fight({"endurance": 6, "flees_at": 2}, talents=["skin-of-the-teeth"])
    fight.hero.endurance = 2
    fight.round(hero_rolls=1, foe_rolls=10).round(hero_rolls=10, foe_rolls=1)
    assert (fight.outcome, fight.hero.endurance, fight.foe) == (None, 1, None)


def test_a_last_stand_that_ends_in_a_rout_is_not_announced_after_it():
    fight = a_fight({"endurance": 6, "flees_at": 2}, talents=["skin-of-the-teeth"])
    fight.hero.endurance = 2
    told = [event.kind for event in fight.do("fight-to-end", 1, 10, 10, 1).events if not event.detail]
    assert told == ["Fought", "FoeDid", "Survived"]


def test_a_run_counts_the_round_that_puts_out_the_last_torch():
    fight = a_fight({"first_heavy_blow": "snuff"}).do("drop", item="torch").do("drop", item="torch")
    summary = fight.do("fight-to-end", 10, 1, 1, 10).events[0]
    assert (fight.outcome, summary.rounds, summary.dealt, summary.taken) == ("lost", 2, 4, 4)


@pytest.mark.parametrize(("weapon", "cv"), [("dagger", 15), ("glass-knife", 16), ("axe", 16)])
def test_beast_slayer_gives_nothing_to_a_dagger(weapon, cv):
    assert a_fight(items=[weapon], talents=["beast-slayer"]).do(f"wield:{weapon}").cvs[0] == cv
