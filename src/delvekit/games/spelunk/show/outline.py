"""A pack laid open for its author: every entry, each cave's rooms and how they join, and each room's map."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.figures import likeness
from delvekit.core.grammar import capital, counted, listed, the
from delvekit.core.kernel import Engine
from delvekit.core.outline import Card, Graph, Link, Node, Outline, Party
from delvekit.core.view import Row, Scene
from delvekit.games.spelunk.content import schema as s
from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Layout
from delvekit.games.spelunk.rules import monsters, party, shops
from delvekit.games.spelunk.rules.events import SUFFERING
from delvekit.games.spelunk.show import sheet
from delvekit.games.spelunk.show.map import scene
from delvekit.games.spelunk.state import Body, State


def outline(rules: Engine[Book, State]) -> Outline:
    book = rules.book
    cards = [card for layout in book.caves.values() for card in _of_a_cave(book, layout)]
    cards += [_of_a_hero(book, hero) for hero in book.heroes.values()]
    cards += [_of_a_monster(book, kind) for kind in book.monsters.values()]
    cards += map(_of_a_treasure, book.treasures.values())
    return Outline(
        cards=tuple(cards),
        graphs=tuple(map(_graph, book.caves.values())),
        maps=tuple(_map(book, layout, room) for layout in book.caves.values() for room in layout.rooms.values()),
        parties=(Party("The cave's own hero"), *(Party(it.name, {"hero": it.id}) for it in book.heroes.values())),
    )


def _source(layout: Layout, room: str) -> tuple[str, ...]:
    return "caves", layout.cave.id, room


def _of_a_cave(book: Book, layout: Layout) -> Iterator[Card]:
    cave = layout.cave
    facts = [Row("Hero", book.heroes[cave.for_hero].name), Row("Rooms", str(len(cave.rooms)))]
    facts += [Row("Par", counted(cave.par, "turn"))] if cave.par else []
    prose = tuple(filter(None, (cave.text, cave.ending, *(memory.text for memory in cave.memories))))
    yield Card(source=("caves", cave.id), name=cave.name, prose=prose, facts=tuple(facts), start={"cave": cave.id})
    for room in layout.rooms.values():
        things = {it.thing.char: Row(capital(book.mention(it)), _facts(book, layout, it)) for it in room.fixtures}
        start, source = {"cave": cave.id, "room": room.id}, _source(layout, room.id)
        yield Card(source=source, name=room.name, prose=(room.text,), facts=tuple(things.values()), start=start)


def _facts(book: Book, layout: Layout, fixture: Fixture[s.Thing]) -> str:
    thing = fixture.thing
    facts = [f'drawn as "{thing.char}"']
    match thing:
        case s.Passage(to=str(to)):
            facts.append(f"leads to {layout.rooms[layout.fixtures[to].room].mention}")
        case s.Barrier():
            facts.append(f"Open or Break {thing.difficulty}")
            facts += [f"unlocked by {the(book.treasures[thing.key])}"] if thing.key else []
        case s.System():
            facts.append(f"Use or Break {thing.difficulty}")
            wired = listed(book.mention(layout.fixtures[key]) for key in thing.wires)
            facts += [f"switches {wired}"] if wired else []
        case s.Trap():
            facts += [f"{thing.damage} damage"] if thing.damage else []
            facts += [f"leaves a hero {SUFFERING[thing.status]}"] if thing.status else []
        case s.Platform():
            facts.append(f"{counted(thing.speed, 'tile')} a turn{'' if thing.running else ', once started'}")
        case s.Lair(asleep=True):
            facts.append("asleep")
        case s.Shop() if thing.sells:
            facts.append(f"sells {listed(the(book.treasures[key]) for key in thing.sells)}")
    return "; ".join([*facts, f"hidden, Spot {thing.ruse}"] if thing.ruse else facts)


def _graph(layout: Layout) -> Graph:
    links = []
    for passage in (it for room in layout.rooms.values() for it in room.passages):
        if passage.thing.to:
            far = layout.fixtures[passage.thing.to]
            has_way_back = isinstance(far.thing, s.Passage) and far.thing.to == passage.id
            label = "hidden" if passage.thing.ruse or (has_way_back and far.thing.ruse) else ""
            if not has_way_back or passage.id < far.id:
                links.append(Link(_source(layout, passage.room), _source(layout, far.room), label, not has_way_back))
    return Graph(layout.cave.name, tuple(Node(_source(layout, key)) for key in layout.rooms), tuple(links))


def _map(book: Book, layout: Layout, room: Chamber) -> Scene:
    """As a hero in its doorway would see it who had spotted everything, but without that hero."""
    state = State("cave", layout.cave.id, spotted=tuple(layout.fixtures))
    hero = party.enlist(book, state, book.heroes[layout.cave.for_hero])
    hero.room, (_, hero.x, hero.y), hero.fate = room.id, layout.doorway(room.id), "out"
    state.monsters = {key: monsters.spawn(book, state, room) if key == room.id else [] for key in layout.rooms}
    drawn = scene(book, state, room, (), (), (room.text,))
    place = "/".join(_source(layout, room.id))
    things = {tile for fixture in room.fixtures for tile in fixture.tiles}
    return replace(drawn, cells=tuple(replace(it, place=place) if (it.x, it.y) in things else it for it in drawn.cells))


def _of_a_hero(book: Book, hero: s.ReadyHero) -> Card:
    rows = sheet.hero_sheet(book, party.enlist(book, State(), hero)).rows
    return Card(
        source=("heroes", hero.id),
        name=hero.name,
        prose=(hero.text,),
        facts=rows,
        likeness=book.hero_likeness(hero.name),
    )


def _of_a_monster(book: Book, kind: s.Monster) -> Card:
    body = Body(kind.id, kind.name, kind.skills, kind.health, kind.health, kind.id)
    facts = [Row("Health", str(kind.health)), Row("Routine", kind.routine), Row("Skills", sheet.powers(book, body))]
    facts += [Row("Drops", f"{book.treasures[kind.drops].name}, {kind.drop_chance} in 6")] if kind.drops else []
    look = likeness(kind.name, kind.figure, kind.tint, otherwise="beast")
    return Card(
        source=("monsters", kind.id), name=capital(kind.name), prose=(kind.text,), facts=tuple(facts), likeness=look
    )


def _of_a_treasure(item: s.Treasure) -> Card:
    facts = Row("Worth", str(item.value)), Row("Effect", shops.effect(item))
    look = likeness(item.name, item.figure, item.tint, otherwise="thing")
    return Card(source=("treasures", item.id), name=capital(item.name), prose=(item.text,), facts=facts, likeness=look)
