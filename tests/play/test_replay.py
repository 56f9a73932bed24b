import random
import shutil
from pathlib import Path

import pytest

import delvekit
from delvekit.play import hall, replay
from delvekit.play.session import Session
from tests.play.finishing import given_up
from tests.support import at_the_table, position

KEPT = Path(__file__).parent.parent / "kept" / "format-1" / "positions"


@pytest.mark.parametrize("name", delvekit.game_names())
def test_the_view_at_each_move_is_the_one_seen_then(name, tmp_path):
    for seed, pace in enumerate(("full", "brisk")):
        game, rng = delvekit.new(name, seed, pace=pace), random.Random(seed)
        seen = [game.view()]
        while game.outcome is None and game.moves < 56:
            if game.moves == 30:
                game.pace = "brisk" if pace == "full" else "full"
            if game.moves > 2 and rng.random() < 0.05:
                game.undo()
                seen.pop()
            if seen[-1].places and rng.random() < 0.1:
                game.travel(rng.choice(seen[-1].places).id)
            else:
                game.act(rng.choice(game.actions()) if game.moves else "quick-start")
            seen.append(game.view())
        game.save(tmp_path / "game.delve")
        game = delvekit.load(tmp_path / "game.delve") if seed else game
        before = position(game)
        assert [game.view_at(move) for move in range(game.moves + 1)] == seen and position(game) == before


def test_table_dice_and_ironman_can_be_looked_back_on():
    session, rng = Session.begin(delvekit.new("torchlight", 1, ironman=True), table_dice=True), random.Random(1)
    seen = [session.view]
    while not session.game.outcome and len(seen) < 12:
        at_the_table(session, session.game.actions()[0].id, rng)
        seen.append(session.view)
    assert [replay.frame(session, move).view for move in range(len(seen))] == seen


@pytest.mark.parametrize("move", [-1, 3, 1.0, "1", True, None])
def test_a_move_that_was_never_made_is_refused(move):
    with pytest.raises(delvekit.IllegalAction, match="runs from 0 to 2"):
        given_up().game.view_at(move)


def test_playing_on_makes_a_new_save_as_practice_and_leaves_the_old_alone():
    old = given_up(moves=6)
    before, new = old.path.read_bytes(), old.play_on_from(3)
    assert delvekit.load(new.path).view() == old.game.view_at(3)
    new.resign()
    assert old.path.read_bytes() == before
    assert [(r.moves, r.practice, r.aids) for r in hall.hall().games] == [(4, True, ("undo",)), (7, False, ())]


@pytest.mark.parametrize("name", ["torchlight", "pagequest", "labyrinth", "expedition"])
def test_a_released_save_that_comes_out_the_same_today_is_replayed_and_played_on(name, tmp_path):
    session = Session.resume(Path(shutil.copy(KEPT / f"{name}-fight.delve", tmp_path)))
    last, view = session.last_move, session.view
    session.resign()
    before = session.path.read_bytes()
    assert (replay.reel(session).first, replay.reel(session).why_no_more) == (0, "")
    assert replay.frame(session, last.number - 1).story == last.previous.told()
    branch = Session.resume(session.play_on_from(last.number - 1).path)
    branch.act(last.action, last.values)
    assert (branch.view.heading, branch.view.panels) == (view.heading, view.panels)
    assert session.path.read_bytes() == before


def test_moves_of_older_rules_have_no_frames_and_later_ones_do(tmp_path):
    session = Session.resume(Path(shutil.copy(KEPT / "spelunk-fight.delve", tmp_path)))
    old, view = session.game.moves, session.view
    session.resign()
    reel = replay.reel(session)
    assert (reel.first, reel.last) == (old, old + 1) and "older rules" in reel.why_no_more
    assert session.game.view_at(old) == view
    with pytest.raises(delvekit.IllegalAction, match="another version"):
        session.game.view_at(old - 1)
