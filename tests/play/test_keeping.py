"""A name means one game, a copy holds all that its original did, and a crash spoils nothing."""

import copy
import dataclasses
import os
import pickle
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import msgspec
import numpy as np
import pytest

import delvekit
from delvekit.core.forms import typed
from delvekit.kit import Text
from delvekit.play import catalogue, database, library, savefile
from delvekit.play.database import GoneSave, SaveError
from delvekit.play.journal import journal
from delvekit.play.session import Session
from tests.support import bot_play, position

KEPT = Path(__file__).parents[1] / "kept" / "format-1" / "positions"


def begun():
    return Session.begin(delvekit.new("torchlight", seed=1))


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        found = db.execute("SELECT data FROM moves ORDER BY number")
        return [msgspec.msgpack.decode(data, type=savefile.SavedMove) for (data,) in found]


def test_a_name_is_never_given_to_a_second_game(home):
    assert [begun().path.stem for _ in range(2)] == ["torchlight-1", "torchlight-2"]
    (home / "torchlight-2.delve").unlink()
    assert begun().path.stem == "torchlight-3"
    delvekit.new("torchlight").save(home / "torchlight-7.delve")
    library.delete(home / "torchlight-7.delve")
    assert begun().path.stem == "torchlight-8"


@pytest.mark.parametrize("take_away", [Path.unlink, lambda path: path.rename(path.with_name("other.delve"))])
def test_a_save_that_is_gone_is_not_made_again(take_away):
    session = begun()
    take_away(session.path)
    with pytest.raises(GoneSave, match=r"torchlight-1\.delve has been renamed, deleted"):
        session.act("quick-start", {})
    assert not session.path.exists() and session.game.moves == 0


def test_another_game_under_the_same_name_is_not_taken_for_this_one():
    session = begun()
    delvekit.new("torchlight", seed=2).save(session.path)
    with pytest.raises(GoneSave):
        session.catch_up()


@pytest.mark.parametrize("name", delvekit.game_names())
def test_a_copy_of_a_released_save_holds_every_record_and_checkpoint(name, tmp_path):
    original = shutil.copy(KEPT / f"{name}-finished.delve", tmp_path)
    pickle.loads(pickle.dumps(delvekit.load(original))).save(tmp_path / "pickled.delve")
    delvekit.load(original).save(tmp_path / "copy.delve")
    assert sum(bool(row.checkpoint) for row in rows(original)) >= 2
    assert rows(tmp_path / "copy.delve") == rows(tmp_path / "pickled.delve") == rows(original)


def test_undo_outlasts_a_change_to_the_code_that_keeps_the_version(tmp_path, monkeypatch):
    bot_play("torchlight", 1, moves=5).save(tmp_path / "g.delve")
    (tmp_path / "reworded.py").write_text("# other code")
    moved = dataclasses.replace(catalogue.game_type("torchlight"), source=tmp_path)
    monkeypatch.setattr(catalogue, "game_type", lambda _: moved)
    monkeypatch.setattr(savefile, "edition_of", catalogue.edition_of.__wrapped__)
    game = delvekit.load(tmp_path / "g.delve")
    game.undo()
    assert position(game) == position(bot_play("torchlight", 1, moves=4))


def test_a_save_from_newer_rules_says_to_upgrade(tmp_path):
    game = delvekit.new("torchlight")
    game._edition = dataclasses.replace(game._edition, game=dataclasses.replace(game._edition.game, version=99))
    game.save(tmp_path / "g.delve")
    with pytest.raises(SaveError, match="newer version of Torchlight"):
        delvekit.load(tmp_path / "g.delve")


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_long_game_is_copied_and_pickled_with_its_past_and_its_file(duplicate, tmp_path):
    game = bot_play("torchlight", 1, moves=1)
    for _ in range(sys.getrecursionlimit() // 2):
        game.act("drop")
        game.act(next(action for action in game.actions() if action.label.startswith("Pick up")))
    game.save(tmp_path / "g.delve")
    game.undo()
    twin, before = duplicate(game), position(game)
    assert position(twin) == before and journal(twin) == journal(game)
    twin.save(tmp_path / "g.delve", overwrite=False)
    assert position(delvekit.load(tmp_path / "g.delve")) == before
    twin.undo()
    assert position(game) == before
    game.undo()
    assert position(twin) == position(game)


def killed_while_saving(script):
    """The process dies with the move written to the file, and the journal that would undo it not yet removed."""
    prologue = (
        "import os, delvekit\nfrom delvekit.play import savefile\nstore = savefile._store\n"
        "def dying(db, *rest):\n"
        "    db.execute('PRAGMA cache_size = 1')\n    store(db, *rest)\n"
        "    db.execute(\"INSERT INTO parts VALUES ('spill', zeroblob(500000), 0)\")\n    os._exit(9)\n"
        "savefile._store = dying\n"
    )
    assert subprocess.run([sys.executable, "-c", prologue + script]).returncode == 9


def test_a_kill_during_the_first_save_leaves_nothing_in_the_list():
    killed_while_saving("from delvekit.play.session import Session\nSession.begin(delvekit.new('torchlight'))")
    assert library.shelf() == []


def test_an_older_copy_beside_a_journal_is_left_as_it_is(tmp_path):
    path, bot = tmp_path / "g.delve", delvekit.bot("torchlight", "skilled")
    (game := bot_play("torchlight", 1, moves=2)).save(path)
    older = path.read_bytes()
    for _ in range(30):
        game.act(bot.choose(game))
        game.save(path)
    killed_while_saving(f"game = delvekit.load({str(path)!r})\ngame.resign()\ngame.save({str(path)!r})")
    interrupted = path.read_bytes()
    path.write_bytes(older)
    with pytest.raises(SaveError, match=r"older than g\.delve-journal"):
        delvekit.load(path)
    assert path.read_bytes() == older
    path.write_bytes(interrupted)
    assert position(delvekit.load(path)) == position(game)


def test_a_commit_waits_for_the_folder_to_reach_the_disk(tmp_path):
    delvekit.new("torchlight").save(tmp_path / "g.delve")
    with database.reading(tmp_path / "g.delve") as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA


def test_a_windows_share_is_named_as_sqlite_wants(tmp_path):
    assert database.uri_of(PureWindowsPath(r"\\nas\games\a b.delve")) == "file:////nas/games/a%20b.delve?mode=rw"
    assert database.uri_of(PureWindowsPath(r"C:\games\a.delve")) == "file:///C:/games/a.delve?mode=rw"


def test_a_disk_without_links_takes_a_new_save(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    delvekit.new("torchlight").save(tmp_path / "g.delve")
    assert [path.name for path in tmp_path.iterdir()] == ["g.delve"] and delvekit.load(tmp_path / "g.delve")


def test_a_number_too_large_to_keep_is_refused_and_leaves_no_file(tmp_path):
    game = bot_play("torchlight", 1, moves=1)
    game._state.hero.endurance = 10**23
    with pytest.raises(SaveError, match="too large to keep"):
        game.save(tmp_path / "g.delve")
    assert not list(tmp_path.iterdir())


def test_an_unreadable_folder_is_not_an_empty_one(home, monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "listdir", refuse)
    with pytest.raises(SaveError, match=r"Cannot read the folder of saves.*Permission denied"):
        library.shelf()


def test_accents_count_the_same_however_they_are_typed():
    assert typed(Text("name", "Name", "", max_length=4), "Re\u0301ne\u0301") == "R\u00e9n\u00e9"


def test_a_numpy_integer_is_a_whole_number():
    assert position(delvekit.new("torchlight", np.int64(7))) == position(delvekit.new("torchlight", 7))
    (game := delvekit.new("torchlight")).act("create", ration=np.int64(1))
    assert type(game._last.values["ration"]) is int


def test_a_name_does_not_become_a_list_in_the_journal():
    game = delvekit.new("torchlight", seed=1)
    game.act("create", name="123. Go")
    assert "### 123\\. Go" in journal(game)
