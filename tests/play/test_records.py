import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import delvekit
from delvekit.play import ledger, shelf
from delvekit.play.ending import ending
from delvekit.play.hall import hall, hall_of
from delvekit.play.records import Record
from delvekit.play.session import Session
from tests.play.finishing import given_up, played
from tests.support import at_the_table, bot_play

KEPT = Path(__file__).parent.parent / "kept" / "format-1" / "positions"


def record(number, outcome="won", **how):
    usual = {"game": "g", "title": "G", "adventure": "A", "hero": "H", "place": "", "cause": "", "moves": 9, "score": 0}
    return Record(id=str(number), outcome=outcome, ended_at=number, **usual | how)


def test_a_finished_game_leaves_who_how_far_the_cause_and_what_was_met():
    trials = ((seed, bot_play("torchlight", seed, pace="brisk")) for seed in range(50))
    seed = next(n for n, game in trials if game.view().heading.startswith("Level 2"))
    session = played(delvekit.new("torchlight", seed, pace="brisk"), seed=seed)
    (got,) = ledger.read([]).records
    views = [session.game.view_at(move) for move in range(session.game.moves + 1)]
    assert (got.hero, got.place, got.outcome) == (views[-1].panels[0].title, views[-1].heading, "lost")
    assert set(got.creatures) == {foe.name for view in views if view.stage for foe in view.stage.foes}
    assert got.slain == session.game._state.kills
    assert got.cause and got.cause in [event.cause_of_loss for event in session.last_move.events]
    assert got.places[0] == "Gate of Traebor"
    assert [scene.title for scene in ending(session).maps] == ["Level 1", "Level 2"]


def test_an_ending_undone_and_made_again_counts_once_even_from_a_copy(home):
    session = given_up()
    session.undo()
    session.act("north", {})
    session.resign()
    Session.begin(delvekit.load(session.path))
    assert [(r.moves, r.aids) for r in hall().games] == [(3, ("undo",))]


def test_a_hint_on_another_screen_is_noted_and_makes_no_screen_stale():
    session = played(delvekit.new("pagequest"), moves=1)
    Session.resume(session.path).hints()
    session.resign()
    assert hall().games[0].aids == ("hints",)


def test_table_dice_are_noted():
    session = Session.begin(delvekit.new("torchlight", 7), table_dice=True)
    for action in ("quick-start", "north"):
        at_the_table(session, action, Random(1))
    session.resign()
    assert hall().games[0].aids == ("table dice",)


def test_bots_simulations_and_the_tracker_leave_none(home):
    home.mkdir()
    bot_play("torchlight", 3).save(home / "bot.delve")
    Session.resume(home / "bot.delve").use_pace("brisk")
    simulated = delvekit.new("torchlight", 1)
    simulated._settings = replace(simulated._settings, simulated=True)
    given_up(simulated)
    Session.begin(delvekit.new("expedition", options={"mode": "referee"})).resign()
    assert hall().games == []


def test_older_saves_count_once_and_outlive_their_deletion(home):
    home.mkdir()
    for path in (*KEPT.glob("*-finished.delve"), KEPT / "torchlight-fight.delve"):
        shutil.copy(path, home)
    before = {path: path.read_bytes() for path in home.iterdir()}
    shelf.delete(home / "spelunk-finished.delve")
    shelf.empty_bin()
    assert sorted(r.game for r in hall().games) == sorted(delvekit.game_names())
    assert all(r.challenge is None and "older" in r.why_no_challenge for r in hall().games)
    assert all(path.read_bytes() == data for path, data in before.items() if path.exists())
    Session.resume(shelf.rename(home / "torchlight-finished.delve", "mine")).use_pace("brisk")
    assert len(hall().games) == 5


def test_an_older_save_is_counted_from_all_of_its_moves(home):
    home.mkdir()
    for name in ("torchlight", "labyrinth"):
        shutil.copy(KEPT / f"{name}-finished.delve", home)
    got = {record.game: record for record in hall().games}
    session = Session.resume(home / "torchlight-finished.delve")
    assert got["torchlight"].slain == session.game._state.kills == 3
    assert "Gate of Traebor" in got["torchlight"].places
    assert [scene.title for scene in ending(session).maps] == ["Level 1", "Level 2", "Level 3"]
    assert "Ilweth" in got["labyrinth"].hero and "Ilweth" not in got["labyrinth"].creatures  # she ends it charmed


def test_a_quest_on_one_sheet_ends_with_one_map():
    end = ending(given_up(delvekit.new("pagequest"), moves=30))
    assert len(end.record.places) > 1 and len(end.maps) == 1


def test_the_ending_tells_a_tie_from_a_new_best():
    assert not any("best" in line for line in ending(given_up()).news)
    assert ending(given_up()).news == ["That equals your best here."]
    assert ending(given_up(moves=30)).news[0] == "A new best! It is the highest score of your 3 games here."


def test_a_record_that_is_missing_or_damaged_is_made_again_from_its_save():
    given_up()
    first = hall().games
    with closing(sqlite3.connect(ledger.path())) as db, db:
        db.execute("UPDATE records SET crc = 0")
    assert (hall().games, hall().problems) == (first, [])
    ledger.path().unlink()
    assert hall().games == first


def test_a_ruined_file_of_records_stops_no_game_and_is_left_alone(home):
    home.mkdir()
    ledger.path().write_bytes(b"ruined" * 100)
    assert "damaged" in ending(given_up()).news[0] and ledger.path().read_bytes() == b"ruined" * 100


def test_records_kept_at_once_are_all_there():
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda n: ledger.keep([record(n % 6)]), range(12))) == 6
    assert [r.id for r in hall().games] == list("543210")


def test_an_export_merges_once_and_the_later_ending_stays(tmp_path, monkeypatch):
    ledger.keep([record(1), record(2), replace(record(3), ended_at=9, score=5)])
    data = ledger.exported()
    monkeypatch.setenv("DELVEKIT_HOME", str(tmp_path / "other"))
    ledger.keep([record(2), record(3), record(4)])
    assert (ledger.merge(b"\xef\xbb\xbf" + data), ledger.merge(data)) == ((2, 3), (0, 3))
    assert [(r.id, r.score) for r in hall().games] == [("3", 5), ("4", 0), ("2", 0), ("1", 0)]


@pytest.mark.parametrize(
    ("change", "words"),
    [({"moves": -1}, r"games\[1\].moves"), ({"hero": "\x1b"}, "control"), ({"daily": "2027-02-30"}, "day")],
)
def test_a_faulty_export_is_refused_whole(change, words):
    ledger.keep([record(1), record(2)])
    data = json.loads(ledger.exported())
    ledger.path().unlink()
    data["games"][1] |= change
    with pytest.raises(delvekit.DelvekitError, match=words):
        ledger.merge(json.dumps(data).encode())
    assert hall().games == []


def test_bests_and_streaks_leave_out_practice_and_a_second_devices_daily():
    days = ["2027-01-01", "2027-01-02", "2027-01-03", "", "2027-01-05", "2027-01-06"]
    records = [record(n, "lost" if n == 3 else "won", daily=day, score=n, moves=20 - n) for n, day in enumerate(days)]
    records += [record(6, "lost", practice=True, score=99), record(7, "lost", daily=days[-1], began_at=1, score=98)]
    found = hall_of(records[::-1], date(2027, 1, 7))
    assert [(b.played, b.won, b.score, b.quickest_win) for b in found.bests] == [(6, 5, 5, 15)]
    assert [(s.game, s.current, s.longest) for s in found.streaks] == [("g", 2, 3), ("", 2, 3)]
    assert hall_of(records[::-1], date(2027, 1, 8)).streaks[1].current == 0
