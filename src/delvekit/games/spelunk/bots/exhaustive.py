"""The search that tries every legal move, a turn at a time. It is slow, and misses nothing."""

from collections import deque
from collections.abc import Iterator

from delvekit.core.actions import Values
from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.games.spelunk.bots.positions import Budget, Trail, Win, key, twin_of
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules import choices, shops
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.state import State


def quickest(book: Book, start: State, dice: Dice, budget: Budget, *, before_turn: int | None = None) -> Win | None:
    """A win for a lone hero in the fewest turns, or None if there is none with these dice. Raises `OutOfBudget`.

    A position is passed over if it has been reached as soon with as much health.
    """
    health: dict[tuple[bytes, int], int] = {}
    now, later = deque([(start, dice, Trail(None, ()))]), deque[tuple[State, Dice, Trail]]()
    while now:
        state, dice, trail = now.popleft()
        if _is_new(book, state, dice, health):
            for action, values in _moves(book, state):
                budget.spend()
                after, rolled = state.copy(), twin_of(dice)
                try:
                    KERNEL.apply(book, after, action, values, rolled)
                except Endless:  # the game refuses such a move
                    continue
                if after.outcome == "won":
                    return Win(Trail(trail, (action,), values), after.turn)
                if not after.outcome and after.turn != before_turn:
                    (now if after.turn == state.turn else later).append(
                        (after, rolled, Trail(trail, (action,), values))
                    )
        if not now:
            now, later = later, now
    return None


def _is_new(book: Book, state: State, dice: Dice, health: dict[tuple[bytes, int], int]) -> bool:
    hero = state.hero
    hp, hero.hp = hero.hp, 1
    position, hero.hp = (key(book, state), dice.state), hp
    if health.get(position, 0) >= hp:
        return False
    health[position] = hp
    return True


def _moves(book: Book, state: State) -> Iterator[tuple[str, Values]]:
    """Warnings change nothing, so they are not worked out. A Program is tried with every delay."""
    for action in shops.actions(book, state) if state.phase == "shop" else choices.actions(book, state):
        if action.fields:
            delay = choices.DELAY
            yield from ((action.id, {delay.id: turns}) for turns in range(delay.low, delay.high + 1))
        else:
            yield action.id, {}
