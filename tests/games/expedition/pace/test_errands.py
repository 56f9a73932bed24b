import pytest

from delvekit.games.expedition.state import Camp, Dwellers, Flame, Stint
from tests.games.expedition.party import Brisk, Party, fighting, in_a_passage, lost, on_a_road, underground

RATS = Dwellers("salt-rat", 2)


def test_a_journey_rests_after_four_turns_and_goes_on():
    party = Brisk(on_a_road(6)).do("go:town")
    assert party.steps == ["west"] * 4 + ["rest"] + ["west"] * 2 and party.state.in_town
    assert party.text == "The party marches for 6 hours. The party stops to rest, and uses 4 Camp items. Lastlamp."


@pytest.mark.parametrize(("orders", "items"), [({"rest": "ask"}, 20), ({}, 3)])
def test_it_asks_before_pushing_on_if_ordered_to_or_if_a_rest_would_be_rough(orders, items):
    party = Brisk(on_a_road(6, camp=items), **orders).do("go:town")
    assert party.steps == ["west"] * 4 and "rest, or push on" in party.text and "rest" in party.choices
    assert party.do("go:town").state.in_town and party.state.fatigue == 1


def test_a_party_ordered_never_to_rest_pushes_on():
    party = Brisk(on_a_road(7), rest="never").do("go:town")
    assert party.steps == ["west"] * 7 and party.state.fatigue == 2


def test_a_journey_holds_back_from_a_midnight_that_kills():
    start = on_a_road(3, ration=0)
    start.state.minute, start.state.party[3].hunger = 22 * 60, 4
    party = Brisk(start).do("go:town")
    assert party.steps == ["west"] and "Orrin will die" in party.reason and "go:town" not in party.choices


def test_the_way_out_slips_past_dwellers_met_before():
    party = Brisk(in_a_passage(dwellers=RATS)).do("go:out")
    assert party.steps == ["west", "pass", "west", "leave"] and not party.state.indoors


@pytest.mark.parametrize(("orders", "faces"), [({"avoid": "ask"}, ()), ({}, (1, 1, 1))])
def test_it_stops_for_them_if_ordered_to_or_if_they_attack(orders, faces):
    party = Brisk(in_a_passage(dwellers=RATS), **orders).do("go:out", *faces)
    assert party.steps == ["west"] and party.state.band


def test_no_rest_is_taken_unasked_among_dwellers():
    start = in_a_passage(dwellers=RATS)
    start.state.delving = Stint(5)
    party = Brisk(start).do("go:out")
    assert party.steps == ["west", "pass"] and "not alone" in party.text


def test_an_errand_stops_when_the_last_light_is_lit():
    start = in_a_passage()
    start.state.flames, start.state.supplies = (Flame("torch", 1),), {"torch": 1}
    assert Brisk(start).do("go:out").reason.endswith("that is its last light.")


def test_exploring_walks_to_an_untried_door_opens_it_and_stops_in_the_new_room():
    party = Brisk(in_a_passage("WOLO")).do("explore")
    assert party.steps == ["west", "force:south", "south"] and party.state.cell == (1, 1)


def test_it_stops_at_a_lock_if_ordered_to():
    assert Brisk(in_a_passage("WOLO"), doors="ask").do("explore").steps == ["west"]


@pytest.mark.parametrize(("order", "rounds"), [("all", 4), ("quick", 1), ("never", 0)])
def test_it_searches_by_order(order, rounds):
    """The forge takes one Round, and the ossuary three."""
    steps = Brisk(in_a_passage("WOOO"), search=order).do("explore").steps
    assert steps[: steps.index("south")].count("search") == rounds


def test_with_no_door_left_there_is_no_exploring():
    assert list(Brisk(in_a_passage()).choices) == ["go:out", "try", "search-out"]


def test_a_search_goes_on_to_its_end():
    party = Brisk(underground(place="ossuary")).do("search-out")
    assert party.steps == ["search"] * 3 and party.text.startswith("One skull") and party.state.treasure


def test_a_lost_party_retraces_its_steps_until_it_knows_the_way():
    party = Brisk(lost()).do("find-way", 1, 1)
    assert party.steps == ["retrace"] * 2 and not party.state.lost_since


def test_making_camp_renews_an_old_one_and_sleeps():
    start = on_a_road(2)
    start.state.camps, start.state.minute = {(2, 0): Camp(0)}, (4 * 24 + 20) * 60
    party = Brisk(start).do("make-camp")
    assert party.steps == ["camp", "sleep"] and party.state.have("camp") == 16


@pytest.mark.parametrize(("healing", "steps"), [(6, ["heal:m3"]), (2, ["heal:m3", "rest"])])
def test_resting_until_fit_takes_a_rest_only_if_the_healer_is_not_enough(healing, steps):
    start = underground()
    start.state.party[0].wounds = 5
    party = Brisk(start).do("recover", healing)
    assert party.steps == steps and party.state.party[0].wounds == 0 and "recover" not in party.choices


def back_in_town():
    """It left with 3 torches, and has none."""
    party = Brisk(on_a_road(1, torch=3)).do("west").do("east")
    party.state.supplies["torch"], party.state.treasure = 0, 8400
    return party.do("west")


def test_restocking_buys_back_what_the_party_last_left_with():
    assert back_in_town().do("restock-again").state.have("torch") == 3


def test_refitting_shops_spends_and_sleeps():
    party = back_in_town().do("refit")
    assert party.steps == ["shop", "carouse", "sleep"] and "Brand, Sable, Maud and Orrin reach level 2." in party.text


def test_fighting_on_stops_when_a_blow_could_fell_someone():
    """Brand has 11 Health, and each Defense that passes costs 1. The foe's die is a d6."""
    party = Brisk(fighting()).do("fight-on")
    assert party.steps == ["bout"] * 5 and party.reason == "One more blow could fell Brand."
    assert "the party deals 50 damage. Brand loses 5 Health." in party.text


@pytest.mark.parametrize(
    ("orders", "faces", "steps"),
    [
        ({}, (), ["cast:m4:herons-lance"] * 2),
        ({"blow_m4": "weapon"}, (), ["bout"] * 2),
        ({"blow_m4": "ask"}, (), ["bout"]),
        ({}, (15, 9, 15, 8, 15, 6, 1), ["cast:m4:herons-lance"]),
    ],
)
def test_a_caster_strikes_their_usual_blow_until_it_is_lost(orders, faces, steps):
    start = fighting(health=50)
    start.state.party = Party("campaign").state.party
    start.state.party[3].zone = 1
    assert Brisk(start, **orders).do("fight-on", *faces).steps == steps
