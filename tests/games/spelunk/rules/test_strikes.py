"""Aiming, and what a blow does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvekit.games.spelunk.rules.sight import in_sight
from tests.games.spelunk.arena import Arena, skill

TILES = st.tuples(st.integers(0, 6), st.integers(0, 6))
FLIER = {"skills": ["run 1 flight"]}
WALKER = {"routine": "chase", "skills": ["run 1"]}


@given(st.sets(TILES), TILES, TILES)
def test_sight_is_symmetric(blocking, a, b):
    assert in_sight(None, blocking, a, b) == in_sight(None, blocking, b, a)


def test_a_grazed_corner_blocks_only_with_both_tiles():
    assert [in_sight(None, walls, (0, 0), (1, 1)) for walls in ({(1, 0)}, {(1, 0), (0, 1)})] == [True, False]


def aims(arena):
    return {key.split(":")[2] for key in arena.offers("strike")}


def test_a_hero_may_strike_another_after_a_warning_but_does_not_by_accident():
    arena = Arena("<..", party=2)
    assert arena.action("strike:strike:1,0").warning == "This will hit Bob."
    assert [hero.hp for hero in arena.strike().state.heroes] == [10, 9]
    arena = Arena("<.m", skill("strike 0 range area", area=[[-1, 0]]), party=2).do("strike:strike:2,0")
    assert [hero.hp for hero in arena.state.heroes] == [10, 10] and arena.foe.hp == 19


@pytest.mark.parametrize(
    ("pull", "grid", "ends_at"),
    [
        ("powerful-pull", "......m ....<..", (4, 0)),
        ("pull", ".....m. ....<..", (4, 0)),
        ("pull", "....... <....m.", (2, 1)),
        ("powerful-pull", "...m .... .... <...", (0, 2)),
    ],
)
def test_a_pull_stops_at_the_point_nearest_the_striker(pull, grid, ends_at):
    foe = Arena(grid, f"strike 0 {'range ' * 5} {pull}", monster=FLIER).strike().foe
    assert (foe.x, foe.y) == ends_at


@pytest.mark.parametrize("lingers", ["delay", "persistent"])
@pytest.mark.parametrize(("side", "health"), [("above", 19), ("left", 20)])
def test_a_strike_that_lingers_comes_from_where_it_was_struck(lingers, side, health):
    shielded = {"routine": "chase", "skills": ["run 1", skill("resist 0 shield", side=side)]}
    assert Arena("<.m", f"strike 0 {lingers}", monster=shielded).do("strike:strike:1,0", "end").foe.hp == health


@pytest.mark.parametrize(("shove", "x"), [("knock", 4), ("powerful-knock", 6), ("pull", 1)])
def test_a_bomb_knocks_away_from_its_striker_and_pulls_towards_them(shove, x):
    arena = Arena("<...m..", f"strike 0 range range delay {shove}", monster=WALKER)
    assert arena.do("strike:strike:3,0", "end").foe.x == x


@pytest.mark.parametrize(
    "strike", [skill("strike 0 range area", area=[[1, 0]]), "strike 0 range delay", "strike 0 range persistent"]
)
def test_an_area_a_bomb_and_a_lingering_strike_go_to_any_tile_in_range_and_sight(strike):
    assert aims(Arena(".... .... <...", strike)) == {"0,0", "0,1", "1,1", "1,2", "2,2"}
    assert "2,2" not in aims(Arena(".... .... <#..", strike))


def test_an_area_aimed_at_a_bare_tile_catches_a_monster_beyond_its_range():
    arena = Arena("<.m", skill("strike 0 area", area=[[1, 0]]))
    assert "catching the beast" in arena.action("strike:strike:1,0").label
    assert arena.do("strike:strike:1,0").foe.hp == 19


def test_aims_that_would_hit_no_known_monster_are_set_aside_and_come_last():
    arena = Arena(".... .<.m", skill("strike 0 area", area=[[1, 0]]))
    aside = [action.id for action in arena.rules.actions(arena.state) if action.aside]
    assert aside == arena.ids[-2:] == ["strike:strike:1,0", "strike:strike:0,1"]


def test_an_area_hits_an_ambusher():
    arena = Arena("<..m", skill("strike 0 range area", area=[[1, 0]]), things={"m": {"ruse": 9}})
    assert "catching" not in arena.action("strike:strike:2,0").label
    assert arena.do("strike:strike:2,0").foe.hp == 19 and arena.state.spotted


def test_beyond_is_the_way_of_the_aim():
    arena = Arena("<. m. m.", skill("strike 0 area", area=[[1, 0]])).do("strike:strike:0,1")
    assert [foe.hp for foe in arena.foes] == [19, 19]


def test_beyond_and_below_are_two_tiles_even_when_aimed_down():
    arena = Arena("<. mm m.", skill("strike 0 area area", area=[[0, 1], [1, 0]])).do("strike:strike:0,1")
    assert [foe.hp for foe in arena.foes] == [19, 19, 19]


def test_a_curving_pierce_hits_only_what_is_on_its_way():
    arena = Arena("..... <#m#m", f"strike 0 {'range ' * 5} curve pierce").do("strike:strike:4,1")
    assert [foe.hp for foe in arena.foes] == [20, 19]


def test_a_persistent_strike_ends_with_any_action():
    arena = Arena("<*m", "strike 0 persistent", treasure={"kind": "tonic", "amount": 1})
    arena.hero.hp = 5
    assert arena.do("right", "strike:strike:2,0", "end").foe.hp == 18
    assert arena.do("consume:thing", "end").foe.hp == 18


def test_a_one_use_bomb_goes_off_though_the_treasure_is_gone():
    arena = Arena("<*.m", treasure={"kind": "one-use", "skill": skill("strike 5 delay")}, monster=WALKER)
    assert arena.do("right", "strike:thing:2,0", "end").foe.hp == 15 and not arena.hero.items


@pytest.mark.parametrize(("between", "health"), [([], 19), (["end"], 20), (["left", "end", "right", "end"], 20)])
def test_a_build_up_is_lost_by_a_turn_without_it(between, health):
    arena = Arena(".<m", "strike 0 slow heavy").do("charge:strike", "end", "charge:strike", "end", *between)
    assert arena.strike().foe.hp == health


def test_a_monster_loses_its_build_up_when_nobody_is_in_its_aim():
    arena = Arena(".<m", monster={"skills": ["strike 2 slow"]}).do("end", "end", "left", "end", "right", "end", "end")
    assert arena.hero.hp == 10 and arena.do("end").hero.hp == 8
