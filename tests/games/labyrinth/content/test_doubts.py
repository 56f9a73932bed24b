"""What is legal and surely wrong, and the packs that the manual shows."""

import re
from pathlib import Path

import pytest

import delvekit
from delvekit.games.labyrinth import GAME
from delvekit.packs.files import extended
from tests.games.labyrinth.scene import begun, played, small

COUNTER = '[[counters]]\nid = "keys"\n'
GATHER = f'[goal]\ndeed = "gather"\nwhen = {{ flags = ["keys"] }}\n{COUNTER}'
CHOOSE = '[goal]\ndeed = "choose"\nroom = "hall"\n'
TAKE = '{ label = "Take", effects = [{ do = "count", key = "keys" }] }'
WIN = '{ label = "Win", effects = [{ do = "achieve" }] }'


def hall(*choices, more=""):
    return f'[[rooms]]\nid = "hall"\nname = "the hall"\n{more}\nchoices = [{", ".join(choices)}]\n'


@pytest.mark.parametrize(
    ("wrong", "right", "warning"),
    [
        (
            GATHER + hall(TAKE, '{ label = "Go" }'),
            GATHER + hall(TAKE, '{ label = "Go", again = true }'),
            "throw the goal",
        ),
        (
            CHOOSE + hall(WIN, '{ label = "Go" }'),
            CHOOSE + hall(WIN, '{ label = "Go", again = true }'),
            "throw the goal",
        ),
        (
            hall('{ label = "Sip", again = true, effects = [{ do = "heal" }] }'),
            hall('{ label = "Sip", again = true, gold = 5, effects = [{ do = "heal" }] }'),
            "healing without end",
        ),
        (hall(more="levels = [2]"), hall(more="levels = [1]"), "never found"),
        (hall('{ label = "Go", passed = { text = "Yes." } }'), hall('{ label = "Go" }'), "no `test`"),
        (
            COUNTER + hall(TAKE) + '[[endings]]\nid = "e"\ntext = "."\nwhen = { at_least = { keys = 2 } }',
            COUNTER + hall(TAKE) + '[[endings]]\nid = "e"\ntext = "."\nwhen = { at_least = { keys = 1 } }',
            'nothing brings "keys" up to 2',
        ),
        (COUNTER + hall(more='text = "{kyes}"'), COUNTER + hall(more='text = "{keys} {who}"'), 'mean "keys"'),
        ('[[monsters]]\nid = "rat"\nname = "rat"\nst = "1"', "", "never met"),
    ],
)
def test_it_is_warned_of_until_it_is_mended(wrong, right, warning):
    assert warning in GAME.check(small(wrong)) and "Warning" not in GAME.check(small(right))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[goal]\ndeed = "slay"', "needs a `lord`"),
        ('[goal]\ndeed = "gather"', "nothing wins it"),
        (hall(TAKE), 'line 8 of pack.toml, entry hall: no key for count "keys"'),
        ('[[tables]]\nid = "t"\nresults = [{ roll = 1 }, { roll = 3 }]', "no entry has the roll 2"),
    ],
)
def test_it_is_refused(text, fault):
    with pytest.raises(delvekit.DelvekitError, match=fault):
        GAME.check(small(text))


def test_the_manuals_examples_make_one_sound_pack_that_can_be_won():
    page = (Path(__file__).parents[4] / "docs" / "packs" / "labyrinth.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    for text in (blocks[0], "".join(blocks), GAME.starter.read_text(encoding="utf-8")):
        files = extended((("pack.toml", text),), GAME.bundled_pack)
        assert "Warning" not in GAME.check(files)
        played(game := begun(files, pace="brisk", training=6))
        assert game.outcome == "won"
