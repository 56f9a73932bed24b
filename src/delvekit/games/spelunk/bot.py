"""The skilled bot: it fights what is near, opens what it can, explores, and leaves with the prize."""

from collections.abc import Sequence

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.rules import Strategy
from delvekit.games.spelunk import abilities, devices, movement, routes, strikes, world
from delvekit.games.spelunk.book import Book, Spot, Tile
from delvekit.games.spelunk.rules import Spelunk
from delvekit.games.spelunk.schema import Barrier, System
from delvekit.games.spelunk.state import State

PATIENCE = 400
"""The turns after which it gives up the prize and makes for the way out."""


def skilled(rules: Spelunk) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        wishes = _Mind(rules.book, state, legal, dice).wishes() if state.phase == "cave" else ["finish"]
        return next((legal[wish] for wish in wishes if wish in legal), actions[0])

    return choose


class _Mind:
    def __init__(self, book: Book, state: State, legal: dict[str, Action], dice: Dice) -> None:
        self.book, self.state, self.legal, self.dice, self.hero = book, state, legal, dice, state.hero
        self.layout, self.here = book.caves[state.cave], (state.hero.room, state.hero.x, state.hero.y)
        self.leaving = state.turn > PATIENCE or world.has_prize(book, state)

    def wishes(self) -> list[str]:
        hero = self.hero
        wishes = ["exit"] * self.leaving
        wishes += [
            key
            for key in self.legal
            if key.startswith("consume:")
            and (hero.hp <= hero.max_hp / 2 or self.book.treasures[key[8:]].kind == "quiver")
        ]
        wishes += sorted(filter(self._hurts, self.legal), key=self._force, reverse=True)
        wishes += [key for key in self.legal if self._opens(key)]
        if any(wish in self.legal for wish in wishes):
            return wishes
        return [*self._move(), "search", "end", "fall"]

    def _hurts(self, key: str) -> bool:
        if not key.startswith("strike:"):
            return False
        x, y = map(int, key.split(":")[2].split(","))
        foes = world.seen_monsters(self.book, self.state, self.hero.room)
        return any(
            (x, y) in foe.tiles and not strikes.guarded(self.book, foe, self.here[1:], ((x, y),)) for foe in foes
        )

    def _outmatched(self, tile: Tile) -> bool:
        """Whether the tile is next to a monster that cannot be hurt from there."""
        return any(
            any(world.distance(tile, part) == 1 for part in foe.tiles)
            and strikes.guarded(self.book, foe, tile, tuple(foe.tiles))
            for foe in world.seen_monsters(self.book, self.state, self.hero.room)
        )

    def _force(self, key: str) -> float:
        able = abilities.named(self.book, self.hero, key.split(":")[1])
        return able.rank / able.actions if able else 0

    def _wanted(self, key: str, verb: str) -> bool:
        """A shut barrier, or a system that has never been worked."""
        fixture = self.layout.fixtures[key]
        if isinstance(fixture.thing, System):
            untouched = not any(wire in self.state.switched for wire in fixture.thing.wires)
            return (
                untouched
                and not any(wire in self.state.broken for wire in fixture.thing.wires)
                and verb in ("use", "break")
            )
        return world.is_shut(self.state, fixture)

    def _opens(self, key: str) -> bool:
        verb, *rest = key.split(":", 1 if key.startswith("unlock") else 2)
        return verb in ("open", "unlock", "use", "break") and self._wanted(rest[-1], verb)

    def _goals(self) -> set[Spot]:
        """Where there is something to do, as far as is known."""
        book, state, hero, goals = self.book, self.state, self.hero, {self.layout.entrance} if self.leaving else set()
        for room in (self.layout.rooms[key] for key in state.monsters):
            for fixture in devices.breakable(state, room):
                verbs = [verb for verb, _ in devices.options(book, state, hero, fixture)]
                verbs += ["unlock"] * (isinstance(fixture.thing, Barrier) and fixture.thing.key in hero.items)
                if any(self._wanted(fixture.id, verb) for verb in verbs):
                    goals |= {
                        (room.id, x + dx, y + dy)
                        for x, y in fixture.tiles
                        for dx, dy in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))
                    }
            if not self.leaving:
                goals |= {(room.id, *tile) for _, tile, _ in world.treasures(state, room)}
                for foe in world.seen_monsters(book, state, room.id):
                    if book.monsters[foe.monster].drops and book.monsters[foe.monster].drop_chance == 6:
                        goals |= {(room.id, x + dx, y) for x, y in foe.tiles for dx in (-1, 1)}
                ways = (
                    (tile, routes.beyond(book, state, room, tile))
                    for fixture in room.fixtures
                    for tile in fixture.tiles[:1]
                )
                goals |= {(room.id, *tile) for tile, there in ways if there and there[0] not in state.monsters}
        return goals

    def _move(self) -> list[str]:
        book, state, hero = self.book, self.state, self.hero
        g = movement.ground(book, state, hero)
        ends = movement.reach(g, movement.mover(book, hero), state.motion)
        there = routes.beyond(book, state, g.room, self.here[1:])
        if there and there[0] not in state.monsters and not self.leaving and "pass" in self.legal:
            return ["pass"]
        costs = self._costs([(hero.room, *tile) for tile in ends if g.room.terrain[tile] != "pit"] or [self.here])
        if there and "pass" in self.legal and costs.get(there, 999) < costs.get(self.here, 999):
            return ["pass"]

        def badness(tile: Tile) -> tuple[float, int]:
            harm = routes.peril(book, state, hero, g.room, tile) + self._outmatched(tile)
            return costs.get((hero.room, *tile), 999) + routes.PAIN * harm, len(ends[tile])

        best = min(ends, key=badness, default=None)
        if not costs:
            self.leaving = True
            if self.here == self.layout.entrance:
                return ["exit"]
            costs = self._costs([self.here])
            if there and costs.get(there, 999) < costs.get(self.here, 999):
                return ["pass"]
            best = min(ends, key=badness, default=None)
        if (
            best
            and not ends[best]
            and not (state.moved or state.acted)
            and state.turn % 4 == 0
            and costs.get(self.here)
        ):
            safe = [tile for tile in ends if not routes.peril(book, state, hero, g.room, tile)]
            best = safe[state.turn // 4 % len(safe)] if safe else best  # something is in the way: try another spot
        return [ends[best][0][0]] if best and ends[best] else []

    def _costs(self, starts: list[Spot]) -> dict[Spot, int]:
        """Turns to the nearest goal from each place. It prefers goals from which it could still get out."""
        book, state, grounds = self.book, self.state, dict[str, movement.Ground]()
        before: dict[Spot, list[tuple[Spot, int]]] = {spot: [] for spot in starts}
        for spot in (todo := list(before)):
            if spot[0] not in state.monsters:
                continue
            room = self.layout.rooms[spot[0]]
            g = grounds.get(room.id) or grounds.setdefault(room.id, movement.Ground(room, world.obstacles(state, room)))
            for there, _, cost in routes.onward(book, state, self.hero, g, spot[1:]):
                todo += [there] * (there not in before)
                before.setdefault(there, []).append((spot, cost))
        goals, safe = self._goals() & before.keys(), _distances(before, {self.layout.entrance} & before.keys())
        return _distances(before, goals & safe.keys() or goals)


def _distances(before: dict[Spot, list[tuple[Spot, int]]], goals: set[Spot]) -> dict[Spot, int]:
    costs = dict.fromkeys(goals, 0)
    for spot in (todo := sorted(goals)):
        for earlier, cost in before[spot]:
            if costs[spot] + cost < costs.get(earlier, 10**9):
                costs[earlier] = costs[spot] + cost
                todo.append(earlier)
    return costs
