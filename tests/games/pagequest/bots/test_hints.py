import pickle

import pytest

import delvekit
from delvekit.core.grammar import sentence
from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.bots.hints import advice, hint
from delvekit.games.pagequest.bots.solver import Solver
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State
from tests.games.pagequest.folio import BUNDLED, Run, brisk, random_run
from tests.support import run


def follow_hints(book, state):
    """As a player does: ask afresh at every move, and pick the choice that the hint names."""
    seen = []
    while not KERNEL.outcome(state):
        assert state not in seen, "the hints go round in a circle"
        seen.append(state)
        told = hint(book, state)[-1]
        (action,) = (a.id for a in KERNEL.actions(book, state) if told.endswith(f": {sentence(a.label)}"))
        state = KERNEL.after(book, state, action)
    return state.phase


def test_a_fresh_hint_at_every_move_wins_the_bundled_quest():
    assert follow_hints(BUNDLED, State()) == "won"


def follow_brisk_hints(game):
    """Each hint must open with a choice that the menu shows. Gives those that were errands."""
    errands = []
    while game.outcome is None:
        told = GAME.hint(game._rules, game._state)[-1]
        (action,) = (a for a in game.actions() if told.startswith(f"One way goes on with: {sentence(a.label)}"))
        assert not action.aside and game.moves < 100
        errands += [action.label] if action.errand else []
        game.act(action)
    assert game.outcome == "won"
    return errands


def test_hints_name_the_brisk_menus_own_choices_and_win():
    assert follow_brisk_hints(delvekit.new("pagequest", pace="brisk"))


def test_a_hint_to_walk_back_names_the_errand():
    game = brisk("18", "", "", start=3, locks={4: "11"}, runes="")
    assert follow_brisk_hints(game) == ["Back to Room 3, and east through the bone door, into the unknown"]


def test_a_fresh_hint_at_every_move_wins_a_generated_quest():
    assert follow_hints(GAME.rules(GAME.generate(6, "easy")).book, State()) == "won"


@pytest.mark.parametrize("seed", range(20))
def test_fresh_hints_win_from_any_position_that_can_be_won(seed):
    game = random_run(seed)
    if Solver(game.book).from_position(game.state).winnable:
        assert follow_hints(game.book, game.state) == "won"
    elif game.ids:
        assert "no longer" in hint(game.book, game.state)[0]


def test_at_a_lock_on_the_only_way_the_hint_is_to_open_it():
    game = Run("", locks={1: "31"}, runes="").east()
    assert advice(game.book, game.state).moves == ("choose:force",)


def test_a_meal_that_comes_round_again_does_not_hold_the_hints_in_a_circle():
    game = Run("camp", "ambush", "13", st=5, runes="")
    assert follow_hints(game.book, game.state) == "won"


def test_a_hint_tells_whether_and_then_how():
    said = run("play", "pagequest", typed=["1", "hint", "hint"]).stdout
    assert said.index("can still be won") < said.index("One way goes on with")


def test_a_lost_position_is_told_without_advice_to_undo_which_ironman_forbids():
    doomed = Run("33", st=1)
    (told,) = GAME.hint(doomed.rules, doomed.state)
    assert "no longer" in told and "undo" not in told.lower()


def test_a_hint_changes_nothing_and_is_the_same_from_a_pickled_copy():
    game = Run("08 18", "", locks={2: "11"}).east().fight("B")
    before = pickle.dumps((game.book, game.state))
    assert hint(game.book, game.state) == hint(*pickle.loads(before))
    assert game.state == pickle.loads(before)[1]
