"""Strikes, for heroes and monsters alike: aiming, and what a hit does."""

from collections.abc import Iterator

from delvekit.core.grammar import counted
from delvekit.core.grid import STEPS
from delvekit.games.spelunk import abilities, devices, skills, world
from delvekit.games.spelunk.book import Book, Tile
from delvekit.games.spelunk.skills import Ability
from delvekit.games.spelunk.state import Body, Lingering, State
from delvekit.games.spelunk.turn import Turn

FUSE = 3


def ready(who: Body, able: Ability) -> bool:
    return "damage-aura" not in able.traits and (not able.finite or who.used.get(able.id, 0) < skills.uses(able))


def enemies(book: Book, state: State, who: Body) -> list[Body]:
    return state.inside(who.room) if who.monster else world.seen_monsters(book, state, who.room)


def _friends(book: Book, state: State, who: Body) -> list[Body]:
    return world.seen_monsters(book, state, who.room) if who.monster else state.inside(who.room)


def origin(who: Body, target: Tile) -> Tile:
    return min(who.tiles, key=lambda tile: world.distance(tile, target))


def can_aim(book: Book, state: State, who: Body, able: Ability, target: Tile) -> bool:
    source = origin(who, target)
    dx, dy = target[0] - source[0], target[1] - source[1]
    if not 0 < abs(dx) + abs(dy) <= able.reach:
        return False
    along = not dy if able.skill.axis == "horizontal" else not dx
    if able.aim and not {"cardinal": not (dx and dy), "axis": along, "down": not dx and dy > 0}[able.aim]:
        return False
    room, through = world.room_of(book, state, who.room), "pass-through" in able.traits
    bodies = [] if "pierce" in able.traits else enemies(book, state, who)
    bodies = bodies + [
        friend for friend in _friends(book, state, who) if friend is not who and "dangerous" in able.traits
    ]
    blocking = {tile for body in bodies for tile in body.tiles} | (set() if through else world.obstacles(state, room))
    if "curve" not in able.traits:
        return world.in_sight(None if through else room.space, blocking, source, target)
    edge = {source}
    for _ in range(able.reach):
        near = {(x + sx, y + sy) for x, y in edge for sx, sy in STEPS}
        if target in near:
            return True
        edge = {tile for tile in near if tile not in blocking and (through or tile in room.space)}
    return False


def aims(book: Book, state: State, who: Body, able: Ability) -> Iterator[tuple[Tile, str]]:
    """The tiles worth aiming at, each with what is there. Bombs, lingering strikes and recoil can go into thin air."""
    found: dict[Tile, str] = {}
    for enemy in enemies(book, state, who):
        tiles = [tile for tile in enemy.tiles if can_aim(book, state, who, able, tile)]
        guard = abilities.with_trait(book, enemy, "resist", "powerful-guard")
        for tile in sorted(
            tiles, key=lambda t: (not (guard and t == _weak_spot(enemy, guard)), world.distance(t, (who.x, who.y)))
        )[:1]:
            found[tile] = enemy.name
    room = world.room_of(book, state, who.room)
    if not who.monster and abilities.with_trait(book, who, "break", "strike-synergy"):
        for fixture in devices.breakable(state, room):
            for tile in [tile for tile in fixture.tiles if can_aim(book, state, who, able, tile)][:1]:
                found.setdefault(tile, f"the {world.name_of(book, fixture)}")
    friends = (
        [] if who.monster or len(state.heroes) < 2 else [(f.x, f.y) for f in friends_in_aim(book, state, who, able)]
    )
    if not who.monster and able.traits & {"delay", "persistent", "recoil"}:
        for dx, dy in STEPS:
            line = [(who.x + dx * n, who.y + dy * n) for n in range(able.reach, 0, -1)]
            for tile in [
                tile
                for tile in line
                if (tile in room.space or "recoil" in able.traits)
                and tile not in friends
                and can_aim(book, state, who, able, tile)
            ][:1]:
                found.setdefault(tile, "the tile")
    for tile in friends:  # a blow there is offered as one at the friend, with its warning
        found.pop(tile, None)
    return iter(found.items())


def friends_in_aim(book: Book, state: State, hero: Body, able: Ability) -> list[Body]:
    """A bomb is laid on a tile, and so is aimed at nobody."""
    others = () if "delay" in able.traits else state.inside(hero.room)
    return [other for other in others if other is not hero and can_aim(book, state, hero, able, (other.x, other.y))]


def strike(turn: Turn, who: Body, able: Ability, target: Tile) -> None:
    state = turn.state
    if not devices.build_up(turn, who, able, ""):
        return
    source = origin(who, target)
    away = -1 if target[0] < source[0] else 1
    tiles = (target, *((target[0] + dx * away, target[1] + dy) for dx, dy in able.skill.area))
    tiles += tuple(world.between(source, target)) * ("pierce" in able.traits)
    if able.finite:
        who.used = who.used | {able.id: who.used.get(able.id, 0) + 1}
    if "delay" in able.traits and target in world.room_of(turn.book, state, who.room).space:
        bomb = Lingering(who.id, able.id, who.room, target, tiles, FUSE)
        state.lingering += (bomb,)
        turn.say("{} lays a charge.", who.name)
        for enemy in enemies(turn.book, state, who):
            touch(turn, enemy, (bomb,))
    else:
        land(turn, who, able, who.room, source, tiles, aimed=target)
    if "recoil" in able.traits and who.hp:
        dx, dy = _direction(target, source)
        if turn.shove(who, dx, dy, 1):
            turn.say("The recoil moves {}.", who.name)
    devices.use_up(turn, who, able)


def land(
    turn: Turn, who: Body, able: Ability, room: str, source: Tile, tiles: tuple[Tile, ...], aimed: Tile | None = None
) -> None:
    """A friend is hurt only by a Dangerous strike, or by one `aimed` at their own tile."""
    victims = [
        body
        for body in turn.bodies(room)
        if (_harms(who, able, body) and any(tile in tiles for tile in body.tiles)) or (body.x, body.y) == aimed
    ]
    if not victims:
        turn.say("{} strikes.", who.name)
    for victim in victims:
        hit(turn, who, able, victim, source, tiles)
    if "persistent" in able.traits and who.hp:
        turn.state.lingering += (Lingering(who.id, able.id, room, tiles[0], tiles),)
    if synergy := not who.monster and abilities.with_trait(turn.book, who, "break", "strike-synergy"):
        for fixture in devices.breakable(turn.state, world.room_of(turn.book, turn.state, room)):
            if set(fixture.tiles) & set(tiles):
                devices.smash(turn, who, synergy, fixture)


def _harms(who: Body, able: Ability, body: Body) -> bool:
    return bool(body.monster) != bool(who.monster) or "dangerous" in able.traits


def _direction(source: Tile, target: Tile) -> Tile:
    dx, dy = target[0] - source[0], target[1] - source[1]
    return ((dx > 0) - (dx < 0), 0) if abs(dx) >= abs(dy) else (0, (dy > 0) - (dy < 0))


def _weak_spot(who: Body, guard: Ability) -> Tile:
    dx, dy = guard.skill.area[0] if guard.skill.area else (0, 0)
    return who.x + dx, who.y + dy


def guarded(book: Book, victim: Body, source: Tile, tiles: tuple[Tile, ...]) -> bool:
    side = {(1, 0): "left", (-1, 0): "right", (0, -1): "below"}.get(_direction(source, origin(victim, source)), "above")
    return any(
        ("shield" in able.traits and side == able.skill.side)
        or ("wall" in able.traits and side != able.skill.side)
        or ("powerful-guard" in able.traits and _weak_spot(victim, able) not in tiles)
        for able in abilities.of(book, victim, "resist")
    )


def hit(turn: Turn, who: Body, able: Ability, victim: Body, source: Tile, tiles: tuple[Tile, ...]) -> None:
    if guarded(turn.book, victim, source, tiles):
        turn.say("The blow glances off {}.", victim.name, why="It cannot be hurt from that side, or on that tile.")
        return
    critical = "critical" in able.traits and turn.dice.roll(10, "a critical hit, on a 1") == 1
    turn.dice.settled(f"{victim.name} loses {able.rank * (1 + critical)}")
    turn.wound(victim, able.rank * (1 + critical), f"a critical blow from {who.name}" if critical else who.name)
    for status, difficulty, sometimes in able.inflicts:
        if (
            victim.hp
            and not turn.withstands(victim, difficulty)
            and (not sometimes or turn.dice.roll(4, f"{status}, on a 1") == 1)
        ):
            if status == "phantom":
                turn.kill(victim, "a phantom blow")
            else:
                turn.afflict(victim, status)
    dx, dy = _direction(source, origin(victim, source))
    for far, difficulty in able.shove if dx or dy else ():
        sign = 1 if far > 0 else -1
        if (
            victim.hp
            and not turn.withstands(victim, difficulty)
            and (gone := turn.shove(victim, dx * sign, dy * sign, abs(far)))
        ):
            turn.say("{} is {} {}.", victim.name, "knocked back" if far > 0 else "pulled in", counted(gone, "tile"))


def collide(turn: Turn, monster: Body, hero: Body) -> None:
    """An aura strikes each foe once a turn."""
    aura = abilities.with_trait(turn.book, monster, "strike", "damage-aura")
    if aura and hero.id not in monster.touched and monster.hp and monster.status not in ("stun", "seal"):
        monster.touched += (hero.id,)
        hit(turn, monster, aura, hero, origin(monster, (hero.x, hero.y)), ((hero.x, hero.y),))


def _owner(turn: Turn, effect: Lingering) -> tuple[Body, Ability] | None:
    who = next((body for body in turn.state.heroes + turn.state.monsters[effect.room] if body.id == effect.owner), None)
    able = who and abilities.named(turn.book, who, effect.ability)
    return (who, able) if who and able else None


def touch(turn: Turn, body: Body, effects: tuple[Lingering, ...]) -> None:
    """A body has come onto a tile: a bomb goes off, and a lingering strike hits."""
    for effect in effects:
        owner = _owner(turn, effect) if effect.room == body.room and body.hp else None
        if owner is None or not _harms(*owner, body):
            continue
        if effect.turns >= 0 and effect.trigger in body.tiles:
            explode(turn, effect)
        elif effect.turns < 0 and any(tile in effect.tiles for tile in body.tiles):
            hit(turn, *owner, body, effect.trigger, effect.tiles)


def explode(turn: Turn, bomb: Lingering, *, timed_out: bool = False) -> None:
    turn.state.lingering = tuple([effect for effect in turn.state.lingering if effect is not bomb])
    if (owner := _owner(turn, bomb)) and (owner[1].skill.fires or not timed_out):
        turn.say("A charge goes off.", tone="note")
        land(turn, *owner, bomb.room, bomb.trigger, bomb.tiles)
