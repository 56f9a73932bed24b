"""Whether an Expedition pack is sound."""

from collections import Counter
from collections.abc import Iterable

from delvekit.core.dice import mean
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.expedition.content import doubts
from delvekit.games.expedition.content.book import KEPT_BY_THE_GAME, Book, distance
from delvekit.games.expedition.content.parts import Parts
from delvekit.games.expedition.content.schema import Content, Dungeon, Landmark
from delvekit.packs.decode import Decoded

LISTS = (
    "classes",
    "gear",
    "dungeons",
    "terrains",
    "spells",
    "creatures",
    "rooms",
    "landmarks",
    "secrets",
    "traps",
    "injuries",
    "goals",
    "counters",
    "encounters",
    "rumours",
)
LARGEST_BAND, UNPLAYABLE_BAND = 30, 10_000
FARTHEST, MOST_SQUARES = 12, 20_000
Pack = Decoded[Content]


def check(files: PackFiles) -> str:
    pack = Decoded(files, Content, checked=True)
    content = pack.content
    book, parts = Book(content), Parts(content)
    for name in LISTS:
        pack.unique(name)
    taken = {room.id for room in book.content.rooms}
    for landmark in content.landmarks:
        if landmark.id in taken:
            pack.fault(landmark, "a room has this id too. Give each its own.")
    if (content.party.size or 0) > content.party.largest:
        pack.fault(content.party, f'its size is more than its "largest", {content.party.largest}.', at="size")
    _places_fit_the_map(pack)
    _entries_name_what_exists(pack, book)
    _story_names_what_exists(pack, book, parts)
    for dungeon in content.dungeons:
        if dungeon.rooms:
            _rooms_are_laid_out(pack, dungeon)
    _bands_are_of_a_size_to_fight(pack)
    if not pack.faults:
        doubts.raise_all(pack, book, parts)
    rooms = len(content.rooms) + sum(len(dungeon.rooms) for dungeon in content.dungeons)
    return pack.verdict(
        f"{content.name} is sound: {counted(len(content.creatures), 'creature')}, {counted(rooms, 'room')}."
    )


def _refer(pack: Pack, entry: object, kind: str, names: Iterable[str | None], known: Iterable[str]) -> None:
    for name in filter(None, names):
        pack.refer(entry, kind, name, known)


def _places_fit_the_map(pack: Pack) -> None:
    hexes, rings = set[str](), Counter[int]()
    places: tuple[Dungeon | Landmark, ...] = (*pack.content.dungeons, *pack.content.landmarks)
    for place in places:
        far, nearest = distance(place), 2 if isinstance(place, Dungeon) else 1
        rings[far] += 1
        if place.hex and not nearest <= far <= FARTHEST:
            span = f"from {nearest} to {FARTHEST}"
            pack.fault(place, f"{place.hex} is {counted(far, 'hex')} from the town at N13. Give one {span}.", at="hex")
        elif place.hex in hexes:
            pack.fault(place, f"another place is at {place.hex}. Give each its own hex.", at="hex")
        elif far and rings[far] > 6 * far:
            pack.fault(place, f"only {6 * far} hexes lie at a distance of {far}, and all are taken. Move it.")
        if place.hex:
            hexes.add(place.hex)


def _entries_name_what_exists(pack: Pack, book: Book) -> None:
    content = pack.content
    for dungeon in content.dungeons:
        rooms = dungeon.rooms
        creatures = (dungeon.guardian, *(dungeon.creatures or ()), *(room.occupants for room in rooms))
        _refer(pack, dungeon, "creature", creatures, book.creatures)
        _refer(pack, dungeon, "encounter", (dungeon.encounter, *(room.encounter for room in rooms)), book.encounters)
        _refer(pack, dungeon, "trap", (room.trap for room in rooms), book.traps)
        _refer(pack, dungeon, "secret", (room.secret for room in rooms), book.secrets)
        ends = [door.to for room in rooms for door in room.doors]
        way = dungeon.hidden_entrance
        _refer(pack, dungeon, "room", (*ends, way.room if way else None), {room.id for room in rooms})
    for place in (*content.rooms, *content.landmarks):
        _refer(pack, place, "encounter", (place.encounter,), book.encounters)
    for room in content.rooms:
        _refer(pack, room, "dungeon", room.only_in, book.dungeons)
    for goal in content.goals:
        _refer(pack, goal, "dungeon", goal.prizes, book.dungeons)
    for encounter in content.encounters:
        ids = [choice.id or str(number) for number, choice in enumerate(encounter.choices, 1)]
        if len(set(ids)) < len(ids):
            pack.fault(encounter, "two of its choices have one id. Give each its own.")


def _story_names_what_exists(pack: Pack, book: Book, parts: Parts) -> None:
    kept = [counter.id for counter in KEPT_BY_THE_GAME]
    own = {counter.id for counter in pack.content.counters}
    places = book.dungeons.keys() | book.landmarks.keys()
    for counter in pack.content.counters:
        if counter.id in kept:
            pack.fault(counter, f'the game keeps "{counter.id}" itself. Give this counter another id.')
        elif not counter.least <= counter.start <= counter.most:
            pack.fault(counter, 'its "start" must lie between its "least" and its "most".')
    for entry, when in parts.conditions:
        _refer(pack, entry, "counter", when.counters, book.counters.by_id)
    for entry, door in parts.doors:
        _refer(pack, entry, "counter", (door.key,), book.counters.by_id)
    for entry, result in parts.results:
        _refer(pack, entry, "counter", (*result.set, *result.clear, *result.add), own)
        _refer(pack, entry, "dungeon or landmark", result.reveal, places)
        _refer(pack, entry, "spell", (result.teaches,), book.spells)
        _refer(pack, entry, "creature", (result.fight,), book.creatures)
        _refer(pack, entry, "encounter", (result.next,), book.encounters)


def _rooms_are_laid_out(pack: Pack, dungeon: Dungeon) -> None:
    for key, count in Counter(room.id for room in dungeon.rooms).items():
        if count > 1:
            pack.fault(dungeon, f'{count} of its rooms have the id "{key}". Give each its own.', at=key)
    if sum(room.prize for room in dungeon.rooms) > 1:
        pack.fault(dungeon, 'more than one of its rooms says "prize = true". Keep one.')
    for room in dungeon.rooms:
        if any(door.to == room.id for door in room.doors):
            pack.fault(dungeon, f'room "{room.id}" has a door to itself.', at=room.id)
        if room.number and mean(room.number) > LARGEST_BAND:
            pack.fault(
                dungeon, f'room "{room.id}" has too many occupants. Give {LARGEST_BAND} at most.', at=room.number
            )
    if sum(room.size[0] * room.size[1] for room in dungeon.rooms) > MOST_SQUARES:
        pack.fault(dungeon, f"its rooms may cover {MOST_SQUARES:,} squares at most.")
        return
    owners: dict[tuple[int, int], str] = {}
    for room in dungeon.rooms:
        squares = [(room.at[0] + x, room.at[1] + y) for x in range(room.size[0]) for y in range(room.size[1])]
        if other := next((owners[square] for square in squares if square in owners), None):
            pack.fault(dungeon, f'room "{room.id}" overlaps "{other}". Change its "at" or its "size".', at=room.id)
        owners |= dict.fromkeys(squares, room.id)


def _bands_are_of_a_size_to_fight(pack: Pack) -> None:
    span = f"from 1 to {LARGEST_BAND}"
    for kind in pack.content.creatures:
        usual = mean(kind.number)
        if usual > UNPLAYABLE_BAND:
            pack.fault(kind, f'in number: "{kind.number}" is too many to play with. Give one that averages {span}.')
        elif not 1 <= usual <= LARGEST_BAND:
            pack.warn(kind, f'in number: "{kind.number}" is outside the range that the game is made for, {span}.')
