import pytest

from delvekit.games.expedition.content.schema import House
from delvekit.games.expedition.rules.tracker.corrections import HOUSE_RULES
from tests.games.expedition.party import Party, table_fight


def test_advantage_and_disadvantage():
    assert ["passes" in Party().do("check", 3, 13, edge=edge).text for edge in ("advantage", "disadvantage")] == [
        True,
        False,
    ]


def test_house_rules():
    party = (
        Party().do("house", rounds_before_rest=2, torch_rounds=3).do("threshold").do("light:torch").do("step", times=3)
    )
    assert (party.state.fatigue, party.state.flames) == (1, ())


def test_hunger_can_be_corrected():
    assert Party().do("correct", hunger_m2=2).health == [11, 7, 7, 5]


def test_reaction_runs_from_attack_to_generosity():
    assert "hostile" in Party().do("reaction", 1, 1).text and "generous" in Party().do("reaction", 6, 6).text


def test_a_fight_starts_from_the_marching_order():
    party = table_fight()
    assert party.view.prompt == (
        "Orcs in Melee: Health 6, 6.",
        "Melee: Brand 11, Sable 9. Near: Maud 7. Distant: Orrin 5.",
    )
    assert "attack:m3" in party.ids and "attack:m4" not in party.ids
    assert "attack:m4" in party.do("zones", m4="1").ids


@pytest.mark.parametrize(("faces", "first"), [((3, 3), "the party acts"), ((2, 3), "the foes act")])
def test_each_side_rolls_a_d6_for_a_bout(faces, first):
    assert table_fight().do("initiative", *faces).text == f"Bout 1: {first} first."


def test_surprise_skips_the_roll():
    party = table_fight(surprise="band").do("initiative")
    assert "foes act" in party.text and not party.rolled and party.do("initiative").rolled


def test_the_players_roll_attack_and_defense():
    party = table_fight().do("attack:m1", 10, 4).do("defend:m2", 9, 5)
    assert (party.state.band.health, party.health) == ((2, 6), [11, 4, 7, 5])


@pytest.mark.parametrize(("face", "phase"), [(10, "fight"), (11, "roaming")])
def test_morale_is_tested_at_half_strength(face, phase):
    party = table_fight()
    assert not party.do("harm", amount=5).rolled and party.do("harm", face, amount=1).state.phase == phase


@pytest.mark.parametrize(
    ("action", "values"), [("end-fight", {}), ("fall-back", {}), ("harm", {"amount": 6, "foes": 2}), ("bout", {})]
)
def test_a_fight_takes_one_round_however_it_ends(action, values):
    party = table_fight(surprise="party").do(action, **values)
    assert (party.state.phase, party.state.minute, party.state.stint.length) == ("roaming", 370, 1)


def test_the_evening_goes_on_when_everyone_is_down():
    party = table_fight()
    for n in range(1, 5):
        party.do("wound", who=f"m{n}", amount=99)
    assert (party.state.phase, party.state.outcome) == ("roaming", None) and "fight" not in party.ids


def test_a_spell_that_fails_is_lost():
    party = table_fight().do("zones", m4="1").do("power", 9, power="cast:m4:herons-lance")
    assert party.state.party[3].lost_spells == ("herons-lance",)


def test_the_vanguard_checks_for_getting_lost():
    assert ["loses its way" in Party().do("lost", face).text for face in (12, 13)] == [True, False]


def test_ten_slots_each():
    party = Party()
    assert "of 40." in party.view.prompt[1] and "overloaded" in party.do("supplies", rope=30).view.prompt[1]


def test_level_two_takes_2000_each_and_each_level_doubles_it():
    party = Party()
    assert "level" not in party.do("spend", gold=7996).text and "level 2" in party.do("spend", gold=4).text
    assert "level 3" in party.do("spend", gold=8000).text
    assert party.do("spend", 3, 3, 3, 3, gold=16000).health == [14, 12, 10, 8]


def test_a_referee_enters_and_amends_a_character():
    party = Party().do("muster").do("join:perfidy", name="Ives", health=15, armour=4, xp=8000).do("amend:m1", health=20)
    assert "Front: Brand 20, Sable 9, Ives 15 (Armour 4)." in party.do("begin").view.prompt[-1]


def test_a_camp_at_the_dungeon_door_is_still_there():
    party = Party().do("rest").do("threshold").do("step").do("threshold").do("rest")
    assert len(party.state.camps) == 1 and "At camp 1: safe for 68 hours." in party.view.prompt


def test_foes_in_melee_strike_near_at_four_less_and_only_when_told_to():
    assert ["passes" in table_fight().do("defend:m3", face).text for face in (5, 6)] == [False, True]
    party = Party().do("fight", number=4, health=99).do("bout")
    assert {name.split(",")[0] for name in party.rolled if "Defense" in name} == {"Brand", "Sable"}


def test_the_round_of_a_fight_brings_wanderers_like_any_other():
    party = Party().do("threshold").do("step").do("fight").do("end-fight", 1)
    assert "Wandering monsters!" in party.text


def test_armour_and_camps_can_be_corrected():
    party = Party().do("rest")
    party.state.party[0].armour = party.state.party[0].armour_left = 8
    assert "Brand 11 (Armour 3)" in party.do("wound", amount=5).view.prompt[-1] and party.state.camps
    assert (
        "Brand 11 (Armour 7)" in party.do("correct", armour_m1=7, camp_gone="1").view.prompt[-1]
        and not party.state.camps
    )


def test_a_correction_leaves_a_ward_as_it_was():
    party = Party()
    brand, sable = party.state.party[:2]
    brand.armour, brand.armour_left, sable.armour_left = 8, 13, 5
    assert "Brand 11 (Armour 13), Sable 9 (Armour 5)" in party.do("correct", hour=7).view.prompt[-1]


def test_every_house_rule_that_the_tracker_uses_is_in_the_form():
    of_the_campaign = {"encounter_odds", "lock_check", "dwellers_one_in", "traps_one_in", "hazards_one_in"}
    assert set(HOUSE_RULES) == set(House.__struct_fields__) - of_the_campaign
