"""What the player knows, as numbers for a learning agent."""

from delvekit.games.expedition.state import State


def observe(state: State) -> list[float]:
    _, x, y = state.lost_since or state.at
    seen = [x / 8, y / 8, state.indoors, bool(state.lost_since), state.prize, state.lit]
    seen += [state.minute % 1440 / 1440, state.stint / 10, state.fatigue / 5, state.rests / 6, state.treasure / 2000]
    seen += [state.have("ration") / 20, state.have("water") / 20, sum(state.band.health) / 50 if state.band else 0]
    for who in state.party:
        seen += [who.wounds / 11, (who.armour - who.dented) / 15, who.hunger / 5, who.out]
    return seen
