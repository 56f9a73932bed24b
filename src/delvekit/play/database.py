"""Opening a save's SQLite file safely, and saying plainly what goes wrong with it.

It keeps SQLite's rollback journal and no connection stays open, so between moves the one file is the whole game.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from delvekit.core.errors import DelvekitError

FORMAT = 2
APPLICATION_ID = b"Delv"
SQLITE_MAGIC = b"SQLite format 3\0"
LOCK_WAIT_SECONDS = 5


# Closing any handle on a file drops the whole process's locks on it, so threads take turns at each file.
_TURNS = tuple(threading.RLock() for _ in range(64))


class SaveError(DelvekitError):
    """A save cannot be read or written. The file is as it was."""


class StaleSave(SaveError):
    """Something else has written to the save since this game last did."""


class Damage(Exception):
    """A record is missing, or is not what was written."""


def reserve(path: Path) -> bool:
    """Make an empty file if there is none, and say whether we did."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def identify(path: Path) -> None:
    """Know our own files by their first bytes, before SQLite has a chance to change somebody else's."""
    if path.exists() and not path.is_file():
        raise SaveError(f"{path} is not a file.")
    with path.open("rb") as file:
        head = file.read(100)
    if not head.startswith(SQLITE_MAGIC) or head[68:72] != APPLICATION_ID:
        raise SaveError(f"{path} is {'not a Delvekit save' if head else 'empty'}. It is left as it is.")
    if (version := int.from_bytes(head[60:64])) > FORMAT:
        raise SaveError(
            f"{path} was saved by a newer Delvekit (format {version}; this one reads up to {FORMAT}). "
            "Upgrade Delvekit to open it."
        )


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with reporting(path, "read"):
        identify(path)
        with transaction(path.resolve(), "BEGIN") as db:
            yield db


@contextmanager
def transaction(path: Path, begin: str) -> Iterator[sqlite3.Connection]:
    """Closing the connection rolls back whatever was not committed."""
    uri = f"{path.as_uri()}?mode=rw"
    with closing(sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as db:
        db.execute(begin)
        yield db
        db.execute("COMMIT")


@contextmanager
def reporting(path: Path, verb: str) -> Iterator[None]:
    damaged = f"{path} is damaged and cannot be opened. It is left as it is."
    try:
        with _TURNS[hash(path.name) % len(_TURNS)]:
            yield
    except OSError as error:
        raise SaveError(f"Cannot {verb} {path}: {error.strerror}.") from error
    except (Damage, msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(damaged) from error
    except sqlite3.Error as error:
        cause = getattr(error, "sqlite_errorname", "")
        if cause.startswith("SQLITE_BUSY"):
            raise SaveError(f"Cannot {verb} {path}: another program has it locked.") from error
        if cause.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            raise SaveError(f"Cannot {verb} {path}: {error}.") from error
        raise SaveError(damaged) from error
