import pytest
from msgspec.structs import replace

from delvekit.games.expedition.rules import bands, meetings
from delvekit.games.expedition.state import Dwellers, Stint
from tests.games.expedition.party import Party, fighting, outdoors, table_fight, underground


@pytest.mark.parametrize(("faces", "dealt"), [((10, 7), 7), ((9,), 1), ((19,), 10), ((1,), 0)])
def test_an_attack_deals_the_will_roll_the_least_the_most_or_nothing(faces, dealt):
    assert fighting().do("bout", *faces, 20).state.band.health == (99 - dealt,)


@pytest.mark.parametrize(("faces", "taken"), [((10,), 1), ((9, 4), 4), ((20,), 0), ((1,), 6)])
def test_a_defense_takes_the_least_their_roll_nothing_or_the_most(faces, taken):
    assert fighting().do("bout", 1, *faces).health == [11 - taken]


def test_melee_strikes_near_at_four_less():
    assert [fighting(zone=1).do("bout", face, 7, 20).state.band.health for face in (13, 14)] == [(98,), (92,)]
    assert [[bands.reaches(ours, theirs) for theirs in range(3)] for ours in range(3)] == [[True, True, False]] * 2 + [
        [False, True, True]
    ]


def test_the_blow_that_empties_armour_does_not_spill_over():
    party = fighting()
    party.state.party[0].armour_left = 1
    assert party.do("bout", 1, 1).health == [11] and party.do("bout", 6, 6, 1, 1).health == [5]


def test_falling_back_takes_a_13_and_then_a_10():
    assert (
        fighting().do("fall-back", 10, 7).state.phase == "roaming"
        and fighting().do("fall-back", 10, 6).state.phase == "fight"
    )


def test_a_failed_spell_is_lost_until_a_nights_sleep():
    party = Party("campaign")
    party.state.party[0].wounds = 5
    mend = party.state.party[3].spells[2]
    assert party.do(f"cast:m4:{mend}", 19, 3).health[0] == 9
    assert (
        party.do(f"cast:m4:{mend}", 2).state.party[3].lost_spells and not party.do("sleep").state.party[3].lost_spells
    )


def test_a_spell_outside_a_fight_takes_time():
    party = underground()
    party.state.party[3].spells, before = ("widows-table",), party.state.minute
    assert party.do("cast:m4:widows-table").state.minute == before + 10


def test_falling_back_in_the_open_is_no_free_march():
    party = outdoors()
    here = party.state.at
    meetings.meet_raiders(party.turn())
    assert (party.do("fall-back").state.phase, party.state.at) == ("roaming", here)


def test_rests_after_the_sixth_weaken_weapons_and_spells():
    party = fighting()
    party.state.rests, party.state.party[0].spells = 8, ("herons-lance",)
    assert party.do("bout", 15, 7, 20).state.band.health == (94,)
    party.state.party[0].zone, party.state.band.surprise = 1, "party"
    party.state.party.append(replace(party.state.party[0], id="m2", zone=0))
    assert party.do("cast:m1:herons-lance", 20, 7, 1, 20).state.band.health == (89,)


@pytest.mark.parametrize(("size", "health", "defenses"), [(1, 25, 1), (2, 50, 2), (4, 100, 4), (6, 100, 4)])
def test_foes_shrink_for_a_small_party(size, health, defenses):
    party = underground()
    party.state.started_with = size
    meetings.be_found_by(party.turn(1, 1), Dwellers("winter-queen", 1))
    assert party.state.band.full == health
    assert sum("Defense" in name for name in party.do("bout").rolled) == defenses


def test_fighting_it_out_stops_when_one_more_blow_could_fell_someone():
    assert fighting().do("fight-out", 1, 9, 4, 6, 1, 1, 10).health == [6]


def test_the_penalty_comes_off_damage():
    party = Party().do("threshold").do("step", times=8).do("fight", number=1, health=50)
    assert party.do("attack:m1", 15, 7).state.band.health == (45,)


@pytest.mark.parametrize(("faces", "dealt"), [((15, 7), 4), ((15, 2), 0), ((9,), 0), ((20,), 7)])
def test_fatigue_and_hunger_come_off_every_kind_of_blow(faces, dealt):
    party = fighting()
    party.state.delving, party.state.journeying, party.state.party[0].hunger = Stint(7, 1), Stint(5, 1), 1
    assert party.do("bout", *faces, 20).state.band.health == (99 - dealt,)


def test_the_penalty_comes_off_healing_and_a_spells_force():
    party = Party().do("wound", amount=8).do("threshold").do("step", times=8)
    assert party.do("power", 5, power="heal:m3").state.party[0].wounds == 8 - (5 - 2)
    assert party.do("power", 20, 6, power="cast:m4:kind-needle").state.party[0].wounds == 5 - (6 - 2)


def test_a_spell_that_the_penalty_leaves_no_force_gives_no_light():
    party = underground()
    party.state.party[3].spells, party.state.delving = ("borrowed-star",), Stint(8, 2)
    assert "no force" in party.do("cast:m4:borrowed-star", 20, 2).text and party.state.flames[0].kind == "lantern"


def test_a_defense_that_passes_says_why_it_still_hurts():
    party = table_fight().do("wound", who="m3", amount=6).do("defend:m3", 15)
    assert [str(event) for event in party.events] == [
        "Maud passes a Defense: 15 +7 against 13.",
        "A pass still lets 1 damage through.",
        "Maud takes 1 damage and is down, and must be carried to a camp or a town.",
    ]


def test_wards_do_not_pile_up():
    party = table_fight()
    party.state.party[3].spells = ("hawthorn-coat",)
    left = [
        party.do("power", 15, force, power="cast:m4:hawthorn-coat").state.party[0].armour_left for force in (5, 3, 7)
    ]
    assert left == [5, 5, 7]


def test_an_action_that_is_one_characters_names_its_actor():
    party = table_fight()
    assert [party.offer(key).actor for key in ("attack:m2", "defend:m1", "bout")] == ["Sable", "Brand", ""]


@pytest.mark.parametrize(
    ("spell", "force", "left"),
    [
        ("herons-lance", 5, (4, 9, 9)),
        ("black-hail", 7, (6, 6, 6)),
        ("poppy-rain", 8, (9, 9, 9)),
        ("poppy-rain", 12, (9, 9)),
        ("open-grave", 8, (9, 9, 9)),
        ("open-grave", 9, None),
    ],
)
def test_what_each_aimed_spell_leaves_of_three_foes_with_9_health(spell, force, left):
    party = Party().do("fight", number=3, health=9)
    party.state.party[3].spells = (spell,)
    band = party.do("power", 15, force, power=f"cast:m4:{spell}").state.band
    assert (band and band.health) == left
