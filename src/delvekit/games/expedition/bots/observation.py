"""What the player knows, as numbers for a learning agent."""

from delvekit.games.expedition.rules import lights
from delvekit.games.expedition.state import DAY, State

MOST_OBSERVED = 8  # the tracker may have more characters than there are numbers for


def _bounded(figure: float) -> float:
    """A floor plan may be far wider than the wilderness."""
    return max(-2, min(2, figure))


def observe(state: State) -> list[float]:
    _, x, y = state.lost_since or state.at
    seen = [_bounded(x / 8), _bounded(y / 8), state.indoors, bool(state.lost_since), state.prize, lights.is_lit(state)]
    seen += [state.minute % DAY / DAY, state.stint.length / 10, state.fatigue / 5, state.rests / 6]
    seen += [state.treasure / 2000, state.have("ration") / 20, state.have("water") / 20]
    seen.append(sum(state.band.health) / 50 if state.band else 0)
    for who in state.party[:MOST_OBSERVED]:
        seen += [who.wounds / 11, who.armour_left / 15, who.hunger / 5, who.out]
    return seen
