"""Saves and packs from earlier versions. They must always open and play on: never make them again."""

import shutil
from pathlib import Path

import pytest

import delvekit
from delvekit.play.journal import journal
from tests.support import bot_play

SAVES = sorted(Path(__file__).parent.glob("kept/*/*.delve"))


@pytest.mark.parametrize("kept", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_kept_save_and_pack_play_on(kept, tmp_path):
    path = shutil.copy(kept, tmp_path)
    game, bot = delvekit.load(path), delvekit.bot(kept.stem, "skilled")
    assert game.moves == 30 and game.view().scene and journal(game)
    for _ in range(10):
        game.act(bot.choose(game))
    game.undo()
    game.save(path)
    assert delvekit.load(path).view() == game.view()
    assert bot_play(kept.stem, 1, moves=5, pack=kept.with_suffix("")).moves == 5
