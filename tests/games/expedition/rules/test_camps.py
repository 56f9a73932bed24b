from tests.games.expedition.party import WHOLE, Party, outdoors


def test_a_stale_camp_can_be_set_up_afresh():
    party = outdoors().do("rest")
    assert "camp" not in party.ids
    party.state.minute += 72 * 60
    gear = party.state.have("camp")
    assert not party.do("camp").do("rest").rolled and party.state.have("camp") == gear - 4


def test_a_catastrophe_in_the_campaign_comes_from_the_pack():
    party = outdoors()
    party.state.supplies["camp"] = 0
    assert party.book.content.catastrophes[0].text in party.do("rest", 1, 1).text


def test_a_camp_is_safe_on_its_third_day_and_not_on_its_fourth():
    party = Party(ration=99, water=99, camp=4).do("rest")
    assert party.state.have("camp") == 0 and not party.do("correct", day=4, hour=4).do("rest").rolled
    assert party.do("rest").rolled == ["a catastrophe (1 in 6)"] and not party.do("rest").rolled
    assert "A catastrophe" in party.do("correct", day=5, hour=9).do("rest", 1).text
    assert party.rolled == ["a catastrophe (1 in 6)"] and party.health == WHOLE


def test_a_night_that_runs_into_the_fourth_day_is_rolled_for():
    party = Party(ration=99, water=99, camp=4)
    assert [party.do("sleep").rolled for _ in range(5)] == [[], [], [], *[["a catastrophe (1 in 6)"]] * 2]


def test_resting_rough_risks_a_catastrophe_at_once():
    assert Party(camp=3).do("rest").rolled == ["a catastrophe (1 in 6)"]


def test_the_tracker_renews_an_old_camp_without_rolling_for_the_days_gone_by():
    party = Party(camp=8).do("rest")
    assert "camp" not in party.ids
    assert party.do("correct", day=20).label("rest") == "Rest (17 days at risk)"
    assert not party.do("camp").do("rest").rolled and party.state.have("camp") == 0
    assert "At camp 1: safe for 70 hours." in party.view.prompt
