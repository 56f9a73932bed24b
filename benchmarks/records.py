"""A jump to any move of a long game, against a saved move; and a long list of records, against a short one."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from measure import Result
from msgspec.structs import replace

import delvekit
from delvekit.play import ledger
from delvekit.play.hall import hall
from delvekit.play.history import CHECKPOINT_EVERY
from delvekit.play.session import Session
from delvekit.terminal.lists import hall_lines

MOVES = 3000
SAVED_MOVES = 100
FEW, MANY = 500, 5000
SLOW_MENUS = ("spelunk",)
"""Each of its brisk menus is a search, so making so long a game would take minutes. A jump replays plain steps."""
TRIES = 7
MOST_ENDINGS = 20_000


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def long_game(name, pace, moves):
    """Random play that goes back from any ending, and now and then a long way back."""
    game, rng, endings = delvekit.new(name, 1, pace=pace), random.Random(1), 0
    game.act("quick-start")
    past = []
    while game.moves < moves:
        past.append(game.clone())
        game.act(rng.choice([action for action in game.actions() if not action.warning] or game.actions()))
        if game.outcome:
            endings += 1
            assert endings < MOST_ENDINGS, f"random play cannot make a long game of {name}"
            del past[max(1, len(past) - (endings & -endings)) :]
            game = past.pop()
    return game


def jumps(name, pace, folder):
    game = long_game(name, pace, MOVES + SAVED_MOVES)
    last = []
    for _ in range(SAVED_MOVES):
        last.append(game._last)
        game.undo()
    session = Session.begin(game, Path(folder, f"{name}-{pace}.delve"))
    saved = statistics.median(seconds(session.act, move.action, move.values) for move in reversed(last))
    game = delvekit.load(session.path)
    farthest = range(CHECKPOINT_EVERY - 1, MOVES, CHECKPOINT_EVERY)  # from a checkpoint, and so the dearest
    jump = max(min(seconds(game.view_at, move) for _ in range(3)) for move in farthest)
    work = f"{name}, {pace}: the dearest jump in {MOVES:,} moves"
    yield Result(work, f"{jump * 1e3:.1f} ms", f"a saved move {saved * 1e3:.1f} ms", jump / saved, at_most=25)


def listing(folder):
    session, bot = Session.begin(delvekit.new("torchlight", 3, pace="brisk")), delvekit.bot("torchlight", "skilled")
    session.act("quick-start", {})
    while not session.game.outcome:
        session.act(bot.choose(session.game).id, {})
    record = hall().games[0]

    def listed(count):
        os.environ["DELVEKIT_HOME"] = f"{folder}/{count}"
        assert len(list(hall_lines(hall(), every=True))) > 2 * count

    for count in (FEW, MANY):
        os.environ["DELVEKIT_HOME"] = f"{folder}/{count}"
        ledger.keep(replace(record, id=f"{n:016x}", ended_at=n * 1e4, score=n % 997) for n in range(count))
    pairs = [(seconds(listed, MANY), seconds(listed, FEW)) for _ in range(TRIES)]
    many, few = map(statistics.median, zip(*pairs, strict=True))
    return Result(
        f"listing {MANY:,} records", f"{many * 1e3:.0f} ms", f"{FEW} in {few * 1e3:.0f} ms", many / few, at_most=12
    )


def results():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DELVEKIT_HOME"] = folder
        for name in delvekit.game_names():
            for pace in ("full",) if name in SLOW_MENUS else ("full", "brisk"):
                yield from jumps(name, pace, folder)
        yield listing(folder)
