"""Strike, for heroes and monsters alike: what a blow does, at once or later."""

from msgspec.structs import replace

from delvekit.games.spelunk.content.book import Tile
from delvekit.games.spelunk.content.modifiers import Ability, Affliction, Shove
from delvekit.games.spelunk.rules import abilities, aiming, belongings, devices, events, harm, ruses, skills, world
from delvekit.games.spelunk.rules.sight import direction, distance, nearest, sign
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Blow, Body, Lingering, State

FUSE = 3
CRITICAL_ROLL = "a critical hit, on a 1"


def strike(turn: Turn, who: Body, able: Ability, target: Tile) -> None:
    if not skills.build_up(turn, who, able):
        return
    blow = aiming.blow_at(turn.book, turn.state, who, able, target)
    if able.finite:
        who.used = who.used | {able.id: who.used.get(able.id, 0) + 1}
    if "delay" in able.traits:
        _lay_bomb(turn, who, blow)
    else:
        _land(turn, who, able, blow)
    if "recoil" in able.traits and harm.shove(turn, who, direction(target, blow.source), 1):
        turn.tell(events.Recoiled(who.name, who.spot))
    belongings.use_up(turn, who, able)


def _land(turn: Turn, who: Body, able: Ability, blow: Blow) -> None:
    """It hits an ambusher on its tiles as well as anybody who can be seen."""
    state = turn.state
    victims = aiming.caught(state.inside(blow.room) + state.monsters[blow.room], who, able, blow)
    if not victims:
        turn.tell(events.StruckAir(who.name, (blow.room, *blow.target), who.id))
    for victim in victims:
        if victim.hidden:
            ruses.unmask(turn, turn.layout.fixtures[victim.id], "found")
        _hit(turn, who, able, victim, blow)
    if "persistent" in able.traits and who.hp:
        state.lingering += (Lingering(blow),)
    if not who.monster and (synergy := abilities.with_trait(turn.book, who, "break", "strike-synergy")):
        _break_too(turn, who, able, synergy, blow)


def _break_too(turn: Turn, hero: Body, able: Ability, synergy: Ability, blow: Blow) -> None:
    """Strike Synergy. A Slow Break still takes three actions: one Slow Strike, or three others on one thing."""
    struck = [
        fixture
        for fixture in world.machinery(turn.state, turn.room(blow.room))
        if any(tile in blow.tiles for tile in fixture.tiles) and devices.suffices(turn.state, hero, synergy, fixture)
    ]
    if struck and synergy.actions > able.actions:
        struck = struck[:1] if skills.build_up(turn, hero, synergy, struck[0].id) else []
    for fixture in struck:
        if skills.try_on(turn, hero, synergy, fixture):
            devices.smash(turn, hero, synergy, fixture)
    if struck:
        belongings.use_up(turn, hero, synergy)


def _hit(turn: Turn, who: Body, able: Ability, victim: Body, blow: Blow) -> None:
    turn.count_step()
    way = aiming.way_of(blow, victim)
    striker = events.Striker(who.id, events.SIDES[-way[0] if who.monster else way[0]], not who.monster)
    if aiming.is_guarded(turn.book, victim, way, blow.tiles):
        turn.tell(events.Glanced(who.name, victim.name, victim.spot, victim.id, striker))
        return
    critical = "critical" in able.traits and turn.dice.roll(10, CRITICAL_ROLL) == 1
    damage = 2 * able.rank if critical else able.rank
    turn.dice.settled(f"{victim.name} loses {damage}")
    harm.wound(turn, victim, damage, "critical" if critical else "strike", who.name, striker)
    for affliction in able.inflicts:
        _inflict(turn, who, able, victim, affliction)
    if any(way):
        for shove in able.shoves:
            _shove(turn, who, victim, shove, way, blow)


def _inflict(turn: Turn, who: Body, able: Ability, victim: Body, affliction: Affliction) -> None:
    status, difficulty, is_threat = affliction
    if not victim.hp or harm.resist(turn, victim, difficulty):
        return
    if is_threat and turn.dice.roll(4, f"{status}, on a 1") != 1:
        return
    would_hold_for_ever = status == victim.status == "stun" and not victim.monster and not able.rank
    if status == "phantom":
        harm.kill(turn, victim, "phantom", who.name, events.Striker(who.id, is_hero=not who.monster))
    elif not would_hold_for_ever:
        harm.afflict(turn, victim, status, who.name, able.skill.stun_turns if status == "stun" else None)


def _shove(turn: Turn, who: Body, victim: Body, shove: Shove, way: Tile, blow: Blow) -> None:
    if not victim.hp or harm.resist(turn, victim, shove.difficulty):
        return
    told = len(turn.events)
    if shove.way == "knock":
        gone = harm.shove(turn, victim, way, shove.tiles)
    else:
        gone = _pull(turn, victim, who.tiles if who.room == victim.room else [blow.source], shove.tiles)
    if gone:  # it is told before whatever the victim was shoved into
        turn.events.insert(told, events.Shoved(who.name, victim.name, shove.way, gone, victim.spot))


def _pull(turn: Turn, victim: Body, striker: list[Tile], tiles: int) -> int:
    """Each tile of a pull brings its victim nearer, so it ends beside the striker at the latest."""
    for gone in range(tiles):
        here = min(victim.tiles, key=lambda tile: distance(tile, nearest(striker, tile)))
        there = nearest(striker, here)
        ways = (direction(here, there), (sign(there[0] - here[0]), 0), (0, sign(there[1] - here[1])))
        way = next((way for way in ways if any(way) and harm.can_give_way(turn, victim, way)), None)
        if way is None or distance(here, there) <= 1 or not victim.hp:
            return gone
        harm.displace(turn, victim, way)
    return tiles


def collide(turn: Turn, monster: Body, hero: Body) -> None:
    """A Damage Aura strikes each foe once a turn."""
    aura = abilities.with_trait(turn.book, monster, "strike", "damage-aura")
    if aura and hero.id not in monster.touched and monster.hp and monster.status not in ("stun", "seal"):
        monster.touched += (hero.id,)
        source = aiming.source_of(monster, hero.tile)
        _hit(turn, monster, aura, hero, Blow(monster.id, aura.id, hero.room, source, hero.tile, (hero.tile,)))


# Delay and Persistent


def end_persistent(state: State, who: Body) -> None:
    """A Persistent strike lasts until its striker acts again, in any way."""
    if state.lingering:
        state.lingering = tuple(effect for effect in state.lingering if effect.is_bomb or effect.blow.owner != who.id)


def _lay_bomb(turn: Turn, who: Body, blow: Blow) -> None:
    bomb = Lingering(blow, FUSE)
    turn.state.lingering += (bomb,)
    turn.tell(events.BombLaid(who.name, (blow.room, *blow.target)))
    if any(blow.target in enemy.tiles for enemy in aiming.enemies(turn.state, who)):
        _explode(turn, bomb)


def _striker(turn: Turn, blow: Blow) -> tuple[Body, Ability] | None:
    """A blow outlasts the treasure that struck it."""
    book, state = turn.book, turn.state
    who = next((body for body in state.heroes + state.monsters[blow.room] if body.id == blow.owner), None)
    if who is None:
        return None
    able = abilities.named(book, who, blow.ability) or abilities.granted_by(book.treasures[blow.ability])
    return (who, able) if able else None


def meet_lingering(turn: Turn, body: Body) -> None:
    """A body is on a tile: a bomb there goes off, and a Persistent strike hits."""
    for effect in turn.state.lingering:
        blow = effect.blow
        striker = _striker(turn, blow) if blow.room == body.room and body.hp else None
        if striker is None or not aiming.harms(*striker, body):
            continue
        if effect.is_bomb and blow.target in body.tiles:
            _explode(turn, effect)
        elif not effect.is_bomb and any(tile in blow.tiles for tile in body.tiles):
            _hit(turn, *striker, body, blow)


def _explode(turn: Turn, bomb: Lingering, *, timed_out: bool = False) -> None:
    blow = bomb.blow
    turn.state.lingering = tuple(effect for effect in turn.state.lingering if effect is not bomb)
    if striker := _striker(turn, blow):
        who, able = striker
        if able.skill.fires or not timed_out:
            turn.tell(events.BombWentOff(who.name, (blow.room, *blow.target)))
            _land(turn, who, able, blow)


def burn_fuses(turn: Turn) -> None:
    """On its fourth turn a bomb goes off or vanishes, as was chosen for the skill."""
    state = turn.state
    for bomb in [effect for effect in state.lingering if effect.fuse == 0]:
        _explode(turn, bomb, timed_out=True)
    state.lingering = tuple([replace(it, fuse=it.fuse - 1) if it.fuse else it for it in state.lingering])
