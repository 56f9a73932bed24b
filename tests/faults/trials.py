"""The list of trials, and the caps on time and memory under which each case runs. They need Linux."""

import os
import random
import resource
import signal
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import delvekit
from tests.faults import codes, disks, errands, imports, kills, moves, packs, records, requests, saves, seats, zips

MOST_SECONDS = 30
MOST_BYTES = 2**30


@dataclass(frozen=True)
class Trial:
    """`case(game, rng, folder)` says what it came to, alone or with how many units it was worth."""

    title: str
    case: Callable
    units: int
    games: tuple[str, ...] = tuple(delvekit.game_names())


@dataclass
class Report:
    title: str
    tried: int = 0
    outcomes: Counter = field(default_factory=Counter)
    slowest: float = 0
    failures: list[str] = field(default_factory=list)

    def __str__(self):
        outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in self.outcomes.most_common())
        return f"| {self.title} | {self.tried:,} | {outcomes} | {self.slowest:.1f} s | {len(self.failures)} |"


TRIALS = [
    *(Trial(f"random moves: {name}", moves.one_game, 1_000_000, (name,)) for name in delvekit.game_names()),
    Trial("errands", errands.one_game, 10_000),
    Trial("kills while saving", kills.one_kill, 200),
    Trial("a full disk", disks.full_disk, 25),
    Trial("a read-only folder", disks.read_only_folder, 10),
    Trial("saves with bytes changed", saves.corrupted, 3000),
    Trial("saves edited under a good checksum", saves.crafted, 3000),
    Trial("mutated packs", packs.mutated, 3000),
    Trial("mutated zips", zips.mutated, 3000),
    Trial("mutated imports", imports.mutated, 1000, ("expedition",)),
    Trial("mutated requests", requests.mutated, 3000),
    Trial("an evening with seats", seats.one_evening, 3000),
    Trial("mistyped challenge codes", codes.mistyped, 3000),
    Trial("challenge codes made by hand", codes.crafted, 3000),
    Trial("two processes killed while keeping records", records.killed_together, 50),
    Trial("records with bytes changed", records.corrupted, 500),
    Trial("edited exports of records", records.merged, 1000),
]


class TooSlow(BaseException):
    """Not an `Exception`, so that the product cannot catch it."""


def _too_slow(*_):
    raise TooSlow(f"it took over {MOST_SECONDS} s")


def run(trial, units=None):
    """Call this in a process of its own, since the cap on memory stays. Case n always has seed n."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, resource.RLIM_INFINITY))
    signal.signal(signal.SIGALRM, _too_slow)
    report, number = Report(trial.title), 0
    while report.tried < (units or trial.units):
        game, start = trial.games[number % len(trial.games)], time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            os.environ["DELVEKIT_HOME"] = folder
            signal.alarm(MOST_SECONDS)
            try:
                result = trial.case(game, random.Random(number), Path(folder))
            except (Exception, TooSlow):
                result = "failed"
                report.failures.append(f"{trial.title}, case {number}, {game}:\n{traceback.format_exc(limit=-4)}")
            signal.alarm(0)
        outcome, worth = result if isinstance(result, tuple) else (result, 1)
        report.outcomes[outcome] += 1
        report.tried, number = report.tried + worth, number + 1
        report.slowest = max(report.slowest, time.perf_counter() - start)
    requests.stop_server()
    return report
