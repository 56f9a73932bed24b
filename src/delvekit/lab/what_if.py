"""Trying other figures: one value, a range of them, or the one that gives a win rate."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from delvekit.core.dice import MAX_SEED
from delvekit.core.errors import DelvekitError, quoted
from delvekit.core.rules import PackFiles
from delvekit.lab import simulate
from delvekit.lab.batch import Plan, Row, Variant
from delvekit.lab.driver import Driver
from delvekit.lab.intervals import wilson
from delvekit.lab.tally import Tally
from delvekit.packs.changes import FILE, Figures, Patch
from delvekit.packs.decode import Decoded
from delvekit.packs.files import PackError, Unfair
from delvekit.play.catalogue import Edition

RANGE = re.compile(r"([-+]?\d{1,15})\s*\.\.\s*([-+]?\d{1,15})(?:\s*:\s*(\d{1,15}))?")
NUMBER = re.compile(r"[-+]?\d+")
USUAL_VALUES, MOST_VALUES = 11, 41
OWN_LINE = re.compile(rf"^line \d+ of {re.escape(FILE)}[,:] ", re.IGNORECASE | re.MULTILINE)


class WhatIf:
    """The `--set` flags, and perhaps a `--target`. The one that is a range is the `path`, with its `span`."""

    def __init__(self, chosen: Edition, flags: Sequence[str], target: str | None) -> None:
        self._game, self._figures = chosen.game, Figures(chosen.files, chosen.game.schema, chosen.adventure)
        self._changes = _changes(flags)
        ranges = {path: found for path, text in self._changes.items() if (found := RANGE.fullmatch(text))}
        if len(ranges) > 1:
            raise DelvekitError("Only one --set may be a range.")
        if target is not None and not ranges:
            raise DelvekitError("--target needs a range to search, as in: --set PATH=1..20 --target 50%")
        self.target = None if target is None else _rate(target)
        self.path = next(iter(ranges), "")
        self.span = _span(ranges[self.path], is_searched=target is not None) if ranges else []
        self._patches: dict[int | None, Patch] = {}
        self._faults: dict[str, str] = {}
        self._tried: dict[int, Tally] = {}
        self._answer: int | None = None
        values = self.span if self.target is None else self._ends
        self._first = [self._variant(value) for value in values] or [self._variant(None)]

    @property
    def _ends(self) -> list[int]:
        return [self.span[0], self.span[-1]]

    def plan(self, plan: Plan) -> Plan:
        """The unchanged pack, and then each change."""
        return plan._replace(variants=(plan.variants[0], *self._first))

    def run(self, plan: Plan, driver: Driver, each_row: Callable[[Row], None]) -> Tally:
        try:
            return self._run(plan, driver, each_row)
        except Exception as error:
            if not self._faults or isinstance(error, DelvekitError):
                raise
            label, faults = self._faults.popitem()
            raise DelvekitError(f"With {quoted(label)}, the pack cannot be played:\n{faults}") from error

    def _run(self, plan: Plan, driver: Driver, each_row: Callable[[Row], None]) -> Tally:
        """The answer to a target is played again on the next seeds, since a search favours a value that was lucky."""
        if self.target is None:
            return simulate.run(self.plan(plan), driver, each_row)
        self._answer = self._search(plan, driver, self.target)
        found = () if self._answer is None else (self._variant(self._answer),)
        fresh = plan._replace(seed=(plan.seed + plan.games) & MAX_SEED, variants=(plan.variants[0], *found))
        return simulate.run(fresh, driver, each_row, "Checking on fresh seeds")

    def _search(self, plan: Plan, driver: Driver, target: float) -> int | None:
        """By halves, so it takes the win rate to move one way across the range."""

        def is_above(value: int) -> bool:
            if value not in self._tried and not driver.stopped_by:
                alone = plan._replace(variants=(self._variant(value),), is_traced=False)
                tally = simulate.run(alone, driver, title=f"Trying {value}")
                if not tally.is_interrupted:
                    self._tried[value] = tally
            return value in self._tried and self._rate_at(value) > target

        low, high = 0, len(self.span) - 1
        side = is_above(self.span[low])
        if side != is_above(self.span[high]):
            while high - low > 1 and not driver.stopped_by:
                middle = (low + high) // 2
                low, high = (middle, high) if is_above(self.span[middle]) == side else (low, middle)
        ends = [] if driver.stopped_by else [self.span[low], self.span[high]]
        return min(ends, key=lambda value: abs(self._rate_at(value) - target), default=None)

    def _rate_at(self, value: int) -> float:
        return self._tried[value].outcomes["won"] / self._tried[value].games

    def _variant(self, value: int | None) -> Variant:
        changes = self._changes | ({} if value is None else {self.path: str(value)})
        label = ", ".join(f"{path}={text}" for path, text in changes.items())
        if value not in self._patches:
            self._patches[value] = self._figures.patch(changes.items())
            self._check(label, self._patches[value].files, all(map(NUMBER.fullmatch, changes.values())))
        return Variant(label, self._patches[value].files)

    def _check(self, label: str, files: PackFiles, is_numbers: bool) -> None:
        """Numbers of the right shape are played even if they break a rule, such as a hero's budget of points."""
        may_play = False
        try:
            Decoded(files, self._game.schema, checked=True).settle()
            may_play = is_numbers
            self._game.check(files)
        except PackError as error:
            faults = OWN_LINE.sub("", str(error))
            if not (may_play or isinstance(error, Unfair)):
                raise DelvekitError(f"With {quoted(label)}, the pack would not be sound:\n{faults}") from error
            self._faults[label] = faults

    def summary(self, tally: Tally) -> dict[str, Any]:
        """What it adds to the summary of the simulation that `run` gave."""
        played = [variant.label for variant in tally.plan.variants]
        found: dict[str, Any] = {"faults": {label: text for label, text in self._faults.items() if label in played}}
        if self.span:
            labels = zip(self.span, tally.plan.variants[1:], strict=False)
            swept = [_point(value, tally.wins[variant.label], tally.games) for value, variant in labels]
            tried = [_point(value, one.outcomes["won"], one.games) for value, one in sorted(self._tried.items())]
            points = swept if self.target is None else tried
            found["sweep"] = {"path": self.path, "now": self._figures.value(self.path), "points": points}
        if self.target is not None and self._answer is not None:
            fresh = _point(self._answer, tally.wins[tally.plan.variants[1].label], tally.games)
            low, high = fresh["win_interval"]
            rates = [self._rate_at(value) for value in self._ends]
            found["target"] = {"rate": self.target, "path": self.path, **fresh, "holds": low <= self.target <= high}
            found["target"]["in_range"] = min(rates) <= self.target <= max(rates)
        if patch := self._patches.get(self._answer):
            found |= {"patch": patch.text, "written_at": patch.written_at}
            changed = Figures(patch.files, self._game.schema)
            found["unchanged"] = [path for path in self._changes if changed.value(path) == self._figures.value(path)]
        return found


def _point(value: int, won: int, games: int) -> dict[str, Any]:
    return {"value": value, "won": won, "games": games, "win_interval": wilson(won, games)}


def _changes(flags: Sequence[str]) -> dict[str, str]:
    changes: dict[str, str] = {}
    for flag in flags:
        path, equals, text = (part.strip() for part in flag.partition("="))
        if not (path and equals and text) or not flag.isprintable():
            raise DelvekitError(f"--set takes PATH=VALUE, such as items.dagger.cost=8, not {quoted(flag)}.")
        if path.lower() in map(str.lower, changes):
            raise DelvekitError(f"--set gives {quoted(path)} twice. To try several values, give a range such as 1..5.")
        changes[path] = text
    return changes


def _span(found: re.Match[str], *, is_searched: bool) -> Sequence[int]:
    """With no step, a long range is swept at values spread evenly from one end to the other."""
    (low, high), step = sorted((int(found[1]), int(found[2]))), int(found[3] or 1)
    if not step:
        raise DelvekitError(f"The step in {quoted(found[0])} must be 1 or more.")
    span = range(low, high + 1, step)
    if is_searched or len(span) <= (MOST_VALUES if found[3] else USUAL_VALUES):
        return span
    if found[3]:
        raise DelvekitError(f"A sweep may have {MOST_VALUES} values at most. Give {quoted(found[0])} a longer step.")
    return [low + round((high - low) * part / (USUAL_VALUES - 1)) for part in range(USUAL_VALUES)]


def _rate(text: str) -> float:
    """From "50%", "50" or "0.5"."""
    with suppress(ValueError):
        number = float(text.strip().removesuffix("%"))
        if 0 <= number <= 100:
            return number if number < 1 and "%" not in text else number / 100
    raise DelvekitError(f"--target takes a win rate from 0% to 100%, not {quoted(text)}.")
