"""The ways out are asides in a brisk menu, so the prompt names them."""

from msgspec.structs import replace

from delvekit.core.grammar import capital, listed
from delvekit.core.grid import COMPASS, SIDES
from delvekit.core.view import View
from delvekit.games.labyrinth.pace import orders
from delvekit.games.labyrinth.pace.sight import Sight
from delvekit.games.labyrinth.rules import maze
from delvekit.games.labyrinth.state import State


def view(sight: Sight, plain: View) -> View:
    state = sight.known
    if state.agenda or state.outcome or sight.orders["exploring"] == orders.ASK:
        return plain
    return replace(plain, prompt=(f"{_ways_on(state)} {plain.prompt[0]}".strip(), *plain.prompt[1:]))


def _ways_on(state: State) -> str:
    """All but the way that the party has just come by."""
    onward = [side for side in SIDES if maze.beside(state.at, side) != state.came_from]
    doors, corridors = ([COMPASS[s] for s in onward if state.here.edges[s] == e] for e in (maze.DOOR, maze.CORRIDOR))
    parts = [f"{'doors stand' if doors[1:] else 'a door stands'} to the {listed(doors)}"] if doors else []
    parts += [f"the way runs {listed(corridors)}"] if corridors else []
    if parts:
        return f"{capital('; '.join(parts))}."
    return "" if state.here.feature in ("stairs", "black-gate") else "It is a dead end."
