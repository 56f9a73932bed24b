"""A sentence or two of teaching when a thing is first met. A move gives one at most."""

from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import finds, ranks, talking
from delvekit.games.labyrinth.rules.events import Tip
from delvekit.games.labyrinth.rules.interludes import interlude
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import State

# A tip states nothing that a pack can change.
AT_A_QUESTION = {
    "recruit": "ST is strength, which wounds use up. RV resists magic and curses, and CB adds to every blow.",
    "spells": "Magic has a digit each for the red, yellow and blue suns: how many spells can be used under it.",
    "order": "Only the front rank is struck, and only the second can shoot or cast in a fight.",
    "rotate": "You build the maze. Rooms lie beyond doors, and a new room is three times as likely to hold monsters.",
    "meeting": "Nobody can flee a fight, but talking first is free. Once blows are struck, it is too late.",
    "round": "Only the second rank shoots and casts. Give orders to use spells, which cost their caster ST.",
    "regroup": "A step needs an empty place. To pull someone out of the front, first clear a place behind them.",
    "magic": "A spell costs its caster ST. Healing spells have only so many uses in each adventure.",
    "disarm": "A trap that is not disarmed goes off on whoever tried, so choose someone skilled or strong.",
    "give": "An unknown find works at once on whoever takes it, for good or ill.",
    "town": "Each character trains with their own experience and gold. The maze stays as you left it.",
}
AT_LEISURE = {
    "leisure": "Wounds come off ST; CB adds to blows; RV resists magic. Explore, and come back here to heal and train.",
    "wounded": "Wounds do not heal with time. Put the hurt behind, cast Heal, or go out by the {entrance}.",
    "mirror": "Mirrors are safe to examine. But the {goal} is guarded, so train before you go.",
    "stairs": "Stairs lead to other levels. Each level has its own measure of danger and treasure.",
    "feature": "Examining is a gamble, and you may pass it by. Someone with high RV and ST is safest.",
}
TIPS = AT_A_QUESTION | AT_LEISURE
TOPICS = {"known-spells": "spells", "usable-spells": "spells", "cures": "magic"}
"""The questions that share a tip."""


def close_the_move(turn: Turn) -> None:
    """A move that only opens a menu is told in a line, unless a tip is due."""
    state = turn.state
    if topic := _at_a_question(turn.book, state) if state.agenda else _at_leisure(state):
        state.taught += (topic,)
        turn.tell(Tip(turn.book.with_names(TIPS[topic])))
    elif not turn.events or (turn.events[0].detail and all(event.detail for event in turn.events)):
        turn.tell(interlude(state))


def _at_a_question(book: Book, state: State) -> str | None:
    question = state.agenda[0].do
    topic = TOPICS.get(question, question)
    if topic in state.taught or topic not in AT_A_QUESTION:
        return None
    if topic == "give" and not finds.untried(book, state):
        return None
    if topic == "meeting" and not (talking.will_talk(book, state) and talking.chance_of_agreement(book, state)):
        return None
    return topic


def _at_leisure(state: State) -> str | None:
    tile, taught = state.here, state.taught
    if "leisure" not in taught:
        return "leisure"
    if tile.feature in ("mirror", "stairs"):
        if tile.feature not in taught:
            return tile.feature
    elif "feature" not in taught and tile.can_be_examined:
        return "feature"
    if "wounded" not in taught:
        for who in ranks.front(state.party):
            if who.hp * 3 <= who.st * 2:
                return "wounded"
    return None
