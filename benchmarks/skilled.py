"""Skilled games a second at full pace, against the released commit, which is taken from git and run beside this one."""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from measure import Result

from delvekit.lab.intervals import wilson

RELEASED = "8a7d094"
ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 4
GAMES = {"torchlight": (100, 2), "labyrinth": (25, 2), "expedition": (100, 1)}
"""The games in a round, and the least ratio."""
PLAYER = """
import json, sys, time, delvekit
name, first, games = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
delvekit.new(name, 0)
won, start = 0, time.process_time()
for seed in range(first, first + games):
    game, bot = delvekit.new(name, seed), delvekit.bot(name, "skilled", seed)
    game.act("quick-start")
    while game.outcome is None and game.moves < 5000:
        game.act(bot.choose(game))
    won += game.outcome == "won"
print(json.dumps([delvekit.__file__, won, time.process_time() - start]))
"""


def released(folder):
    archive = subprocess.run(["git", "archive", RELEASED, "src"], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    return Path(folder).resolve() / "src"


def played(source, name, first, games):
    """The games won, and the CPU seconds, in a new process whose caches start empty."""
    command = [sys.executable, "-c", PLAYER, name, str(first), str(games)]
    said = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source)}, check=True, stdout=subprocess.PIPE)
    file, won, seconds = json.loads(said.stdout)
    assert Path(file).is_relative_to(source), f"{file} was played in place of {source}"
    return won, seconds


def results():
    with tempfile.TemporaryDirectory() as folder:
        sources = ROOT / "src", released(folder)
        for name, (each, at_least) in GAMES.items():
            rounds = [[played(source, name, n * each, each) for source in sources] for n in range(ROUNDS)]
            (won, ours), (old_won, old) = (map(sum, zip(*side, strict=True)) for side in zip(*rounds, strict=True))
            games = each * ROUNDS
            rates = f"{games / ours:.1f} games/s", f"{RELEASED} {games / old:.1f}"
            yield Result(f"{name}: skilled games", *rates, old / ours, at_least)
            low, high = wilson(old_won, games)
            interval = f"{RELEASED} {low:.0%} to {high:.0%}"
            yield Result(f"{name}: won of {games}", f"{won / games:.0%}", interval, won / games / max(low, 1e-9), 1)
