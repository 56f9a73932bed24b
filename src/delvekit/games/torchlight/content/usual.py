"""What a small pack falls back on. It is written out as one more file of the pack, so that a save holds it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from delvekit.core.rules import PackFiles
from delvekit.games.torchlight.content.schema import Content
from delvekit.packs.files import USUAL, depth_of, read_pack
from delvekit.packs.layers import Entries, Layers

BUNDLED = Path(__file__).parent.parent / "adventures" / "ruins-of-traebor"
BY_ID, ROLLED_ON = ("items", "creatures", "deeds"), ("encounters", "searches", "traps", "objects")
KIT = ("heroes", "items")
Lists = dict[str, list[dict[str, Any]]]


def complete(files: PackFiles) -> PackFiles:
    """With no heroes or no torch, a pack gets the usual ones and the shop. What it borrows brings what that names."""
    if any(name == USUAL for name, _ in files):
        return files
    layers = Layers(files, Content)
    own = _lists(layers)
    is_equipped = "heroes" in own and any(item.get("kind") == "torch" for item in own.get("items", ()))
    if not layers.whole or (is_equipped and "borrow" not in layers.merged):
        return files
    usual = _lists(Layers(read_pack(BUNDLED), Content))
    added: Lists = {} if "heroes" in own else {"heroes": usual["heroes"]}
    names = set() if is_equipped else {item["id"] for item in usual["items"] if item.get("cost")}
    for part in layers.merged.values() if "borrow" in layers.merged else ():
        if isinstance(part, Entries):
            names.update(_names([entry.raw for entry in part.entries if entry.inherited]))
    added |= _named(names, usual, own)
    text = "".join(f"{key} = {_toml(entries)}\n" for key, entries in added.items())
    last = sum(not depth_of(name) for name, _ in files)
    return (*files[:last], (USUAL, text), *files[last:]) if text else files


def _lists(layers: Layers) -> Lists:
    """A hero or an item with no name is left out, since it can only be a patch of a usual one."""
    found = {
        key: [one.raw for one in part.entries if isinstance(one.raw, dict) and ("name" in one.raw or key not in KIT)]
        for key, part in layers.merged.items()
        if isinstance(part, Entries)
    }
    return {key: entries for key, entries in found.items() if entries}


def _named(names: set[str], usual: Lists, own: Lists) -> Lists:
    """The usual entries and lists that have these names and that the pack lacks, and all that those name in turn."""
    given = {key: {str(entry.get("id")) for entry in own.get(key, ())} for key in BY_ID}
    while True:
        found = {key: [one for one in usual[key] if one["id"] in names - given[key]] for key in BY_ID}
        found |= {key: usual[key] for key in ROLLED_ON if key in names and key not in own}
        if names.issuperset(more := set(_names(list(found.values())))):
            return {key: entries for key, entries in found.items() if entries}
        names = names | more


def _names(raw: object) -> Iterator[str]:
    """Every key and text inside some data, of which some are ids."""
    if isinstance(raw, str):
        yield raw
    elif isinstance(raw, dict | list):
        for part in (*raw, *raw.values()) if isinstance(raw, dict) else raw:
            yield from _names(part)


def _toml(raw: object) -> str:
    if isinstance(raw, dict):
        return "{ " + ", ".join(f"{key} = {_toml(value)}" for key, value in raw.items()) + " }"
    if isinstance(raw, list):
        return "[" + ", ".join(map(_toml, raw)) + "]"
    return json.dumps(raw, ensure_ascii=False)
