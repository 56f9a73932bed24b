"""The shared procedures, driven through the tracker."""

import pytest

from delvekit.core.dice import Dice
from delvekit.games.expedition import lights, members
from tests.games.expedition.party import Party
from tests.support import run

WHOLE = [11, 9, 7, 5]


@pytest.mark.parametrize(
    ("indoors", "row"), [(True, [0, 0, 0, 0, 0, 0, 1, 2, 3, 4]), (False, [0, 0, 0, 0, 1, 1, 2, 2, 3, 3])]
)
def test_the_penalty_table(indoors, row):
    party = Party().do("threshold", times=indoors)
    assert [party.do("step").state.fatigue for _ in row] == row
    assert party.state.minute == 360 + (100 if indoors else 600)


def test_a_penalty_touches_rolls_and_health_crosses_the_threshold_and_leaves_no_mark():
    party = Party()
    sheets = party.view.panels[1:6]
    assert party.do("step", times=7).do("threshold").health == [9, 7, 5, 3]
    assert "12 +1 against 13" in party.do("check", 12, passion="proportion").text
    assert party.do("threshold").do("rest").view.panels[1:6] == sheets


def test_fatigue_never_kills():
    assert Party().do("threshold").do("step", times=40).health == [1, 1, 1, 1]


def test_the_seventh_rest_leaves_a_penalty_until_a_camp():
    party = Party().do("threshold")
    assert [party.do("rest", times=6).health, party.do("rest").health, party.do("rest").health] == [
        WHOLE,
        [10, 8, 6, 4],
        [9, 7, 5, 3],
    ]
    assert party.do("threshold").do("rest").health == WHOLE


def test_a_rest_heals_one_will_die_once_between_fights():
    party = Party().do("wound", amount=8).do("threshold")
    assert [party.do("rest", 3).health[0], party.do("rest", 3).health[0]] == [6, 6]


def test_hunger_kills_and_a_good_day_takes_one_back():
    party = Party(ration=0, water=99, camp=99)
    assert party.do("sleep", times=4).health == [7, 5, 3, 1]
    assert party.do("sleep").health == [6, 4, 2] and "dies of hunger" in party.text
    assert party.do("supplies", ration=3).do("sleep").health == [7, 5, 3]


def test_a_camp_is_safe_on_its_third_day_and_not_on_its_fourth():
    party = Party(ration=99, water=99, camp=4).do("rest")
    assert party.state.have("camp") == 0 and not party.do("correct", day=4, hour=4).do("rest").rolled
    assert party.do("rest").rolled == ["a catastrophe (1 in 6)"] and not party.do("rest").rolled
    assert "A catastrophe" in party.do("correct", day=5, hour=9).do("rest", 1).text
    assert party.rolled == ["a catastrophe (1 in 6)"] and party.health == WHOLE


def test_a_night_that_runs_into_the_fourth_day_is_rolled_for():
    party = Party(ration=99, water=99, camp=4)
    assert [party.do("sleep").rolled for _ in range(5)] == [[], [], [], *[["a catastrophe (1 in 6)"]] * 2]


@pytest.mark.parametrize(("mode", "risk"), [("referee", "at risk"), ("campaign", "risks a catastrophe")])
def test_a_stay_is_marked_as_risky_only_if_it_would_roll(mode, risk):
    party = Party(mode).do("east" if mode == "campaign" else "road")
    party.state.phase, party.state.camps = "roaming", {party.state.at[1:]: 12 * 60}
    party.state.minute = (3 * 24 + 7) * 60  # five safe hours are left
    assert (risk in party.label("rest"), risk in party.label("sleep")) == (False, True)


def test_resting_rough_risks_a_catastrophe_at_once():
    assert Party(camp=3).do("rest").rolled == ["a catastrophe (1 in 6)"]


@pytest.mark.parametrize(("light", "rounds"), [("torch", 6), ("candle", 6), ("lantern", 24)])
def test_a_light_burns_down_with_a_warning(light, rounds):
    party = Party().do("threshold").do(f"light:{light}").do("step", times=rounds - 1)
    assert "about to fail" in party.view.prompt[1] and not party.do("step").state.light


@pytest.mark.parametrize(
    ("actions", "odds"),
    [(["light:torch"], 3), (["light:lantern"], 3), (["light:candle"], 1), (["light:lantern", "shutter"], 0)],
)
def test_notice_rates(actions, odds):
    party = Party().do("threshold")
    for action in actions:
        party.do(action)
    turn = members.Turn(party.book, party.state, Dice(0), [])
    assert sum(lights.noticed(turn) for _ in range(6000)) == pytest.approx(1000 * odds, rel=0.08)


def test_wanderers_come_every_second_round_and_every_turn_off_the_road():
    party = Party()
    assert [len(party.do(step).rolled) for step in ("step", "road", "threshold", "step", "step")] == [1, 0, 0, 0, 1]


def test_advantage_and_disadvantage():
    assert ["passes" in Party().do("check", 3, 13, edge=edge).text for edge in ("advantage", "disadvantage")] == [
        True,
        False,
    ]


def test_house_rules():
    party = (
        Party().do("house", rounds_before_rest=2, torch_rounds=3).do("threshold").do("light:torch").do("step", times=3)
    )
    assert (party.state.fatigue, party.state.light) == (1, "")


@pytest.mark.parametrize(("face", "left", "injuries"), [(1, 3, 0), (5, 4, 1), (10, 4, 0)])
def test_whoever_is_out_rolls_a_d10_in_safety(face, left, injuries):
    party = Party().do("wound", amount=11)
    assert party.health[0] == 0 and len(party.do("town", face).state.party) == left
    assert len(party.state.party[0].injuries) == injuries


def test_the_third_time_is_death():
    party = Party(ration=99, water=99)
    assert [len(party.do("wound", amount=11).do("town", 10).state.party) for _ in range(3)] == [4, 4, 3]


def test_the_referee_command_keeps_the_record_of_the_evening():
    run("referee", typed=["quick", "enter a dungeon", "1", "note The duke lied"])
    assert "The duke lied" in run("journal", "expedition-1").stdout


def test_a_rest_in_a_dungeon_rolls_once_for_wanderers():
    assert "Wandering monsters" in Party().do("threshold").do("rest", 1).text


def test_a_nap_before_dawn_is_not_a_night():
    assert Party().do("correct", hour=5, minute=50).do("sleep").state.minute == 11 * 60 + 50


def test_the_inn_feeds_the_party_and_adds_nothing_to_its_packs():
    party = Party(ration=1, water=0).do("town", times=3)
    assert (party.health, party.state.have("ration"), party.state.have("water")) == (WHOLE, 1, 0)


def test_whoever_is_out_can_still_starve():
    party = Party(ration=0, camp=0).do("wound", who="m4", amount=5)
    assert [len(party.do("sleep").state.party) for _ in range(5)] == [4, 4, 4, 4, 3]


def test_hunger_can_be_corrected():
    assert Party().do("correct", hunger_m2=2).health == [11, 7, 7, 5]


def test_reaction_runs_from_attack_to_generosity():
    assert "hostile" in Party().do("reaction", 1, 1).text and "generous" in Party().do("reaction", 6, 6).text


def test_five_rounds_and_then_two_turns_bring_no_penalty():
    assert Party().do("threshold").do("step", times=5).do("threshold").do("road", times=2).health == WHOLE


def test_a_rest_inside_the_door_leaves_the_penalty_of_the_road():
    assert Party().do("road", times=8).do("threshold").do("rest").health == [9, 7, 5, 3]


def test_the_penalty_comes_off_damage():
    party = Party().do("threshold").do("step", times=8).do("fight", number=1, health=50)
    assert party.do("attack:m1", 15, 7).state.band.health == (45,)
