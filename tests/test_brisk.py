"""What must hold of every game's brisk pace, words and stage."""

import pickle
import random
from itertools import islice

import pytest

import delvekit
from delvekit.core.figures import FIGURES, TINTS
from delvekit.core.kernel import Acknowledged
from delvekit.core.pace import Lesson, Stopped
from delvekit.play.brisk import SET_ORDERS
from delvekit.play.catalogue import game_type
from delvekit.play.session import Session
from tests.support import at_the_table, position

pytestmark = pytest.mark.parametrize("name", [name for name in delvekit.game_names() if game_type(name).pace])


def brisk_play(name, seed, moves=60):
    """Yields the game before each move, with the action about to be played: some skilled, some any at all.

    A solver would plan afresh after each stray move, so a game that has one gets the menu's first choice instead.
    """
    game, rng = delvekit.new(name, seed, pace="brisk"), random.Random(seed)
    bot = delvekit.bot(name, "skilled", seed)
    while game.outcome is None and game.moves < moves:
        if rng.random() < 0.4:
            action = rng.choice(game.actions())
        else:
            action = game.actions()[0] if game_type(name).solve else bot.choose(game)
        action = action if game.moves else next(a for a in game.actions() if a.id == "quick-start")
        yield game, action
        game.act(action)


def at_full_pace(game):
    twin = game.clone()
    twin.pace = "full"
    return twin


@pytest.mark.parametrize("seed", range(5))
def test_a_brisk_move_is_only_plain_moves_and_none_that_warns_unless_chosen(name, seed):
    for game, action in brisk_play(name, seed):
        after, plain = game.clone(), at_full_pace(game)
        events = after.act(action)
        for number, step in enumerate(after._last.steps):
            offered = next(legal for legal in plain.actions() if legal.id == step.action)
            assert not offered.warning or (number == 0 and step.action == action.id)
            plain.act(step.action, **step.values)
        assert (plain._state, plain._dice.state) == (after._state, after._dice.state)
        assert any(not event.detail for event in events) and Acknowledged() not in events
        if action.errand:
            assert after._last.steps and not action.warning and any(isinstance(e, Stopped) for e in events)


@pytest.mark.parametrize("seed", range(3))
def test_the_menu_has_every_plain_action_with_real_choices_first_and_shows_no_secret(name, seed):
    for game, _ in brisk_play(name, seed):
        menu, plain = game.actions(), at_full_pace(game).actions()
        assert len({action.id for action in menu}) == len(menu) and not any(a.errand for a in plain)
        assert {(a.id, a.warning) for a in plain} == {(a.id, a.warning) for a in menu if not a.errand} - {
            (SET_ORDERS, "")
        }
        assert not menu[0].aside and [a.aside for a in menu] == sorted(a.aside for a in menu)
        assert not game.moves or len(plain) > 1 or plain[0].fields or plain[0].warning
        assert game.fork(seed).view() == game.view()


def test_a_brisk_move_is_undone_as_one_and_outlasts_a_save(name, tmp_path):
    past = []
    for game, action in brisk_play(name, 7, moves=70):
        past.append((position(game), action.id))
    after = position(game)
    game.save(tmp_path / "g.delve")
    game = pickle.loads(pickle.dumps(delvekit.load(tmp_path / "g.delve")))
    assert game.pace == "brisk" and position(game) == after
    for before, action in reversed(past[-25:]):
        game.undo()
        twin = game.clone()
        twin.act(action)
        assert (position(game), position(twin)) == (before, after)
        after = before


def test_an_errand_asks_for_each_table_die(name, tmp_path):
    session = Session.begin(delvekit.new(name, 8, pace="brisk"), tmp_path / "g.delve", table_dice=True)
    bot, rng = delvekit.bot(name, "skilled"), random.Random(8)
    while session.game.outcome is None and session.game.moves < 12:
        before = position(session.game)
        faces = at_the_table(session, bot.choose(session.game).id if session.game.moves else "quick-start", rng)
        assert [face for _, _, face in session.last_move.rolls] == faces
        twin = delvekit.load(session.path)
        twin.undo()
        assert position(twin) == before


def test_lessons_come_one_at_a_time_and_once(name):
    taught = []
    for game, action in brisk_play(name, 9):
        lessons = [event.id for event in game.clone().act(action) if isinstance(event, Lesson)]
        assert len(lessons) <= 1
        taught += lessons
    assert len(taught) == len(set(taught)) >= 2


def test_all_that_is_on_the_sheet_in_sight_or_in_the_menu_is_explained(name):
    for game, _ in islice(brisk_play(name, 10), 1, None, 6):
        view = game.view()
        things = [row.label for panel in view.panels for row in panel.rows] + [a.label for a in game.actions()]
        things += [token.label for token in view.scene.tokens] if view.scene else []
        for thing in filter(None, things):
            assert len(game.explain(thing)) > len(thing.split()[0])


@pytest.mark.parametrize("seed", range(3))
def test_the_stage_and_the_map_ask_only_for_figures_that_exist(name, seed):
    for game, _ in islice(brisk_play(name, seed), 1, None):
        view, offered = game.view(), {action.id for action in game.actions()}
        fighters = (*view.stage.friends, *view.stage.foes) if view.stage else ()
        assert len({fighter.id for fighter in fighters}) == len(fighters)
        assert {fighter.action for fighter in fighters} <= {None, *offered}
        drawn = (*fighters, *view.scene.tokens, *view.scene.legend) if view.scene else fighters
        for likeness in filter(None, (thing.likeness for thing in drawn)):
            assert likeness.figure in FIGURES and likeness.tint in ("", *TINTS)
        assert 1 <= len(view.vitals) <= 8
