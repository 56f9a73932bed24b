"""Installed elsewhere: each test has a clean environment outside the checkout, with no extras."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pytest

from tests.web.serving import Server

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "src" / "delvekit" / "web" / "page"
GAMES = ["torchlight", "pagequest", "labyrinth", "spelunk", "expedition"]


def call(*command, cwd=None, typed="", **env):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | env
    return subprocess.run([*map(str, command)], cwd=cwd, env=clean, input=typed, capture_output=True, text=True)


def succeed(*command, **how):
    done = call(*command, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def scripts(request, tmp_path_factory):
    """The folder of the new environment's commands. The source that it came from is gone."""
    folder, pip = tmp_path_factory.mktemp(request.param), (sys.executable, "-m", "pip")
    source = folder / "source"
    shutil.copytree(ROOT / "src", source / "src")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    if request.param == "wheel":
        succeed(*pip, "wheel", "--no-deps", "--wheel-dir", folder, source)
        (wanted,) = folder.glob("*.whl")
    else:
        git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
        for step in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
            succeed(*git, *step, cwd=source)
        wanted = f"git+{source.as_uri()}"
    succeed(sys.executable, "-m", "venv", "--without-pip", folder / "env")
    succeed(*pip, "--python", folder / "env", "install", "--no-compile", wanted)
    shutil.move(source, folder / "gone")
    return Path(sysconfig.get_path("scripts", "venv", {"base": folder / "env"}))


@pytest.mark.parametrize("name", GAMES)
def test_each_game_plays_and_has_a_starter_pack(scripts, name, tmp_path):
    assert "is sound" in succeed(scripts / "delvekit", "pack", "new", name, "mine", cwd=tmp_path)
    succeed(scripts / "delvekit", "play", name, "--seed", 1, cwd=tmp_path, typed="quick-start\nmap\nsheet\n")
    assert "in play, 1 move" in succeed(scripts / "delvekit", "saves", cwd=tmp_path)


def test_the_page_is_served(scripts):
    with Server([scripts / "delvekit", "serve", "--no-browser", "--port", "0"]) as server:
        for file in PAGE.rglob("[!.]*.*"):
            path = "" if file.name == "index.html" else file.relative_to(PAGE).as_posix()
            assert server.call("GET", f"/{path}") == (200, file.read_bytes())
        assert [game["name"] for game in server.call("GET", "/api/games")[1]] == GAMES


def test_a_missing_extra_says_how_to_install_it(scripts, tmp_path):
    simulate = (scripts / "delvekit", "simulate", "torchlight", "--games", 1)
    for extra, flag in (("plot", "--report=r.html"), ("cluster", "--scheduler=inproc://none")):
        done = call(*simulate, flag, cwd=tmp_path)
        assert done.returncode == 1 and done.stderr.count("\n") == 1 and f'pip install ".[{extra}]"' in done.stderr
    assert 'pip install ".[gym]"' in call(scripts / "python", "-c", "import delvekit.gym", cwd=tmp_path).stderr


def test_the_version_and_shell_completion(scripts):
    assert succeed(scripts / "delvekit", "--version") == f"Delvekit {metadata.version('delvekit')}\n"
    assert "complete " in succeed(scripts / "delvekit", _DELVEKIT_COMPLETE="source_bash")
    for line, words in {"res": {"resume"}, "play la": {"labyrinth"}, "play x --ir": {"--ironman"}}.items():
        shell = {"COMP_WORDS": f"delvekit {line}", "COMP_CWORD": str(len(line.split()))}
        assert set(succeed(scripts / "delvekit", _DELVEKIT_COMPLETE="complete_bash", **shell).split()) == words
