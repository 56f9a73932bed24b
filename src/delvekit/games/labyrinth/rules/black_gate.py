"""The Black Gate: what the mirrors tell, where it appears, who guards it, and breaking it."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Band
from delvekit.games.labyrinth.rules import marching, maze, meetings, warnings
from delvekit.games.labyrinth.rules.events.maze import GateAttacked, GateShown
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Fighter, Group, State, Where


def look_in_the_mirror(turn: Turn) -> None:
    """The first tells the gate's level, and one on that level tells its distance."""
    state, gate = turn.state, turn.book.content.gate
    if not state.gate_level:
        state.gate_level = gate.levels[turn.d6("the Black Gate's level") - 1]
    if state.gate == "hidden" and state.at[0] == state.gate_level and not state.gate_distance:
        state.gate_distance = max(1, turn.throw(gate.distance, "the Black Gate's distance"))
    turn.tell(GateShown(state.gate_level, state.gate_distance))


def draw_nearer(turn: Turn, where: Where) -> None:
    """Each empty square entered on its level counts toward the distance, and the last of them is the gate."""
    state = turn.state
    if state.gate_distance and where[0] == state.gate_level:
        state.gate_distance -= 1
        if not state.gate_distance:
            _place(turn, where)


def _place(turn: Turn, where: Where) -> None:
    """The level does not change the number of its guards."""
    state, gate = turn.state, turn.book.content.gate
    maze.put(state, where, maze.needs(state, where).replace(maze.ANY, maze.WALL), room=True, feature="black-gate")
    guards = meetings.roll_band(turn, gate.guard, scaled=False)
    lord = meetings.roll_band(turn, Band(gate.lord), scaled=False)
    state.gate, state.maze[where] = "found", replace(state.maze[where], monsters=Group(guards + lord))


def attacks(book: Book, state: State) -> Iterator[Action]:
    for who in state.free:
        if chance := who.skill("gate"):
            label = f"{who.name} attacks the Black Gate ({chance} in 6; ST {who.hp})"
            warning = f"A miss will kill {who.name}." if warnings.is_fatal(1, who) else ""
            yield Action(f"destroy:{who.id}", label, "Here", warning, actor=who.name, likeness=who.likeness(book))


def attack(turn: Turn, who: Fighter) -> None:
    """It breaks on a D6 of their Black Gate ability or less. A miss costs a wound."""
    attempt = GateAttacked(who.name, turn.d6("the attack on the Black Gate"), who.skill("gate"))
    turn.dice.settled("the gate breaks" if attempt.passed else "the gate holds")
    turn.tell(attempt)
    if attempt.passed:
        turn.state.gate = "destroyed"
        marching.rejoin(turn)
    else:
        turn.wound(who, 1, "black-gate")
