"""The pack that an import comes to, as TOML."""

from pathlib import Path
from typing import Any

import tomlkit

from delvekit.core.dice import Dice
from delvekit.core.rules import PackFiles
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.check import check
from delvekit.games.expedition.content.imports.reading import Plan, refuse
from delvekit.games.expedition.content.imports.stocking import KEYS, LEVELS, Stocker, Table, clean
from delvekit.games.expedition.content.schema import Content
from delvekit.packs.decode import Decoded
from delvekit.packs.files import PackError, laid_over, read_pack

BORROWED = ["classes", "gear", "terrains", "spells", "creatures", "landmarks", "traps", "catastrophes", "injuries"]


def one_page_dungeon(text: str, seed: int, bundled: Path) -> PackFiles:
    plan, base = Plan(text), read_pack(bundled)
    stocker = Stocker(plan, Book(Decoded(base, Content).content), Dice(seed))
    files = (("pack.toml", tomlkit.dumps(_document(_pack(plan, stocker)))),)
    try:
        check(laid_over(files, base))
    except PackError as error:  # it is past one of a pack's limits
        refuse(f"the pack would not be sound ({str(error).splitlines()[0].partition(': ')[2].rstrip('.')})")
    return files


def _pack(plan: Plan, stocker: Stocker) -> Table:
    title, story = clean(plan.export.title) or "The nameless dungeon", clean(plan.export.story)
    dungeon = {
        "id": "dungeon",
        "name": title,
        "rumour": story or "Nobody who went there has come back.",
        "text": "Worn steps go down into the dark.",
        "prize": "The hoard is yours. Now carry it home.",
        "distance": 2,
        "tier": stocker.tier,
        "treasure": stocker.model.treasure,
        "water": [list(point.square) for point in plan.export.water],
        "rooms": stocker.rooms(),
    }
    return {
        "game": "expedition",
        "name": title,
        "borrow": BORROWED,
        "town": {
            "briefing": f"{title}. {story} Find what is kept in its depths, and bring it home.",
            "ending": f"The party comes home with the hoard, and {title} is only a story again.",
        },
        "party": {"level": LEVELS[stocker.tier], "gold": 220},
        "counters": [{"id": KEYS, "name": "Keys"}] if stocker.locks else [],
        "dungeons": [{key: value for key, value in dungeon.items() if value}],
    }


def _document(pack: Table) -> Table:
    """A room's doors and its small tables go on lines of their own, as an author would write them."""
    for room in pack["dungeons"][0]["rooms"]:
        for key in room.keys() & {"doors", "supplies", "searched"}:
            room[key] = _inline(room[key])
    return {key: value for key, value in pack.items() if value}


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(part) for key, part in value.items()})
        return table
    if isinstance(value, list) and isinstance(value[0], dict):
        rows = tomlkit.array()
        rows.extend(map(_inline, value))
        return rows.multiline(len(value) > 1)
    return value
