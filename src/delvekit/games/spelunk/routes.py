"""Ways through the cave over many turns, by the real steps. Monsters are left out, and platforms stand still."""

import heapq
from collections.abc import Callable, Iterator
from functools import lru_cache

from delvekit.games.spelunk import abilities, movement, world
from delvekit.games.spelunk.book import Book, Chamber, Spot, Tile
from delvekit.games.spelunk.movement import Ground, Mover
from delvekit.games.spelunk.schema import Passage, Skill, Trap
from delvekit.games.spelunk.state import Body, State

LAVA_DIFFICULTY, LAVA_DAMAGE = 8, 10
PAIN, DEADLY = 4, 1000
Way = tuple[str, ...]
PASS: Way = ("pass",)


def peril(book: Book, state: State, hero: Body, room: Chamber, tile: Tile) -> int:
    """About how much health it costs to end a turn here, as far as is known."""
    kind, hazards = room.terrain[tile], book.content.hazards
    if kind == "pit":
        return DEADLY
    harm = hazards.spike_damage * (kind == "spikes")
    harm += LAVA_DAMAGE * (kind == "lava" and not abilities.resists(book, hero, LAVA_DIFFICULTY))
    harm += 3 * (kind == "gas" and not abilities.resists(book, hero, hazards.gas_difficulty))
    for fixture in room.fixtures:
        trap = fixture.thing
        if (
            isinstance(trap, Trap)
            and tile in fixture.tiles
            and world.known(state, fixture)
            and fixture.id not in state.switched
        ):
            harm += (trap.damage + 2 * bool(trap.status)) * (
                not trap.difficulty or not abilities.resists(book, hero, trap.difficulty)
            )
    return DEADLY if harm >= hero.hp else harm


def beyond(book: Book, state: State, room: Chamber, tile: Tile) -> Spot | None:
    """Where a known passage on this tile leads."""
    for fixture in room.fixtures:
        if (
            isinstance(fixture.thing, Passage)
            and fixture.thing.to
            and tile in fixture.tiles
            and world.known(state, fixture)
        ):
            return book.caves[state.cave].spot(fixture.thing.to)
    return None


def onward(book: Book, state: State, hero: Body, g: Ground, tile: Tile) -> list[tuple[Spot, Way, int]]:
    """Where one turn can lead, its steps, and what it costs."""
    perils = _perils(
        book, g.room, state.spotted, state.switched, hero.skills, hero.items, min(hero.hp, LAVA_DAMAGE + 1)
    )
    ways = _turn(g, movement.mover(book, hero), tile, perils)
    there = beyond(book, state, g.room, tile) if tile in g.room.marked and movement.supported(g, *tile) else None
    return [*ways, (there, PASS, 1)] if there else ways


@lru_cache(maxsize=256)
def _perils(
    book: Book,
    room: Chamber,
    spotted: tuple[str, ...],
    switched: tuple[str, ...],
    skills: tuple[Skill, ...],
    items: tuple[str, ...],
    hp: int,
) -> frozenset[tuple[Tile, int]]:
    state, hero = State(spotted=spotted, switched=switched), Body("", "", skills, hp, hp, items=items)
    risky = (tile for tile in room.space if room.terrain[tile] != "air" or tile in room.marked)
    return frozenset((tile, harm) for tile in risky if (harm := peril(book, state, hero, room, tile)))


@lru_cache(maxsize=16384)
def _turn(g: Ground, who: Mover, tile: Tile, perils: frozenset[tuple[Tile, int]]) -> list[tuple[Spot, Way, int]]:
    harms, ends = dict(perils), movement.reach(g, who, movement.start(g, *tile)).items()
    safe = ((end, path) for end, path in ends if harms.get(end, 0) < DEADLY)
    return [((g.room.id, *end), tuple([name for name, _ in path]), 1 + PAIN * harms.get(end, 0)) for end, path in safe]


def spread(
    book: Book, state: State, hero: Body, first: dict[Tile, Way], enters: Callable[[str], bool]
) -> Iterator[tuple[Spot, tuple[Way, ...]]]:
    """Each place where a turn can end, the cheapest first, with the steps of each turn on the way.

    `first` is where the turn under way can end, and how. Of equal ways, the one that does most in it is taken.
    """
    room = world.room_of(book, state, hero.room)
    best = {(room.id, *tile): PAIN * peril(book, state, hero, room, tile) for tile in first}
    queue: list[tuple[int, int, Spot, tuple[Way, ...]]] = sorted(
        (cost, -len(first[spot[1:]]), spot, (first[spot[1:]],)) for spot, cost in best.items()
    )
    grounds = {}
    while queue:
        cost, _, spot, turns = heapq.heappop(queue)
        if cost > best[spot]:
            continue
        yield spot, turns
        if spot[0] not in grounds:
            room = world.room_of(book, state, spot[0])
            others = frozenset((other.x, other.y) for other in state.inside(room.id) if other is not hero)
            grounds[spot[0]] = Ground(room, world.obstacles(state, room), others)
        for there, way, more in onward(book, state, hero, grounds[spot[0]], spot[1:]):
            if cost + more < best.get(there, 10**9) and enters(there[0]):
                best[there] = cost + more
                heapq.heappush(queue, (cost + more, -len(turns[0]), there, (*turns, way)))
