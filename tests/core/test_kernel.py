"""The kernel, through the kit, on a game of counting down."""

import dataclasses

import pytest
from msgspec import Struct, structs

import delvekit
from delvekit import kit
from delvekit.core.turn import STEP_LIMIT
from delvekit.play.catalogue import Edition, game_type
from delvekit.play.game import begin
from delvekit.play.walks import walk


class State(Struct):
    left: int = 0
    asks: str = "how many"
    outcome: str | None = None
    closed: int = 0


class Ticked(kit.Event):
    amount: int

    def __str__(self):
        return f"{self.amount} left."


def answer(turn, action, values):
    turn.dice.roll(6, "luck")
    if action == "win":
        turn.state.outcome = "won"
        raise kit.Over
    turn.state.left = {"three": 3, "for ever": -1}.get(action, 0)
    turn.state.asks = "a formality" if action == "formal" else "how many"


def tick(turn):
    if not turn.state.left:
        return False
    turn.state.left -= 1
    turn.tell(Ticked(turn.state.left))
    return True


def close(turn):
    turn.state.closed += 1


def offers(*ids):
    return lambda book, state: [kit.Action(key, key) for key in ids]


KERNEL = kit.Kernel(
    state_type=State,
    start=lambda *_: State(),
    questions={
        "how many": kit.Question(offers("none", "three", "for ever", "formal", "win"), answer, lambda *_: "Ann"),
        "a formality": kit.Question(offers("three"), answer, answers_itself=True),
    },
    pending=lambda state: state.asks,
    outcome=lambda state: state.outcome,
    copy=structs.replace,
    step=tick,
    close=close,
)


@pytest.fixture
def game():
    rules = kit.Engine(KERNEL, None, view=lambda *_: kit.View("Counting"), heading=lambda *_: "Counting")
    return begin(Edition(game_type("torchlight"), (), rules, "1"), 0)


def test_a_move_runs_its_waiting_steps_and_closes_once(game):
    assert game.act("three") == (Ticked(2), Ticked(1), Ticked(0)) and game._state.closed == 1


def test_a_move_with_nothing_to_tell_is_acknowledged(game):
    assert [*map(str, game.act("none"))] == ["Very well."]


def test_a_question_with_one_answer_may_answer_itself(game):
    assert len(game.act("formal")) == 3 and game.moves == 1 and len(game.actions()) == 5


def test_each_action_names_the_questions_actor(game):
    assert {action.actor for action in game.actions()} == {"Ann"}


def test_an_ending_cuts_the_move_short_and_leaves_no_action(game):
    game.act("win")
    assert (game.outcome, game._state.closed, list(game.actions())) == ("won", 0, [])


@pytest.mark.parametrize("earlier", [0, 3, 50])
def test_an_endless_move_is_refused_with_the_state_and_dice_unchanged(game, earlier):
    for _ in range(earlier):
        game.act("three")
    before = (structs.replace(game._state), game._dice.state, earlier)
    with pytest.raises(delvekit.IllegalAction, match=f"after {STEP_LIMIT:,} steps"):
        game.act("for ever")
    assert (game._state, game._dice.state, game.moves) == before
    game.act("none")
    assert len(game._last.rolls) == 1


def test_a_walk_on_the_kernel_reads_facts_and_one_without_it_reads_tones(game):
    class Alarm(kit.Said):
        stops_walk = property(lambda self: True)

    def walked(event, on_the_kernel):
        tells = kit.Question(offers("step"), lambda turn, *_: turn.tell(event))
        engine = kit.Engine(dataclasses.replace(KERNEL, questions={"how many": tells}), None, view=None, heading=None)
        plain = type("Released", (), {"actions": engine.actions, "apply": engine.apply})()
        return [*map(str, walk(engine if on_the_kernel else plain, State(), ["step"] * 2, kit.Dice(0)))]

    assert walked(kit.Said("Ouch.", "bad"), on_the_kernel=True) == ["Ouch.", "Ouch."]
    assert walked(Alarm("A bell."), on_the_kernel=True) == ["A bell.", "You stop short."]
    assert walked(kit.Said("Ouch.", "bad"), on_the_kernel=False) == ["Ouch.", "You stop short."]
    assert walked(kit.Said("A hall.", "place"), on_the_kernel=False) == ["A hall."]


def test_routes_are_shortest_nearest_first_and_take_the_first_of_equal_ways():
    ways = {"a": "bc", "b": "ad", "c": "ade", "d": "f", "e": "", "f": "", "island": "a"}
    routes = kit.shortest_routes("a", lambda place: [(beyond.upper(), beyond) for beyond in ways[place]])
    assert [(place, "".join(steps)) for place, steps in routes.items()] == [
        ("a", ""), ("b", "B"), ("c", "C"), ("d", "BD"), ("e", "CE"), ("f", "BDF"),
    ]  # fmt: skip
