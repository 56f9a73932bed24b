"""What a game in another package is built from. What is named here is public; docs/games.md is the guide."""

from delvekit.core.actions import Action, Choice, Number, Option, Picks, Tally, Text, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import IllegalAction, check_options
from delvekit.core.events import Event, Note, Said, TestResult, Tone
from delvekit.core.grammar import counted, listed, plural
from delvekit.core.kernel import Engine, Kernel, Question
from delvekit.core.routes import shortest_routes
from delvekit.core.rules import GameType, PackFiles, Rules
from delvekit.core.turn import BaseTurn as Turn
from delvekit.core.turn import Over
from delvekit.core.view import Cell, Outcome, Panel, Place, Row, Scene, Symbol, Token, View
from delvekit.packs.decode import Decoded
from delvekit.packs.ranges import within
from delvekit.packs.schema import Id, Line, Manifest, Prose, Record

__all__ = [
    "Action", "Cell", "Choice", "Decoded", "Dice", "Engine", "Event", "GameType", "Id", "IllegalAction", "Kernel",
    "Line", "Manifest", "Note", "Number", "Option", "Outcome", "Over", "PackFiles", "Panel", "Picks", "Place", "Prose",
    "Question", "Record", "Row", "Rules", "Said", "Scene", "Symbol", "Tally", "TestResult", "Text", "Token", "Tone",
    "Turn", "Values", "View", "check_options", "counted", "listed", "plural", "shortest_routes", "within",
]  # fmt: skip
