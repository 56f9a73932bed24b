"""What the player knows, as numbers for a learning agent."""

from delvekit.games.pagequest.book import xy
from delvekit.games.pagequest.state import State


def observe(state: State) -> list[float]:
    x, y = xy(state.square or "AN")
    sheet = [state.stamina / 12, state.original / 12, len(state.runes) / 36, len(state.items) / 6]
    fight = [state.enemy / 10, len(state.played) / 11, ord(state.played[-1:] or "@") % 32 / 26]
    return [*sheet, *fight, x / 12, y / 12, len(state.mapped) / 21, len(state.crossed) / 30]
