"""Any game as a Gymnasium environment."""

import zlib
from functools import lru_cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from delvekit.core.dice import Dice
from delvekit.play.catalogue import StrPath, edition, game_types
from delvekit.play.game import begin

CHOICES, SENSES, MOVE_LIMIT, BOUND = 64, 48, 5000, 10
Observation = dict[str, NDArray[Any]]


@lru_cache(maxsize=4096)
def verb_code(action_id: str) -> int:
    """A number from 1 to 65,521 that stands for an action's verb, such as "fight" or "eat", in every game."""
    return 1 + zlib.crc32(action_id.partition(":")[0].encode()) % 65_521


class DelveEnv(gymnasium.Env[Any, Any]):
    """Action n is the nth of `game.actions()`. One outside the mask changes nothing. A win is 1 and a loss -1."""

    def __init__(self, game: str, pack: StrPath | None = None) -> None:
        self._edition, self._blur = edition(game, pack), Dice(0)
        self.action_space = spaces.Discrete(CHOICES)
        self.observation_space = spaces.Dict(
            state=spaces.Box(-BOUND, BOUND, (SENSES,), np.float32),
            verbs=spaces.Box(0, 65_521, (CHOICES,), np.int32),
            action_mask=spaces.MultiBinary(CHOICES),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.game = begin(self._edition, int(self.np_random.integers(2**63)), options)
        self.game.act("quick-start")
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self.game
        if 0 <= action < len(game.actions()):
            game.act(game.actions()[action])
        (seen, info), outcome = self._observe(), game.outcome
        return seen, 0.0 if outcome is None else 1.0 if outcome == "won" else -1.0, outcome is not None, False, info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        numbers = self._edition.game.observe(self._edition.rules.disguise(self.game._state, self._blur))
        state, verbs, mask = np.zeros(SENSES, np.float32), np.zeros(CHOICES, np.int32), np.zeros(CHOICES, np.int8)
        codes = [verb_code(action.id) for action in self.game.actions()[:CHOICES]]
        state[: len(numbers)] = [n if -BOUND < n < BOUND else BOUND if n > 0 else -BOUND for n in numbers]
        verbs[: len(codes)], mask[: len(codes)] = codes, 1
        return {"state": state, "verbs": verbs, "action_mask": mask}, {"action_mask": mask.copy()}


def register() -> None:
    for game in game_types():
        if (key := f"delvekit/{game.title}-v0") not in gymnasium.registry:
            gymnasium.register(key, f"{__name__}:DelveEnv", max_episode_steps=MOVE_LIMIT, kwargs={"game": game.name})
