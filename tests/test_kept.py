"""Saves and packs from earlier releases. They must always open and play on: never make them again.

Beside each save in `positions/` is a record of what the release that made it showed.
"""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

import delvekit
from delvekit.play.catalogue import check_pack
from delvekit.play.history import backwards
from delvekit.play.journal import journal
from delvekit.play.session import Session
from tests.support import at_the_table, bot_play, position

KEPT = Path(__file__).parent / "kept"
SAVES = sorted(KEPT.glob("*/*.delve"))
POSITIONS = sorted(KEPT.glob("*/positions/*.delve"))


def label(path):
    return f"{path.relative_to(KEPT).parts[0]}-{path.stem}"


def figures(rows):
    return re.findall(r"\d+", " ".join(rows))


def holds_in_order(whole, part):
    rest = iter(whole)
    return all(item in rest for item in part)


@pytest.mark.parametrize("kept", SAVES, ids=label)
def test_a_kept_save_and_pack_play_on(kept, tmp_path):
    path = shutil.copy(kept, tmp_path)
    game, bot = delvekit.load(path), delvekit.bot(kept.stem, "skilled")
    assert game.moves == 30 and game.view().scene and journal(game)
    for _ in range(10):
        game.act(bot.choose(game))
    game.undo()
    game.save(path)
    assert delvekit.load(path).view() == game.view()
    assert "is sound" in check_pack(kept.with_suffix(""))
    assert bot_play(kept.stem, 1, moves=5, pack=kept.with_suffix("")).moves == 5


@pytest.mark.parametrize("kept", POSITIONS, ids=label)
def test_a_kept_position_shows_the_same_figures_and_story(kept, tmp_path):
    shown = json.loads(kept.with_suffix(".json").read_text(encoding="utf-8"))
    game = delvekit.load(path := Path(shutil.copy(kept, tmp_path)))
    assert (game.moves, game.outcome) == (shown["moves"], shown["outcome"])
    story = [[move.label, *(told.text for told in move.told())] for move in backwards(game._last)]
    assert story[::-1] == shown["story"]
    sheet = [(panel.title, [f"{row.label} {row.value}" for row in panel.rows]) for panel in game.view().panels]
    for title, rows in shown["sheet"]:  # a sheet may gain rows and better words, and may lose no figure
        assert any(holds_in_order(figures(now), figures(rows)) for named, now in sheet if named == title), title
    assert path.read_bytes() == kept.read_bytes()


@pytest.mark.parametrize("kept", POSITIONS, ids=label)
def test_a_kept_position_plays_on_and_undoes_the_moves_made_since(kept, tmp_path):
    session = Session.resume(Path(shutil.copy(kept, tmp_path)))
    assert session.settings.table_dice == kept.stem.endswith("table-dice")
    if session.game.outcome:
        carry = session.game if session.game_type.carries else None
        assert delvekit.new(session.game.name, seed=1, carry=carry).act("quick-start") and journal(session.game)
        return
    bot, rng, past = delvekit.bot(session.game.name, "skilled"), random.Random(0), []
    while session.game.outcome is None and len(past) < 12:
        past.append(position(session.game))
        at_the_table(session, bot.choose(session.game).id, rng)
    session = Session.resume(session.path)
    for before in reversed(past):
        session.undo()
        assert position(session.game) == before
