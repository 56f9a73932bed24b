import pytest

import delvekit
from delvekit.core.errors import Endless
from delvekit.games.expedition.content.schema import House
from delvekit.play.catalogue import check_pack

HORDE = """
[[creatures]]
id = "midge"
name = "midge"
text = "It whines."
tier = 0
number = "{}"
health = 1
damage = 2
morale = 20
"""


@pytest.fixture
def pack(tmp_path):
    def write(text):
        head = 'game = "expedition"\nname = "Trial"\nextends = "bundled"\n'
        (tmp_path / "pack.toml").write_text(head + text, encoding="utf-8")
        return tmp_path

    return write


def test_the_bundled_adventure_draws_no_warning(pack):
    assert "Warning" not in check_pack(pack(""))


def test_odds_above_six_draw_a_warning_and_still_play(pack):
    folder = pack("[house]\nnotice_odds = 9\n")
    assert "notice_odds: 9 is outside the range that the game is made for, from 0 to 6" in check_pack(folder)
    game = delvekit.new("expedition", pack=folder, options={"mode": "referee"})
    game.act("quick-start")
    assert str(game.act("house", safe_days=2)[0]) == "Days that a camp is safe: 2."


@pytest.mark.parametrize("number", ["0", "31", "9D99"])
def test_a_band_of_an_odd_size_draws_a_warning(pack, number):
    assert f'midge: in number: "{number}" is outside the range' in check_pack(pack(HORDE.format(number)))


def test_a_band_too_large_to_fight_is_refused(pack):
    with pytest.raises(delvekit.DelvekitError, match=r"midge: in number: .* too many to play with"):
        check_pack(pack(HORDE.format("9D99x999")))


def test_a_secret_that_cannot_be_typed_draws_a_warning(pack):
    secret = '[[secrets]]\nid = "hatch"\nwhere = "room"\nclue = "A"\nwords = ["trap-door"]\nfound = "B"\n'
    assert "hatch: none of its words can be tried" in check_pack(pack(secret))


def test_quick_start_does_not_promise_a_fifth_class(pack):
    fifth = '[[classes]]\nid = "a"\nname = "A"\nwill = 6\nbonus = 1\narmour_cap = 1\ntalent = "locks"\nhero = "Ives"\n'
    assert "first four" in delvekit.new("expedition", pack=pack(fifth)).actions()[0].label


def test_a_move_past_the_step_limit_is_refused_and_changes_nothing():
    game = delvekit.new("expedition", seed=1, options={"mode": "referee"})
    for action in ("quick-start", "threshold"):
        game.act(action)
    game._state.house = House(rest_length=20_000, wandering_odds=0)
    game._last, game._actions, before = None, None, game._state.copy()
    with pytest.raises(Endless):
        game.act("rest")
    assert game._state == before
