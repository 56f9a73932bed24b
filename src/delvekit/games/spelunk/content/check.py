"""Whether a Spelunk pack is whole: its skills allowed, its grids drawn true and its wiring joined."""

from collections import Counter
from collections.abc import Iterable, Iterator

from delvekit.core.rules import PackFiles
from delvekit.games.spelunk.content import builds, citing, oddities
from delvekit.games.spelunk.content import schema as s
from delvekit.games.spelunk.content.book import Book, Layout, rows_of, track
from delvekit.packs.decode import Decoded

WIDEST, TALLEST = 60, 30
Pack = Decoded[s.Content]


def checked(files: PackFiles) -> tuple[Pack, Book]:
    """Raises with every fault but that a cave cannot be won, which takes the solver to tell."""
    pack = Decoded(files, s.Content, checked=True)
    for name in ("heroes", "monsters", "treasures", "caves"):
        pack.unique(name)
    _check_skills(pack)
    treasures = [item.id for item in pack.content.treasures]
    for monster in pack.content.monsters:
        if monster.drops and monster.drops not in treasures and pack.is_inherited(monster) and pack.content.borrow:
            pack.fault("borrow", 'the borrowed monsters drop treasures, so borrow "treasures" too.')
        elif monster.drops:
            pack.refer(monster, "treasure", monster.drops, treasures)
    for key in pack.content.town_sells:
        pack.refer("town_sells", "treasure", key, treasures)
    for cave in pack.content.caves:
        pack.refer(cave, "hero", cave.for_hero, [hero.id for hero in pack.content.heroes])
        _check_grids(pack, cave)
        _check_legend(pack, cave)
        _check_names(pack, cave)
        _check_memories(pack, cave)
    pack.settle()
    book = Book(pack.content)
    for layout in book.caves.values():
        _check_room_to_move(pack, book, layout)
    pack.settle()
    oddities.warn(pack, book)
    return pack, book


def _check_skills(pack: Pack) -> None:
    def check(entry: object, skills: Iterable[s.Skill]) -> None:
        for skill in skills:
            for fault in builds.skill_faults(skill):
                pack.fault(entry, fault)

    for hero in pack.content.heroes:
        faults = list(builds.faults(hero.skills, max(builds.BUDGET, pack.content.house.points)))
        for fault in faults:
            pack.fault(hero, fault)
        for skill in () if faults else hero.skills:
            for clash in builds.clashes(skill):
                pack.warn(hero, clash)
            for name, least in builds.idle_modifiers(skill):
                pack.warn(hero, f"{name} does nothing with less than {least} Range.")
    for monster in pack.content.monsters:
        check(monster, monster.skills)
    for item in pack.content.treasures:
        if item.skill:
            check(item, [item.skill])
        elif item.kind in ("skill", "one-use", "boost"):
            pack.fault(item, "give it a `skill`.")


def _check_grids(pack: Pack, cave: s.Cave) -> None:
    legend = {thing.char for thing in cave.legend}
    repeats = len(legend) < len(cave.legend) or len({room.id for room in cave.rooms}) < len(cave.rooms)
    if repeats or legend & s.TERRAIN.keys():
        terrain = "".join(s.TERRAIN)
        pack.fault(cave, f"each room needs its own id, and each legend entry its own character, not one of {terrain}.")
    for room in cave.rooms:
        rows = rows_of(room)
        if not rows or len(rows) > TALLEST or len(rows[0]) > WIDEST:
            limits = f"room {room.id}: a grid has 1 to {TALLEST} rows of up to {WIDEST} columns."
            pack.faults.append(f"{citing.row(pack, cave, room, 1)}: {limits}")
        for y, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                widths = f"it has {len(row)} columns, and the first row has {len(rows[0])}"
                pack.faults.append(f"{citing.row(pack, cave, room, y)}: room {room.id}, row {y}: {widths}.")
            for x, char in enumerate(row, 1):
                if char not in legend and char not in s.TERRAIN:
                    _fault_at(pack, cave, room, x, y, f'"{char}" is not in the legend.')


def _fault_at(pack: Pack, cave: s.Cave, room: s.Room, column: int, row: int, message: str) -> None:
    pack.faults.append(f"{citing.row(pack, cave, room, row)}: room {room.id}, row {row}, column {column}: {message}")


def _check_legend(pack: Pack, cave: s.Cave) -> None:
    if sum(isinstance(thing, s.Entrance) for thing in cave.legend) != 1:
        pack.fault(cave, "the legend needs exactly one entrance.")
    rooms_with = Counter(char for room in cave.rooms for char in set(room.grid))
    for thing in cave.legend:
        for fault in _faults_of(thing, rooms_with[thing.char]):
            pack.faults.append(f"{citing.entry(pack, cave, thing)}: {fault}")


def _faults_of(thing: s.Thing, rooms: int) -> Iterator[str]:
    if not rooms or (rooms > 1 and not isinstance(thing, s.Lair | s.Cache | s.Spikes)):
        yield f'"{thing.char}" is drawn in {rooms} rooms. Draw it in one.'
    match thing:
        case s.Platform() if all(thing.travel) or not any(thing.travel):
            yield f'the platform "{thing.char}" must travel along one axis.'
        case s.Spikes() if thing.ruse or thing.wet:
            yield f'the spikes "{thing.char}" cannot be hidden or wet. Make them a trap.'
        case s.Trap() if thing.until_left and thing.status not in ("slow", "weight", "seal"):
            yield f'the trap "{thing.char}": only slow, weight and seal can last `until_left`.'


def _check_names(pack: Pack, cave: s.Cave) -> None:
    def chars(*kinds: type) -> list[str]:
        return [thing.char for thing in cave.legend if isinstance(thing, kinds)]

    treasures = [item.id for item in pack.content.treasures]
    known = {
        "monster": [monster.id for monster in pack.content.monsters],
        "treasure": treasures,
        "key": treasures,
        "sells": treasures,
        "to": chars(s.Passage),
        "operates": chars(s.System),
        "wires": chars(s.Barrier, s.Trap, s.Platform),
        "reveals": [thing.char for thing in cave.legend if thing.ruse],
    }
    for thing in cave.legend:
        for field, names in known.items():
            value = getattr(thing, field, None) or ()
            for key in [value] if isinstance(value, str) else value:
                pack.refer(cave, f'match for the `{field}` of "{thing.char}":', key, names)


def _check_memories(pack: Pack, cave: s.Cave) -> None:
    rooms, monsters = [room.id for room in cave.rooms], [it.monster for it in cave.legend if isinstance(it, s.Lair)]
    treasures = [item.id for item in pack.content.treasures]
    known = {"slain": monsters, "spared": monsters, "seen": rooms, "unseen": rooms, "carrying": treasures}
    for memory in cave.memories:
        for field, names in known.items():
            if key := getattr(memory, field):
                pack.refer(cave, f"match in this cave for a memory's `{field}`:", key, names)


def _check_room_to_move(pack: Pack, book: Book, layout: Layout) -> None:
    for drawn, room in zip(layout.cave.rooms, layout.rooms.values(), strict=True):
        needs = [(lair.thing.char, book.extent(lair)) for lair in room.lairs]
        needs += [(platform.id, track(platform)) for platform in room.platforms]
        for char, tiles in needs:
            if rock := [tile for tile in tiles if tile not in room.space]:
                x, y = rock[0]
                _fault_at(pack, layout.cave, drawn, x + 1, y + 1, f'"{char}" runs into rock here.')
