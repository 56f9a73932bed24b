import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from delvekit.lab.batch import Batch, play_batch
from delvekit.lab.intervals import wilson
from delvekit.lab.reports import cell
from delvekit.lab.simulate import plan as planned
from delvekit.lab.tally import Tally
from delvekit.play.catalogue import edition, game_names
from tests.lab.cluster import dask_cluster
from tests.support import bot_play, run

BOTS = """
import os, pathlib, time, delvekit
def plain(seed):
    return delvekit.bot("torchlight", "random", seed)
class circling:
    def __init__(self, seed):
        self.seed, self.bot = seed, plain(seed)
    def choose(self, game):
        if self.seed == 1:
            raise delvekit.core.errors.Endless("round and round")
        return self.bot.choose(game)
def fragile(seed):
    flag = pathlib.Path("died")
    if seed == 50 and not flag.exists():
        flag.touch()
        os._exit(1)
    return plain(seed)
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)


def simulate(*flags, games=100, bot="random"):
    done = run("simulate", "torchlight", "--games", games, "--bot", bot, "--max-moves", 300, "--json", *flags)
    return json.loads(done.stdout) | {"bot": "", "findings": []}


def test_the_wilson_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's worked example, 1998


def test_the_result_is_the_same_for_any_workers_even_if_one_dies(own_bots):
    assert simulate("--jobs", 1) == simulate("--jobs", 3) == simulate("--jobs", 2, bot="mine:fragile")
    assert Path("died").exists()


def test_a_dask_cluster_that_loses_a_worker_midway(own_bots):
    with dask_cluster(workers=2) as (address, processes):
        assert simulate("--scheduler", address, bot="mine:fragile") == simulate("--jobs", 1)
        assert sorted(process.poll() is None for process in processes[1:]) == [False, True]


def test_rows_a_page_and_a_comparison(tmp_path):
    table, page = tmp_path / "a.csv", tmp_path / "a.html"
    summary = simulate("--characters", "--csv", table, "--report", page, games=10, bot="skilled")
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))
    runner = sum(row["variant"] == "runner" and row["outcome"] == "won" for row in rows)
    assert len(rows) == 30 and summary["compared"][0]["difference"] == pytest.approx((runner - summary["won"]) / 10)
    assert page.read_text().count("<img") == 5 and "http" not in page.read_text()
    assert page.read_text().count("<li>") == len(summary["never_seen"]) > 0
    assert f"<td>runner</td><td>{runner}</td>" in page.read_text()


def test_the_words_of_a_pack_stay_text_in_the_page(tmp_path):
    (tmp_path / "pack.toml").write_text(
        """game = "torchlight"\nname = "Marked up"\nextends = "bundled"
        [[sections]]\nid = "1"\nname = "<i>Gate"\ntext = "It falls."\nexits = ["ahead"]
        effects = [{ do = "hurt", amount = 99 }]"""
    )
    simulate("--pack", tmp_path, "--report", tmp_path / "a.html", games=2)
    assert "&lt;i&gt;Gate" in (page := (tmp_path / "a.html").read_text()) and "<i>" not in page


def test_a_pagequest_loss_is_placed_in_its_chamber():
    summary = json.loads(run("simulate", "pagequest", "--games", 20, "--bot", "random", "--json").stdout)
    last_seen = Counter(bot_play("pagequest", seed, bot="random").view().heading.split(": ")[1] for seed in range(20))
    assert len(summary["places"]) > 1 and summary["places"].items() <= last_seen.items()


def test_text_stays_text_in_a_spreadsheet():
    assert [cell(value) for value in ("=1+1", " @x", 2**64 - 1, 7, "orc")] == [
        "'=1+1",
        "' @x",
        f"'{2**64 - 1}",
        7,
        "orc",
    ]


def test_what_the_hero_starts_with_counts_as_seen():
    said = run("simulate", "torchlight", "--games", 1, "--max-moves", 2, "--jobs", 1, "--json").stdout
    assert "items: light chainmail" in said and "items: leather armour" not in said


def test_the_authors_own_unseen_entries_are_named_and_borrowed_ones_counted(tmp_path):
    path, page = tmp_path / "mine.toml", tmp_path / "a.html"
    path.write_text(
        """game = "torchlight"\nname = "Short"\nborrow = ["creatures"]\nquest.briefing = "Go."
        [[sections]]\nid = "a"\nname = "Hall"\ntext = "Bare."\neffects = [{ do = "win", text = "Done." }]
        [[sections]]\nid = "b"\nname = "Attic"\ntext = "Dusty."
        """
    )
    said = run("simulate", "torchlight", "--pack", path, "--games", 2, "--jobs", 1, "--report", page).stdout
    assert re.search(r"Never seen: 1 of the pack's own entries, and \d+ borrowed.\n  Sections: Attic\nSeeds", said)
    assert "Sections (1)" in page.read_text() and "Creatures, borrowed" in page.read_text()
    assert "Torches: 3 from start to end." in page.read_text()


def test_a_change_that_is_none_is_pointed_out():
    flags = ("--set", "house.torches=3", "--set", "house.carry_limit=2", "--games", 1, "--max-moves", 2, "--jobs", 1)
    said = run("simulate", "torchlight", *flags).stdout
    assert "house.torches has that value already." in said and said.count("already") == 1


def test_a_move_that_never_ends_costs_one_game_and_its_seed_is_named(own_bots):
    summary = simulate("--jobs", 1, games=3, bot="mine:circling")
    assert (summary["games"], summary["endless_seeds"]) == (3, [1]) and 1 in summary["seeds"]["unfinished"]


@pytest.mark.parametrize("name", game_names())
def test_every_loss_has_a_cause_that_an_event_named(name):
    plan = planned(edition(name), "", "random", 0, 6, 600, {}, "full")._replace(is_traced=True)
    tally = Tally(plan)
    tally.add(play_batch(plan, Batch(range(6), frozenset())))
    summary = tally.summary()
    assert sum(summary["causes"].values()) == sum(summary["places"].values()) == summary["lost"] > 0
    for cause, seed in summary["cause_seeds"].items():
        assert cause in [event.cause_of_loss for event in bot_play(name, seed, bot="random")._last.events]
    first, *_, last = next(iter(tally.gauges.values()))["lost"]
    assert first >= last >= 0 < first


def test_losses_are_drawn_on_a_fixed_map(tmp_path):
    said = run("simulate", "pagequest", "--games", 8, "--bot", "random", "--json", "--report", tmp_path / "a.html")
    (drawn,) = re.findall('alt="Losses on the map([^"]*)', (tmp_path / "a.html").read_text())
    assert sum(map(int, re.findall(r"; (\d+) at ", drawn))) == json.loads(said.stdout)["lost"] > 0
