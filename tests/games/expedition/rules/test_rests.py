import pytest

from delvekit.games.expedition.state import Stint
from tests.games.expedition.party import WHOLE, Party, underground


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


def test_wanderers_come_every_second_round_and_every_turn_off_the_road():
    party = Party()
    assert [len(party.do(step).rolled) for step in ("step", "road", "threshold", "step", "step")] == [1, 0, 0, 0, 1]


def test_a_rest_in_a_dungeon_rolls_once_for_wanderers():
    assert "Wandering monsters" in Party().do("threshold").do("rest", 1).text


def test_a_nap_before_dawn_is_not_a_night():
    assert Party().do("correct", hour=5, minute=50).do("sleep").state.minute == 11 * 60 + 50


def test_five_rounds_and_then_two_turns_bring_no_penalty():
    assert Party().do("threshold").do("step", times=5).do("threshold").do("road", times=2).health == WHOLE


def test_a_rest_inside_the_door_leaves_the_penalty_of_the_road():
    assert Party().do("road", times=8).do("threshold").do("rest").health == [9, 7, 5, 3]


def test_a_rest_with_nobody_hurt_does_not_use_up_the_healing():
    party = Party().do("threshold").do("rest")
    party.state.party[0].wounds = 5
    assert party.do("rest", 3).health[0] == 9


def test_a_rest_due_on_the_road_does_not_tire_a_party_underground():
    assert Party().do("road", times=4).do("threshold").do("step", times=6).health == WHOLE


def test_the_count_of_turns_goes_on_after_a_dungeon():
    party = Party().do("road", times=4).do("threshold").do("step").do("rest").do("threshold")
    assert party.do("road").health == [10, 8, 6, 4]


def test_the_two_penalties_add_up_and_each_is_lifted_by_its_own_rest():
    party = Party().do("road", times=7).do("threshold").do("step", times=7)
    assert party.health == [8, 6, 4, 2] and "Penalty -3 (-2 until a Rest in the open)." in party.prompt
    assert party.do("threshold").do("rest").health == [10, 8, 6, 4] and "The -1 from the dungeon stays" in party.text
    assert party.do("threshold").do("rest").health == WHOLE


def test_a_nights_sleep_lifts_both_penalties():
    assert Party().do("threshold").do("step", times=8).do("threshold").do("road", times=5).do("sleep").health == WHOLE


def test_the_campaign_counts_rounds_apart_from_turns():
    party = underground()
    party.state.journeying = Stint(8, 2)
    assert party.do("rest").health == [9, 7, 5, 3] and party.do("leave").do("rest").health == WHOLE


def test_a_penalty_that_a_rest_does_not_lift_comes_off_its_healing():
    party = Party().do("wound", amount=6).do("road", times=5).do("threshold").do("rest", 4)
    assert party.state.party[0].wounds == 6 - (4 - 1)
