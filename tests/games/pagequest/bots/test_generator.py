import pytest

from delvekit.games.pagequest import GAME
from delvekit.packs.files import write_pack
from delvekit.play.catalogue import check_pack
from tests.support import bot_play, run


@pytest.mark.parametrize(("level", "spare"), [("easy", "34"), ("fair", "12"), ("hard", "0")])
def test_a_generated_quest_is_sound_as_hard_as_asked_and_won(tmp_path, level, spare):
    write_pack(tmp_path / "new", GAME.generate(1, level))
    assert check_pack(tmp_path / "new").split(" ST to spare")[0][-1] in spare
    assert bot_play("pagequest", 0, pack=tmp_path / "new").outcome == "won"
    assert (
        "not empty"
        in run("pack", "generate", "pagequest", tmp_path / "new", "--seed", 1, "--difficulty", "easy").stderr
    )
