"""Changing a pack's figures by their paths, such as `creatures.ghoul.cv`. The result is a patch to lay over it."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import tomli
import tomlkit
from msgspec import Struct, structs, to_builtins

from delvekit.core.errors import DelvekitError, nearest, quoted
from delvekit.core.rules import PackFiles
from delvekit.packs.decode import Decoded
from delvekit.packs.files import is_borrowed, laid_over
from delvekit.packs.layers import KEYS, PATCH, Entries, Layers
from delvekit.packs.schema import Manifest

FILE = "changes.toml"
NAMES_SHOWN = 20
Step = str | int


class Patch(NamedTuple):
    """`text` is all that `files` adds to the pack. `written_at` cites what the pack itself says of those entries."""

    text: str
    files: PackFiles
    written_at: tuple[str, ...]


class Figures:
    """A pack's figures, defaults and all. In a path, an entry goes by its id, roll, letter, or place from 1."""

    def __init__(self, files: PackFiles, schema: type[Manifest], extends: str = "") -> None:
        self._files, self._extends = files, extends
        self._layers = Layers(files, schema)
        self._content = Decoded(files, schema).content

    def value(self, path: str) -> object:
        """What the pack has there now, as plain data."""
        return to_builtins(self._follow(path)[-1][1])

    def patch(self, changes: Iterable[tuple[str, str]]) -> Patch:
        """From paths and their new values, each written as in TOML, though text needs no quotes."""
        data, ways = copy.deepcopy(self._layers.plain()), []
        for path, text in changes:
            way = self._follow(path)
            table: Any = data
            for step, value in way[:-1]:
                if isinstance(table, dict) and step not in table:
                    table[step] = _plain(value)
                table = table[step]
            table[way[-1][0]] = _parsed(path, text, way[-1][1])
            ways.append([step for step, _ in way])
        head = {"game": self._content.game} | ({"extends": self._extends} if self._extends else {})
        text = _written(head | self._differences(data, ways))
        cited = () if self._extends else tuple(dict.fromkeys(self._own_places(ways)))
        return Patch(text, laid_over(((FILE, text),), self._files), cited)

    def _follow(self, path: str) -> list[tuple[Step, Any]]:
        """Each step of a path, and what it leads to."""
        way: list[tuple[Step, Any]] = []
        value: Any = self._content
        words = [word.strip() for word in path.split(".")]
        for number, word in enumerate(words):
            parts = _parts(value)
            name = word if word in parts else next((name for name in parts if name.lower() == word.lower()), None)
            if name is not None:
                way.append(parts[name])
            elif isinstance(value, dict) and number == len(words) - 1:
                way.append((word, None))
            else:
                raise DelvekitError(self._no_such(words, number, value))
            value = way[-1][1]
        if way[0][0] in Manifest.__struct_fields__:
            raise DelvekitError(f"{quoted(path)} describes the pack, and is not one of its figures.")
        if len(way) == 3 and isinstance(way[0][1], tuple) and way[2][0] == _known_by(way[0][1]):
            raise DelvekitError(f"{quoted(path)} is what the entry is known by, and cannot be changed.")
        return way

    def _no_such(self, words: Sequence[str], number: int, value: object) -> str:
        place = quoted(".".join(words[:number])) if number else "The pack"
        fault = f"{place} has no {quoted(words[number])}."
        if meant := _meant(value, words[number:]):
            return f"{fault} Did you mean {quoted('.'.join([*words[:number], *meant]))}?"
        parts = _parts(value)
        known = sorted(parts, key=lambda name: isinstance(parts[name][1], str | None))  # words are seldom wanted
        more = ", and more" if len(known) > NAMES_SHOWN else ""
        return f"{fault} It has: {', '.join(known[:NAMES_SHOWN])}{more}." if known else f"{fault} Set it as a whole."

    def _differences(self, data: dict[str, Any], ways: Sequence[Sequence[Step]]) -> dict[str, Any]:
        """A table or a named entry is patched. Anything else can only be replaced whole."""
        patch: dict[str, Any] = {}
        for top in dict.fromkeys(str(way[0]) for way in ways):
            inner, value = [way[1:] for way in ways if way[0] == top], getattr(self._content, top)
            key = _known_by(value) if isinstance(self._layers.merged.get(top), Entries) else None
            if key and all(len(way) > 1 for way in inner):
                patch[top] = [
                    {key: getattr(value[place], key), PATCH: True}
                    | _touched(data[top][place], [way[1:] for way in inner if way[0] == place])
                    for place in dict.fromkeys(int(way[0]) for way in inner)
                ]
            elif isinstance(value, Struct) and top in self._layers.merged and all(inner):
                patch[top] = {PATCH: True} | _touched(data[top], inner)
            else:
                patch[top] = data[top]
        return patch

    def _own_places(self, ways: Sequence[Sequence[Step]]) -> Iterator[str]:
        for top, *inner in ways:
            part = self._layers.merged.get(str(top))
            given = part.entries[int(inner[0])] if isinstance(part, Entries) and inner else part
            if given and not is_borrowed(given.origin.file):
                yield given.origin.cite()


def _parts(value: object) -> dict[str, tuple[Step, Any]]:
    """By the word for each in a path."""
    if isinstance(value, Struct):
        return {field.encode_name: (field.encode_name, getattr(value, field.name)) for field in structs.fields(value)}
    if isinstance(value, dict):
        return {str(key): (key, part) for key, part in value.items()}
    if isinstance(value, tuple):
        key = _known_by(value, (*KEYS, "char"))
        return {str(getattr(part, key) if key else place + 1): (place, part) for place, part in enumerate(value)}
    return {}


def _meant(value: object, words: Sequence[str]) -> list[str]:
    """The path with each slip mended, or with the list that it left out. Nothing, if its first word is like none."""
    parts = _parts(value)
    if not words:
        return []
    if words[0].lower() not in parts:
        for name, (_, part) in parts.items():
            if words[0].lower() in _parts(part) and not words[0].isdigit():
                return [name, *_meant(part, words)]
    near = words[0] if words[0] in parts else nearest(words[0], parts)
    return [near, *(_meant(parts[near][1], words[1:]) or words[1:])] if near else []


def _known_by(entries: Sequence[object], keys: Sequence[str] = KEYS) -> str | None:
    """The first key for which every entry has a value of its own."""
    for key in keys:
        names = {getattr(entry, key, None) for entry in entries}
        if len(names - {None, ""}) == len(entries):
            return key
    return None


def _touched(table: dict[str, Any], ways: Sequence[Sequence[Step]]) -> dict[str, Any]:
    """Only the keys on these ways. Tables merge when a patch is laid, and lists do not."""
    found = {}
    for key in dict.fromkeys(str(way[0]) for way in ways):
        inner = [way[1:] for way in ways if way[0] == key]
        found[key] = _touched(table[key], inner) if isinstance(table[key], dict) and all(inner) else table[key]
    return found


def _plain(value: object) -> Any:
    data = to_builtins(value)
    return [_plain(part) for part in data] if isinstance(data, tuple) else data


def _parsed(path: str, text: str, old: object) -> object:
    text = text.strip()
    if isinstance(old, str) and not text.startswith(("'", '"')):
        return text
    try:
        return tomli.loads(f"value = {text.lower() if isinstance(old, bool) else text}")["value"]
    except (ValueError, RecursionError):
        if old is None:
            return text
        example = tomlkit.item(_inline(_plain(old))).as_string()
        raise DelvekitError(f"{path} cannot be {quoted(text)}. Write it as in the pack: {example[:60]}") from None


def _written(patch: dict[str, Any]) -> str:
    def table(data: dict[str, Any]) -> dict[str, Any]:
        return {key: _inline(value) for key, value in data.items()}

    document: dict[str, Any] = {}
    for key, value in patch.items():
        if isinstance(value, dict):
            document[key] = table(value)
        elif isinstance(value, list) and value and all(isinstance(entry, dict) for entry in value):
            document[key] = [table(entry) for entry in value]
        else:
            document[key] = _inline(value)
    return tomlkit.dumps(document)


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(part) for key, part in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return value
