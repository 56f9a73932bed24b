"""Runs the trials named, or all of them, at full size, and prints the table for docs/faults.md."""

import sys
from concurrent.futures import ProcessPoolExecutor

from tests.faults.trials import TRIALS, run

if __name__ == "__main__":
    chosen = [trial for trial in TRIALS if all(word in trial.title.lower() for word in sys.argv[1:])]
    failures = []
    print("| Trial | Tried | Came to | Slowest | Failed |\n|---|---|---|---|---|")
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        for report in pool.map(run, chosen):
            print(report, flush=True)
            failures += report.failures
    sys.exit("\n\n".join(failures[:40]) or 0)
