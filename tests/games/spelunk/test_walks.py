"""Going somewhere in one move, and what the view teaches on the way."""

import random

import pytest

import delvekit
from delvekit.games.spelunk import movement, walks
from tests.games.spelunk.arena import Arena

JUMPS = ("mid-air", "additional", "grab-the-ledge", "max-height", "running-start")
STINGER = {"skills": ["strike 1 damage-aura"]}


def go(arena, place):
    return arena.do(*walks.route(arena.rules.book, arena.state, place))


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
        if movement.can_end(g, who, now):
            fewest.setdefault(now[:2], steps[now])
        for _, then in movement.steps(g, who, now):
            if then not in steps:
                steps[then] = steps[now] + 1
                todo.append(then)
    assert {tile: len(path) for tile, path in movement.reach(g, who, arena.state.motion).items()} == fewest


def test_a_walk_uses_what_is_left_of_this_turn_even_in_the_air():
    arena = go(Arena("....... <.....*").do("jump"), "treasure-6-1")
    assert arena.hero.items == ("thing",) and arena.state.turn == 2


def test_the_last_of_a_party_to_go_can_walk_for_several_turns():
    arena = go(Arena("<...........*", party=2).do("end"), "treasure-12-0")
    assert arena.state.heroes[1].items == ("thing",)


def test_a_walk_leaps_for_treasure_in_mid_air():
    assert go(Arena(".*. ... <.."), "treasure-1-0").hero.items == ("thing",)


@pytest.mark.parametrize("gap", range(1, 8))
def test_a_walk_never_lands_on_a_monster_and_stops_only_where_it_can_strike(gap):
    row = f"<{'.' * gap}m..*"
    arena = go(Arena(f"{'.' * len(row)} {row}", monster=STINGER), f"treasure-{len(row) - 1}-1")
    assert arena.hero.hp == 10 and (arena.hero.items or arena.offers("strike"))


def test_where_a_walk_stops_gives_no_ruse_away():
    plain, trapped = (
        Arena(f"........... <..{char}...m..*", monster=STINGER, things={"T": {"ruse": 9}}) for char in ".T"
    )
    assert walks.route(plain.rules.book, plain.state, "treasure-10-1") == walks.route(
        trapped.rules.book, trapped.state, "treasure-10-1"
    )


def test_a_passage_says_where_it_leads_and_a_barrier_whether_it_is_too_hard():
    arena = Arena("<PD|Q.", things={"D": {"difficulty": 1}})
    assert "Unexplored passage: 1 right" in arena.rules.view(arena.state).prompt[1]
    assert "(difficulty 1, too hard for Ann)" in arena.rules.view(arena.state).prompt[1]
    assert arena.rules.view(arena.do("right", "pass").state).prompt[1] == "Passage to Room 0: here."


def test_the_first_cave_teaches_and_the_others_do_not():
    def tips(cave):
        game, told = delvekit.new("spelunk", seed=1, options={"cave": cave}), set()
        for action in ("quick-start", "jump", "fall", "end"):
            game.act(action)
            told.update(line for line in game.view().prompt if line.startswith("Tip: "))
        return told

    assert len(tips("badger-hole")) == 4 and not tips("drowned-mine")
