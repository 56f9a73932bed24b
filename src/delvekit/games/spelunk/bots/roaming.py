"""A rough proof for the pack check: whether a hero who beat every monster could walk the prize out."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.games.spelunk.content.book import Book, Fixture, Spot, Tile, journey, platform_tiles
from delvekit.games.spelunk.content.schema import Barrier, Cache, Hero, Lair, Platform, System, Thing
from delvekit.games.spelunk.pace.paths import DEADLY, Planner
from delvekit.games.spelunk.rules import devices, movement, party, ruses, treasure, world
from delvekit.games.spelunk.rules.movement import Ground
from delvekit.games.spelunk.rules.turn import NoLuck, Turn
from delvekit.games.spelunk.state import State

MOST_EFFORT = 2_000_000
"""The motions that one proof looks at."""


class TooMuchWork(Exception):
    """A proof was given up, and says nothing either way."""


def obstacle(book: Book, cave: str, hero: Hero, *, lenient: bool = False) -> str:
    """Why this hero cannot bring the prize out, if not.

    Monsters are taken to be beaten, flawed skills to work, and one-use treasures to last. To be `lenient` is to waive
    two limits that version 1 of the rules lacked: that pulling up takes Run, and that Sinks overcomes Mid-Air.
    Raises `TooMuchWork` if it has looked at `MOST_EFFORT` motions.
    """
    return _Proof(book, cave, hero, lenient).obstacle()


class _Proof:
    """A hero goes everywhere and opens everything, over and over, until nothing new comes of it."""

    def __init__(self, book: Book, cave: str, hero: Hero, lenient: bool) -> None:
        self.book, self.layout, self.lenient = book, book.caves[cave], lenient
        self.state = State("cave", cave, monsters={room: [] for room in self.layout.rooms})
        self.hero = party.enlist(book, self.state, hero)
        self.turn, self.effort = Turn(book, self.state, NoLuck(), []), 0

    def obstacle(self) -> str:
        state, hero, before, landings = self.state, self.hero, None, set[Spot]()
        while before != (now := (state.switched, state.broken, state.spotted, state.taken)):
            before = now
            for spot in self._roam([self.layout.entrance]):
                (hero.room, hero.x, hero.y), held = spot, hero.items
                ruses.look(self.turn, hero, searching=True)
                hero.items = held
                landings.update(self._gather())
                self._open_up()
        if not landings:
            return "cannot reach a goal treasure"
        is_out = self.layout.entrance in self._roam(sorted(landings))
        return "" if is_out else "cannot get back to the entrance with the goal"

    def _spend(self, planner: Planner) -> None:
        self.effort += planner.effort.total()
        planner.effort.clear()
        if self.effort > MOST_EFFORT:
            raise TooMuchWork

    def _planner(self) -> Planner:
        who = movement.mover(self.book, self.hero)
        if self.lenient:
            who = replace(who, run_to_climb=0, sinks=who.sinks and not any(leap.mid_air for leap in who.leaps))
        return Planner(self.book, self.state, self.hero, who)

    def _roam(self, starts: list[Spot]) -> list[Spot]:
        """Every place to end a turn."""
        planner, found, seen = self._planner(), [*starts], {*starts}
        for spot in found:
            for there in self._onward(planner, spot):
                if there not in seen and there[1:] in self.layout.rooms[there[0]].space:
                    seen.add(there)
                    found.append(there)
        self.state.platforms = {}
        return found

    def _onward(self, planner: Planner, spot: Spot) -> Iterator[Spot]:
        """A running platform may be anywhere on its way, and carries a rider all along it."""
        state, room, (_, x, y) = self.state, self.layout.rooms[spot[0]], spot
        running = [platform for platform in room.platforms if world.is_running(state, platform)]
        for gone in range(1 + max(map(journey, running), default=0)):
            state.platforms = {platform.id: gone for platform in running}
            g = Ground(room, world.obstacles(state, room))
            if (x, y) not in g.solid and (not gone or g.supports(x, y)):
                yield from (there for there, _, _ in planner.onward(g, (x, y)))
                self._spend(planner)
            for platform in running:
                yield from ((room.id, *tile) for tile in _rides(platform, gone, x, y))

    def _gather(self) -> list[Spot]:
        """Take all that one turn can touch, in mid-air too. Returns where such a turn can end with the prize."""
        book, state, hero, planner = self.book, self.state, self.hero, self._planner()
        room, landings = self.layout.rooms[hero.room], list[Spot]()
        g = Ground(room, world.obstacles(state, room))
        m = movement.start(g, hero.x, hero.y)
        for fixture in room.fixtures:
            key = self._yield_of(fixture)
            is_prize = key is not None and book.treasures[key].kind == "goal"
            if key is None or (fixture.id in state.taken and not is_prize):
                continue
            ends = [end for tile in book.extent(fixture) for end in planner.by_way_of(g, m, tile)]
            self._spend(planner)
            ends = [end for end in ends if planner.peril(room, end) < DEADLY]
            if ends and fixture.id not in state.taken:
                state.taken += (fixture.id,)
                treasure.gain(self.turn, hero, book.treasures[key])
            if is_prize:
                landings += [(room.id, *end) for end in ends]
        return landings

    def _yield_of(self, fixture: Fixture[Thing]) -> str | None:
        """The treasure of a known cache, or what a known monster drops if that is sure or is the prize."""
        thing = fixture.thing
        if not isinstance(thing, Cache | Lair) or not world.is_known(self.state, fixture):
            return None
        if isinstance(thing, Cache):
            return thing.treasure
        kind = self.book.monsters[thing.monster]
        counts = kind.drops and (kind.drop_chance == 6 or self.book.treasures[kind.drops].kind == "goal")
        return kind.drops if counts else None

    def _open_up(self) -> None:
        """A barrier that can be passed, and a system that has been worked, are marked as broken."""
        book, state, hero = self.book, self.state, self.hero
        for fixture in world.machinery(state, self.layout.rooms[hero.room]):
            options = devices.options(book, state, hero, fixture)
            verbs = {verb for verb, able in options if devices.in_reach(book, state, hero, able, fixture)}
            thing = fixture.thing
            if isinstance(thing, Barrier):
                if verbs or devices.can_unlock(state, hero, fixture):
                    state.broken += (fixture.id,)
            elif "use" in verbs or ("break" in verbs and thing.when_broken in ("switches", "haywire")):
                state.broken += (fixture.id,)
                self._work(thing)

    def _work(self, system: System) -> None:
        """To the hero's best advantage: barriers open, platforms run and traps stop."""
        state = self.state
        for fixture in devices.revealed_by(self.book, state, system):
            ruses.reveal(state, fixture)
        for key in system.wires:
            wired = self.layout.fixtures[key].thing
            if isinstance(wired, Barrier):
                state.broken += (key,)
            elif not (isinstance(wired, Platform) and wired.running):
                state.switched += (key,)


def _rides(platform: Fixture[Platform], gone: int, x: int, y: int) -> Iterator[Tile]:
    """Where it takes one who is on this tile, going either way."""
    now = platform_tiles(platform, gone)
    if (x, y + 1) in now:
        for then in (platform_tiles(platform, gone - 1), platform_tiles(platform, gone + 1)):
            yield x + then[0][0] - now[0][0], y + then[0][1] - now[0][1]
