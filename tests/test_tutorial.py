"""The tutorial, and the examples of Torchlight's page for designers."""

import re
from pathlib import Path

import pytest

from delvekit.play.catalogue import check_pack
from tests.support import bot_play, run

DOCS = Path(__file__).parent.parent / "docs"


def blocks(page):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def write(folder, texts):
    folder.mkdir()
    for text in texts:
        (folder / text.split()[1]).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def well(tmp_path):
    return write(tmp_path / "well", blocks("tutorial.md"))


def test_it_has_ten_rooms_in_under_150_lines_and_draws_no_warning(well):
    assert sum(text.count("\n") for text in blocks("tutorial.md")) < 150
    assert re.fullmatch("The Singing Well is sound: 10 sections.*", check_pack(well))


def test_the_skilled_bot_wins_it_and_loses_it(well):
    assert {bot_play("torchlight", seed, pack=well).outcome for seed in range(20)} == {"won", "lost"}


def test_a_simulation_names_what_kills(well):
    done = run("simulate", "torchlight", "--pack", well, "--games", "20", "--jobs", "1")
    assert done.returncode == 0 and "well-wife" in done.stdout


def test_the_examples_for_designers_make_one_sound_adventure_that_can_be_won(tmp_path):
    mine = write(tmp_path / "mine", blocks("packs/torchlight.md"))
    assert "Warning" not in check_pack(mine)
    outcomes = [bot_play("torchlight", seed, pack=mine).outcome for seed in range(10)]
    assert outcomes.count("won") >= 5 and None not in outcomes
