"""What a game in another package is built from. What is named here is public; docs/games.md is the guide."""

from delvekit.core.actions import Action, Choice, Number, Option, Picks, Text, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import IllegalAction, check_options
from delvekit.core.events import Event, Note, Said
from delvekit.core.rules import GameType, PackFiles, Rules
from delvekit.core.view import Cell, Outcome, Panel, Place, Row, Scene, Symbol, Token, View
from delvekit.packs.decode import Decoded
from delvekit.packs.schema import Id, Line, Manifest, Prose, Record

__all__ = [
    "Action", "Cell", "Choice", "Decoded", "Dice", "Event", "GameType", "Id", "IllegalAction", "Line", "Manifest",
    "Note", "Number", "Option", "Outcome", "PackFiles", "Panel", "Picks", "Place", "Prose", "Record", "Row", "Rules",
    "Said", "Scene", "Symbol", "Text", "Token", "Values", "View", "check_options",
]  # fmt: skip
