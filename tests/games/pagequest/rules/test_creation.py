import pytest

import delvekit


def test_each_column_crossed_off_is_one_st_and_four_runes_fewer():
    game = delvekit.new("pagequest")
    with pytest.raises(delvekit.IllegalAction, match="1 at least"):
        game.act("create", columns=[])
    game.act("create", name="Lars", columns=["1", "2", "3", "4", "5", "10"])
    assert (game._state.stamina, game._state.runes) == (6, "".join(sorted("MEND" + "SHIE" + "LIFT" + "READ")))
