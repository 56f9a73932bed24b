"""The prompt, when something else has the same save."""

import pytest

import delvekit
from delvekit.play.database import SaveError
from delvekit.play.session import Session
from delvekit.terminal.plain import PlainScreen
from delvekit.terminal.table import Table


def play(session, *script):
    """Types each line of the script, and calls anything else in it between two lines."""
    steps = iter(script)

    class Scripted(PlainScreen):
        def ask(self, question, completions=()):
            for step in steps:
                if isinstance(step, str):
                    return step
                step()
            raise EOFError

    Table(session, Scripted()).play()


@pytest.fixture
def session():
    return Session.begin(delvekit.new("torchlight", seed=7))


def elsewhere(session, *moves):
    def move():
        other = Session.resume(session.path)
        for action in moves:
            other.undo() if action == "undo" else other.act(action, {})

    return move


def test_it_catches_up_and_never_plays_a_choice_meant_for_another_position(session, capsys):
    play(session, "1", elsewhere(session, "drop"), "north", "east")
    said = capsys.readouterr().out
    assert "moved on elsewhere" in said and '"north" was not played' in said
    game = delvekit.load(session.path)
    assert (game.moves, game._last.previous.action, game._last.action) == (3, "drop", "east")


def test_a_form_filled_in_meanwhile_is_kept(session, capsys):
    fields = len(next(action for action in session.game.actions() if action.id == "create").fields)
    play(session, "create", "Wilhelmina", elsewhere(session, "quick-start", "undo"), *[""] * fields, "yes")
    assert "Your answers are kept" in capsys.readouterr().out


def test_what_was_typed_is_shown_if_its_form_has_passed(session, capsys):
    play(session, "create", "Wilhelmina", elsewhere(session, "quick-start"), *[""] * 40)
    assert 'You had typed "Wilhelmina"' in capsys.readouterr().out


def test_a_game_whose_file_is_gone_can_be_saved_afresh(session, home, capsys):
    play(session, "1", session.path.unlink, "north", "save", "north")
    assert 'Type "save"' in capsys.readouterr().out
    assert [(path.stem, delvekit.load(path).moves) for path in home.glob("*.delve")] == [("torchlight-2", 2)]


def test_quitting_does_not_call_a_missing_file_saved(session, capsys):
    with pytest.raises(SaveError, match="not saved under that name"):
        play(session, "1", session.path.unlink, "quit")
    assert "is saved" not in capsys.readouterr().out
