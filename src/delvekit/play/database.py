"""Opening a save's SQLite file safely, and saying plainly what goes wrong with it.

It keeps SQLite's rollback journal and no connection stays open, so between moves the one file is the whole game.
"""

import os
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

import msgspec

from delvekit.core.errors import DelvekitError

FORMAT = 2
APPLICATION_ID = b"Delv"
SQLITE_MAGIC = b"SQLite format 3\0"
LOCK_WAIT_SECONDS = 5
HEAD_BYTES = 100
COMMITS = slice(24, 28)
"""Where a file's head counts its transactions."""
FIRST_PAGE = (1).to_bytes(4) + SQLITE_MAGIC
"""How a journal's copy of that head begins: the page's number, and then the page."""


# Closing any handle on a file drops the whole process's locks on it, so threads take turns at each file.
_TURNS = tuple(threading.RLock() for _ in range(64))


class SaveError(DelvekitError):
    """A save cannot be read or written. The file is as it was."""


class StaleSave(SaveError):
    """Something else has written to the save since this game last did."""


class GoneSave(SaveError):
    """The save of a game that is open has been renamed, deleted or replaced by another game's."""

    def __init__(self, path: Path | str) -> None:
        super().__init__(path)

    def __str__(self) -> str:
        return f"{super().__str__()} has been renamed, deleted or replaced since it was opened here."


class Damage(Exception):
    """A record is missing, or is not what was written."""


def identify(path: Path) -> None:
    """Know our own files by their first bytes, before SQLite has a chance to change somebody else's."""
    if path.exists() and not path.is_file():
        raise SaveError(f"{path} is not a file.")
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if not head.startswith(SQLITE_MAGIC) or head[68:72] != APPLICATION_ID:
        raise SaveError(f"{path} is {'not a Delvekit save' if head else 'empty'}. It is left as it is.")
    if (version := int.from_bytes(head[60:64])) > FORMAT:
        raise SaveError(
            f"{path} was saved by a newer Delvekit (format {version}; this one reads up to {FORMAT}). "
            "Upgrade Delvekit to open it."
        )
    if _has_a_later_journal(path):
        raise SaveError(
            f"{path} is older than {journal_of(path).name} beside it, which an interrupted move left. Both are left "
            "as they are. To open this copy, move the journal away."
        )


def journal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-journal")


def _has_a_later_journal(path: Path) -> bool:
    """SQLite would roll such a journal into the file, and ruin it. Read second, the file is never behind its own."""
    try:
        _, found, page = journal_of(path).read_bytes().partition(FIRST_PAGE)
    except FileNotFoundError:
        return False
    with path.open("rb") as file:
        return bool(found) and file.read(HEAD_BYTES)[COMMITS] < (SQLITE_MAGIC + page)[COMMITS]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with reporting(path, "read"):
        identify(path)
        with transaction(path.resolve(), "BEGIN") as db:
            yield db


@contextmanager
def transaction(path: Path, begin: str) -> Iterator[sqlite3.Connection]:
    """Closing the connection rolls back whatever was not committed."""
    with closing(sqlite3.connect(uri_of(path), uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = EXTRA")  # a commit is the journal's removal, so that must reach the disk too
        db.execute(begin)
        yield db
        db.execute("COMMIT")


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so the name of a Windows share goes at the head of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=rw"


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    """A new file takes its name only once it is whole, and never from another."""
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    draft.touch(exist_ok=False)
    try:
        with transaction(draft, "BEGIN IMMEDIATE") as db:
            yield db
        if not path.exists():
            journal_of(path).unlink(missing_ok=True)  # left by a file that had this name
        try:
            path.hardlink_to(draft)
        except FileExistsError:
            raise
        except (OSError, NotImplementedError):  # memory sticks, some shares and a browser have no links
            draft.rename(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def reporting(path: Path, verb: str) -> Iterator[None]:
    damaged = f"{path} is damaged and cannot be opened. It is left as it is."
    try:
        with _TURNS[hash(path.name) % len(_TURNS)]:
            yield
    except OSError as error:
        raise SaveError(f"Cannot {verb} {path}: {error.strerror}.") from error
    except OverflowError as error:
        raise SaveError(f"Cannot {verb} {path}: a number in the game has grown too large to keep.") from error
    except (Damage, msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(damaged) from error
    except sqlite3.Error as error:
        cause = getattr(error, "sqlite_errorname", "")
        if cause.startswith("SQLITE_BUSY"):
            raise SaveError(f"Cannot {verb} {path}: another program has it locked.") from error
        if cause.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            raise SaveError(f"Cannot {verb} {path}: {error}.") from error
        raise SaveError(damaged) from error
