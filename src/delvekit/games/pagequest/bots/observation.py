"""What the player knows, as numbers for a learning agent."""

from string import ascii_uppercase

from delvekit.games.pagequest.content.book import xy
from delvekit.games.pagequest.state import State


def observe(state: State) -> list[float]:
    x, y = xy(state.square or "AN")
    sheet = [state.stamina / 12, state.original / 12, len(state.runes) / 36, len(state.items) / 6]
    last_move = ascii_uppercase.index(state.played[-1]) + 1 if state.played else 0
    fight = [state.enemy / 10, len(state.played) / 11, last_move / 26]
    return [*sheet, *fight, x / 12, y / 12, len(state.mapped) / 21, len(state.crossed) / 30]
