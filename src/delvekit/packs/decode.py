"""From a pack's files to a game's typed structs, remembering where each entry came from."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from msgspec import structs

from delvekit.core.errors import did_you_mean
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.packs.files import MAX_FAULTS_SHOWN, WARNING, PackError, is_borrowed
from delvekit.packs.layers import Entries, Given, Layers, entry_type
from delvekit.packs.lines import Origin, Steps
from delvekit.packs.ranges import strays
from delvekit.packs.schema import Manifest
from delvekit.packs.shapes import STAND_IN, shaped

Content = TypeVar("Content", bound=Manifest)
USERS_SHOWN = 30


class Decoded(Generic[Content]):
    """A pack's content, and a list of faults that its game's checks add to.

    Any file may hold any top-level key. Lists of entries are joined across files; any other key stands once.

    Faults of shape are raised at once, unless the pack is `checked`. Then they are noted and patched where that can be
    done, so that `settle` raises them together with the faults of meaning.
    """

    def __init__(self, files: PackFiles, schema: type[Content], *, checked: bool = False) -> None:
        layers = Layers(files, schema)
        self.faults: list[str] = layers.faults
        self.warnings: list[str] = []
        self._checked = checked
        self._doubtful: set[int] = set()
        self._whole = layers.whole
        self._manifest = files[0][0]
        self._parts = layers.merged
        self._given: dict[int, Given] = {}
        self._removals = layers.removals
        self._still_named: dict[str, list[Given]] = {}
        values = {key: self._decoded(part, layers.kinds[key]) for key, part in layers.merged.items()}
        for field in structs.fields(schema) if layers.whole else ():
            if field.required and field.name not in values:
                self.faults.append(
                    f'{self._manifest}: the pack has no "{field.name}". Add it, in this file or another.'
                )
                self._whole = False
        if not (checked and self._whole):
            self.settle()
        self.content = schema(**values)

    def is_inherited(self, entry: object) -> bool:
        """Whether an entry or a table comes from a pack that this one extends or borrows from."""
        return id(entry) in self._given and self._given[id(entry)].inherited

    def origin(self, entry: object) -> Origin | None:
        """Where a top-level table or list entry was written, or a whole list if given its key."""
        part = self._part(entry)
        return part.origin if part else None

    def fault(self, entry: object, message: str, *, at: str = "") -> None:
        """Note a fault of a top-level table or list entry, or of a whole list if given its key.

        `at` is a key or a value inside it, whose line is then the one given.
        """
        if id(entry) not in self._doubtful:
            self._note(entry, message, at)

    def warn(self, entry: object, message: str, *, at: str = "") -> None:
        """Note something that a designer should look at, and that does not stop the pack from being played."""
        if id(entry) not in self._doubtful:
            self.warnings.append(f"{self._place(entry, at)}: {message}")

    def unused(self, entry: object, message: str) -> None:
        """It is no fault in an entry that the pack has only inherited, or that a misshapen one may have used."""
        if not self.is_inherited(entry) and not self._doubtful:
            self._note(entry, message)

    def refer(self, entry: object, kind: str, name: str, known: Iterable[str]) -> None:
        """Note a fault if an entry names something that the pack lacks."""
        if name in known or (self._doubtful and name == STAND_IN):
            return
        user = self._given.get(id(entry))
        if name in self._removals and user and is_borrowed(user.origin.file):
            self.faults.append(self._cannot_remove(name))
            self._still_named.setdefault(name, []).append(user)
        else:
            self._note(entry, f'no {kind} "{name}".{did_you_mean(name, known)}', name)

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
            users = {self._cannot_remove(name): _users(given) for name, given in self._still_named.items()}
            raise PackError(fault + users.get(fault, "") for fault in dict.fromkeys(self.faults))

    def verdict(self, summary: str) -> str:
        """What a game's `check` returns: its summary of a sound pack, and a line for each warning."""
        self.settle()
        shown = list(dict.fromkeys(self.warnings))[:MAX_FAULTS_SHOWN]
        return "\n".join([summary, *(f"{WARNING}{warning}" for warning in shown)])

    def _cannot_remove(self, name: str) -> str:
        """One fault at the author's own line stands for all those in files that the author does not have."""
        return f"{_cited(self._removals[name], ())}: this cannot be removed while other entries name it."

    def _note(self, entry: object, message: str, at: str = "") -> None:
        self.faults.append(f"{self._place(entry, at)}: {message}")

    def _part(self, entry: object) -> Given | Entries | None:
        return self._parts.get(entry) if isinstance(entry, str) else self._given.get(id(entry))

    def _place(self, entry: object, at: str) -> str:
        part = self._part(entry)
        if part is None:  # the pack left it out
            return f"{self._manifest}, {entry}" if isinstance(entry, str) else self._manifest
        inner = next(_mentions(part.raw, at), ()) if at and isinstance(part, Given) else ()
        return _cited(part, inner)

    def _decoded(self, part: Given | Entries, kind: Any) -> Any:
        if isinstance(part, Entries):
            return tuple(self._decoded(entry, entry_type(kind)) for entry in part.entries)
        result = shaped(part.raw, kind)
        self.faults += [f"{_cited(part, steps)}: {fault}" for steps, fault in result.faults]
        self._whole &= not result.faults or result.value is not None
        for stray in strays(result.value, kind) if self._checked else ():
            (self.faults if stray.refused else self.warnings).append(f"{_cited(part, stray.steps)}: {stray.message}")
            self._whole &= not stray.refused  # a game's own checks might never end on such a number
        self._given[id(result.value)] = part
        if result.doubtful:
            self._doubtful.add(id(result.value))
        return result.value


def _cited(part: Given | Entries, inner: Steps) -> str:
    return f"{part.origin.cite(inner)}, {part.label}"


def _users(given: Iterable[Given]) -> str:
    paths = list(dict.fromkeys(_path(part) for part in given))
    more = f", and {counted(len(paths) - USERS_SHOWN, 'other')}" if len(paths) > USERS_SHOWN else ""
    return f" Keep it, or change these too: {', '.join(paths[:USERS_SHOWN])}{more}."


def _path(part: Given) -> str:
    top, *position = part.origin.steps
    return f"{top}.{part.label.removeprefix('entry ')}" if position else str(top)


def _mentions(raw: object, word: str) -> Iterator[Steps]:
    """The way to each key or value inside an entry that is this word."""
    parts: Iterable[tuple[Any, object]] = ()
    if isinstance(raw, dict | list):
        parts = raw.items() if isinstance(raw, dict) else enumerate(raw)
    for step, part in parts:
        if word in (step, part):
            yield (step,)
        yield from ((step, *rest) for rest in _mentions(part, word))
