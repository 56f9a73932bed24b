"""What must hold of every registered game."""

import json
import os
import random
import subprocess
import sys
from itertools import islice
from pathlib import Path

import msgspec
import pytest

import delvekit
from delvekit.core.dice import RollNeeded
from delvekit.play.catalogue import check_pack, game_type
from delvekit.play.session import Session
from delvekit.terminal.sketch import sketch
from tests import playthrough
from tests.support import bot_play, position, random_play, transcript

pytestmark = pytest.mark.parametrize("name", delvekit.game_names())
ROOT = Path(__file__).parent.parent


def test_the_bundled_pack_is_sound(name):
    assert "is sound" in check_pack(game_type(name).bundled_pack)


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_it_opens_with_quick_start(name, seed):
    assert "quick-start" in [action.id for action in delvekit.new(name, seed=seed).actions()]


@pytest.mark.parametrize("opening", ["quick-start", None])
def test_a_live_game_has_actions_that_all_play_by_id(name, opening):
    for seed in range(6):
        for game, _ in random_play(name, seed, opening=opening):
            ids = [action.id for action in game.actions()]
            assert ids and len(set(ids)) == len(ids)
            assert all(action.label for action in game.actions())
            for action in ids[:: 1 + len(ids) // 8]:
                twin = game.clone()
                assert all(str(event) and isinstance(event.why, str) for event in twin.act(action))
                assert bool(twin.actions()) == (twin.outcome is None)


def test_a_view_is_json_that_agrees_with_the_game(name):
    seed = 8_675_309_123_456_789
    for game, _ in random_play(name, seed):
        view = game.view()
        text = json.dumps(msgspec.to_builtins(view))
        assert str(seed) not in text and str(game._dice.state) not in text
        assert view.heading and view.prompt
        assert [action for group in view.groups for action in group.actions] == list(game.actions())
        if scene := view.scene:
            kinds, ids = {symbol.kind for symbol in scene.legend}, {action.id for action in game.actions()}
            assert scene.words and sketch(scene, 36, 9).plain.strip()
            assert kinds >= {cell.terrain for cell in scene.cells} | {token.kind for token in scene.tokens}
            assert {cell.action for cell in scene.cells} <= {None, *ids}
            assert {cell.place for cell in scene.cells} <= {None, *(place.id for place in view.places)}


def test_travel_is_one_move_that_undo_takes_back(name):
    for game, _ in random_play(name, 5, moves=80):
        for place in game.view().places[:3]:
            twin = game.clone()
            twin.travel(place.id)
            assert twin.moves == game.moves + 1 and position(twin)[2] != position(game)[2]
            twin.undo()
            assert position(twin) == position(game)


def test_a_seed_gives_the_same_game_in_another_process(name):
    script = f"from tests.support import transcript; print(transcript({name!r}, 3), end='')"
    for hash_seed in ("1", "2"):
        env = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
        assert done.stdout == transcript(name, 3), done.stderr


def test_the_recorded_playthroughs_hold_until_the_version_is_raised(name):
    """After a deliberate change of rules, raise the game's `version`, run with RECORD=1, and read the diff."""
    path = ROOT / "tests" / "playthroughs" / f"{name}.txt"
    if os.environ.get("RECORD"):
        playthrough.record_unless_held(name, path)
    playthrough.check(name, path)


def test_clones_are_independent_and_have_the_same_dice(name):
    rng = random.Random(0)
    for game, action in random_play(name, 11):
        before, twin, other = position(game), game.clone(), game.clone()
        assert [*map(str, twin.act(action))] == [*map(str, other.act(action))]
        for _ in range(5):
            if twin.actions():
                twin.act(rng.choice(twin.actions()))
        assert position(game) == before


def test_undo_and_redo_give_the_same_dice(name):
    past = []
    for game, action in random_play(name, 12, moves=120):
        past.append((position(game), action))
    after = position(game)
    for before, action in reversed(past):
        game.undo()
        assert position(game) == before
        twin = game.clone()
        twin.act(action)
        assert position(twin) == after
        after = before
    with pytest.raises(delvekit.IllegalAction, match="nothing to undo"):
        game.undo()


def test_saving_and_loading_at_any_step_changes_nothing(name, tmp_path):
    path, shadow = tmp_path / "game.delve", delvekit.new(name, seed=13)
    for game, action in random_play(name, 13, moves=110):
        shadow.save(path)
        shadow = delvekit.load(path)
        assert position(shadow) == position(game)
        assert [*map(str, shadow.act(action))] == [*map(str, game.clone().act(action))]
    for _ in range(min(game.moves, 55)):
        game.undo()
        shadow.undo()
    assert position(shadow) == position(game)


def test_a_refused_move_leaves_no_trace(name):
    for game, action in random_play(name, 14, moves=60):
        before = position(game)
        for refused in ("no-such-action", None, ""):
            with pytest.raises(delvekit.IllegalAction):
                game.act(refused)
        with pytest.raises(delvekit.IllegalAction):
            game.act(action, no_such_field=1)
        with pytest.raises(delvekit.IllegalAction):
            game.travel("nowhere")
        assert position(game) == before


def test_resigning_loses_and_can_be_undone(name):
    game = bot_play(name, 15, moves=3)
    before = position(game)
    game.resign()
    assert (game.outcome, game.view().outcome, list(game.actions())) == ("lost", "lost", [])
    with pytest.raises(delvekit.IllegalAction, match="over"):
        game.act("quick-start")
    game.undo()
    assert position(game) == before


def test_table_dice_ask_for_each_roll_and_replay_on_undo(name, tmp_path):
    session, rng = Session.begin(delvekit.new(name, seed=16), tmp_path / "t.delve", table_dice=True), random.Random(1)
    while session.game.outcome is None and session.game.moves < 40:
        action = rng.choice(session.game.actions()).id if session.game.moves else "quick-start"
        before, faces = position(session.game), []
        while True:
            try:
                session.act(action, {}, faces)
                break
            except RollNeeded as roll:
                assert roll.name and position(session.game) == before
                faces.append(rng.randint(1, roll.sides))
        assert [face for _, _, face in session.last_move.rolls] == faces
        twin = delvekit.load(session.path)
        twin.undo()
        assert position(twin) == before


def test_a_learning_agent_observes_no_secret(name):
    observe = game_type(name).observe
    for seed in range(4):
        for game, _ in islice(random_play(name, seed), 1, None):
            assert 1 <= len(observe(game._state)) <= 48
            assert observe(game._state) == observe(game.fork(1)._state) == observe(game.fork(2)._state)


def test_the_skilled_bot_cannot_peek(name):
    game, bots = bot_play(name, 17, moves=1), [delvekit.bot(name, "skilled", seed=1) for _ in range(3)]
    while game.outcome is None and game.moves < 40:
        before = position(game)
        choices = {bot.choose(twin).id for bot, twin in zip(bots, (game, game.fork(1), game.fork(2)), strict=True)}
        assert len(choices) == 1 and position(game) == before
        assert game.fork(3).view() == game.view()
        game.act(choices.pop())
