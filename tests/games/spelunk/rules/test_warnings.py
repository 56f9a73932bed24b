"""No hero dies of a move that the player was not warned of."""

import random

import pytest

from delvekit.play.walks import walk
from tests.games.spelunk.arena import Arena, skill

BITER = {"skills": ["strike 10"]}


def test_ending_the_turn_beside_a_monster_that_will_kill_is_warned_of():
    assert Arena(".<m", monster=BITER).action("end").warning == "This will kill you."
    assert not Arena(".<m", monster=BITER).do("left").action("end").warning
    assert not Arena(".<m", monster={"skills": ["strike 9 critical"]}).action("end").warning


def test_a_death_in_another_room_is_warned_of_for_as_long_as_it_is_certain():
    arena = Arena("<P|Qm.", party=2, monster=BITER).do("hero:hero-2", "pass")
    assert arena.action("end").warning == "This will kill you, unless another hero prevents it."
    assert arena.do("end").action("end").warning == "This will kill Bob."
    arena.state.monsters["r1"][0].x = 2
    assert not arena.action("end").warning


def test_a_fall_into_a_pit_in_another_room_is_warned_of_once_the_monster_underfoot_is_gone():
    arena = Arena("<P|Q. #m #_", party=2, monster={"skills": ["run 1 flight"]})
    arena.do("hero:hero-2", "pass", "right", "end", "end")
    assert not arena.action("end-all").warning
    arena.state.monsters["r1"] = []
    assert arena.action("end-all").warning == "This will kill Bob."


def test_ending_the_turn_for_a_hero_who_would_be_hurt_is_warned_of():
    assert Arena("<^", party=2).action("end-all").warning.startswith("Bob will be hurt")


def test_a_dangerous_area_warns_of_each_hero_in_it():
    rocket = skill("strike 0 range area dangerous", area=[[-1, 0]])
    assert Arena("<m", rocket).action("strike:strike:1,0").warning == "This will hit you."
    arena = Arena("..<.m", skill("strike 0 range area dangerous", area=[[-3, 0]]), party=2)
    arena.state.heroes[1].x = 1
    assert arena.action("strike:strike:4,0").warning == "This will hit Bob."


def test_a_step_that_leaves_nowhere_to_land_is_warned_of():
    assert "nowhere to land" in Arena("<..... #..... #_____").action("right").warning
    assert not Arena("<.. #.. #_#").action("right").warning


@pytest.mark.parametrize(
    ("grid", "skills", "steps", "fatal"),
    [
        ("_<m", ["strike 0 recoil"], [], "strike:strike:2,0"),
        ("<~", ["resist 0 hates-water"], ["right"], "end"),
        ("=.<", [], ["end"], "end"),
    ],
)
def test_recoil_drowning_and_crushing_are_warned_of(grid, skills, steps, fatal):
    arena = Arena(grid, *skills).do(*steps)
    assert arena.action(fatal).warning == "This will kill you." and arena.do(fatal).hero.hp == 0


def test_a_warning_gives_no_ruse_away():
    assert not Arena("<T", things={"T": {"damage": 20, "ruse": 9}}).do("right").action("end").warning


def deadly_room(rng):
    """And a party with odd skills. Nothing in it is hidden or left to chance, so every death is a certain one."""
    tiles = rng.choices(".#m^%~_T", (14, 3, rng.choice([1, 2]), 1, rng.random() < 0.3, 1, rng.random() < 0.3, 1), k=24)
    tiles[9], tiles[10], tiles[23] = "<", ".", "*"
    grid = " ".join("".join(tiles[n : n + 6]) for n in range(0, 24, 6))
    extras = rng.sample(["recoil", "dangerous", "delay", "persistent", "powerful-knock", "pull"], rng.randint(0, 2))
    bite = rng.choice(["strike 4", "strike 2 range pull", "strike 1 phantom-hazard slow", "strike 3 range delay"])
    beast = {"routine": "hop", "health": 6, "skills": ["run 2", "jump 1", bite, "strike 3 damage-aura knock"]}
    strike = skill(f"strike 3 range area {' '.join(extras)}", area=[[-1, 0]])
    resist = rng.choice(["resist 1 hates-water", "resist 2"])
    return Arena(grid, strike, resist, party=rng.randint(1, 3), monster=beast, face=2)


@pytest.mark.parametrize("seed", range(24))
def test_whatever_kills_a_hero_in_random_play_was_warned_of(seed):
    rng = random.Random(seed)
    arena = deadly_room(rng)
    rules, state = arena.rules, arena.state

    def has_a_death(after):
        return any(was.hp and not now.hp for was, now in zip(state.heroes, after.heroes, strict=True))

    for _ in range(20):
        actions = rules.actions(state)
        for action in actions:
            rules.apply(after := state.copy(), action.id, {}, arena.dice)
            assert has_a_death(after) == ("kill" in action.warning and "unless" not in action.warning), action
        for place in arena.view.places[-2:]:
            walk(rules, after := state.copy(), rules.route(state, place.id), arena.dice)
            assert not has_a_death(after), place
        if actions:
            arena.do(rng.choice([action for action in actions if not action.warning] or actions).id)
