"""The operations that look back: a game's ending, its replay and review, and the records."""

import re
import time

import msgspec

from delvekit.core.errors import DelvekitError, quoted
from delvekit.play import ending as endings
from delvekit.play import hall, ledger, replay
from delvekit.play.review import Findings, Review
from delvekit.web import messages as m
from delvekit.web import progress
from delvekit.web.tables import Tables, story_to

MOVES_TOLD = 8
USUAL_SECONDS, MOST_SECONDS = 10, 100
NEWS_EVERY_SECONDS = 0.5


def ending(tables: Tables, key: str, site: str = "") -> endings.Ending:
    return endings.ending(tables.session(key), site)


def about_the_day(tables: Tables, key: str) -> str:
    session = tables.session(key)
    return endings.about_the_day(session) if session.run.daily else ""


def reel(tables: Tables, key: str) -> replay.Reel:
    return replay.reel(tables.session(key))


def frame(tables: Tables, key: str, move: str = "") -> m.Frame:
    session = tables.session(key)
    then, view = session.look_back(_whole_number("move", move or "0"))
    return m.Frame(then.moves, story_to(then._last, MOVES_TOLD), view)


def play_on(tables: Tables, key: str, wanted: m.Branch) -> m.Table:
    return tables.opened(tables.session(key).play_on_from(wanted.move))


def review(tables: Tables, key: str, seconds: str = "") -> Findings:
    """What is known so far is reported as progress, so that whoever stops waiting still has it."""
    allowed = min(_whole_number("seconds", seconds), MOST_SECONDS) if seconds else USUAL_SECONDS
    work = Review(tables.session(key))
    began = told = time.monotonic()
    while work.step() and (now := time.monotonic()) - began < allowed:
        if now - told >= NEWS_EVERY_SECONDS:
            progress.report(msgspec.json.encode(work.findings()).decode())
            told = now
    return work.findings()


def records(_: Tables) -> hall.Hall:
    return hall.hall()


def export_records(_: Tables) -> bytes:
    return ledger.exported()


def merge_records(_: Tables, data: bytes) -> m.Merged:
    return m.Merged(*ledger.merge(data))


def _whole_number(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise DelvekitError(f"Give {quoted(name)} as a whole number, not {quoted(text)}.")
    return int(text)
