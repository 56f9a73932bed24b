"""What the player knows, as numbers for a learning agent."""

from delvekit.games.labyrinth.state import State


def observe(state: State) -> list[float]:
    seen = [state.at[0] / 3, state.at[1] / 20, state.at[2] / 20, state.gate_level / 3, state.gate_distance / 8]
    seen += [state.gate == "found", state.gate == "destroyed", state.exits_made / 20, len(state.foes) / 10]
    places = [0.0] * 12
    for offset, side in ((0, state.party), (6, state.foes)):
        for who in side:
            if 0 <= who.slot < 6:
                places[offset + who.slot] = who.hp / 20
    return seen + places
