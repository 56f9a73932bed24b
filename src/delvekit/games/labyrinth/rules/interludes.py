"""What is told of a move that only leads to another question."""

from delvekit.games.labyrinth.rules.events import Interlude
from delvekit.games.labyrinth.state import State

BEFORE_A_QUESTION = {
    "examine": "The party gathers round.",
    "dilemma": "The party takes another look.",
    "bribe": "The party counts its gold.",
    "magic": "The party halts, and looks to its magic.",
    "target": "{} gathers the spell.",
    "orders": "{} waits for the word.",
    "regroup": "There is a moment in which to move.",
    "round": "The line holds.",
    "known-spells": "The spellbooks lie open.",
    "usable-spells": "The spellbooks lie open.",
    "train": "{} goes looking for a teacher.",
    "recruit": "Word goes round the taverns.",
    "arm": "The armourer lays out his stock.",
    "hand-over": "Packs are opened.",
    "meeting": "They are still waiting.",
    "town": "The maze is waiting.",
    "leisure": "The party shoulders its packs.",
}


def interlude(state: State) -> Interlude:
    words = BEFORE_A_QUESTION.get(state.asked.do, "The party makes ready.")
    return Interlude(words.format(state.concerned.name if state.concerned else ""))
