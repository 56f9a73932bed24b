"""The goal, which is the Black Gate unless the pack names another: where it is, who guards it, and winning it."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import Band
from delvekit.games.labyrinth.content.floors import Company
from delvekit.games.labyrinth.rules import marching, maze, meetings, warnings
from delvekit.games.labyrinth.rules.events.maze import GateAttacked, GateShown
from delvekit.games.labyrinth.rules.events.tales import Achieved
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Fighter, Group, State, Where


def look_in_the_mirror(turn: Turn) -> None:
    """The first tells the gate's level, and one on that level tells its distance."""
    state = turn.state
    if turn.book.has_a_lair:
        _roll_the_level(turn)
        if state.at[0] == state.gate_level:
            _roll_the_distance(turn)
        turn.tell(GateShown(state.gate_level, state.gate_distance, turn.book.goal.name))


def tell_the_way(turn: Turn) -> None:
    """Where mirrors are not needed, the party knows both from the start."""
    if turn.book.has_a_lair and not turn.book.content.gate.mirrors:
        _roll_the_level(turn)
        _roll_the_distance(turn)


def _roll_the_level(turn: Turn) -> None:
    """One past the last level means the last."""
    book, deepest = turn.book, len(turn.book.floors)
    if not turn.state.gate_level:
        level = turn.one_from(book.content.gate.levels or (deepest,), f"the {book.goal.name}'s level")
        turn.state.gate_level = min(level, deepest)


def _roll_the_distance(turn: Turn) -> None:
    state, book = turn.state, turn.book
    if state.gate == "hidden" and not state.gate_distance:
        state.gate_distance = max(1, turn.throw(book.content.gate.distance, f"the {book.goal.name}'s distance"))


def draw_nearer(turn: Turn, where: Where) -> None:
    """Each empty square entered on its level counts toward the distance, and the last of them is the gate."""
    state = turn.state
    if state.gate_distance and where[0] == state.gate_level:
        state.gate_distance -= 1
        if not state.gate_distance:
            place(turn, where)


def place(turn: Turn, where: Where) -> None:
    """The level does not change the number of its guards."""
    state = turn.state
    maze.put(state, where, maze.needs(state, where).replace(maze.ANY, maze.WALL), room=True, feature="black-gate")
    guards = meetings.roll_company(turn, guardians(turn.book), scaled=False)
    lair = replace(state.maze[where], monsters=Group(guards) if guards else None, written=turn.book.goal.room or "")
    state.gate, state.maze[where] = "found", lair


def guardians(book: Book) -> Company:
    """The guard, whoever else is in the goal's room, and the lord."""
    gate, room = book.content.gate, book.rooms.get(book.goal.room or "")
    lord = Band(gate.lord) if gate.lord else None
    return tuple(band for band in (gate.guard, *(room.monsters if room else ()), lord) if band)


def achieve(turn: Turn) -> None:
    """The goal is won, and captives are set free. The party has still to get out."""
    state, goal = turn.state, turn.book.goal
    if state.gate != "destroyed":
        state.gate, state.gate_distance = "destroyed", 0
        if goal.done or goal.deed != "break":
            turn.tell(Achieved(turn.worded(goal.done)))
        marching.rejoin(turn)


def see_if_the_lord_is_gone(turn: Turn) -> None:
    """After each meeting, where the deed is to slay him. It is enough that he waits nowhere in the maze."""
    state, lord = turn.state, turn.book.content.gate.lord
    waiting = {kind for tile in state.maze.values() if tile.monsters for kind, _ in tile.monsters.members}
    if state.gate == "found" and lord not in waiting:
        achieve(turn)


def attacks(book: Book, state: State) -> Iterator[Action]:
    for who in state.free if book.goal.deed == "break" else ():
        if chance := who.skill("gate"):
            label = f"{who.name} attacks the {book.goal.name} ({chance} in 6; ST {who.hp})"
            warning = f"A miss will kill {who.name}." if warnings.is_fatal(1, who) else ""
            yield Action(f"destroy:{who.id}", label, "Here", warning, actor=who.name, likeness=who.likeness(book))


def attack(turn: Turn, who: Fighter) -> None:
    """It breaks on a D6 of their Black Gate ability or less. A miss costs a wound."""
    goal = turn.book.goal
    attempt = GateAttacked(who.name, turn.d6(f"the attack on the {goal.name}"), who.skill("gate"), goal)
    turn.dice.settled("the gate breaks" if attempt.passed else "the gate holds")
    turn.tell(attempt)
    if attempt.passed:
        achieve(turn)
    else:
        turn.wound(who, 1, "black-gate")
