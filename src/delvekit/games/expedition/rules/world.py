"""The wilderness and the dungeons. They follow from the state's `world` alone, whatever the party does.

Each place has dice of its own, so it is rolled only when it comes into sight, and in any order comes out the same.
What is dealt out over a whole world is a pure function of the pack and that number, and is cached.
"""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.dice import MAX_SEED, Dice, throw
from delvekit.core.grid import EAST, SIDES, SOUTH, STEPS, opposite
from delvekit.games.expedition.content import layout
from delvekit.games.expedition.content.book import Book, deck, distance, room_key
from delvekit.games.expedition.rules import bands, doors, memory, plans
from delvekit.games.expedition.rules.events.story import Marked
from delvekit.games.expedition.rules.events.travels import Rumoured, Sighted
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, FIRST_ROOM, OPEN, TOWN, WALL, Area, Cell, Dwellers, Site, State, Trail

HEX_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
HEX_WAYS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
REGION = 3
TERRAIN, CLIMATE, CONTENTS, PLAN, LAYOUT, HIDING, GOAL = range(7)


class Country(Struct, frozen=True):
    """What has to be dealt out over the whole wilderness, so that nothing comes twice."""

    roads: dict[str, tuple[Cell, ...]]  # towards each dungeon
    paved: frozenset[Cell]
    entrances: dict[Cell, str]
    landmarks: dict[Cell, str]
    secrets: dict[Cell, str]


hexes_apart = layout.hexes_apart


def beside(site: Site, side: int) -> Site:
    dx, dy = (STEPS if site[0] else HEX_STEPS)[side]
    return site[0], site[1] + dx, site[2] + dy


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
    return book.last_rooms[dungeon]


def _dice(world: int, site: Site, purpose: int, dungeon: int = 0) -> Dice:
    number = ((dungeon * 64 + site[1] + 32) * 64 + site[2] + 32) * 8 + purpose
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
    named = [dungeon.hex for dungeon in content.dungeons] + [place.hex for place in content.landmarks]
    fixed = {layout.hex_at(name) for name in named if name}
    for dungeon in content.dungeons:
        if dungeon.hex:
            goal = layout.hex_at(dungeon.hex)
        else:
            goal = dice.pick([cell for cell in _ring(dungeon.distance) if cell not in entrances and cell not in fixed])
        roads[dungeon.id], entrances[goal] = _road(goal, dice) if dungeon.road else (), dungeon.id
    paved = frozenset(cell for road in roads.values() for cell in road)
    placed = _landmarks_at_a_distance(book, {*entrances, *fixed}, paved, dice)
    taken, rings = paved.union(entrances, placed), map(_ring, range(1, book.rim))
    free = [cell for ring in rings for cell in ring if cell not in taken]
    rest = [place.id for place in book.loose_landmarks]
    landmarks = dict(zip(dice.deal(free, len(rest)), rest, strict=False)) | placed
    secrets = [secret.id for secret in content.secrets if secret.where == "landmark"]
    near = [cell for cell in (*free, *placed) if cell in landmarks][: 2 * len(secrets)]
    return Country(roads, paved, entrances, landmarks, dict(zip(dice.deal(near, len(secrets)), secrets, strict=False)))


def _road(goal: Cell, dice: Dice) -> tuple[Cell, ...]:
    road, trackless = [(0, 0)], 1 + hexes_apart(goal, (0, 0)) // 3
    while (far := hexes_apart(road[-1], goal)) > trackless:
        steps = [(road[-1][0] + dx, road[-1][1] + dy) for dx, dy in HEX_STEPS]
        road.append(dice.pick([step for step in steps if hexes_apart(step, goal) < far]))
    return tuple(road[1:])


def _landmarks_at_a_distance(book: Book, taken: set[Cell], paved: frozenset[Cell], dice: Dice) -> dict[Cell, str]:
    """They keep off the roads while there is room."""
    placed = {}
    for place in book.content.landmarks:
        if place.hex:
            placed[layout.hex_at(place.hex)] = place.id
        elif place.distance:
            free = [cell for cell in _ring(place.distance) if cell not in taken and cell not in placed]
            placed[dice.pick([cell for cell in free if cell not in paved] or free)] = place.id
    return placed


def draw_goal(book: Book, world: int) -> str:
    return _dice(world, TOWN, GOAL).pick(deck(book.goals.values())).id


@lru_cache(maxsize=32)
def _plan(book: Book, world: int) -> plans.Plan:
    return plans.draw_up(book.content, _dice(world, TOWN, PLAN))


def found_town(turn: Turn) -> None:
    turn.state.areas[TOWN] = Area(turn.book.content.terrains[0].id, visited=True)
    survey(turn, TOWN)


def hear_rumour(turn: Turn) -> None:
    """It puts the next dungeon on the map."""
    book, state = turn.book, turn.state
    dungeon, state.rumours = book.rumoured[state.rumours], state.rumours + 1
    put_on_the_map(turn, dungeon.id)
    turn.tell(Rumoured(memory.as_told(book, state, dungeon)))


def put_on_the_map(turn: Turn, dungeon: str) -> Cell:
    """With its road."""
    state, country = turn.state, _country(turn.book, turn.state.world)
    if dungeon not in state.entrances.values():
        # Its own hex can be taken only where the world was drawn anew under a game, as for a bot's fork.
        own = [cell for cell, key in country.entrances.items() if key == dungeon]
        ring = _ring(distance(turn.book.dungeons[dungeon]))
        goal = next(cell for cell in (*own, *ring) if cell not in state.entrances)
        state.entrances = state.entrances | {goal: dungeon}
        glimpse(turn, ("", *goal))
    for cell in country.roads[dungeon]:
        glimpse(turn, ("", *cell))
    return next(cell for cell, key in state.entrances.items() if key == dungeon)


def reveal(turn: Turn, place: str) -> None:
    """A dungeon or a landmark. A landmark that is known already is marked again, as a place to go back to."""
    book, state = turn.book, turn.state
    if place in book.dungeons:
        turn.tell(Marked(book.dungeons[place].name, layout.hex_id(put_on_the_map(turn, place))))
        return
    seen = (site[1:] for site, area in state.areas.items() if area.place == place)
    dealt = (cell for cell, key in _country(book, state.world).landmarks.items() if key == place)
    if cell := next(seen, None) or next(dealt, None):
        site = ("", *cell)
        glimpse(turn, site)
        state.areas[site] = replace(state.areas[site], place=place)
        if site not in state.marked and (state.lost_since or site != state.at):
            state.marked += (site,)
        turn.tell(Marked(book.landmarks[place].name, layout.hex_id(cell)))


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
        keyed = book.layouts.get(site[0])
        room = room_key(site[0], keyed.rooms[site].id) if keyed else _plan(book, state.world).rooms[site]
        state.areas[site] = Area(room, room)
        return
    country, dice = _country(book, state.world), _dice(state.world, site, TERRAIN)
    follows_its_region = dice.secret(2) == 2
    if follows_its_region:
        dice = _dice(state.world, ("", cell[0] // REGION, cell[1] // REGION), CLIMATE)
    terrain = dice.pick(book.terrain_deck).id
    state.areas[site] = Area(terrain, country.landmarks.get(cell, ""))
    if cell in country.paved:
        state.roads |= {cell}
    if (key := country.entrances.get(cell)) and key not in state.entrances.values() and cell not in state.entrances:
        state.entrances = state.entrances | {cell: key}
        turn.tell(Sighted(book.dungeons[key], cell))


def furnish(turn: Turn, site: Site) -> None:
    """On the first visit."""
    glimpse(turn, site)
    dice = _dice(turn.state.world, site, CONTENTS, turn.book.numbers[site[0]])
    furnished = _keyed_room if site[0] in turn.book.layouts else _room if site[0] else _hex
    turn.state.areas[site] = furnished(turn.book, turn.state, site, dice)


def _trap(book: Book, dice: Dice, where: str, one_in: int) -> str:
    traps = deck(trap for trap in book.content.traps if trap.where == where) if _one_in(dice, one_in) else ()
    return dice.pick(traps).id if traps else ""


def _hex(book: Book, state: State, site: Site, dice: Dice) -> Area:
    area, cell, trail = state.areas[site], site[1:], None
    if cell in state.roads or cell in state.entrances:
        return replace(area, visited=True)
    if _one_in(dice, 6) and on_map(book, beside(site, side := dice.secret(6) - 1)):
        days_old = dice.secret(6) - 1
        trail = Trail(side, state.minute // DAY - days_old)
    secret = _country(book, state.world).secrets.get(cell, "") if area.place else ""
    hazard = _trap(book, dice, "wilderness", state.house.hazards_one_in)
    return replace(area, visited=True, secret=secret, trail=trail, trap=hazard)


def _room(book: Book, state: State, site: Site, dice: Dice) -> Area:
    sides = [_door(book, state, site, side) for side in SIDES]
    onward = [side for side in (EAST, SOUTH) if on_map(book, beside(site, side))]
    if onward and all(sides[side] == WALL for side in onward):  # only where the world was drawn anew under a game
        sides[onward[0]] = OPEN
        doors.open_up(book, state, site, doors.exits(book, site)[onward[0]])
    first, last = site[1:] == FIRST_ROOM, site == book.last_rooms[site[0]]
    plan = _plan(book, state.world)
    trapped = site in plan.trapped
    lived_in = last or (not first and not trapped and _one_in(dice, state.house.dwellers_one_in))
    dwellers = bands.roll(book, state, site[0], dice, guardian=last) if lived_in else None
    return replace(
        state.areas[site],
        doors="".join(sides),
        visited=True,
        secret=plan.secrets.get(site, ""),
        trap="" if first or dwellers else _trap(book, dice, "room", 1 if trapped else state.house.traps_one_in),
        dwellers=dwellers,
        prize=last,
    )


def _door(book: Book, state: State, site: Site, side: int) -> str:
    if not on_map(book, there := beside(site, side)):
        return WALL
    if (neighbour := state.areas.get(there)) and neighbour.visited:
        return neighbour.doors[opposite(side)]
    return _plan(book, state.world).doors[(site, side) if side in (EAST, SOUTH) else (there, opposite(side))]


def _keyed_room(book: Book, state: State, site: Site, dice: Dice) -> Area:
    """A door that is open from either side is open from both, once the party has been there."""
    keyed, letters = book.layouts[site[0]], []
    room, is_last = keyed.rooms[site], site == keyed.prize
    for way in keyed.exits[site]:
        beyond, letter = state.areas.get(way.there), doors.as_built(way)
        if letter == OPEN:
            doors.open_up(book, state, site, way)
        elif beyond and beyond.visited and beyond.doors[doors.from_behind(book, way)] == OPEN:
            letter = OPEN
        letters.append(letter)
    dwellers = None
    if key := room.occupants or (book.dungeons[site[0]].guardian if is_last else None):
        dwellers = Dwellers(key, max(1, throw(dice, room.number or book.creatures[key].number, "how many")))
    return replace(
        state.areas[site],
        doors="".join(letters),
        visited=True,
        searched=room.search if room.passage else 0,
        secret=room.secret or "",
        trap=room.trap or "",
        dwellers=dwellers,
        prize=is_last,
    )
