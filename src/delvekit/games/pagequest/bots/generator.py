"""New quests: a map grown from the seed and stocked with the bundled encounters, proven, and given a story."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import msgspec
import tomlkit
from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError
from delvekit.core.grid import SIDES, Square, beside
from delvekit.core.rules import PackFiles
from delvekit.games.pagequest.bots.solver import Solver, begun
from delvekit.games.pagequest.bots.storyteller import with_a_story
from delvekit.games.pagequest.content.book import BUNDLED, Book, named
from delvekit.games.pagequest.content.schema import TOME_COLUMNS, Chamber, Content, Door, Event, Find, Lock
from delvekit.packs.decode import Decoded
from delvekit.packs.files import MANIFEST, read_pack

SIZE, CHAMBERS, LOOPS, NEAREST_GOAL = 13, 21, 2, 6
SPARE = {"easy": (3, 4), "fair": (1, 2), "hard": (0, 0)}
"""The ST that the quick-start hero may have to spare."""
SEARCH_LIMIT = 1000
MOST_DRAFTS = 2000
MOST_BLOCKS_TRIED = 3001
REWRITTEN = {
    MANIFEST: ("game", "name", "author", "blurb", "duration", "difficulty"),
    "quest.toml": ("quest", "chambers", "doors", "index", "memories"),
    "encounters.toml": ("encounters",),
    "items.toml": ("items",),
    "voices.toml": ("voices",),
}
"""The bundled files that a new quest has its own of, and their keys."""
T = TypeVar("T")


class Link(NamedTuple):
    """A place for a door between two rooms, which go by their numbers."""

    room: int
    onto: int
    near: Square
    far: Square


def generate(seed: int, difficulty: str) -> PackFiles:
    files, dice = read_pack(BUNDLED), Dice(seed)
    content, spare = _proven(Decoded(files, Content).content, dice, difficulty)
    data = msgspec.to_builtins(with_a_story(content, seed, dice)) | {"author": "Delvekit", "difficulty": difficulty}
    own = {name: tomlkit.dumps({key: data[key] for key in keys}) for name, keys in REWRITTEN.items()}
    proof = f"# Generated from seed {seed}, as {difficulty}: the quick-start hero can win with {spare} ST to spare.\n"
    own[MANIFEST] = proof + own[MANIFEST]
    return tuple((name, own.get(name, text)) for name, text in files)


def _proven(bundled: Content, dice: Dice, difficulty: str) -> tuple[Content, int]:
    """The first draft that is as hard as asked, and the ST that its quick-start hero has to spare."""
    least, most = SPARE[difficulty]
    for _ in range(MOST_DRAFTS):
        if (content := _draft(bundled, dice)) is None:
            continue
        columns = tuple(sorted(_shuffled(range(1, TOME_COLUMNS + 1), dice)[: 4 + dice.secret(3)]))
        solver = Solver(Book(content))
        if solver.from_position(begun(solver.book, columns), SEARCH_LIMIT).winnable:
            spare = solver.spare_stamina(columns, SEARCH_LIMIT)
            if spare is not None and least <= spare <= most:
                return replace(content, quest=replace(content.quest, quick_start=columns)), spare
    raise DelvekitError(
        f"None of {MOST_DRAFTS:,} maps from this seed made a quest that is {difficulty}. Try another seed."
    )


def _shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    return sorted(things, key=lambda _: dice.bits())


def _draft(bundled: Content, dice: Dice) -> Content | None:
    """A map with every encounter placed, or None if this try came out too small, too short or too crowded."""
    rooms = _rooms(dice)
    if len(rooms) < CHAMBERS:
        return None
    tree, spare_links, depth = _links(rooms, dice)
    goal = max(depth, key=depth.__getitem__)
    if depth[goal] < NEAREST_GOAL:
        return None
    loops = [link for link in spare_links if abs(depth[link.room] - depth[link.onto]) <= 2][:LOOPS]
    locks = [entry for entry in bundled.encounters if isinstance(entry, Lock)]
    locked = dict(zip(_shuffled([link for link in tree if depth[link.onto] > 1], dice), locks, strict=False))
    placed = _placed(bundled, tree, locked, goal, dice)
    ids = [chamber.id for chamber in bundled.chambers]
    looks = [bundled.chambers[0], *_shuffled(bundled.chambers[1:], dice)]
    chambers = []
    for key, look, squares, entries in zip(ids, looks, rooms, placed, strict=True):
        numbers = {named(*square): entry for square, entry in zip(_shuffled(squares, dice), entries, strict=False)}
        if len(numbers) < len(entries):
            return None
        chambers.append(Chamber(key, look.name, tuple(named(*s) for s in sorted(squares)), look.text, numbers))
    links = tree + loops
    doors = tuple(
        Door((named(*link.near), named(*link.far)), locked[link].id if link in locked else None) for link in links
    )
    index = {named(*link.near): ids[link.room] for link in links} | {named(*link.far): ids[link.onto] for link in links}
    quest = replace(bundled.quest, start=named(*rooms[0][0]))
    return replace(bundled, chambers=tuple(chambers), doors=doors, index=dict(sorted(index.items())), quest=quest)


def _placed(bundled: Content, tree: list[Link], locked: dict[Link, Lock], goal: int, dice: Dice) -> list[list[str]]:
    """Each room's encounters. Prizes go to dead ends, so that each is a detour, and perils where the way runs on."""
    entries, items = bundled.encounters, {item.id: item for item in bundled.items}
    led_to = {option.then for entry in entries if isinstance(entry, Event) for option in entry.options}
    placed: list[list[str]] = [[] for _ in range(CHAMBERS)]
    passages = {link.room for link in tree}
    dead_ends = set(range(CHAMBERS)) - passages
    for entry in _shuffled([e for e in entries if e.id not in led_to and not isinstance(e, Lock)], dice):
        item = items[entry.item] if isinstance(entry, Find) else None
        barred = {0}
        for link, lock in locked.items():
            if item and any(option.key == item.id for option in lock.options):
                barred.update(_beyond(tree, link.onto))
        suited = dead_ends if item else passages
        allowed = _shuffled([room for room in range(CHAMBERS) if room not in barred], dice)
        emptiest = min(allowed, key=lambda room: len(placed[room]) + (0 if room in suited else 1))
        placed[goal if item and item.wins else emptiest].append(entry.id)
    return placed


def _rooms(dice: Dice) -> list[list[Square]]:
    """Blocks, some with a corner cut away, each laid against one that is already there."""
    rooms: list[list[Square]] = []
    taken: set[Square] = set()
    for _ in range(MOST_BLOCKS_TRIED):
        if len(rooms) == CHAMBERS:
            break
        width, height = ((2, 2), (3, 2), (2, 3), (3, 3), (1, 4), (4, 1), (4, 2), (1, 3), (3, 1))[dice.secret(9) - 1]
        left, top = dice.secret(SIZE - width + 1) - 1, dice.secret(SIZE - height + 1) - 1
        squares = [(left + x, top + y) for x in range(width) for y in range(height)]
        if len(squares) > 4 and dice.secret(2) == 1:
            squares.pop((0, -1, height - 1, -height)[dice.secret(4) - 1])
        if taken.isdisjoint(squares) and (
            not rooms or any(beside(s, side) in taken for s in squares for side in SIDES)
        ):
            rooms.append(squares)
            taken.update(squares)
    return rooms


def _links(rooms: list[list[Square]], dice: Dice) -> tuple[list[Link], list[Link], dict[int, int]]:
    """Doors that make a winding tree from the first room, other places for a door, and each room's depth."""
    owner = {square: n for n, squares in enumerate(rooms) for square in squares}
    touching = [Link(owner[s], owner[t], s, t) for s in owner for side in SIDES if (t := beside(s, side)) in owner]
    pairs = {(link.room, link.onto): link for link in _shuffled(touching, dice) if link.room != link.onto}
    tree: list[Link] = []
    depth = {0: 0}
    while len(depth) < len(rooms):
        frontier = [link for link in pairs.values() if link.room in depth and link.onto not in depth]
        link = dice.pick(frontier)
        tree.append(link)
        depth[link.onto] = depth[link.room] + 1
    joined = [{link.room, link.onto} for link in tree]
    return (
        tree,
        [link for link in pairs.values() if link.room < link.onto and {link.room, link.onto} not in joined],
        depth,
    )


def _beyond(tree: list[Link], room: int) -> Iterator[int]:
    yield room
    for link in tree:
        if link.room == room:
            yield from _beyond(tree, link.onto)
