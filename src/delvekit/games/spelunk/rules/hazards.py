"""What the cave itself does on its turn: lava, spikes, gas, water, traps and moving platforms."""

from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Tile, platform_tiles
from delvekit.games.spelunk.content.schema import Platform, Trap
from delvekit.games.spelunk.rules import abilities, harm, ruses, world
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State

CRUSH_DIFFICULTY = 10
GAS_WORTH, STATUS_WORTH = 3, 2
"""The health that a hero would give to be spared them."""


def take_effect(turn: Turn, room: Chamber, body: Body) -> None:
    if room.hazardous.isdisjoint(body.tiles):
        body.underwater = 0
        return
    terrain = {room.terrain[tile] for tile in body.tiles}
    if "lava" in terrain and not harm.resist(turn, body, turn.book.house.lava_difficulty):
        harm.wound(turn, body, turn.book.house.lava_damage, "lava")
    harm.touch_spikes(turn, body)
    if "gas" in terrain and not harm.resist(turn, body, turn.book.content.hazards.gas_difficulty):
        harm.afflict(turn, body, "poison")
    body.underwater = body.underwater + 1 if "water" in terrain else 0
    if body.hp and _is_out_of_breath(turn.book, body, body.underwater):
        harm.kill(turn, body, "water")
    for trap in room.traps:
        if body.hp and world.is_running(turn.state, trap) and any(tile in trap.tiles for tile in body.tiles):
            _spring(turn, trap, body)


def _is_out_of_breath(book: Book, body: Body, turns_under: int) -> bool:
    hates_water = abilities.with_trait(book, body, "resist", "hates-water")
    return hates_water is not None and turns_under > hates_water.rank


def _spring(turn: Turn, fixture: Fixture[Trap], body: Body) -> None:
    """A trap does not stun one who is stunned already, or it would hold them for ever."""
    trap, name = fixture.thing, turn.book.mention(fixture)
    ruses.unmask(turn, fixture, "sprung")
    if trap.difficulty and harm.resist(turn, body, trap.difficulty):
        return
    harm.wound(turn, body, trap.damage, "trap", name)
    if trap.status and not trap.status == body.status == "stun":
        harm.afflict(turn, body, trap.status, name, trap.turns, fixture.id if trap.until_left else "")


def peril(book: Book, state: State, hero: Body, room: Chamber, tile: Tile) -> int:
    """About how much health it costs to end a turn on a tile, as far as is known. Monsters are not counted."""

    def feels(difficulty: int) -> bool:
        return abilities.resisting(book, hero, difficulty) is None

    if tile not in room.hazardous:
        return 0
    if tile in room.pits:
        return hero.hp
    cost = room.spikes.get(tile, 0)
    if tile in room.lava and feels(book.house.lava_difficulty):
        cost += book.house.lava_damage
    is_gas = room.terrain[tile] == "gas"
    if is_gas and feels(book.content.hazards.gas_difficulty) and not abilities.immunity(book, hero, "poison"):
        cost += GAS_WORTH
    for fixture in room.traps:
        trap = fixture.thing
        is_set = tile in fixture.tiles and world.is_known(state, fixture) and world.is_running(state, fixture)
        if is_set and (not trap.difficulty or feels(trap.difficulty)):
            cost += trap.damage
            if trap.status and not abilities.immunity(book, hero, trap.status):
                cost += STATUS_WORTH
    return cost


# Platforms


def slide(turn: Turn, platform: Fixture[Platform]) -> None:
    for _ in range(platform.thing.speed):
        turn.count_step()
        if not _slide_one_tile(turn, platform):
            return


def _slide_one_tile(turn: Turn, platform: Fixture[Platform]) -> bool:
    """It carries riders and pushes whoever is ahead. One who cannot give way is crushed, or else stops it."""
    state = turn.state
    gone = state.platforms.get(platform.id, 0)
    now, then = platform_tiles(platform, gone), platform_tiles(platform, gone + 1)
    way = then[0][0] - now[0][0], then[0][1] - now[0][1]
    is_rising = way[1] < 0
    bodies = sorted(state.bodies(platform.room), key=lambda body: -(body.x * way[0] + body.y * way[1]))
    riders = _riders(bodies, now)
    for body in bodies:
        if any(tile in then for tile in body.tiles) and not _push(turn, body, way):
            if not harm.resist(turn, body, CRUSH_DIFFICULTY):
                harm.wound(turn, body, turn.book.house.crush_damage, "platform", turn.book.mention(platform))
            if body.hp:
                return False
    state.platforms = state.platforms | {platform.id: gone + 1}
    if not is_rising:
        for body in riders:
            harm.shove(turn, body, way, 1)
    return True


def _push(turn: Turn, first: Body, way: Tile) -> bool:
    """Move a body and all who are packed in front of it, if the last of them has room."""
    room = turn.room(first.room)
    free, bodies, row = room.space - world.obstacles(turn.state, room), turn.state.bodies(room.id), [first]
    for body in row:
        ahead = {(x + way[0], y + way[1]) for x, y in body.tiles}
        if not ahead <= free:
            return False
        row += [other for other in bodies if other not in row and not ahead.isdisjoint(other.tiles)]
    for body in reversed(row):
        harm.displace(turn, body, way)
    return True


def _riders(bodies: list[Body], deck: list[Tile]) -> list[Body]:
    """Those on a platform, and those on top of them, in the order given."""
    borne, riding = set(deck), set[str]()
    for body in sorted(bodies, key=lambda body: -body.y - body.size[1]):
        if any((x, y + 1) in borne for x, y in body.tiles):
            borne.update(body.tiles)
            riding.add(body.id)
    return [body for body in bodies if body.id in riding]
