"""Making the games known to Gymnasium, whichever of the two packages is imported first."""

import re
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from delvekit.play.catalogue import game_types

MOVE_LIMIT = 5000
ENVIRONMENTS = ("delvekit.lab.environment:DelveEnv", "delvekit._drawn:DrawnEnv")
"""By version."""


def register(gymnasium: ModuleType) -> None:
    """Gymnasium would call v0 out of date, which it is not: it is kept as it is."""
    warnings.filterwarnings("ignore", r".*The environment delvekit/\w+-v0 is out of date", DeprecationWarning)
    for game in game_types():
        name = re.sub(r"\W", "", game.title) or game.name  # an id may hold no space or apostrophe
        for version, environment in enumerate(ENVIRONMENTS if game.learning else ENVIRONMENTS[:1]):
            if (key := f"delvekit/{name}-v{version}") not in gymnasium.registry:
                gymnasium.register(key, environment, max_episode_steps=MOVE_LIMIT, kwargs={"game": game.name})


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
