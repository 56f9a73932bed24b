"""Exact odds against icepool, Gymnasium steps against MiniGrid, and how a simulation scales."""

import random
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


def simulation(games, jobs, bot):
    """Its seconds, and the peak megabytes of its main process."""
    command = [
        sys.executable,
        "-m",
        "delvekit",
        "simulate",
        "torchlight",
        "--games",
        str(games),
        "--jobs",
        str(jobs),
        "--bot",
        bot,
    ]
    start, peak, process = time.perf_counter(), 0, psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    return time.perf_counter() - start, peak / 1e6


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
    (one, _), (two, _) = simulation(400, 1, "skilled"), simulation(400, 2, "skilled")
    yield Result("simulate: 2 jobs", f"{two:.1f} s", f"1 job: {one:.1f} s", one / two, 1.7)
    (_, few), (_, many) = simulation(200, 1, "random"), simulation(2000, 1, "random")
    yield Result(
        "simulate: memory at 2,000 games", f"{many:.0f} MB", f"200 games: {few:.0f} MB", many / few, at_most=1.2
    )
