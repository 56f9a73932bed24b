"""Helpers for tests of any game."""

import os
import random
import subprocess
import sys
import time
from contextlib import suppress

import msgspec
import psutil
import pytest

import delvekit
from delvekit.core.dice import RollNeeded


def position(game):
    """All that can be told of a game from outside, and the dice to come."""
    return msgspec.json.encode(game.view()), game.moves, game._rules.copy(game._state), game._dice.state


def random_play(name, seed, moves=150, opening="quick-start"):
    """Yields the game before each move, with the action about to be played."""
    game, rng = delvekit.new(name, seed=seed), random.Random(seed)
    while game.outcome is None and game.moves < moves:
        action = opening if opening and not game.moves else rng.choice(game.actions()).id
        yield game, action
        game.act(action)


def bot_play(name, seed, moves=5000, bot="skilled", **how):
    game, player = delvekit.new(name, seed=seed, **how), delvekit.bot(name, bot, seed=seed)
    game.act("quick-start")
    while game.outcome is None and game.moves < moves:
        game.act(player.choose(game))
    return game


def at_the_table(session, action, rng):
    """Plays a move, rolling whatever dice it asks for. Returns their faces."""
    faces = []
    while True:
        try:
            session.act(action, {}, faces)
        except RollNeeded as roll:
            faces.append(rng.randint(1, roll.sides))
        else:
            return faces


def transcript(name, seed):
    """A skilled game in words, a move to a paragraph."""
    game, player = delvekit.new(name, seed=seed), delvekit.bot(name, "skilled", seed=seed)
    lines = []
    while game.outcome is None and game.moves < 5000:
        action = player.choose(game).id if game.moves else "quick-start"
        lines += [f"> {action}", *(str(event) for event in game.act(action) if not event.detail)]
    return "\n".join([*lines, f"= {game.outcome}", ""])


def typable(game, player, moves):
    """Plays moves that one typed line can, yielding each position and the number to type there."""
    while game.outcome is None and game.moves < moves:
        simple = [action.id for action in game.actions() if not (action.fields or action.warning)]
        if not simple:
            return
        wanted = player.choose(game).id if game.moves else "quick-start"
        wanted = wanted if wanted in simple else simple[0]
        yield position(game), 1 + [action.id for action in game.actions()].index(wanted)
        game.act(wanted)


COMMAND = [sys.executable, "-m", "delvekit"]


def run(*args, typed=()):
    """The real command, in its own process."""
    text = "".join(f"{line}\n" for line in typed)
    done = subprocess.run([*COMMAND, *map(str, args)], input=text, capture_output=True, text=True, timeout=300)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def at_a_terminal(*args, typed=()):
    """All that the real command writes to an 80 by 24 pseudo-terminal."""
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen([*COMMAND, *map(str, args)], stdin=theirs, stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        said, lines = b"", list(typed)
        with suppress(OSError):
            while chunk := os.read(ours, 65536):
                said += chunk
                if lines and said.count(b"\x1b[?2004h") > len(typed) - len(lines):  # a prompt has opened
                    os.write(ours, f"{lines.pop(0)}\r".encode())
    os.close(ours)
    return said.decode()


def wait_until(condition, seconds=60):
    """Not a measure of speed: the limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return result


def still_running(processes):
    def is_running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return list(filter(is_running, processes))
