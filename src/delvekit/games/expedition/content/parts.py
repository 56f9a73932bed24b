"""The results, conditions and text of a pack, each with the top-level entry that holds it."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from delvekit.games.expedition.content.schema import Content, Door, Result
from delvekit.packs.counters import When
from delvekit.packs.schema import Manifest


class Parts:
    def __init__(self, content: Content) -> None:
        self.results: list[tuple[Any, Result]] = []
        self.conditions: list[tuple[Any, When]] = []
        self.doors: list[tuple[Any, Door]] = []
        self.texts: list[tuple[Any, str]] = []
        """Those with braces in them."""
        for key, value in structs.asdict(content).items():
            if key not in Manifest.__struct_fields__:
                for entry in value if isinstance(value, tuple) else (value,):
                    self._gather(entry)

    def _gather(self, entry: Any) -> None:
        for part in _inside(entry):
            if isinstance(part, Result):
                self.results.append((entry, part))
            elif isinstance(part, When):
                self.conditions.append((entry, part))
            elif isinstance(part, Door):
                self.doors.append((entry, part))
            elif isinstance(part, str) and "{" in part:
                self.texts.append((entry, part))


def _inside(value: object) -> Iterator[object]:
    yield value
    for part in structs.astuple(value) if isinstance(value, Struct) else value if isinstance(value, tuple) else ():
        if part:
            yield from _inside(part)
