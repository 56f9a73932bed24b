import random
import re

import pytest

import delvekit
from delvekit.games.expedition.rules.events.tips import TIPS
from delvekit.games.expedition.state import Camp
from delvekit.play.journal import journal
from tests.games.expedition.party import Party, outdoors, underground
from tests.support import run


def test_the_view_of_a_lost_party_is_the_same_wherever_it_is():
    party = outdoors()
    party.state.lost_since, party.state.at = party.state.at, ("", 3, 3)
    view, ids = party.view, party.ids
    party.state.at = ("", -8, 0)
    assert (party.view, party.ids) == (view, ids)


def test_a_dungeon_is_not_entered_without_a_light():
    party = underground().do("leave")
    party.state.supplies, party.state.stubs = {}, ()
    assert "enter" not in party.ids and "without a light" in party.view.prompt[-1]


def test_each_tip_is_given_once_and_alone():
    game, bot, told = delvekit.new("expedition", seed=2), delvekit.bot("expedition", "skilled"), []
    while game.outcome is None:
        given = [str(event) for event in game.act(bot.choose(game)) if str(event).startswith("Tip:")]
        assert len(given) <= 1
        told += given
    assert len(TIPS) - 3 <= len(told) == len(set(told))


def test_the_signpost_points_where_the_map_shows_the_dungeon():
    game = delvekit.new("expedition", seed=11)
    game.act("quick-start")
    assert "Saltgate Cellars: 3 hexes north-west." in game.view().prompt


@pytest.mark.parametrize(("mode", "risk"), [("referee", "at risk"), ("campaign", "risks a catastrophe")])
def test_a_stay_is_marked_as_risky_only_if_it_would_roll(mode, risk):
    party = Party(mode).do("east" if mode == "campaign" else "road")
    party.state.phase, party.state.camps = "roaming", {party.state.cell: Camp(12 * 60)}
    party.state.minute = (3 * 24 + 7) * 60  # five safe hours are left
    assert (risk in party.label("rest"), risk in party.label("sleep")) == (False, True)


def test_the_referee_command_keeps_the_record_of_the_evening():
    run("referee", typed=["quick", "enter a dungeon", "1", "note The duke lied"])
    assert "The duke lied" in run("journal", "expedition-1").stdout


def test_a_light_is_warned_of_before_a_turn_or_a_rest_puts_it_out():
    assert "The torch will not outlast a Turn." in Party().do("light:torch").view.prompt
    party = Party().do("threshold").do("light:torch").do("step", times=3)
    assert (
        "torch" not in party.view.prompt[1] and party.do("step").view.prompt[1] == "The torch will not outlast a Rest."
    )


def test_a_meal_is_warned_of_before_a_rest_passes_midnight():
    due = ["A meal is due at midnight." in Party().do("correct", hour=hour).view.prompt for hour in (21, 22)]
    assert due == [False, True]


def test_a_rest_says_what_it_will_use_or_risk():
    assert [Party(camp=items).label("rest") for items in (4, 3)] == ["Rest (new camp)", "Rest (rough)"]
    assert "lies rough" in Party(camp=3).do("rest").text


def test_the_journal_says_when_each_thing_happened():
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    for action in ("quick-start", "road", "reaction", "town"):
        game.act(action)
    assert "**A Turn on a road.** It is 07:00." in journal(game) and "## Day 2\n\nIt is 06:00." in journal(game)


def test_the_tracker_never_says_that_anything_is_won_or_lost():
    for seed in range(6):
        game, rng = delvekit.new("expedition", seed=seed, options={"mode": "referee"}), random.Random(seed)
        words = [*game.act("quick-start")]
        while game.moves < 150:
            words += game.act(rng.choice([action for action in game.actions() if action.id != "close"]))
        while game.outcome is None:
            ids = [action.id for action in game.actions()]
            words += game.act(next(key for key in ("close", "end-fight", "begin", "quick-start") if key in ids))
        view = game.view()
        assert view.dashboard and view.prompt[0] == "The record is closed."
        words += [view.heading, *view.prompt, *(row.value for panel in view.panels for row in panel.rows)]
        assert not re.search(r"\b(won|lost)\b(?! eye)", " ".join(map(str, words)))
