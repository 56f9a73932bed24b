import pytest

from delvekit.core.dice import Dice
from delvekit.games.expedition.rules import lights
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import Flame
from tests.games.expedition.party import Party, underground


def test_a_shuttered_lantern_stays_so_when_it_is_refilled():
    party = underground().do("shutter")
    party.state.flames = (Flame("lantern", 1),)
    assert party.do("rest").state.shuttered and party.state.flames == (Flame("lantern", 23),)


@pytest.mark.parametrize(("light", "rounds"), [("torch", 6), ("candle", 6), ("lantern", 24)])
def test_a_light_burns_down_with_a_warning(light, rounds):
    party = Party().do("threshold").do(f"light:{light}").do("step", times=rounds - 1)
    assert "about to fail" in party.view.prompt[1] and not party.do("step").state.flames


@pytest.mark.parametrize(
    ("actions", "odds"),
    [(["light:torch"], 3), (["light:lantern"], 3), (["light:candle"], 1), (["light:lantern", "shutter"], 0)],
)
def test_notice_rates(actions, odds):
    party = Party().do("threshold")
    for action in actions:
        party.do(action)
    turn = Turn(party.book, party.state, Dice(0), [])
    assert sum(lights.noticed(turn) for _ in range(6000)) == pytest.approx(1000 * odds, rel=0.08)


def test_each_light_keeps_its_own_time():
    party = Party().do("threshold").do("light:lantern").do("light:torch").do("step", times=2).do("light:torch")
    assert "Maud's torch, 6 Rounds; Sable's torch, 4 Rounds; Brand's lantern, 22 Rounds" in party.view.prompt[0]
    assert "Light: Brand's lantern, 16 Rounds." in party.do("step", times=6).view.prompt[0]
    assert "Light: none" in party.do("correct", light_0=0).view.prompt[0]


def test_one_lantern_is_refilled_and_not_lit_twice():
    party = Party().do("threshold").do("light:lantern").do("step")
    assert party.label("light:lantern") == "Refill the lantern (3)"
    party.do("light:lantern")
    assert "Light: Brand's lantern, 24 Rounds." in party.view.prompt[0] and party.state.have("oil") == 2


def test_the_brightest_light_that_shows_is_the_one_noticed():
    party = Party().do("threshold").do("light:lantern").do("light:candle")
    assert "3 in 6" in party.do("notice").rolled[0] and "1 in 6" in party.do("shutter").do("notice").rolled[0]


def test_putting_all_out_keeps_what_is_left_of_every_torch():
    party = Party(torch=2).do("threshold").do("light:torch").do("step", times=2).do("light:torch").do("douse")
    assert party.label("light:torch") == "Relight a torch (0)"
    assert [party.do("light:torch").text for _ in range(2)] == [f"The torch is lit, for {n} Rounds." for n in (6, 4)]
    assert "light:torch" not in party.ids


def test_a_light_is_handed_on_in_the_marching_order_and_picked_up_from_the_fallen():
    party = Party().do("threshold").do("light:torch").do("order", holder_0="m4")
    assert "Orrin holds the torch." in party.text and "Orrin's torch" in party.prompt
    assert "Brand's torch" in party.do("wound", who="m4", amount=5).prompt


def test_a_party_whose_light_dies_may_lose_its_way_until_it_has_another():
    party = Party().do("threshold").do("light:candle").do("step", times=5)
    assert "grope" not in party.ids and "in the dark" in party.do("step").text
    assert "does not know where" not in party.do("grope", 13).prompt
    assert "does not know where" in party.do("grope", 13).prompt  # the seventh Round has brought -1
    assert "does not know where" not in party.do("light:torch").prompt and party.state.minute == 360 + 80
