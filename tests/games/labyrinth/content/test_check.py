"""A stranger's pack: its ranges, and moves that would never end."""

import pytest

import delvekit
from delvekit.core.errors import Endless
from delvekit.games.labyrinth import GAME
from delvekit.packs.files import read_pack
from tests.games.labyrinth.scene import Scene, pack, table_of
from tests.support import position

ENDLESS_TRAP = table_of("traps", '{ do = "trap" }')


def jewels(worth):
    return pack(f"jewels = {[worth] * 11}")


def test_the_bundled_pack_draws_no_warning():
    assert "Warning" not in GAME.check(read_pack(GAME.bundled_pack))


def test_jewels_too_dear_to_save_are_refused_and_merely_dear_ones_warned_of():
    with pytest.raises(delvekit.DelvekitError, match=r"jewels.*too large"):
        GAME.check(jewels(10**23))
    assert "Warning: line 4 of pack.toml, jewels" in GAME.check(jewels(10**6))


def test_a_price_that_nobody_can_pay_is_only_warned_of():
    assert "Warning" in GAME.check(pack(f"[prices]\ncb = {10**23}"))


def test_dice_that_say_how_many_have_a_range():
    assert "Warning" in GAME.check(pack(table_of("altar", '{ do = "jewels", dice = "99" }')))
    with pytest.raises(delvekit.DelvekitError, match="too many"):
        GAME.check(pack('[gate]\nguard = { monster = "demon", count = "9D99x999" }'))


def test_a_hero_with_two_weapons_of_a_type_is_warned_of():
    hero = '[[heroes]]\nid = "x"\nname = "X"\nrace = "elf"\nst = 5\nrv = 1\nweapons = ["axe", "axe"]'
    assert "both weapons are of one type" in GAME.check(pack(hero))


def test_traps_that_set_off_traps_are_warned_of():
    assert "traps set off more traps" in GAME.check(pack(ENDLESS_TRAP))


@pytest.mark.parametrize(
    "changes",
    [
        ENDLESS_TRAP + table_of("altar", '{ do = "trap" }'),
        *(table_of("altar", f'{{ do = "{do}", key = "{key}", dice = "D6+99x999" }}')
          for do, key in (("roll", "fountain"), ("jewels", ""), ("arrow", ""), ("meet", "orc"))),
    ],
    ids=["trap", "roll", "jewels", "arrow", "meet"],
)  # fmt: skip
def test_a_move_without_end_is_refused_and_the_game_is_as_it_was(changes):
    game = Scene(changes=changes).holding("altar").do("examine").game()
    before = position(game)
    with pytest.raises(Endless):
        game.act("by:ann")
    assert position(game) == before
