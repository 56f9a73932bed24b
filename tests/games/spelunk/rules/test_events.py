"""Events are facts."""

import pickle

from delvekit.play.history import backwards
from tests.games.spelunk.arena import Arena
from tests.support import bot_play


def test_a_death_says_who_dealt_it_to_whom_and_where():
    (death,) = Arena("<m", monster={"skills": ["strike 12"]}).do("end").told("Killed")
    assert (death.who, death.whom, death.amount, death.where) == ("the beast", "Ann", 10, ("r0", 0, 0))
    assert death.cause == "strike" and death.stops_walk


def test_a_wound_to_a_monster_does_not_stop_a_walk():
    (wound,) = Arena("<m", "strike 2").strike().told("Wounded")
    assert (wound.who, wound.whom, wound.amount, wound.left, wound.stops_walk) == ("Ann", "the beast", 3, 17, False)


def test_entering_a_room_says_whom_it_meets_but_not_an_ambusher():
    assert Arena("<..m").told("RoomEntered")[0].whom == ("the beast",)
    assert Arena("<..m", things={"m": {"ruse": 1}}).told("RoomEntered")[0].whom == ()


def test_a_monsters_move_is_a_detail():
    (move,) = Arena("<...m", monster={"routine": "chase", "skills": ["run 2"]}).do("end").told("MonsterMoved")
    assert (move.start, move.where, move.detail) == ((4, 0), ("r0", 2, 0), True)


def test_a_name_that_takes_no_article_is_given_none():
    arena = Arena("<m", monster={"name": "Grendel", "article": "none"}).strike()
    assert str(arena.events[0]) == "Grendel loses 1 to Ann, and has 19 left."


def test_the_events_of_a_whole_game_can_be_pickled_and_read_the_same():
    events = [event for move in backwards(bot_play("spelunk", 1)._last) for event in move.events]
    assert [*map(str, pickle.loads(pickle.dumps(events)))] == [*map(str, events)]
    assert "Note" not in {event.kind for event in events}
