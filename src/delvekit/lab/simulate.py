"""Sharing a simulation among workers. Batches are added up in order, so the result is the same for any number."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from delvekit.core.dice import checked_seed
from delvekit.core.errors import DelvekitError, quoted
from delvekit.lab.batch import Plan, Row, Variant, play_batch, player
from delvekit.lab.extras import need
from delvekit.lab.tally import Tally
from delvekit.play.catalogue import edition
from delvekit.play.game import begin

BATCH, AHEAD, MOST_RESTARTS = 20, 4, 5
Batches = Generator[tuple[list[Row], set[str]], None, None]


def plan(
    game: str, bot: str, seed: int, games: int, move_limit: int, options: dict[str, str],
    pack: Path | None, against: Path | None, characters: bool,
) -> Plan:  # fmt: skip
    chosen = edition(game, pack)
    player(chosen.game.name, bot, checked_seed(seed))
    ready = [action.id for action in begin(chosen, seed, options).actions() if action.id.startswith("ready:")]
    if characters and (against or not ready):
        raise DelvekitError(
            "Give either --against or --characters." if against else f"{chosen.game.title} has no ready characters."
        )
    variants = (
        [Variant(key[6:], chosen.files, key) for key in ready]
        if characters
        else [Variant(str(pack or "bundled"), chosen.files)]
    )
    variants += [Variant(f"{against}{' again' * (against == pack)}", edition(game, against).files)] if against else []
    return Plan(chosen.game.name, bot, seed, games, move_limit, options, tuple(variants))


def run(plan: Plan, jobs: int | None, scheduler: str | None, each_row: Callable[[Row], None]) -> Tally:
    """Ctrl-C ends it early, with the games that had finished."""
    spans = ((first, min(BATCH, plan.games - first)) for first in range(0, plan.games, BATCH))
    jobs = min(jobs or min(61, os.cpu_count() or 1), -(-plan.games // BATCH))
    if scheduler:
        batches = _on_cluster(plan, spans, scheduler)
    else:
        batches = _on_cores(plan, spans, jobs) if jobs > 1 else (play_batch(plan, *span) for span in spans)
    tally, quiet = Tally(plan), not sys.stderr.isatty() or bool(os.environ.get("ACCESSIBLE"))
    with (
        Progress(console=Console(stderr=True), transient=True, disable=quiet, auto_refresh=False) as progress,
        closing(batches),
    ):
        bar = progress.add_task("Playing", total=plan.games)
        try:
            for rows, unseen in batches:
                tally.add(rows, unseen)
                for row in rows:
                    each_row(row)
                progress.update(bar, completed=tally.games, refresh=not quiet)
        except KeyboardInterrupt:
            tally.interrupted = True
    return tally


def _on_cores(plan: Plan, spans: Iterator[tuple[int, int]], jobs: int) -> Batches:
    """If a worker dies, the batches not yet counted are played again by a new pool."""
    owed: deque[tuple[int, int]] = deque()
    for _ in range(MOST_RESTARTS):
        pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
        try:
            futures = deque(pool.submit(play_batch, plan, *span) for span in owed)
            while True:
                for span in islice(spans, AHEAD * jobs - len(owed)):
                    owed.append(span)
                    futures.append(pool.submit(play_batch, plan, *span))
                if not owed:
                    return
                result = futures.popleft().result()
                owed.popleft()
                yield result
        except BrokenExecutor:
            continue
        finally:
            pool.shutdown(cancel_futures=True)
    raise DelvekitError(f"Workers died {MOST_RESTARTS} times over. Try --jobs 1 to see why.")


def _on_cluster(plan: Plan, spans: Iterator[tuple[int, int]], address: str) -> Batches:
    """Dask itself gives a lost worker's batches to another."""
    try:
        client = need("distributed", "cluster").Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise DelvekitError(f"No Dask scheduler answers at {quoted(address)}.") from error
    with client:
        futures: deque[Any] = deque()
        while True:
            room = AHEAD * max(1, sum(client.nthreads().values())) - len(futures)
            futures += [
                client.submit(_played, _Parcel(plan), *span, pure=False) for span in islice(spans, max(0, room))
            ]
            if not futures:
                return
            yield futures.popleft().result()


class _Parcel:
    """Keeps Dask from looking through the pack for tasks."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan


def _played(parcel: _Parcel, first: int, count: int) -> tuple[list[Row], set[str]]:
    return play_batch(parcel.plan, first, count)
