"""Checking a pack ten times the size of the bundled one, against checking that one, in processor time."""

import gc
import statistics
import time

import tomlkit
from measure import Result

from delvekit.games.spelunk.content.check import checked as all_but_the_proofs
from delvekit.packs import lines
from delvekit.packs.files import parse
from delvekit.packs.layers import Layers
from delvekit.play.catalogue import exported, game_type

ROUNDS, TIMES = 5, 10
GROWING = {
    "torchlight": ("items", "creatures", "sections", "modifiers", "encounters", "searches", "traps", "objects"),
    "labyrinth": ("monsters", "items", "tables", "tiles", "weapons"),
    "spelunk": ("monsters", "treasures", "caves"),
    "expedition": ("creatures", "rooms", "landmarks", "secrets", "traps", "catastrophes", "injuries"),
}
"""The lists that an adventure may have any number of. PageQuest's map is a fixed 13 by 13."""


def bundled(name):
    return Layers(exported(name), game_type(name).schema).plain()


def in_one_file(data):
    return (("pack.toml", tomlkit.dumps(data)),)


def grown(name):
    """The bundled pack with copies of its entries under new ids, until it is ten times as long.

    Most copies are never met, so this pack also pays for its warnings and their line numbers.
    """
    data = bundled(name)
    growing = {key: data[key] for key in GROWING[name]}
    copies = (TIMES - 1) * len(tomlkit.dumps(data)) / len(tomlkit.dumps(growing))
    return data | {key: entries + copied(entries, round(copies * len(entries))) for key, entries in growing.items()}


def copied(entries, count):
    def copy(lap, entry):
        return entry | ({"id": f"{entry['id']}-{lap}"} if "id" in entry else {"roll": entry["roll"] + lap * size})

    size = len(entries)
    return [copy(n // size + 1, entries[n % size]) for n in range(count)]


def seconds(check, files):
    """With nothing remembered of the files, and no earlier check's garbage to clear."""
    for remembering in (parse, lines._lines, lines._blocks):
        remembering.cache_clear()
    gc.collect()
    start = time.process_time()
    check(files)
    return time.process_time() - start


def compared(work, check, large, small):
    seconds(check, small)
    pairs = [(seconds(check, large), seconds(check, small)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    return Result(work, f"{1e3 * ours:,.0f} ms", f"{1e3 * theirs:,.0f} ms", ours / theirs, at_most=12)


def results():
    """The check proves each new cave and no bundled one, so Spelunk's proofs have a row of their own."""
    for name in GROWING:
        large, small = in_one_file(grown(name)), in_one_file(bundled(name))
        work = f"{name}: check a pack {len(large[0][1]) / len(small[0][1]):.1f} times the size"
        if name == "spelunk":
            yield compared(f"{work}, without proofs", all_but_the_proofs, large, small)
        else:
            yield compared(work, game_type(name).check, large, small)
    data = bundled("spelunk")
    large, small = (in_one_file(data | {"caves": copied(data["caves"][:1], count)}) for count in (TIMES, 1))
    yield compared("spelunk: check and prove ten new caves, against one", game_type("spelunk").check, large, small)
