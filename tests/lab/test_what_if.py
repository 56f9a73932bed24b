import json

import pytest

import delvekit
from delvekit.core.errors import DelvekitError
from delvekit.lab.what_if import WhatIf
from delvekit.play.catalogue import edition
from tests.lab.planted import duel
from tests.support import bot_play, run


def simulate(pack, *flags):
    return json.loads(run("simulate", "torchlight", "--pack", pack, "--jobs", 1, "--json", *flags).stdout)


def wins(pack, seeds):
    return sum(bot_play("torchlight", seed, pack=pack).outcome == "won" for seed in seeds)


def edited(pack, old, new):
    other = pack.with_name("edited.toml")
    other.write_text(pack.read_text().replace(old, new))
    return other


def test_a_change_plays_as_the_edited_pack_does(tmp_path):
    pack = duel(tmp_path)
    summary = simulate(pack, "--games", 20, "--set", "creatures.champion.cv=17")
    assert summary["won"] == wins(pack, range(20)) < summary["compared"][0]["won"]
    assert summary["compared"][0]["won"] == wins(edited(pack, "cv = 19", "cv = 17"), range(20))
    assert summary["causes"] == {"a champion": summary["lost"]} and "cv = 17" in summary["patch"]


def test_a_sweep_is_plotted(tmp_path):
    page = tmp_path / "a.html"
    summary = simulate(duel(tmp_path), "--games", 10, "--set", "creatures.champion.cv=6..30:12", "--report", page)
    points = summary["sweep"]["points"]
    assert [point["value"] for point in points] == [6, 18, 30] and (points[0]["won"], points[2]["won"]) == (10, 0)
    assert 'alt="At 6, won 100.0%' in page.read_text()


def test_the_answer_to_a_target_holds_on_fresh_seeds(tmp_path):
    pack = duel(tmp_path)
    summary = simulate(pack, "--games", 150, "--set", "creatures.champion.endurance=1..60", "--target", "50%")
    value = summary["target"]["value"]
    assert summary["seed"] == 150 and f"endurance = {value}\n" in summary["patch"]
    assert wins(edited(pack, "endurance = 40", f"endurance = {value}"), range(9000, 9300)) == pytest.approx(150, abs=36)


def test_a_target_out_of_reach_says_so(tmp_path):
    summary = simulate(duel(tmp_path), "--games", 20, "--set", "creatures.champion.cv=30..40", "--target", "0.9")
    assert not summary["target"]["in_range"] and "Nothing in that range gives 90%" in " ".join(summary["findings"])


def test_a_number_that_breaks_the_heros_budget_is_played_and_named(tmp_path):
    summary = simulate(duel(tmp_path), "--games", 5, "--set", "heroes.veteran.endurance=900")
    assert summary["compared"][0]["won"] == 5 and "pack check would refuse" in " ".join(summary["findings"])


def test_a_game_is_kept_by_its_seed_and_never_over_another(tmp_path):
    pack, save = duel(tmp_path), tmp_path / "kept.delve"
    simulate(pack, "--keep", 7, "--save", save)
    kept, played, before = delvekit.load(save), bot_play("torchlight", 7, pack=pack), save.read_bytes()
    assert (kept.moves, kept.view()) == (played.moves, played.view()) and kept._settings.simulated
    again = run("simulate", "torchlight", "--keep", 8, "--save", save)
    assert again.returncode == 1 and "exists already" in again.stderr and save.read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "target", "said"),
    [
        (["items.dagger.cost"], None, "PATH=VALUE"),
        (["items.dagger.cost=-1"], None, "would not be sound"),
        (["items.dagger.cost=1..2", "items.axe.cost=1..2"], None, "Only one"),
        (["items.dagger.cost=1", "items.dagger.cost=2"], None, "twice"),
        (["items.dagger.cost=1..999999999999:1"], None, "41 values at most"),
        (["items.dagger.cost=1..9:0"], None, "1 or more"),
        (["items.dagger.cost=1"], "50%", "needs a range"),
        (["items.dagger.cost=1..9"], "150%", "from 0% to 100%"),
        (["items.dagger.cost=1..9"], "nan", "from 0% to 100%"),
        (["encounters.1.effects.1.creature=nobody"], None, 'no creature "nobody"'),
    ],
)
def test_what_is_refused(flags, target, said):
    with pytest.raises(DelvekitError, match=said):
        WhatIf(edition("torchlight"), flags, target)
