import pytest
from msgspec.structs import replace

import delvekit
from delvekit.games.expedition.rules import marching, world
from delvekit.games.expedition.state import Area
from tests.games.expedition.party import Party, fighting, outdoors, underground


def by_night(**how):
    """Off the road, with the town to the west and known ground to the east."""
    party = outdoors(**how)
    party.state.minute, party.state.roads = 22 * 60, frozenset()
    party.state.areas["", 2, 0] = Area("grassland", visited=True)
    world.survey(party.turn(), ("", 2, 0))
    return party


def test_nobody_straggles_unless_the_rule_is_in_play():
    assert by_night().do("east").rolled == ["wandering monsters (1 in 6)"]


@pytest.mark.parametrize(("face", "astray"), [(5, ["Orrin"]), (6, [])])
def test_by_night_the_hindmost_makes_a_check_of_6_to_keep_sight_of_the_front(face, astray):
    party = by_night(stragglers="yes").do("east", face)
    assert [who.name for who in party.state.party if who.astray] == astray


def test_finding_a_straggler_takes_a_turn():
    party = by_night(stragglers="yes").do("east", 1)
    assert party.label("regroup") == "Find Orrin (a Turn)"
    assert len(party.do("regroup").state.up) == 4 and party.state.minute == 24 * 60


def test_a_straggler_is_back_after_a_night():
    assert len(by_night(stragglers="yes").do("east", 1).do("sleep").state.up) == 4


@pytest.mark.parametrize(
    ("action", "values", "is_hard"),
    [("note", {}, False), ("light:candle", {}, True), ("order", {"bearer": "m3"}, True)],
)
def test_underground_the_front_is_seen_by_its_own_torch_or_lantern(action, values, is_hard):
    party = underground(stragglers="yes").do(action, **values)
    assert marching.front_is_hard_to_see(party.book, party.state) == is_hard


@pytest.mark.parametrize(("stragglers", "health"), [("no", 10), ("yes", 7)])
def test_whoever_holds_the_light_has_no_hand_for_a_shield(stragglers, health):
    party = fighting(stragglers=stragglers)
    party.state.party[0].shield = True
    assert party.do("bout", 1, 9, 4).health == [health]


def test_a_straggler_saves_a_party_whose_last_member_falls():
    party = fighting(stragglers="yes")
    brand = party.state.party[0]
    party.state.party.append(replace(brand, id="m2", name="Ives", astray=True))
    brand.wounds = 10
    assert party.do("bout", 1, 1).state.outcome is None and [who.name for who in party.state.up] == ["Ives"]


def test_at_a_table_a_straggler_takes_their_light_and_is_in_no_fight():
    party = Party().do("threshold").do("light:torch").do("order", holder_0="m3").do("straggle", 12, who="m3")
    assert "in the dark" in party.text and "Astray: Maud 7." in party.prompt
    assert "attack:m3" not in party.do("fight").ids
    assert "Astray" not in party.do("end-fight").do("regroup").prompt


@pytest.mark.parametrize(("age", "face", "followed"), [(2, 6, True), (3, 12, False), (3, 13, True)])
def test_at_a_table_a_trail_three_days_old_needs_a_check(age, face, followed):
    party = Party().do("lost", 1).do("track", face, age=age)
    assert ("follows the trail" in party.text, "does not know where" in party.prompt) == (followed, not followed)
    assert party.state.minute == 7 * 60


def test_the_rule_can_be_chosen_while_the_party_gathers():
    game = delvekit.new("expedition", seed=1)
    chosen = delvekit.new("expedition", seed=1, options={"stragglers": "yes"})
    assert "stragglers" not in [action.id for action in game.actions()]
    game.act("join:warfare")
    game.act("stragglers")
    chosen.act("join:warfare")
    assert game._state == chosen._state
    with pytest.raises(delvekit.DelvekitError, match="Choose from: no, yes"):
        delvekit.new("expedition", options={"stragglers": "often"})


def test_what_version_1_lacked_is_offered_last():
    assert by_night(stragglers="yes").do("east", 1).ids[-3:] == ["note", "search", "regroup"]
    assert Party().ids[-4:] == ["close", "search", "track", "straggle"]
