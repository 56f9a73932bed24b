"""What the solver and the generator cost, counted in random steps of the same game."""

import os
import statistics
import subprocess
import sys
import time

from measure import Result, our_playout

from delvekit.core.rules import DIFFICULTIES
from delvekit.games.spelunk.bots import generator
from delvekit.games.spelunk.content.book import BUNDLED
from delvekit.packs.files import extended
from delvekit.play.catalogue import edition, edition_of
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
    """The first game loads the pack, and is not timed: that would make a step seem dearer."""
    playout = our_playout("spelunk")
    playout()
    steps, start = 0, time.process_time()
    while steps < 50_000:
        steps += playout()
    return (time.process_time() - start) / steps


def wins(chosen, cave, hero, moves, par):
    """Whether the moves, played through the public game, win in just that many turns."""
    game = begin(chosen, 0, {"cave": cave, "hero": hero})
    for move, values in moves:
        game.act(move, **values)
    return game.outcome == "won" and 1 + sum(move == "end" for move, _ in moves) == par


def solving(step, chosen, title, cases):
    """A case that is not won has no cost that could meet the target."""
    costs = []
    for flags in cases:
        report, seconds = timed(chosen.game.solve, chosen.rules, flags)
        found = report.data
        moves = [(move, found["fields"].get(str(index), {})) for index, move in enumerate(found["moves"])]
        is_won = wins(chosen, found["cave"], found["hero"], moves, found["par"])
        costs.append(seconds / step if is_won else float("inf"))
    dearest = max(costs)
    return Result(f"spelunk: solving {title}", f"{dearest:,.0f} steps", "1,000,000", dearest / 1e6, at_most=1)


def new_cave(seed, difficulty, hero):
    files, proof = generator.proven(seed, difficulty, {"hero": hero}, lambda news: None)
    return edition_of("spelunk", extended(files, BUNDLED)), proof


def generating(step, caves):
    """Every difficulty and hero in turn. Two caves with the same rooms in the same order count as one."""
    heroes, costs, layouts, won = list(edition("spelunk").rules.book.heroes), [], set(), 0
    for seed in range(caves):
        hero = heroes[seed // len(DIFFICULTIES) % len(heroes)]
        (made, proof), seconds = timed(new_cave, seed, DIFFICULTIES[seed % len(DIFFICULTIES)], hero)
        costs.append(seconds / step)
        (cave,) = made.rules.book.content.caves
        layouts.add(tuple(room.id for room in cave.rooms))
        won += wins(made, cave.id, hero, proof.moves, cave.par)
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
