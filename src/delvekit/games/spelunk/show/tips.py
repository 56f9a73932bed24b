"""A line of teaching at each first meeting. It is worked out from the position, so play pays nothing for it."""

from collections.abc import Sequence

from delvekit.core.actions import Action
from delvekit.core.view import as_tip
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules import movement, world
from delvekit.games.spelunk.state import State


def tips(book: Book, state: State, actions: Sequence[Action]) -> tuple[str, ...]:
    return as_tip(_in_the_cave(book, state, actions) if state.monsters else _above_ground(state))


def _above_ground(state: State) -> str:
    if state.phase == "party" and not state.heroes:
        return "Enter at once, or first pick up to four heroes."
    if state.draft and not state.draft.skills:
        return "Take ranks in a few skills. Modifiers can wait for a later hero."
    return ""


def _in_the_cave(book: Book, state: State, actions: Sequence[Action]) -> str:
    """The basics are taught in the first room of a pack's first cave."""
    hero, m, caves = state.hero, state.motion, list(book.caves)
    if state.outcome == "won" and state.cave != caves[-1]:
        return 'Choose "Again" to take your heroes on to the next cave.'
    if state.outcome or state.phase != "cave" or state.cave != caves[0]:
        return ""
    if _holds_the_prize_where_it_lay(book, state):
        return "That is the prize. Take it back to the way out, and leave."
    if len(state.monsters) > 1:
        return ""
    is_rising = m.shift and not m.fallen and not movement.ground(book, state, hero).supports(m.x, m.y)
    if state.turn <= 3 and is_rising:
        return "In the air, each tile up or down lets you spend 1 Run sideways."
    can_strike = any(action.id.startswith("strike:") and not action.aside for action in actions)
    if can_strike and state.seen(hero.room):
        return "A strike never misses, and most monsters hurt at a touch. Strike first."
    if state.turn == 1 and not state.moved:
        return "A turn is a run, a jump and one skill, in any order."
    if state.turn == 1:
        return "When you end the turn the cave moves, and your Run comes back."
    if state.turn == 2 and not state.moved:
        return 'To save steps, click a lit tile, or type as in "go to 2 right 1 up".'
    return ""


def _holds_the_prize_where_it_lay(book: Book, state: State) -> bool:
    hero = state.hero
    here = [cache.thing.treasure for cache in world.room_of(book, state, hero.room).caches if cache.spot == hero.spot]
    return any(key in hero.items and book.treasures[key].kind == "goal" for key in here)
