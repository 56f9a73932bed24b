"""The exact chances of a whole fight, from the functions that play it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec import structs

from delvekit.core.dice import TableDice
from delvekit.core.errors import DelvekitError
from delvekit.core.turn import Over
from delvekit.games.torchlight import fights
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.matchup import blow, matchup
from delvekit.games.torchlight.rules import Torchlight
from delvekit.games.torchlight.schema import Creature, Item
from delvekit.games.torchlight.state import State
from delvekit.games.torchlight.turn import Turn

MOST_ENDURANCE, MOST_POSITIONS = 300, 12_000
LEADS = {lead: 10 - abs(lead) for lead in range(-9, 10)}
"""Of the 100 pairs of d10s, how many give the hero each lead."""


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
    for luck, ways in LEADS.items():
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


def any_fight(book: Book, start: State, *, flash: bool) -> Odds:
    """By playing each round with each lead. Every position comes after all that can lead to it."""
    assert start.foe is not None
    start.foe.meeting = structs.replace(start.foe.meeting, count=start.foe.beaten + 1)

    def key(state: State) -> tuple[Any, ...]:
        foe, hero = state.foe, state.hero
        assert foe is not None
        foe.rounds = min(foe.rounds, 1)
        foe.shaken &= "heroic-confidence" in hero.talents
        foe.struck_heavily &= book.creatures[foe.meeting.creature].first_heavy_blow is not None
        flashes = len(hero.gear.bought + hero.gear.found)
        return (
            -hero.endurance,
            -foe.endurance,
            foe.last_stand,
            foe.rounds,
            -flashes,
            -foe.blinded,
            not foe.disarmed,
            foe.shaken,
            foe.struck_heavily,
        )

    left: dict[int, Fraction] = defaultdict(Fraction)
    waiting, endless, rounds = {key(start): (start, Fraction(1))}, Fraction(0), Fraction(0)
    for _ in range(MOST_POSITIONS):
        if not waiting:
            return Odds(dict(left), endless, None if endless else rounds)
        here = min(waiting)
        (state, share), onward, ways_of = waiting.pop(here), {}, Counter[Any]()
        for lead, ways in LEADS.items():
            after = state.copy()
            turn = Turn(book, after, TableDice(0, (max(1, 1 + lead), max(1, 1 - lead))), [])
            assert after.foe is not None
            if (
                flash
                and turn.bag.flash
                and not after.foe.blinded
                and not book.creatures[after.foe.meeting.creature].eyeless
            ):
                fights.throw_flash(turn)
            with suppress(Over):
                fights.fight(turn, to_the_end=False)
            there = key(after) if after.foe else after.hero.endurance * bool(turn.bag.torches)
            onward[there] = after
            ways_of[there] += ways
        moving = 100 - ways_of.pop(here, 0)
        endless, rounds = endless + share * (not moving), rounds + share * 100 / (moving or 1)
        for there, ways in ways_of.items():
            if isinstance(there, tuple):
                waiting[there] = onward[there], waiting.get(there, (None, Fraction(0)))[1] + share * ways / moving
            elif there:
                left[there] += share * ways / moving
    raise DelvekitError(f"That fight has more than {MOST_POSITIONS:,} positions. Try less endurance, or fewer quirks.")


def fight_odds(book: Book, state: State, *, flash: bool) -> Odds:
    foe, bag = state.foe, book.bags[state.hero.gear]
    assert foe is not None
    pairing = matchup(book, state, foe, bag)
    c, skin = pairing.creature, "skin-of-the-teeth" in state.hero.talents
    if (
        skin
        or (flash and bag.flash)
        or pairing.stance(foe)[:2] != (pairing.hero_parts, pairing.foe_parts)
        or c.wounded
        or c.drains
        or c.flees_at
        or c.first_heavy_blow
    ):
        return any_fight(book, state.copy(), flash=flash)
    return plain_fight(pairing.lead, state.hero.endurance, foe.endurance, pairing.weapon, c)


def of_fight(rules: Torchlight, state: State, action: str) -> Sequence[tuple[str, Fraction]] | None:
    if action != "fight-to-end" or not state.foe:
        return None
    if max(state.hero.endurance, state.foe.endurance) > MOST_ENDURANCE:
        return ()
    odds = fight_odds(rules.book, state, flash=False)
    mean = sum(left * chance for left, chance in odds.left.items()) / (odds.win or 1)
    return [
        (f"you win, with about {float(mean):.0f} endurance left", odds.win),
        ("you die", 1 - odds.win - odds.endless),
    ]
