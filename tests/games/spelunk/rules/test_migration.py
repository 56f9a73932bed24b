"""States in the shape that version 1 of the rules saved."""

import msgspec
import pytest

from delvekit.games.spelunk import GAME
from delvekit.games.spelunk.state import State
from tests.games.spelunk.arena import Arena


def upgraded(arena, hero=(), **state):
    ann = {"id": "hero-1", "name": "Ann", "skills": msgspec.to_builtins(arena.hero.skills), "hp": 10, "max_hp": 10}
    beast = {"id": "m-r0-1", "name": "the beast", "skills": [], "hp": 20, "max_hp": 20, "monster": "beast"}
    old = {
        "phase": "cave",
        "cave": "cave",
        "heroes": [ann | {"room": "r0", "y": arena.hero.y} | dict(hero)],
        "monsters": {"r0": [beast | {"room": "r0", "x": arena.foe.x, "y": arena.foe.y}]},
    }
    arena.state = msgspec.convert(GAME.upgrade(arena.rules, old | state, 1), State)
    return arena


def test_a_build_up_goes_on():
    assert upgraded(Arena("<m", "strike 0 slow"), {"charge": ["strike", "", 2]}, turn=3).strike().foe.hp == 19


def test_a_jump_keeps_its_modifiers():
    arena = Arena("... ... <.m", "jump 0 max-height")
    assert upgraded(arena, {"y": 1}, motion=[0, 1, 0, 0, 1, 1, False, 0, 0, False]).ids == ["rise"]


@pytest.mark.parametrize(("spotted", "shown"), [([], False), (["m-r0-1"], True)])
def test_an_ambusher_stays_hidden_unless_it_was_spotted(spotted, shown):
    arena = upgraded(Arena("<...m", things={"m": {"ruse": 1}}), spotted=spotted)
    assert ("Monsters" in [panel.title for panel in arena.view.panels]) == shown


@pytest.mark.parametrize(("modifier", "more", "left"), [("delay", {"turns": 2}, 0), ("persistent", {}, 1)])
def test_a_bomb_and_a_lingering_strike_still_hit(modifier, more, left):
    effect = {"owner": "hero-1", "ability": "strike", "room": "r0", "trigger": [1, 0], "tiles": [[1, 0]]} | more
    arena = upgraded(Arena("<m.", f"strike 0 knock {modifier}"), lingering=[effect]).do("end")
    assert (arena.foe.hp, arena.foe.x, len(arena.state.lingering)) == (19, 2, left)
