"""The example game, installed as a stranger's package would be, and reached through its entry point alone.

It is tried both as it is today and exactly as it was first released, before there was a kernel.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import at_a_terminal, run

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "cellar"
RELEASED = ROOT / "tests" / "kept" / "format-1" / "cellar"


@pytest.fixture(scope="module", autouse=True, params=[EXAMPLE, RELEASED], ids=["today", "released"])
def site(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, request.param], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        yield folder


def test_it_uses_the_kit_alone():
    source = (EXAMPLE / "delvekit_cellar" / "__init__.py").read_text(encoding="utf-8")
    assert re.findall(r"^(?:from|import) delvekit.*", source, re.MULTILINE) == ["from delvekit import kit"]


def test_it_passes_the_conformance_suite():
    command = [sys.executable, "-m", "pytest", "-q", "tests/test_conformance.py", "tests/test_brisk.py", "-k", "cellar"]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"RECORD": ""}, capture_output=True, text=True)
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout


def test_it_plays_to_an_ending_in_plain_mode_with_odds_and_table_dice():
    typed = ["1", "odds", "deeper", "search", "6", "search", "5", "search", "4", "1", "search", "4", "search", "6"]
    said = run("play", "cellar", "--dice", "table", typed=typed).stdout
    assert "83.3% (5/6) you find wine" in said and "You have your wine." in said


def test_it_opens_the_released_examples_saves():
    kept = RELEASED.parent / "cellar-saves"
    assert "## The end: lost" in run("journal", kept / "lost.delve").stdout
    assert "## Where things stand" in run("journal", kept / "in-play.delve").stdout


def test_it_plays_in_colour():
    said = at_a_terminal("play", "cellar", "--seed", 1, typed=["1", "2", "give up", "quit"])
    assert "\x1b[" in said and "The cellar" in said and "Something drips" in said and "You give up." in said


def test_it_plays_to_an_ending_in_the_browser(page):
    page.goto("/")
    page.get_by_role("button", name="Play Cellar").click()
    page.wait_for_selector(".choice")
    for move in range(1, 14):
        if page.locator(".choice").count():
            page.keyboard.press("1")
            page.wait_for_selector(f'[data-move="{move}"]', state="attached")
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator(".picture")).to_be_visible()


def test_it_is_simulated_and_has_a_starter_pack(tmp_path):
    assert '"games":20' in run("simulate", "cellar", "--games", 20, "--jobs", 1, "--json").stdout
    assert "is sound" in run("pack", "new", "cellar", tmp_path / "mine").stdout


def test_a_broken_game_leaves_the_others_playable(tmp_path, monkeypatch):
    (tmp_path / "delvekit_cellar.py").write_text("import no_such_module")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    menu = run().stdout
    assert "Torchlight" in menu and "Cellar" not in menu
    assert "cellar cannot be loaded: ModuleNotFoundError" in run("play", "cellar").stderr
