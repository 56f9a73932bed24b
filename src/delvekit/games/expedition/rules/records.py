"""The party's own notes."""

from delvekit.core.actions import Action, Text
from delvekit.games.expedition.rules.events.party import Noted
from delvekit.games.expedition.rules.turn import Turn

NOTE = Action("note", "Make a note", "Records", fields=(Text("text", "Note", "Remember this place.", 200),))


def note(turn: Turn, text: str) -> None:
    if text not in turn.state.notes:
        turn.state.notes += (text,)
    turn.tell(Noted(text))
