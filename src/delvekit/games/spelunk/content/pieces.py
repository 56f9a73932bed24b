"""The stock that caves are generated from: set pieces, and the themes that dress them.

A piece is a room whose grid has slots as well as terrain. Any other character is in the piece's own legend, where a
list of numbers for a difficulty, a ruse, a speed or a damage means one of them.

    1 2 3   the way in, the way on, and a side door     < *   the entrance, and the prize
    m f h   a walker, a flier, a hopper                 o O   small loot, and great
    t c B   a shooter, a swimmer, the prize's keeper    p +   a pearl, and food
    z a x   a sleeper, an ambusher, a hidden trap       G K   the gate, and what opens it
    ?       rock or air
"""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from delvekit.packs.files import parse, read_text

STOCK = Path(__file__).parent / "stock"
Role = Literal["mouth", "way", "gate", "vault", "errand", "hoard"]
Table = dict[str, Any]


class Look(Struct, frozen=True):
    """A piece in one theme's words. `names` are those of its things, by their characters."""

    name: str
    text: str
    names: dict[str, str] = {}


class Piece(Struct, frozen=True):
    id: str
    role: Role
    grid: str
    looks: dict[str, Look]  # by the themes that it is found in
    legend: tuple[Table, ...] = ()
    level: int = 0  # the easiest difficulty that has it
    is_crowded: bool = False  # its text speaks of its monsters, so no slot of theirs is left empty


class Theme(Struct, frozen=True):
    id: str
    monsters: dict[str, tuple[str, ...]]
    loot: tuple[str, ...]
    food: str
    trap: Table
    key: Table
    places: tuple[tuple[str, str], ...]  # a cave's name, and a sentence about it
    prizes: tuple[Table, ...]  # each a treasure, with the sentence that is its `lure`, and the cave's `ending`
    memories: tuple[Table, ...]
    back_way_unseen: str  # a memory, of a cave whose back way was not tried


class Stock(Struct, frozen=True):
    themes: tuple[Theme, ...]
    monsters: tuple[Table, ...]
    pieces: tuple[Piece, ...]
    memories: tuple[Table, ...]  # those that suit any theme


@cache
def stock() -> Stock:
    whole: dict[str, list[Table]] = {}
    for path in sorted(STOCK.glob("*.toml")):
        for key, entries in parse(path.name, read_text(path)).items():
            whole.setdefault(key, []).extend(entries)
    return msgspec.convert(whole, Stock)
