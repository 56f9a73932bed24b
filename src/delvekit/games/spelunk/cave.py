"""The cave's turn, and the beginning and end of a delve."""

from msgspec.structs import replace

from delvekit.games.spelunk import abilities, devices, loot, monsters, movement, strikes, world
from delvekit.games.spelunk.book import Chamber, Fixture, Spot, Tile
from delvekit.games.spelunk.routes import LAVA_DAMAGE, LAVA_DIFFICULTY
from delvekit.games.spelunk.schema import Lair, Platform, System, Trap
from delvekit.games.spelunk.state import Body
from delvekit.games.spelunk.turn import Turn

CRUSH = 10


def begin(turn: Turn) -> None:
    state, layout = turn.state, turn.book.caves[turn.state.cave]
    state.phase = "cave"
    turn.say("{}: {}", layout.cave.name, layout.cave.text)
    for hero in state.heroes:
        arrive(turn, hero, layout.entrance)
    take_up(turn, 0)


def arrive(turn: Turn, hero: Body, spot: Spot) -> None:
    """On the tile, or the nearest that is free."""
    book, state = turn.book, turn.state
    room = world.room_of(book, state, spot[0])
    if not state.inside(room.id):
        turn.say("{}.", room.name, tone="place")
    if room.id not in state.monsters:
        turn.say("{}", room.text)
        state.monsters[room.id] = [
            _spawn(turn, fixture, fixture.thing) for fixture in room.fixtures if isinstance(fixture.thing, Lair)
        ]
    hero.room = room.id
    taken = turn.blocked(hero).union(*[monster.tiles for monster in state.monsters[room.id]])
    todo = [spot[1:]]
    for x, y in todo:
        todo += [
            tile
            for tile in ((x + 1, y), (x - 1, y), (x, y - 1))
            if tile in room.space and tile not in todo and room.terrain[tile] != "pit"
        ]
        if (x, y) not in taken:
            break
    hero.x, hero.y = x, y
    moved(turn, hero)


def _spawn(turn: Turn, fixture: Fixture, lair: Lair) -> Body:
    kind, (x, y) = turn.book.monsters[lair.monster], fixture.tiles[0]
    return Body(
        fixture.id,
        f"the {kind.name}",
        kind.skills,
        kind.health,
        kind.health,
        kind.id,
        fixture.room,
        x,
        y,
        kind.size,
        asleep=lair.asleep,
    )


def moved(turn: Turn, hero: Body) -> None:
    """What follows from being on a new tile."""
    book, state = turn.book, turn.state
    room = world.room_of(book, state, hero.room)
    if room.terrain[hero.x, hero.y] == "pit":
        turn.kill(hero, "the bottomless pit", bottomless=True)
        return
    if room.ruses:
        devices.look(turn, hero)
    loot.pick_up(turn, hero, room)
    if hero.charge and hero.charge[1]:
        able = abilities.named(book, hero, hero.charge[0])
        if not able or not devices.in_reach(book, state, hero, able, book.caves[state.cave].fixtures[hero.charge[1]]):
            hero.charge = None
    if state.lingering:
        strikes.touch(turn, hero, state.lingering)


def take_up(turn: Turn, index: int) -> None:
    state = turn.state
    state.active, state.moved, state.acted, state.rooted = index, False, False, False
    hero = state.heroes[index]
    state.motion = movement.start(movement.ground(turn.book, state, hero), hero.x, hero.y)


def next_hero(turn: Turn) -> None:
    """When all have gone, the cave does. The last to have been chosen goes first in the new turn."""
    state, first = turn.state, turn.state.active
    state.hero.done = True
    if not state.outcome and {hero.done for hero in state.heroes if not hero.fate} == {True}:
        caves_turn(turn)
    waiting = [n for n, hero in enumerate(state.heroes) if not hero.fate and not hero.done]
    if waiting and not state.outcome:
        take_up(turn, first if first in waiting else waiting[0])
    elif not state.outcome:
        _finish(turn)


def _finish(turn: Turn) -> None:
    book, state = turn.book, turn.state
    brought = [book.treasures[key] for hero in state.heroes if hero.fate == "out" for key in hero.items]
    state.score = sum(item.value for item in brought) + sum(hero.coins for hero in state.heroes if hero.fate == "out")
    prize = any(item.kind == "goal" for item in brought)
    state.outcome = "won" if prize else "lost"
    turn.say(
        "{} The score is {}.",
        "The prize is out in the daylight." if prize else "The prize is still down there.",
        state.score,
        tone="ending",
    )


def caves_turn(turn: Turn) -> None:
    """Platforms, then hazards, then monsters. Only rooms with a hero in them stir."""
    state, layout = turn.state, turn.book.caves[turn.state.cave]
    for key in dict.fromkeys([hero.room for hero in state.inside()]):
        room = layout.rooms[key]
        for monster in state.monsters[key]:
            monster.touched = ()
        for fixture in room.platforms:
            if isinstance(fixture.thing, Platform) and fixture.thing.running != (fixture.id in state.switched):
                _slide(turn, room, fixture, fixture.thing)
        for body in turn.bodies(key):
            _hazards(turn, room, body)
        if state.monsters[key]:
            monsters.act_all(turn, key)
    _clockwork(turn)
    state.turn += 1
    for hero in state.inside():
        hero.done = False
        if hero.status:
            turn.tick(hero)
        if layout.rooms[hero.room].ruses:
            devices.look(turn, hero)
        loot.pick_up(turn, hero, layout.rooms[hero.room])


def _clockwork(turn: Turn) -> None:
    state, fixtures = turn.state, turn.book.caves[turn.state.cave].fixtures
    if not (state.programs or state.broken or state.lingering):
        return
    due = [
        key
        for key, turns in state.programs
        if turns == 1 and key not in state.broken and key not in dict(state.disabled)
    ]
    state.programs = tuple([(key, turns - 1) for key, turns in state.programs if turns > 1])
    for key in due + [
        key
        for key in state.broken
        if isinstance(thing := fixtures[key].thing, System) and thing.when_broken == "haywire"
    ]:
        devices.switch(turn, fixtures[key])
    for bomb in [effect for effect in state.lingering if effect.turns == 0]:
        strikes.explode(turn, bomb, timed_out=True)
    state.lingering = tuple(
        [replace(effect, turns=effect.turns - 1) if effect.turns > 0 else effect for effect in state.lingering]
    )


def _slide(turn: Turn, room: Chamber, fixture: Fixture, platform: Platform) -> None:
    """It carries riders and pushes whoever is ahead. One who cannot give way is crushed, or else stops it."""
    state = turn.state
    for _ in range(platform.speed):
        gone = state.platforms.get(fixture.id, 0)
        now, then = world.platform_tiles(fixture, gone), world.platform_tiles(fixture, gone + 1)
        dx, dy = then[0][0] - now[0][0], then[0][1] - now[0][1]
        bodies = sorted(turn.bodies(room.id), key=lambda body: -(body.x * dx + body.y * dy))
        riders = _riders(bodies, now)
        for body in bodies:
            pushed = any(tile in then for tile in body.tiles) or (dy < 0 and body in riders)
            if pushed and not turn.shove(body, dx, dy, 1):
                if not turn.withstands(body, CRUSH):
                    turn.wound(body, CRUSH, "the platform")
                if body.hp:
                    return
        state.platforms = state.platforms | {fixture.id: gone + 1}
        for body in riders if dy >= 0 else ():
            if body.hp:
                turn.shove(body, dx, dy, 1)


def _riders(bodies: list[Body], deck: list[Tile]) -> list[Body]:
    """Those on a platform, and those on top of them, in the order given."""
    borne, riding = set(deck), set[str]()
    for body in sorted(bodies, key=lambda body: -body.y - body.size[1]):
        if any((x, y + 1) in borne for x, y in body.tiles):
            borne.update(body.tiles)
            riding.add(body.id)
    return [body for body in bodies if body.id in riding]


def _hazards(turn: Turn, room: Chamber, body: Body) -> None:
    book, state, hazards = turn.book, turn.state, turn.book.content.hazards
    if room.harmless.issuperset(body.tiles) and not state.lingering:
        body.underwater = 0
        return
    kinds = {room.terrain[tile] for tile in body.tiles}
    if "lava" in kinds and not turn.withstands(body, LAVA_DIFFICULTY):
        turn.wound(body, LAVA_DAMAGE, "the lava")
    if "spikes" in kinds:
        turn.wound(body, hazards.spike_damage, "the spikes")
    if "gas" in kinds and not turn.withstands(body, hazards.gas_difficulty):
        turn.afflict(body, "poison")
    body.underwater = body.underwater + 1 if "water" in kinds else 0
    if (
        body.hp
        and body.underwater
        and (weak := abilities.with_trait(book, body, "resist", "hates-water"))
        and body.underwater > weak.rank
    ):
        turn.kill(body, "drowning")
    for fixture in room.fixtures:
        trap = fixture.thing
        if (
            isinstance(trap, Trap)
            and body.hp
            and fixture.id not in state.switched
            and any(tile in fixture.tiles for tile in body.tiles)
        ):
            devices.reveal(turn, fixture, "The {} goes off.")
            if not trap.difficulty or not turn.withstands(body, trap.difficulty):
                turn.wound(body, trap.damage, f"the {world.name_of(book, fixture)}")
                if trap.status:
                    turn.afflict(body, trap.status)
    if state.lingering:
        strikes.touch(turn, body, state.lingering)
