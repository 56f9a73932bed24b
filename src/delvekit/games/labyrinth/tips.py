"""A sentence or two of teaching when a thing is first met. A move gives one at most."""

from delvekit.games.labyrinth import meetings, ranks, treasure
from delvekit.games.labyrinth.state import FIXTURES, State
from delvekit.games.labyrinth.turn import Turn

AT_A_QUESTION = {
    "recruit": "ST is strength, which wounds use up. RV resists magic and curses, and CB adds to every blow.",
    "spells": "Magic has a digit each for the red, yellow and blue suns: how many spells can be used under it.",
    "order": "Only the front rank is struck, and only the second can shoot or cast in a fight.",
    "rotate": "You build the maze. Rooms lie beyond doors, and a new room is three times as likely to hold monsters.",
    "meeting": "Nobody can flee a fight, but talking first is free. The higher its CB, the harder a monster hits.",
    "round": "Only the second rank shoots and casts. Give orders to use spells, which cost their caster ST.",
    "regroup": "A step needs an empty place. To pull someone out of the front, first clear a place behind them.",
    "magic": "A spell costs its caster ST. Healing spells have only so many uses in each adventure.",
    "disarm": "A trap that is not disarmed goes off on whoever tried, so choose someone skilled or strong.",
    "give": "An unknown find works at once on whoever takes it, for good or ill.",
    "town": "Each character trains with their own experience and gold. The maze stays as you left it.",
}
AT_LEISURE = {
    "leisure": "Wounds come off ST; CB adds to blows; RV resists magic. Explore, and come back here to heal and train.",
    "wounded": "Wounds do not heal with time. Put the hurt behind, cast Heal, or go out by the Maze Gate.",
    "mirror": "Mirrors are safe to examine. But the gate is guarded, so train before you go.",
    "stairs": "A staircase joins all three levels. Each level has its own measure of danger and treasure.",
    "feature": "Examining is a gamble, and you may pass it by. Someone with high RV and ST is safest.",
}


def teach(turn: Turn, question: str) -> None:
    state = turn.state
    for topic in _sights(state) if question == "leisure" else (question,):
        if topic not in state.taught and (tip := AT_A_QUESTION.get(topic) or AT_LEISURE.get(topic)):
            if _fits(turn, topic):
                state.taught += (topic,)
                turn.say("Tip: {}", tip, tone="note")
            return


def _fits(turn: Turn, topic: str) -> bool:
    if topic == "give":
        return not treasure.is_known(turn.book, turn.state, turn.state.agenda[0])
    if topic == "meeting":
        return meetings.will_talk(turn.book, turn.state) and meetings.chance_of_agreement(turn.book, turn.state) > 0
    return True


def _sights(state: State) -> list[str]:
    tile, sights = state.maze[state.at], ["leisure"]
    if tile.feature in ("mirror", "stairs"):
        sights.append(tile.feature)
    elif tile.feature not in FIXTURES and not tile.examined:
        sights.append("feature")
    for who in () if "wounded" in state.taught else state.party:
        if who.hp * 3 <= who.st * 2 and 0 <= who.slot < ranks.WIDTH:
            sights.append("wounded")
    return sights
