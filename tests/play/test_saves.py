import dataclasses
import random
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

import delvekit
from delvekit.play import savefile
from delvekit.play.database import SaveError, StaleSave
from delvekit.play.journal import journal
from delvekit.play.session import Session
from tests.support import COMMAND, bot_play, position


@pytest.fixture
def path(tmp_path):
    bot_play("torchlight", 1, moves=60).save(tmp_path / "a game #1?.delve".replace("?", ""))
    return tmp_path / "a game #1.delve"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_a_save_is_one_file(path):
    assert list(path.parent.glob("*delve*")) == [path]


def test_the_stale_one_of_two_is_told_and_changes_nothing(path):
    first, second = Session.resume(path), Session.resume(path)
    first.act(first.game.actions()[0].id, {})
    before = position(second.game)
    with pytest.raises(StaleSave):
        second.act(second.game.actions()[1].id, {})
    assert position(second.game) == before and position(delvekit.load(path)) == position(first.game)


def test_an_undo_and_another_move_still_make_the_other_stale(path):
    first, second = Session.resume(path), Session.resume(path)
    first.undo()
    first.resign()
    with pytest.raises(StaleSave):
        second.resign()


def test_a_new_game_never_overwrites_unless_the_api_is_asked_to(path):
    before = path.read_bytes()
    with pytest.raises(SaveError, match="already exists"):
        Session.begin(delvekit.new("torchlight"), path)
    assert path.read_bytes() == before
    delvekit.new("torchlight").save(path)
    assert delvekit.load(path).moves == 0


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("Dear diary"), "not a Delvekit save"),
        (foreign, "not a Delvekit save"),
        (lambda path: sql(path, "PRAGMA user_version = 3"), "newer Delvekit"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: sql(path, "DELETE FROM moves WHERE number = 7"), "damaged"),
        (lambda path: sql(path, "DROP TABLE parts"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"Dunmarrow", b"Dunmarrew")), "damaged"),
    ],
)
def test_a_damaged_foreign_or_newer_save_is_refused_and_untouched(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(SaveError, match=message):
        delvekit.load(path)
    with pytest.raises(SaveError, match=message):
        delvekit.new("torchlight").save(path)
    assert path.read_bytes() == before


def test_random_damage_is_refused_or_harmless(path):
    whole, expected, rng = path.read_bytes(), position(delvekit.load(path)), random.Random(0)
    for _ in range(150):
        data = bytearray(whole)
        data[rng.randrange(rng.choice([200, 20_000, len(data)]))] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        try:
            assert position(delvekit.load(path)) == expected
        except SaveError:
            assert path.read_bytes() == data


def test_a_full_disk_refuses_the_move_and_loses_nothing(path, monkeypatch):
    connect = sqlite3.connect

    def cramped(*args, **how):
        db = connect(*args, **how)
        db.execute("PRAGMA max_page_count = 1")  # SQLite takes this as "no more than now"
        return db

    session, bot = Session.resume(path), delvekit.bot("torchlight", "skilled")
    monkeypatch.setattr(savefile.sqlite3, "connect", cramped)
    with pytest.raises(SaveError, match="full"):
        while True:
            before = position(session.game)
            session.act(bot.choose(session.game).id, {})
    assert position(session.game) == position(delvekit.load(path)) == before
    monkeypatch.undo()
    session.act(bot.choose(session.game).id, {})


def test_a_killed_process_loses_no_move_that_was_shown(tmp_path):
    rng = random.Random(0)
    for attempt in range(4):
        path = tmp_path / f"{attempt}.delve"
        command = [*COMMAND, "play", "torchlight", "--seed", "1", "--save", path]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as player:
            player.stdin.write("quick-start\n" + "drop torch\npick up\n" * 500)
            player.stdin.flush()
            shown, enough = 0, rng.randint(5, 30)
            while shown < enough:
                shown += player.stdout.readline().startswith("Endurance")
            time.sleep(rng.random() / 50)
            player.kill()
            shown += player.stdout.read().count("\nEndurance")
        assert shown <= delvekit.load(path).moves <= shown + 2


def test_undo_never_replays_another_versions_moves(path, monkeypatch):
    edition_of = savefile.edition_of
    monkeypatch.setattr(savefile, "edition_of", lambda *key: dataclasses.replace(edition_of(*key), version="later"))
    game = delvekit.load(path)
    before = position(game)
    with pytest.raises(delvekit.IllegalAction, match="another version"):
        game.undo()
    for _ in range(2):
        game.act(game.actions()[0])
    game.save(path)
    game = delvekit.load(path)
    game.undo()
    game.undo()
    assert position(game) == before


def test_ironman_outlasts_a_save(path):
    bot_play("torchlight", 1, moves=3, ironman=True).save(path)
    with pytest.raises(delvekit.IllegalAction, match="ironman"):
        delvekit.load(path).undo()


def test_the_journal_survives_a_save_and_forgets_what_was_undone(path):
    game = delvekit.load(path)
    assert journal(game) == journal(bot_play("torchlight", 1, moves=60)) and "\n## Level 1\n" in journal(game)
    game.undo()
    game.save(path)
    assert journal(delvekit.load(path)) == journal(bot_play("torchlight", 1, moves=59))


def test_a_name_stays_text_in_the_journal():
    game = delvekit.new("torchlight", seed=1)
    game.act("create", name="<b>*[x](y)*")
    assert r"You are \<b\>\*\[x\](y)\*" in journal(game) and "<b>" not in journal(game)
