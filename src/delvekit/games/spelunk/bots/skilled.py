"""The skilled bot: it fights what is near, opens what it can, explores, and leaves with the prize.

Where walking leads nowhere, or a platform needs timing, it follows the solver's advice.
"""

from collections.abc import Iterator, Sequence
from math import inf

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.grid import STEPS
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.spelunk.bots import brisk
from delvekit.games.spelunk.bots.adviser import Adviser
from delvekit.games.spelunk.content.book import Book, Chamber, Spot, Tile
from delvekit.games.spelunk.content.schema import System
from delvekit.games.spelunk.pace.paths import PAIN, Planner
from delvekit.games.spelunk.rules import abilities, aiming, belongings, devices, movement, world
from delvekit.games.spelunk.rules.sight import direction, distance
from delvekit.games.spelunk.state import Body, State

PATIENCE = 400
"""The turns after which it gives up the prize and makes for the way out."""
NO_WAY = 999
"""The cost of a place from which no goal can be reached."""
Ways = dict[Spot, list[tuple[Spot, int]]]
"""For each place, those from which one turn leads to it, and at what cost."""


def skilled(rules: Engine[Book, State]) -> Strategy:
    adviser = Adviser(rules.book)

    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        if state.phase != "cave":
            return legal.get("finish", actions[0])
        wishes = adviser.next_move(state) or _Mind(rules.book, state, legal, adviser).wishes()
        return next((legal[wish] for wish in wishes if wish in legal), actions[0])

    return choose


class _Mind:
    def __init__(self, book: Book, state: State, legal: dict[str, Action], adviser: Adviser) -> None:
        self.adviser = adviser
        self.book, self.state, self.legal, self.hero = book, state, legal, state.hero
        self.layout, self.planner = book.caves[state.cave], Planner(book, state, state.hero)
        self.leaving = state.turn > PATIENCE or belongings.has_prize(book, state)

    def wishes(self) -> list[str]:
        """The ids that it would play, the best first."""
        wishes = ["exit"] if self.leaving and "exit" in self.legal else []
        wishes += filter(self._restores, self.legal)
        wishes += sorted(filter(self._hurts, self.legal), key=self._force, reverse=True)
        wishes += filter(self._opens, self.legal)
        if any(action.errand for action in self.legal.values()):
            slow = [f"go-{key}" for key in wishes if f"go-{key}" in self.legal]
            errands = brisk.errands(self.book, self.state, self._opens, is_leaving=self.leaving)
            errands = errands or ([] if wishes else self.adviser.ask(self.state))
            fights = [key for key in errands[:1] if key.startswith("fight:")]
            wishes = [key for key in (*slow, *fights, *wishes, *errands) if key in self.legal]
        return wishes or [*self._move(), "search", "end", "fall"]

    def _restores(self, key: str) -> bool:
        verb, _, item = key.partition(":")
        is_low = self.hero.hp <= self.hero.max_hp / 2
        return verb == "consume" and (is_low or self.book.treasures[item].kind == "quiver")

    def _hurts(self, key: str) -> bool:
        if not key.startswith("strike:") or self.legal[key].warning:
            return False
        x, y = map(int, key.split(":")[2].split(","))
        foes = [foe for foe in self.state.seen(self.hero.room) if (x, y) in foe.tiles]
        return any(not self._is_guarded(foe, self.hero.tile, ((x, y),)) for foe in foes)

    def _is_guarded(self, foe: Body, source: Tile, tiles: tuple[Tile, ...]) -> bool:
        return aiming.is_guarded(self.book, foe, direction(source, aiming.source_of(foe, source)), tiles)

    def _is_outmatched(self, tile: Tile) -> bool:
        """Whether the tile is next to a monster that cannot be hurt from there."""
        return any(
            any(distance(tile, part) == 1 for part in foe.tiles) and self._is_guarded(foe, tile, tuple(foe.tiles))
            for foe in self.state.seen(self.hero.room)
        )

    def _force(self, key: str) -> float:
        able = abilities.named(self.book, self.hero, key.split(":")[1])
        return able.rank / able.actions if able else 0

    def _opens(self, key: str) -> bool:
        verb, *rest = key.split(":", 1 if key.startswith("unlock") else 2)
        return verb in ("open", "unlock", "use", "break") and self._is_wanted(self.layout.machinery[rest[-1]], verb)

    def _is_wanted(self, fixture: devices.Device, verb: str) -> bool:
        """A shut barrier, or a system that has never been worked."""
        state, thing = self.state, fixture.thing
        if not isinstance(thing, System):
            return world.is_shut(state, fixture)
        has_switched = any(wire in state.switched or wire in state.broken for wire in thing.wires)
        has_shown = all(world.is_known(state, it) for it in devices.revealed_by(self.book, state, thing))
        return verb in ("use", "break") and not has_switched and (bool(thing.wires) or not has_shown)

    def _goals(self) -> set[Spot]:
        """Where there is something to do, as far as is known."""
        goals = {self.layout.entrance} if self.leaving else set()
        for room in (self.layout.rooms[key] for key in self.state.monsters):
            goals.update((room.id, *tile) for tile in self._beside_devices(room))
            if not self.leaving:
                goals.update((room.id, *tile) for tile in self._worth_a_visit(room))
        return goals

    def _beside_devices(self, room: Chamber) -> Iterator[Tile]:
        for fixture in world.machinery(self.state, room):
            verbs = [verb for verb, _ in devices.options(self.book, self.state, self.hero, fixture)]
            if devices.has_key(self.hero, fixture):
                verbs.append("unlock")
            if any(self._is_wanted(fixture, verb) for verb in verbs):
                yield from ((x + dx, y + dy) for x, y in fixture.tiles for dx, dy in ((0, 0), *STEPS))

    def _worth_a_visit(self, room: Chamber) -> Iterator[Tile]:
        """Treasure, a monster that is sure to drop some, and passages not yet taken."""
        yield from (tile for tile, _ in world.treasures(self.state, room))
        for foe in self.state.seen(room.id):
            kind = self.book.monsters[foe.monster]
            if kind.drops and kind.drop_chance == 6:
                yield from ((x + dx, y) for x, y in foe.tiles for dx in (-1, 1))
        for passage in room.passages:
            there = world.beyond(self.book, self.state, room, passage.tiles[0])
            if there and there[0] not in self.state.monsters:
                yield passage.tiles[0]

    def _move(self) -> list[str]:
        book, state, hero = self.book, self.state, self.hero
        g = movement.ground(book, state, hero)
        ends = movement.reach(g, self.planner.who, state.motion)
        there = world.beyond(book, state, g.room, hero.tile) if "pass" in self.legal else None
        if there and there[0] not in state.monsters and not self.leaving:
            return ["pass"]
        costs = self._costs([(hero.room, *tile) for tile in ends if tile not in g.room.pits] or [hero.spot])
        is_riding = any((hero.x, hero.y + 1) in world.deck(state, it) for it in g.room.platforms)
        if (is_riding or not costs) and (advised := self.adviser.ask(state)):
            return advised
        if not costs:
            self.leaving = True
            if hero.spot == self.layout.entrance:
                return ["exit"]
            costs = self._costs([hero.spot])
        if there and costs.get(there, NO_WAY) < costs.get(hero.spot, NO_WAY):
            return ["pass"]

        def badness(tile: Tile) -> tuple[float, int]:
            harm = self.planner.peril(g.room, tile) + (1 if self._is_outmatched(tile) else 0)
            return costs.get((hero.room, *tile), NO_WAY) + PAIN * harm, len(ends[tile])

        best = min(ends, key=badness, default=None)
        is_stuck = best and not ends[best] and not (state.moved or state.acted) and costs.get(hero.spot)
        if is_stuck and state.turn % 4 == 0:  # something is in the way: try another spot
            safe = [tile for tile in ends if not self.planner.peril(g.room, tile)]
            best = safe[state.turn // 4 % len(safe)] if safe else best
        return [ends[best][0][0]] if best and ends[best] else []

    def _costs(self, starts: list[Spot]) -> dict[Spot, int]:
        """Turns to the nearest goal from each place. It prefers goals from which it could still get out."""
        rooms = [self.layout.rooms[key] for key in self.state.monsters]
        grounds = {room.id: movement.Ground(room, world.obstacles(self.state, room)) for room in rooms}
        ways: Ways = {spot: [] for spot in starts}
        for spot in (todo := list(ways)):
            if spot[0] in grounds:
                for there, _, cost in self.planner.onward(grounds[spot[0]], spot[1:]):
                    if there not in ways:
                        ways[there] = []
                        todo.append(there)
                    ways[there].append((spot, cost))
        goals, safe = self._goals() & ways.keys(), _distances(ways, {self.layout.entrance} & ways.keys())
        return _distances(ways, goals & safe.keys() or goals)


def _distances(ways: Ways, goals: set[Spot]) -> dict[Spot, int]:
    costs = dict.fromkeys(goals, 0)
    for spot in (todo := sorted(goals)):
        for earlier, cost in ways[spot]:
            if costs[spot] + cost < costs.get(earlier, inf):
                costs[earlier] = costs[spot] + cost
                todo.append(earlier)
    return costs
