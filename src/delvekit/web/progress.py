"""How slow work is getting on, told from the process that does it to the one that is asked."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from delvekit.core.rules import Progress

listener: ContextVar[Progress] = ContextVar("listener", default=lambda _: None)
_noticeboards: dict[str, Path] = {}


def report(news: str) -> None:
    listener.get()(news)


@contextmanager
def noticeboard(ticket: str) -> Iterator[Path]:
    """A file for the latest news, which the ticket reads for as long as the work lasts."""
    handle, name = tempfile.mkstemp(prefix="delvekit-")
    os.close(handle)
    _noticeboards[ticket] = board = Path(name)
    try:
        yield board
    finally:
        _noticeboards.pop(ticket, None)
        with suppress(OSError):
            board.unlink()


def post(board: Path, news: str) -> None:
    with suppress(OSError):  # the work matters more than news of it
        board.write_text(news, encoding="utf-8")


def latest(ticket: str) -> str:
    try:
        return _noticeboards[ticket].read_text(encoding="utf-8", errors="ignore")
    except (KeyError, OSError):
        return ""
