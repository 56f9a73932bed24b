"""The brisk pace at the prompt, and how much is told."""

import re

import pytest

import delvekit
from tests.support import at_a_terminal, run


def answers(*lines, pace="brisk"):
    """What is said after each line."""
    return run("play", "torchlight", "--seed", 7, "--pace", pace, typed=lines).stdout.split("Your choice:\n")[1:]


def saved(home, number=1):
    return delvekit.load(home / f"torchlight-{number}.delve")


def test_a_person_gets_the_brisk_pace_and_a_program_the_full_one(home):
    at_a_terminal("play", "torchlight", typed=["quit"])
    run("play", "torchlight")
    assert [saved(home, 1).pace, saved(home, 2).pace, delvekit.new("torchlight").pace] == ["brisk", "full", "full"]


def test_the_pace_is_switched_without_a_move_and_remembered(home):
    answers("1", "pace full")
    assert (saved(home).pace, saved(home).moves) == ("full", 1)
    run("resume", "--pace", "BRISK")
    assert saved(home).pace == "brisk"
    with pytest.raises(delvekit.DelvekitError, match='Did you mean "brisk"'):
        delvekit.new("torchlight", pace="brsk")


def test_asides_are_behind_more_and_keep_their_numbers(home):
    menu, more = answers("1", "more")[:2]
    labels = [(f"{n}. {action.label}", action.aside) for n, action in enumerate(saved(home).actions(), 1)]
    assert [(line, False) for line in re.findall(r"^\d+\. .*", menu, re.MULTILINE)] + [
        (line, True) for line in more.splitlines()
    ] == labels


def test_one_standing_order_is_changed_at_a_time_and_shown_on_the_sheet(home):
    game = delvekit.new("torchlight", 7, pace="brisk")
    game.act("quick-start")
    order = next(action for action in game.actions() if action.id == "standing-orders").fields[0]
    number, other = next((n, option) for n, option in enumerate(order.options, 1) if option.id != order.default)
    *_, sheet, _ = answers("1", "standing-orders", 1, number, "sheet standing")
    assert f"{order.label}: {other.label}" in sheet
    game = saved(home)
    game.undo()
    assert other.label not in [row.value for row in game.view().panels[-1].rows][:1]


def test_repeat_says_the_last_result_and_why_all_of_it(home):
    _, _, repeated, why = answers("1", "1", "repeat", "why")[:4]
    story = saved(home)._last.told()
    assert repeated.splitlines() == [told.text for told in story if not told.detail]
    assert all(told.text in why for told in story)


def test_brief_tells_less_and_verbose_more():
    brief, normal, verbose = ("".join(answers("1", how, *["1"] * 6)[2:]) for how in ("brief", "normal", "verbose"))
    assert len(brief) < len(normal) < len(verbose)


def test_an_ending_offers_another_go_played_the_same_way(home):
    assert '"new" for another go' in answers("1", "new", "give up", "new")[2]
    assert [(game.outcome, game.pace) for game in (saved(home, 1), saved(home, 2))] == [
        ("lost", "brisk"),
        (None, "brisk"),
    ]
