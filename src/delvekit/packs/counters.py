"""Counters and flags: what an adventure remembers, for its conditions to test and its text to tell."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from delvekit.core.errors import did_you_mean
from delvekit.packs.schema import Id, Line, Prose, Record

Tally = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Values = Mapping[str, int]
"""What a game's state keeps: the counters that have changed since the start."""

MENTION = re.compile(r"\{([a-z0-9-]+)(?:\s*>=\s*(-?[0-9]{1,7}))?(?:\?([^{}|]*)(?:\|([^{}]*))?)?\}")


class Counter(Record):
    """A number that the adventure keeps. A flag is a counter that is set to 1.

    Text tells its value with {id}. It chooses its words with {id? these|those}, or {id >= 3? these|those}.
    """

    id: Id
    """What conditions, effects and text call it."""
    name: Line = ""
    """Its label on the sheet. Without one it is kept out of sight."""
    start: Tally = 0
    """Its value when the game begins."""
    least: Tally = 0
    """It never falls below this."""
    most: Tally = 1_000_000
    """It never rises above this."""
    text: Prose = ""
    """What it means and what moves it, for a player who asks about its name."""

    @property
    def is_flag(self) -> bool:
        return (self.least, self.most) == (0, 1)

    def reading(self, value: int) -> str:
        """One that can only be 0 or 1 reads as a word."""
        return ("yes" if value else "no") if self.is_flag else str(value)


class When(Record):
    """A condition on counters and flags. Every part that is given must hold."""

    flags: tuple[Id, ...] = ()
    """Counters that must not be 0."""
    not_flags: tuple[Id, ...] = ()
    """Counters that must be 0."""
    at_least: dict[Id, Tally] = {}
    """The lowest that each of these counters may be."""
    at_most: dict[Id, Tally] = {}
    """The highest that each of these counters may be."""

    @property
    def counters(self) -> tuple[str, ...]:
        return (*self.flags, *self.not_flags, *self.at_least, *self.at_most)


class Counters:
    """The counters that a pack declares."""

    def __init__(self, declared: Iterable[Counter]) -> None:
        self.by_id = {counter.id: counter for counter in declared}

    def value(self, values: Values, id: str) -> int:
        return values.get(id, self.by_id[id].start)

    def with_value(self, values: Values, id: str, value: int) -> dict[str, int]:
        counter = self.by_id[id]
        return {**values, id: max(counter.least, min(counter.most, value))}

    def with_more(self, values: Values, id: str, amount: int) -> dict[str, int]:
        return self.with_value(values, id, self.value(values, id) + amount)

    def holds(self, values: Values, when: When) -> bool:
        return (
            all(self.value(values, id) for id in when.flags)
            and not any(self.value(values, id) for id in when.not_flags)
            and all(self.value(values, id) >= least for id, least in when.at_least.items())
            and all(self.value(values, id) <= most for id, most in when.at_most.items())
        )

    def shown(self, values: Values) -> list[tuple[Counter, int]]:
        """Each that belongs on the sheet, with its value."""
        return [(counter, self.value(values, id)) for id, counter in self.by_id.items() if counter.name]

    def scaled(self, values: Values) -> dict[str, float]:
        """Those on the sheet by id, for a learning agent: as a share of the top, or in hundreds if that is higher."""
        shown = (counter for counter in self.by_id.values() if counter.name)
        return {one.id: self.value(values, one.id) / max(1, min(one.most, 100)) for one in shown}

    def worded(self, text: str, values: Values) -> str:
        """Braces around anything but a declared counter are left as they were written."""
        if not self.by_id or "{" not in text:
            return text

        def told(found: re.Match[str]) -> str:
            id, least, these, those = found.groups()
            if id not in self.by_id:
                return found[0]
            value = self.value(values, id)
            if these is None:
                return str(value)
            is_so = value >= int(least) if least else value != 0
            return (these if is_so else those or "").strip()

        return re.sub(" {2,}", " ", MENTION.sub(told, text)).strip()

    def misspelt(self, text: str) -> Iterator[str]:
        """A warning for each mention in a text that names no counter."""
        for found in MENTION.finditer(text) if self.by_id else ():
            if found[1] not in self.by_id:
                yield f'its text names no counter "{found[1]}", so the braces show.{did_you_mean(found[1], self.by_id)}'
