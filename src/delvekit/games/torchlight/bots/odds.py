"""The exact chances of a whole fight."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from delvekit.core.kernel import Engine
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Creature, Item
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.chances import LUCK, Reserves, TooLong, forecast, is_within_reach
from delvekit.games.torchlight.rules.matchup import blow, matchup
from delvekit.games.torchlight.state import State


class Odds(NamedTuple):
    """`left` is the chance of winning with each endurance. `rounds` is None if the fight may never end."""

    left: dict[int, Fraction]
    endless: Fraction
    rounds: Fraction | None

    @property
    def win(self) -> Fraction:
        return sum(self.left.values(), Fraction(0))


def plain_fight(lead: int, hero: int, foe: int, weapon: Item, creature: Creature) -> Odds:
    """Where nothing changes but endurance. Weights are whole numbers, scaled by `total` for each point lost."""
    blows: Counter[int] = Counter()
    for luck, ways in LUCK.items():
        blows[blow(lead + luck, weapon, creature) * (1 if lead + luck > 0 else -1)] += ways
    total = 100 - blows.pop(0, 0)
    if not total:
        return Odds({}, Fraction(1), None)
    dealt = [(harm, ways * total ** (harm - 1)) for harm, ways in blows.items() if harm > 0]
    taken = [(-harm, ways * total ** (-harm - 1)) for harm, ways in blows.items() if harm < 0]
    powers = [total**n for n in range(hero + foe + 1)]
    rows: list[list[int]] = []
    left, visits = {}, 0
    for lost in range(hero):
        row = [int(not lost), *[0] * (foe - 1)]
        for harm, weight in taken:
            if harm <= lost:
                row = [now + weight * before for now, before in zip(row, rows[lost - harm], strict=True)]
        across = 0
        for wounds in range(foe):
            for harm, weight in dealt:
                if harm <= wounds:
                    row[wounds] += weight * row[wounds - harm]
            across = across * total + row[wounds]
        rows.append(row)
        visits = visits * total + across
        kills = sum(
            row[w] * blows[harm] * powers[foe - 1 - w] for harm, _ in dealt for w in range(max(0, foe - harm), foe)
        )
        if kills:
            left[hero - lost] = Fraction(kills, powers[lost + foe])
    return Odds(left, Fraction(0), Fraction(100 * visits, powers[hero + foe - 1]))


def any_fight(book: Book, state: State, flashes: int = 0) -> Odds:
    """With every talent and quirk. Raises `TooLong` if there are too many positions."""
    start = Reserves(state.hero.endurance, bag_of(book, state.hero.gear).torches)
    result = forecast(book, state, {start: Fraction(1)}, Fraction, flashes)
    left: dict[int, Fraction] = defaultdict(Fraction)
    for reserves, chance in result.reserves.items():
        left[reserves.endurance] += chance
    return Odds(dict(left), result.endless, None if result.endless else result.rounds)


def fight_odds(book: Book, state: State, flashes: int = 0) -> Odds:
    """Of the fight with the present foe, by the faster method where that holds."""
    foe = state.opponent
    pairing = matchup(book, state, foe)
    creature = pairing.creature
    cv_changes = pairing.stance(foe) != pairing.base or creature.wounded or flashes
    blows_do_more = creature.drains or creature.first_heavy_blow
    ends_otherwise = creature.flees_at or "skin-of-the-teeth" in state.hero.talents
    if cv_changes or blows_do_more or ends_otherwise:
        return any_fight(book, state, flashes)
    return plain_fight(pairing.base.lead, state.hero.endurance, foe.endurance, pairing.weapon, creature)


def of_fight(rules: Engine[Book, State], state: State, action: str) -> Sequence[tuple[str, Fraction]] | None:
    if action != "fight-to-end" or not state.foe:
        return None
    if not is_within_reach(state):
        return ()
    try:
        odds = fight_odds(rules.book, state)
    except TooLong:
        return ()
    mean = sum(left * chance for left, chance in odds.left.items()) / (odds.win or 1)
    win = "you beat this one of the group" if state.foe.still_to_come else "you win"
    return [
        (f"{win}, with about {float(mean):.0f} endurance left", odds.win),
        ("you die", 1 - odds.win - odds.endless),
    ]
