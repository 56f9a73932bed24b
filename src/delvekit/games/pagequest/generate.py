"""New quests: a map grown from the seed, with the bundled encounters placed on it, kept only once proven."""

import json
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.grid import SIDES, Square, beside
from delvekit.core.rules import PackFiles
from delvekit.games.pagequest import solver
from delvekit.games.pagequest.book import Book, named
from delvekit.games.pagequest.check import spare_stamina
from delvekit.games.pagequest.rules import PageQuest
from delvekit.games.pagequest.schema import Chamber, Content, Door, Event, Find, Lock
from delvekit.packs.decode import Decoded
from delvekit.packs.files import read_pack

BUNDLED = Path(__file__).parent / "pack"
SIZE, CHAMBERS, LOOPS, NEAREST_GOAL = 13, 21, 2, 6
SPARE = {"easy": (3, 4), "fair": (1, 2), "hard": (0, 0)}
"""The ST that the quick-start hero may have to spare."""
SEARCH_LIMIT = 1000
T = TypeVar("T")
Link = tuple[int, int, Square, Square]


def generate(seed: int, difficulty: str) -> PackFiles:
    files = read_pack(BUNDLED)
    bundled, dice = Decoded(files, Content).content, Dice(seed)
    least, most = SPARE[difficulty]
    while True:
        content = _draft(bundled, dice)
        if content is None:
            continue
        rules = PageQuest(Book(content))
        columns = tuple(sorted(_shuffled(range(1, 11), dice)[: 4 + dice.secret(3)]))
        if not solver.solve_from(rules, solver.begun(rules, columns), SEARCH_LIMIT).winnable:
            continue
        if (spare := spare_stamina(rules, columns, SEARCH_LIMIT)) is not None and least <= spare <= most:
            break
    manifest = (
        f"# Generated from seed {seed}, as {difficulty}: the quick-start hero can win with {spare} ST to spare.\n"
        f'game = "pagequest"\nname = "{difficulty.title()} quest {dice.secret(9999)}"\nformat = 1\n'
    )
    quest = _written(replace(content, quest=replace(content.quest, quick_start=columns)))
    return tuple((name, {"pack.toml": manifest, "quest.toml": quest}.get(name, text)) for name, text in files)


def _shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    return sorted(things, key=lambda _: dice.bits())


def _draft(bundled: Content, dice: Dice) -> Content | None:
    rooms = _rooms(dice)
    if len(rooms) < CHAMBERS:
        return None
    tree, spare_links, depth = _links(rooms, dice)
    goal = max(depth, key=depth.__getitem__)
    if depth[goal] < NEAREST_GOAL:
        return None
    loops = [link for link in spare_links if abs(depth[link[0]] - depth[link[1]]) <= 2][:LOOPS]
    entries = bundled.encounters
    onward = {option.then for entry in entries if isinstance(entry, Event) for option in entry.options}
    locks = [entry for entry in entries if isinstance(entry, Lock)]
    locked = dict(zip(_shuffled([link for link in tree if depth[link[1]] > 1], dice), locks, strict=False))
    placed: dict[int, list[str]] = {n: [] for n in range(CHAMBERS)}
    items = {item.id: item for item in bundled.items}
    for entry in _shuffled([e for e in entries if e.id not in onward and not isinstance(e, Lock)], dice):
        item = items[entry.item] if isinstance(entry, Find) else None
        barred = {0}
        for link, lock in locked.items():
            if item and any(option.key == item.id for option in lock.options):
                barred |= set(_beyond(tree, link[1]))
        # Prizes go to dead ends, so that each is a detour. Perils go where the way runs through.
        ends = {n for n in placed if all(link[0] != n for link in tree)}
        order = sorted(
            _shuffled([n for n in placed if n not in barred], dice),
            key=lambda n: len(placed[n]) + ((n in ends) != bool(item)),
        )
        placed[goal if item and item.wins else order[0]].append(entry.id)
    ids, looks = (
        [chamber.id for chamber in bundled.chambers],
        [bundled.chambers[0], *_shuffled(bundled.chambers[1:], dice)],
    )
    chambers = []
    for n, squares in enumerate(rooms):
        numbers = {named(*square): key for square, key in zip(_shuffled(squares, dice), placed[n], strict=False)}
        if len(numbers) < len(placed[n]):
            return None
        chambers.append(
            Chamber(ids[n], looks[n].name, tuple(named(*s) for s in sorted(squares)), looks[n].text, numbers)
        )
    links = tree + loops
    doors = tuple(
        Door((named(*link[2]), named(*link[3])), locked[link].id if link in locked else None) for link in links
    )
    index = dict(sorted((named(*s), ids[n]) for a, b, near, far in links for n, s in ((a, near), (b, far))))
    quest = replace(bundled.quest, start=named(*rooms[0][0]))
    return replace(bundled, chambers=tuple(chambers), doors=doors, index=index, quest=quest)


def _rooms(dice: Dice) -> list[list[Square]]:
    """Blocks, some with a corner cut away, each laid against one that is already there."""
    rooms: list[list[Square]] = []
    taken: set[Square] = set()
    for attempt in count():
        if len(rooms) == CHAMBERS or attempt > 3000:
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
    touching = [(owner[s], owner[t], s, t) for s in owner for side in SIDES if (t := beside(s, side)) in owner]
    pairs = {link[:2]: link for link in _shuffled(touching, dice) if link[0] != link[1]}
    tree: list[Link] = []
    depth = {0: 0}
    while len(depth) < len(rooms):
        frontier = [link for link in pairs.values() if link[0] in depth and link[1] not in depth]
        link = dice.pick(frontier)
        tree.append(link)
        depth[link[1]] = depth[link[0]] + 1
    joined = [{*link[:2]} for link in tree]
    return tree, [link for link in pairs.values() if link[0] < link[1] and {*link[:2]} not in joined], depth


def _beyond(tree: list[Link], room: int) -> Iterator[int]:
    yield room
    for link in tree:
        if link[0] == room:
            yield from _beyond(tree, link[1])


def _written(content: Content) -> str:
    """The quest as TOML, whose strings and lists are JSON's."""
    q, quest = json.dumps, content.quest
    lines = ["doors = ["]
    lines += [
        f"  {{ between = {q(door.between)}{f', lock = {q(door.lock)}' * bool(door.lock)} }}," for door in content.doors
    ]
    lines += ["]", "", "[quest]", *(f"{key} = {q(getattr(quest, key))}" for key in quest.__struct_fields__)]
    for chamber in content.chambers:
        numbers = ", ".join(f"{square} = {q(key)}" for square, key in chamber.encounters.items())
        lines += [
            "",
            "[[chambers]]",
            *(f"{key} = {q(getattr(chamber, key))}" for key in ("id", "name", "text", "squares")),
        ]
        lines += [f"encounters = {{ {numbers} }}"] * bool(numbers)
    return "\n".join([*lines, "", "[index]", *(f"{square} = {q(key)}" for square, key in content.index.items()), ""])
