"""Events are facts."""

import pickle

import pytest

from delvekit.core.events import Cue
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
    assert str(arena.events[0]) == "Ann hits Grendel for 1, leaving 19 health."


def test_the_events_of_a_whole_game_can_be_pickled_and_read_the_same():
    events = [event for move in backwards(bot_play("spelunk", 1)._last) for event in move.events]
    assert [*map(str, pickle.loads(pickle.dumps(events)))] == [*map(str, events)]
    assert "Note" not in {event.kind for event in events}


def test_each_blow_of_a_round_has_one_cue_between_the_tokens_on_the_map():
    arena = Arena("m<", monster={"skills": ["strike 3"]})
    ids = {token.label: token.id for token in arena.view.scene.tokens}
    cues = [event.cue for event in arena.do("strike:strike:0,0", "end").events if event.cue]
    ann, beast = ids["Ann"], ids["the beast"]
    assert cues == [Cue("blow", ann, beast, 1, "left"), Cue("blow", beast, ann, 3, "left")]


@pytest.mark.parametrize(
    ("rooms", "moves", "cause"),
    [
        ("<m", ["end"], "the beast"),
        ("<%", ["right", "end"], "the lava"),
        ("<_", ["right"], "the bottomless pit"),
        ("<.", ["exit"], "leaving without the prize"),
    ],
)
def test_a_lost_cave_says_what_lost_it(rooms, moves, cause):
    assert Arena(rooms, monster={"skills": ["strike 12"]}).do(*moves).events[-1].cause_of_loss == cause


@pytest.mark.parametrize("cave", ["badger-hole", "fungal-deep", "wyrms-hearth"])
def test_every_lost_game_of_random_play_names_a_cause_in_its_last_move(cave):
    games = [bot_play("spelunk", seed, moves=600, bot="random", options={"cave": cave}) for seed in range(6)]
    lost = [game for game in games if game.outcome == "lost"]
    assert lost and all(any(event.cause_of_loss for event in game._last.events) for game in lost)
