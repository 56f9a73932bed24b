"""The small steps of a hero's turn, and every place that they can lead. It knows geometry, and nothing else."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from delvekit.games.spelunk import abilities, world
from delvekit.games.spelunk.book import Book, Chamber, Tile
from delvekit.games.spelunk.schema import Skill
from delvekit.games.spelunk.state import Body, Motion, State

FALL, FALL_IN_WATER = 6, 3
STYLES = frozenset(["running-start", "max-height", "grab-the-ledge"])
"""The traits that matter after a jump has begun."""
Path = tuple[tuple[str, Tile], ...]
"""Steps, each with the tile that it leads to."""


class Leap(NamedTuple):
    height: int
    each_turn: int
    traits: frozenset[str]


class Mover(Struct, frozen=True, cache_hash=True):
    run: int
    leaps: tuple[Leap, ...]
    swims: bool


class Ground(Struct, frozen=True, cache_hash=True, gc=False):
    """`others` are the tiles of other heroes, which can be passed through and stood on."""

    room: Chamber
    solid: frozenset[Tile]
    others: frozenset[Tile] = frozenset()


def mover(book: Book, hero: Body) -> Mover:
    return _mover(book, hero.skills, hero.items, hero.status)


@lru_cache(maxsize=256)
def _mover(book: Book, skills: tuple[Skill, ...], items: tuple[str, ...], status: str) -> Mover:
    hero = Body("", "", skills, 1, 1, items=items)
    runs, jumps, resists = (abilities.of(book, hero, kind) for kind in ("run", "jump", "resist"))
    leaps = tuple(
        Leap(min(able.rank, 1) if status == "weight" else able.rank, able.jumps, able.traits) for able in jumps
    )
    return Mover(
        1 if status == "slow" else max(able.rank for able in runs),
        leaps,
        not any("sinks" in able.traits for able in resists),
    )


def ground(book: Book, state: State, hero: Body) -> Ground:
    room = book.caves[state.cave].rooms[hero.room]
    solid = world.obstacles(state, room)
    for monster in world.seen_monsters(book, state, room.id) if room.ruses else state.monsters[room.id]:
        solid = solid.union(monster.tiles)
    if len(state.heroes) == 1:
        return Ground(room, solid)
    return Ground(room, solid, frozenset([(o.x, o.y) for o in state.inside(room.id) if o is not hero]))


def supported(g: Ground, x: int, y: int) -> bool:
    below = x, y + 1
    return below not in g.room.space or below in g.solid or below in g.others


@lru_cache(maxsize=1024)
def start(g: Ground, x: int, y: int) -> Motion:
    return Motion(x, y, dropping=not supported(g, x, y))


def _spent(g: Ground, m: Motion) -> bool:
    return m.fallen >= (FALL_IN_WATER if (m.x, m.y) in g.room.water else FALL)


def _must_rise(g: Ground, who: Mover, m: Motion) -> bool:
    above = m.x, m.y - 1
    return bool(m.rise) and "max-height" in who.leaps[m.leap].traits and above in g.room.space and above not in g.solid


def can_end(g: Ground, who: Mover, m: Motion) -> bool:
    """On support or with the fall spent, and never in another hero's tile."""
    return (supported(g, m.x, m.y) or _spent(g, m)) and (m.x, m.y) not in g.others and not _must_rise(g, who, m)


def steps(g: Ground, who: Mover, m: Motion) -> Iterator[tuple[str, Motion]]:
    x, y, run, fallen, jumps, rise, shift, heading, leap, dropping = m
    space, solid = g.room.space, g.solid
    if g.room.terrain[x, y] == "pit":
        return
    wet, standing, forced = (x, y) in g.room.water, supported(g, x, y), _must_rise(g, who, m)
    headroom = (x, y - 1) in space and (x, y - 1) not in solid
    traits = who.leaps[leap].traits if leap >= 0 else frozenset()
    for name, dx in (("left", -1), ("right", 1)):
        if (x + dx, y) in space and (x + dx, y) not in solid:
            if run >= max(1, who.run - wet):
                continue
            if standing and not forced:
                yield name, Motion(x + dx, y, run + 1, fallen, jumps, 0, False, dx, -1, False)
            elif shift and ("running-start" not in traits or heading == dx):
                yield name, Motion(x + dx, y, run + 1, fallen, jumps, rise, False, heading, leap, dropping)
        elif (
            "grab-the-ledge" in traits
            and headroom
            and not (standing or forced)
            and (x + dx, y - 1) in space
            and (x + dx, y - 1) not in solid
        ):
            yield f"climb-{name}", Motion(x + dx, y - 1, run, fallen, jumps, 0, False, 0, -1, False)
    if headroom and rise:
        yield "rise", Motion(x, y - 1, run, fallen, jumps, rise - 1, True, heading, leap, False)
    if headroom and not forced and (standing or not dropping or _spent(g, m)):
        for index, (height, count, its) in enumerate(who.leaps):
            if height and jumps < count and (standing or "mid-air" in its or (wet and who.swims)):
                name = f"jump-{index + 1}" if index else "jump"
                yield name, Motion(x, y - 1, run, fallen, jumps + 1, height - 1, True, heading, index, False)
    if not (standing or forced or _spent(g, m)):
        yield "fall", Motion(x, y + 1, run, fallen + 1, jumps, 0, True, heading, leap, dropping)


@lru_cache(maxsize=4096)
def after(g: Ground, who: Mover, m: Motion, step: str) -> Motion:
    return dict(steps(g, who, m))[step]


@lru_cache(maxsize=2048)
def legal_steps(g: Ground, who: Mover, m: Motion) -> list[tuple[str, Motion]]:
    """Never one after which the turn cannot end. A hero who is alone can always come to rest."""
    return [(name, then) for name, then in steps(g, who, m) if not g.others or reach(g, who, then)]


def dropped(g: Ground, x: int, y: int) -> Tile:
    """Where a hero who does nothing but fall ends the turn."""
    m = Motion(x, y)
    while not (supported(g, m.x, m.y) or _spent(g, m) or g.room.terrain[m.x, m.y] == "pit"):
        m = m._replace(y=m.y + 1, fallen=m.fallen + 1)
    return m.x, m.y


def _flood(g: Ground, who: Mover, m: Motion) -> list[tuple[Motion, Path]]:
    """Every motion of this turn, by the fewest steps, but for any that only has less left than an earlier one."""
    run_up = any("running-start" in leap.traits for leap in who.leaps)
    styled = any(leap.traits & STYLES for leap in who.leaps)
    found: list[tuple[Motion, Path]] = [(m, ())]
    spent: dict[tuple[int, ...], list[tuple[int, int, int, bool]]] = {}
    for now, path in found:
        for name, then in steps(g, who, now):
            x, y, run, fallen, jumps, rise, shift, heading, leap, dropping = then
            key = (x, y, fallen, dropping, leap, rise, heading * run_up) if styled else (x, y, fallen, dropping)
            earlier = spent.setdefault(key, [])
            for its_run, its_jumps, its_rise, its_shift in earlier:
                if its_run <= run and its_jumps <= jumps and its_shift >= shift and its_rise >= rise:
                    break
            else:
                earlier.append((run, jumps, rise, shift))
                found.append((then, (*path, (name, (x, y)))))
    return found


@lru_cache(maxsize=8192)
def _survey(g: Ground, who: Mover, m: Motion) -> tuple[dict[Tile, Path], frozenset[Tile]]:
    ends: dict[Tile, Path] = {}
    found = _flood(g, who, m)
    for now, path in found:
        if now[:2] not in ends and (can_end(g, who, now) or g.room.terrain[now.x, now.y] == "pit"):
            ends[now.x, now.y] = path
    return ends, frozenset([(now.x, now.y) for now, _ in found])


def reach(g: Ground, who: Mover, m: Motion) -> dict[Tile, Path]:
    """Each tile where this turn can end, with the fewest steps to it. A bottomless pit ends it too."""
    return _survey(g, who, m)[0]


def by_way_of(g: Ground, who: Mover, m: Motion, tile: Tile) -> dict[Tile, Path]:
    """Each tile where this turn can end, alive, after touching another, which may be in mid-air."""
    ends: dict[Tile, Path] = {}
    for now, path in _flood(g, who, m) if tile in _survey(g, who, m)[1] else ():
        for end, rest in reach(g, who, now).items() if now[:2] == tile else ():
            if g.room.terrain[end] != "pit" and (end not in ends or len(path) + len(rest) < len(ends[end])):
                ends[end] = path + rest
    return ends
