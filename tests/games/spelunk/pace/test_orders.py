"""Standing orders."""

import pytest

from delvekit.play.language import understand
from delvekit.play.session import Session
from tests.games.spelunk.arena import brisk


def after(game, *actions):
    for action in actions:
        game.act(action)
    return game._state


@pytest.mark.parametrize(("order", "turn"), [("end", 2), ("ask", 1)])
def test_a_spent_turn_ends_by_itself_unless_the_player_would_be_asked(order, turn):
    game = brisk("....... <.....*")
    game.act("standing-orders", **{"spent-turn": order})
    assert after(game, "right", "right", "right").turn == turn


@pytest.mark.parametrize("rooms", ["...*. ..... <....", "..... ..... <...m", "....m ....# <...."])
def test_a_turn_is_kept_while_a_jump_or_a_skill_could_still_do_something(rooms):
    assert after(brisk(rooms), "right", "right", "right").turn == 1


def test_a_walk_does_not_end_a_turn_twice():
    game = brisk("<.......*")
    game.travel("treasure-8-0")
    assert game._state.hero.items and "end end" not in " ".join(step.action for step in game._last.steps)


@pytest.mark.parametrize(("order", "x", "acting"), [("wait", 8, "Ann"), ("ask", 3, "Bob")])
def test_the_others_wait_through_an_errand_unless_the_player_would_be_asked(order, x, acting):
    game = brisk("<.......*", party=2)
    game.act("standing-orders", **{"the-others": order})
    state = after(game, "take:8,0")
    assert (state.heroes[0].x, state.hero.name) == (x, acting)


def test_an_errand_hands_the_turn_to_a_hero_who_would_be_hurt_by_waiting():
    state = after(brisk("*......<.m", party=2, monster={"skills": ["strike 4"]}), "take:0,0")
    assert (state.hero.name, state.hero.hp) == ("Bob", 10)


@pytest.mark.parametrize(("step", "key", "x"), [("right", "ArrowRight", 4), ("left", "ArrowLeft", 2)])
def test_a_step_by_hand_ends_a_turn_that_has_none_left(tmp_path, step, key, x):
    game = brisk("........ <..*....", treasure={"kind": "valuable"})
    game.act("standing-orders", **{"spent-turn": "ask"})
    game.act("take:3,1")
    action = understand(Session.begin(game, tmp_path / "g.delve"), step).action
    assert (action.key, action.pad) == (key, step)
    state = after(game, action.id)
    assert (state.turn, state.hero.x) == (2, x)


def test_a_second_jump_by_hand_begins_a_new_turn():
    state = after(brisk(".... <..."), "jump", "fall", "jump")
    assert (state.turn, state.hero.y) == (2, 0)


@pytest.mark.parametrize(
    ("rooms", "party", "why"),
    [("...... <..^..", 1, "lose 1 health to the spikes"), ("...... <.....", 2, "another hero goes next")],
)
def test_the_prompt_says_why_no_step_can_be_taken(rooms, party, why):
    game = brisk(rooms, party=party)
    game.act("standing-orders", **{"spent-turn": "ask"})
    after(game, "right", "right", "right")
    prompt = " ".join(game.view().prompt)
    assert "right" not in {action.id for action in game.actions()} and "0 steps left" in prompt and why in prompt
