"""Where a simulation's batches are played: in this process, on this machine's cores, or on a Dask cluster.

Each way yields the results in the order of the batches, and stops its workers at once when it is closed.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from delvekit.core.errors import DelvekitError, quoted
from delvekit.lab.extras import need

AHEAD = 4
"""Batches handed out for each worker, so that none waits."""
MOST_RESTARTS = 5
CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 20

Job = TypeVar("Job")
Result = TypeVar("Result")
Results = Generator[Result, None, None]


class WorkersLost(DelvekitError):
    """The simulation cannot go on. What had finished stands."""


def in_this_process(play: Callable[[Job], Result], batches: Iterator[Job]) -> Results[Result]:
    for batch in batches:
        yield play(batch)


def on_cores(play: Callable[[Job], Result], batches: Iterator[Job], jobs: int) -> Results[Result]:
    """If a worker dies, the batches not yet counted are played again by a new pool."""
    owed: deque[Job] = deque()
    for _ in range(MOST_RESTARTS):
        pool = ProcessPoolExecutor(jobs, initializer=_become_a_worker, initargs=(play,))
        try:
            futures = deque(pool.submit(_play_here, batch) for batch in owed)
            while True:
                for batch in islice(batches, AHEAD * jobs - len(owed)):
                    owed.append(batch)
                    futures.append(pool.submit(_play_here, batch))
                if not owed:
                    return
                result = futures.popleft().result()
                owed.popleft()
                yield result
        except BrokenExecutor:
            continue
        finally:
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()
    raise WorkersLost(f"Workers died {MOST_RESTARTS} times over. Try --jobs 1 to see why.")


_play: Callable[[Any], Any]


def _become_a_worker(play: Callable[[Any], Any]) -> None:
    """It leaves Ctrl-C to the main process, and does not outlive it."""
    global _play
    _play = play
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_here(batch: object) -> Any:
    return _play(batch)


def on_cluster(play: Callable[[Job], Result], batches: Iterator[Job], address: str) -> Results[Result]:
    """Dask itself gives a lost worker's batches to another."""
    distributed = need("distributed", "cluster")
    logging.disable()  # Dask's client logs a traceback for each connection that it loses
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise DelvekitError(f"No Dask scheduler answers at {quoted(address)}.") from error
    futures: deque[Any] = deque()
    try:
        while True:
            room = AHEAD * _threads(client, address) - len(futures)
            futures += [
                client.submit(_play_parcel, _Parcel(play, b), pure=False) for b in islice(batches, max(0, room))
            ]
            if not futures:
                return
            with suppress(TimeoutError):
                yield futures[0].result(timeout=1)
                futures.popleft()
    except (OSError, CancelledError) as error:
        raise WorkersLost(f"The Dask scheduler at {quoted(address)} has stopped answering.") from error
    except distributed.KilledWorker as error:
        raise WorkersLost("The same games killed one worker after another. Try --jobs 1 to see why.") from error
    finally:
        with suppress(OSError):
            client.close(timeout=1)


def _threads(client: Any, address: str) -> int:
    """How many the cluster has, after waiting a little if it has none."""
    for waited in range(WORKER_WAIT_SECONDS):
        if client.status != "running":
            raise ConnectionError
        if threads := sum(client.nthreads().values()):
            return int(threads)
        if not waited:
            print(f"The scheduler has no worker. Waiting up to {WORKER_WAIT_SECONDS} seconds.", file=sys.stderr)
        time.sleep(1)
    raise WorkersLost(f"No worker has joined the Dask scheduler at {quoted(address)}. Start one with: dask worker")


class _Parcel:
    """Keeps Dask from looking through the pack for tasks."""

    def __init__(self, play: Callable[[Any], Any], batch: object) -> None:
        self.play = play
        self.batch = batch


def _play_parcel(parcel: _Parcel) -> Any:
    return parcel.play(parcel.batch)
