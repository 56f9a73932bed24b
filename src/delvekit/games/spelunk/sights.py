"""The room from the side, and the same in words."""

from collections.abc import Iterator

from delvekit.core.grammar import capital
from delvekit.core.view import Cell, Place, Scene, Symbol, Token
from delvekit.games.spelunk import choices, devices, world
from delvekit.games.spelunk.book import Book, Chamber, Fixture, Tile
from delvekit.games.spelunk.schema import Barrier, Cache, Entrance, Lair, Passage, Platform, System, Trap
from delvekit.games.spelunk.state import State

LEGEND = (
    Symbol("hero", "Whose turn it is", "@", "hero"),
    Symbol("friend", "Another hero", "H", "way"),
    Symbol("entrance", "Way out", "<", "way"),
    Symbol("passage", "Passage", ">", "way"),
    Symbol("system", "System", "/", "way"),
    Symbol("shop", "Shop", "$", "way"),
    Symbol("treasure", "Treasure", "*", "thing"),
    Symbol("trap", "Trap or charge", "!", "hazard"),
    Symbol("rock", "Rock", "█", "solid"),
    Symbol("air", "Air", " ", "floor"),
    Symbol("barrier", "Barrier", "+", "path"),
    Symbol("platform", "Platform", "=", "path"),
    Symbol("water", "Water", "~", "water"),
    Symbol("lava", "Lava", "≈", "fire"),
    Symbol("spikes", "Spikes", "^", "hazard"),
    Symbol("gas", "Gas", ":", "rough"),
    Symbol("pit", "Bottomless pit", "v", "water"),
)


def things(book: Book, state: State, room: Chamber) -> Iterator[tuple[Tile, str, str]]:
    """Each known thing's nearest tile, its kind, and its words."""
    here = state.hero.x, state.hero.y

    def nearest(tiles: list[Tile]) -> Tile:
        return min(tiles, key=lambda tile: world.distance(here, tile))

    for fixture in room.fixtures:
        if world.known(state, fixture) and (text := _fixture_words(book, state, fixture)):
            yield nearest(world.tiles_of(state, fixture)), type(fixture.thing).__name__.lower(), text
    yield from ((tile, "treasure", book.treasures[key].name) for _, tile, key in world.treasures(state, room))
    for monster in world.seen_monsters(book, state, room.id):
        yield nearest(monster.tiles), "monster", book.monsters[monster.monster].name + ", asleep" * monster.asleep
    yield from (
        ((other.x, other.y), "friend", other.name) for other in state.inside(room.id) if other is not state.hero
    )
    yield from (
        (effect.trigger, "trap", "a charge" if effect.turns >= 0 else "a lingering strike")
        for effect in state.lingering
        if effect.room == room.id
    )
    for kind, name in (
        ("spikes", "spikes"),
        ("lava", "lava"),
        ("gas", "poison gas"),
        ("pit", "blue haze of a bottomless pit"),
        ("water", "water"),
    ):
        if tiles := [
            tile for tile, its in room.terrain.items() if its == kind and (room.id, *tile) not in state.cooled
        ]:
            yield nearest(tiles), "", name


def _fixture_words(book: Book, state: State, fixture: Fixture) -> str:
    thing, name = fixture.thing, world.name_of(book, fixture)
    if isinstance(thing, Lair | Cache) or (isinstance(thing, Barrier) and not world.is_shut(state, fixture)):
        return ""
    if isinstance(thing, Barrier | System):
        if fixture.id in state.broken:
            return f"{name}, broken"
        keyed = isinstance(thing, Barrier) and thing.key in state.hero.items
        beyond = not keyed and not any(devices.options(book, state, state.hero, fixture))
        make = f"{thing.make}, " * (thing.make != "mundane")
        return f"{name} ({make}difficulty {thing.difficulty}{f', too hard for {state.hero.name}' * beyond})"
    if isinstance(thing, Entrance):
        return thing.name or "way out"
    if isinstance(thing, Passage) and thing.to:
        there = world.room_of(book, state, book.caves[state.cave].fixtures[thing.to].room)
        return f"{name} to {there.mention}" if there.id in state.monsters else f"unexplored {name}"
    return "" if isinstance(thing, Trap) and fixture.id in state.switched else name


def ledges(state: State, room: Chamber, near: set[Tile]) -> Iterator[str]:
    solid, here = world.obstacles(state, room), (state.hero.x, state.hero.y)
    floor = {
        (x, y)
        for x, y in room.space - solid
        if ((x, y + 1) not in room.space or (x, y + 1) in solid) and room.terrain[x, y] != "pit"
    }
    for x, y in sorted(
        (tile for tile in floor if (tile[0] - 1, tile[1]) not in floor),
        key=lambda tile: (world.distance(here, tile), tile),
    ):
        run = [(x + n, y) for n in range(next(n for n in range(1, 999) if (x + n, y) not in floor))]
        within = ", within reach" * any(tile in near for tile in run)
        first, last = world.offset_words(here, run[0]), world.offset_words(here, run[-1])
        yield f"Ledge from {first} to {last}{within}." if run[1:] else f"Foothold: {first}{within}."


def scene(book: Book, state: State, room: Chamber, places: tuple[Place, ...], words: tuple[str, ...]) -> Scene:
    terrain = room.terrain | {(x, y): "rock" for key, x, y in state.cooled if key == room.id}
    tokens, labels = [], dict[Tile, str]()
    for fixture in room.fixtures:
        thing, tiles, seen = fixture.thing, world.tiles_of(state, fixture), world.known(state, fixture)
        if isinstance(thing, Platform) or world.is_shut(state, fixture):
            terrain |= dict.fromkeys(tiles, type(thing).__name__.lower() if seen else "rock")
            labels |= dict.fromkeys(tiles, _fixture_words(book, state, fixture)) if seen else {}
        elif seen and (text := _fixture_words(book, state, fixture)):
            tokens += [Token(*tile, type(thing).__name__.lower(), text) for tile in tiles]
    tokens += [Token(*tile, "treasure", book.treasures[key].name) for _, tile, key in world.treasures(state, room)]
    tokens += [Token(*effect.trigger, "trap", "a charge") for effect in state.lingering if effect.room == room.id]
    seen_monsters = world.seen_monsters(book, state, room.id)
    kinds = {monster.monster: book.monsters[monster.monster] for monster in seen_monsters}
    tokens += [Token(*tile, f"monster-{m.monster}", m.name) for m in seen_monsters for tile in m.tiles]
    tokens += [
        Token(h.x, h.y, "hero" if h is state.hero else "friend", h.name)
        for h in sorted(state.inside(room.id), key=lambda h: h is state.hero)
    ]
    goes = {place.path[-1]: place.id for place in places if place.path}
    legal = choices.actions(book, state) if state.phase == "cave" and not state.outcome else ()
    strikes = [action.id for action in legal if action.id.startswith("strike:") and not action.warning]
    aims = {key.split(":")[2]: key for key in reversed(strikes)}
    cells = tuple(
        Cell(
            x,
            y,
            kind,
            capital(labels.get((x, y), kind)),
            (),
            "",
            None if (x, y) in goes else aims.get(f"{x},{y}"),
            goes.get((x, y)),
        )
        for (x, y), kind in terrain.items()
    )
    legend = (
        *LEGEND,
        *(Symbol(f"monster-{key}", capital(kind.name), kind.glyph, "foe") for key, kind in kinds.items()),
    )
    return Scene(room.name, "tiles", (state.hero.x, state.hero.y), cells, tuple(tokens), legend, words)
