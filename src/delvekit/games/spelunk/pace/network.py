"""Everywhere that a hero can get to in the rooms that have been seen, and how many turns lie between."""

import heapq
from collections.abc import Iterable, Set
from functools import cached_property
from math import inf

from delvekit.games.spelunk.content.book import Book, Chamber, Spot, Tile
from delvekit.games.spelunk.content.schema import Treasure
from delvekit.games.spelunk.pace.paths import DEADLY, MOST_EFFORT, Planner, tiles_of
from delvekit.games.spelunk.rules import choices, movement, world
from delvekit.games.spelunk.rules.movement import Ground, Path
from delvekit.games.spelunk.state import Body, State

TURN = 20
"""What a turn costs, where a step costs 1."""
WASTE = 3 * TURN
"""The detour that is worth making to spare a treasure."""
MOST_ROOMS = 20
"""The rooms' worth of effort that it spends. The nearest come first."""


class Network:
    """This turn's `ends` go round the monsters. Later turns leave out all that moves, running platforms too."""

    def __init__(self, book: Book, state: State) -> None:
        self.book, self.state, self.hero = book, state, state.hero
        self.planner = Planner(book, state, state.hero)
        self.ground = movement.ground(book, state, state.hero)
        self.room, self.ends = self.ground.room, ends_of_turn(book, state)
        self._grounds: dict[str, Ground] = {}

    def still(self, key: str) -> Ground:
        if key not in self._grounds:
            room = world.room_of(self.book, self.state, key)
            running = [platform for platform in room.platforms if world.is_running(self.state, platform)]
            decks = [tile for platform in running for tile in world.deck(self.state, platform)]
            self._grounds[key] = Ground(room, world.obstacles(self.state, room).difference(decks))
        return self._grounds[key]

    @cached_property
    def sources(self) -> dict[Spot, list[tuple[Spot, int]]]:
        """For each place where a turn can end, those from which one turn leads to it, and at what cost."""
        found: dict[Spot, list[tuple[Spot, int]]] = {(self.room.id, *tile): [] for tile in (*self.ends, self.hero.tile)}
        taken = {(it.room, *tile) for it in self._unmoving() for tile in it.tiles}
        spared = {room: best_left(self.book, self.state, room) for room in self.state.monsters}
        for spot in (todo := list(found)):
            if self.planner.effort.total() > MOST_ROOMS * MOST_EFFORT:
                break
            for there, way, cost in (
                () if self.planner.gives_up(spot) else self.planner.onward(self.still(spot[0]), spot[1:])
            ):
                if there[0] in self.state.monsters and there not in taken:
                    if there not in found:
                        found[there] = []
                        todo.append(there)
                    wastes = spared[spot[0]] and not spared[spot[0]].isdisjoint(tiles_of(spot[1:], way))
                    found[there].append((spot, TURN * cost + len(way) + (WASTE if wastes else 0)))
        return found

    def _unmoving(self) -> list[Body]:
        seen = [monster for room in self.state.monsters for monster in self.state.seen(room)]
        return [it for it in seen if it.asleep or self.book.monsters[it.monster].routine == "shoot"]

    @cached_property
    def way_home(self) -> Set[Spot]:
        """The places from which the way out can be reached."""
        return self.costs([self.book.caves[self.state.cave].entrance], slack=inf).keys()

    @property
    def can_get_out(self) -> bool:
        return self.hero.spot in self.way_home or any((self.room.id, *tile) in self.way_home for tile in self.ends)

    def costs(self, goals: Iterable[Spot], *, slack: float = 2 * TURN) -> dict[Spot, int]:
        """From each place to the nearest goal, in steps, with more for each turn and for each that hurts.

        A place that is further than the hero's own by more than the `slack` is left out.
        """
        queue, found = sorted((0, spot) for spot in goals if spot in self.sources), dict[Spot, int]()
        here = self.hero.spot
        while queue and queue[0][0] <= found.get(here, inf) + slack:
            cost, spot = heapq.heappop(queue)
            if spot not in found:
                found[spot] = cost
                for earlier, more in self.sources[spot]:
                    if earlier not in found:
                        heapq.heappush(queue, (cost + more, earlier))
        return found

    def within_a_leap(self, tiles: Set[Tile]) -> list[Spot]:
        """The safe places in this room from which one turn can touch any of the tiles."""
        g, room = self.still(self.room.id), self.room
        spots = [spot for spot in self.sources if spot[0] == room.id and g.supports(*spot[1:])]
        if self.planner.effort[room.id] > MOST_EFFORT:
            return []
        safe = [spot for spot in spots if not self.planner.peril(room, spot[1:])]
        return [it for it in safe if tiles & movement.survey(g, self.planner.who, movement.start(g, *it[1:])).touched]

    def footings(self, room: Chamber, tiles: Set[Tile]) -> list[Spot]:
        """Where to stand for something done on one of the tiles: there, or else where a leap to one starts."""
        g, who = self.still(room.id), self.planner.who
        safe = [spot for spot in self.sources if spot[0] == room.id and self.planner.peril(room, spot[1:]) < DEADLY]
        firm = [spot for spot in safe if spot[1:] in tiles and g.supports(*spot[1:])]
        if firm or self.planner.effort[room.id] > MOST_EFFORT:
            return firm
        found = []
        for spot in safe:
            m, leaper = movement.start(g, *spot[1:]), Planner(self.book, self.state, self.hero)
            touched = sorted(tiles & movement.survey(g, who, m).touched)
            ends = (end for tile in touched for end in leaper.by_way_of(g, m, tile))
            if any(self.planner.peril(room, end) < DEADLY for end in ends):
                found.append(spot)
        return found


def heads(state: State, room: str) -> frozenset[Tile]:
    return frozenset((x, y - 1) for monster in state.seen(room) for x, y in monster.tiles)


def is_wasted(hero: Body, item: Treasure) -> bool:
    """It is spent as it is touched, and would do nothing now."""
    return (item.kind == "heal" and hero.hp == hero.max_hp) or (item.kind == "ammo" and not hero.used)


def best_left(book: Book, state: State, room: str) -> frozenset[Tile]:
    """The tiles of a room's treasures that would be wasted."""
    lying = world.treasures(state, world.room_of(book, state, room))
    return frozenset(tile for tile, key in lying if is_wasted(state.hero, book.treasures[key]))


def ends_of_turn(book: Book, state: State) -> dict[Tile, Path]:
    """Where the turn under way can end, but for a pit, with no one-use treasure spent. The nearest come first.

    A way that treads on no monster, and wastes no treasure, is taken if there is one.
    """
    hero = state.hero
    if choices.is_rooted(state):
        return {hero.tile: ()}
    g = movement.ground(book, state, hero)
    who = movement.mover(book, hero, thrifty=True)
    ends = movement.reach(g, who, state.motion)
    over = heads(state, hero.room)
    for shunned in dict.fromkeys((over, over | best_left(book, state, hero.room))):
        if shunned:
            ends = ends | movement.survey(g, who, state.motion, shunned).ends
    return {tile: path for tile, path in ends.items() if tile not in g.room.pits}
