"""One idea at a time, when it first matters. None states a figure that a pack can change."""

from collections.abc import Iterator

from delvekit.core.pace import Lesson
from delvekit.games.labyrinth.pace import orders
from delvekit.games.labyrinth.pace.sight import Sight
from delvekit.games.labyrinth.rules import black_gate, finds, ranks, town

TEXTS = {
    "aim": "Find the {goal} by the mirrors, and break it. You are far too weak for it yet, so explore, win gold "
    "and experience, and go back to town to train.",
    "errand": "Explore walks on until something needs you. The sheet gives your aim, and you win by walking out after.",
    "dilemma": "Whoever is best at a choice carries it out. The maze may remember what you do.",
    "last": "Wounds do not heal with time, and there is no coming back if you leave now. Put the hurt behind.",
    "strength": "A figure such as 7/9 is strength (ST) left. Wounds use it up, and at 0 comes death.",
    "talk": "Nobody can flee a fight, but talking first is free.",
    "round": "Only the front rank is struck, and only the second shoots and casts. A spell costs its caster ST.",
    "regroup": "One step a round, after the monsters strike. To pull someone out of the front, first make room behind.",
    "unknown": "An unknown find works at once on whoever takes it, for good or ill.",
    "disarm": "A trap that is not disarmed goes off on whoever tried.",
    "rotate": "You build the maze. Rooms lie beyond doors, and are the likeliest places for monsters and finds.",
    "town": "Each character trains with their own experience and gold. The maze stays as you left it.",
    "usable-spells": "Each adventure has its own sun, which says how many spells each caster can use.",
    "order": "Only the front rank is struck, and only the second can shoot or cast in a fight.",
    "wounded": "Wounds do not heal with time, but all heal in town. Turn back before you must: the way is not safe.",
    "feature": "Examining is a gamble, and you may pass it by.",
    "stairs": "Stairs lead to other levels. Each has its own measure of danger and treasure.",
    "gate": "The {goal} is guarded, and nobody can flee. Go when other fights on its level look easy.",
    "orders": 'Standing orders lay the tiles, open traps, share out arms and fight easy fights. "More" changes them.',
    "steering": "To choose the way yourself, go north, south, east or west, or pick a tile on the map.",
}


def lessons(sight: Sight) -> Iterator[Lesson]:
    return (Lesson(topic, sight.book.with_names(TEXTS[topic])) for topic in _topics(sight))


def _topics(sight: Sight) -> Iterator[str]:
    state = sight.known
    question = state.asked.do
    if question == "leisure":
        yield from _at_leisure(sight)
    elif question == "meeting":
        yield "strength"
        if "negotiate" in sight.actions:
            yield "talk"
    elif finds.untried(sight.book, state):
        yield "unknown"
    elif question in TEXTS and question != "orders":
        yield question


def _at_leisure(sight: Sight) -> Iterator[str]:
    state = sight.known
    book = sight.book
    yield "aim" if book.goal.deed == "break" and book.content.gate.mirrors and not book.house.adventures else "errand"
    if any(who.hp < who.st for who in state.free):
        yield "strength"
    if any(who.hp * 3 <= who.st * 2 for who in ranks.front(state.party)):
        yield "last" if town.is_last_adventure(book, state) else "wounded"
    if state.here.can_be_examined and state.here.feature != "mirror":
        yield "feature"
    if state.here.feature == "stairs":
        yield "stairs"
    if (
        state.gate_distance
        and state.at[0] == state.gate_level
        and black_gate.guardians(book)
        and book.house.adventures != 1
    ):
        yield "gate"
    if state.exits_made and sight.orders["exploring"] != orders.ASK:
        yield "steering"
    if state.exits_made and state.players == 1:
        yield "orders"
