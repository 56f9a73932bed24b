"""Sharing a simulation among workers. Batches are added up in order, so the result is the same for any number."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from delvekit.core.dice import checked_seed
from delvekit.core.errors import DelvekitError
from delvekit.lab import workers
from delvekit.lab.batch import Batch, Plan, Row, Variant, player
from delvekit.lab.tally import Tally
from delvekit.play.catalogue import edition
from delvekit.play.game import begin, checked_pace

LARGEST_BATCH = 50
BATCH_SECONDS = 0.1
"""A batch is sized to take about this long, which is as much work as a stop can lose."""
MOST_JOBS = 61  # as many as Windows allows
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def plan(
    game: str, bot: str, seed: int, games: int, move_limit: int, options: dict[str, str],
    pack: Path | None, against: Path | None, characters: bool, pace: str,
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
    return Plan(chosen.game.name, bot, seed, games, move_limit, options, tuple(variants), checked_pace(pace))


def run(plan: Plan, jobs: int | None, scheduler: str | None, each_row: Callable[[Row], None]) -> Tally:
    """Ctrl-C, a request to terminate or the loss of its workers ends it early, with the games that had finished."""
    tally, size = Tally(plan), 1

    def batches() -> Iterator[Batch]:
        first = 0
        while games := min(size, plan.games - first):
            yield Batch(first, games, None if tally.unseen is None else frozenset(tally.unseen))
            first += games

    results, stop = _results(plan, batches(), jobs, scheduler), _Stop()
    quiet = not sys.stderr.isatty() or bool(os.environ.get("ACCESSIBLE"))
    progress = Progress(console=Console(stderr=True), transient=True, disable=quiet, auto_refresh=False)
    with nullcontext() if quiet else progress, closing(results):
        bar = progress.add_task("Playing", total=plan.games)
        try:
            while True:
                with stop.allowed():
                    played = next(results, None)
                if played is None:
                    break
                tally.add(played.rows, played.unseen)
                for row in played.rows:
                    each_row(row)
                size = max(1, int(BATCH_SECONDS / max(played.seconds_a_game, BATCH_SECONDS / LARGEST_BATCH)))
                progress.update(bar, completed=tally.games, refresh=not quiet)
        except KeyboardInterrupt:
            tally.stopped_by = stop.asked_by or signal.SIGINT
            for number in STOP_SIGNALS:  # Python would let a late second one kill it as it exits
                signal.signal(number, signal.SIG_IGN)
        except workers.WorkersLost as lost:
            tally.stopped_by = lost
    return tally


def _results(plan: Plan, batches: Iterator[Batch], jobs: int | None, scheduler: str | None) -> workers.Results:
    if scheduler:
        return workers.on_cluster(plan, batches, scheduler)
    jobs = min(jobs or os.cpu_count() or 1, MOST_JOBS, plan.games)
    return workers.on_cores(plan, batches, jobs) if jobs > 1 else workers.in_this_process(plan, batches)


class _Stop:
    """Takes over the signals for the rest of the command, so that neither a sum nor the report is cut in half."""

    def __init__(self) -> None:
        self.asked_by: signal.Signals | None = None
        self._is_allowed = False
        for number in STOP_SIGNALS:
            signal.signal(number, self._ask)

    @contextmanager
    def allowed(self) -> Iterator[None]:
        self._is_allowed = True
        self._obey()
        yield
        self._is_allowed = False

    def _ask(self, number: int, _: object) -> None:
        self.asked_by = self.asked_by or signal.Signals(number)
        self._obey()

    def _obey(self) -> None:
        if self.asked_by and self._is_allowed:
            self._is_allowed = False
            raise KeyboardInterrupt
