"""Torchlight's skilled games a second at full pace, against an older copy whose `src` is in DELVEKIT_RELEASED."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import delvekit

GAMES, TURNS = 10, 30


def results():
    from measure import Result

    ours, theirs = race("skilled", os.environ["DELVEKIT_RELEASED"], TURNS)
    yield Result("torchlight: skilled games", f"{ours:.0f} a second", f"released {theirs:.0f}", ours / theirs, 2)


def race(bot, other_source, turns):
    """Both rates, in processor time. The two copies take turns, on the same seeds."""
    homes = (str(Path(delvekit.__file__).parent.parent), other_source)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    players = [
        subprocess.Popen([sys.executable, __file__, bot], env=os.environ | {"PYTHONPATH": home}, **pipes)
        for home in homes
    ]
    times = [[], []]
    for turn in range(turns + 1):
        for player, taken in zip(players, times, strict=True):
            print(turn * GAMES, file=player.stdin, flush=True)
            taken.append(float(player.stdout.readline()))
    for player in players:
        player.communicate()
    return [GAMES / statistics.mean(taken[1:]) for taken in times]


if __name__ == "__main__":
    for line in sys.stdin:
        start = time.process_time()
        for seed in range(int(line), int(line) + GAMES):
            game, bot = delvekit.new("torchlight", seed=seed), delvekit.bot("torchlight", sys.argv[1], seed=seed)
            while game.outcome is None and game.moves < 5000:
                game.act(bot.choose(game))
        print(time.process_time() - start, flush=True)
