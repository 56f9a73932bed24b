"""A simulation stops at once, leaves no worker behind, and reports what had finished."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.lab.cluster import dask_cluster
from tests.support import COMMAND, still_running, wait_until

BOT = """
import pathlib, time, delvekit
def stuck(seed):
    if seed == 3:
        time.sleep(1.5)
        pathlib.Path("stuck").touch()
    if seed >= 3:
        time.sleep(600)
    time.sleep(0.11)
    return delvekit.bot("torchlight", "random", seed)
"""


@pytest.fixture(autouse=True)
def own_bot(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOT)
    monkeypatch.chdir(tmp_path)


@contextmanager
def simulating(*flags, command=COMMAND):
    words = [*command, "simulate", "torchlight", "--bot", "mine:stuck", "--max-moves", "3", "--json", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(words, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("signals", [[signal.SIGINT], [signal.SIGINT] * 2, [signal.SIGTERM]], ids=str)
def test_a_signal_ends_it_with_the_games_that_had_finished(signals, jobs):
    with simulating("--jobs", jobs, "--csv", "rows.csv") as process:
        wait_until(Path("stuck").exists)
        workers = psutil.Process(process.pid).children()
        for number in signals:  # a terminal sends Ctrl-C to the workers too
            (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        said, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, still_running(workers)) == (128 + signals[0], "", [])
    assert json.loads(said)["games"] == 3 == len(Path("rows.csv").read_text().splitlines()) - 1


def test_workers_do_not_outlive_a_killed_simulation():
    with simulating("--jobs", "2") as process:
        wait_until(Path("stuck").exists)
        workers = psutil.Process(process.pid).children()
    assert len(workers) >= 2 and wait_until(lambda: not still_running(workers))


def test_a_lost_scheduler_gets_one_line_and_the_games_so_far():
    with dask_cluster(workers=1, threads=4) as (address, (scheduler, _)), simulating("--scheduler", address) as process:
        wait_until(Path("stuck").exists)
        scheduler.kill()
        said, errors = process.communicate(timeout=60)
    assert process.returncode == 1 and json.loads(said)["games"] == 3
    assert [line for line in errors.splitlines() if "no worker" not in line] == [
        f'The Dask scheduler at "{address}" has stopped answering.'
    ]


def test_a_scheduler_without_a_worker_is_not_waited_for_in_silence():
    impatient = "from delvekit.lab import workers; workers.WORKER_WAIT_SECONDS = 1; import delvekit.cli as c; c.main()"
    with (
        dask_cluster(workers=0) as (address, _),
        simulating("--scheduler", address, command=[sys.executable, "-c", impatient]) as process,
    ):
        errors = process.communicate(timeout=60)[1]
    assert process.returncode == 1 and "has no worker" in errors and "No worker has joined" in errors
