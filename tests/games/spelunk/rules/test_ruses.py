"""What is hidden makes no difference to anything that a player or a bot is given."""

import pytest

from delvekit.core.dice import Dice
from delvekit.games.spelunk import GAME
from tests.games.spelunk.arena import Arena

RUSES = {"T": {"ruse": 9, "damage": 5}, "m": {"ruse": 9}, "*": {"ruse": 9}, "P": {"ruse": 9}}
AMBUSHER = {"routine": "chase", "skills": ["run 2", "strike 3"]}


@pytest.mark.parametrize("char", "TmD*")
def test_an_unspotted_ruse_looks_like_nothing(char):
    hidden, bare = Arena(f"<...{char}", things={char: {"ruse": 1}}), Arena("<..." + ("#" if char == "D" else "."))
    assert hidden.rules.view(hidden.state) == bare.rules.view(bare.state) and hidden.ids == bare.ids


def given_out(arena):
    """The view, the observation, the bot's choice, and how a fork plays on."""
    rules, fork = arena.rules, arena.rules.disguise(arena.state, Dice(1))
    choice = GAME.strategies["skilled"](rules)(fork, rules.actions(fork), Dice(2))
    seen = [arena.view, rules.actions(arena.state), GAME.observe(arena.state), choice]
    for action in ["right"] * 3 + ["end"] + ["right", "end"] * 3:
        if action in [legal.id for legal in rules.actions(fork)]:
            seen += [*map(str, rules.apply(fork, action, {}, Dice(3))), rules.view(fork), rules.actions(fork)]
    return seen


@pytest.mark.parametrize("grid", ["<...T..", "<....m.", "<...*..", "<...P..|Q", "<..T.m*"])
def test_a_cave_with_ruses_gives_out_the_same_as_one_without(grid):
    assert given_out(Arena(grid, things=RUSES, monster=AMBUSHER)) == given_out(Arena("<......", monster=AMBUSHER))


def test_a_fork_meets_no_ruse_in_a_room_not_yet_seen():
    arena = Arena("<P|QTm", things={"T": RUSES["T"], "m": RUSES["m"]}, monster=AMBUSHER)
    arena.state = arena.rules.disguise(arena.state, Dice(1))
    assert arena.do("right", "pass", "right", "end").hero.hp == 10 and arena.state.monsters["r1"] == []


def test_a_fork_keeps_a_trap_that_has_been_spotted():
    arena = Arena("<T", "spot 9", things=RUSES)
    arena.state = arena.rules.disguise(arena.state, Dice(1))
    assert arena.do("right", "end").hero.hp == 5


def test_a_fork_does_not_hold_what_a_flawed_spot_has_missed():
    arena = Arena("<..T", "spot 9 unreliable", things=RUSES, face=1)
    assert arena.state.verdicts and not arena.rules.disguise(arena.state, Dice(1)).verdicts
