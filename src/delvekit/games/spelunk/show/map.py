"""The room from the side, and the same in words."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.figures import Likeness, likeness
from delvekit.core.grammar import capital, the
from delvekit.core.view import Cell, Place, Scene, Symbol, Token
from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, Tile, name_of
from delvekit.games.spelunk.content.schema import (
    Barrier,
    Cache,
    Entrance,
    Lair,
    Monster,
    Passage,
    System,
    Thing,
    Trap,
    Treasure,
)
from delvekit.games.spelunk.rules import belongings, devices, world
from delvekit.games.spelunk.rules.bearings import exactly
from delvekit.games.spelunk.rules.sight import distance, nearest
from delvekit.games.spelunk.show.sheet import condition
from delvekit.games.spelunk.show.traces import traces
from delvekit.games.spelunk.state import Body, Lingering, State

LEGEND = (
    Symbol("hero", "Hero", "@", "hero", Likeness("explorer")),
    Symbol("friend", "Another hero", "H", "way", Likeness("explorer")),
    Symbol("entrance", "Way out", "<", "way", Likeness("stairs-up")),
    Symbol("passage", "Passage", ">", "way", Likeness("cave")),
    Symbol("system", "System", "/", "way", Likeness("lever")),
    Symbol("shop", "Shop", "$", "way", Likeness("town")),
    Symbol("treasure", "Treasure", "*", "thing", Likeness("chest")),
    Symbol("trap", "Trap or charge", "!", "hazard", Likeness("trap")),
    Symbol("rock", "Rock", "█", "solid"),
    Symbol("air", "Air", " ", "floor"),
    Symbol("barrier", "Barrier", "+", "path", texture="barrier"),
    Symbol("platform", "Platform", "=", "path", texture="platform"),
    Symbol("water", "Water", "~", "water", texture="water"),
    Symbol("lava", "Lava", "≈", "fire", texture="lava"),
    Symbol("spikes", "Spikes", "^", "hazard", texture="spikes"),
    Symbol("gas", "Gas", ":", "rough"),
    Symbol("pit", "Bottomless pit", "v", "water", texture="pit"),
    Symbol("rubble", "Broken barrier", " ", "floor", texture="rubble"),
    Symbol("ladder", "Way up to the daylight", " ", "floor", texture="ladder"),
)
FIGURES = {symbol.kind: symbol.likeness.figure for symbol in LEGEND if symbol.likeness}
HAZARDS = {"lava": "lava", "gas": "poison gas", "pit": "blue haze of a bottomless pit", "water": "water"}


class Sight(NamedTuple):
    """Something known to be in the room, at its nearest tile."""

    tile: Tile
    kind: str
    text: str
    mention: str = ""  # as somewhere to go to


class _Key:
    """The legend of one room, in which each thing goes by its own name."""

    def __init__(self) -> None:
        self._kinds: dict[str, dict[str, str]] = {}

    def kind(self, sort: str, name: str) -> str:
        """The first name of a sort has the sort's own symbol, and each later one a copy of it."""
        kinds = self._kinds.setdefault(sort, {})
        return kinds.setdefault(name, f"{sort}-{len(kinds) + 1}" if kinds else sort)

    def symbols(self) -> Iterator[Symbol]:
        for symbol in LEGEND:
            for name, kind in self._kinds.get(symbol.kind, {symbol.label: symbol.kind}).items():
                yield replace(symbol, kind=kind, label=capital(name))


def sights(book: Book, state: State, room: Chamber) -> Iterator[Sight]:
    here = state.hero.tile
    for fixture in room.fixtures:
        if name := _name(book, state, fixture):
            tile = nearest(_tiles(state, room, fixture), here)
            yield Sight(tile, _kind(fixture), name + _difficulty(book, state, fixture), f"the {name}")
    for tile, key in world.treasures(state, room):
        yield Sight(tile, "treasure", book.treasures[key].name, the(book.treasures[key]))
    for monster in state.seen(room.id):
        text = ", ".join([book.monsters[monster.monster].name, *condition(state, monster)])
        yield Sight(nearest(monster.tiles, here), "monster", text)
    for other in state.inside(room.id):
        if other is not state.hero:
            yield Sight(other.tile, "friend", other.name)
    for effect in state.lingering:
        if effect.blow.room == room.id:
            yield Sight(effect.blow.target, "trap", _lingering_words(effect))
    for damage in sorted(set(room.spikes.values())):
        tiles = sorted(tile for tile, its in room.spikes.items() if its == damage)
        yield Sight(nearest(tiles, here), "", _spike_words(damage))
    terrain = _terrain(state, room)
    for kind, name in HAZARDS.items():
        if tiles := [tile for tile, its in terrain.items() if its == kind]:
            yield Sight(nearest(tiles, here), "", name)


def _kind(fixture: Fixture[Thing]) -> str:
    return type(fixture.thing).__name__.lower()


def _tiles(state: State, room: Chamber, fixture: Fixture[Thing]) -> Sequence[Tile]:
    return next((world.deck(state, platform) for platform in room.platforms if platform is fixture), fixture.tiles)


def _terrain(state: State, room: Chamber) -> dict[Tile, str]:
    return room.terrain | {(x, y): "rock" for key, x, y in state.cooled if key == room.id}


def _spike_words(damage: int) -> str:
    return "spikes" if damage == 1 else f"spikes ({damage} damage)"


def _lingering_words(effect: Lingering) -> str:
    return "a charge" if effect.is_bomb else "a lingering strike"


def _name(book: Book, state: State, fixture: Fixture[Thing]) -> str:
    """Nothing, for a fixture that is not to be seen."""
    thing, name = fixture.thing, name_of(fixture.thing)
    if not world.is_known(state, fixture):
        return ""
    match thing:
        case Lair() | Cache():
            return ""
        case Barrier() if not world.is_shut(state, fixture):
            return ""
        case Trap() if not world.is_running(state, fixture):
            return ""
        case System() if world.is_out_of_order(state, fixture.id):
            return f"{name}, {'broken' if fixture.id in state.broken else 'out of order'}"
        case Entrance():
            return thing.name or "way out"
        case Passage() if thing.to:
            there = world.room_of(book, state, book.caves[state.cave].fixtures[thing.to].room)
            return f"{name} to {there.mention}" if there.id in state.monsters else f"unexplored {name}"
    return name


def _difficulty(book: Book, state: State, fixture: Fixture[Thing]) -> str:
    """What follows the name of a barrier or a system."""
    device, hero = book.caves[state.cave].machinery.get(fixture.id), state.hero
    if device is None or device.id in state.broken:
        return ""
    facts = [] if device.thing.make == "mundane" else [str(device.thing.make)]
    facts.append(f"difficulty {device.thing.difficulty}")
    if not devices.has_key(hero, device) and not any(devices.options(book, state, hero, device)):
        facts.append(f"too hard for {hero.name}")
    return f" ({', '.join(facts)})"


def ledges(state: State, room: Chamber, near: set[Tile]) -> Iterator[str]:
    here, free = state.hero.tile, room.space - world.obstacles(state, room)
    floor = {(x, y) for x, y in free - room.pits if (x, y + 1) not in free}
    left_ends = [(x, y) for x, y in floor if (x - 1, y) not in floor]
    for x, y in sorted(left_ends, key=lambda tile: (distance(here, tile), tile)):
        length = next(n for n in count(1) if (x + n, y) not in floor)
        within = ", within reach" if any((x + n, y) in near for n in range(length)) else ""
        first = exactly(here, (x, y))
        yield (
            f"A ledge of {length} tiles, whose left end is {first}{within}."
            if length > 1
            else f"Foothold: {first}{within}."
        )


def scene(
    book: Book, state: State, room: Chamber, places: Sequence[Place], actions: Sequence[Action], words: tuple[str, ...]
) -> Scene:
    kinds = dict.fromkeys(book.monsters[monster.monster] for monster in state.seen(room.id))
    foes = (Symbol(f"monster-{it.id}", capital(it.name), it.glyph, "foe", _look(it)) for it in kinds)
    key = _Key()
    cells, tokens = tuple(_cells(book, state, room, places, actions, key)), tuple(_tokens(book, state, room, key))
    legend = (*key.symbols(), *foes)
    over = tuple(traces(book, state, room, actions))
    return Scene(room.name, "tiles", state.hero.tile, cells, tokens, legend, words, over)


def _look(it: Monster | Treasure) -> Likeness:
    return likeness(it.name, it.figure, it.tint, otherwise="beast" if isinstance(it, Monster) else "thing")


def _fixture_look(fixture: Fixture[Thing]) -> Likeness:
    """Unless the pack names a figure, all of one kind look alike, so that a lever is known at a glance."""
    return likeness("", fixture.thing.figure or FIGURES.get(_kind(fixture), "thing"), fixture.thing.tint)


def _is_solid(state: State, room: Chamber, fixture: Fixture[Thing]) -> bool:
    return fixture in room.platforms or world.is_shut(state, fixture)


def _cells(
    book: Book, state: State, room: Chamber, places: Sequence[Place], actions: Sequence[Action], key: _Key
) -> Iterator[Cell]:
    """A click walks to a tile if it can, and otherwise makes the first safe strike that would hit something there."""
    terrain, labels = _terrain(state, room), {tile: _spike_words(damage) for tile, damage in room.spikes.items()}
    for fixture in room.fixtures:
        if isinstance(fixture.thing, Entrance):
            terrain |= {tile: "ladder" for tile in fixture.tiles if terrain[tile] == "air"}
        elif isinstance(fixture.thing, Barrier) and fixture.id in state.broken:
            terrain |= {tile: "rubble" for tile in fixture.tiles if terrain[tile] == "air"}
        elif _is_solid(state, room, fixture):
            name, tiles = _name(book, state, fixture), _tiles(state, room, fixture)
            terrain |= dict.fromkeys(tiles, key.kind(_kind(fixture), name) if name else "rock")
            labels |= dict.fromkeys(tiles, name + _difficulty(book, state, fixture) if name else "rock")
    goes = {place.path[-1]: place.id for place in places if place.path}
    strikes = [it.id for it in actions if it.id.startswith("strike:") and not it.warning and not it.aside]
    aims = {strike.split(":")[2]: strike for strike in reversed(strikes)}
    for (x, y), kind in terrain.items():
        action = None if (x, y) in goes else aims.get(f"{x},{y}")
        yield Cell(x, y, kind, capital(labels.get((x, y), kind)), action=action, place=goes.get((x, y)))


def _tokens(book: Book, state: State, room: Chamber, key: _Key) -> Iterator[Token]:
    for fixture in room.fixtures:
        if not _is_solid(state, room, fixture) and (name := _name(book, state, fixture)):
            label, look = name + _difficulty(book, state, fixture), _fixture_look(fixture)
            kind = key.kind(_kind(fixture), name)
            yield from (Token(*tile, kind, label, likeness=look) for tile in fixture.tiles)
    for tile, item in ((tile, book.treasures[it]) for tile, it in world.treasures(state, room)):
        yield Token(*tile, key.kind("treasure", item.name), item.name, likeness=_look(item))
    for effect in state.lingering:
        if effect.blow.room == room.id:
            look = Likeness("bomb" if effect.is_bomb else "wisp")
            name = _lingering_words(effect)
            yield Token(*effect.blow.target, key.kind("trap", name), name, likeness=look)
    for monster in state.seen(room.id):
        label = ", ".join([monster.name, *condition(state, monster)])
        breed = book.monsters[monster.monster]
        faces_left = monster.facing < 0 if breed.routine == "patrol" else state.hero.x < monster.x
        yield from (
            Token(*tile, f"monster-{breed.id}", label, monster.id, _look(breed), faces_left) for tile in monster.tiles
        )
    for hero in sorted(state.inside(room.id), key=lambda hero: hero is state.hero):
        part, look = "hero" if hero is state.hero else "friend", book.hero_likeness(hero.name)
        yield Token(
            *hero.tile, key.kind(part, hero.name), hero.name, hero.id, look, _faces_left(book, state, room, hero)
        )


def _faces_left(book: Book, state: State, room: Chamber, hero: Body) -> bool:
    """The way of this turn's last step; before one, the nearest monster, or else the way in or out of the cave."""
    if hero is state.hero and state.motion.heading:
        return state.motion.heading < 0
    if foes := [tile for monster in state.seen(room.id) for tile in monster.tiles]:
        return nearest(foes, hero.tile)[0] < hero.x
    return belongings.has_prize(book, state)
