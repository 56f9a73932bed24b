"""The odds of a whole fight. It has too many rolls to list, so it is tried many times by the real rules."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction

from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.core.kernel import Engine
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.state import State

TRIALS = 499
"""A prime, so that a chance shown as a fraction is its count of trials."""
MOST_MOVES = 40
METHOD = f"(in {TRIALS} trials to the end, with weapons alone and nobody pulled back)"


def long_odds(rules: Engine[Book, State], state: State, action: str) -> list[tuple[str, Fraction]] | None:
    if action != "fight-out":
        return None
    dice = Dice(0)
    *endings, (rarest, count) = Counter(_trial(rules, state.copy(), dice) for _ in range(TRIALS)).most_common()
    return [(ending, Fraction(n, TRIALS)) for ending, n in (*endings, (f"{rarest} {METHOD}", count))]


def _trial(rules: Engine[Book, State], state: State, dice: Dice) -> str:
    characters = [who for who in state.party + state.foes if not who.monster and not who.status]
    with suppress(Endless):
        for _ in range(MOST_MOVES):
            rules.apply(state, rules.actions(state)[0].id, {}, dice)
            if state.outcome:
                return "the whole party is lost"
            if not state.foes:
                return f"the fight ends with {'someone' if any(who.status for who in characters) else 'nobody'} lost"
    return "the fight does not end"
