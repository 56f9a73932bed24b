"""Laying a pack over the one that it extends or borrows from. All of it is done on plain TOML data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct, structs

from delvekit.core.errors import did_you_mean, nearest, quoted, unknown
from delvekit.core.rules import PackFiles
from delvekit.packs.files import USUAL, PackError, depth_of, parse
from delvekit.packs.lines import Origin
from delvekit.packs.schema import Manifest

KEYS = ("id", "roll", "letter")
"""What an entry is known by: the first of these that all in its list have."""
PATCH, REMOVE = "patch", "remove"


@dataclass(frozen=True)
class Given:
    """A top-level value, or one entry of a list. An `inherited` one is not this pack's own, though it may patch it."""

    raw: Any
    origin: Origin
    label: str
    inherited: bool = False


@dataclass(frozen=True)
class Entries:
    """A list of entries, joined across files."""

    entries: list[Given]
    origin: Origin
    label: str


Layer = dict[str, Given | Entries]


class Layers:
    """`merged` has what each top-level key comes to. If a file is not TOML, it is not `whole`."""

    def __init__(self, files: PackFiles, schema: type[Manifest]) -> None:
        self.faults: list[str] = []
        self.whole = True
        self.kinds: dict[str, Any] = {field.name: field.type for field in structs.fields(schema)}
        self.merged: Layer = {}
        self.removals: dict[str, Given] = {}
        """By the name of each entry that was taken out, the entry that asked for it."""
        deepest_first = sorted(files, key=lambda file: -depth_of(file[0]))
        for depth, layer in groupby(deepest_first, lambda file: depth_of(file[0])):
            own = self._joined(layer, inherited=depth > 0)
            base = self._taken(self.merged, own)
            self.merged = base | {key: self._overlaid(key, base.get(key), part) for key, part in own.items()}

    def plain(self) -> dict[str, Any]:
        """The whole pack as one file's data. Its parts are shared, so leave them as they are."""
        return {
            key: [entry.raw for entry in part.entries] if isinstance(part, Entries) else part.raw
            for key, part in self.merged.items()
        }

    def _joined(self, files: Iterable[tuple[str, str]], inherited: bool) -> Layer:
        layer: Layer = {}
        for written, raw, origin in self._values(files):
            key = written if written in self.kinds else nearest(written, self.kinds)
            if key != written:
                self.faults.append(f"{origin.cite()}: {unknown('key', written, self.kinds)}")
            if not key:
                continue
            before = layer.get(key)
            if entry_type(self.kinds[key]) and isinstance(raw, list) and raw:
                earlier = before.entries if isinstance(before, Entries) else []
                layer[key] = Entries([*earlier, *_entries(raw, origin, inherited)], origin, key)
            elif before:
                self.faults.append(f'{origin.cite()}: "{key}" is given in {before.origin.file} too. Keep one.')
            else:
                layer[key] = Given(raw, origin, key, inherited)
        return layer

    def _values(self, files: Iterable[tuple[str, str]]) -> Iterator[tuple[str, Any, Origin]]:
        for name, text in files:
            try:
                data = parse(name, text)
            except PackError as error:
                self.faults.append(str(error))
                self.whole = False
            else:
                yield from ((key, raw, Origin(name, text, (key,))) for key, raw in data.items())

    def _taken(self, base: Layer, own: Layer) -> Layer:
        """All of the pack beneath, or only what is borrowed from it."""
        borrow = own.get("borrow")
        if not isinstance(borrow, Given) or not isinstance(borrow.raw, list):
            return base
        lent = [key for key in self.kinds if key not in Manifest.__struct_fields__]
        for position, key in enumerate(borrow.raw):
            if isinstance(key, str) and key not in lent:
                self.faults.append(f"{borrow.origin.cite((position,))}, borrow: {unknown('list', key, lent)}")
        meant = [nearest(key, lent) for key in borrow.raw if isinstance(key, str)]
        return {key: part for key, part in base.items() if key in meant}

    def _overlaid(self, key: str, base: Given | Entries | None, own: Given | Entries) -> Given | Entries:
        kind = self.kinds[key]
        if isinstance(own, Entries):
            old = base.entries if isinstance(base, Entries) else []
            types = _members(entry_type(kind))
            usual = {_name(entry, KEYS[0], types) for entry in own.entries if _is_usual(entry)} - {""}
            first: list[Given] = []
            last: list[Given] = []  # what the author says of a usual entry must wait until that is there
            for entry in own.entries:
                is_change = not _is_usual(entry) and _name(entry, KEYS[0], types) in usual
                (last if is_change else first).append(entry)
            entries = self._entries_overlaid(old, first, types)
            return replace(own, entries=self._entries_overlaid(entries, last, types) if last else entries)
        if isinstance(base, Given) and isinstance(base.raw, dict) and isinstance(own.raw, dict) and _members(kind):
            is_patch, raw = _asks(own.raw, PATCH, _members(kind))
            return replace(own, raw=_patched(base.raw, raw) if is_patch else base.raw | raw)
        return own

    def _entries_overlaid(self, old: list[Given], own: list[Given], types: tuple[type[Struct], ...]) -> list[Given]:
        """An entry replaces, patches or removes its namesake, or else is added. A nameless list is replaced whole."""
        key = next((key for key in KEYS if all(_name(entry, key, types) for entry in old)), None)
        if key is None:
            old, key = [], KEYS[0]
        positions: dict[str, list[int]] = {}
        for position, entry in enumerate(old):
            positions.setdefault(_name(entry, key, types), []).append(position)
        merged: list[Given | None] = list(old)
        for entry in own:
            if not isinstance(entry.raw, dict):
                merged.append(entry)
                continue
            is_removal, raw = _asks(entry.raw, REMOVE, types)
            is_patch, raw = _asks(raw, PATCH, types)
            name = _name(entry, key, types)
            if positions.get(name):
                position = positions[name].pop(0)
                if is_removal:
                    merged[position], self.removals[name] = None, entry
                elif is_patch or not _is_whole(raw, types):
                    merged[position] = replace(entry, raw=_patched(old[position].raw, raw), inherited=True)
                else:
                    merged[position] = replace(entry, raw=raw)
            elif is_removal or is_patch or _is_misspelt_patch(raw, name, positions, types):
                deed = "remove" if is_removal else "change"
                cure = did_you_mean(name, positions) if old else ' The pack needs "extends" or "borrow" for that.'
                self.faults.append(f"{entry.origin.cite()}, {entry.label}: there is no such entry to {deed}.{cure}")
            else:
                merged.append(replace(entry, raw=raw))
        return [entry for entry in merged if entry]


def entry_type(kind: Any) -> Any:
    """The struct, or union of them, that a field is a list of, if it is one."""
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    inner = get_args(kind)[0] if get_origin(kind) is tuple else None
    return inner if _members(inner) else None


def _members(kind: Any) -> tuple[type[Struct], ...]:
    options = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    return tuple(option for option in options if isinstance(option, type) and issubclass(option, Struct))


@cache
def _fields(struct: type[Struct]) -> dict[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(struct)}


def _entries(raws: list[Any], origin: Origin, inherited: bool) -> Iterator[Given]:
    for position, raw in enumerate(raws):
        name = raw.get("id", raw.get("roll", position + 1)) if isinstance(raw, dict) else position + 1
        place = Origin(origin.file, origin.text, (*origin.steps, position), len(raws))
        yield Given(raw, place, f"entry {quoted(name)[1:-1]}", inherited)


def _name(entry: Given, key: str, types: tuple[type[Struct], ...]) -> str:
    """What an entry gives for a key, or has by default, or else nothing."""
    if isinstance(entry.raw, dict) and key in entry.raw:
        return str(entry.raw[key])
    field = _fields(types[0]).get(key)
    return field.default if field and isinstance(field.default, str) else ""


def _is_usual(entry: Given) -> bool:
    return entry.origin.file.endswith(USUAL)


def _asks(raw: dict[str, Any], word: str, types: tuple[type[Struct], ...]) -> tuple[bool, dict[str, Any]]:
    """Whether a table says `word = true`, where that is no key of its own, and the table without it."""
    if not isinstance(raw.get(word), bool) or any(word in _fields(struct) for struct in types):
        return False, raw
    return raw[word], {key: value for key, value in raw.items() if key != word}


def _is_whole(raw: dict[str, Any], types: tuple[type[Struct], ...]) -> bool:
    for struct in types:
        config = struct.__struct_config__
        if len(types) == 1 or raw.get(config.tag_field or "") == config.tag:
            return all(key in raw for key, field in _fields(struct).items() if field.required)
    return False


def _is_misspelt_patch(raw: dict[str, Any], name: str, known: Iterable[str], types: tuple[type[Struct], ...]) -> bool:
    """A new entry has a name for players. One without, and with nearly another's id, was meant for that other."""
    return "id" in raw and "name" not in raw and not _is_whole(raw, types) and nearest(name, known) not in (None, name)


def _patched(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _patched(old.get(key), value) for key, value in new.items()}
