"""The skilled bot's routes through the bundled caves."""

import os
from pathlib import Path

import pytest

import delvekit
from delvekit.play.history import backwards
from tests.games.spelunk.arena import BOOK
from tests.support import bot_play


@pytest.mark.parametrize("cave", BOOK.caves)
def test_the_checked_in_playthrough_wins(cave):
    """After a deliberate change, run the tests with RECORD=1."""
    path = Path(__file__).parents[3] / "playthroughs" / f"spelunk-{cave}.txt"
    if os.environ.get("RECORD"):
        seed, won = next(
            (n, g) for n in range(10) if (g := bot_play("spelunk", n, options={"cave": cave})).outcome == "won"
        )
        path.write_text(
            " ".join([str(seed), *reversed([move.action for move in backwards(won._last)])]).replace(" end ", " end\n")
            + "\n"
        )
    seed, *moves = path.read_text().split()
    game = delvekit.new("spelunk", seed=int(seed), options={"cave": cave})
    for move in moves:
        game.act(move)
    assert game.outcome == "won"
