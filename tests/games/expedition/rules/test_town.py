import pytest

import delvekit
from delvekit.games.expedition.rules import characters
from tests.games.expedition.party import Party


def test_gold_slots_and_experience():
    game = delvekit.new("expedition", seed=1)
    game.act("join:warfare")
    game.act("begin")
    for order, rule in (({"ration": 23}, "115"), ({"rope": 10}, "11 slots")):
        with pytest.raises(delvekit.IllegalAction, match=rule):
            game.act("shop", **order)
    game._state.treasure = 8000
    game.act("carouse")
    who = game._state.party[0]
    assert (characters.level(who), characters.will_dice(who), game._state.gold) == (
        4,
        2,
        110,
    ) and who.will_health > 10


def test_a_penniless_party_is_not_left_without_light():
    party = Party("campaign")
    party.state.supplies, party.state.gold = {}, 0
    assert party.do("sleep", times=3).state.supplies == {"tinderbox": 1, "torch": 3}


def test_the_ready_party_has_slots_for_the_armour_that_treasure_buys():
    party = Party("campaign")
    before, party.state.treasure = sum(who.armour for who in party.state.party), 500
    assert before < sum(who.armour for who in party.do("restock").state.party) == 15 + 10 + 5 + 1


def test_the_usual_supplies_are_priced_beforehand_and_offered_only_while_something_is_lacking():
    game = delvekit.new("expedition", seed=1)
    game.act("quick-start")
    assert "restock" not in [action.id for action in game.actions()]
    game.act("unload", torch=2)
    game._state.gold, game._state.treasure = 2 * (each := game._rules.book.gear["torch"].cost), 0
    assert f"Buy the usual supplies and armour ({2 * each} gold)" in [action.label for action in game.actions()]
    game.act("restock")
    assert game._state.gold == 0 and "restock" not in [action.id for action in game.actions()]


def test_supplies_can_be_left_in_town():
    assert Party("campaign", rope=3).do("unload", rope=2).state.have("rope") == 1
