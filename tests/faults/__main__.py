"""Runs the trials of faults, and prints the table for docs/faults.md."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.faults.trials import TRIALS, run

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the trials with these words in their titles")
    parser.add_argument("--units", type=int, help="how many cases, or moves, in place of the full number")
    asked, failures = parser.parse_args(), []
    chosen = [trial for trial in TRIALS if all(word in trial.title for word in asked.words)]
    print("| Trial | Tried | Came to | Slowest case | Failed |\n|---|---|---|---|---|")
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        for report in pool.map(partial(run, units=asked.units), chosen):
            print(report, flush=True)
            failures += report.failures
    sys.exit("\n\n".join(failures[:40]) or 0)
