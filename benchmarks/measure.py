"""What the benchmarks share: the peer, timing in alternation, and the table of results."""

import random
import statistics
import time
from dataclasses import dataclass

import delvekit

ROUNDS = 7
SLICE_SECONDS = 0.6
MOVE_LIMIT = 5000
DEAL = 14


@dataclass
class Result:
    work: str
    ours: str
    against: str
    ratio: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self):
        return self.ratio >= (self.at_least or 0) and self.ratio <= (self.at_most or float("inf"))

    def __str__(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{words} {bound}" for words, bound in bounds if bound) or "none"
        verdict = "" if self.met else " **missed**"
        return f"| {self.work} | {self.ours} | {self.against} | {self.ratio:.2f} | {target}{verdict} |"


def dominoes():
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401 (importing it registers the game)

    return pyspiel.load_game("python_block_dominoes")


def peer_step(state, rng):
    """The deal is uniform, so no weights are drawn."""
    state.apply_action(
        rng.choice(state.chance_outcomes())[0] if state.is_chance_node() else rng.choice(state.legal_actions())
    )


def peer_playout():
    """Counts decisions, as ours does. The deal takes time and is no decision, like our dice."""
    game, rng = dominoes(), random.Random(0)

    def playout():
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            peer_step(state, rng)
            steps += 1
        return steps - DEAL

    return playout


def our_playout(name):
    rng = random.Random(0)

    def playout():
        game = delvekit.new(name, seed=rng.getrandbits(64))
        game.act("quick-start")
        steps = 1
        while (actions := game.actions()) and steps < MOVE_LIMIT:
            game.act(rng.choice(actions))
            steps += 1
        return steps

    return playout


def rate(work):
    """Units a second, where each call of `work` returns how many it did."""
    done, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SLICE_SECONDS:
        done += work()
    return done / elapsed


def race(ours, theirs):
    """Both median rates. The two take turns, so that a busy machine slows both alike."""
    ours(), theirs()
    pairs = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    return statistics.median(a for a, _ in pairs), statistics.median(b for _, b in pairs)


def cloning(position):
    def clone():
        for _ in range(100):
            position.clone()
        return 100

    return clone


def play_and_clone(name, mid_game):
    """Random play, and a clone after `mid_game` skilled moves, each against the peer."""
    ours, theirs = race(our_playout(name), peer_playout())
    yield Result(f"{name}: random play", f"{ours:,.0f} decisions/s", f"dominoes {theirs:,.0f}", ours / theirs, 1)

    for seed in range(100):
        game, bot = delvekit.new(name, seed=seed), delvekit.bot(name, "skilled", seed=seed)
        game.act("quick-start")
        while game.outcome is None and game.moves < mid_game:
            game.act(bot.choose(game))
        if game.outcome is None:
            break
    state, rng = dominoes().new_initial_state(), random.Random(0)
    for _ in range(DEAL + 5):
        peer_step(state, rng)
    ours, theirs = race(cloning(game), cloning(state))
    work = f"{name}: clone at move {mid_game}"
    yield Result(work, f"{1e6 / ours:.1f} µs", f"dominoes {1e6 / theirs:.0f} µs", ours / theirs)
