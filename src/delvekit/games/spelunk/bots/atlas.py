"""How many turns lie between the places of a cave, with its monsters left out and its platforms where they are wanted.

These are estimates to steer a search by. Costs are whole tenths of a turn, so that they add up alike everywhere.
"""

import heapq
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from delvekit.games.spelunk.bots.positions import MOTIONS_A_POSITION, Budget
from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Spot, Tile, journey, platform_tiles, track
from delvekit.games.spelunk.content.schema import Entrance, Passage, Platform
from delvekit.games.spelunk.pace.paths import DEADLY, Perils, Planner
from delvekit.games.spelunk.rules import movement, world
from delvekit.games.spelunk.rules.movement import Ground, Mover, Survey
from delvekit.games.spelunk.state import State

TURN, PASSAGE, HURT = 10, 3, 15
"""What a turn, a passage and the loss of 1 health cost."""
Costs = dict[Spot, int]
Links = dict[Spot, list[tuple[Spot, int]]]


class Floor(NamedTuple):
    """One room's places to end a turn."""

    onward: Links
    back: Links
    touched: dict[Spot, frozenset[Tile]]  # what a turn that starts there can pass through


class Surveyor:
    """Makes floors, and keeps them for as long as one search lasts."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._floors: dict[tuple[object, ...], Floor] = {}
        self._surveys: dict[tuple[object, ...], list[tuple[frozenset[Tile], Survey]]] = {}

    def floor(self, room: Chamber, who: Mover, state: State, perils: Perils) -> Floor:
        running = tuple(it for it in room.platforms if world.is_running(state, it))
        solid = world.obstacles(state, room).difference(*(world.deck(state, it) for it in running))
        if (facts := (room, who, solid, running, perils)) not in self._floors:
            self._floors[facts] = self._surveyed(*facts)
        return self._floors[facts]

    def _surveyed(
        self, room: Chamber, who: Mover, solid: frozenset[Tile], running: tuple[Fixture[Platform], ...], perils: Perils
    ) -> Floor:
        floor, harm, bare = Floor({}, {}, {}), dict(perils), Ground(room, solid)
        doors = [it.tiles[0] for it in room.fixtures if isinstance(it.thing, Entrance | Passage)]
        decks = [(x, y - 1) for it in running for x, y in track(it)]
        todo = sorted({*doors, *decks, *(tile for tile in room.space if bare.supports(*tile))})
        todo = [tile for tile in todo if bare.is_free(*tile) and harm.get(tile, 0) < DEADLY]
        floor.back.update({(room.id, *tile): [] for tile in todo})
        for tile in todo:
            costs, touched = dict(_rides(running, tile)), frozenset[Tile]()
            for g in _grounds(room, who, solid, running, tile):
                survey = self._turn_from(g, who, tile)
                costs, touched = dict.fromkeys(survey.ends, TURN) | costs, touched | survey.touched
            here = (room.id, *tile)
            floor.onward[here], floor.touched[here] = [], touched
            for end, cost in costs.items():
                if bare.is_free(*end) and harm.get(end, 0) < DEADLY:
                    if (there := (room.id, *end)) not in floor.back:
                        todo.append(end)
                    floor.onward[here].append((there, cost + HURT * harm.get(end, 0)))
                    floor.back.setdefault(there, []).append((here, cost + HURT * harm.get(end, 0)))
        return floor

    def _turn_from(self, g: Ground, who: Mover, tile: Tile) -> Survey:
        """A door or a platform makes no difference to a turn that never comes next to it."""
        earlier = self._surveys.setdefault((g.room, who, tile), [])
        for solid, survey in earlier:
            if survey.touched.isdisjoint(_around(solid ^ g.solid)):
                return survey
        survey = movement.survey(g, who, movement.start(g, *tile))
        self.budget.spend(1 + survey.effort // MOTIONS_A_POSITION)
        earlier.append((g.solid, survey))
        return survey


@lru_cache(maxsize=1024)
def _around(tiles: frozenset[Tile]) -> frozenset[Tile]:
    return frozenset((x + dx, y + dy) for x, y in tiles for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def _grounds(
    room: Chamber, who: Mover, solid: frozenset[Tile], running: tuple[Fixture[Platform], ...], tile: Tile
) -> Iterator[Ground]:
    """The room with no platform, and with each place of one that is near enough to matter."""
    bare = Ground(room, solid)
    yield bare
    for deck in _decks(running):
        g = Ground(room, solid | deck)
        if tile not in deck and g.supports(*tile) and any(abs(x - tile[0]) <= who.run for x, _ in deck):
            yield g


@lru_cache(maxsize=64)
def _decks(running: tuple[Fixture[Platform], ...]) -> list[frozenset[Tile]]:
    """Several platforms are taken to have set off together."""
    phases = range(2 * max(map(journey, running), default=0))
    return list(dict.fromkeys(frozenset(t for it in running for t in platform_tiles(it, gone)) for gone in phases))


def _rides(running: tuple[Fixture[Platform], ...], tile: Tile) -> Iterator[tuple[Tile, int]]:
    """One tile either way, for one who is over a platform's track."""
    x, y = tile
    for platform in running:
        way, (dx, dy) = track(platform), ((0, 1) if platform.thing.travel[1] else (1, 0))
        for sign in (-1, 1):
            if (x, y + 1) in way and (x + sign * dx, y + 1 + sign * dy) in way:
                yield (x + sign * dx, y + sign * dy), max(1, TURN // platform.thing.speed)


class Atlas:
    """The rooms of `state.monsters`, as they stand in that state."""

    def __init__(self, book: Book, state: State, surveyor: Surveyor) -> None:
        planner, self._budget = Planner(book, state, state.hero, movement.mover(book, state.hero)), surveyor.budget
        self.floors: dict[str, Floor] = {}
        self._onward: Links = {}
        self._back: Links = {}
        rooms = [room for room in book.caves[state.cave].rooms.values() if room.id in state.monsters]
        for room in rooms:
            perils = frozenset((tile, cost) for tile in room.hazardous if (cost := planner.peril(room, tile)))
            floor = self.floors[room.id] = surveyor.floor(room, planner.who, state, perils)
            self._onward |= floor.onward
            self._back |= floor.back
        for room in rooms:
            for tile in (tile for passage in room.passages for tile in passage.tiles):
                here, there = (room.id, *tile), world.beyond(book, state, room, tile)
                if here in self._onward and there in self._back:
                    self._onward[here] = [*self._onward[here], (there, PASSAGE)]
                    self._back[there] = [*self._back[there], (here, PASSAGE)]

    def costs_from(self, starts: Mapping[Spot, int]) -> Costs:
        return self._spread(self._onward, starts)

    def costs_to(self, goals: Mapping[Spot, int]) -> Costs:
        """Each goal comes with what is still to pay from there."""
        return self._spread(self._back, goals)

    def _spread(self, links: Links, first: Mapping[Spot, int]) -> Costs:
        costs = {spot: cost for spot, cost in first.items() if spot in links}
        queue = sorted((cost, spot) for spot, cost in costs.items())
        while queue:
            cost, spot = heapq.heappop(queue)
            if cost == costs[spot]:
                for other, more in links[spot]:
                    if other not in costs or cost + more < costs[other]:
                        costs[other] = cost + more
                        heapq.heappush(queue, (cost + more, other))
        self._budget.spend(1 + len(costs) // MOTIONS_A_POSITION)
        return costs
