from msgspec.structs import replace

import delvekit
from delvekit.games.labyrinth.bots.skilled import skilled
from tests.games.labyrinth.scene import RULES, Scene


def test_the_bot_learns_to_break_the_gate_and_does_not_leave_until_it_can_pay():
    scene, choose = Scene().do("south"), skilled(RULES)
    scene.state.party += [replace(scene.cat, id=f"cat-{slot}", slot=slot, home=slot) for slot in (1, 3, 5)]
    scene.state.gate = "found"

    def move():
        action = choose(scene.state, RULES.actions(scene.state), None).id
        return scene.do(action) and action

    assert choose(scene.state, RULES.actions(scene.state), None).id != "leave-maze"
    scene.ann.xp = 110
    assert [move(), move(), move()] == ["leave-maze", "train:ann", "learn:gate"]


def test_the_bot_does_not_pace_between_two_tiles():
    game, bot, trail = delvekit.new("labyrinth", seed=7), delvekit.bot("labyrinth", "skilled", seed=7), []
    game.act("quick-start")
    while game.outcome is None:
        game.act(action := bot.choose(game))
        if action.id in ("north", "east", "south", "west"):
            trail.append(game._state.at)
            assert len(trail) < 12 or len(set(trail[-12:])) > 2
    assert len(trail) > 50
