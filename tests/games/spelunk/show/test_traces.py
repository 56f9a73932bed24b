"""What the map draws over a room, and the pad."""

import pytest

from tests.games.spelunk.arena import Arena


def traced(arena, kind):
    return [trace.cells for trace in arena.view.scene.traces if trace.kind == kind]


def test_a_platform_shows_its_whole_track():
    assert traced(Arena("<.=..."), "track") == [((2, 0), (3, 0), (4, 0))]


def test_a_lever_shows_its_wire_once_it_has_been_seen_to_work():
    arena = Arena("<S..D", things={"D": {"difficulty": 5}})
    assert not traced(arena, "wire") and traced(arena.do("use:use:S"), "wire") == [((1, 0), (4, 0))]


def test_a_door_opened_by_hand_gives_no_wire_away_but_understanding_does():
    assert not traced(Arena("S.<D").do("open:open:D"), "wire")
    assert traced(Arena("S.<D", "use 1 understanding"), "wire") == [((0, 0), (3, 0))]


@pytest.mark.parametrize("skills", [["run 2", "strike 1 damage-aura"], ["run 1", "strike 1 range"]])
@pytest.mark.parametrize("gap", range(5))
def test_a_monsters_reach_is_where_it_would_hurt_a_hero(skills, gap):
    arena = Arena(f"<{'.' * gap}m", monster={"routine": "chase", "skills": skills})
    (reach,) = traced(arena, "reach")
    assert ((0, 0) in reach) == (arena.do("end").hero.hp < 10)


def test_a_sleeper_has_no_reach():
    assert not traced(Arena("<.m", things={"m": {"asleep": True}}), "reach")


def test_a_jump_shows_how_high_it_goes():
    assert traced(Arena(". . . <"), "arc") == [((0, 3), (0, 2), (0, 1))]
    assert traced(Arena(". # . <"), "arc") == [((0, 3), (0, 2))]


def test_no_two_actions_share_a_place_on_the_pad():
    arena = Arena("... ... ... ..# .<#", "jump 1 mid-air additional grab-the-ledge")

    def pad():
        return sorted((action.pad, action.id) for action in arena.rules.actions(arena.state) if action.pad)

    assert pad() == [("centre", "end"), ("left", "left"), ("up", "jump")]
    assert "jump" in arena.do("jump").ids
    assert pad() == [("down", "fall"), ("left", "left"), ("up", "rise"), ("up-right", "climb-right")]
