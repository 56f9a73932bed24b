"""Whether a Spelunk pack is sound: its grids whole, its wiring joined, and each prize there to be brought out."""

from collections import Counter

from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.spelunk import builder, devices, lobby, loot, movement, routes, world
from delvekit.games.spelunk import schema as s
from delvekit.games.spelunk.book import Book, Fixture, Layout, Spot, Tile, rows_of
from delvekit.games.spelunk.monsters import NoLuck
from delvekit.games.spelunk.state import State
from delvekit.games.spelunk.turn import Turn
from delvekit.packs.decode import Decoded

WIDEST, TALLEST = 60, 30


def check(files: PackFiles) -> str:
    pack = Decoded(files, s.Content, checked=True)
    content = pack.content
    for name in ("heroes", "monsters", "treasures", "caves"):
        pack.unique(name)
    treasures = [item.id for item in content.treasures]
    for hero in content.heroes:
        for fault in builder.faults(hero.skills):
            pack.fault(hero, fault)
    for monster in content.monsters:
        for fault in (fault for skill in monster.skills for fault in builder.skill_faults(skill)):
            pack.fault(monster, fault)
        if monster.drops:
            pack.refer(monster, "treasure", monster.drops, treasures)
    for item in content.treasures:
        for fault in (
            builder.skill_faults(item.skill)
            if item.skill
            else ["give it a `skill`."] * (item.kind in ("skill", "one-use", "boost"))
        ):
            pack.fault(item, fault)
    for key in content.town_sells:
        pack.refer("town_sells", "treasure", key, treasures)
    for cave in content.caves:
        _drawing(pack, cave)
    pack.settle()
    book = Book(content)
    for layout in book.caves.values():
        _room_to_move(pack, book, layout)
    pack.settle()
    for layout in book.caves.values():
        if problem := obstacle(book, layout.cave.id, book.heroes[layout.cave.for_hero]):
            pack.fault(layout.cave, f"{book.heroes[layout.cave.for_hero].name} {problem}.")
    pack.settle()
    return (
        f"{content.name} is sound: {counted(len(content.caves), 'cave')}, {counted(len(content.monsters), 'monster')}."
    )


def _drawing(pack: Decoded[s.Content], cave: s.Cave) -> None:
    content, legend = pack.content, {thing.char: thing for thing in cave.legend}
    pack.refer(cave, "hero", cave.for_hero, [hero.id for hero in content.heroes])
    if (
        len(legend) < len(cave.legend)
        or legend.keys() & s.TERRAIN.keys()
        or len({room.id for room in cave.rooms}) < len(cave.rooms)
    ):
        pack.fault(
            cave,
            f"each room needs its own id, and each legend entry its own character, not one of {''.join(s.TERRAIN)}.",
        )
    rooms_with: Counter[str] = Counter()
    for room in cave.rooms:
        rows = rows_of(room)
        rooms_with.update(set("".join(rows)))
        if not rows or len(rows) > TALLEST or len(rows[0]) > WIDEST:
            pack.fault(cave, f"room {room.id}: a grid has 1 to {TALLEST} rows of up to {WIDEST} columns.")
        for y, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                pack.fault(
                    cave, f"room {room.id}, row {y}: it has {len(row)} columns, and the first row has {len(rows[0])}."
                )
            for x, char in enumerate(row, 1):
                if char not in legend and char not in s.TERRAIN:
                    pack.fault(cave, f'room {room.id}, row {y}, column {x}: "{char}" is not in the legend.')
    if sum(isinstance(thing, s.Entrance) for thing in cave.legend) != 1:
        pack.fault(cave, "the legend needs exactly one entrance.")

    def chars(*kinds: type) -> list[str]:
        return [char for char, thing in legend.items() if isinstance(thing, kinds)]

    for thing in cave.legend:
        if not rooms_with[thing.char] or (rooms_with[thing.char] > 1 and not isinstance(thing, s.Lair | s.Cache)):
            pack.fault(cave, f'"{thing.char}" is drawn in {rooms_with[thing.char]} rooms. Draw it in one.')
        names = {"monster": [m.id for m in content.monsters], "treasure": [item.id for item in content.treasures]}
        names |= {
            "key": names["treasure"],
            "sells": names["treasure"],
            "to": chars(s.Passage),
            "operates": chars(s.System),
        }
        for field, known in (names | {"wires": chars(s.Barrier, s.Trap, s.Platform)}).items():
            value = getattr(thing, field, None) or ()
            for key in [value] if isinstance(value, str) else value:
                pack.refer(cave, f'match for the `{field}` of "{thing.char}":', key, known)
        if isinstance(thing, s.Platform) and (all(thing.travel) or not any(thing.travel)):
            pack.fault(cave, f'the platform "{thing.char}" must travel along one axis.')


def _room_to_move(pack: Decoded[s.Content], book: Book, layout: Layout) -> None:
    for fixture in layout.fixtures.values():
        thing, (x, y), tiles = fixture.thing, fixture.tiles[0], []
        if isinstance(thing, s.Lair):
            tiles = _extent(book, fixture)
        elif isinstance(thing, s.Platform):
            tiles = [tile for gone in range(abs(sum(thing.travel)) + 1) for tile in world.platform_tiles(fixture, gone)]
        for x, y in [tile for tile in tiles if tile not in layout.rooms[fixture.room].space][:1]:
            pack.fault(
                layout.cave, f'room {fixture.room}, row {y + 1}, column {x + 1}: "{thing.char}" runs into rock here.'
            )


def obstacle(book: Book, cave: str, hero: s.Hero) -> str:
    """Why this hero cannot bring the prize out, if not. Monsters are taken to be beaten, and flawed skills to work."""
    state, layout = State("cave", cave), book.caves[cave]
    lobby.enlist(book, state, hero)
    state.monsters = {room: [] for room in layout.rooms}
    turn, body = Turn(book, state, NoLuck(0), []), state.hero
    before = None
    while before != (now := (state.switched, state.broken, state.spotted, state.taken)):
        before, spots = now, _roam(turn, layout.entrance)
        for body.room, body.x, body.y in spots:
            _try_everything(turn, layout)
    prizes = [layout.spot(key) for key in state.taken if _is_prize(book, layout, key)]
    if not prizes:
        return "cannot reach a goal treasure"
    return "" if layout.entrance in _roam(turn, prizes[0]) else "cannot get back to the entrance with the goal"


def _is_prize(book: Book, layout: Layout, key: str) -> bool:
    thing = layout.fixtures[key].thing
    found = (
        thing.treasure
        if isinstance(thing, s.Cache)
        else book.monsters[thing.monster].drops
        if isinstance(thing, s.Lair)
        else None
    )
    return found is not None and book.treasures[found].kind == "goal"


def _roam(turn: Turn, start: Spot) -> list[Spot]:
    """Every place to end a turn. A running platform may be anywhere on its way, and carries a rider all along it."""
    book, state, layout = turn.book, turn.state, turn.book.caves[turn.state.cave]
    found, seen = [start], {start}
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


def _extent(book: Book, fixture: Fixture) -> list[Tile]:
    """A monster's whole body, or a treasure's one tile."""
    (x, y), thing = fixture.tiles[0], fixture.thing
    width, height = book.monsters[thing.monster].size if isinstance(thing, s.Lair) else (1, 1)
    return [(x + dx, y + dy) for dx in range(width) for dy in range(height)]


def _try_everything(turn: Turn, layout: Layout) -> None:
    book, state, hero = turn.book, turn.state, turn.state.hero
    room, here = layout.rooms[hero.room], (hero.x, hero.y)
    devices.look(turn, hero, searching=True)
    g = movement.Ground(room, world.obstacles(state, room))
    passed = {
        here,
        *(
            tile
            for path in movement.reach(g, movement.mover(book, hero), movement.start(g, *here)).values()
            for _, tile in path
        ),
    }
    for fixture in room.fixtures:
        thing = fixture.thing
        if (
            fixture.id not in state.taken
            and world.known(state, fixture)
            and isinstance(thing, s.Cache | s.Lair)
            and not passed.isdisjoint(_extent(book, fixture))
        ):
            state.taken += (fixture.id,)
            monster = book.monsters[thing.monster] if isinstance(thing, s.Lair) else None
            key = (
                thing.treasure
                if isinstance(thing, s.Cache)
                else monster.drops
                if monster and monster.drop_chance == 6
                else None
            )
            if key:
                loot.gain(turn, hero, book.treasures[key])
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
