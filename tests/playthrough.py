"""Recorded games that hold each game's rules still: the ids on offer, the id played, the dice and the outcome.

No wording is recorded, nor the order of a menu, and a check replays the ids without asking a bot.
"""

import random
import zlib
from itertools import groupby

import delvekit
from delvekit.play.catalogue import game_type

GAMES = [("skilled", 1), ("skilled", 2), *(("random", seed) for seed in range(3, 9))]
MOST_MOVES = {"skilled": 1500, "random": 150}
RAISE_IT = "If the rules were meant to change, raise the game's version and run the tests with RECORD=1."


def header(name):
    return f"{name}, version {game_type(name).version or 'not stated'}"


def play(game, move):
    """Makes a move, which is an action's id or "@" and a place, and returns its line."""
    offered = zlib.crc32(" ".join(sorted(action.id for action in game.actions())).encode())
    if move.startswith("@"):
        game.travel(move[1:])
    else:
        game.act(move)
    dice = " ".join(f"d{sides}:{face}" for _, sides, face in game._last.rolls)
    return f"{move} | offered {offered:08x} | stream {game._dice.state % 16**4:04x} | {dice}".rstrip(" |")


def record_unless_held(name, path):
    """A recording of the running version is never replaced. Delete it if that version was never released."""
    if game_type(name).version and path.exists() and path.read_text(encoding="utf-8").startswith(f"{header(name)}\n"):
        return
    lines = [header(name)]
    for kind, seed in GAMES:
        game, bot, rng = delvekit.new(name, seed=seed), delvekit.bot(name, kind, seed=seed), random.Random(seed)
        lines += ["", f"seed {seed}"]
        while game.outcome is None and game.moves < MOST_MOVES[kind]:
            places = game.view().places if kind == "random" and rng.random() < 0.2 else ()
            if places:
                move = f"@{rng.choice(places).id}"
            else:
                move = bot.choose(game).id if game.moves or seed % 4 == 0 else "quick-start"
            lines.append(play(game, move))
        lines.append(f"outcome {game.outcome}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def check(name, path):
    first, *lines = path.read_text(encoding="utf-8").splitlines()
    if game_type(name).version:
        assert first == header(name), f"{path.name} is of another version. Run the tests with RECORD=1."
    for opening, *moves, ending in (list(block) for is_text, block in groupby(lines, bool) if is_text):
        game = delvekit.new(name, seed=int(opening.split()[1]))
        for line in moves:
            try:
                now = play(game, line.split(" | ")[0])
            except delvekit.IllegalAction as refusal:
                now = str(refusal)
            assert now == line, f"With {opening}, move {game.moves} was `{line}` and is now `{now}`. {RAISE_IT}"
        assert f"outcome {game.outcome}" == ending, f"With {opening}, the outcome has changed. {RAISE_IT}"
