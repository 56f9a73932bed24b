"""Running and jumping: the small steps of a hero's turn, and every place that they can lead.

Below `ground` it is geometry alone, on values that never change. So its searches can be remembered.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from delvekit.games.spelunk.content.book import Book, Chamber, Tile
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.rules import abilities, world
from delvekit.games.spelunk.state import Body, Motion, State

FALL, FALL_IN_WATER = 6, 3
STYLES = ("grab-the-ledge", "max-height", "running-start")
"""The modifiers that matter after a jump has begun."""
SIDEWAYS = (("left", -1), ("right", 1))
Path = tuple[tuple[str, Tile], ...]
"""Steps, each with the tile that it leads to."""


class Leap(NamedTuple):
    step: str
    height: int
    each_turn: int
    mid_air: bool
    style: tuple[str, ...]


class Mover(Struct, frozen=True, cache_hash=True):
    run: int
    leaps: tuple[Leap, ...]
    sinks: bool
    run_to_climb: int = 1


class Ground(Struct, frozen=True, cache_hash=True, gc=False):
    """`others` are the tiles of other heroes, which can be passed through and stood on."""

    room: Chamber
    solid: frozenset[Tile]
    others: frozenset[Tile] = frozenset()

    def is_free(self, x: int, y: int) -> bool:
        return (x, y) in self.room.space and (x, y) not in self.solid

    def supports(self, x: int, y: int) -> bool:
        below = x, y + 1
        return below not in self.room.space or below in self.solid or below in self.others


def mover(book: Book, hero: Body, *, thrifty: bool = False) -> Mover:
    """One who is `thrifty` spends no one-use treasure."""
    able = abilities.every(book, hero)
    return _mover(able["run"], able["jump"], able["resist"], hero.status, thrifty)


@lru_cache(maxsize=256)
def _mover(
    runs: tuple[Ability, ...], jumps: tuple[Ability, ...], resists: tuple[Ability, ...], status: str, thrifty: bool
) -> Mover:
    leaps = tuple(
        Leap(
            jump_step(index),
            min(able.rank, 1) if status == "weight" else able.rank,
            1 if able.once else able.jumps,
            "mid-air" in able.traits,
            tuple(trait for trait in STYLES if trait in able.traits),
        )
        for index, able in enumerate(jumps)
        if not (thrifty and able.once)
    )
    run = 1 if status == "slow" else max(able.rank for able in runs if not (thrifty and able.once))
    return Mover(run, leaps, any("sinks" in able.traits for able in resists))


def jump_step(index: int) -> str:
    return f"jump-{index + 1}" if index else "jump"


def jump_for(book: Book, hero: Body, step: str) -> Ability | None:
    """The Jump that a step uses, if it starts one."""
    for index, able in enumerate(abilities.of(book, hero, "jump")):
        if jump_step(index) == step:
            return able
    return None


def ground(book: Book, state: State, hero: Body) -> Ground:
    room = world.room_of(book, state, hero.room)
    solid = world.obstacles(state, room)
    for monster in state.seen(room.id):
        solid = solid.union(monster.tiles)
    return Ground(room, solid, other_heroes(state, room, hero))


def other_heroes(state: State, room: Chamber, hero: Body) -> frozenset[Tile]:
    if len(state.heroes) == 1:
        return frozenset()
    return frozenset([other.tile for other in state.inside(room.id) if other is not hero])


def start(g: Ground, x: int, y: int) -> Motion:
    return Motion(x, y, dropping=not g.supports(x, y))


def run_left(g: Ground, who: Mover, m: Motion) -> int:
    """Water takes 1 from Run, but never the last."""
    run = who.run - 1 if (m.x, m.y) in g.room.water else who.run
    return max(0, max(1, run) - m.run)


def _fall_is_spent(g: Ground, m: Motion) -> bool:
    return m.fallen >= (FALL_IN_WATER if (m.x, m.y) in g.room.water else FALL)


def _must_rise(g: Ground, m: Motion) -> bool:
    return m.rise > 0 and "max-height" in m.style and g.is_free(m.x, m.y - 1)


def can_end(g: Ground, m: Motion) -> bool:
    """On support or with the fall spent, and never in another hero's tile."""
    return (g.supports(m.x, m.y) or _fall_is_spent(g, m)) and (m.x, m.y) not in g.others and not _must_rise(g, m)


def steps(g: Ground, who: Mover, m: Motion) -> Iterator[tuple[str, Motion]]:
    if (m.x, m.y) in g.room.pits:
        return
    standing, forced, headroom = g.supports(m.x, m.y), _must_rise(g, m), g.is_free(m.x, m.y - 1)
    x, y, run, fallen, jumps, rise, shift, heading, style, dropping = m
    allowance = run_left(g, who, m)
    for name, dx in SIDEWAYS:
        if not g.is_free(x + dx, y):
            can_grab = "grab-the-ledge" in style and headroom and not (standing or forced)
            if can_grab and allowance >= who.run_to_climb and g.is_free(x + dx, y - 1):
                yield f"climb-{name}", Motion(x + dx, y - 1, run + who.run_to_climb, fallen, jumps)
        elif allowance and standing and not forced:
            yield name, Motion(x + dx, y, run + 1, fallen, jumps, heading=dx)
        elif allowance and shift and ("running-start" not in style or heading == dx):
            yield name, Motion(x + dx, y, run + 1, fallen, jumps, rise, False, heading, style, dropping)
    if headroom and rise:
        yield "rise", Motion(x, y - 1, run, fallen, jumps, rise - 1, True, heading, style)
    must_fall_first = dropping and not standing and not _fall_is_spent(g, m)
    if headroom and not (forced or must_fall_first):
        for leap in who.leaps:
            if leap.height and jumps < leap.each_turn and (standing or _needs_no_footing(g, who, m, leap)):
                yield leap.step, Motion(x, y - 1, run, fallen, jumps + 1, leap.height - 1, True, heading, leap.style)
    if not (standing or forced or _fall_is_spent(g, m)):
        yield "fall", Motion(x, y + 1, run, fallen + 1, jumps, 0, True, heading, style, dropping)


def _needs_no_footing(g: Ground, who: Mover, m: Motion, leap: Leap) -> bool:
    """Under water anybody can jump from nothing, but for one who Sinks. In the air it takes Mid-Air."""
    return not who.sinks if (m.x, m.y) in g.room.water else leap.mid_air


@lru_cache(maxsize=4096)
def legal_steps(g: Ground, who: Mover, m: Motion) -> dict[str, Motion]:
    """Never one after which the turn cannot end. A hero who is alone can always come to rest."""
    return {name: then for name, then in steps(g, who, m) if not g.others or reach(g, who, then)}


def dropped(g: Ground, x: int, y: int) -> int:
    """How far a hero falls who does nothing else in a turn."""
    m = Motion(x, y)
    while not (g.supports(m.x, m.y) or _fall_is_spent(g, m) or (m.x, m.y) in g.room.pits):
        m = m._replace(y=m.y + 1, fallen=m.fallen + 1)
    return m.fallen


@lru_cache(maxsize=16)
def flood(g: Ground, who: Mover, m: Motion, shunned: frozenset[Tile] = frozenset()) -> list[tuple[Motion, Path]]:
    """Every motion of this turn, by the fewest steps, but for any that only has less left than an earlier one.

    From a tile that is `shunned`, such as the one over a monster, it only goes on rising.
    """
    styles = {*m.style, *(trait for leap in who.leaps for trait in leap.style)}
    rise_matters, heading_matters = "max-height" in styles, "running-start" in styles
    found: list[tuple[Motion, Path]] = [(m, ())]
    spent: dict[tuple[object, ...], list[tuple[int, int, int, bool]]] = {}
    for now, path in found:
        is_shunned = path and (now.x, now.y) in shunned
        for name, then in steps(g, who, now):
            if is_shunned and name != "rise":
                continue
            x, y, run, fallen, jumps, rise, shift, heading, style, dropping = then
            key = (x, y, fallen, dropping, style, rise if rise_matters else 0, heading if heading_matters else 0)
            earlier = spent.setdefault(key, [])
            for its_run, its_jumps, its_rise, its_shift in earlier:
                if its_run <= run and its_jumps <= jumps and its_shift >= shift and its_rise >= rise:
                    break
            else:
                earlier.append((run, jumps, rise, shift))
                found.append((then, (*path, (name, (x, y)))))
    return found


class Survey(NamedTuple):
    ends: dict[Tile, Path]
    touched: frozenset[Tile]  # in mid-air too
    effort: int  # the motions that it took to find them


@lru_cache(maxsize=8192)
def survey(g: Ground, who: Mover, m: Motion, shunned: frozenset[Tile] = frozenset()) -> Survey:
    ends: dict[Tile, Path] = {}
    found = flood(g, who, m, shunned)
    for now, path in found:
        if (now.x, now.y) not in ends and (can_end(g, now) or (now.x, now.y) in g.room.pits):
            ends[now.x, now.y] = path
    return Survey(ends, frozenset([(now.x, now.y) for now, _ in found]), len(found))


def reach(g: Ground, who: Mover, m: Motion) -> dict[Tile, Path]:
    """Each tile where this turn can end, with the fewest steps to it. A bottomless pit ends it too."""
    return survey(g, who, m).ends
