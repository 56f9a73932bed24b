import json
import zlib

import pytest
import tomli

from delvekit import DelvekitError
from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.bots import generator
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import check_pack
from tests.support import bot_play, run


@pytest.mark.parametrize(("seed", "level", "spare"), [(6, "easy", "34"), (16, "fair", "12"), (20, "hard", "0")])
def test_a_generated_quest_is_sound_as_hard_as_asked_and_won(tmp_path, seed, level, spare):
    write_pack(tmp_path / "new", GAME.generate(seed, level))
    assert check_pack(tmp_path / "new").split(" ST to spare")[0][-1] in spare
    assert bot_play("pagequest", 0, pack=tmp_path / "new").outcome == "won"
    assert (
        "not empty"
        in run("pack", "generate", "pagequest", tmp_path / "new", "--seed", 6, "--difficulty", "easy").stderr
    )


@pytest.mark.parametrize(
    ("seed", "level", "name", "checksum"),
    [
        (6, "easy", "Easy quest 6152", "601386b9"),
        (30, "easy", "Easy quest 6481", "a9967082"),
        (16, "fair", "Fair quest 3901", "1de51dfb"),
        (37, "fair", "Fair quest 8214", "92e0779f"),
        (20, "hard", "Hard quest 5010", "d46bb54e"),
        (23, "hard", "Hard quest 6427", "ea41cbaa"),
    ],
)
def test_a_seed_gives_the_quest_that_it_gave_in_the_first_release(seed, level, name, checksum):
    files = dict(GAME.generate(seed, level))
    made = tomli.loads(files["quest.toml"])
    for chamber in made["chambers"]:
        del chamber["text"]
    layout = [made["doors"], made["chambers"], made["index"], made["quest"]["start"], made["quest"]["quick_start"]]
    assert tomli.loads(files["pack.toml"])["name"] == name
    assert f"{zlib.crc32(json.dumps(layout, sort_keys=True).encode()):08x}" == checksum


def test_the_generator_gives_up_if_no_draft_will_do(monkeypatch):
    monkeypatch.setattr(generator, "MOST_DRAFTS", 3)
    monkeypatch.setattr(generator, "NEAREST_GOAL", 99)
    with pytest.raises(DelvekitError, match="Try another seed"):
        GAME.generate(0, "fair")
