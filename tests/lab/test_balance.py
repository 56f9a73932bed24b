import json

import pytest

from delvekit.lab import simulate
from delvekit.lab.balance import Balance
from delvekit.lab.trials import weigh_batch
from delvekit.play.catalogue import checked_edition, edition, game_names, starter
from tests.lab.planted import WAYS, duel
from tests.support import bot_play, run


def weighed(chosen, only=(), games=40, moves=5000, bot="skilled"):
    balance = Balance(simulate.plan(chosen, "", bot, 0, games, moves, {}, "full"), only)
    balance.add(weigh_batch(balance.plan, balance.subjects, range(balance.plan.games)))
    summary = balance.summary()
    return summary, {entry["id"]: entry for entry in summary["entries"]}


@pytest.mark.parametrize("way", WAYS)
def test_it_finds_an_overpowered_item_and_a_useless_one(tmp_path, way):
    _, entries = weighed(edition("torchlight", duel(tmp_path, way)), ["sunblade,pebble,rope,temple-rat"])
    strong, useless, absent = entries["sunblade"], entries["pebble"], entries["temple-rat"]
    assert (strong["verdict"], useless["verdict"], absent["verdict"]) == ("dominates", "never matters", "never came up")
    assert strong["interval"][0] > 30 and strong["uses"] > 0 == absent["uses"]
    assert useless["interval"][0] < useless["effect"] == 0 < useless["interval"][1]


def test_twenty_games_are_too_few_to_say_that_a_thing_never_matters(tmp_path):
    """Something that turns one game in ten would turn none of twenty in 12% of runs."""
    _, entries = weighed(edition("torchlight", duel(tmp_path)), ["pebble"], games=20)
    assert entries["pebble"]["verdict"] == "too few games"


def test_an_effect_is_the_gap_between_two_packs_played_in_full(tmp_path):
    plain = duel(tmp_path)
    won = sum(bot_play("torchlight", seed, pack=plain).outcome == "won" for seed in range(40))
    summary, entries = weighed(edition("torchlight", plain), ["champion"])
    assert summary["won"] == won and entries["champion"]["effect"] == pytest.approx(100 * won / 40 - 100)


def test_the_command_says_how_long_and_is_the_same_for_any_workers(tmp_path):
    flags = "balance", "torchlight", "--pack", duel(tmp_path), "--games", 6, "--only", "hero,talent,sunblade", "--json"
    one, two = run(*flags, "--jobs", 1), run(*flags, "--jobs", 2, "--report", tmp_path / "a.html")
    entries = json.loads(one.stdout)["entries"]
    assert one.stdout == two.stdout and "It will take about" in two.stderr
    assert {entry["kind"] for entry in entries} == {"item", "talent", "hero"}
    assert {entry["verdict"] for entry in entries} == {"too few games"}
    assert "<td>sunblade</td>" in (tmp_path / "a.html").read_text()


@pytest.mark.parametrize("name", game_names())
def test_every_subject_of_every_game_can_be_played_with_and_without(name):
    summary, entries = weighed(edition(name), games=1, moves=30, bot="random")
    assert len(entries) > 20 and all(entry["games"] == 1 for entry in summary["entries"])
    assert any(entry["came_up"] and entry["uses"] for entry in summary["entries"])


def test_without_dice_one_game_settles_it():
    summary, entries = weighed(edition("pagequest"), ["belt"])
    assert summary["games"] == 1 and entries["belt"]["interval"] == [entries["belt"]["effect"]] * 2


def test_a_name_that_is_not_there():
    with pytest.raises(Exception, match='Did you mean "dagger"'):
        weighed(edition("torchlight"), ["daggr"])


@pytest.mark.parametrize("name", game_names())
def test_a_starter_pack_can_be_weighed(name):
    summary, _ = weighed(checked_edition(name, starter(name)), games=1, moves=15, bot="random")
    assert summary["games"] == 1 and summary["entries"]
