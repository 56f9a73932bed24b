"""The wilderness and the dungeons. They follow from the state's `world` alone, whatever the party does.

Each place has dice of its own, so it is rolled only when it comes into sight, and in any order comes out the same.
What is dealt out over a whole world is a pure function of the pack and that number, and is cached.
"""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.dice import MAX_SEED, Dice
from delvekit.core.grid import EAST, SIDES, SOUTH, STEPS, opposite
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import bands, plans
from delvekit.games.expedition.rules.events.travels import Rumoured, Sighted
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, FIRST_ROOM, OPEN, TOWN, WALL, Area, Cell, Site, State, Trail

HEX_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
HEX_WAYS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
REGION = 3
TERRAIN, CLIMATE, CONTENTS, PLAN, LAYOUT, HIDING = range(6)


class Country(Struct, frozen=True):
    """What has to be dealt out over the whole wilderness, so that nothing comes twice."""

    roads: dict[str, tuple[Cell, ...]]  # towards each dungeon
    paved: frozenset[Cell]
    entrances: dict[Cell, str]
    landmarks: dict[Cell, str]
    secrets: dict[Cell, str]


def beside(site: Site, side: int) -> Site:
    dx, dy = (STEPS if site[0] else HEX_STEPS)[side]
    return site[0], site[1] + dx, site[2] + dy


def hexes_apart(a: Cell, b: Cell) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return (abs(dx) + abs(dy) + abs(dx + dy)) // 2


def side_towards(here: Cell, goal: Cell) -> int:
    return min(range(6), key=lambda side: hexes_apart(beside(("", *here), side)[1:], goal))


def bearing(here: Cell, goal: Cell) -> str:
    """Of the six ways, the one that points most nearly at the goal as the map is drawn."""
    dx, dy = goal[0] - here[0], goal[1] - here[1]
    along = [x * (2 * dx + dy) + y * (dx + 2 * dy) for x, y in HEX_STEPS]
    return HEX_WAYS[along.index(max(along))]


def on_map(book: Book, site: Site) -> bool:
    if site[0]:
        width, height = book.dungeons[site[0]].size
        return 0 <= site[1] < width and 0 <= site[2] < height
    (_, x, y), rim = site, book.rim
    return -rim <= x <= rim and -rim <= y <= rim and -rim <= x + y <= rim


def hexes(book: Book) -> list[Site]:
    span = range(-book.rim, book.rim + 1)
    return [("", x, y) for x in span for y in span if on_map(book, ("", x, y))]


@lru_cache(maxsize=1024)
def around(book: Book, site: Site) -> tuple[tuple[str, Site], ...]:
    """The way to each hex of the map that lies beside this one."""
    near = ((way, beside(site, side)) for side, way in enumerate(HEX_WAYS))
    return tuple((way, there) for way, there in near if on_map(book, there))


def last_room(book: Book, dungeon: str) -> Site:
    return dungeon, book.dungeons[dungeon].size[0] - 1, book.dungeons[dungeon].size[1] - 1


def _dice(world: int, site: Site, purpose: int, tier: int = 0) -> Dice:
    number = ((tier * 64 + site[1] + 32) * 64 + site[2] + 32) * 8 + purpose
    return Dice((world + number * 0xD1B54A32D192ED03) & MAX_SEED)


def _one_in(dice: Dice, sides: int) -> bool:
    return dice.secret(sides) == 1


@lru_cache(maxsize=16)
def _ring(distance: int) -> tuple[Cell, ...]:
    span = range(-distance, distance + 1)
    return tuple((x, y) for x in span for y in span if hexes_apart((x, y), (0, 0)) == distance)


@lru_cache(maxsize=32)
def _country(book: Book, world: int) -> Country:
    """An old road runs most of the way to each dungeon. Secrets keep to the nearer landmarks, where people pass."""
    dice, content, roads, entrances = _dice(world, TOWN, LAYOUT), book.content, {}, dict[Cell, str]()
    for dungeon in content.dungeons:
        goal = dice.pick([cell for cell in _ring(dungeon.distance) if cell not in entrances])
        road = [(0, 0)]
        while (far := hexes_apart(road[-1], goal)) > 1 + dungeon.distance // 3:
            steps = [(road[-1][0] + dx, road[-1][1] + dy) for dx, dy in HEX_STEPS]
            road.append(dice.pick([step for step in steps if hexes_apart(step, goal) < far]))
        roads[dungeon.id], entrances[goal] = tuple(road[1:]), dungeon.id
    paved = frozenset(cell for road in roads.values() for cell in road)
    taken, rings = paved.union(entrances), map(_ring, range(1, content.dungeons[-1].distance + 1))
    free = [cell for ring in rings for cell in ring if cell not in taken]
    landmarks = dict(zip(dice.deal(free, len(content.landmarks)), (p.id for p in content.landmarks), strict=False))
    secrets = [secret.id for secret in content.secrets if secret.where == "landmark"]
    near = [cell for cell in free if cell in landmarks][: 2 * len(secrets)]
    return Country(roads, paved, entrances, landmarks, dict(zip(dice.deal(near, len(secrets)), secrets, strict=False)))


@lru_cache(maxsize=32)
def _plan(book: Book, world: int) -> plans.Plan:
    return plans.draw_up(book.content, _dice(world, TOWN, PLAN))


def found_town(turn: Turn) -> None:
    turn.state.areas[TOWN] = Area(turn.book.content.terrains[0].id, visited=True)
    survey(turn, TOWN)


def hear_rumour(turn: Turn) -> None:
    """It puts the next dungeon on the map, with its road."""
    state, dungeon = turn.state, turn.book.content.dungeons[turn.state.rumours]
    country, state.rumours = _country(turn.book, state.world), state.rumours + 1
    if dungeon.id not in state.entrances.values():
        # Its own hex can be taken only where the world was drawn anew under a game, as for a bot's fork.
        own = [cell for cell, key in country.entrances.items() if key == dungeon.id]
        goal = next(cell for cell in (*own, *_ring(dungeon.distance)) if cell not in state.entrances)
        state.entrances = state.entrances | {goal: dungeon.id}
        glimpse(turn, ("", *goal))
    for cell in country.roads[dungeon.id]:
        glimpse(turn, ("", *cell))
    turn.tell(Rumoured(dungeon))


def hidden_hex(book: Book, state: State, door: Cell) -> Cell | None:
    """Where a dungeon's hidden entrance is: beside its door, clear of landmarks and of other dungeons."""
    country = _country(book, state.world)
    others = [cell for cell, key in country.entrances.items() if key != state.entrances[door]]
    near = [there[1:] for _, there in around(book, ("", *door))]
    free = [cell for cell in near if cell not in country.landmarks and all(hexes_apart(cell, o) > 1 for o in others)]
    return _dice(state.world, ("", *door), HIDING).pick(free) if free else None


def survey(turn: Turn, site: Site) -> None:
    for _, there in around(turn.book, site):
        if there not in turn.state.areas:
            glimpse(turn, there)


def glimpse(turn: Turn, site: Site) -> None:
    """What can be told from next door: what a room is, or a hex's terrain and what stands on it."""
    book, state, cell = turn.book, turn.state, site[1:]
    if site in state.areas:
        return
    if site[0]:
        room = _plan(book, state.world).rooms[site]
        state.areas[site] = Area(room, room)
        return
    country, dice = _country(book, state.world), _dice(state.world, site, TERRAIN)
    follows_its_region = dice.secret(2) == 2
    if follows_its_region:
        dice = _dice(state.world, ("", cell[0] // REGION, cell[1] // REGION), CLIMATE)
    terrain = dice.pick(book.content.terrains).id
    state.areas[site] = Area(terrain, country.landmarks.get(cell, ""))
    if cell in country.paved:
        state.roads |= {cell}
    if (key := country.entrances.get(cell)) and key not in state.entrances.values() and cell not in state.entrances:
        state.entrances = state.entrances | {cell: key}
        turn.tell(Sighted(book.dungeons[key], cell))


def furnish(turn: Turn, site: Site) -> None:
    """On the first visit."""
    glimpse(turn, site)
    dice = _dice(turn.state.world, site, CONTENTS, turn.book.tier(site[0]))
    furnished = _room if site[0] else _hex
    turn.state.areas[site] = furnished(turn.book, turn.state, site, dice)


def _trap(book: Book, dice: Dice, where: str, one_in: int) -> str:
    traps = [trap.id for trap in book.content.traps if trap.where == where] if _one_in(dice, one_in) else ()
    return dice.pick(traps) if traps else ""


def _hex(book: Book, state: State, site: Site, dice: Dice) -> Area:
    area, cell, trail = state.areas[site], site[1:], None
    if cell in state.roads or cell in state.entrances:
        return replace(area, visited=True)
    if _one_in(dice, 6) and on_map(book, beside(site, side := dice.secret(6) - 1)):
        days_old = dice.secret(6) - 1
        trail = Trail(side, state.minute // DAY - days_old)
    secret = _country(book, state.world).secrets.get(cell, "") if area.place else ""
    return replace(area, visited=True, secret=secret, trail=trail, trap=_trap(book, dice, "wilderness", 8))


def _room(book: Book, state: State, site: Site, dice: Dice) -> Area:
    doors = [_door(book, state, site, side) for side in SIDES]
    onward = [side for side in (EAST, SOUTH) if on_map(book, beside(site, side))]
    if onward and all(doors[side] == WALL for side in onward):  # only where the world was drawn anew under a game
        doors[onward[0]] = OPEN
        open_door(state, site, onward[0])
    first, last = site[1:] == FIRST_ROOM, site == last_room(book, site[0])
    plan = _plan(book, state.world)
    trapped = site in plan.trapped
    lived_in = last or (not first and not trapped and _one_in(dice, 3))
    dwellers = bands.roll(book, site[0], dice, guardian=last) if lived_in else None
    return replace(
        state.areas[site],
        doors="".join(doors),
        visited=True,
        secret=plan.secrets.get(site, ""),
        trap="" if first or dwellers else _trap(book, dice, "room", 1 if trapped else 5),
        dwellers=dwellers,
        prize=last,
    )


def _door(book: Book, state: State, site: Site, side: int) -> str:
    if not on_map(book, there := beside(site, side)):
        return WALL
    if (neighbour := state.areas.get(there)) and neighbour.visited:
        return neighbour.doors[opposite(side)]
    return _plan(book, state.world).doors[(site, side) if side in (EAST, SOUTH) else (there, opposite(side))]


def open_door(state: State, site: Site, side: int) -> None:
    for room, its_side in ((site, side), (beside(site, side), opposite(side))):
        if (area := state.areas.get(room)) and area.visited:
            state.areas[room] = replace(area, doors=area.doors[:its_side] + OPEN + area.doors[its_side + 1 :])
