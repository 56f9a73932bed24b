"""What the solver and the generator cost, counted in random steps of the same game."""

import os
import statistics
import subprocess
import sys
import time

from measure import Result, our_playout

from delvekit.core.rules import DIFFICULTIES
from delvekit.games.spelunk.bots import generator, solver
from delvekit.play.catalogue import edition, generated_edition
from delvekit.play.game import begin

CAVES = 100
MEMORY = """
import resource, sys
from delvekit.play.catalogue import edition
chosen = edition("spelunk")
for cave in sys.argv[1:]:
    chosen.game.solve(chosen.rules, {"cave": cave})
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def timed(work, *given):
    start = time.process_time()
    return work(*given), time.process_time() - start


def seconds_a_step():
    playout, steps, start = our_playout("spelunk"), 0, time.process_time()
    while steps < 50_000:
        steps += playout()
    return (time.process_time() - start) / steps


def wins(chosen, answer):
    game = begin(chosen, 0, {"cave": answer["cave"], "hero": answer["hero"]})
    for move in answer["moves"]:
        game.act(move)
    return game.outcome == "won"


def solving(step, chosen, title, cases):
    """A case that is not won has no cost that could meet the target."""
    costs = []
    for flags in cases:
        report, seconds = timed(chosen.game.solve, chosen.rules, flags)
        costs.append(seconds / step if wins(chosen, report.data) else float("inf"))
    dearest = max(costs)
    return Result(f"spelunk: solving {title}", f"{dearest:,.0f} steps", "1,000,000", dearest / 1e6, at_most=1)


def generating(step, caves):
    heroes, costs, layouts, won = list(edition("spelunk").rules.book.heroes), [], set(), 0
    for seed in range(caves):
        options = {"hero": heroes[seed // len(DIFFICULTIES) % len(heroes)]}
        made, seconds = timed(generated_edition, "spelunk", seed, DIFFICULTIES[seed % len(DIFFICULTIES)], options)
        costs.append(seconds / step)
        layouts.add(tuple(room.grid for room in made.rules.book.content.caves[0].rooms))
        proof = {"cave": generator.CAVE, **options}
        moves = solver.solve(made.rules.book, *proof.values(), polish=0).moves
        won += wins(made, proof | {"moves": [move for move, _ in moves]})
    median = statistics.median(costs)
    yield Result("spelunk: the median new cave", f"{median:,.0f} steps", "200,000", median / 200_000, at_most=1)
    yield Result("spelunk: distinct new caves", str(len(layouts)), str(caves), len(layouts) / caves, 1)
    yield Result("spelunk: new caves won by their proofs", str(won), str(caves), won / caves, 1)


def results(caves=CAVES):
    """Set SPELUNK_PACK to a pack to have its last cave solved for every ready hero too."""
    step, bundled = seconds_a_step(), edition("spelunk")
    keys = list(bundled.rules.book.caves)
    yield solving(step, bundled, "the dearest bundled cave", [{"cave": key} for key in keys])
    if path := os.environ.get("SPELUNK_PACK"):
        theirs = edition("spelunk", path)
        cave = list(theirs.rules.book.caves)[-1]
        cases = [{"cave": cave, "hero": hero} for hero in theirs.rules.book.heroes]
        yield solving(step, theirs, f"{cave} for its dearest hero", cases)
    peak = int(subprocess.run([sys.executable, "-c", MEMORY, *keys], capture_output=True, check=True).stdout)
    yield Result("spelunk: memory to solve every bundled cave", f"{peak / 1e6:.0f} MB", "1 GB", peak / 1e9, at_most=1)
    yield from generating(step, caves)
