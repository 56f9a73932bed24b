"""House rules, a cave's par, and starting in a chosen room."""

import pytest

import delvekit
from delvekit.play.catalogue import edition_of
from delvekit.play.game import begin
from tests.games.spelunk.arena import Arena, content, files


def test_health_and_lava():
    arena = Arena("<%", house={"health": 7, "lava_damage": 4}).do("right", "end")
    assert (arena.hero.hp, arena.hero.max_hp) == (3, 7)
    assert Arena("<%", "resist 2", house={"lava_difficulty": 2}).do("right", "end").hero.hp == 12


def test_a_crush_and_a_shock():
    assert Arena("=<#", things={"=": {"travel": [1, 0]}}, house={"crush_damage": 4}).do("end").hero.hp == 6
    shocks = {"S": {"difficulty": 1, "when_broken": "shocks"}}
    assert Arena("<SD", "break 1", things=shocks, house={"shock_damage": 5}).do("break:break:S").hero.hp == 5


def test_prices():
    arena = Arena("<$", treasure={"value": 10}, house={"mark_up": 3, "healing_price": 2}).do("right")
    arena.hero.coins, arena.hero.hp = 50, 6
    assert arena.do("shop", "buy:thing", "patch-up").hero.coins == 50 - 30 - 8


def test_points():
    heroes = '[[heroes]]\nname = "Eve"\nskills = [{ kind = "spot", ranks = 10 }, { kind = "open", ranks = 2 }]'
    game = begin(edition_of("spelunk", files("<*", house={"points": 12})), 0, {"heroes": heroes})
    assert "12 points" in str(game.act("build")[0]) and game.view().vitals[0].value == "12 of 12"
    with pytest.raises(delvekit.DelvekitError, match="budget is 11"):
        begin(edition_of("spelunk", files("<*", house={"points": 11})), 0, {"heroes": heroes})


@pytest.mark.parametrize(
    ("par", "words"), [(2, "which is par"), (5, "3 under the par of 5"), (1, "1 over the par of 1")]
)
def test_the_ending_compares_with_par(par, words):
    arena = Arena("<*", caves=[content("<*")["caves"][0] | {"par": par}]).do("right", "end")
    assert f"2, par {par}" in [row.value for row in arena.view.vitals]
    assert f"after 2 turns, {words}." in str(arena.do("left", "exit").events[-1])


def test_a_prize_lost_in_a_pit_names_the_pit():
    arena = Arena("<*. ##_").do("right", "right", "fall")
    assert arena.state.outcome == "lost" and arena.events[-1].cause_of_loss == "the bottomless pit"


def test_a_room_that_the_cave_lacks_is_refused():
    with pytest.raises(delvekit.DelvekitError, match='Badger Hole has no room "dne"'):
        delvekit.new("spelunk", options={"room": "dne"})
