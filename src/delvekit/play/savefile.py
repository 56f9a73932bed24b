"""The save: one SQLite file, written one transaction at a time.

It keeps SQLite's rollback journal and no connection stays open, so between moves the one file is the whole game.
Each record carries a checksum, because SQLite checks its own structure and not the bytes inside a value.
"""

import os
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from delvekit.core.actions import Value
from delvekit.core.dice import Roll
from delvekit.core.errors import DelvekitError
from delvekit.core.events import Told
from delvekit.core.grammar import has_control
from delvekit.core.rules import PackFiles
from delvekit.core.view import Outcome
from delvekit.play.catalogue import Edition, edition_of
from delvekit.play.history import Checkpoint, Move, since

FORMAT = 1
APPLICATION_ID = b"Delv"
SQLITE_MAGIC = b"SQLite format 3\0"
LOCK_WAIT_SECONDS = 5
LAST_DATE = 32_000_000_000  # in the year 2984; a later one cannot be shown everywhere
T = TypeVar("T")

# Closing any handle on a file drops the whole process's locks on it, so threads take turns at each file.
_TURNS = tuple(threading.RLock() for _ in range(64))

SCHEMA = (
    f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB NOT NULL, crc INTEGER NOT NULL)",
    "CREATE TABLE moves (number INTEGER PRIMARY KEY, data BLOB NOT NULL, crc INTEGER NOT NULL)",
)


class SaveError(DelvekitError):
    """A save cannot be read or written. The file is as it was."""


class StaleSave(SaveError):
    """Something else has written to the save since this game last did."""


class Settings(Struct, frozen=True):
    ironman: bool = False
    table_dice: bool = False


class Snapshot(Struct, frozen=True):
    edition: Edition
    state: Any
    dice: int
    settings: Settings
    last: Move | None
    outcome: Outcome | None


class Bookmark(Struct, frozen=True):
    """What a file held when this game last read or wrote it."""

    path: Path
    revision: str
    last: Move | None


class Header(Struct, frozen=True):
    """All that a list of saves needs, and the dice."""

    game: str
    heading: str
    moves: int
    outcome: Outcome | None
    saved_at: Annotated[float, Meta(ge=0, le=LAST_DATE)]
    revision: str
    dice: Annotated[int, Meta(ge=0)]
    settings: Settings


class SavedMove(Struct, omit_defaults=True):
    action: str
    label: str
    version: str
    events: list[Told]
    values: dict[str, Value] = {}
    rolls: list[Roll] = []
    typed: bool = False
    checkpoint: tuple[msgspec.Raw, int] | None = None


def write(path: Path, game: Snapshot, heading: str, bookmark: Bookmark | None, *, overwrite: bool) -> Bookmark:
    with _reporting(path, "write"):
        where = path.resolve()
        created = _reserve(where)
        if created or (bookmark and bookmark.path != where):
            bookmark = None
        if not created and where.stat().st_size:
            if bookmark is None and not overwrite:
                raise SaveError(f"{path} already exists, and is left as it is.")
            if bookmark is None:
                read(path)
            _identify(path)
        elif not created:
            bookmark = None
        try:
            with _transaction(where, "BEGIN IMMEDIATE") as db:
                revision = _store(db, path, game, heading, bookmark, overwrite)
        except (sqlite3.Error, OSError):
            with suppress(OSError):
                if created and not where.stat().st_size:
                    where.unlink()
            raise
    return Bookmark(where, revision, game.last)


def read(path: Path) -> tuple[Snapshot, Bookmark]:
    with _reading(path) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _Damage
        header = _part(db, "header", Header)
        files = _unpacked(db.execute("SELECT data, crc FROM parts WHERE name = 'pack'").fetchone(), PackFiles)
        try:
            edition = edition_of(header.game, files)
        except DelvekitError as error:
            raise SaveError(f"{path} cannot be played here: {error}") from error
        except Exception as error:
            raise _Damage from error
        state = _part(db, "state", edition.rules.state_type)
        last = None
        for row in db.execute("SELECT data, crc FROM moves ORDER BY number"):
            last = _restored(_record(row, SavedMove), last, edition)
        if (last.number if last else 0) != header.moves:
            raise _Damage
        try:
            edition.rules.view(state), edition.rules.actions(state), edition.rules.heading(state)
        except Exception as error:  # the checksums hold, so someone has edited it into a position that cannot be
            raise _Damage from error
    snapshot = Snapshot(edition, state, header.dice, header.settings, last, header.outcome)
    return snapshot, Bookmark(path.resolve(), header.revision, last)


def read_header(path: Path) -> Header:
    with _reading(path) as db:
        return _part(db, "header", Header)


def read_bytes(path: Path) -> bytes:
    """The whole file as it stands between two moves."""
    with _reading(path) as db:
        _part(db, "header", Header)
        return db.serialize()


def _store(
    db: sqlite3.Connection, path: Path, game: Snapshot, heading: str, bookmark: Bookmark | None, overwrite: bool
) -> str:
    parts: dict[str, object] = {"state": game.state}
    if bookmark is None:
        parts["pack"] = game.edition.files
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            for statement in SCHEMA:
                db.execute(statement)
        elif not overwrite:
            raise SaveError(f"{path} already exists, and is left as it is.")
    elif _part(db, "header", Header).revision != bookmark.revision:
        raise StaleSave(f"{path} has been played on somewhere else since it was opened here, so this was not saved.")
    kept, fresh = since(bookmark.last if bookmark else None, game.last)
    db.execute("DELETE FROM moves WHERE number > ?", (kept,))
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((move.number, *_packed(_saved(move))) for move in fresh))
    # A save that changes nothing keeps its revision, so that it makes no other reader stale.
    revision = bookmark.revision if bookmark and bookmark.last is game.last else os.urandom(8).hex()
    name, moves = game.edition.game.name, kept + len(fresh)
    parts["header"] = Header(name, heading, moves, game.outcome, time.time(), revision, game.dice, game.settings)
    db.executemany("REPLACE INTO parts VALUES (?, ?, ?)", ((key, *_packed(part)) for key, part in parts.items()))
    return revision


def _saved(move: Move) -> SavedMove:
    before = move.checkpoint
    checkpoint = (msgspec.Raw(msgspec.msgpack.encode(before.state)), before.dice) if before else None
    return SavedMove(
        move.action, move.label, move.version, move.told(), dict(move.values), list(move.rolls), move.typed, checkpoint
    )


def _restored(move: SavedMove, previous: Move | None, edition: Edition) -> Move:
    checkpoint = None
    if move.checkpoint and move.version == edition.version:
        state, dice = move.checkpoint
        checkpoint = Checkpoint(msgspec.msgpack.decode(state, type=edition.rules.state_type), dice)
    number = previous.number + 1 if previous else 1
    return Move(
        number, previous, move.action, move.values, move.label, move.rolls, move.typed, move.events, move.version,
        checkpoint,
    )  # fmt: skip


class _Damage(Exception):
    """A record is missing, or is not what was written."""


def _packed(value: object) -> tuple[bytes, int]:
    data = msgspec.msgpack.encode(value)
    return data, zlib.crc32(data)


def _unpacked(row: tuple[object, object] | None, kind: type[T]) -> T:
    if row is None or not isinstance(row[0], bytes) or zlib.crc32(row[0]) != row[1]:
        raise _Damage
    return msgspec.msgpack.decode(row[0], type=kind)


def _record(row: tuple[object, object] | None, kind: type[T]) -> T:
    """Delvekit writes no control character into a game, so one found there is damage. A pack refuses its own."""
    if has_control(_unpacked(row, object)):
        raise _Damage
    return _unpacked(row, kind)


def _part(db: sqlite3.Connection, name: str, kind: type[T]) -> T:
    return _record(db.execute("SELECT data, crc FROM parts WHERE name = ?", (name,)).fetchone(), kind)


def _reserve(path: Path) -> bool:
    """Make an empty file if there is none, and say whether we did."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _identify(path: Path) -> None:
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
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    with _reporting(path, "read"):
        _identify(path)
        with _transaction(path.resolve(), "BEGIN") as db:
            yield db


@contextmanager
def _transaction(path: Path, begin: str) -> Iterator[sqlite3.Connection]:
    """Closing the connection rolls back whatever was not committed."""
    uri = f"{path.as_uri()}?mode=rw"
    with closing(sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as db:
        db.execute(begin)
        yield db
        db.execute("COMMIT")


@contextmanager
def _reporting(path: Path, verb: str) -> Iterator[None]:
    damaged = f"{path} is damaged and cannot be opened. It is left as it is."
    try:
        with _TURNS[hash(path.name) % len(_TURNS)]:
            yield
    except OSError as error:
        raise SaveError(f"Cannot {verb} {path}: {error.strerror}.") from error
    except (_Damage, msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(damaged) from error
    except sqlite3.Error as error:
        cause = getattr(error, "sqlite_errorname", "")
        if cause.startswith("SQLITE_BUSY"):
            raise SaveError(f"Cannot {verb} {path}: another program has it locked.") from error
        if cause.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
            raise SaveError(f"Cannot {verb} {path}: {error}.") from error
        raise SaveError(damaged) from error
