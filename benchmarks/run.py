"""Runs the benchmarks named, or all of them, and prints the table for docs/performance.md."""

import importlib
import sys

GAMES = ["torchlight", "pagequest", "labyrinth", "spelunk", "expedition"]
SUITES = [*GAMES, "spelunk_caves", "pace", "adventures", "packs", "page", "server", "seats", "website", "records"]
SUITES += ["startup", "bench", "skilled"]

if __name__ == "__main__":
    print("| Work | Delvekit | Against | Ratio | Target |\n|---|---|---|---|---|")
    for suite in sys.argv[1:] or SUITES:
        for result in importlib.import_module(suite).results():
            print(result, flush=True)
