"""The manual's examples, and the packs that a designer starts from."""

import json
import re
import shlex
from pathlib import Path

import pytest

import delvekit
from tests.support import bot_play, run
from tests.test_tutorial import write
from tests.web.serving import Server

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page):
    for example in blocks(page, "python"):
        exec(example, names := {})
        assert names["game"].moves


def test_the_gymnasium_example_runs():
    exec(blocks("docs/learning.md", "python")[0], names := {})
    assert names["env"].unwrapped.game.moves == 2


def commands():
    """Each command on any page, without what is optional, a comment or a redirection."""
    pages = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    found = re.findall(r"`(delvekit(?: [^`]*)?)`", pages) + re.findall(r"^delvekit\b.*", pages, re.MULTILINE)
    return sorted({" ".join(re.sub(r"\[.*?\](\.\.\.)?|[#>].*", "", text).split()) for text in found})


BLANKS = {
    "GAME": "pagequest",
    "NAME": "random",
    "N": "2",
    "FILE": "kept",
    "SAVE": "kept",
    "DIR": "well",
    "PATH": "well",
    "LEVEL": "easy",
}
QUICKLY = {"simulate": ("--games", "2", "--jobs", "1"), "balance": ("--only", "creature", "--games", "1")}
TESTED_ELSEWHERE = ("serve", "site", "preview", "import", "--install-completion", "cellar")


@pytest.mark.parametrize("command", [text for text in commands() if not set(text.split()) & set(TESTED_ELSEWHERE)])
def test_each_command_in_the_manual_runs(command, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home.mkdir()
    bot_play("spelunk", 1, moves=2).save(home / "kept.delve")
    (tmp_path / "mine.toml").write_text(blocks("docs/spelunk.md", "toml")[0])
    if not re.search("pack (new|generate|export)", command):
        write(tmp_path / "well", blocks("docs/tutorial.md", "toml"))
    words = [BLANKS.get(word, word) for word in shlex.split(command.replace("play NAME", "play GAME"))[1:]]
    done = run(*words, *QUICKLY.get(words[0] if words else "", ()))
    assert done.returncode == 0 and done.stdout, done.stderr
    assert not done.stderr or words[0] in (*QUICKLY, "pack"), "only these tell of progress, or what to do next"


def test_the_http_example_is_answered():
    page = (ROOT / "docs/http.md").read_text(encoding="utf-8")
    (_, first, start), (_, second, move), *_ = re.findall(r"^(POST) (\S+) +(\{.*)", page, re.MULTILINE)
    with Server() as server:
        position = server.call("POST", first, json.loads(start))[1]["position"]
        status, table = server.call("POST", second, json.loads(move) | {"position": position})
    assert status == 200 and table["view"]["heading"].startswith("Level 1")


def test_the_file_of_heroes_loads():
    assert delvekit.new("spelunk", options={"heroes": blocks("docs/spelunk.md", "toml")[0]})._state.hero.name == "Ann"


@pytest.mark.parametrize("name", delvekit.game_names())
def test_a_new_pack_plays_and_saves_and_has_a_schema(name, tmp_path):
    assert "My adventure is sound" in run("pack", "new", name, tmp_path / "mine").stdout
    bot_play(name, 1, moves=20, pack=tmp_path / "mine").save(tmp_path / "g.delve")
    assert delvekit.load(tmp_path / "g.delve").moves
    text = run("pack", "schema", name).stdout
    assert "extends" in json.loads(text)["properties"] and "\\\\Z" not in text
