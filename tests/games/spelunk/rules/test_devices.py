"""Barriers, systems and Spot."""

import pytest

from tests.games.spelunk.arena import Arena


@pytest.mark.parametrize(
    ("how", "opened", "health"),
    [
        ("switches", [True, True], 10),
        ("jams", [False] * 2, 10),
        ("shocks", [False] * 2, 7),
        ("haywire", [True, False], 10),
    ],
)
def test_a_broken_system_does_what_its_cave_says(how, opened, health):
    arena = Arena("<S#D", "break 2", things={"S": {"when_broken": how, "difficulty": 2}}).do("break:break:S")
    assert [bool(arena.do("end").state.switched) for _ in range(2)] == opened and arena.hero.hp == health


def test_anybody_can_break_a_thing_of_difficulty_zero():
    assert Arena("<D").do("break:break:D").state.broken == ("D",)
    assert not Arena("<D", things={"D": {"difficulty": 1}}).offers("break")


def test_no_secret_passages_still_spots_hidden_treasure():
    hidden = {"*": {"ruse": 1}, "D": {"ruse": 1}}
    assert Arena("*.<.D", "spot 1 no-secret-passages", things=hidden).state.spotted == ("*-r0-1",)


def test_a_sealed_hero_spots_nothing():
    things = {"T": {"status": "seal"}, "*": {"ruse": 1}}
    arena = Arena("<T.....*", "spot 1 short-range", things=things).do("right", "end", "right")
    assert not arena.state.spotted and arena.do("end", "end", "end").state.spotted


@pytest.mark.parametrize(
    ("how", "opened", "health"),
    [
        ("switches", [True, True], 10),
        ("jams", [False] * 2, 10),
        ("shocks", [False] * 2, 7),
        ("haywire", [True, False], 10),
    ],
)
def test_a_disabled_system_does_the_same_but_quietly_and_can_be_mended(how, opened, health):
    things = {"S": {"when_broken": how, "difficulty": 2}, "m": {"asleep": True}}
    arena = Arena("<S#Dm", "use 2 disable", things=things).do("disable:use:S")
    assert [bool(arena.do("end").state.switched) for _ in range(2)] == opened and arena.hero.hp == health
    assert arena.foe.asleep and "use:use:S" not in arena.ids
    assert "use:use:S" in arena.do("mend:use:S", "end").ids


def test_a_system_goes_wrong_once_if_it_is_disabled_and_then_broken():
    assert Arena("<S#D", "use 1 disable").do("disable:use:S", "end", "break:break:S").state.switched == ("D",)


@pytest.mark.parametrize("drawback", ["no-ancient", "slow", "unreliable"])
@pytest.mark.parametrize(("kind", "grid"), [("open", "<D"), ("use", "<S#D")])
def test_rank_zero_is_always_there(kind, grid, drawback):
    def arena(difficulty):
        return Arena(
            grid, f"{kind} 3 {drawback}", face=1, things={grid[1]: {"make": "ancient", "difficulty": difficulty}}
        )

    assert arena(0).do(f"{kind}:{kind}-0:{grid[1]}").state.switched == ("D",)
    assert not arena(1).offers(f"{kind}:{kind}-0")


def test_health_only_leaves_plain_resist_at_rank_zero():
    assert (
        Arena("<S#D", "resist 2 health-only", things={"S": {"when_broken": "shocks"}}).do("break:break:S").hero.hp == 12
    )


def test_a_slow_break_takes_three_strikes_by_synergy():
    arena = Arena("<D", "break 1 strike-synergy slow")
    assert [bool(arena.strike().do("end").state.broken) for _ in range(3)] == [False, False, True]


def test_active_spot_needs_a_search_for_traps_alone():
    arena = Arena("T..<..D", "spot 2 active", things={"T": {"ruse": 2}, "D": {"ruse": 2}})
    assert arena.state.spotted == ("D",) and arena.do("search").state.spotted == ("D", "T")


def test_a_system_may_reveal_hidden_things():
    things = {"S": {"wires": [], "reveals": ["m", "T"]}} | {char: {"ruse": 9} for char in "mT*"}
    arena = Arena("<S..T*m", things=things).do("use:use:S")
    assert set(arena.state.spotted) == {"T", "m-r0-1"} and "Beast: 6 tiles to your right." in arena.view.scene.words
