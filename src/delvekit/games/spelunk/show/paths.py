"""Ways through the cave over many turns, by the real steps. Monsters are left out, and platforms stand still."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf

from delvekit.games.spelunk.content.book import Book, Chamber, Spot, Tile
from delvekit.games.spelunk.rules import hazards, movement, world
from delvekit.games.spelunk.rules.movement import Ground, Mover, Path
from delvekit.games.spelunk.state import Body, State

PAIN = 4
"""The turns that are worth spending to save 1 health."""
DEADLY = 1000
"""The peril of a tile that would take all of a hero's health."""
MOST_WAYS = 20_000
"""The turns that a search for walks looks at in one room. A great leaper in a great hall has millions."""
Way = tuple[str, ...]
PASS: Way = ("pass",)
Perils = frozenset[tuple[Tile, int]]


def names(path: Path) -> Way:
    return tuple([name for name, _ in path])


class Planner:
    """One hero's ways, while the cave stays as it is. Unless told how they move, they spend no one-use treasure."""

    def __init__(self, book: Book, state: State, hero: Body, who: Mover | None = None) -> None:
        self.book, self.state, self.hero = book, state, hero
        self.who = who or movement.mover(book, hero, thrifty=True)
        self._perils: dict[str, Perils] = {}

    def peril(self, room: Chamber, tile: Tile) -> int:
        cost = hazards.peril(self.book, self.state, self.hero, room, tile)
        return DEADLY if cost >= self.hero.hp else cost

    def onward(self, g: Ground, tile: Tile) -> list[tuple[Spot, Way, int]]:
        """Where one turn can lead, its steps, and what it costs."""
        room = g.room
        if room.id not in self._perils:
            self._perils[room.id] = frozenset((at, cost) for at in room.hazardous if (cost := self.peril(room, at)))
        ways = _one_turn(g, self.who, tile, self._perils[room.id])
        there = world.beyond(self.book, self.state, room, tile)
        return [*ways, (there, PASS, 1)] if there and g.supports(*tile) else ways

    def _is_passage(self, spot: Spot) -> bool:
        return world.beyond(self.book, self.state, world.room_of(self.book, self.state, spot[0]), spot[1:]) is not None

    def spread(self, first: dict[Tile, Way], enters: Callable[[str], bool]) -> Iterator[tuple[Spot, tuple[Way, ...]]]:
        """Each place where a turn can end, the cheapest first, with the steps of each turn on the way.

        `first` is where the turn under way can end, and how. Of equal ways, the one that does most in it is taken.
        """
        book, state = self.book, self.state
        room = world.room_of(book, state, self.hero.room)
        best = {(room.id, *tile): PAIN * self.peril(room, tile) for tile in first}
        queue: list[tuple[int, int, Spot, tuple[Way, ...]]] = sorted(
            (cost, -len(first[spot[1:]]), spot, (first[spot[1:]],)) for spot, cost in best.items()
        )
        grounds, looked_at = {}, Counter[str]()
        while queue:
            cost, _, spot, turns = heapq.heappop(queue)
            if cost > best[spot]:
                continue
            yield spot, turns
            if looked_at[spot[0]] > MOST_WAYS and not self._is_passage(spot):
                continue
            if spot[0] not in grounds:
                room = world.room_of(book, state, spot[0])
                others = movement.other_heroes(state, room, self.hero)
                grounds[room.id] = Ground(room, world.obstacles(state, room), others)
            ways = self.onward(grounds[spot[0]], spot[1:])
            looked_at[spot[0]] += len(ways)
            for there, way, more in ways:
                if cost + more < best.get(there, inf) and enters(there[0]):
                    best[there] = cost + more
                    heapq.heappush(queue, (cost + more, -len(turns[0]), there, (*turns, way)))


@lru_cache(maxsize=16384)
def _one_turn(g: Ground, who: Mover, tile: Tile, perils: Perils) -> list[tuple[Spot, Way, int]]:
    costs, ends = dict(perils), movement.reach(g, who, movement.start(g, *tile))
    safe = [end for end in ends if costs.get(end, 0) < DEADLY]
    return [((g.room.id, *end), names(ends[end]), 1 + PAIN * costs.get(end, 0)) for end in safe]
