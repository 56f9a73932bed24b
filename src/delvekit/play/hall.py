"""The hall of records: every finished game, with bests, streaks, and a book of what has been met."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import TypeVar

from msgspec import Struct, structs

from delvekit.core.figures import Likeness
from delvekit.play import ledger
from delvekit.play.records import Record
from delvekit.play.starts import today

Key = TypeVar("Key")


class Best(Struct, frozen=True):
    """Of one adventure, or of all that were generated at one difficulty."""

    game: str
    title: str
    adventure: str
    played: int
    won: int
    score: int
    hero: str
    record: str
    """The id of the game that has that score."""
    quickest_win: int | None
    """In moves."""


class Streak(Struct, frozen=True):
    """Wins in a row at one game or, with no game, days in a row on which a daily delve was finished."""

    game: str
    title: str
    current: int
    longest: int


class Chapter(Struct, frozen=True):
    """One game's part of the book: each name, and in how many games it was met."""

    game: str
    title: str
    creatures: dict[str, int]
    places: dict[str, int]
    portraits: dict[str, Likeness]


class Hall(Struct, frozen=True):
    games: list[Record]
    """The newest first. Practice is among them and in the book, but not in the bests or the streaks."""
    bests: list[Best]
    streaks: list[Streak]
    book: list[Chapter]
    problems: list[str]


def hall(game: str | None = None) -> Hall:
    found = ledger.read()
    return hall_of([record for record in found.records if game in (None, record.game)], today(), found.problems)


def hall_of(newest_first: Sequence[Record], day: date, problems: Iterable[str] = ()) -> Hall:
    records = _with_one_daily_a_day(newest_first)
    in_earnest = [record for record in records if not record.practice]
    streaks = [_wins(games) for games in _grouped(in_earnest, lambda record: record.game)]
    return Hall(
        records,
        [_best(games) for games in _grouped(in_earnest, lambda record: (record.game, kind_of(record)))],
        [*streaks, *_days(in_earnest, day)],
        [_chapter(games) for games in _grouped(records, lambda record: record.game)],
        list(problems),
    )


def kind_of(record: Record) -> str:
    """The adventure under which it is compared with others."""
    return f"Generated, {record.difficulty}" if record.difficulty else record.adventure


def _with_one_daily_a_day(records: Sequence[Record]) -> list[Record]:
    """Two devices may each have had a first attempt. Once they are merged, the one begun first is the day's."""
    firsts = _grouped((r for r in records if r.daily and not r.practice), lambda record: (record.game, record.daily))
    later = {record.id for rivals in firsts for record in sorted(rivals, key=lambda r: (r.began_at, r.id))[1:]}
    return [structs.replace(record, practice=True) if record.id in later else record for record in records]


def _grouped(records: Iterable[Record], key: Callable[[Record], Key]) -> Iterable[list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[key(record)].append(record)
    return groups.values()


def _best(records: Sequence[Record]) -> Best:
    top = max(reversed(records), key=lambda record: record.score)  # a tie stays with whoever was first
    wins = [record.moves for record in records if record.outcome == "won"]
    return Best(
        top.game, top.title, kind_of(top), len(records), len(wins), top.score, top.hero, top.id, min(wins, default=None)
    )


def _wins(records: Sequence[Record]) -> Streak:
    runs = [len(list(alike)) if outcome == "won" else 0 for outcome, alike in groupby(r.outcome for r in records)]
    return Streak(records[0].game, records[0].title, runs[0], max(runs))


def _days(records: Sequence[Record], day: date) -> Iterator[Streak]:
    """A streak that reached yesterday is still alive."""
    ending_on: dict[date, int] = {}
    for played in sorted({record.daily for record in records if record.daily}):
        then = date.fromisoformat(played)
        ending_on[then] = ending_on.get(then - timedelta(1), 0) + 1
    if ending_on:
        current = ending_on.get(day) or ending_on.get(day - timedelta(1), 0)
        yield Streak("", "Daily delve", current, max(ending_on.values()))


def _chapter(records: Sequence[Record]) -> Chapter:
    creatures = Counter(name for record in records for name in record.creatures)
    places = Counter(name for record in records for name in record.places)
    portraits = {name: look for record in records for name, look in record.portraits.items()}
    return Chapter(
        records[0].game, records[0].title, dict(sorted(creatures.items())), dict(sorted(places.items())), portraits
    )
