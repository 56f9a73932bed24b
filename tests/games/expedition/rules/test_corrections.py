import pytest

import delvekit
from delvekit.games.expedition.state import Stint
from tests.games.expedition.party import Party


def test_a_name_can_be_corrected_but_not_to_that_of_another():
    party = Party().do("muster").do("amend:m1", name="Brenna")
    with pytest.raises(delvekit.IllegalAction, match="has a Maud already"):
        party.do("amend:m1", name="Maud", xp=50)
    assert (party.state.party[0].name, party.state.party[0].xp) == ("Brenna", 0)


def test_a_lasting_injury_can_be_given_and_struck_off():
    party = Party().do("muster").do("amend:m1", injury_1="lost-eye").do("amend:m1", injury_2="crushed-ribs")
    brand = party.state.party[0]
    assert (brand.passions["proportion"], party.health[0]) == (2, 10)
    party.do("amend:m1", injury_1="-", injury_2="-")
    assert (brand.passions["proportion"], party.health[0], brand.injuries) == (3, 11, ())


def test_the_count_of_falls_can_be_corrected():
    party = Party().do("muster").do("amend:m1", falls=2).do("begin").do("wound", amount=11)
    assert "Brand dies of wounds" in party.do("town", 10).text


def test_present_health_is_set_as_it_is_shown_under_a_penalty():
    party = Party().do("road", times=5)
    assert party.do("correct", health_m1=4, health_m2=0).health == [4, 0, 6, 4] and party.state.party[1].out
    assert party.do("correct", health_m2=9).health == [4, 8, 6, 4] and "no more than 8" in party.text
    assert party.do("correct", fatigue=0).health == [5, 9, 7, 5]


def test_a_dead_torch_is_brought_back_without_using_another():
    party = Party(torch=1).do("threshold").do("light:torch").do("step", times=6)
    assert "torch, 2 Rounds" in party.do("correct", relit="torch", relit_rounds=2).prompt
    assert party.state.have("torch") == 0


def test_a_clock_set_back_over_midnight_charges_no_second_meal():
    party = Party(ration=12, water=12).do("correct", hour=23).do("road").do("correct", day=1, hour=23)
    assert "meal is due" not in party.prompt and party.do("road").state.have("ration") == 8
    assert party.do("correct", hour=23).do("road").state.have("ration") == 4


def test_a_midnight_that_the_clock_was_set_past_is_still_to_be_charged():
    party = Party(ration=12, water=12).do("correct", day=9, hour=23).do("road").do("correct", day=1, hour=23)
    assert party.do("road").state.have("ration") == 4


def test_a_meal_can_be_made_due_again():
    party = Party(ration=12, water=12).do("correct", hour=23).do("road").do("correct", day=1, hour=23)
    assert party.do("correct", meal="due").do("road").state.have("ration") == 4


def test_both_counts_can_be_corrected_from_either_side_of_the_threshold():
    party = Party().do("threshold").do("correct", stint=3, other_stint=5, other_fatigue=1)
    assert (party.state.delving, party.state.journeying) == (Stint(3, 0), Stint(5, 1))


def test_a_table_seats_twenty_and_a_campaign_six():
    for mode, most in (("referee", 20), ("campaign", 6)):
        game = delvekit.new("expedition", seed=1, options={"mode": mode})
        while "join:warfare" in [action.id for action in game.actions()]:
            game.act("join:warfare")
        game.act("begin")
        assert len({row.label for row in game.view().panels[1].rows}) == most
        assert len(game._edition.game.observe(game._state)) <= 48
