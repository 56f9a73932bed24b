import json
import random

import msgspec
import pytest

import delvekit
from delvekit.games.pagequest.bots import effort
from delvekit.games.pagequest.bots.duels import Duels
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.content.schema import Combat, Event, Option
from delvekit.games.pagequest.rules.questions import KERNEL
from tests.games.pagequest.folio import BUNDLED, ENEMIES, PLENTY, Run, random_run
from tests.support import bot_play, run

ORDER, DEFENCES = "ABCDFKLPSTW", "ADPW"
CHAINS = {"": "BDKPSTW", "B": "W", "D": "KPS", "K": "SW", "P": "KST", "S": "TW", "T": "DP", "W": "DKPSTW"}


def best_by_brute_force(moves, enemy, stamina, last=""):
    if stamina <= 0 or enemy <= 0 or not moves:
        return max(0, stamina) if enemy <= 0 else 0

    def hits(blow, reply):
        return blow not in DEFENCES and (reply not in DEFENCES or ORDER.index(blow) < ORDER.index(reply))

    theirs = last if moves[0] == "?" else moves[0]
    return max(
        best_by_brute_force(moves[1:], enemy - hits(m, theirs), stamina - hits(theirs, m), m) for m in CHAINS[last]
    )


def fights():
    rng = random.Random(0)
    yield from ((moves, enemy or 3, 5) for enemy, moves in ENEMIES.values())
    for _ in range(60):
        yield " ".join(rng.choices(ORDER, k=rng.randint(1, 7))), rng.randint(1, 4), rng.randint(1, 4)


@pytest.mark.parametrize(("moves", "enemy", "stamina"), list(fights()))
def test_the_fight_solver_equals_brute_force(moves, enemy, stamina):
    kill = Duels(BUNDLED, effort.Effort()).best_kill(Combat("x", "x", "", moves), enemy, stamina)
    assert (stamina - kill.wounds if kill else 0) == best_by_brute_force(moves.split(), enemy, stamina)


def winnable_by_brute_force(book, start):
    seen, todo = set(), [start]
    while todo:
        state = todo.pop()
        if state.phase == "won":
            return True
        for action in KERNEL.offers(book, state) if state.phase != "lost" else ():
            after = KERNEL.after(book, state, action)
            short = msgspec.structs.replace(
                after, played=after.played[-1:], mapped=(), crossed=tuple(sorted(after.crossed))
            )
            if (key := (msgspec.msgpack.encode(short), len(after.played))) not in seen:
                seen.add(key)
                todo.append(after)
    return False


@pytest.mark.parametrize("seed", range(40))
def test_the_quest_solver_equals_brute_force_from_any_position(seed):
    game = random_run(seed)
    verdict = Solver(game.book).from_position(game.state)
    assert verdict.winnable == winnable_by_brute_force(game.book, game.state)
    assert not verdict.winnable or game.do(*verdict.moves).state.phase == "won"


def replay(moves, **how):
    game = delvekit.new("pagequest", **how)
    for move in moves:
        game.act(move)
    return game.outcome


def test_the_bundled_quest_is_won_from_several_st_values_and_not_from_all():
    for stamina in (10, 5):
        answer = json.loads(run("solve", "pagequest", "--st", stamina, "--json").stdout)
        assert len(answer["columns"]) == stamina and replay(answer["moves"]) == "won"
    assert Solver(BUNDLED).with_stamina(1).winnable is False


def test_a_search_at_its_limit_says_unknown():
    assert Solver(BUNDLED).with_stamina(1, limit=5).winnable is None


def test_random_play_wins_under_one_game_in_a_hundred():
    assert sum(bot_play("pagequest", seed, bot="random").outcome == "won" for seed in range(500)) < 5


def test_one_fight_on_the_command_line():
    answer = json.loads(run("solve", "pagequest", "--fight", "w d d c w k", "--en", 3, "--st", 5, "--json").stdout)
    assert (answer["winnable"], answer["st_left"]) == (True, best_by_brute_force("WDDCWK", 3, 5))
    assert 'move 2: "X"' in run("solve", "pagequest", "--fight", "W X", "--en", 1, "--st", 1).stderr


def test_a_stamina_that_cannot_win_is_not_called_a_quest_that_cannot_be_won():
    assert run("solve", "pagequest", "--st", 1).stdout == "The quest cannot be won with ST 1.\n"


def forks(count):
    """Each leads on to the next by either of two options, and the last to certain death."""
    return tuple(
        Event(
            f"f{n}",
            "Fork",
            "",
            options=tuple(Option(way, way, then=f"f{n + 1}" if n < count else "13") for way in "ab"),
        )
        for n in range(count + 1)
    )


def maze():
    """2 to the power of 150 ways through events."""
    return Run("f0", st=1, entries=forks(150))


def leech():
    """A draining enemy that falls to 25 spells, in any of 2 to the power of 25 orders."""
    game = Run("leech", runes=PLENTY, entries=(Combat("leech", "Leech", "", " ".join("P" * 30), 25, drains=True),))
    for letter in "FL":
        game.book.moves[letter] = msgspec.structs.replace(game.book.moves[letter], next="FLW")
    return game


@pytest.mark.parametrize("quest", [maze, leech])
def test_the_solver_gives_up_on_more_ways_than_can_be_tried(quest, monkeypatch):
    monkeypatch.setattr(effort, "MOST_STEPS", 300_000)
    game = quest()
    assert Solver(game.book).from_position(game.state).winnable is None
    assert game.east().ids
