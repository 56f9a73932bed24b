"""From a pack's files to a game's typed structs, remembering where each entry came from."""

from collections.abc import Iterable
from types import UnionType
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin

import msgspec
from msgspec import structs

from delvekit.core.errors import did_you_mean, nearest, quoted, unknown
from delvekit.core.rules import PackFiles
from delvekit.packs.files import BASE, MANIFEST, MAX_FAULTS_SHOWN, WARNING, PackError, parse
from delvekit.packs.ranges import strays
from delvekit.packs.schema import Manifest
from delvekit.packs.shapes import STAND_IN, shaped

Content = TypeVar("Content", bound=Manifest)


class Decoded(Generic[Content]):
    """A pack's content, and a list of faults that its game's checks add to.

    Any file may hold any top-level key. Lists of entries are joined across files; any other key stands once.

    Faults of shape are raised at once, unless the pack is `checked`. Then they are noted and patched where that can be
    done, so that `settle` raises them together with the faults of meaning.
    """

    def __init__(self, files: PackFiles, schema: type[Content], *, checked: bool = False) -> None:
        self.faults: list[str] = []
        self.warnings: list[str] = []
        self._checked = checked
        self._doubtful: set[int] = set()
        self._whole = True
        self._files: dict[str, str] = {}
        self._places: dict[int, str] = {}
        fields = {field.name: field for field in structs.fields(schema)}
        values: dict[str, Any] = {}
        base: dict[str, Any] = {}
        parsed = self._parsed(files)
        for name, data in sorted(parsed, key=lambda file: not file[0].startswith(BASE)):
            layer = base if name.startswith(BASE) else values
            for key, raw in data.items():
                if key not in fields:
                    self.faults.append(f"{name}: {unknown('key', key, fields)}")
                    if not (near := nearest(key, fields)):
                        continue
                    key = near
                if (entry_type := _entry_type(fields[key].type)) and isinstance(raw, list) and raw:
                    layer[key] = layer.get(key, ()) + self._entries(name, raw, entry_type)
                elif key in layer:
                    self.faults.append(f'{name}: "{key}" is given in {self._files[key]} too. Keep one.')
                else:
                    if isinstance(raw, dict) and isinstance(base.get(key), msgspec.Struct):
                        raw = msgspec.to_builtins(base[key]) | raw
                    layer[key] = self._convert(f"{name}, {key}", raw, fields[key].type)
                self._files[key] = name
        for key, inherited in base.items():
            values[key] = _overlaid(inherited, values[key]) if key in values else inherited
        for key, field in fields.items():
            if field.required and key not in values and len(parsed) == len(files):
                self.faults.append(f'{MANIFEST}: the pack has no "{key}". Add it, in this file or another.')
                self._whole = False
        if not (checked and self._whole):
            self.settle()
        self.content = schema(**values)

    def fault(self, entry: object, message: str) -> None:
        """Note a fault of a top-level table or list entry, or of a whole list if given its key."""
        if id(entry) not in self._doubtful:
            self._note(entry, message)

    def warn(self, entry: object, message: str) -> None:
        """Note something that a designer should look at, and that does not stop the pack from being played."""
        if id(entry) not in self._doubtful:
            self.warnings.append(f"{self._place(entry)}: {message}")

    def unused(self, entry: object, message: str) -> None:
        """It is no fault in an entry that the pack has only inherited, or that a misshapen one may have used."""
        if not self._places[id(entry)].startswith(BASE) and not self._doubtful:
            self._note(entry, message)

    def refer(self, entry: object, kind: str, name: str, known: Iterable[str]) -> None:
        """Note a fault if an entry names something that the pack lacks."""
        if name not in known and not (self._doubtful and name == STAND_IN):
            self._note(entry, f'no {kind} "{name}".{did_you_mean(name, known)}')

    def unique(self, name: str, key: str = "id") -> None:
        """Note each entry of a list that repeats an earlier one's key."""
        seen = set()
        for entry in getattr(self.content, name):
            if getattr(entry, key) in seen:
                self.fault(entry, f"an earlier entry of {name} has this {key}. Give each its own.")
            seen.add(getattr(entry, key))

    def settle(self) -> None:
        """Raise all the faults noted so far, if there are any."""
        if self.faults:
            raise PackError(dict.fromkeys(self.faults))

    def verdict(self, summary: str) -> str:
        """What a game's `check` returns: its summary of a sound pack, and a line for each warning."""
        self.settle()
        shown = list(dict.fromkeys(self.warnings))[:MAX_FAULTS_SHOWN]
        return "\n".join([summary, *(f"{WARNING}{warning}" for warning in shown)])

    def _note(self, entry: object, message: str) -> None:
        self.faults.append(f"{self._place(entry)}: {message}")

    def _place(self, entry: object) -> str:
        return f"{self._files.get(entry, MANIFEST)}, {entry}" if isinstance(entry, str) else self._places[id(entry)]

    def _parsed(self, files: PackFiles) -> list[tuple[str, dict[str, Any]]]:
        parsed = []
        for name, text in files:
            try:
                parsed.append((name, parse(name, text)))
            except PackError as error:
                self.faults.append(str(error))
                self._whole = False
        return parsed

    def _entries(self, name: str, raws: list[Any], entry_type: type) -> tuple[Any, ...]:
        entries = []
        for position, raw in enumerate(raws, 1):
            key = raw.get("id", raw.get("roll", position)) if isinstance(raw, dict) else position
            entries.append(self._convert(f"{name}, entry {quoted(key)[1:-1]}", raw, entry_type))
        return tuple(entries)

    def _convert(self, place: str, raw: object, kind: Any) -> Any:
        result = shaped(raw, kind)
        self.faults += [f"{place}: {fault}" for fault in result.faults]
        self._whole &= not result.faults or result.value is not None
        for stray in strays(result.value, kind) if self._checked else ():
            (self.faults if stray.refused else self.warnings).append(f"{place}: {stray.message}")
            self._whole &= not stray.refused  # a game's own checks might never end on such a number
        self._places[id(result.value)] = place
        if result.doubtful:
            self._doubtful.add(id(result.value))
        return result.value


def _overlaid(inherited: Any, own: Any) -> Any:
    """An entry takes the place of the one with its id, roll or letter. Anything without one is replaced whole."""
    entries = (*inherited, *own) if isinstance(inherited, tuple) and isinstance(own, tuple) and own else ()
    key = next((key for key in ("id", "roll", "letter") if entries and all(hasattr(e, key) for e in entries)), None)
    if key is None:
        return own
    mine = list(own)

    def replacement(old: Any) -> Any:
        return next((mine.pop(n) for n, new in enumerate(mine) if getattr(new, key) == getattr(old, key)), old)

    return (*[replacement(old) for old in inherited], *mine)


def _entry_type(kind: Any) -> Any:
    """The struct, or union of them, that a field is a list of, if it is one."""
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    inner = get_args(kind)[0] if get_origin(kind) is tuple else None
    first = (get_args(inner) or (inner,))[0] if get_origin(inner) in (None, UnionType) else None
    return inner if isinstance(first, type) and issubclass(first, msgspec.Struct) else None
