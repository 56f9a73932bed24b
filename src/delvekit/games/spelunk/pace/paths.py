"""Ways through the cave over many turns, by the real steps. Monsters are left out, and platforms stand still."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf

from delvekit.games.spelunk.content.book import Book, Chamber, Spot, Tile
from delvekit.games.spelunk.rules import hazards, movement, world
from delvekit.games.spelunk.rules.movement import Ground, Mover, Path
from delvekit.games.spelunk.state import Body, Motion, State

PAIN = 4
"""The turns that are worth spending to save 1 health."""
DEADLY = 1000
"""The peril of a tile that would take all of a hero's health."""
MOST_EFFORT = 30_000
"""The motions that one search looks at in a room. A great leaper in a great hall has millions."""
Way = tuple[str, ...]
PASS: Way = ("pass",)
Perils = frozenset[tuple[Tile, int]]


def names(path: Path) -> Way:
    return tuple([name for name, _ in path])


def tiles_of(start: Tile, way: Way) -> Iterator[Tile]:
    """Where each step leads."""
    x, y = start
    for step in way:
        x += step.endswith("right") - step.endswith("left")
        y += (step == "fall") - step.startswith(("jump", "rise", "climb"))
        yield x, y


class Planner:
    """One hero's ways, while the cave stays as it is. Unless told how they move, they spend no one-use treasure."""

    def __init__(self, book: Book, state: State, hero: Body, who: Mover | None = None) -> None:
        self.book, self.state, self.hero = book, state, hero
        self.who = who or movement.mover(book, hero, thrifty=True)
        self.effort = Counter[str]()  # by room
        self._perils: dict[str, Perils] = {}

    def peril(self, room: Chamber, tile: Tile) -> int:
        cost = hazards.peril(self.book, self.state, self.hero, room, tile)
        return DEADLY if cost >= self.hero.hp else cost

    def onward(self, g: Ground, tile: Tile) -> list[tuple[Spot, Way, int]]:
        """Where one turn can lead, its steps, and what it costs."""
        room = g.room
        if room.id not in self._perils:
            self._perils[room.id] = frozenset((at, cost) for at in room.hazardous if (cost := self.peril(room, at)))
        ways, effort = _one_turn(g, self.who, tile, self._perils[room.id])
        self.effort[room.id] += effort
        there = world.beyond(self.book, self.state, room, tile)
        return [*ways, (there, PASS, 1)] if there and g.supports(*tile) else ways

    def by_way_of(self, g: Ground, m: Motion, tile: Tile) -> dict[Tile, Path]:
        """Each tile where this turn can end, alive, after touching another, which may be in mid-air."""
        ends: dict[Tile, Path] = {}
        survey = movement.survey(g, self.who, m)
        if tile not in survey.touched:
            return ends
        effort = survey.effort
        for now, path in movement.flood(g, self.who, m):
            if (now.x, now.y) == tile and not (ends and effort > MOST_EFFORT):
                onward = movement.survey(g, self.who, now)
                effort += onward.effort
                for end, rest in onward.ends.items():
                    if end not in g.room.pits and (end not in ends or len(path) + len(rest) < len(ends[end])):
                        ends[end] = path + rest
        self.effort[g.room.id] += effort
        return ends

    def gives_up(self, spot: Spot) -> bool:
        """Whether its room has had its share of a search. A passage is followed all the same."""
        room = world.room_of(self.book, self.state, spot[0])
        return self.effort[room.id] > MOST_EFFORT and world.beyond(self.book, self.state, room, spot[1:]) is None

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
        grounds = {}
        while queue:
            cost, _, spot, turns = heapq.heappop(queue)
            if cost > best[spot]:
                continue
            yield spot, turns
            if self.gives_up(spot):
                continue
            if spot[0] not in grounds:
                room = world.room_of(book, state, spot[0])
                others = movement.other_heroes(state, room, self.hero)
                grounds[room.id] = Ground(room, world.obstacles(state, room), others)
            for there, way, more in self.onward(grounds[spot[0]], spot[1:]):
                if cost + more < best.get(there, inf) and enters(there[0]):
                    best[there] = cost + more
                    heapq.heappush(queue, (cost + more, -len(turns[0]), there, (*turns, way)))


@lru_cache(maxsize=16384)
def _one_turn(g: Ground, who: Mover, tile: Tile, perils: Perils) -> tuple[list[tuple[Spot, Way, int]], int]:
    costs, (ends, _, effort) = dict(perils), movement.survey(g, who, movement.start(g, *tile))
    safe = [end for end in ends if costs.get(end, 0) < DEADLY]
    return [((g.room.id, *end), names(ends[end]), 1 + PAIN * costs.get(end, 0)) for end in safe], effort
