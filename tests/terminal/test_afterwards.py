import io
import json
import shutil
from pathlib import Path

import pytest
from rich.console import Console

import delvekit
from delvekit.play import catalogue, starts
from delvekit.terminal import menu
from delvekit.terminal.colour import ColourScreen
from delvekit.terminal.graph import graph
from delvekit.terminal.plain import PlainScreen
from delvekit.terminal.table import Table
from tests.play.finishing import given_up
from tests.support import position, run

KEPT = Path(__file__).parent.parent / "kept" / "format-1" / "positions"


@pytest.fixture
def typing(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


@pytest.fixture
def after(typing):
    def after(session, *lines):
        typing(*lines)
        table = Table(session, PlainScreen())
        table.play()
        return table.session

    return after


@pytest.fixture
def two_adventures(tmp_path, monkeypatch):
    folder = tmp_path / "the-well"
    folder.mkdir()
    about = 'name = "The Well"\nblurb = "It is deep."\nduration = "5 minutes"\ndifficulty = "easy"'
    (folder / "pack.toml").write_text(f'game = "torchlight"\nformat = 1\nextends = "bundled"\n{about}\n')
    kind = catalogue.game_type("torchlight")
    monkeypatch.setattr(
        catalogue, "_folders", lambda _: {kind.bundled_pack.name: kind.bundled_pack, "the-well": folder}
    )


def test_one_key_plays_again_or_the_same_dungeon_and_a_stray_one_nothing(after):
    ended, opening = given_up(moves=3), position(delvekit.new("torchlight", 7))
    assert after(ended, "1", "n", "s", "w", "e") is ended
    assert position(after(ended, "D").game) == opening
    assert after(ended, "a").game.moves == 0 and position(after(ended, "a").game) != opening


def test_the_next_adventure_is_the_next_on_the_shelf(after, two_adventures, capsys):
    assert after(given_up(), "v").game._edition.title == "The Well"
    assert "v. Next adventure: The Well" in capsys.readouterr().out


def test_the_first_menu_offers_adventures_the_daily_and_a_code(typing, two_adventures, capsys):
    typing("torchlight", "back", "torchlight", "well")
    assert menu.first_menu(PlainScreen()).game._edition.title == "The Well"
    assert "2. The Well (5 minutes, easy). It is deep." in capsys.readouterr().out
    typing("daily", "torchlight", "daily", "torchlight")
    first, second = menu.first_menu(PlainScreen()), menu.first_menu(PlainScreen())
    assert first.path == second.path and first.run.daily == starts.today().isoformat()


def test_a_replay_steps_jumps_and_plays_on(after, capsys):
    ended = given_up(moves=6)
    branch = after(ended, "r", "", "+3", "b", "99", "play")
    assert branch.view == ended.game.view_at(3) and branch.path != ended.path
    assert "runs from move 0 to move 7" in capsys.readouterr().out


def test_the_colour_ending_has_the_map_the_numbers_and_the_keys():
    console = Console(file=io.StringIO(), width=80, height=24)
    Table(given_up(), ColourScreen(console))._look()
    shown = console.file.getvalue()
    assert all(words in shown for words in ("Level 1", "@", "Score", "a Again", "d Same dungeon", "Challenge code"))


def test_the_graph_falls_where_the_chance_did():
    lines = graph([(0, 1), (4, 1), (5, 0), (10, 0)], [5], 16).plain.splitlines()
    assert (lines[0], lines[5], lines[6]) == ("100% █████      ", "  0% █████▁▁▁▁▁▁", "          1     ")


def test_a_code_is_shown_only_at_the_end_and_begins_the_game_again(home):
    said = run("play", "torchlight", "--seed", 987654321, typed=["1", "n", "look", "give up", "c"]).stdout
    (record,) = json.loads(run("records", "--json").stdout)["games"]
    assert (record["game"], record["outcome"], record["moves"]) == ("torchlight", "lost", 3)
    assert said.index(record["challenge"]) > said.index("You give up") and "987654321" not in said
    again = run("play", "torchlight", "--challenge", record["challenge"].lower(), typed=["1", "n", "look"]).stdout
    assert said.startswith(again.rpartition("Your choice:")[0])


def test_a_save_of_older_rules_replays_as_its_journal(tmp_path):
    said = run("replay", shutil.copy(KEPT / "spelunk-finished.delve", tmp_path)).stdout
    assert said.startswith("# Spelunk") and "older rules" in said
