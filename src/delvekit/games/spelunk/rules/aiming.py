"""Where a Strike can be aimed, and which tiles and bodies it then covers."""

from collections.abc import Set

from delvekit.core.grid import STEPS
from delvekit.games.spelunk.content.book import Book, Tile
from delvekit.games.spelunk.content.modifiers import Ability, uses
from delvekit.games.spelunk.content.schema import Side
from delvekit.games.spelunk.rules import abilities, world
from delvekit.games.spelunk.rules.sight import between, direction, distance, in_sight, nearest
from delvekit.games.spelunk.state import Blow, Body, State

FROM_SIDE: dict[Tile, Side] = {(1, 0): "left", (-1, 0): "right", (0, -1): "below", (0, 1): "above"}


def is_ready(who: Body, able: Ability, *, moved: bool) -> bool:
    has_uses = not able.finite or who.used.get(able.id, 0) < uses(able)
    return has_uses and "damage-aura" not in able.traits and not (moved and "heavy" in able.traits)


def enemies(state: State, who: Body) -> list[Body]:
    return state.inside(who.room) if who.monster else state.seen(who.room)


def friends(state: State, who: Body) -> list[Body]:
    return [body for body in (state.seen(who.room) if who.monster else state.inside(who.room)) if body is not who]


def source_of(who: Body, target: Tile) -> Tile:
    """A large monster strikes from its nearest tile."""
    return (who.x, who.y) if who.size == (1, 1) else nearest(who.tiles, target)


def can_aim(book: Book, state: State, who: Body, able: Ability, target: Tile) -> bool:
    return _flight(book, state, who, able, target) is not None


def _flight(book: Book, state: State, who: Body, able: Ability, target: Tile) -> list[Tile] | None:
    """The tiles that a strike passes on its way, or None if it cannot get there."""
    source = source_of(who, target)
    if not 0 < distance(source, target) <= able.reach or not _can_point(able, source, target):
        return None
    room, passes_through = world.room_of(book, state, who.room), "pass-through" in able.traits
    space = None if passes_through else room.space
    blocking = set() if passes_through else set(world.obstacles(state, room))
    if "pierce" not in able.traits:
        blocking.update(*[enemy.tiles for enemy in enemies(state, who)])
    if "dangerous" in able.traits:
        blocking.update(*[friend.tiles for friend in friends(state, who)])
    if in_sight(space, blocking, source, target):
        return between(source, target)
    return _curve(space, blocking, source, target, able.reach) if "curve" in able.traits else None


def _can_point(able: Ability, source: Tile, target: Tile) -> bool:
    dx, dy = target[0] - source[0], target[1] - source[1]
    match able.aim:
        case "cardinal":
            return not (dx and dy)
        case "axis":
            return not dy if able.skill.axis == "horizontal" else not dx
        case "down":
            return not dx and dy > 0
    return True


def _curve(space: Set[Tile] | None, blocking: Set[Tile], source: Tile, target: Tile, reach: int) -> list[Tile] | None:
    """The shortest way round, of `reach` steps at most."""
    ways: dict[Tile, list[Tile]] = {source: []}
    for x, y in (todo := [source]):
        for tile in [(x + dx, y + dy) for dx, dy in STEPS]:
            if tile == target:
                return ways[x, y]
            is_open = tile not in blocking and (space is None or tile in space)
            if is_open and tile not in ways and len(ways[x, y]) + 1 + distance(tile, target) <= reach:
                ways[tile] = [*ways[x, y], tile]
                todo.append(tile)
    return None


def blow_at(book: Book, state: State, who: Body, able: Ability, target: Tile) -> Blow:
    source = source_of(who, target)
    tiles = _area(able, source, target)
    if "pierce" in able.traits:
        tiles += _flight(book, state, who, able, target) or []
    return Blow(who.id, able.id, who.room, source, target, tuple(tiles))


def _area(able: Ability, source: Tile, target: Tile) -> list[Tile]:
    """Beyond is the way of the aim, and below is down. Where that makes two tiles one, the second goes to the side."""
    (x, y), (dx, dy), tiles = target, direction(source, target), [target]
    for beyond, below in sorted(able.skill.area, key=lambda offset: offset[1] != 0):
        tile = x + beyond * dx, y + beyond * dy + below
        tiles.append((x + below, y + beyond * dy) if dy and tile in tiles else tile)
    return tiles


def harms(who: Body, able: Ability, body: Body) -> bool:
    return bool(body.monster) != bool(who.monster) or "dangerous" in able.traits


def caught(bodies: list[Body], who: Body, able: Ability, blow: Blow) -> list[Body]:
    """Those whom a blow hits. A friend is hit only if it is Dangerous, or is aimed at their own tile."""
    is_aimed = "delay" not in able.traits
    return [
        body
        for body in bodies
        if (harms(who, able, body) and any(tile in blow.tiles for tile in body.tiles))
        or (is_aimed and body.tile == blow.target)
    ]


def way_of(blow: Blow, victim: Body) -> Tile:
    """The way that a blow is going as it meets a victim. One that lingers still comes from where it was struck."""
    way = direction(blow.source, source_of(victim, blow.source))
    return way if any(way) or victim.id == blow.owner else direction(blow.source, blow.target)


def weak_spot(who: Body, guard: Ability) -> Tile:
    dx, dy = guard.skill.area[0] if guard.skill.area else (0, 0)
    return who.x + dx, who.y + dy


def is_guarded(book: Book, victim: Body, way: Tile, tiles: tuple[Tile, ...]) -> bool:
    """By Shield, Wall or Powerful Guard."""
    side = FROM_SIDE.get(way)
    return any(
        ("shield" in able.traits and side == able.skill.side)
        or ("wall" in able.traits and side != able.skill.side)
        or ("powerful-guard" in able.traits and weak_spot(victim, able) not in tiles)
        for able in abilities.defences(book, victim)
    )


def target_on(book: Book, state: State, hero: Body, able: Ability, enemy: Body) -> Tile | None:
    """Of a monster's tiles that can be struck, its weak spot, or else the nearest."""
    tiles = [tile for tile in enemy.tiles if can_aim(book, state, hero, able, tile)]
    if not tiles:
        return None
    guard = abilities.with_trait(book, enemy, "resist", "powerful-guard")
    weak = weak_spot(enemy, guard) if guard else None
    return weak if weak in tiles else nearest(tiles, hero.tile)


def targets(book: Book, state: State, hero: Body, able: Ability) -> dict[Tile, str]:
    """One tile of each monster that can be struck, and of each thing that Strike Synergy would hit, with its name."""
    found = {}
    for enemy in state.seen(hero.room):
        if tile := target_on(book, state, hero, able, enemy):
            found[tile] = enemy.name
    if abilities.with_trait(book, hero, "break", "strike-synergy"):
        for fixture in world.machinery(state, world.room_of(book, state, hero.room)):
            if tiles := [tile for tile in fixture.tiles if can_aim(book, state, hero, able, tile)]:
                found.setdefault(tiles[0], book.mention(fixture))
    return found


def bare_tiles(book: Book, state: State, hero: Body, able: Ability) -> list[Tile]:
    """Where a strike does something with nobody there. An Area, a bomb or a lingering strike may go anywhere.

    Recoil needs only a direction, so it is offered the furthest tile each way.
    """
    found: list[Tile] = []
    if able.area or "delay" in able.traits or "persistent" in able.traits:
        room, here = world.room_of(book, state, hero.room), hero.tile
        near = [
            tile for tile in room.terrain if distance(here, tile) <= able.reach and (able.area or tile in room.space)
        ]
        near.sort(key=lambda tile: distance(here, tile))
        found += [tile for tile in near if can_aim(book, state, hero, able, tile)]
    if "recoil" in able.traits:
        for dx, dy in STEPS:
            line = [(hero.x + dx * n, hero.y + dy * n) for n in range(able.reach, 0, -1)]
            furthest = next((tile for tile in line if can_aim(book, state, hero, able, tile)), None)
            if furthest and furthest not in found:
                found.append(furthest)
    return found


def friends_in_aim(book: Book, state: State, hero: Body, able: Ability) -> dict[Tile, str]:
    """Their tiles and names. A bomb is laid on a tile, and so is aimed at nobody."""
    if len(state.heroes) == 1 or "delay" in able.traits:
        return {}
    return {it.tile: it.name for it in friends(state, hero) if can_aim(book, state, hero, able, it.tile)}
