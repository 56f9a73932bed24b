"""The v1 Gymnasium environments: any game that has an `Encoding`, with named observations and fixed actions."""

import importlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, quoted, unknown
from delvekit.core.kernel import Engine
from delvekit.core.learning import Axes, Encoding, Figures, each
from delvekit.core.view import Scene
from delvekit.play.brisk import SET_ORDERS
from delvekit.play.catalogue import StrPath, edition
from delvekit.play.game import Game, begin, checked_pace
from delvekit.play.telling import in_words

BOUND = 10
OTHERS = tuple(each("other", range(1, 16)))
"""For actions that the encoding has no name for, such as a blow at the fortieth foe, in the menu's order."""
MORE = "other:more"
"""Turns to the next page of those."""
REWARDS = {"won": 1.0, "lost": -1.0, None: 0.0}
Observation = dict[str, NDArray[Any]]


class Part:
    """One array of an observation."""

    def __init__(self, axes: Axes) -> None:
        self.places = [{label: place for place, label in enumerate(axis)} for axis in axes]
        self.shape = tuple(map(len, axes))

    def array(self, figures: Figures) -> NDArray[np.float32]:
        array, is_flat = np.zeros(self.shape, np.float32), len(self.shape) == 1
        for labels, figure in figures.items():
            if figure:
                place = tuple(map(dict.get, self.places, (labels,) if is_flat else cast("tuple[Any, ...]", labels)))
                if None not in place:
                    array[cast("tuple[int, ...]", place)] = max(-BOUND, min(BOUND, figure))
        return array


class Position(NamedTuple):
    """What has been worked out for the game's position, which has these `actions`."""

    actions: object
    known: Any
    plays: dict[int, tuple[Action, Values]]


class LearningEnv(gymnasium.Env[Any, Any]):
    """Action n is the move `action_names[n]`, and `labels` names the entries of each part of an observation."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}
    game: Game

    def __init__(
        self,
        game: str,
        *,
        pack: StrPath | None = None,
        adventure: str | None = None,
        pace: str = "full",
        shaped: bool = False,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise DelvekitError(f"There is {unknown('render mode', render_mode, self.metadata['render_modes'])}")
        self.render_mode = render_mode
        self._edition = edition(game, pack, adventure=adventure)
        self._pace, self._is_shaped, self._options = checked_pace(pace), shaped, dict(options or {})
        self._position: Position | None = None
        self._page = 0

        encoding = self._encoding = self._new_encoding()
        self.action_names = tuple(dict.fromkeys((*encoding.moves(), SET_ORDERS, *OTHERS, MORE)))
        self._indices = {name: index for index, name in enumerate(self.action_names)}
        self.labels = {name: tuple(map(tuple, axes)) for name, axes in encoding.axes().items() if all(axes)}
        self._parts = {name: Part(axes) for name, axes in self.labels.items()}
        self.action_space = spaces.Discrete(len(self.action_names))
        boxes = {name: spaces.Box(-BOUND, BOUND, part.shape, np.float32) for name, part in self._parts.items()}
        self.observation_space = spaces.Dict({**boxes, "action_mask": spaces.MultiBinary(len(self.action_names))})

    def __getstate__(self) -> dict[str, Any]:
        """A copy shares the pack, which an encoding would otherwise drag along."""
        return {**vars(self), "_encoding": None, "_position": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._encoding = self._new_encoding()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a `seed`, it is the game that `delvekit.new` gives for that seed, after its quick start."""
        super().reset(seed=seed)
        chosen = int(self.np_random.integers(2**63)) if seed is None else seed
        game = begin(self._edition, chosen, self._options | (options or {}), pace=self._pace)
        game.act("quick-start")
        if self._edition.game.referee and game.view().dashboard:
            raise DelvekitError("A tracker for a referee is not a game that an agent can win or lose.")
        self.game, self._position, self._page = game, None, 0
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask changes nothing."""
        if not self.action_space.contains(action):
            raise DelvekitError(f"An action is a number from 0 to {len(self.action_names) - 1}, not {quoted(action)}.")
        before, index, reward = self._now(), int(action), 0.0
        is_legal = index in before.plays
        if is_legal and self.action_names[index] == MORE:
            self._position, self._page = None, self._page + 1
        elif is_legal:
            chosen, values = before.plays[index]
            self.game.act(chosen, **values)
            self._position, self._page, reward = None, 0, REWARDS[self.game.outcome]
            if self._is_shaped:  # a loss is free, or an agent would learn to put it off by doing nothing
                gain = self._encoding.progress(self._now().known) - self._encoding.progress(before.known)
                reward = max(0.0, reward) + gain
        return self._observe(), reward, self.game.outcome is not None, False, self._info(is_legal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib asks for them."""
        mask = np.zeros(len(self.action_names), np.bool_)
        mask[list(self._now().plays)] = True
        return mask

    def action_index(self, action: Action | str) -> int:
        """The number that now plays one of `game.actions()`, or the one with this id, with its fields' defaults."""
        wanted = action.id if isinstance(action, Action) else action
        for index, (legal, _) in self._now().plays.items():
            if legal.id == wanted:
                return index
        ids = (legal.id for legal, _ in self._now().plays.values())
        raise DelvekitError(f"Just now there is {unknown('action', wanted, ids)}")

    def render(self) -> Any:
        return "\n".join(self._lines()) + "\n" if self.render_mode else None

    def _lines(self) -> Iterator[str]:
        plays, view, last = self._now().plays, self.game.view(), self.game._last
        yield from (line.text for line in (last.told() if last else ()) if not line.detail)
        yield from ("", view.heading, *view.prompt)
        if view.scene:
            yield from ("", *self._drawn(view.scene))
        yield from ("", *in_words([panel for panel in view.panels if panel.glance]), "")
        yield from (f"{index:>5} {self.action_names[index]}: {action.label}" for index, (action, _) in plays.items())

    def _drawn(self, scene: Scene) -> tuple[str, ...]:
        return scene.words

    def _new_encoding(self) -> Encoding[Any, Any]:
        kind = importlib.import_module(self._edition.game.learning).ENCODING
        return cast("Encoding[Any, Any]", kind(cast("Engine[Any, Any]", self._edition.rules).book))

    def _now(self) -> Position:
        """A program may make a move of its own on `game` between steps, to fill in a form."""
        if not hasattr(self, "game"):
            raise gymnasium.error.ResetNeeded("There is no game until reset() is called.")
        actions = self.game.actions()
        if self._position is None or self._position.actions is not actions:
            known = self._edition.rules.disguise(self.game._state, Dice(0))
            self._position = Position(actions, known, self._plays(known))
        return self._position

    def _plays(self, known: Any) -> dict[int, tuple[Action, Values]]:
        plays: dict[int, tuple[Action, Values]] = {}
        unnamed = []
        for action, (name, values) in self._encoding.plays(known, self.game.actions()):
            if (index := self._indices.get(name)) is None or index in plays:
                unnamed.append((action, values))
            else:
                plays[index] = action, values
        if pages := [unnamed[first : first + len(OTHERS)] for first in range(0, len(unnamed), len(OTHERS))]:
            plays.update(zip(map(self._indices.__getitem__, OTHERS), pages[self._page % len(pages)], strict=False))
        if len(pages) > 1:
            plays[self._indices[MORE]] = Action(MORE, "More choices"), {}
        return plays

    def _observe(self) -> Observation:
        figures = self._encoding.observe(self._now().known)
        seen: Observation = {name: part.array(figures.get(name, {})) for name, part in self._parts.items()}
        return seen | {"action_mask": self.action_masks().astype(np.int8)}

    def _info(self, is_legal: bool = True) -> dict[str, Any]:
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": not is_legal}
        return info | {"is_success": self.game.outcome == "won"} if self.game.outcome else info
