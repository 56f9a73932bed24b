"""Torchlight's speed against the peer, and the cost of saving a very long game."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from measure import Result, play_and_clone

import delvekit
from delvekit.play.catalogue import game_type
from delvekit.play.session import Session

EARLY, LATE, WINDOW = 100, 10_000, 100


def results():
    yield from play_and_clone("torchlight", mid_game=90)
    # A process of its own, so that the peer's memory is not counted.
    early, late, megabytes = map(float, subprocess.check_output([sys.executable, __file__], text=True).split())
    yield Result(
        "torchlight: saved move 10,000", f"{late:.2f} ms", f"move 100: {early:.2f} ms", late / early, at_most=2
    )
    yield Result("torchlight: memory in that game", f"{megabytes:.0f} MB", "150 MB", megabytes / 150, at_most=1)


def long_game(folder):
    """The skilled bot goes down for ever in Free Play, with a hero that the pack makes too hardy to die."""
    pack = shutil.copytree(game_type("torchlight").bundled_pack, folder / "pack")
    text = (pack / "pack.toml").read_text(encoding="utf-8")
    text = text.replace("attribute_points = 50", "attribute_points = 100050").replace("[15, 35]", "[15, 100035]")
    text = text.replace("equipment_points = 50", "equipment_points = 900").replace("endurance = 2", "endurance = 10002")
    (pack / "pack.toml").write_text(text, encoding="utf-8")
    game = delvekit.new("torchlight", seed=1, pack=pack, options={"objective": "descend"})
    session, bot = Session.begin(game, folder / "long.delve"), delvekit.bot("torchlight", "skilled")
    session.act("create", {"torch": 200})
    times, peak = [], 0
    while session.game.moves < LATE + WINDOW:
        action, start = bot.choose(session.game), time.perf_counter()
        session.act(action.id, {})
        times.append(time.perf_counter() - start)
        peak = max(peak, psutil.Process().memory_info().rss)
    return *(1000 * statistics.median(times[at - WINDOW // 2 : at + WINDOW // 2]) for at in (EARLY, LATE)), peak / 1e6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(*long_game(Path(scratch)))
