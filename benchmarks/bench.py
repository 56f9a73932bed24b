"""Exact odds against icepool, Gymnasium steps against MiniGrid, and how a simulation scales."""

import random
import statistics
import subprocess
import sys
import time

import gymnasium
import icepool
import minigrid  # noqa: F401 (importing it registers its environments)
import psutil
from measure import Result, race

import delvekit.gym  # noqa: F401
from delvekit.games.torchlight.bots import odds
from delvekit.games.torchlight.content.schema import Creature
from delvekit.play.catalogue import edition


def by_icepool(lead, hero, foe):
    def fight_round(state, harm):
        return state if min(state) <= 0 else (state[0], state[1] - harm) if harm > 0 else (state[0] + harm, state[1])

    blows = (
        (icepool.d10 - icepool.d10 + lead)
        .reroll([0], depth="inf")
        .map(lambda m: (4 if abs(m) >= 4 else 1) * (1 if m > 0 else -1))
    )
    end = icepool.map(fight_round, icepool.Die([(hero, foe)]), blows, star=False, repeat=hero + foe)
    return (end.marginals[1] <= 0).probability(True)


def best_time(work, tries):
    times = []
    for _ in range(tries):
        start, result = time.perf_counter(), work()
        times.append(time.perf_counter() - start)
    return min(times), result


def stepping(name, choices):
    env, rng = gymnasium.make(name), random.Random(0)
    seen = [env.reset(seed=0)[0]]

    def steps():
        for _ in range(100):
            seen[0], _, ended, cut_short, _ = env.step(rng.randrange(choices(seen[0])))
            if ended or cut_short:
                seen[0] = env.reset()[0]
        return 100

    return steps


def simulation(*flags):
    command = [sys.executable, "-m", "delvekit", "simulate", "torchlight", *map(str, flags)]
    return psutil.Popen(command, stdout=subprocess.DEVNULL)


def seconds(*runs):
    """Until all of these simulations, started together, have ended."""
    start = time.perf_counter()
    for process in [simulation(*flags) for flags in runs]:
        assert process.wait() == 0
    return time.perf_counter() - start


def scaling(games=600, rounds=3):
    """Two commands that share nothing, with half the games each, show the most that the machine's two cores give."""
    half = games // 2
    ways = (
        [("--games", games, "--jobs", 1)],
        [("--games", games, "--jobs", 2)],
        [("--games", half, "--jobs", 1, "--seed", seed) for seed in (0, half)],
    )
    times = [[seconds(*way) for way in ways] for _ in range(rounds)]
    one, two, apart = map(statistics.median, zip(*times, strict=True))
    yield Result("simulate: 2 jobs", f"{two:.1f} s", f"1 job: {one:.1f} s", one / two, 1.7)
    yield Result("simulate: 2 separate commands", f"{apart:.1f} s", f"1 job: {one:.1f} s", one / apart)


def peak_megabytes(games):
    peak, process = 0, simulation("--games", games, "--jobs", 1, "--bot", "random")
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    return peak / 1e6


def results():
    book = edition("torchlight").rules.book
    sword = book.items["short-sword"]
    foe = Creature(id="foe", name="foe", text="", cv=1, endurance=1, motivation="persistent")
    for fight, tries in (((1, 25, 20), 9), ((0, 100, 100), 1)):
        ours, exact = best_time(lambda fight=fight: odds.plain_fight(*fight, sword, foe).win, 9)
        theirs, same = best_time(lambda fight=fight: by_icepool(*fight), tries)
        assert exact == same
        yield Result(
            f"odds: endurance {fight[1]} against {fight[2]}",
            f"{ours * 1e3:.1f} ms",
            f"icepool {theirs * 1e3:.0f} ms",
            theirs / ours,
            50,
        )
    for title in ("Torchlight", "PageQuest", "Labyrinth", "Spelunk", "Expedition"):
        ours, theirs = race(
            stepping(f"delvekit/{title}-v0", lambda seen: int(seen["action_mask"].sum())),
            stepping("MiniGrid-DoorKey-8x8-v0", lambda _: 7),
        )
        yield Result(f"Gymnasium: {title}", f"{ours:,.0f} steps/s", f"MiniGrid {theirs:,.0f}", ours / theirs, 1.5)
    yield from scaling()
    few, many = peak_megabytes(200), peak_megabytes(2000)
    yield Result(
        "simulate: memory at 2,000 games", f"{many:.0f} MB", f"200 games: {few:.0f} MB", many / few, at_most=1.2
    )
