import msgspec

from delvekit.games.torchlight.rules.migration import upgrade
from delvekit.games.torchlight.state import EndOfEncounter, Lying, State
from tests.games.torchlight.table import Delve

MEET, END = {"do": "meet", "creature": "foe"}, {"do": "endofencounter"}


def upgraded(room=None, hero=None, **more):
    """A state as version 1 writes it, with one room that has a way down."""
    rooms = {(0, 0): {"number": 1, "section": "s1", "exits": 0b1101, **(room or {})}}
    hero = {"gear": {"stones": ["force-stone"]}, "spent_stones": [], **(hero or {})}
    old = {"mode": "free", "depth": 4, "hero": hero, "rooms": rooms, "foe": None, "agenda": [], **more}
    new = upgrade(Delve({"way_down": True}).rules, old, 1)
    return msgspec.msgpack.decode(msgspec.msgpack.encode(new), type=State)


def test_exits_become_sides_and_a_room_keeps_its_stair():
    assert (upgraded().room.exits, upgraded().room.way_down) == ((0, 2, 3), True)


def test_what_was_bought_is_still_told_from_what_was_found():
    floor = upgraded({"floor": ["torch", "rope", "torch"], "own": ["torch"]}).room.floor
    assert floor == (Lying("torch", bought=True), Lying("rope"), Lying("torch"))


def test_a_spent_stone_that_was_put_down_is_spent_where_it_lies():
    state = upgraded({"floor": ["calm-stone"]}, {"spent_stones": ["calm-stone", "force-stone", "flame-stone"]})
    assert (state.room.floor, state.hero.spent_stones) == ((Lying("calm-stone", spent=True),), ("force-stone",))


def test_an_encounter_whose_foe_has_been_met_has_had_its_roll_for_numbers():
    assert upgraded({"pending": [MEET, END]}).room.pending[1] == EndOfEncounter(counted=True)
    assert upgraded(foe={"meeting": MEET, "endurance": 1}, agenda=[END]).agenda == (EndOfEncounter(counted=True),)
    assert upgraded(agenda=[END]).agenda == (EndOfEncounter(counted=False),)
