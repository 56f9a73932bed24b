"""PageQuest's play and its solver against the peer, and 100 generated quests."""

import random
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path

from measure import Result, peer_playout, play_and_clone, rate

import delvekit
from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.state import State
from delvekit.packs.files import read_pack, write_pack


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def results():
    yield from play_and_clone("pagequest", mid_game=20)
    million = 1e6 / rate(peer_playout())
    rules = GAME.rules(read_pack(GAME.bundled_pack))
    took = timed(Solver(rules.book).plan, State())[1]
    yield Result("pagequest: solve", f"{took:.2f} s", f"1,000,000 steps, {million:.0f} s", took / million, at_most=1)
    tracemalloc.start()
    Solver(rules.book).plan(State())
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    yield Result("pagequest: memory that it allocates", f"{peak:.0f} MB", "1,000 MB", peak / 1000, at_most=1)

    hints, rng = [], random.Random(0)
    while len(hints) < 200:
        game = delvekit.new("pagequest")
        game.act("quick-start")
        while game.outcome is None and game.moves < 40:
            hints.append(timed(GAME.hint, rules, game._state)[1])
            game.act(rng.choice(game.actions()))
    for name, took in (("median", statistics.median(hints)), ("slowest", max(hints))):
        yield Result(
            f"pagequest: {name} hint in random play", f"{took:.2f} s", f"{million:.0f} s", took / million, at_most=0.1
        )

    maps, won, times = set(), 0, []
    for seed in range(100):
        files, took = timed(GAME.generate, seed, ("easy", "fair", "hard")[seed % 3])
        times.append(took)
        maps.add(dict(files)["quest.toml"])
        with tempfile.TemporaryDirectory() as folder:
            write_pack(Path(folder), files)
            game = delvekit.new("pagequest", pack=folder)
        for move in Solver(game._rules.book).plan(State()).moves:
            game.act(move)
        won += game.outcome == "won"
    made = f"{len(maps)} distinct, {won} won; median {statistics.median(times):.1f} s, slowest {max(times):.0f} s"
    yield Result("pagequest: generated quests", made, "100", min(len(maps), won) / 100, 1)
