"""The monsters' turn."""

import random
from itertools import permutations

import msgspec
import pytest

from delvekit.core.errors import Endless
from delvekit.games.spelunk.rules import monsters
from delvekit.games.spelunk.rules.turn import Turn
from tests.games.spelunk.arena import Always, Arena


@pytest.mark.parametrize("seed", range(12))
def test_monsters_take_the_worst_order(seed):
    row = "".join(random.Random(seed).sample("<mmm....", 8))
    beast = {"routine": "chase", "skills": ["run 2", "strike 3 knock"]}
    arena = Arena(f"^{row}^", monster=beast)

    def health_after(order):
        turn = Turn(arena.rules.book, arena.state.copy(), Always(20), [])
        for key in order:
            monsters.act(turn, "r0", key)
        return turn.state.hero.hp

    orders = permutations(beast.id for beast in arena.foes)
    assert health_after(monsters.worst_order(Turn(arena.rules.book, arena.state, None, []), "r0")) == min(
        map(health_after, orders)
    )


def test_more_than_five_choose_the_worst_next_each_time():
    arena = Arena("mmm<mmm", monster={"skills": ["strike 1 range range"]})
    arena.foes[4].skills = (msgspec.structs.replace(arena.foe.skills[0], ranks=4),)
    assert monsters.worst_order(Turn(arena.rules.book, arena.state, None, []), "r0")[0] == arena.foes[4].id


def test_a_crowd_too_large_to_order_ends_in_a_refusal(monkeypatch):
    monkeypatch.setattr("delvekit.core.turn.STEP_LIMIT", 50)
    arena = Arena("<" + "m" * 12, monster={"routine": "chase", "skills": ["run 20"]})
    with pytest.raises(Endless):
        arena.do("end")
