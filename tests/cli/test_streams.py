"""Files, streams and shells as people have them."""

import json
import os
import shlex
import subprocess
import tomllib
from pathlib import Path

import jsonschema
import pytest

import delvekit
from delvekit.packs.files import read_pack
from delvekit.play.catalogue import game_type, starter
from tests.support import COMMAND, bot_play, run

SIMULATE = ("simulate", "torchlight", "--games", 2, "--jobs", 1, "--max-moves", 5)
needs_a_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot_play("torchlight", 1, moves=3).save("s.delve")


def shell(line, **env):
    done = subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True, env=os.environ | env)
    assert b"Traceback" not in done.stderr and b"Exception" not in done.stderr, done.stderr.decode()
    return done


@pytest.mark.parametrize("flag", ["--csv", "--report"])
@pytest.mark.parametrize("name", ["s.delve", "renamed.bak", "pack.toml"])
def test_a_simulation_never_writes_over_a_save_or_a_pack(flag, name):
    Path("renamed.bak").write_bytes(Path("s.delve").read_bytes())
    Path("pack.toml").write_text('game = "torchlight"')
    before, done = Path(name).read_bytes(), run(*SIMULATE, flag, name)
    assert done.returncode == 1 and "left as it is" in done.stderr and Path(name).read_bytes() == before


@pytest.mark.parametrize("more", [("--report", "no/r.html"), ("--report", "keep.csv"), ("--option", "mode=x")])
def test_a_simulation_that_fails_leaves_the_last_ones_file(more, tmp_path):
    Path("keep.csv").write_text("mine")
    assert run(*SIMULATE, "--csv", "keep.csv", *more).returncode == 1
    assert Path("keep.csv").read_text() == "mine" and len(list(tmp_path.iterdir())) == 2
    assert run(*SIMULATE, "--csv", "keep.csv").returncode == 0
    assert len(Path("keep.csv").read_text().splitlines()) == 3


def test_data_is_utf8_whatever_the_console_is():
    ready = game_type("spelunk").keepsake(bot_play("spelunk", 1, moves=1)._state)
    game = delvekit.new("spelunk", options={"heroes": ready.replace("Jones", "Zoë Łucja")})
    game.act("quick-start")
    game.save("z.delve")
    assert "Zoë Łucja" in shell("journal z.delve", PYTHONIOENCODING="cp1252").stdout.decode()
    shell("heroes z.delve > out.toml", PYTHONIOENCODING="cp1252")
    assert "Zoë Łucja" in run("play", "spelunk", "--heroes", "out.toml", typed=["quick-start", "sheet"]).stdout


@pytest.mark.parametrize(
    ("line", "env", "cause"),
    [
        pytest.param("journal s.delve >/dev/full", {}, "No space left", marks=needs_a_full_device),
        pytest.param("resume s.delve >/dev/full </dev/null", {}, "No space left", marks=needs_a_full_device),
        pytest.param("simulate torchlight --games 1 --csv /dev/full", {}, "/dev/full", marks=needs_a_full_device),
        ("play torchlight --save loop", {}, "Cannot write loop"),
        ("journal loop", {}, "Cannot read loop"),
        ("pack check loop", {}, "cannot read the pack"),
        ("simulate torchlight --games 1 --csv loop", {}, "Cannot write loop"),
        ("saves", {"DELVEKIT_HOME": "~nobodyx/s"}, "DELVEKIT_HOME"),
        ("saves", {"DELVEKIT_HOME": "s.delve"}, "Cannot read the folder"),
    ],
)
def test_a_hostile_place_gets_one_line(line, env, cause):
    Path("loop").symlink_to("loop")
    done = shell(line, **env)
    assert done.returncode == 1 and cause in done.stderr.decode() and done.stderr.count(b"\n") == 1


@pytest.mark.parametrize("closed", ["<&-", ">&- </dev/null", "2>&- </dev/null"])
def test_a_closed_stream_is_an_empty_one(closed):
    assert shell(f"play torchlight {closed}").returncode == 0


@pytest.mark.parametrize("name", ["Ann's $HOME game.delve", 'a "b";c.delve', "-x.delve"])
def test_the_command_to_carry_on_works_when_pasted_into_a_shell(name):
    hint = run("play", "torchlight", f"--save={name}", typed=["1"]).stdout.split("To carry on: delvekit ")[1]
    assert b"Gate of Traebor" in shell(f"{hint.strip()} </dev/null").stdout


def test_a_change_of_dice_is_kept_without_a_move():
    run("resume", "s.delve", "--dice", "table")
    assert delvekit.load("s.delve")._settings.table_dice


def test_toml_in_a_subfolder_is_warned_of_and_the_pack_still_plays():
    run("pack", "new", "torchlight", "mine")
    for folder, name in (("rooms", "crypt.toml"), ("older", "pack.toml"), (".git", "x.toml")):
        Path("mine", folder).mkdir()
        Path("mine", folder, name).touch()
    checked, played = run("pack", "check", "mine"), run("play", "torchlight", "--pack", "mine")
    assert (checked.returncode, played.returncode) == (0, 0) and checked.stdout.count("Warning") == 1
    assert "rooms/crypt.toml: files in a subfolder" in checked.stdout and "rooms/crypt.toml" in played.stderr


@pytest.mark.parametrize("name", delvekit.game_names())
def test_the_schema_for_editors_accepts_each_sound_file(name):
    validator = jsonschema.Draft202012Validator(json.loads(run("pack", "schema", name).stdout))
    for _, text in (*starter(name), *read_pack(game_type(name).bundled_pack)):
        validator.validate(tomllib.loads(text))
    assert not validator.is_valid({"nmae": "x"})
    if name == "torchlight":
        assert validator.is_valid({"creation": {}}) and not validator.is_valid({"creation": {"pionts": 3}})
        assert validator.is_valid({"items": [{"id": "dagger", "cost": 2}]})
        assert not validator.is_valid({"items": [{"cost": 2}]})


def test_an_evening_at_the_tracker_is_neither_won_nor_lost():
    said = run("referee", typed=["quick-start", "give up", "yes"]).stdout
    listed, story = run("saves").stdout.splitlines()[1], run("journal", "expedition-1").stdout
    assert "closed" in listed and "lost" not in listed and "The end: lost" not in story and "game is lost" not in said
