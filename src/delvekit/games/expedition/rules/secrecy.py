"""What the player cannot know."""

from delvekit.core.dice import Dice
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.state import State


def disguise(book: Book, state: State, dice: Dice) -> State:
    """What has not been seen is drawn anew, and a lost party is put where it last knew itself to be."""
    twin = state.copy()
    twin.world = dice.bits()
    if state.lost_since:
        twin.at = twin.came_from = state.lost_since
    return twin
