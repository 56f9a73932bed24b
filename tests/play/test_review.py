"""Each game here has one planted blunder or stroke of luck, which the review is to find."""

from dataclasses import replace

import pytest

import delvekit
from delvekit.core.actions import Action
from delvekit.core.events import Said
from delvekit.core.kernel import Engine, Kernel, Question
from delvekit.core.view import View
from delvekit.play import bots
from delvekit.play.catalogue import Edition, game_type
from delvekit.play.game import begin
from delvekit.play.review import Review
from delvekit.play.session import Session

STEPS, BRIDGE, FORD = 40, 13, 29


def actions(_, state):
    yield Action("quick-start" if state["at"] == 0 else "walk", "Walk")
    if state["at"] + 1 == BRIDGE:
        yield Action("drop", "Drop the key")


def answer(turn, action, _):
    """A road that is won by whoever keeps the key. The ford sweeps it away on a 1."""
    state = turn.state
    state["at"] += 1
    is_swept = state["at"] == FORD and turn.dice.roll(6, "the ford") == 1
    if state["at"] == FORD:
        turn.dice.settled("swept" if is_swept else "dry")
    if action == "drop" or is_swept:
        state["key"] = 0
        turn.tell(Said("The key is gone."))


ROAD = Kernel(
    state_type=dict,
    start=lambda *_: {"at": 0, "key": 1},
    questions={"road": Question(actions, answer)},
    pending=lambda _: "road",
    outcome=lambda state: None if state["at"] < STEPS else "won" if state["key"] else "lost",
    copy=dict,
)


@pytest.fixture
def lost_on_the_road(monkeypatch, tmp_path):
    def play(drops, **hooks):
        careful = {"skilled": lambda _: lambda state, actions, dice: actions[0]}
        kind = replace(
            game_type("torchlight"), strategies=careful, pace=None, **{"chance": None, "long_odds": None} | hooks
        )
        monkeypatch.setattr(bots, "game_type", lambda _: kind)
        rules = Engine(ROAD, None, view=lambda *_: View("Road"), heading=lambda *_: "Road")
        for seed in range(100):
            game = begin(Edition(kind, (), rules, "1"), seed)
            while not game.outcome:
                game.act(game.actions()[-1 if drops else 0])
            if game.outcome == "lost":
                return Session(game, tmp_path)
        raise AssertionError

    return play


def reviewed(session, rounds=None):
    review = Review(session)
    while review.step() and (rounds is None or review._rounds < rounds):
        pass
    return review.findings()


@pytest.mark.parametrize(("drops", "move", "kind"), [(True, BRIDGE, "choice"), (False, FORD, "luck")])
def test_a_blunder_is_told_from_bad_luck(lost_on_the_road, drops, move, kind):
    found = reviewed(lost_on_the_road(drops), rounds=3)
    turn = found.turning_points[0]
    assert (turn.move, turn.kind, turn.is_clear) == (move, kind, True) and "The key is gone." in turn.words
    assert turn.before.low < 5 / 6 < turn.before.high and turn.after.chance == 0
    assert not found.is_exact and "estimate" in found.basis


def test_a_games_own_chances_are_exact(lost_on_the_road):
    found = reviewed(
        lost_on_the_road(False, chance=lambda _, state: state["key"] * (5 / 6 if state["at"] < FORD else 1))
    )
    assert found.is_exact and found.is_done and "(1/6) swept" in found.turning_points[0].odds
    assert [(t.move, t.kind, t.before.low, t.after.high) for t in found.turning_points] == [(FORD, "luck", 5 / 6, 0)]


def test_it_can_be_read_between_any_two_steps_and_changes_nothing(lost_on_the_road):
    session = lost_on_the_road(True)
    review, known = Review(session), []
    while review.step() and not (found := review.findings()).rounds:
        known.append(len(found.points))
    assert known == sorted(known) and len(set(known)) > 5 and session.game.moves == STEPS


def test_an_unfinished_review_says_what_it_knows_and_no_more(lost_on_the_road):
    review = Review(lost_on_the_road(True))
    early = [review.findings()]
    while review.step() and not (found := review.findings()).turning_points:
        early.append(found)
    assert not any(each.is_exact or "exact" in each.basis for each in early)
    assert not any(0 < point.trials < 6 for each in early for point in each.points)
    assert early[-1].otherwise.endswith(f"greatest fall lies between moves {BRIDGE - 1} and {BRIDGE}.")
    assert found.turning_points[0].move == BRIDGE and not found.otherwise
    assert STEPS - 1 not in [point.move for point in found.points]  # the other suspects are yet to be measured


def test_the_move_that_made_a_quest_unwinnable_is_found(tmp_path):
    game, bot = delvekit.new("pagequest"), delvekit.bot("pagequest", "skilled")
    game.act("quick-start")
    chance = game_type("pagequest").chance
    while not (
        blunders := [t for t in trials(game) if game.moves > 40 and not t.outcome and not chance(t._rules, t._state)]
    ):
        game.act(bot.choose(game))
    game, blunder = blunders[0], blunders[0].moves
    while not game.outcome and game.moves < blunder + 3:
        game.act(game.actions()[0])
    if not game.outcome:
        game.resign()
    turn = reviewed(Session(game, tmp_path), rounds=1).turning_points[0]
    assert (turn.move, turn.kind, turn.before.chance, turn.after.chance) == (blunder, "choice", 1, 0)


def trials(game):
    for action in game.actions():
        (trial := game.clone()).act(action)
        yield trial
