"""The monsters' routines, and the order that is worst for the heroes."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.grammar import the
from delvekit.core.grid import STEPS
from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Tile
from delvekit.games.spelunk.content.schema import Lair
from delvekit.games.spelunk.rules import abilities, aiming, events, harm, ruses, strikes, world
from delvekit.games.spelunk.rules.movement import FALL
from delvekit.games.spelunk.rules.sight import distance, is_within
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State

MOST_ORDERED, POUNCE = 5, 2
MOST_AIMS = 4_000
DOWN = (0, 1)


class Way(NamedTuple):
    """Where a monster can go: its own tile and each that follows, and how much of its Run that takes."""

    tiles: tuple[Tile, ...]
    run: int


def spawn(book: Book, state: State, room: Chamber) -> list[Body]:
    return [_born(book, state, lair) for lair in room.lairs if world.is_there(state, lair)]


def _born(book: Book, state: State, lair: Fixture[Lair]) -> Body:
    kind = book.monsters[lair.thing.monster]
    monster = Body(lair.id, the(kind), kind.skills, kind.health, kind.health, kind.id, *lair.spot, size=kind.size)
    monster.asleep, monster.hidden = lair.thing.asleep, not world.is_known(state, lair)
    return monster


def gap(monster: Body, hero: Body, at: Tile | None = None) -> int:
    """The range between them, or what it would be with the monster `at` another tile."""
    x, y = at or (monster.x, monster.y)
    return max(x - hero.x, hero.x - x - monster.size[0] + 1, 0) + max(y - hero.y, hero.y - y - monster.size[1] + 1, 0)


# The order


def act_all(turn: Turn, room: str) -> None:
    for key in worst_order(turn, room):
        act(turn, room, key)


def worst_order(turn: Turn, room: str) -> list[str]:
    """Every order of up to five that could reach a hero, or get in the way; of more, the worst next each time."""
    present = turn.state.monsters[room]
    if len(present) < 2:
        return [monster.id for monster in present]
    near = [monster.id for monster in present if _matters(turn.book, turn.state, monster)]
    rest = [monster.id for monster in present if monster.id not in near]
    if len(near) > MOST_ORDERED:
        near = _greedy_order(turn, room, near)
    elif len(near) > 1:
        near = list(max(permutations(near), key=lambda order: _harm_done(turn, room, order)))
    return near + rest


def _greedy_order(turn: Turn, room: str, left: list[str]) -> list[str]:
    trial, order = turn.rehearsal(), list[str]()
    while left:
        order.append(max(left, key=lambda key: _harm_done(trial, room, [key])))
        left = [key for key in left if key != order[-1]]
        act(trial, room, order[-1])
    turn.steps = trial.steps
    return order


def _harm_done(turn: Turn, room: str, order: Sequence[str]) -> tuple[int, int]:
    """Heroes killed, then expected damage in tenths: a Critical adds a tenth to its blow."""
    trial, tenths = turn.rehearsal(), 0
    for key in order:
        turn.count_step()
        before, trial.dice.log = sum(hero.hp for hero in trial.state.heroes), []
        act(trial, room, key)
        dealt = before - sum(hero.hp for hero in trial.state.heroes)
        may_be_critical = any(name == strikes.CRITICAL_ROLL for name, _, _ in trial.dice.log)
        tenths += dealt * (11 if may_be_critical else 10)
    return len(turn.state.inside()) - len(trial.state.inside()), tenths


def _matters(book: Book, state: State, monster: Body) -> bool:
    able = abilities.every(book, monster)
    span = sum(each.rank for each in able["run"] + able["jump"])
    span += max([each.reach for each in able["strike"]], default=1) + 1
    return not monster.asleep and any(gap(monster, hero) <= span for hero in state.inside(monster.room))


# One monster's turn


def act(turn: Turn, room: str, key: str) -> None:
    """It falls, strikes if it can, moves, and strikes then if it has not."""
    book, state, heroes = turn.book, turn.state, turn.state.inside(room)
    monster = next((monster for monster in state.monsters[room] if monster.id == key), None)
    if monster is None or not heroes:
        return
    nearest = min([gap(monster, hero) for hero in heroes])
    if not _stir(turn, monster, nearest):
        return
    harm.suffer(turn, monster)
    flying = _flies(book, monster)
    if not flying:
        harm.shove(turn, monster, DOWN, FALL)
    if monster.status == "stun" or not monster.hp:
        return
    prey = _prey(turn, monster, heroes)
    struck, start = _attack(turn, monster, moved=False), monster.tile
    holds_still = struck and (nearest > 1 or abilities.with_trait(book, monster, "strike", "heavy") is not None)
    if monster.hp and not holds_still and (run := _run_of(book, monster)):
        _move(turn, monster, prey, run, flying)
    if monster.hp and not struck:
        _attack(turn, monster, moved=monster.tile != start)


def _stir(turn: Turn, monster: Body, nearest: int) -> bool:
    """Say whether it takes this turn. A sleeper wakes to a neighbour, and an ambusher waits until one is close."""
    if monster.asleep:
        if nearest <= 1:
            monster.asleep = False
            turn.tell(events.Woke(monster.name, monster.spot, token=monster.id))
        return False
    lurks = monster.hidden or turn.book.monsters[monster.monster].routine == "ambush"
    if lurks and not monster.stirred and nearest > POUNCE:
        return False
    monster.stirred = True
    if monster.hidden:
        ruses.unmask(turn, turn.layout.fixtures[monster.id], "pounced")
    return True


def _prey(turn: Turn, monster: Body, heroes: list[Body]) -> list[Body]:
    """The heroes whom it can get at without leaving its habitat."""
    home, kind = turn.layout.fixtures[monster.id].tiles[0], turn.book.monsters[monster.monster]
    return [hero for hero in heroes if distance(home, hero.tile) <= kind.habitat + max(monster.size)]


def _flies(book: Book, monster: Body) -> bool:
    return monster.status != "weight" and abilities.with_trait(book, monster, "run", "flight") is not None


def _run_of(book: Book, monster: Body) -> int:
    run = 0 if book.monsters[monster.monster].routine == "shoot" else abilities.top_rank(book, monster, "run")
    return min(run, 1) if monster.status == "slow" else run


def _attack(turn: Turn, monster: Body, *, moved: bool) -> bool:
    """With its first Strike that can be aimed, at the weakest hero that it can be aimed at."""
    if monster.status == "seal":
        return False
    for able in abilities.of(turn.book, monster, "strike"):
        if aiming.is_ready(monster, able, moved=moved):
            for hero in sorted(turn.state.inside(monster.room), key=lambda hero: hero.hp):
                if aiming.can_aim(turn.book, turn.state, monster, able, hero.tile):
                    strikes.end_persistent(turn.state, monster)
                    strikes.strike(turn, monster, able, hero.tile)
                    return True
    return False


def _move(turn: Turn, monster: Body, prey: list[Body], run: int, flying: bool) -> None:
    kind, home = turn.book.monsters[monster.monster], turn.layout.fixtures[monster.id].tiles[0]
    ways = _in_habitat(turn, monster, run, flying)
    if kind.routine == "patrol" or not (prey or kind.routine in ("guard", "ambush")):
        way, prey = _patrol(turn.state, monster, ways, run)
    elif prey:
        way = min(ways, key=lambda way: (min((gap(monster, hero, way.tiles[-1]), hero.hp) for hero in prey), way.run))
    else:
        way = min(ways, key=lambda way: (distance(home, way.tiles[-1]), way.run))
    _follow(turn, monster, way)
    _bump(turn, monster, prey, run - way.run)


def _in_habitat(turn: Turn, monster: Body, run: int, flying: bool) -> list[Way]:
    """The first is to stay where it is."""
    habitat, home = turn.book.monsters[monster.monster].habitat, turn.layout.fixtures[monster.id].tiles[0]
    ways = [way for way in _ways(turn, monster, run, flying) if distance(home, way.tiles[-1]) <= habitat]
    return [Way((monster.tile,), 0), *ways]


def _patrol(state: State, monster: Body, ways: list[Way], run: int) -> tuple[Way, list[Body]]:
    """As far as it can the way that it faces, and whom it then has in front. It turns at anything else."""
    way = max(ways, key=lambda way: ((way.tiles[-1][0] - monster.x) * monster.facing, -len(way.tiles)))
    end = way.tiles[-1]
    heroes = state.inside(monster.room)
    ahead = [hero for hero in heroes if gap(monster, hero, end) == 1 and (hero.x - end[0]) * monster.facing > 0]
    if way.run < run and not ahead:
        monster.facing = -monster.facing
    return way, ahead


def _follow(turn: Turn, monster: Body, way: Way) -> None:
    """Its way is cut short if something on it kills or shoves it."""
    for tile in way.tiles[1:]:
        monster.x, monster.y = tile
        harm.touch_spikes(turn, monster)
        strikes.meet_lingering(turn, monster)
        if not monster.hp or monster.tile != tile:
            break
    if monster.hp and monster.tile != way.tiles[0]:
        turn.tell(events.MonsterMoved(monster.name, way.tiles[0], monster.spot, monster.id))


def _bump(turn: Turn, monster: Body, prey: list[Body], run_left: int) -> None:
    """A bump takes a point of Run, but coming down on a hero takes none."""
    for hero in prey:
        is_beneath = hero.y >= monster.y + monster.size[1]
        if hero.hp and gap(monster, hero) == 1 and (run_left > 0 or is_beneath):
            strikes.collide(turn, monster, hero)
            run_left -= 1


def reach(turn: Turn, monster: Body) -> set[Tile]:
    """The tiles that it could get to, touch or strike in its next turn. Of a great many aims, the nearest are tried."""
    book, space, run = turn.book, turn.room(monster.room).space, _run_of(turn.book, monster)
    ables = abilities.of(book, monster, "strike")
    has_aura, found, tried = any("damage-aura" in able.traits for able in ables), set[Tile](), 0
    ways = _in_habitat(turn, monster, run, _flies(book, monster))
    if book.monsters[monster.monster].routine == "patrol":
        ways = [way for way in ways if (way.tiles[-1][0] - monster.x) * monster.facing >= 0]
    for way in ways:
        there = replace(monster, x=way.tiles[-1][0], y=way.tiles[-1][1])
        found.update(there.tiles)
        if has_aura and way.run < run:
            found.update((x + dx, y + dy) for x, y in there.tiles for dx, dy in STEPS)
        for able in ables:
            if tried < MOST_AIMS and aiming.is_ready(there, able, moved=bool(way.run)):
                near = [tile for tile in space - found if is_within(able.reach, tile, there.tiles)]
                found.update(tile for tile in near if aiming.can_aim(book, turn.state, there, able, tile))
                tried += len(space)
    return found & space - world.obstacles(turn.state, turn.room(monster.room))


class _Space:
    """Where a monster has room to be."""

    def __init__(self, turn: Turn, monster: Body) -> None:
        self.room = turn.room(monster.room)
        self.blocked = world.in_the_way(turn.state, self.room, monster)
        self.shape = [(x - monster.x, y - monster.y) for x, y in monster.tiles]

    def fits(self, x: int, y: int) -> bool:
        for dx, dy in self.shape:
            if (x + dx, y + dy) not in self.room.space or (x + dx, y + dy) in self.blocked:
                return False
        return True

    def is_safe(self, tile: Tile) -> bool:
        return tile not in self.room.pits and tile not in self.room.lava

    def drop(self, x: int, y: int) -> int | None:
        """How far down the floor is, if one turn's fall would reach it."""
        for tiles in range(FALL + 1):
            if not self.fits(x, y + tiles + 1):
                return tiles
        return None


def _ways(turn: Turn, monster: Body, run: int, flying: bool) -> Iterator[Way]:
    """None leads into a pit or lava."""
    space = _Space(turn, monster)
    if flying:
        return _flights(space, monster.tile, run)
    jump = abilities.top_rank(turn.book, monster, "jump")
    return _walks(space, monster.tile, run, min(jump, 1) if monster.status == "weight" else jump)


def _flights(space: _Space, start: Tile, run: int) -> Iterator[Way]:
    reached, paths = {start}, list[tuple[Tile, ...]]([(start,)])
    for path in paths:
        if len(path) > run:
            return
        for tile in [(path[-1][0] + dx, path[-1][1] + dy) for dx, dy in STEPS]:
            if tile not in reached and space.fits(*tile) and space.is_safe(tile):
                reached.add(tile)
                paths.append((*path, tile))
                yield Way(paths[-1], len(path))


def _walks(space: _Space, start: Tile, run: int, jump: int) -> Iterator[Way]:
    """Up by as much as its Jump, along, and down to the floor. One that cannot jump never steps off a ledge."""
    for height in range(jump + 1):
        y = start[1] - height
        if not space.fits(start[0], y):
            return
        for dx in (-1, 1):
            path = tuple([(start[0], start[1] - n) for n in range(height + 1)])
            for used in range(1, run + 1):
                x = start[0] + dx * used
                if not space.fits(x, y):
                    break
                path += ((x, y),)
                drop = space.drop(x, y)
                if drop is not None and (jump or not drop) and space.is_safe((x, y + drop)):
                    yield Way(path + tuple([(x, y + n) for n in range(1, drop + 1)]), used)
                if drop != 0 and not height:
                    break
