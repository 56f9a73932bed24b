"""When wandering monsters come."""

from delvekit.games.expedition.rules.turn import Turn


def come(turn: Turn, *, on_road: bool = False) -> bool:
    """They are rolled for every second Round, and every Turn off the road."""
    state = turn.state
    is_due = state.rounds % state.house.wandering_every == 0 if state.indoors else not on_road
    return is_due and turn.chance(state.house.wandering_odds, "wandering monsters")


def come_during_rest(turn: Turn) -> bool:
    """The Rounds of a Rest in a dungeon bring them like any others."""
    for _ in range(turn.state.house.rest_length):
        turn.count_step()
        turn.state.rounds += 1
        if come(turn):
            return True
    return False
