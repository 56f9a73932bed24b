"""How much of a game is chores: the skilled bot's median game at each pace, and whether the game plays itself.

`python benchmarks/pace.py NAME [GAMES]` measures one game.
"""

import random
import statistics
import sys

from measure import MOVE_LIMIT, Result

import delvekit

MOST = {
    "torchlight": (100, 7_000),
    "pagequest": (52, 3_800),
    "labyrinth": (450, 27_000),
    "spelunk": (55, 3_400),
    "expedition": (100, 7_000),
}
"""Prompts, and words."""
LONGEST_MENU = 7
CHANCY = ("torchlight", "labyrinth", "expedition")
GAMES, GAMES_READ = 100, 41


def words(lines):
    return sum(len(line.split()) + 1 for line in lines)


def read_through(name, seed, pace):
    """The words of each prompt, its menu less the asides, and its events less the details; and each menu's length."""
    game, bot = delvekit.new(name, seed, pace=pace), delvekit.bot(name, "skilled", seed)
    total, menus = words(str(event) for event in game.act("quick-start") if not event.detail), []
    while game.outcome is None and game.moves < MOVE_LIMIT:
        view = game.view()
        menu = [action.label for action in game.actions() if not action.aside]
        menu += [f"Go to {place.label}" for place in view.places if place.offered]
        told = [str(event) for event in game.act(bot.choose(game)) if not event.detail]
        total += words([*view.prompt, *menu, *told])
        menus.append(len(menu))
    return total, menus


def win_rate(name, pace, player, games):
    """At the brisk pace, a game that takes ten times its share of prompts counts as not won."""
    limit = 10 * MOST[name][0] if pace == "brisk" else MOVE_LIMIT
    won = 0
    for seed in range(games):
        game, choose = delvekit.new(name, seed, pace=pace), player(name, seed)
        game.act("quick-start")
        while game.outcome is None and game.moves < limit:
            game.act(choose(game))
        won += game.outcome == "won"
    return won / games


def skilled(name, seed):
    return delvekit.bot(name, "skilled", seed).choose


def at_random(name, seed):
    return delvekit.bot(name, "random", seed).choose


def at_random_in_the_menu(name, seed):
    rng = random.Random(seed)
    return lambda game: rng.choice([action for action in game.actions() if not action.aside])


def always_first(name, seed):
    return lambda game: game.actions()[0]


def chores(name, games):
    (full_words, full_prompts, _), (said, prompts, menu) = (medians(name, pace, games) for pace in ("full", "brisk"))
    most_prompts, most_words = MOST[name]
    against = f"{most_prompts}; {full_prompts:,.0f} at full pace"
    yield Result(f"{name}: prompts", f"{prompts:,.0f}", against, prompts / most_prompts, at_most=1)
    against = f"{most_words:,}; {full_words:,.0f} at full pace"
    yield Result(f"{name}: words", f"{said:,.0f}", against, said / most_words, at_most=1)
    yield Result(f"{name}: choices in a menu", f"{menu:.0f}", str(LONGEST_MENU), menu / LONGEST_MENU, at_most=1)


def medians(name, pace, games):
    read = [read_through(name, seed, pace) for seed in range(games)]
    return (
        statistics.median(total for total, _ in read),
        statistics.median(len(menus) for _, menus in read),
        statistics.median(length for _, menus in read for length in menus),
    )


def choices_matter(name, games):
    full, brisk = (win_rate(name, pace, skilled, games) for pace in ("full", "brisk"))
    gap = abs(brisk - full) / 0.1
    yield Result(f"{name}: skilled wins", f"{brisk:.0%}", f"{full:.0%} at full pace, ±10 points", gap, at_most=1)
    for title, player in (("random wins", at_random), ("random wins, without asides", at_random_in_the_menu)):
        rate = win_rate(name, "brisk", player, games)
        yield Result(f"{name}: {title}", f"{rate:.0%}", "10%", rate / 0.1, at_most=1 if player is at_random else None)
    first = win_rate(name, "brisk", always_first, games)
    yield Result(
        f"{name}: first choice wins", f"{first:.0%}", f"skilled {brisk:.0%}", first / (brisk or 1), at_most=0.66
    )


def results(names=MOST, games=GAMES):
    for name in names:
        yield from chores(name, min(games, GAMES_READ))
        if name in CHANCY:
            yield from choices_matter(name, games)


if __name__ == "__main__":
    for result in results([sys.argv[1]], int(sys.argv[2]) if sys.argv[2:] else GAMES):
        print(result, flush=True)
