"""How a fight may end if it is fought out, worked out over every position that it can pass through."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules import carrying
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.matchup import BLIND_ROUNDS, Matchup, blow, is_heavy, matchup
from delvekit.games.torchlight.state import State

MOST_ENDURANCE, MOST_POSITIONS = 300, 12_000
LUCK = {lead: 10 - abs(lead) for lead in range(-9, 10)}
"""Of the 100 pairs of d10s, how many give the hero each lead."""

Chance = TypeVar("Chance", Fraction, float)


class TooLong(Exception):
    """The fight has more than `MOST_POSITIONS`."""


class Reserves(NamedTuple):
    """What a hero can run out of in a fight."""

    endurance: int
    torches: int


class Forecast(Struct, Generic[Chance]):
    """The chance of winning with each of the `reserves`, and that it is `endless`. `rounds` is their mean number."""

    reserves: dict[Reserves, Chance]
    endless: Chance
    rounds: Chance


class Bout(NamedTuple):
    """A position between two rounds. A `hero` with no endurance is making a last stand."""

    hero: int
    torches: int
    flashes: int
    endurance: int
    rounds: int
    blinded: int
    disarmed: bool
    shaken: bool
    struck_heavily: bool

    @property
    def progress(self) -> tuple[int, ...]:
        """A round that changes the position raises this, so each comes after all that can lead to it."""
        return -self.hero, -self.endurance, self.rounds, -self.flashes, -self.blinded, not self.disarmed


def is_within_reach(state: State) -> bool:
    """Whether the present fight is small enough to be worth working out."""
    return max(state.hero.endurance, state.opponent.endurance) <= MOST_ENDURANCE


def forecast(
    book: Book, state: State, starts: Mapping[Reserves, Chance], number: Callable[[int], Chance], flashes: int = 0
) -> Forecast[Chance]:
    """The fight with the present foe, begun with each of the `starts`. Chances are of the type `number`.

    The `flashes` are thrown as early as they can be.
    """
    foe, fight = state.opponent, _Fight(book, state)
    so_far = (foe.endurance, min(foe.rounds, 1), foe.blinded, foe.disarmed, foe.shaken, foe.struck_heavily)
    waiting = {Bout(start.endurance, start.torches, flashes, *so_far): share for start, share in starts.items()}
    queue = sorted((bout.progress, bout) for bout in waiting)
    result = Forecast(defaultdict[Reserves, Chance](lambda: number(0)), number(0), number(0))
    for _ in range(MOST_POSITIONS):
        if not queue:
            return result
        here = heapq.heappop(queue)[1]
        share, onward = waiting.pop(here), fight.one_round(here)
        moving = 100 - onward.pop(here, 0)
        if not moving:
            result.endless += share
            continue
        result.rounds += share * 100 / moving
        for there, ways in onward.items():
            if isinstance(there, Reserves):
                result.reserves[there] += share * ways / moving
            elif there is not None:
                if there not in waiting:
                    waiting[there] = number(0)
                    heapq.heappush(queue, (there.progress, there))
                waiting[there] += share * ways / moving
    raise TooLong


class _Fight:
    """The rules of `combat`, as the positions that one round can lead to."""

    def __init__(self, book: Book, state: State) -> None:
        foe, bag = state.opponent, bag_of(book, state.hero.gear)
        self.before_trick = self.after_trick = matchup(book, state, foe, bag)
        self.creature = self.before_trick.creature
        self.has_last_stand = "skin-of-the-teeth" in state.hero.talents
        self.blows_by_lead: dict[int, Counter[tuple[int, bool]]] = {}
        # A trick that takes something can bring a Strong Back under the carry limit.
        taken = {"snuff": "torch", "steal-food": "food"}.get(self.creature.first_heavy_blow or "")
        if taken and not foe.struck_heavily and (item := carrying.meant_by(bag, taken)):
            self.after_trick = matchup(book, state, foe, bag_of(book, carrying.losing(bag.gear, item.id)))

    def one_round(self, bout: Bout) -> dict[Bout | Reserves | None, int]:
        """In how many of 100 ways it leads to each position, to each win, and to None, which is death."""
        if bout.flashes and not bout.blinded and not self.creature.eyeless:
            bout = bout._replace(flashes=bout.flashes - 1, blinded=BLIND_ROUNDS)
        pairing = self.after_trick if bout.struck_heavily else self.before_trick
        passed = bout._replace(rounds=1, blinded=max(0, bout.blinded - 1), disarmed=False)
        onward: dict[Bout | Reserves | None, int] = defaultdict(int)
        for (dealt, heavy), ways in self._blows(pairing, pairing.stance(bout).lead).items():
            after = self._struck(passed, -dealt, heavy) if dealt < 0 else self._striking(passed, dealt)
            onward[self._resolved(after, was_last_stand=not bout.hero)] += ways
        return onward

    def _blows(self, pairing: Matchup, lead: int) -> Counter[tuple[int, bool]]:
        """The ways to each blow, as its damage, which is negative if the foe deals it, and whether it is heavy."""
        if lead not in self.blows_by_lead:
            blows = self.blows_by_lead[lead] = Counter()
            for luck, ways in LUCK.items():
                damage = blow(lead + luck, pairing.weapon, self.creature)
                blows[damage if lead + luck > 0 else -damage, is_heavy(lead + luck)] += ways
        return self.blows_by_lead[lead]

    def _striking(self, bout: Bout, damage: int) -> Bout:
        return bout._replace(endurance=max(0, bout.endurance - damage))

    def _struck(self, bout: Bout, damage: int, heavy: bool) -> Bout:
        """What makes no difference to this fight is not kept, so that there are fewer positions."""
        trick = self.creature.first_heavy_blow if heavy and not bout.struck_heavily else None
        return bout._replace(
            hero=max(0, bout.hero - damage),
            torches=bout.torches - 1 if trick == "snuff" else bout.torches,
            endurance=min(self.creature.endurance, bout.endurance + self.creature.drains),
            disarmed=trick == "disarm",
            shaken=bout.shaken or self.before_trick.confident,
            struck_heavily=bout.struck_heavily or trick is not None,
        )

    def _resolved(self, bout: Bout, *, was_last_stand: bool) -> Bout | Reserves | None:
        if not bout.torches:
            return None
        if not bout.hero and not was_last_stand:
            return bout if self.has_last_stand else None
        if bout.endurance <= self.creature.flees_at:
            return Reserves(max(1, bout.hero), bout.torches)
        return None if was_last_stand else bout
