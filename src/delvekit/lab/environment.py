"""Any game as a Gymnasium environment."""

import zlib
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from delvekit.play.catalogue import StrPath, edition
from delvekit.play.game import begin

CHOICES, SENSES, BOUND = 64, 48, 10
Observation = dict[str, NDArray[Any]]


def verb_code(action_id: str) -> int:
    """A number from 1 to 65,521 that stands for an action's verb, such as "fight" or "eat", in every game."""
    return 1 + zlib.crc32(action_id.partition(":")[0].encode()) % 65_521


class DelveEnv(gymnasium.Env[Any, Any]):
    """Action n is the nth of `game.actions()`. One outside the mask changes nothing. A win is 1 and a loss -1."""

    def __init__(self, game: str, pack: StrPath | None = None, render_mode: str | None = None) -> None:
        """It draws nothing, whatever the `render_mode`. `self.game.view()` has what a player would see."""
        self._edition = edition(game, pack)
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
        game, actions = self.game, self.game.actions()
        if 0 <= action < len(actions):
            game.act(actions[action])
        (seen, info), outcome = self._observe(), game.outcome
        return seen, 0.0 if outcome is None else 1.0 if outcome == "won" else -1.0, outcome is not None, False, info

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        numbers, actions = self._edition.game.observe(self.game._state), self.game.actions()[:CHOICES]
        state, verbs, mask = np.zeros(SENSES, np.float32), np.zeros(CHOICES, np.int32), np.zeros(CHOICES, np.int8)
        state[: len(numbers)] = numbers
        verbs[: len(actions)] = [verb_code(action.id) for action in actions]
        mask[: len(actions)] = 1
        return {"state": state.clip(-BOUND, BOUND), "verbs": verbs, "action_mask": mask}, {"action_mask": mask.copy()}
