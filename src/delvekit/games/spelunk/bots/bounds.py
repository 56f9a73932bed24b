"""Proving that a cave cannot be won, by granting the hero more than the rules ever would and finding even that short.

This hero is never hurt, keeps every treasure for ever, and stands on any tile where anything could ever be. So a cave
that they cannot win is lost for certain, while one that they can win may be lost all the same.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grid import STEPS
from delvekit.games.spelunk.bots.positions import MOTIONS_A_POSITION, Budget
from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Spot, Tile, track
from delvekit.games.spelunk.content.modifiers import ability
from delvekit.games.spelunk.content.schema import Barrier, Cache, Lair, Shop, System, Thing
from delvekit.games.spelunk.rules import abilities, devices, movement
from delvekit.games.spelunk.rules.sight import distance
from delvekit.games.spelunk.state import State

ENDLESS_STOCK = 100
"""So many of a boost that a shop sells are more than any cave needs."""


def impossibility(book: Book, state: State, budget: Budget) -> str:
    """Why a lone hero at the entrance can never win, or nothing if that cannot be shown this way."""
    return _Bounds(book, state, budget).impossibility()


class _Bounds:
    def __init__(self, book: Book, state: State, budget: Budget) -> None:
        self.book, self.layout, self.budget = book, book.caves[state.cave], budget
        self.state, self.hero = State("cave", state.cave), replace(state.hero, status="")
        self.known = {*state.spotted, *(key for key, it in self.layout.fixtures.items() if not it.thing.ruse)}
        self.done: set[str] = set(state.taken)  # barriers passed, systems worked and treasures taken
        self.prizes: set[Spot] = {self.hero.spot} if self._has("goal") else set()

    def impossibility(self) -> str:
        before = None
        while before != (now := (len(self.known), len(self.done))):
            before, reached = now, self._reach({self.hero.spot})
            for fixture in self.layout.fixtures.values():
                self._meet(fixture, reached)
        if not self.prizes:
            return "cannot reach a goal treasure"
        return (
            "" if self.layout.entrance in self._reach(self.prizes) else "cannot get back to the entrance with the goal"
        )

    def _has(self, kind: str) -> bool:
        return any(self.book.treasures[key].kind == kind for key in self.hero.items)

    def _meet(self, fixture: Fixture[Thing], reached: set[Spot]) -> None:
        thing, in_room = fixture.thing, {spot for spot in reached if spot[0] == fixture.room}
        if thing.ruse <= abilities.top_rank(self.book, self.hero, "spot") or self._has("chart"):
            self.known.add(fixture.id)
        touched = {(fixture.room, *tile) for tile in fixture.tiles} & reached if fixture.id in self.known else set()
        match thing:
            case Cache() if touched:
                self._gain(fixture, (thing.treasure,), touched)
            case Lair() if in_room and (drop := self.book.monsters[thing.monster].drops):
                self._gain(fixture, (drop,), in_room)
            case Shop() if touched:
                self._gain(fixture, thing.sells * ENDLESS_STOCK, touched)
                if thing.operates:
                    self._work(self.layout.systems[thing.operates])
            case Barrier() | System() if in_room and fixture.id in self.known:
                device = self.layout.machinery[fixture.id]
                gap = min(distance(spot[1:], tile) for spot in in_room for tile in fixture.tiles)
                if gap <= self._reach_for(device):
                    self._work(device)

    def _gain(self, source: Fixture[Thing], keys: tuple[str, ...], where: set[Spot]) -> None:
        if any(self.book.treasures[key].kind == "goal" for key in keys):
            self.prizes |= where
        if source.id not in self.done:
            self.done.add(source.id)
            self.hero.items += keys

    def _reach_for(self, device: devices.Device) -> int:
        """From how far the hero could work it, or -1."""
        book, hero = self.book, self.hero
        reaches = [able.reach for _, able in devices.options(book, self.state, hero, device)]
        if reaches and abilities.with_trait(book, hero, "break", "strike-synergy"):
            for able in abilities.of(book, hero, "strike"):
                reaches.append(able.reach + max((abs(dx) + abs(dy) for dx, dy in able.skill.area), default=0))
        return max([*reaches, 1 if devices.has_key(hero, device) else -1])

    def _work(self, device: devices.Device) -> None:
        self.done.add(device.id)
        if isinstance(device.thing, System):
            self.done.update(device.thing.wires)
            self.known.update(device.thing.wires)
            self.known.update(it.id for it in devices.revealed_by(self.book, self.state, device.thing))

    # Moving

    def _reach(self, starts: set[Spot]) -> set[Spot]:
        reached, doors = set(starts), set(starts)
        for key in (todo := sorted({spot[0] for spot in starts})):
            room = self.layout.rooms[key]
            tiles = self._roam(room, [spot[1:] for spot in sorted(doors) if spot[0] == key])
            reached.update((key, *tile) for tile in tiles)
            for passage in room.passages:
                if passage.thing.to and passage.id in self.known and not tiles.isdisjoint(passage.tiles):
                    there = self.layout.fixtures[passage.thing.to].spot
                    arrivals = {there, *self._beside(there)}
                    if not arrivals <= doors:
                        doors |= arrivals
                        todo.append(there[0])
        return reached

    def _beside(self, door: Spot) -> Iterator[Spot]:
        """Where one could arrive who found a monster or a platform in the doorway."""
        room = self.layout.rooms[door[0]]
        free = self._free(room)
        if room.lairs or room.platforms:
            yield from ((room.id, *tile) for dx, dy in STEPS if (tile := (door[1] + dx, door[2] + dy)) in free)

    def _free(self, room: Chamber) -> frozenset[Tile]:
        shut = [it.tiles for it in room.barriers if not (it.thing.open or it.id in self.done)]
        return room.space.difference(room.pits, *shut)

    def _roam(self, room: Chamber, starts: list[Tile]) -> set[Tile]:
        """A turn's steps up and sideways may come in any order, and all come back on any footing."""
        who, free, footing = movement.mover(self.book, self.hero), self._free(room), self._footing(room)
        recoil = int(abilities.with_trait(self.book, self.hero, "strike", "recoil") is not None)
        lift = max(leap.each_turn for leap in who.leaps) * max(
            leap.height + ("grab-the-ledge" in leap.style) for leap in who.leaps
        )
        run, lift, can_soar = who.run + recoil, lift + recoil, any(leap.mid_air for leap in who.leaps)
        best: dict[Tile, list[tuple[int, int, int]]] = {}
        todo = [(x, y, lift, run, 0) for x, y in starts]
        for x, y, up, across, fallen in todo:
            if (x, y) in footing:
                up, across, fallen = lift, run, movement.FALL - 1 if (x, y) in room.water else 0
            elif fallen >= movement.FALL:
                up, across, fallen = max(up, lift if can_soar else recoil), run, 0
            earlier = best.setdefault((x, y), [])
            if not any(a >= up and b >= across and c >= fallen for a, b, c in earlier):
                earlier.append((up, across, fallen))
                steps = [(x, y + 1, up, across, fallen + 1), (x, y - 1, up - 1, across, fallen)]
                steps += [(x + dx, y, up, across - 1, fallen) for dx in (-1, 1)]
                todo += [step for step in steps if step[:2] in free and min(step[2:4]) >= 0]
                self.budget.spend(len(earlier) % MOTIONS_A_POSITION == 1)
        return set(best)

    def _footing(self, room: Chamber) -> set[Tile]:
        """Every tile that could ever have something under it, or to which the cave could carry the hero."""
        bearers = {tile for it in room.barriers for tile in it.tiles} | (room.lava if self._has("container") else set())
        top = min((self._highest(room, lair) for lair in room.lairs), default=None)
        found = {(x, y) for x, y in room.space if (x, y + 1) not in room.space or (x, y + 1) in bearers}
        found |= {(x + dx, y + dy) for it in room.platforms for x, y in track(it) for dx, dy in (*STEPS, (0, 0))}
        return found | room.water | {tile for tile in room.space if top is not None and tile[1] >= top}

    def _highest(self, room: Chamber, lair: Fixture[Lair]) -> int:
        """The topmost row to which a monster could lift the hero, by being stood on or by a shove."""
        kind = self.book.monsters[lair.thing.monster]
        ables = [ability("", skill) for skill in kind.skills]
        shoves = [(able, shove) for able in ables for shove in able.shoves]
        is_thrown = any(able.shoves for able in abilities.of(self.book, self.hero, "strike")) or any(
            able.traits & {"recoil", "dangerous"} for able in ables
        )
        if is_thrown or room.platforms or any(able.reach > 1 or able.area or shove.tiles > 1 for able, shove in shoves):
            return 0
        climbs = any(able.kind == "jump" or "flight" in able.traits for able in ables)
        return lair.tiles[0][1] - (kind.habitat if climbs else 0) - 1 - len(shoves) * len(room.lairs)
