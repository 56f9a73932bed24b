"""Checking a pack ten times the size of the bundled one, against checking that one."""

import tomlkit
from measure import Result, race

from delvekit.packs.files import parse
from delvekit.packs.layers import Layers
from delvekit.play.catalogue import exported, game_type

GROWING = {
    "torchlight": ("items", "creatures", "sections", "modifiers", "encounters", "searches", "traps", "objects"),
    "labyrinth": ("monsters", "items", "tables", "tiles", "weapons"),
    "spelunk": ("monsters", "treasures", "caves"),
    "expedition": ("creatures", "rooms", "landmarks", "secrets", "traps", "catastrophes", "injuries"),
}
"""The lists that an adventure may have any number of. PageQuest's map is a fixed 13 by 13."""


def grown(name, times):
    """The bundled pack in one file, with copies of its entries under new ids until it is `times` as long."""
    data = Layers(exported(name), game_type(name).schema).plain()
    size, growing = len(tomlkit.dumps(data)), {key: data[key] for key in GROWING[name]}
    copies = round((times - 1) * size / len(tomlkit.dumps(growing)))
    for key, entries in growing.items():
        data[key] = entries + [renamed(entry, copy, len(entries)) for copy in range(1, copies + 1) for entry in entries]
    return (("pack.toml", tomlkit.dumps(data)),)


def renamed(entry, copy, length):
    return entry | ({"id": f"{entry['id']}-{copy}"} if "id" in entry else {"roll": entry["roll"] + copy * length})


def checking(name, files):
    def check():
        parse.cache_clear()
        game_type(name).check(files)
        return 1

    return check


def results():
    for name in GROWING:
        small, large = grown(name, 1), grown(name, 10)
        ours, theirs = race(checking(name, large), checking(name, small))
        size = f"{len(large[0][1]) / len(small[0][1]):.1f} times the size"
        yield Result(
            f"{name}: check a pack {size}",
            f"{1e3 / ours:,.0f} ms",
            f"{1e3 / theirs:,.0f} ms",
            theirs / ours,
            at_most=12,
        )
