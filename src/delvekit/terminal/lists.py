"""Saves and records, in lines of words."""

import textwrap
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from delvekit.core.grammar import capital, counted, listed, sentence
from delvekit.play.shelf import Entry

if TYPE_CHECKING:
    from delvekit.play.hall import Hall
    from delvekit.play.records import Record

LATEST_RECORDS = 10
LONGEST_LAST_LINE = 150


def save_lines(entry: Entry) -> list[str]:
    """Who is where, and then the last line of the story, if it has begun."""
    if entry.problem:
        return [f"{entry.name}: {entry.problem}"]
    about = filter(None, (entry.hero, entry.place, entry.daily and f"daily of {entry.daily}"))
    line = (
        f"{entry.name}: {'; '.join(about)}; {entry.standing}, {counted(entry.moves, 'move')}, {_when(entry.saved_at)}"
    )
    return (
        [line, textwrap.shorten(entry.last_line, LONGEST_LAST_LINE, placeholder="...")] if entry.last_line else [line]
    )


def hall_lines(hall: "Hall", *, every: bool = False) -> Iterator[str]:
    if not hall.games:
        yield "There are no records yet. Each game that you finish leaves one."
        return
    shown = hall.games if every else hall.games[:LATEST_RECORDS]
    yield f"{counted(len(hall.games), 'finished game')}, the newest first:"
    for record in shown:
        yield from _record(record)
    if earlier := len(hall.games) - len(shown):
        yield f"And {earlier} more. To list them: delvekit records --all"
    if hall.bests:
        yield "Bests:"
    for best in hall.bests:
        quickest = f" Quickest win: {counted(best.quickest_win, 'move')}." if best.quickest_win else ""
        wins = f"Won {best.won} of {best.played}.{quickest}"
        yield f"  {best.title}, {best.adventure}: {best.score:,}, by {best.hero}. {wins}"
    if streaks := [streak for streak in hall.streaks if streak.longest]:
        yield "Streaks:"
    for streak in streaks:
        current = counted(streak.current, "win" if streak.game else "day")
        yield f"  {streak.title}: {current} in a row. Longest: {streak.longest}."
    creatures, places = (sum(len(getattr(part, kind)) for part in hall.book) for kind in ("creatures", "places"))
    yield f"The book has {counted(creatures, 'creature')} and {counted(places, 'place')}: delvekit records --book"


def book_lines(hall: "Hall") -> Iterator[str]:
    if not hall.book:
        yield "The book is empty. It takes in what each finished game has met."
    for chapter in hall.book:
        yield f"{chapter.title}:"
        for kind, met in (("creature", chapter.creatures), ("place", chapter.places)):
            names = (f"{name} ({games} games)" if games > 1 else name for name, games in met.items())
            yield f"  {counted(len(met), kind)}{': ' if met else ''}{', '.join(names)}."


def _record(record: "Record") -> Iterator[str]:
    marks = (
        record.daily and f"daily of {record.daily}",
        record.practice and "practice",
        record.ironman and "ironman",
        record.aids and f"with {listed(record.aids)}",
    )
    notes = f" ({'; '.join(filter(None, marks))})" if any(marks) else ""  # type: ignore[arg-type]
    par = f", {counted(record.par.taken, record.par.unit)} to a par of {record.par.par}" if record.par else ""
    result = (
        f"{record.outcome} in {counted(record.moves, 'move')}, score {record.score:,}{par * (record.outcome == 'won')}"
    )
    yield f"{_when(record.ended_at)} {record.title}, {record.adventure}: {result}{notes}."
    cause = f"Cause: {record.cause}" if record.outcome == "lost" and record.cause else record.summary
    code = f" Code: {record.challenge}" if record.challenge else ""
    yield f"  {' '.join(sentence(capital(part)) for part in (record.hero, record.place, cause) if part)}{code}"


def _when(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))
