"""Sharing games among workers. Batches are added up in order, so the result is the same for any number."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import Protocol, TypeVar

from rich.console import Console
from rich.progress import Progress

from delvekit.lab import workers

LARGEST_BATCH = 50
BATCH_SECONDS = 0.1
"""A batch is sized to take about this long, which is as much work as a stop can lose."""
MOST_JOBS = 61  # as many as Windows allows
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Timed(Protocol):
    @property
    def games(self) -> int: ...

    @property
    def seconds(self) -> float: ...


Result = TypeVar("Result", bound=Timed)


class Driver:
    """Takes over the signals for the rest of the command, so that neither a sum nor the report is cut in half."""

    def __init__(self, jobs: int | None, scheduler: str | None) -> None:
        self.jobs = min(jobs or os.cpu_count() or 1, MOST_JOBS)
        self.scheduler = scheduler
        self.stopped_by: signal.Signals | workers.WorkersLost | None = None
        self.has_bar = sys.stderr.isatty() and not os.environ.get("ACCESSIBLE")
        self._asked_by: signal.Signals | None = None
        self._may_stop = False
        for number in STOP_SIGNALS:
            signal.signal(number, self._ask)

    def run(
        self, title: str, games: int, play: Callable[[workers.Job], Result], job: Callable[[range], workers.Job]
    ) -> Iterator[Result]:
        """The results of `play`, for jobs that between them hold each game's number once.

        Ctrl-C, a request to terminate or the loss of its workers ends it early, and sets `stopped_by`.
        """
        size = 1

        def jobs() -> Iterator[workers.Job]:
            first = 0
            while count := min(size, games - first):
                yield job(range(first, first + count))
                first += count

        results = self._results(play, jobs(), games)
        progress = Progress(console=Console(stderr=True), transient=True, disable=not self.has_bar, auto_refresh=False)
        with progress if self.has_bar else nullcontext(), closing(results):
            bar = progress.add_task(title, total=games)
            try:
                while not self.stopped_by:
                    with self._stoppable():
                        result = next(results, None)
                    if result is None:
                        break
                    yield result
                    size = max(
                        1, int(BATCH_SECONDS / max(result.seconds / result.games, BATCH_SECONDS / LARGEST_BATCH))
                    )
                    progress.update(bar, advance=result.games, refresh=self.has_bar)
            except KeyboardInterrupt:
                self.stopped_by = self._asked_by or signal.SIGINT
                for number in STOP_SIGNALS:  # Python would let a late second one kill it as it exits
                    signal.signal(number, signal.SIG_IGN)
            except workers.WorkersLost as lost:
                self.stopped_by = lost

    def _results(
        self, play: Callable[[workers.Job], Result], jobs: Iterator[workers.Job], games: int
    ) -> workers.Results[Result]:
        if self.scheduler:
            return workers.on_cluster(play, jobs, self.scheduler)
        processes = min(self.jobs, games)
        return workers.on_cores(play, jobs, processes) if processes > 1 else workers.in_this_process(play, jobs)

    @contextmanager
    def _stoppable(self) -> Iterator[None]:
        self._may_stop = True
        try:
            self._obey()
            yield
        finally:
            self._may_stop = False

    def _ask(self, number: int, _: object) -> None:
        self._asked_by = self._asked_by or signal.Signals(number)
        self._obey()

    def _obey(self) -> None:
        if self._asked_by and self._may_stop:
            self._may_stop = False
            raise KeyboardInterrupt
