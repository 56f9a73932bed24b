"""Treasure, shops and the end of a delve."""

import pytest

import delvekit
from tests.games.spelunk.arena import BOOK, Arena, skill
from tests.support import bot_play


def test_the_goal_wins_only_once_it_is_out_and_a_pit_loses_it_at_once():
    assert Arena("<*").do("exit").state.outcome == "lost"
    assert (
        Arena("<*").do("right", "left", "exit").state.score,
        Arena("<*_", party=1).do("right", "right").state.outcome,
    ) == (1000, "lost")


@pytest.mark.parametrize(
    ("treasure", "actions", "seen"),
    [
        ({"kind": "heal", "amount": 2}, [], lambda a: a.hero.hp == 7),
        ({"kind": "ammo", "amount": 2}, [], lambda a: a.hero.used == {"strike": 1}),
        ({"kind": "tonic", "amount": 2}, ["consume:thing"], lambda a: a.hero.hp == 7 and not a.hero.items),
        ({"kind": "quiver", "amount": 9}, ["consume:thing"], lambda a: not a.hero.used),
        ({"kind": "vigour", "amount": 2}, [], lambda a: a.hero.max_hp == 12),
        ({"kind": "key"}, ["unlock:D"], lambda a: a.state.switched == ("D",)),
        ({"kind": "chart"}, [], lambda a: a.state.spotted == ("T",)),
        ({"kind": "one-use", "skill": skill("open 5")}, ["open:thing:D"], lambda a: not a.hero.items),
        ({"kind": "skill", "skill": skill("open 5")}, ["open:thing:D"], lambda a: a.hero.items),
        ({"kind": "boost", "skill": skill("open 5")}, ["open:open:D"], lambda a: a.state.switched),
        (
            {"kind": "container"},
            ["fill:thing", "end", "left", "pour:thing"],
            lambda a: a.state.cooled == (("r0", 0, 0),),
        ),
    ],
)
def test_treasure(treasure, actions, seen):
    arena = Arena(
        "%<*DT",
        treasure=treasure,
        things={"D": {"difficulty": 5, "key": "thing"}, "T": {"ruse": 9}, "*": {"wet": True}},
    )
    arena.hero.hp, arena.hero.used = 5, {"strike": 3}
    assert seen(arena.do("right", *actions))


def test_shops_drops_and_going_on_to_the_next_cave():
    arena = Arena(
        "<$m", treasure={"kind": "valuable", "value": 10}, monster={"health": 1, "drops": "thing", "drop_chance": 6}
    )
    assert (
        arena.do("right").strike().do("right", "left", "shop", "sell:thing").hero.coins == 10
        and "buy:thing" not in arena.ids
    )
    won = next(game for seed in range(9) if (game := bot_play("spelunk", seed)).outcome == "won")
    game = delvekit.new("spelunk", carry=won)
    assert game._state.cave == list(BOOK.caves)[1] and game._state.hero.coins >= 1000 and game.act("town:0")


def once(text):
    return {"kind": "one-use", "skill": skill(text)}


def at_the_shop(coins, grid="<$", **more):
    arena = Arena(grid, **more).do("right", "shop")
    arena.hero.coins = coins
    return arena


def test_two_boosts_add_up():
    arena = Arena("<**m", treasure={"kind": "boost", "skill": skill("strike 2")})
    assert arena.do("right", "right").strike().foe.hp == 15


def test_a_one_use_jump_is_used_up_and_still_goes_its_full_height():
    arena = Arena(".. " * 4 + "<*", treasure=once("jump 4 max-height")).do("right", "jump-2")
    assert not arena.hero.items and "fall" not in arena.ids and arena.do("rise", "rise", "rise").hero.y == 0


def test_a_walk_spends_no_one_use_jump():
    arena = Arena("... ..# ..# <*#", treasure=once("jump 4")).do("right")
    assert (2, 0) in arena.reach and "1-right-3-up" not in [place.id for place in arena.view.places]


@pytest.mark.parametrize(("tiles", "kept"), [(3, True), (4, False)])
def test_a_one_use_run_is_used_up_by_outrunning_ones_own(tiles, kept):
    assert bool(Arena("<*....", treasure=once("run 6")).do(*["right"] * tiles, "end").hero.items) == kept


def test_a_one_use_resist_defeats_one_hazard():
    arena = Arena("<*%", treasure=once("resist 8 anti-hazard-only")).do("right", "right", "end")
    assert (arena.hero.hp, arena.hero.items) == (10, ()) and arena.do("end").hero.hp == 0


def test_a_one_use_spot_finds_one_ruse():
    arena = Arena("<*.TD", treasure=once("spot 5"), things={"T": {"ruse": 5}, "D": {"ruse": 5}})
    assert arena.do("right", "right", "end").state.spotted == ("T",) and not arena.hero.items


def test_anti_poison_cures_one_who_is_poisoned():
    arena = Arena("<,*", treasure={"kind": "skill", "skill": skill("resist 0 anti-poison")}).do("right", "end")
    assert arena.hero.status == "poison" and arena.do("right").hero.status == ""


@pytest.mark.parametrize(
    ("treasure", "bought"),
    [
        ({"kind": "heal", "amount": 3}, 0),
        ({"kind": "ammo", "amount": 3}, 0),
        ({"kind": "quiver", "amount": 3}, 0),
        ({"kind": "valuable"}, 0),
        ({"kind": "key"}, 0),
        ({"kind": "chart"}, 1),
        ({"kind": "container"}, 1),
        ({"kind": "skill", "skill": skill("open 5")}, 1),
        ({"kind": "boost", "skill": skill("open 1")}, 3),
        ({"kind": "tonic", "amount": 3}, 3),
    ],
)
def test_a_shop_sells_only_what_would_do_something(treasure, bought):
    arena = at_the_shop(60, treasure=treasure | {"value": 10})
    while "buy:thing" in arena.ids:
        arena.do("buy:thing")
    assert arena.hero.coins == 60 - 20 * bought


def test_a_shop_says_what_a_thing_does_and_shows_its_stock_to_the_poor():
    jemmy = {"kind": "boost", "skill": skill("open 2"), "value": 10}
    assert at_the_shop(20, treasure=jemmy).action("buy:thing").label == "Buy the thing for 20: it adds 2 to Open"
    view = at_the_shop(19, treasure=jemmy).view
    assert "Too dear for now: the thing (20)." in view.prompt
    assert [row.value for panel in view.panels if panel.title == "For sale" for row in panel.rows] == ["20 coins"]


def test_a_shop_takes_no_fee_to_shut_the_safe_or_to_work_a_broken_system():
    things = {"$": {"operates": "S", "fee": 5}, "S": {"when_broken": "jams"}}
    arena = at_the_shop(10, "<$S#D", things=things).do("access")
    assert arena.state.switched == ("D",) and "access" not in arena.ids
    assert "access" not in at_the_shop(10, "<$S#D", things=things).do("leave-shop", "break:break:S", "shop").ids


def test_a_prize_left_with_an_abandoned_hero_is_not_had():
    arena = Arena("<..*", party=3).do("exit", "right", "right", "end", "end", "hero:hero-2", "abandon", "left", "left")
    assert arena.action("exit").warning == "Nobody has the prize yet."
