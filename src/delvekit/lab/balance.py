"""What each item, talent, spell, class, hero and creature does to the win rate."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from delvekit.core.errors import DelvekitError, did_you_mean, quoted
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.study import Subject
from delvekit.lab.batch import Plan, study_of
from delvekit.lab.driver import Driver
from delvekit.lab.intervals import paired, wilson
from delvekit.lab.trials import Pair, Weighed, weigh_batch
from delvekit.play.catalogue import edition_of, game_type

DOMINANT, SLIGHT = 20, 5
"""In points of win rate: the least effect that dominates, and the most that can be said not to matter."""
SELDOM = 0.1
"""Something that surely turns under this share of the games in which it is tried does not matter either."""
LOPSIDED = 0.15
DOMINATES, MATTERS, NEVER_MATTERS = "dominates", "matters", "never matters"
NEVER_CAME_UP, TOO_FEW = "never came up", "too few games"
NAMES_SHOWN, PROGRESS_LINES = 12, 5


@dataclass
class _Evidence:
    games: int = 0
    better: int = 0
    worse: int = 0
    uses: int = 0
    tried: int = 0
    came_up: int = 0

    def add(self, pair: Pair) -> None:
        self.games += 1
        self.better += pair.won_with and not pair.won_without
        self.worse += pair.won_without and not pair.won_with
        self.uses += pair.uses
        self.tried += pair.tried
        self.came_up += pair.came_up


class Balance:
    """Without dice the skilled bot always plays the same game, so one is played, and it `is_exact`."""

    def __init__(self, plan: Plan, only: Sequence[str]) -> None:
        self.is_exact = plan.bot.lower() == "skilled" and not game_type(plan.game).has_dice
        self.plan = plan._replace(games=1) if self.is_exact else plan
        self.subjects = _chosen(plan, only)
        self.games = self.won = 0
        self.is_interrupted = False
        self._evidence = {subject.key: _Evidence() for subject in self.subjects}

    def run(self, driver: Driver) -> None:
        total, clock = self.plan.games, _Clock(self.plan.games, driver)
        _say(f"{counted(len(self.subjects), 'comparison')} of {counted(total, 'game')} each. Timing the first games.")
        for weighed in driver.run("Weighing", total, partial(weigh_batch, self.plan, self.subjects), lambda some: some):
            self.add(weighed)
            clock.note(self.games)
        self.is_interrupted = driver.stopped_by is not None

    def add(self, weighed: Weighed) -> None:
        self.games += weighed.games
        self.won += sum(weighed.won)
        for pairs in weighed.pairs:
            for key, pair in pairs.items():
                self._evidence[key].add(pair)

    def summary(self) -> dict[str, Any]:
        plan = self.plan
        entries = sorted(map(self._entry, self.subjects), key=lambda entry: -abs(entry["effect"]))
        return {
            **{"game": plan.game, "bot": plan.bot, "seed": plan.seed, "move_limit": plan.move_limit},
            **{"games": self.games, "won": self.won, "win_interval": wilson(self.won, self.games)},
            **{"comparisons": len(entries), "exact": self.is_exact, "interrupted": self.is_interrupted},
            "findings": [*_findings(entries), *self._caveats()],
            "entries": entries,
        }

    def _caveats(self) -> Iterator[str]:
        low, high = wilson(self.won, self.games)
        if high < LOPSIDED:
            yield "The bot seldom wins, so there is little room for anything to do harm, or for a small help to show."
        elif low > 1 - LOPSIDED:
            yield "The bot seldom loses, so there is little room for anything to help."

    def _entry(self, subject: Subject) -> dict[str, Any]:
        seen = self._evidence[subject.key]
        effect = (seen.better - seen.worse) / max(1, seen.games)
        is_exact = self.is_exact and seen.games > 0
        low, high = (effect, effect) if is_exact else paired(seen.better, seen.worse, seen.games, len(self.subjects))
        never_came_up = bool(seen.games) and not (seen.came_up or subject.optional)
        return {
            **{"kind": subject.kind, "id": subject.id, "name": subject.name, "uses": seen.uses},
            **{"effect": _points(effect), "interval": [_points(low), _points(high)]},
            **{"games": seen.games, "came_up": seen.came_up, "never_came_up": never_came_up},
            "verdict": _verdict(seen, 100 * effect, 100 * low, 100 * high, never_came_up),
        }


def _points(rate: float) -> float:
    return round(100 * rate, 2) + 0.0  # never -0.0


def _verdict(seen: _Evidence, effect: float, low: float, high: float, never_came_up: bool) -> str:
    if low > 0 or high < 0:
        return DOMINATES if abs(effect) >= DOMINANT else MATTERS
    seldom_turns = wilson(min(seen.better + seen.worse, seen.tried), seen.tried)[1] < SELDOM
    if seen.tried and (seldom_turns or (low >= -SLIGHT and high <= SLIGHT)):
        return NEVER_MATTERS
    return NEVER_CAME_UP if never_came_up else TOO_FEW


def _chosen(plan: Plan, only: Sequence[str]) -> tuple[Subject, ...]:
    """Those of the kinds or with the ids asked for, or else all."""
    chosen = edition_of(plan.game, plan.variants[0].files)
    subjects = {subject.key: subject for subject in study_of(chosen.game).subjects(chosen.rules.book)}  # type: ignore[attr-defined]
    wanted = {word.strip().lower() for words in only for word in words.split(",")}
    kinds = list(dict.fromkeys(kind for kind, _ in subjects))
    known = {word for key in subjects for word in key}
    for word in sorted(wanted - known):
        cure = did_you_mean(word, sorted(known)) or f" Give an id, or one of: {', '.join(kinds)}."
        raise DelvekitError(f"--only: there is nothing called {quoted(word)} to weigh.{cure}")
    return tuple(subject for key, subject in subjects.items() if not wanted or wanted.intersection(key))


def _findings(entries: Sequence[dict[str, Any]]) -> Iterator[str]:
    def having(verdict: str) -> list[dict[str, Any]]:
        return [entry for entry in entries if entry["verdict"] == verdict]

    def names(some: Sequence[dict[str, Any]], *, with_effect: bool = False) -> str:
        shown = [entry["name"] + f" ({entry['effect']:+.0f})" * with_effect for entry in some[:NAMES_SHOWN]]
        shown += [f"{len(some) - NAMES_SHOWN} more"] if len(some) > NAMES_SHOWN else []
        return "; ".join(shown) if any(" and " in name or "," in name for name in shown) else listed(shown)

    dominant = having(DOMINATES)
    yield f"Dominates: {names(dominant, with_effect=True)}." if dominant else "Nothing was shown to dominate."
    if some := having(MATTERS):
        yield f"Matters: {names(some, with_effect=True)}."
    if some := having(NEVER_MATTERS):
        yield f"Never matters: {names(some)}."
    if some := [entry for entry in entries if entry["never_came_up"]]:
        yield f"Never came up: {names(some)}."
    if some := having(TOO_FEW):
        yield f"Too few games to judge: {names(some)}. Four times the games will halve the intervals."


def about(summary: dict[str, Any]) -> Iterator[str]:
    """What was played, and how to read the figures."""
    stopped = "Stopped early. " if summary["interrupted"] else ""
    games = counted(summary["games"], "ordinary game")
    yield f"{stopped}The {summary['bot']} bot won {summary['won']} of {games} of {summary['game']}."
    sureness = (
        "With no dice, one game settles it."
        if summary["exact"]
        else f"The chance is 95% that all {counted(summary['comparisons'], 'interval')} hold at once."
    )
    yield f"An effect is the win rate with something less the win rate without it, in points. {sureness}"


def words(summary: dict[str, Any]) -> str:
    lines = [*about(summary), "", *summary["findings"]]
    for kind, entries in by_kind(summary).items():
        lines += ["", f"{capital(kind)}:"]
        for entry in entries:
            low, high = entry["interval"]
            figures = f"{entry['effect']:+.1f} ({low:+.1f} to {high:+.1f}), {counted(entry['uses'], 'use')}"
            lines.append(f"  {entry['name']} [{entry['id']}]: {figures}, {entry['verdict']}")
    return "\n".join(lines)


def by_kind(summary: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """Under each kind's plural, its entries from the most helpful to the most harmful."""
    groups: dict[str, list[dict[str, Any]]] = {}
    for entry in sorted(summary["entries"], key=lambda entry: (entry["kind"], -entry["effect"])):
        groups.setdefault(entry["kind"] + ("es" if entry["kind"] in ("class", "hero") else "s"), []).append(entry)
    return groups


class _Clock:
    """Says how long it will take once every worker has played a seed and, where there is no bar, how far it is."""

    def __init__(self, total: int, driver: Driver) -> None:
        self._total, self._has_bar, self._started = total, driver.has_bar, time.perf_counter()
        self._has_said = False
        self._next: float = min(driver.jobs, total)

    def note(self, done: int) -> None:
        if self._next <= done < self._total or (done == self._total and not self._has_said):
            left = (time.perf_counter() - self._started) / done * (self._total - done)
            _say(f"{done} of {self._total} done. It will take about {_duration(left)} more.")
            self._has_said = True
            self._next = float("inf") if self._has_bar else done + self._total / PROGRESS_LINES


def _duration(seconds: float) -> str:
    if seconds < 90:
        return counted(max(1, round(seconds)), "second")
    return counted(round(seconds / 60), "minute") if seconds < 90 * 60 else f"{seconds / 3600:.1f} hours"


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
