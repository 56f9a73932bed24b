"""The deeds that a cave is won by: what is to be done, from which tiles, and what comes of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from delvekit.core.events import Event
from delvekit.games.spelunk.content.book import Book, Chamber, Spot, Tile
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.content.schema import Barrier, Lair, System, Treasure
from delvekit.games.spelunk.rules import abilities, aiming, belongings, devices, events, ruses, skills, treasure, world
from delvekit.games.spelunk.rules.sight import distance, in_sight, is_within
from delvekit.games.spelunk.rules.turn import NoLuck, Turn
from delvekit.games.spelunk.state import Body, State


class Deed(NamedTuple):
    """Its `subject` is the id of a treasure, a monster or a device."""

    verb: Literal["take", "slay", "open", "work", "explore", "exit"]
    spot: Spot
    subject: str = ""


def sketch_of(book: Book, state: State, *, knows_all: bool) -> State:
    """A copy for planning on, with the hero alone and nowhere. One who `knows_all` has seen every room."""
    sketch = state.copy()
    sketch.heroes, sketch.active = [sketch.hero], 0
    sketch.hero.room, sketch.hero.status, sketch.hero.hp = "", "", sketch.hero.max_hp
    if knows_all:
        for room in book.caves[state.cave].rooms.values():
            sketch.monsters.setdefault(room.id, [_unmet(book, lair.id, lair.thing, lair.spot) for lair in room.lairs])
        _spot_all(book, sketch)
    return sketch


def _unmet(book: Book, key: str, lair: Lair, spot: Spot) -> Body:
    kind = book.monsters[lair.monster]
    return Body(key, kind.name, kind.skills, kind.health, kind.health, kind.id, *spot, size=kind.size)


def _spot_all(book: Book, sketch: State) -> None:
    """Whatever the hero's Spot would show, once it came into sight."""
    hero = sketch.hero
    for fixture in book.caves[sketch.cave].fixtures.values():
        for able in abilities.of(book, hero, "spot") if fixture.thing.ruse else ():
            if ruses.can_spot(able, fixture, searching=False) and not skills.has_failed(sketch, hero, able, fixture):
                ruses.reveal(sketch, fixture)


def wanted(book: Book, sketch: State, *, knows_all: bool) -> Iterator[Deed]:
    """All that might help. Without `knows_all`, a system is wanted until tried, and then to undo what it shut."""
    for room in book.caves[sketch.cave].rooms.values():
        if room.id not in sketch.monsters:
            continue
        for tile, key in world.treasures(sketch, room):
            if _is_useful(book.treasures[key]):
                yield Deed("take", (room.id, *tile), key)
        for foe in sketch.monsters[room.id]:
            kind = book.monsters[foe.monster]
            item = book.treasures[kind.drops] if kind.drops else None
            if item and (item.kind == "goal" or (kind.drop_chance == 6 and _is_useful(item))):
                yield Deed("slay", foe.spot, foe.id)
        for device in world.machinery(sketch, room):
            if world.is_shut(sketch, device):
                yield Deed("open", device.spot, device.id)
            elif isinstance(device.thing, System) and _is_worth_working(book, sketch, device.thing, knows_all):
                yield Deed("work", device.spot, device.id)
        for passage in room.passages:
            there = world.beyond(book, sketch, room, passage.tiles[0])
            if there and there[0] not in sketch.monsters:
                yield Deed("explore", passage.spot, passage.id)


def _is_useful(item: Treasure) -> bool:
    return item.kind in ("goal", "key", "chart", "skill", "boost", "one-use")


def _is_worth_working(book: Book, sketch: State, system: System, knows_all: bool) -> bool:
    has_more_to_show = not all(world.is_known(sketch, it) for it in devices.revealed_by(book, sketch, system))
    wired = [book.caves[sketch.cave].fixtures[key] for key in system.wires]
    if not knows_all and is_tried(sketch, system):
        return any(it.room in sketch.monsters and world.is_shut(sketch, it) for it in wired if it.id in sketch.switched)
    if not knows_all:
        return bool(wired) or has_more_to_show
    return has_more_to_show or any(
        world.is_shut(sketch, it) if isinstance(it.thing, Barrier) else it.id not in sketch.switched for it in wired
    )


def is_tried(state: State, system: System) -> bool:
    return any(key in state.switched for key in system.wires)


def yield_of(book: Book, state: State, deed: Deed) -> Treasure | None:
    if deed.verb == "slay":
        lair = book.caves[state.cave].fixtures[deed.subject].thing
        assert isinstance(lair, Lair)
        return book.treasures[book.monsters[lair.monster].drops or ""]
    return book.treasures[deed.subject] if deed.verb == "take" else None


def quarry(state: State, deed: Deed) -> Body | None:
    return next((foe for foe in state.monsters.get(deed.spot[0], ()) if foe.id == deed.subject), None)


def means(book: Book, state: State, deed: Deed) -> list[tuple[str, Ability | None]]:
    """The actions that open or work a device, with their skills: the cheapest, and any that reach further."""
    device, hero = book.caves[state.cave].machinery[deed.subject], state.hero
    can_break = not isinstance(device.thing, System) or device.thing.when_broken == "switches"
    ways = [
        (verb, able)
        for verb, able in devices.options(book, state, hero, device)
        if verb in ("open", "use") or (verb == "break" and can_break)
    ]
    ways.sort(key=lambda way: (way[1].once, way[1].actions, way[0] == "break"))
    found: list[tuple[str, Ability | None]] = [(f"unlock:{device.id}", None)] if devices.has_key(hero, device) else []
    for verb, able in ways:
        if not found or (not able.once and able.reach > max(it.reach if it else 1 for _, it in found)):
            found.append((f"{verb}:{able.id}:{device.id}", able))
    return found


def tiles_for(book: Book, state: State, deed: Deed) -> frozenset[Tile]:
    """Where the hero could do it from. There is nowhere, if they have not the means."""
    room = world.room_of(book, state, deed.spot[0])
    if deed.verb == "slay":
        foe, reach = quarry(state, deed), max(able.reach for able in abilities.of(book, state.hero, "strike"))
        return _within_sight(room, world.obstacles(state, room), tuple(foe.tiles), reach) if foe else frozenset()
    if deed.verb in ("open", "work"):
        device = book.caves[state.cave].machinery[deed.subject]
        if not world.is_workable(state, device) or not (ways := means(book, state, deed)):
            return frozenset()
        reach = max(able.reach if able else 1 for _, able in ways)
        return _within_sight(room, world.obstacles(state, room), device.tiles, reach)
    if deed.verb == "take" and (deed.spot[1:], deed.subject) not in world.treasures(state, room):
        return frozenset()
    return frozenset([deed.spot[1:]])


@lru_cache(maxsize=512)
def _within_sight(room: Chamber, solid: frozenset[Tile], targets: tuple[Tile, ...], reach: int) -> frozenset[Tile]:
    return frozenset(
        tile
        for tile in room.space - solid
        if is_within(reach, tile, targets)
        and any(distance(tile, it) <= reach and in_sight(room.space, solid, tile, it) for it in targets)
    )


def turns_for(book: Book, state: State, deed: Deed) -> int:
    """The actions that it still takes, once the hero is there."""
    hero = state.hero
    if deed.verb == "slay" and (foe := quarry(state, deed)):
        ables = [it for it in abilities.of(book, hero, "strike") if it.rank and aiming.is_ready(hero, it, moved=False)]
        blows = [-(-foe.hp // it.rank) * it.actions for it in ables if not it.once or it.rank >= foe.hp]
        return min(blows, default=foe.hp)
    if deed.verb in ("open", "work") and (ways := means(book, state, deed)):
        return min(able.actions - skills.built_up(state, hero, able, deed.subject) if able else 1 for _, able in ways)
    return 1


def after(book: Book, sketch: State, deed: Deed, *, knows_all: bool) -> State:
    """The sketch once it is done."""
    sketch = sketch.copy()
    turn, hero, (room, x, y) = Turn(book, sketch, NoLuck(), []), sketch.hero, deed.spot
    if item := yield_of(book, sketch, deed):
        sketch.monsters[room] = [foe for foe in sketch.monsters[room] if foe.id != deed.subject or deed.verb == "take"]
        sketch.taken += tuple(it.id for it in turn.room(room).caches if it.spot == deed.spot and deed.verb == "take")
        sketch.loose = tuple(it for it in sketch.loose if it != (room, x, y, item.id))
        treasure.gain(turn, hero, item)
        if knows_all:
            _spot_all(book, sketch)
    elif deed.verb in ("open", "work"):
        _, able = means(book, sketch, deed)[0]
        present, sketch.monsters = sketch.monsters, {key: [] for key in sketch.monsters}  # none is in a door's way
        devices.switch(turn, turn.layout.machinery[deed.subject])
        sketch.monsters = present
        if able:
            belongings.use_up(turn, hero, able)
    return sketch


def is_done(book: Book, state: State, deed: Deed, happened: Sequence[Event]) -> bool:
    """By the real rules, just after a move in which these things `happened`."""
    room = world.room_of(book, state, deed.spot[0])
    match deed.verb:
        case "take":
            caches = [it for it in room.caches if it.spot == deed.spot and it.thing.treasure == deed.subject]
            return all(it.id in state.taken for it in caches) and (*deed.spot, deed.subject) not in state.loose
        case "slay":
            return room.id in state.monsters and quarry(state, deed) is None
        case "open":
            return not world.is_shut(state, book.caves[state.cave].machinery[deed.subject])
        case "work":
            return any(isinstance(it, events.Worked | events.Broke) and it.where == deed.spot for it in happened)
        case "explore":
            there = world.beyond(book, state, room, deed.spot[1:])
            return there is not None and there[0] in state.monsters
    return any(isinstance(it, events.ClimbedOut) for it in happened)
