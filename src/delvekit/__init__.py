"""Delvekit: a referee for tabletop dungeon crawls. What is named here is the public API."""

import sys

from delvekit.core.actions import Action
from delvekit.core.errors import DelvekitError, IllegalAction
from delvekit.core.events import Event
from delvekit.core.view import View
from delvekit.play.bots import Bot, bot
from delvekit.play.catalogue import game_names
from delvekit.play.game import Game, load, new

__all__ = [
    "Action",
    "Bot",
    "DelvekitError",
    "Event",
    "Game",
    "IllegalAction",
    "View",
    "bot",
    "game_names",
    "load",
    "new",
]

if "gymnasium" in sys.modules:  # otherwise `import delvekit.gym` does this, so that nobody pays for it unasked
    import delvekit.gym  # noqa: F401
