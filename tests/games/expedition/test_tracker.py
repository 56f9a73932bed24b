"""What the tracker does beyond the shared procedures: several lights, fights, slots and experience."""

import pytest

import delvekit
from delvekit.games.expedition.corrections import HOUSE_RULES
from delvekit.games.expedition.schema import House
from delvekit.play.journal import journal
from tests.games.expedition.party import Party


def fight(**foes):
    return Party().do("threshold").do("order", m4="rear").do("fight", name="orcs", number=2, health=6, **foes)


def test_each_light_keeps_its_own_time():
    party = Party().do("threshold").do("light:lantern").do("light:torch").do("step", times=2).do("light:torch")
    assert "torch, 6 Rounds; torch, 4 Rounds; lantern, 22 Rounds" in party.view.prompt[0]
    assert "Light: lantern, 16 Rounds." in party.do("step", times=6).view.prompt[0]
    assert "Light: none" in party.do("correct", light_0=0).view.prompt[0]


def test_one_lantern_is_refilled_and_not_lit_twice():
    party = Party().do("threshold").do("light:lantern").do("step")
    assert party.label("light:lantern") == "Refill the lantern (3)"
    party.do("light:lantern")
    assert "Light: lantern, 24 Rounds." in party.view.prompt[0] and party.state.have("oil") == 2


def test_the_brightest_light_that_shows_is_the_one_noticed():
    party = Party().do("threshold").do("light:lantern").do("light:candle")
    assert "3 in 6" in party.do("notice").rolled[0] and "1 in 6" in party.do("shutter").do("notice").rolled[0]


def test_a_fight_starts_from_the_marching_order():
    party = fight()
    assert party.view.prompt == (
        "Orcs in Melee: Health 6, 6.",
        "Melee: Brand 11, Sable 9. Near: Maud 7. Distant: Orrin 5.",
    )
    assert "attack:m3" in party.ids and "attack:m4" not in party.ids
    assert "attack:m4" in party.do("zones", m4="1").ids


@pytest.mark.parametrize(("faces", "first"), [((3, 3), "the party acts"), ((2, 3), "the foes act")])
def test_each_side_rolls_a_d6_for_a_bout(faces, first):
    assert fight().do("initiative", *faces).text == f"Bout 1: {first} first."


def test_surprise_skips_the_roll():
    party = fight(surprise="band").do("initiative")
    assert "foes act" in party.text and not party.rolled and party.do("initiative").rolled


def test_the_players_roll_attack_and_defense():
    party = fight().do("attack:m1", 10, 4).do("defend:m2", 9, 5)
    assert (party.state.band.health, party.health) == ((2, 6), [11, 4, 7, 5])


@pytest.mark.parametrize(("face", "phase"), [(10, "fight"), (11, "roaming")])
def test_morale_is_tested_at_half_strength(face, phase):
    party = fight()
    assert not party.do("harm", amount=5).rolled and party.do("harm", face, amount=1).state.phase == phase


@pytest.mark.parametrize(
    ("action", "values"), [("end-fight", {}), ("fall-back", {}), ("harm", {"amount": 6, "foes": 2}), ("bout", {})]
)
def test_a_fight_takes_one_round_however_it_ends(action, values):
    party = fight(surprise="party").do(action, **values)
    assert (party.state.phase, party.state.minute, party.state.stint) == ("roaming", 370, 1)


def test_the_evening_goes_on_when_everyone_is_down():
    party = fight()
    for n in range(1, 5):
        party.do("wound", who=f"m{n}", amount=99)
    assert (party.state.phase, party.state.outcome) == ("roaming", None) and "fight" not in party.ids


def test_a_spell_that_fails_is_lost():
    party = fight().do("zones", m4="1").do("power", 9, power="cast:m4:herons-lance")
    assert party.state.party[3].lost_spells == ("herons-lance",)


def test_the_vanguard_checks_for_getting_lost():
    assert ["is lost" in Party().do("lost", face).text for face in (12, 13)] == [True, False]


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
    assert "Front: Brand 20, Sable 9, Ives 15+4." in party.do("begin").view.prompt[-1]


def test_a_camp_at_the_dungeon_door_is_still_there():
    party = Party().do("rest").do("threshold").do("step").do("threshold").do("rest")
    assert len(party.state.camps) == 1 and "At camp 1: safe for 68 hours." in party.view.prompt


def test_a_rest_with_nobody_hurt_does_not_use_up_the_healing():
    party = Party().do("threshold").do("rest")
    party.state.party[0].wounds = 5
    assert party.do("rest", 3).health[0] == 9


def test_foes_in_melee_strike_near_at_four_less_and_only_when_told_to():
    assert ["passes" in fight().do("defend:m3", face).text for face in (5, 6)] == [False, True]
    party = Party().do("fight", number=4, health=99).do("bout")
    assert {name.split(",")[0] for name in party.rolled if "Defense" in name} == {"Brand", "Sable"}


def test_a_light_is_warned_of_before_a_turn_or_a_rest_puts_it_out():
    assert "The torch will not outlast a Turn." in Party().do("light:torch").view.prompt
    party = Party().do("threshold").do("light:torch").do("step", times=3)
    assert (
        "torch" not in party.view.prompt[1] and party.do("step").view.prompt[1] == "The torch will not outlast a Rest."
    )


def test_a_meal_is_warned_of_before_a_rest_passes_midnight():
    due = ["A meal is due at midnight." in Party().do("correct", hour=hour).view.prompt for hour in (21, 22)]
    assert due == [False, True]


def test_the_round_of_a_fight_brings_wanderers_like_any_other():
    party = Party().do("threshold").do("step").do("fight").do("end-fight", 1)
    assert "Wandering monsters!" in party.text


def test_armour_and_camps_can_be_corrected():
    party = Party().do("rest")
    party.state.party[0].armour = 8
    assert "Brand 11+3" in party.do("wound", amount=5).view.prompt[-1] and party.state.camps
    assert "Brand 11+7" in party.do("correct", armour_m1=7, camp_gone="1").view.prompt[-1] and not party.state.camps


def test_a_correction_leaves_a_ward_as_it_was():
    party = Party()
    brand, sable = party.state.party[:2]
    brand.armour, brand.dented, sable.dented = 8, -5, -5
    assert "Brand 11+13, Sable 9+5" in party.do("correct", hour=7).view.prompt[-1]


def test_a_rest_says_what_it_will_use_or_risk():
    assert [Party(camp=items).label("rest") for items in (4, 3)] == ["Rest (new camp)", "Rest (rough)"]
    assert "lies rough" in Party(camp=3).do("rest").text


def test_every_house_rule_is_in_the_form():
    assert set(HOUSE_RULES) == set(House.__struct_fields__)


def test_the_journal_says_when_each_thing_happened():
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    for action in ("quick-start", "road", "reaction", "town"):
        game.act(action)
    assert "**A Turn on a road.** It is 07:00." in journal(game) and "## Day 2\n\nIt is 06:00." in journal(game)
