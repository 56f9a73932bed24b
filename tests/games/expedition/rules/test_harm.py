import pytest

from tests.games.expedition.party import WHOLE, Party


def test_hunger_kills_and_a_good_day_takes_one_back():
    party = Party(ration=0, water=99, camp=99)
    assert party.do("sleep", times=4).health == [7, 5, 3, 1]
    assert party.do("sleep").health == [6, 4, 2] and "dies of hunger" in party.text
    assert party.do("supplies", ration=3).do("sleep").health == [7, 5, 3]


@pytest.mark.parametrize(("face", "left", "injuries"), [(1, 3, 0), (5, 4, 1), (10, 4, 0)])
def test_whoever_is_out_rolls_a_d10_in_safety(face, left, injuries):
    party = Party().do("wound", amount=11)
    assert party.health[0] == 0 and len(party.do("town", face).state.party) == left
    assert len(party.state.party[0].injuries) == injuries


def test_the_third_time_is_death():
    party = Party(ration=99, water=99)
    assert [len(party.do("wound", amount=11).do("town", 10).state.party) for _ in range(3)] == [4, 4, 3]


def test_the_inn_feeds_the_party_and_adds_nothing_to_its_packs():
    party = Party(ration=1, water=0).do("town", times=3)
    assert (party.health, party.state.have("ration"), party.state.have("water")) == (WHOLE, 1, 0)


def test_whoever_is_out_can_still_starve():
    party = Party(ration=0, camp=0).do("wound", who="m4", amount=5)
    assert [len(party.do("sleep").state.party) for _ in range(5)] == [4, 4, 4, 4, 3]
