import pytest
from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.games.expedition.rules import world
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import Area, Trail
from tests.games.expedition.party import Party, lost, outdoors


def test_a_lost_party_is_off_the_map_until_it_meets_a_known_place():
    party = Party("campaign")
    party.state.roads, party.state.at = frozenset(), ("", 2, 0)
    party.state.areas |= {("", x, 0): Area(party.book.content.terrains[0].id, visited=x < 3) for x in (1, 2, 3)}
    world.survey(Turn(party.book, party.state, Dice(0), []), party.state.at)
    party.do("east", 1)
    assert party.state.at != ("", 3, 0) and "party" not in [token.kind for token in party.view.scene.tokens]
    back = next(way for side, way in enumerate(world.HEX_WAYS) if world.beside(party.state.at, side) == ("", 2, 0))
    assert not party.do(back).state.lost_since


@pytest.mark.parametrize(("age", "checked"), [(2, False), (3, True)])
def test_a_trail_three_days_old_needs_a_check(age, checked):
    party = Party("campaign")
    party.state.areas[party.state.at] = replace(party.state.area, trail=Trail(1, -age))
    assert any("trail" in name for name in party.do("track").rolled) == checked


@pytest.mark.parametrize(("post", "phase", "armour"), [("flank", "trap", 8), ("rear", "roaming", 5)])
def test_navigators_are_warned_of_a_hazard_first(post, phase, armour):
    party = outdoors(trap="old-shaft").do("west").do("order", m3=post, m4=post)
    brand = party.do("east", 1, 3).state.party[0]
    assert (party.state.phase, brand.armour_left) == (phase, armour)


def test_a_lost_party_can_retrace_its_steps():
    party = lost()
    assert party.do("retrace", 12, 12).state.lost_since and not party.do("retrace", 2, 13).state.lost_since


def test_a_lost_party_camps_at_one_item_a_person():
    party = lost()
    gear = party.state.have("camp")
    assert not party.do("rest").rolled and party.state.have("camp") == gear - 4 and not party.state.camps
