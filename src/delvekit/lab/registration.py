"""Making the games known to Gymnasium, whichever of the two packages is imported first."""

import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from delvekit.play.catalogue import game_types

MOVE_LIMIT = 5000
ENVIRONMENT = "delvekit.lab.environment:DelveEnv"


def register(gymnasium: ModuleType) -> None:
    for game in game_types():
        name = re.sub(r"\W", "", game.title) or game.name  # an id may hold no space or apostrophe
        if (key := f"delvekit/{name}-v0") not in gymnasium.registry:
            gymnasium.register(key, ENVIRONMENT, max_episode_steps=MOVE_LIMIT, kwargs={"game": game.name})


def register_when_imported() -> None:
    """Gymnasium has no plug-ins, and importing it here would hold up every player's first prompt."""
    if gymnasium := sys.modules.get("gymnasium"):
        register(gymnasium)
    else:
        sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "gymnasium" else None
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        register(module)
