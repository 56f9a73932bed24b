"""Delvekit: a referee for tabletop dungeon crawls. What is named here is the public API."""

from delvekit.core.actions import Action
from delvekit.core.errors import DelvekitError, IllegalAction
from delvekit.core.events import Event
from delvekit.core.view import View
from delvekit.lab.registration import register_when_imported as _register_when_imported
from delvekit.play.bots import Bot, bot
from delvekit.play.catalogue import adventures, game_names
from delvekit.play.game import Game, load, new

__all__ = [
    "Action",
    "Bot",
    "DelvekitError",
    "Event",
    "Game",
    "IllegalAction",
    "View",
    "adventures",
    "bot",
    "game_names",
    "load",
    "new",
]

_register_when_imported()
