"""Whether each new adventure is fair, and whether a tenth run still has something new to read.

`python benchmarks/adventures.py NAME [--games N] [--jobs N]` measures one game.
"""

import argparse
import multiprocessing
import statistics
from typing import NamedTuple

from measure import MOVE_LIMIT, Result

import delvekit

LEAST_NEW = {"torchlight": 25, "labyrinth": 25, "expedition": 35}
"""In per cent of the tenth run's passages."""
SHORT = ("telling-the-bees", "the-wedding-under-the-hill")
GAMES, RUNS, PASSAGE_WORDS, LEAST_PASSAGES = 100, 10, 20, 20


class Run(NamedTuple):
    outcome: str | None
    passages: list[str]


def played(name, adventure, bot, seed):
    game, player = delvekit.new(name, seed, pace="brisk", adventure=adventure), delvekit.bot(name, bot, seed)
    events = list(game.act("quick-start"))
    while game.outcome is None and game.moves < MOVE_LIMIT:
        events += game.act(player.choose(game))
    texts = (str(event) for event in events if not event.detail)
    return Run(game.outcome, [text for text in texts if len(text.split()) >= PASSAGE_WORDS])


def share_new(runs, first, seed):
    """Of ten runs that take the adventures in turn, each with a seed of its own."""
    in_turn = [runs[(first + n) % len(runs)][seed + n].passages for n in range(RUNS)]
    met = {passage for passages in in_turn[:-1] for passage in passages}
    return sum(passage not in met for passage in in_turn[-1]) / max(1, len(in_turn[-1]))


def of_game(name, games, pool):
    adventures, skilled = delvekit.adventures(name), []
    for adventure in adventures:
        skilled.append(runs := pool.starmap(played, [(name, adventure, "skilled", seed) for seed in range(games)]))
        if adventure == adventures[0]:
            continue
        random = pool.starmap(played, [(name, adventure, "random", seed) for seed in range(games)])
        won, by_luck = (100 * sum(run.outcome == "won" for run in some) / games for some in (runs, random))
        stuck = sum(run.outcome is None for run in (*runs, *random))
        yield Result(f"{adventure}: skilled wins, %", f"{games} games", "", won, 30, 75 if adventure in SHORT else 70)
        yield Result(f"{adventure}: random wins, %", f"{games} games", "", by_luck, at_most=9.99)
        yield Result(f"{adventure}: games that end", f"{stuck} stuck", "", 1 - stuck / (2 * games), at_least=1)
        median = statistics.median(len(run.passages) for run in runs)
        yield Result(f"{adventure}: passages in a median run", f"{games} games", "", median, LEAST_PASSAGES)
    orders = [(first, seed) for first in range(len(adventures)) for seed in range(0, games - RUNS + 1, RUNS)]
    new = 100 * statistics.mean(share_new(skilled, *order) for order in orders)
    yield Result(f"{name}: new in the tenth run, %", f"{len(orders)} series", "", new, LEAST_NEW[name])


def results(names=LEAST_NEW, games=GAMES, jobs=None):
    with multiprocessing.Pool(jobs) as pool:
        for name in names:
            yield from of_game(name, games, pool)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", choices=LEAST_NEW)
    parser.add_argument("--games", type=int, default=GAMES, help=f"for each adventure and bot; {RUNS} at least")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_args()
    if args.games < RUNS:
        parser.error(f"--games must be {RUNS} at least, for there to be a tenth run")
    for result in results([args.name], args.games, args.jobs):
        print(result, flush=True)
