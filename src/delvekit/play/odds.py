"""The exact chances of a choice, found by playing it with every face of every die."""

from collections.abc import Sequence
from fractions import Fraction

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, RollNeeded, TableDice
from delvekit.core.forms import filled
from delvekit.play.brisk import SET_ORDERS
from delvekit.play.game import Game

MOST_TRIES = 1500


class _Settled(Exception): ...


class _Untellable(Exception): ...


class _Probe(TableDice):
    __slots__ = ()

    def secret(self, sides: int) -> int:
        raise _Untellable

    def settled(self, result: str, fact: object = None) -> None:
        raise _Settled(result if fact is None else result.format(fact))


def chances(game: Game, action: Action) -> Sequence[tuple[str, Fraction]]:
    """How the choice's first test or blow may come out. Empty if nothing is at stake, or too much to list."""
    rules, long_odds = game._rules, game._edition.game.long_odds
    state = rules.disguise(game._state, Dice(0))
    if long_odds and (known := long_odds(rules, state, action.id)) is not None:
        return known
    if action.errand or action.id == SET_ORDERS:
        return ()
    results: dict[str, Fraction] = {}
    todo: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    for faces, share in todo:
        try:
            rules.apply(rules.copy(state), action.id, filled(action, {}), _Probe(0, faces))
            return ()
        except RollNeeded as roll:
            todo += [((*faces, face), share / roll.sides) for face in range(1, roll.sides + 1)]
            if len(todo) > MOST_TRIES:
                return ()
        except _Settled as settled:
            results[str(settled)] = results.get(str(settled), Fraction(0)) + share
        except _Untellable:
            return ()
    return sorted(results.items(), key=lambda result: -result[1]) if len(results) > 1 else ()


def percent(chance: Fraction) -> str:
    """With the fraction, where that is short enough to read."""
    if chance not in (0, 1) and not 0.001 <= chance <= 0.999:
        return "under 0.1%" if chance < 0.001 else "over 99.9%"
    return f"{float(chance):.1%}" + (f" ({chance})" if chance.denominator <= 10_000 else "")


def odds_lines(game: Game) -> list[str]:
    if game.outcome:
        return ["The game is over, so there are no choices to weigh."]
    if not (kind := game._edition.game).has_dice:
        return [f"{kind.title} has no dice, so it has no odds." + ' Try "hint".' * bool(kind.hint)]
    found = ((action, chances(game, action)) for action in game.actions())
    lines = [
        f"{a.label}: {'; '.join(f'{percent(chance)} {what}' for what, chance in odds)}." for a, odds in found if odds
    ]
    return lines or ["No choice here has odds that can be told."]
