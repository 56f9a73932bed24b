"""The manual's examples, and the packs that a designer starts from."""

import json
import re
from pathlib import Path

import pytest

import delvekit
from delvekit.play.catalogue import check_pack
from tests.support import bot_play, run

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page):
    for example in blocks(page, "python"):
        exec(example, names := {})
        assert names["game"].moves


def test_the_file_of_heroes_loads():
    assert delvekit.new("spelunk", options={"heroes": blocks("docs/spelunk.md", "toml")[0]})._state.hero.name == "Ann"


def test_each_step_of_the_tutorial_is_sound_and_its_objective_can_be_met(tmp_path):
    for text in blocks("docs/tutorial.md", "toml"):
        (tmp_path / text.split()[1]).write_text(text)
        assert "is sound" in check_pack(tmp_path)
    assert any(
        bot_play("torchlight", seed, pack=tmp_path, options={"objective": "comb"}).outcome == "won"
        for seed in range(40)
    )


@pytest.mark.parametrize("name", delvekit.game_names())
def test_a_new_pack_plays_and_saves_and_has_a_schema(name, tmp_path):
    assert "My adventure is sound" in run("pack", "new", name, tmp_path / "mine").stdout
    bot_play(name, 1, moves=20, pack=tmp_path / "mine").save(tmp_path / "g.delve")
    assert delvekit.load(tmp_path / "g.delve").moves
    text = run("pack", "schema", name).stdout
    assert "extends" in json.loads(text)["properties"] and "\\\\Z" not in text
