import json

import pytest

import delvekit
from tests.support import run, transcript


def test_a_quest_is_played_to_its_end_across_a_stop(home):
    seed = next(seed for seed in range(20) if transcript("torchlight", seed).endswith("= won\n"))
    moves = [line[2:] for line in transcript("torchlight", seed).splitlines() if line.startswith("> ")]
    first = run("play", "torchlight", "--seed", seed, typed=moves[:40])
    assert (
        first.returncode == 0 and first.stdout.endswith("delvekit resume torchlight-1\n") and "\x1b" not in first.stdout
    )
    assert "in play, 40 moves" in run("saves").stdout
    assert "Carry on torchlight-1" in run(typed=["1", *moves[40:80]]).stdout
    assert "You won, on level 3" in run("resume", typed=moves[80:]).stdout
    story = run("journal", "torchlight-1").stdout
    assert story.startswith("# Torchlight: Harl") and "\n## Level 3\n" in story and "Orncryst" in story
    assert "with any Sharyah left from torchlight-1" in run(typed=["more-torchlight", "1"]).stdout
    assert delvekit.load(home / "torchlight-2.delve")._state.hero.gear.stones == (
        delvekit.load(home / "torchlight-1.delve")._state.hero.gear.stones
    )
    assert run("play", "torchlight", "--carry", "torchlight-1", typed=["1"]).returncode == 0


def test_play_never_overwrites(tmp_path):
    path = tmp_path / "mine.delve"
    run("play", "torchlight", "--save", path, typed=["1"])
    before, again = path.read_bytes(), run("play", "torchlight", "--save", path, typed=["1"])
    assert again.returncode == 1 and "already exists" in again.stderr and path.read_bytes() == before


def test_ironman_and_table_dice_last_across_a_resume():
    run("play", "TorchLight", "--ironman", "--dice", "table", typed=["1"])
    said = run("resume", typed=["undo", "north"]).stdout
    assert "no undo" in said and "Roll a d10" in said


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("play torchlite", 'Did you mean "torchlight"?'),
        ("play torchlight --seed -1", "A seed is a whole number"),
        ("play torchlight --pack nowhere", "nowhere: cannot read"),
        ("play torchlight --save nowhere/x.delve", "Cannot write nowhere"),
        ("play torchlight --option free", "NAME=VALUE"),
        ("resume", "no saved game"),
        ("resume .", "not a file"),
        ("journal nothing.delve", "Cannot read nothing.delve"),
        ("simulate torchlight --bot skiled", 'Did you mean "skilled"?'),
        ("simulate torchlight --games 0", "--games"),
        ("pack check nowhere", "cannot read"),
    ],
)
def test_bad_input_gets_one_message_and_a_non_zero_exit(args, message):
    done = run(*args.split())
    assert done.returncode and message in done.stderr and not done.stdout


def test_simulate_counts_what_the_api_would():
    from tests.support import bot_play

    summary = json.loads(run("simulate", "torchlight", "--games", 10, "--seed", 5, "--max-moves", 180, "--json").stdout)
    outcomes = [bot_play("torchlight", seed, moves=180).outcome for seed in range(5, 15)]
    assert [summary[key] for key in ("games", "won", "lost", "unfinished")] == [
        10,
        *map(outcomes.count, ("won", "lost", None)),
    ]


def test_the_public_api_is_what_it_says():
    assert "torchlight" in delvekit.game_names() and issubclass(delvekit.IllegalAction, delvekit.DelvekitError)
