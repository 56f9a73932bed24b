"""Hints, and the skilled bot where it needs the solver."""

import pytest

import delvekit
from delvekit.games.spelunk import GAME
from delvekit.games.spelunk.bots.advice import advise
from delvekit.play.catalogue import edition_of
from delvekit.play.game import begin
from tests.games.spelunk.arena import Arena, files

FERRY = "............ <..........P ##==______##|Q.*"
FAR = {"=": {"travel": [6, 0], "speed": 2}}


def hints(rooms, *moves, **more):
    arena = Arena(rooms, **more).do(*moves)
    return GAME.hint(arena.rules, arena.state)


def test_hints_give_the_aim_then_its_cost_then_the_moves():
    aim, cost, moves = hints("<..^^^.*")
    assert aim == "Take the thing, off to your right."
    assert "3 turns, for 1 health" in cost  # a Run of 3 cannot clear three tiles
    assert moves.startswith("Next: right") and moves.endswith("end the turn.")


def test_with_the_prize_the_hint_is_to_leave():
    assert hints("<*", "right")[2] == "Next: left; leave the cave."


def test_a_hint_looks_past_a_turn_with_nothing_left_in_it():
    assert hints("<....*", "right", "right", "right")[2] == "Next: end the turn; right twice."


@pytest.mark.parametrize(
    ("rooms", "other", "things"),
    [
        ("<..T..*", "<.....*", {"T": {"ruse": 9, "damage": 20}}),
        ("<..m..*", "<.....*", {"m": {"ruse": 9}}),
        ("<..P|Q.*", "<..P|Q%%%%%*", {}),
        ("*D<", "*#<", {"D": {"ruse": 9}}),
    ],
)
def test_a_hint_is_the_same_whatever_is_hidden_or_unvisited(rooms, other, things):
    assert hints(rooms, things=things) == hints(other)


def test_a_hint_does_not_know_what_a_lever_works():
    things = {"D": {"difficulty": 9}}
    assert hints("TS.<D*", things=things) == hints("TS.<D*", things=things | {"S": {"wires": ["T"]}})


@pytest.mark.parametrize("pace", ["full", "brisk"])
@pytest.mark.parametrize("party", ["ann", "ann,bob"])
def test_the_skilled_bot_takes_a_ferry_there_and_back(pace, party):
    game = begin(edition_of("spelunk", files(FERRY, things=FAR)), 1, {"hero": party}, pace=pace)
    bot = delvekit.bot("spelunk", "skilled")
    while game.outcome is None and game.moves < 200:
        game.act(bot.choose(game))
    assert game.outcome == "won"


@pytest.mark.parametrize("floor", "_%")
def test_a_hint_does_not_snatch_a_treasure_with_nowhere_to_land(floor):
    arena = Arena(f"......... ...*..... <........ #=....... #{floor * 8}", things={"=": {"travel": [5, 0]}})
    arena.do(*advise(arena.rules.book, arena.state).moves)
    assert arena.hero.items == ("thing",)
    assert any(y == 2 for _, y in arena.reach)  # on the platform or the bank
