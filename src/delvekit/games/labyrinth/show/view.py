"""The heading and the prompt, and the view that gathers them with the map and the sheets."""

from delvekit.core.grammar import capital, counted
from delvekit.core.view import Place, View
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import blows, exploring, finds, maze, ranks, talking, training
from delvekit.games.labyrinth.rules.events import spelt
from delvekit.games.labyrinth.rules.events.finds import described
from delvekit.games.labyrinth.show import map, routes, sheet, stage
from delvekit.games.labyrinth.state import Fighter, Give, Rotate, State

ASKING = {
    "opening": "How will you begin?",
    "recruit": "Who else joins?",
    "known-spells": "Which spells do they know?",
    "bonus": "What has life taught them so far?",
    "order": "In what order will you march?",
    "usable-spells": "Which spells will they use under this sun?",
    "town": "What now?",
    "train": "What will they learn?",
    "arm": "Who changes weapons?",
    "hand-over": "What changes hands?",
    "leisure": "What now?",
    "rotate": "How will the new tile lie?",
    "disarm": "Who deals with the trap?",
    "examine": "Who examines it?",
    "tapestry": "Is the tapestry worth it?",
    "spill-gold": "Half the purse rolls inside.",
    "magic": "What magic?",
    "cures": "What magic?",
    "bribe": "How much? If they refuse, they strike first.",
    "orders": "What is the order?",
    "target": "On whom?",
    "regroup": "One of the party may take a step.",
    "aftermath": "Can the fallen be saved?",
}
SAID_BY_THE_CHOICES = ("give", "examine", "disarm", "target", "orders")
"""The questions whose answers give each one's ST, so that the prompt need not."""


def heading(book: Book, state: State) -> str:
    if not state.inside:
        return "outside the maze" if state.exits_made else "gathering a party"
    return f"{book.floors[state.at[0]].title}, {maze.tile_name(book, state.here)}"


def view(book: Book, state: State) -> View:
    known = routes.routes(book, state)
    offered = ("exit", "out", "friend", "gate") if state.gate == "found" else ("exit", "out", "friend")
    return View(
        heading=capital(heading(book, state)) if state.maze else "Labyrinth: gathering a party",
        prose=(sheet.aim(book, state) if state.maze else _opening(book, state),),
        prompt=_prompt(book, state),
        exits=_exits(book, state) if state.inside else (),
        panels=tuple(sheet.panels(book, state)) if state.party else (),
        scene=map.scene(book, state, known) if state.maze else None,
        places=tuple(Place(key, label, key in offered) for key, (label, steps) in known.items() if steps),
        vitals=tuple(stage.vitals(book, state)),
        stage=stage.stage(book, state),
    )


def _opening(book: Book, state: State) -> str:
    goal = book.goal
    if goal.opening or goal.deed != "break" or not book.content.gate.mirrors:
        return book.counters.worded(goal.opening or f"{sheet.task(book)} Then get out alive.", state.counters)
    levels = spelt(len(book.floors), "level")
    return f"Somewhere on {levels} of shifting maze stands the {goal.name}. Find it by the mirrors, break it, and live."


def _exits(book: Book, state: State) -> tuple[str, ...]:
    return tuple(capital(action.label.removeprefix("Open the ")) for action in exploring.exits(book, state))


def _prompt(book: Book, state: State) -> tuple[str, ...]:
    if state.outcome:
        adventures = state.exits_made + 1 if state.inside else state.exits_made
        tiles = counted(len(state.maze), "tile")
        return (f"The party {state.outcome}, after {counted(adventures, 'adventure')} and {tiles}.",)
    words = _addressed(state, _question(book, state))
    if state.asked.do in SAID_BY_THE_CHOICES:
        return (words,)
    if state.foes:
        return f"{words} {_facing(book, state)}", f"In front: {_health(ranks.front(ranks.standing(state.party)))}."
    hurt = [who for who in state.free if who.hp * 4 <= who.st * 3]
    return (f"{words} Hurt: {_health(hurt)}." if hurt else words,)


def _question(book: Book, state: State) -> str:
    task = state.asked
    if isinstance(task, Give):
        return f"Who takes {described(finds.as_seen(book, state, task))}?"
    if isinstance(task, Rotate) and (feature := exploring.feature_drawn(book, state, task)):
        return f"How will the new tile ({feature}) lie?"
    if task.do == "meeting":
        return _on_meeting(book, state)
    if task.do == "dilemma":
        return book.counters.worded(book.rooms[state.here.written].prompt, state.counters) or "What will you do?"
    if task.do == "round":
        return f"Round {state.met.round + 1}."
    if task.do == "leisure" and state.is_before_the_gate and book.goal.deed == "break":
        unguarded = f"The {book.goal.name} stands unguarded."
        if any(who.skill("gate") for who in state.free):
            return f"{unguarded} Who attacks it?"
        return f"{unguarded} Breaking it takes the {book.goal.ability} ability: go out and train it."
    words = ASKING[task.do]
    if task.do in ("town", "train"):
        words += " Training costs {} experience and {} gold.".format(*training.price(book, state, "st"))
        if who := state.concerned:
            words += f" They have {who.xp} experience and {who.gold} gold."
    return words


def _on_meeting(book: Book, state: State) -> str:
    if not talking.will_talk(book, state):
        return "They will neither talk nor take gold."
    if state.met.talked:
        return "They will listen no more."
    return "Will you fight or talk?" if talking.chance_of_agreement(book, state) else "They are past talking to."


def _addressed(state: State, words: str) -> str:
    """To the character whose choice it is and, among several, to the player. A charmed monster is its master's."""
    who = state.concerned
    if who:
        words = f"{who.name}: {words}"
    if state.players == 1:
        return capital(words)
    if chooser := state.chooser:
        return f"Player {chooser.player}. {capital(words)}"
    return f"Player {state.next_player}. {words}" if state.asked.do == "recruit" else f"All players. {words}"


def _facing(book: Book, state: State) -> str:
    """On meeting, each kind of monster is described too."""
    foes = ranks.standing(state.foes)
    front = ranks.front(foes)
    more = f", and {len(foes) - len(front)} behind" if len(foes) > len(front) else ""
    threats = (
        dict.fromkeys(_threat(book, foe) for foe in foes)
        if state.asked.do == "meeting" and not state.met.talked
        else {}
    )
    return " ".join((f"Facing {_health(front)}{more}.", *filter(None, threats)))


def _threat(book: Book, foe: Fighter) -> str:
    if not foe.monster:
        return ""
    usual = round(blows.usual_blow(book, foe, blows.close_weapon(book, foe)))
    threats = (f"hits for about {usual}" if usual else "seldom wounds", *sheet.powers(book, foe))
    return f"{capital(book.monsters[foe.monster].name)}: {', '.join(threats)}."


def _health(side: list[Fighter]) -> str:
    return ", ".join(f"{who.name} {who.hp}/{who.st}{' (asleep)' if who.asleep else ''}" for who in side)
