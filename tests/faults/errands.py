"""Errands in every adventure. Each must come to what its plain steps would, and be undone as one move."""

import delvekit
from tests.faults.moves import check
from tests.support import position

LONGEST_GAME = 60


def one_game(name, rng, _):
    seed, adventure = rng.getrandbits(64), rng.choice(delvekit.adventures(name))
    game, errands = delvekit.new(name, seed, pace="brisk", adventure=adventure), 0
    game.act("quick-start")
    while game.outcome is None and game.moves < LONGEST_GAME:
        offered = [action for action in game.actions() if action.errand]
        action = rng.choice(offered if offered and rng.random() < 0.7 else game.actions())
        before, plain = position(game), game.clone()
        check(game, game.act(action))
        errands += action.errand

        plain.pace = "full"
        for step in game._last.steps:
            plain.act(step.action, **step.values)
        assert position(plain)[2:] == position(game)[2:], "an errand is its steps, and nothing more"
        twin = game.clone()
        twin.undo()
        assert position(twin) == before, "undo takes back all of it"
    return f"games {game.outcome or 'unfinished'}", errands
