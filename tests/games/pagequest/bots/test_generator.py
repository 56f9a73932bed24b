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
    ("seed", "level", "checksum"),
    [
        (6, "easy", "94459ec9"),
        (30, "easy", "e56e9955"),
        (16, "fair", "994f28c4"),
        (37, "fair", "19a2e7af"),
        (20, "hard", "ed2e3d52"),
        (23, "hard", "23e5f53f"),
    ],
)
def test_a_seed_gives_the_map_that_it_gave_in_the_first_release(seed, level, checksum):
    files = dict(GAME.generate(seed, level))
    made = tomli.loads(files["quest.toml"])
    for chamber in made["chambers"]:
        del chamber["text"], chamber["name"]
    layout = [made["doors"], made["chambers"], made["index"], made["quest"]["start"], made["quest"]["quick_start"]]
    assert f"{zlib.crc32(json.dumps(layout, sort_keys=True).encode()):08x}" == checksum


def test_the_generator_gives_up_if_no_draft_will_do(monkeypatch):
    monkeypatch.setattr(generator, "MOST_DRAFTS", 3)
    monkeypatch.setattr(generator, "NEAREST_GOAL", 99)
    with pytest.raises(DelvekitError, match="Try another seed"):
        GAME.generate(0, "fair")
