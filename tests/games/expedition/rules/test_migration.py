"""States in the shape of version 1. Whole saves of it are among the kept fixtures."""

import msgspec

from delvekit.games.expedition.rules.migration import upgrade
from delvekit.games.expedition.state import Camp, Flame, Friend, State, Stint

BRAND = {"id": "m1", "name": "Brand", "calling": "warfare", "passions": {}, "will_health": 10}


def upgraded(**changes):
    old = {"minute": 360, "indoors": False, "stint": 0, "fatigue": 0, "light": "", "burning": {}, "camps": {}}
    plain = upgrade(None, old | {"people": [], "party": []} | changes, 1)
    return msgspec.msgpack.decode(msgspec.msgpack.encode(plain), type=State)


def test_the_one_count_goes_to_where_the_party_is():
    inside, outside = upgraded(indoors=True, stint=8, fatigue=2), upgraded(stint=5, fatigue=1)
    assert (inside.delving, inside.journeying) == (Stint(8, 2), Stint())
    assert (outside.delving, outside.journeying) == (Stint(), Stint(5, 1))


def test_lights_keep_their_order_and_their_rounds():
    state = upgraded(
        light="torch", burning={"torch": 4, "candle": 2, "lantern": 0, "glow": 3}, also_lit=[["lantern", 9]]
    )
    assert (state.flames, state.stubs) == ((Flame("torch", 4), Flame("lantern", 9)), (Flame("candle", 2),))


def test_dents_and_wards_become_armour_left():
    state = upgraded(party=[BRAND | {"armour": 8, "dented": 3}, BRAND | {"dented": -5}, BRAND | {"armour": 2}])
    assert [who.armour_left for who in state.party] == [5, 5, 2]


def test_camps_friends_and_meals_are_carried_over():
    people = ["footpad, day 2: Run, day 3: or night."]
    state = upgraded(minute=3000, camps={(1, 0): 400, (2, 0): 900}, camps_risked={(1, 0): 6160}, people=people)
    assert state.camps == {(1, 0): Camp(400, 6160), (2, 0): Camp(900)}
    assert state.friends == (Friend("footpad", 2, "Run, day 3: or night."),) and state.meals == (1, 2)
