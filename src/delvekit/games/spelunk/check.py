"""Whether a Spelunk pack is sound: its grids whole, its wiring joined, and each prize there to be brought out."""

from collections import Counter

from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.spelunk import builder, world
from delvekit.games.spelunk import schema as s
from delvekit.games.spelunk.book import Book, Layout, rows_of
from delvekit.games.spelunk.proof import extent, obstacle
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
            tiles = extent(book, fixture)
        elif isinstance(thing, s.Platform):
            tiles = [tile for gone in range(abs(sum(thing.travel)) + 1) for tile in world.platform_tiles(fixture, gone)]
        for x, y in [tile for tile in tiles if tile not in layout.rooms[fixture.room].space][:1]:
            pack.fault(
                layout.cave, f'room {fixture.room}, row {y + 1}, column {x + 1}: "{thing.char}" runs into rock here.'
            )
