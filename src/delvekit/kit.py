"""What a game in another package is built from. What is named here is public; docs/games.md is the guide."""

from delvekit.core.actions import Action, Choice, Number, Option, Picks, Tally, Text, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import IllegalAction, check_options
from delvekit.core.events import Aside, Cue, Event, Note, Said, TestResult, Tone
from delvekit.core.figures import likeness
from delvekit.core.grammar import counted, listed, plural
from delvekit.core.kernel import Engine, Kernel, Question
from delvekit.core.pace import Lesson, Pace, Sight, Step, Stopped, Trip, errand
from delvekit.core.routes import shortest_routes
from delvekit.core.rules import GameType, PackFiles, Rules
from delvekit.core.turn import BaseTurn as Turn
from delvekit.core.turn import Over
from delvekit.core.view import Cell, Fighter, Outcome, Panel, Place, Row, Scene, Stage, Symbol, Term, Token, View
from delvekit.packs.decode import Decoded
from delvekit.packs.ranges import within
from delvekit.packs.schema import Id, Line, Manifest, Prose, Record

__all__ = [
    "Action", "Aside", "Cell", "Choice", "Cue", "Decoded", "Dice", "Engine", "Event", "Fighter", "GameType", "Id",
    "IllegalAction", "Kernel", "Lesson", "Line", "Manifest", "Note", "Number", "Option", "Outcome", "Over", "Pace",
    "PackFiles", "Panel", "Picks", "Place", "Prose", "Question", "Record", "Row", "Rules", "Said", "Scene", "Sight",
    "Stage", "Step", "Stopped", "Symbol", "Tally", "Term", "TestResult", "Text", "Token", "Tone", "Trip", "Turn",
    "Values", "View", "check_options", "counted", "errand", "likeness", "listed", "plural", "shortest_routes", "within",
]  # fmt: skip
