"""Whether a hero can bring a cave's prize out, by the real steps."""

from delvekit.games.spelunk import devices, lobby, loot, movement, routes, world
from delvekit.games.spelunk import schema as s
from delvekit.games.spelunk.book import Book, Fixture, Layout, Spot, Tile
from delvekit.games.spelunk.monsters import NoLuck
from delvekit.games.spelunk.state import State
from delvekit.games.spelunk.turn import Turn


def obstacle(book: Book, cave: str, hero: s.Hero) -> str:
    """Why this hero cannot bring the prize out, if not. Monsters are taken to be beaten, and flawed skills to work."""
    state, layout = State("cave", cave), book.caves[cave]
    lobby.enlist(book, state, hero)
    state.monsters = {room: [] for room in layout.rooms}
    turn, body = Turn(book, state, NoLuck(0), []), state.hero
    before, landings = None, set[Spot]()
    while before != (now := (state.switched, state.broken, state.spotted, state.taken)):
        before, spots = now, _roam(turn, [layout.entrance])
        for body.room, body.x, body.y in spots:
            devices.look(turn, body, searching=True)
            landings.update(_gather(turn, layout))
            _open_up(turn, layout)
    if not landings:
        return "cannot reach a goal treasure"
    return "" if layout.entrance in _roam(turn, sorted(landings)) else "cannot get back to the entrance with the goal"


def _roam(turn: Turn, starts: list[Spot]) -> list[Spot]:
    """Every place to end a turn. A running platform may be anywhere on its way, and carries a rider all along it."""
    book, state, layout = turn.book, turn.state, turn.book.caves[turn.state.cave]
    found, seen = [*starts], {*starts}
    for spot in found:
        room = layout.rooms[spot[0]]
        running = [
            f for f in room.fixtures if isinstance(f.thing, s.Platform) and f.thing.running != (f.id in state.switched)
        ]
        onward: list[Spot] = []
        for gone in range(1 + max([abs(sum(getattr(f.thing, "travel", ()))) for f in running], default=0)):
            state.platforms = {fixture.id: gone for fixture in running}
            g = movement.Ground(room, world.obstacles(state, room))
            if spot[1:] not in g.solid and (not gone or movement.supported(g, *spot[1:])):
                onward += [there for there, _, _ in routes.onward(book, state, state.hero, g, spot[1:])]
            for fixture in running:
                if (spot[1], spot[2] + 1) in (now := world.platform_tiles(fixture, gone)):
                    for then in (world.platform_tiles(fixture, gone + step) for step in (-1, 1)):
                        onward.append((room.id, spot[1] + then[0][0] - now[0][0], spot[2] + then[0][1] - now[0][1]))
        found += [
            there for there in dict.fromkeys(onward) if there not in seen and there[1:] in layout.rooms[there[0]].space
        ]
        seen.update(onward)
    state.platforms = {}
    return found


def extent(book: Book, fixture: Fixture) -> list[Tile]:
    """A monster's whole body, or a treasure's one tile."""
    (x, y), thing = fixture.tiles[0], fixture.thing
    width, height = book.monsters[thing.monster].size if isinstance(thing, s.Lair) else (1, 1)
    return [(x + dx, y + dy) for dx in range(width) for dy in range(height)]


def _gather(turn: Turn, layout: Layout) -> list[Spot]:
    """Take all that one turn can touch, in mid-air too. Returns where such a turn can end with the prize in hand."""
    book, state, hero = turn.book, turn.state, turn.state.hero
    room, landings = layout.rooms[hero.room], list[Spot]()
    g, who = movement.Ground(room, world.obstacles(state, room)), movement.mover(book, hero)
    m = movement.start(g, hero.x, hero.y)
    for fixture in room.fixtures:
        thing = fixture.thing
        if not isinstance(thing, s.Cache | s.Lair) or not world.known(state, fixture):
            continue
        key = thing.treasure if isinstance(thing, s.Cache) else book.monsters[thing.monster].drops
        sure = isinstance(thing, s.Cache) or book.monsters[thing.monster].drop_chance == 6
        prize = key is not None and book.treasures[key].kind == "goal"
        if key is None or (not prize and (fixture.id in state.taken or not sure)):
            continue
        ends = [end for tile in extent(book, fixture) for end in movement.by_way_of(g, who, m, tile)]
        ends = [end for end in ends if routes.peril(book, state, hero, room, end) < routes.DEADLY]
        if ends and fixture.id not in state.taken:
            state.taken += (fixture.id,)
            loot.gain(turn, hero, book.treasures[key])
        landings += [(room.id, *end) for end in ends if prize]
    return landings


def _open_up(turn: Turn, layout: Layout) -> None:
    book, state, hero = turn.book, turn.state, turn.state.hero
    room, here = layout.rooms[hero.room], (hero.x, hero.y)
    for fixture in devices.breakable(state, room):
        thing = fixture.thing
        verbs = {
            verb
            for verb, able in devices.options(book, state, hero, fixture)
            if devices.in_reach(book, state, hero, able, fixture)
        }
        if isinstance(thing, s.Barrier):
            keyed = thing.key in hero.items and any(world.distance(here, tile) <= 1 for tile in fixture.tiles)
            state.broken += (fixture.id,) * (bool(verbs) or keyed)
        elif isinstance(thing, s.System) and (
            "use" in verbs or ("break" in verbs and thing.when_broken in ("switches", "haywire"))
        ):
            state.broken += (
                fixture.id,
                *(key for key in thing.wires if isinstance(layout.fixtures[key].thing, s.Barrier)),
            )
            state.switched += tuple(
                key for key in thing.wires if not getattr(layout.fixtures[key].thing, "running", False)
            )
