from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import delvekit
from delvekit.core.grid import SIDES
from delvekit.games.labyrinth.rules import marching, maze, ranks, training
from delvekit.terminal.questions import read
from tests.games.labyrinth.scene import BOOK, RULES, Scene
from tests.support import random_play


def outside(**cat):
    scene = Scene().do("south").do("leave-maze")
    for name, value in cat.items():
        setattr(scene.cat, name, value)
    return scene


def test_a_potential_of_4_3_2_knows_four_spells():
    assert len(outside(potential=(4, 3, 2)).do("return").do("suggested").cat.known) == 4


@pytest.mark.parametrize(("face", "usable"), [(1, 4), (2, 4), (3, 5), (4, 5), (5, 6), (6, 6)])
def test_4_5_6_uses_five_spells_on_a_roll_of_three(face, usable):
    scene = outside(potential=(4, 5, 6)).do("return").do("suggested", face)
    if usable < 6:
        with pytest.raises(delvekit.IllegalAction):
            scene.do("pick-spells:cat", spells=list(scene.cat.known))
        scene.do("suggested")
    assert (len(scene.cat.known), len(scene.cat.usable)) == (6, usable)


def test_the_draft_goes_round_from_the_highest_roll_and_a_tie_is_rolled_again():
    scene = Scene()
    scene.state = RULES.start({}, None, None)
    scene.do("draft", 5, 2, 5, 1, 3, players=3)
    assert scene.ids[:3] == ["recruit:human", "recruit:dwarf", "recruit:elf"] and scene.do("recruit:elf", 3)
    assert "Player 1" in RULES.view(scene.state).prompt[0]
    scene.do("recruit:dwarf", 4).do("recruit:human", 6).do("suggested")
    scene.do("bonus:bow").do("bonus:gate").do("bonus:st")
    members = scene.state.party
    assert [who.player for who in members] == [3, 1, 2, 3, 1, 2] and "recruit:elf" not in scene.ids
    assert [(who.st, who.rv, who.potential, who.skills) for who in members[3:]] == [
        (5, 2, (2, 1, 0), {"bow": 2, "negotiation": 1}),
        (6, 2, (0, 1, 2), {"axe": 1, "traps": 1, "gate": 1}),
        (8, 1, (2, 2, 2), {"sword": 1, "gate": 1}),
    ]


def test_a_party_under_four_is_warned():
    game = delvekit.new("labyrinth", seed=1)
    game.act("draft")
    assert game.actions()[-1].warning


@pytest.mark.parametrize(
    "order", [["", "ann", "", "bob", "cat"], ["ann", "bob"], ["ann", "bob", "", "", "", "", "cat"]]
)
def test_an_illegal_marching_order_is_refused(order):
    with pytest.raises(delvekit.IllegalAction):
        Scene().do("order", order=order)


def test_the_marching_order_is_given_by_naming_the_ranks():
    scene = Scene()
    scene.do("order", order=read(marching.reordering(scene.rules.book, scene.state).fields[0], "cat and ANN / bob"))
    assert [who.slot for who in scene.state.party] == [2, 4, 0]


def test_training_and_its_rising_price():
    scene = outside(xp=260, gold=260).do("train:cat").do("learn:cb").do("learn:st")
    assert (scene.cat.cb, scene.cat.st, scene.cat.xp, scene.cat.gold) == (1, 11, 10, 10)
    prices = []
    for scene.state.exits_made in (3, 4, 5):
        prices.append(training.price(BOOK, scene.state, "st"))
    assert prices == [(100, 100), (110, 100), (120, 100)]


def test_leaving_heals_and_the_same_maze_waits():
    scene = Scene().table("traps", 4).do("south").do("leave-maze")
    assert scene.hp == (10, 10, 10) and "hire" in scene.ids and len(scene.do("return").state.maze) == 2


def test_the_party_loses_when_nobody_is_alive_and_free():
    scene = Scene()
    scene.bob.status = scene.cat.status = "away"
    assert scene.table("trap-door", 6).state.outcome == "lost"


def test_the_cup_has_the_ruled_features():
    rooms = Counter(BOOK.tiles[key].feature for key in BOOK.cup if "C" not in BOOK.tiles[key].beyond_door)
    five = dict.fromkeys(("fountain", "statue", "trap-door", "furniture", "altar", "artwork"), 5)
    assert len(BOOK.cup) == 100 and rooms == {None: 30, "mirror": 10, "stairs": 10, **five}


@given(st.integers(0, 2**64 - 1))
def test_edges_match_no_level_seals_and_the_marching_order_is_legal(seed):
    for game, _ in random_play("labyrinth", seed, moves=250):
        state = game._state
        if state.agenda:
            continue
        for where, tile in state.maze.items():
            assert all(maze.needs(state, where)[side] in ("?", tile.edges[side]) for side in SIDES)
            assert tile.feature != "stairs" or all(state.maze[n, *where[1:]].feature == "stairs" for n in (1, 2, 3))
        assert state.gate != "hidden" or {w[0] for w in state.maze if maze.open_sides(state, w)} == {
            w[0] for w in state.maze
        }
        slots = [who.slot for who in state.party if not who.status]
        assert len(set(slots)) == len(slots) and min(slots) >= 0 and len(ranks.front(state.party)) >= min(2, len(slots))
        assert {slot // 3 for slot in slots} == set(range(max(slots) // 3 + 1))


def test_set_up_runs_potential_spells_experience_order_sun():
    scene = Scene()
    scene.state = RULES.start({}, None, None)
    elf = scene.do("draft").do("recruit:elf", 6, first="axe").do("done").state.party[-1]
    assert (elf.potential, elf.known) == ((2, 2, 2), ())
    assert len(scene.do("suggested").state.party[-1].known) == 2
    assert scene.ids == ["bonus:st", "bonus:axe", "bonus:gate", "bonus:traps", "bonus:negotiation"]
    assert scene.do("bonus:traps").ids[0] == "keep-order" and elf.skills["traps"] == 1


def test_the_spells_last_chosen_are_suggested_under_the_next_sun():
    scene = outside(potential=(1, 2, 1), known=("sleep", "blast")).do("return", 1)
    assert scene.do("pick-spells:cat", spells=["blast"]).do("suggested").cat.usable == ("blast",)
    assert scene.do("leave-maze").do("return", 6).do("suggested").cat.usable == ("blast",)


def test_lightning_from_an_altar_is_not_one_of_the_spells_that_potential_gives():
    scene = outside(potential=(1, 1, 1), known=("lightning",), costs={"lightning": 1})
    assert scene.do("return").do("suggested").cat.known == ("lightning", "sleep")
