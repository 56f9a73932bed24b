"""Running, jumping, falling, and heroes among heroes."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import delvekit
from delvekit.games.spelunk.rules import movement
from tests.games.spelunk.arena import BOOK, STINGER, Arena

JUMPS = ("mid-air", "additional", "grab-the-ledge", "max-height", "running-start")


def test_run_is_the_whole_turns_allowance_and_water_takes_one():
    assert max(Arena("...... <.....").reach) == (3, 1) and max(Arena("<~~~~", things={"<": {"wet": True}}).reach) == (
        2,
        0,
    )


def test_a_jump_of_two_climbs_two_and_clears_a_gap_of_two():
    assert (1, 0) in Arena(".. .# <#").reach and (1, 0) not in Arena(".. .# .# <#").reach
    assert (3, 2) in Arena(".... .... <... #__#").reach


def test_a_fall_is_six_a_turn_or_three_in_water_and_never_hurts():
    assert Arena("< " + ". " * 9).reach == {(0, 6)} and Arena("< " + "~ " * 9, "jump 0 ", "resist 0 sinks").reach == {
        (0, 3)
    }
    assert Arena("< . .").do("fall", "fall", "end").hero.hp == 10


def test_heroes_pass_through_and_stand_on_each_other_and_the_lower_is_pinned():
    arena = Arena("... <..", party=2)
    assert arena.reach == {(0, 1), (2, 1), (1, 0)} and "end" not in arena.do("right").ids
    assert arena.do("jump", "end").ids == ["end"]


def test_a_second_jump_can_start_from_a_ledge_that_the_first_has_only_just_cleared():
    assert Arena(".. .. .. <#", "jump 0 additional").do("jump", "right", "jump", "rise").hero.y == 0


@pytest.mark.parametrize("seed", range(60))
def test_the_reach_of_a_turn_equals_brute_force(seed):
    rng = random.Random(seed)
    tiles = rng.choices(".#~", (6, 2, seed % 3), k=63)
    tiles[31] = "<"
    grid = " ".join("".join(tiles[n : n + 7]) for n in range(0, 63, 7))
    jumps = [
        " ".join([f"jump {rng.randint(1, 2)}", *rng.sample(JUMPS, rng.randint(0, 2))]) for _ in range(1 + seed % 2)
    ]
    arena = Arena(grid, *jumps)
    g, who = movement.ground(arena.rules.book, arena.state, arena.hero), movement.mover(arena.rules.book, arena.hero)
    steps, fewest = {arena.state.motion: 0}, {}
    for now in (todo := list(steps)):
        if movement.can_end(g, now):
            fewest.setdefault(now[:2], steps[now])
        for _, then in movement.steps(g, who, now):
            if then not in steps:
                steps[then] = steps[now] + 1
                todo.append(then)
    assert {tile: len(path) for tile, path in movement.reach(g, who, arena.state.motion).items()} == fewest


@settings(max_examples=8, derandomize=True)
@given(st.integers(0, 2**32), st.sampled_from(list(BOOK.caves)))
def test_no_turn_ends_in_rock_or_a_hero_and_no_unspotted_ruse_is_in_view(seed, cave):
    game, rng = (
        delvekit.new("spelunk", seed=seed, options={"cave": cave, "hero": "jones,quill,browning"}),
        random.Random(seed),
    )
    game.act("quick-start")
    while game.outcome is None and game.moves < 250:
        game.act(action := rng.choice([action for action in game.actions() if action.id not in ("exit", "abandon")]))
        state = game._state
        if action.id.startswith("end"):
            spots = [(hero.room, hero.x, hero.y) for hero in state.inside()]
            assert len(set(spots)) == len(spots) and all(
                spot[1:] in BOOK.caves[cave].rooms[spot[0]].space for spot in spots
            )
        if game.moves % 50 == 0:
            assert game.view() == game.fork(0).view()


def test_ending_the_turn_for_everybody_sinks_a_swimmer_three_and_warns_of_a_death():
    arena = Arena("<~ " + "#~ " * 8, party=2).do("end-all")
    assert arena.state.heroes[1].y == 3
    arena = Arena("<. #_", party=2)
    assert {action.id: action.warning for action in arena.rules.actions(arena.state)}[
        "end-all"
    ] == "This will kill Bob."


def test_pulling_up_onto_a_ledge_takes_a_tile_of_run():
    def climber(*first):
        return Arena("..... ....# ....# <...#", "jump 0 grab-the-ledge").do(*first, "jump", "rise")

    assert "climb-right" not in climber("right", "right", "right").ids
    assert climber("right", "right", "right", "end").do("climb-right").state.motion.run == 1


def test_mid_air_is_no_help_under_water_to_one_who_sinks():
    assert Arena("<~ #~ #~ #~", "resist 1 sinks", "jump 0 mid-air").do("right", "fall").ids == ["fall"]
    assert "jump" in Arena("<. #. #. #.", "resist 1 sinks", "jump 0 mid-air").do("right", "fall").ids


@pytest.mark.parametrize("then", ["end", "right", "jump"])
def test_to_stop_tread_or_jump_on_a_monsters_head_is_to_meet_its_aura(then):
    arena = Arena("... ... <m.", "jump 0 additional", monster=STINGER).do("jump", "right")
    assert arena.hero.hp == 10 and arena.do(then).hero.hp == 9


def test_a_hero_who_goes_on_rising_clears_a_monsters_head():
    assert Arena("... ... <m.", monster=STINGER).do("jump", "right", "rise", "right", "fall", "fall").hero.hp == 10


def test_a_hero_whose_turn_is_ended_for_them_falls_onto_an_aura():
    arena = Arena("<. #. #m", party=2, monster=STINGER).do("end-all")
    assert [hero.hp for hero in arena.state.heroes] == [10, 9]


def test_a_party_is_not_placed_beyond_a_barrier():
    arena = Arena("##### .<D..", party=3, things={"D": {"difficulty": 10}})
    assert all(x < 2 for x, _ in arena.tiles) and arena.do("end-all").state.turn == 2


def test_a_hero_who_follows_another_through_a_passage_is_told_of():
    arena = Arena("<.P|Q.", party=2).do("right", "right", "pass", "end", "right", "pass")
    assert str(arena.events[-1]) == "Bob goes through to Room 1." and arena.tiles == [(0, 0), (1, 0)]
