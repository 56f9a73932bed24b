import pytest

import delvekit
from tests.games.expedition.party import Brisk, at_the_door, in_a_passage


def test_the_ordered_light_is_lit_on_going_down_and_one_lit_by_hand_stays():
    party = Brisk(at_the_door(), light="candle").do("enter")
    assert party.state.flames[0].kind == "candle" and "lantern" not in party.text.partition(".")[0]
    assert party.do("light:torch").do("search").state.flames[0].kind == "torch"


@pytest.mark.parametrize(("order", "steps"), [("ask", []), ("careful", ["careful"]), ("hurry", ["hurry"])])
def test_a_trap_is_passed_by_order(order, steps):
    assert Brisk(in_a_passage(trap="tripwire"), traps=order).do("west").steps == ["west", *steps]


def test_every_order_can_be_ask_me():
    form = Brisk(at_the_door()).game.actions()[-1]
    assert len(form.fields) == 7 and all(field.options[-1].label == "ask me" for field in form.fields)


def test_the_tracker_is_the_same_at_either_pace():
    options = {"mode": "referee"}
    full, brisk = (delvekit.new("expedition", 1, options=options, pace=pace) for pace in ("full", "brisk"))
    for action in ("quick-start", "threshold", "light:torch", *["step"] * 8, "fight", "bout"):
        told = [[str(event) for event in game.act(action) if not event.detail] for game in (full, brisk)]
        assert told[0] == told[1] and full._state == brisk._state and full.view().prompt == brisk.view().prompt
        assert list(brisk.actions()) == sorted(full.actions(), key=lambda offer: offer.aside)
