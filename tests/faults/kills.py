"""Killing the real command while it plays as fast as it can save."""

import subprocess
import time

import delvekit
from tests.support import COMMAND, position, typable

MOVES = 60


def one_kill(name, rng, folder):
    seed, path = rng.getrandbits(32), folder / "game.delve"
    script = list(typable(delvekit.new(name, seed), delvekit.bot(name, "random", seed), MOVES))
    command = [*COMMAND, "play", name, "--seed", str(seed), "--save", str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write("".join(f"{number}\n" for _, number in script[:-1]).encode())
        prompts, wanted = 0, rng.randrange(1, max(2, len(script) - 1))
        while prompts < wanted:
            line = process.stdout.readline()
            assert line, "the command stopped early"
            prompts += line.startswith(b"Your choice:")
        _wait_for_a_write(path.with_name(f"{path.name}-journal"), rng)
        process.kill()
        shown = prompts + process.stdout.read().count(b"Your choice:") - 1
    midway = path.with_name(f"{path.name}-journal").exists()
    game = delvekit.load(path)
    assert shown <= game.moves <= shown + 1, f"{shown} moves were shown, and {game.moves} kept"
    assert position(game) == script[game.moves][0]
    return "inside a transaction" if midway else "between transactions"


def _wait_for_a_write(journal, rng):
    """Until SQLite's journal appears, and then for a random part of the time that a save takes."""
    deadline = time.perf_counter() + 0.05
    while not journal.exists() and time.perf_counter() < deadline:
        pass
    deadline = time.perf_counter() + rng.uniform(0, 0.002)
    while time.perf_counter() < deadline:
        pass
