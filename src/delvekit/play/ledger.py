"""The file of records: one SQLite database in the folder of saves, written a transaction at a time."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from delvekit.core.errors import DelvekitError
from delvekit.core.grammar import has_control
from delvekit.play import library
from delvekit.play.database import SaveError, creating, reporting, transaction
from delvekit.play.game import load
from delvekit.play.library import Shelved
from delvekit.play.records import Record, record_of
from delvekit.play.savefile import Header
from delvekit.play.session import guarded

NAME = ".records.sqlite"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"DelR")
MOST_BYTES = 50_000_000
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE records (id TEXT PRIMARY KEY, data BLOB NOT NULL, crc INTEGER NOT NULL)",
    "CREATE TABLE dailies (game TEXT, day TEXT, PRIMARY KEY (game, day))",
)
NOTE_DAILY = "INSERT OR IGNORE INTO dailies VALUES (?, ?)"
_DECODER = msgspec.json.Decoder(Record)


class Exported(Struct, frozen=True):
    games: list[Record]
    format: int = FORMAT


class Ledger(Struct, frozen=True):
    records: list[Record]
    """The newest first."""
    problems: list[str]


def path() -> Path:
    return library.home() / NAME


def counts(header: Header) -> bool:
    """Whether a save is of a game that a person finished."""
    is_a_game = not (header.is_record or header.settings.simulated)
    return is_a_game and header.outcome is not None and header.run.ended_on == header.moves


def keep(records: Iterable[Record]) -> int:
    """Says how many were new. Of two endings of one game, the later stays."""
    kept = 0
    with _opened("write") as db:
        for record in records:
            row = db.execute("SELECT data, crc FROM records WHERE id = ?", (record.id,)).fetchone()
            if (earlier := row and _sound(*row)) and earlier.ended_at >= record.ended_at:
                continue
            data = msgspec.json.encode(record)
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (record.id, data, zlib.crc32(data)))
            if record.daily:
                db.execute(NOTE_DAILY, (record.game, record.daily))
            kept += 1
    return kept


def is_first_attempt(game: str, day: str) -> bool:
    """True once only, for whoever asks first."""
    with _opened("write") as db:
        return db.execute(NOTE_DAILY, (game, day)).rowcount == 1


def has_attempted(game: str, day: str) -> bool:
    if not os.path.lexists(path()):
        return False
    with _opened("read") as db:
        return db.execute("SELECT 1 FROM dailies WHERE game = ? AND day = ?", (game, day)).fetchone() is not None


def read(saves: Iterable[Shelved] | None = None) -> Ledger:
    """Every record. Those of finished saves that have none, being older or cut short by a kill, are made first."""
    rows = []
    if os.path.lexists(path()):
        with _opened("read") as db:
            rows = [(key, _sound(data, crc)) for key, data, crc in db.execute("SELECT id, data, crc FROM records")]
    known, late, problems = {record.id: record for _, record in rows if record}, [], []
    for save in library.shelf() if saves is None else saves:
        if save.header and counts(save.header):
            run = save.header.run
            if run.id not in known or known[run.id].ended_at < run.ended_at:
                try:
                    with guarded():
                        known[run.id] = record_of(load(save.path))
                    late.append(known[run.id])
                except DelvekitError as error:
                    problems.append(f"{library.id_of(save.path)} is not counted. {error}")
    try:
        if late:
            keep(late)
    except SaveError as error:
        problems.append(str(error))
    if damaged := sum(record is None and key not in known for key, record in rows):
        problems.append(f"Damaged records in {path()} are left out: {damaged} of {len(rows)}.")
    return Ledger(sorted(known.values(), key=lambda record: (-record.ended_at, record.id)), problems)


def exported() -> bytes:
    return msgspec.json.encode(Exported(read().records)) + b"\n"


def merge(data: bytes, name: str = "The file") -> tuple[int, int]:
    """Takes all of an export or none of it. Says how many records were new, and of how many."""
    if len(data) > MOST_BYTES:
        raise DelvekitError(f"{name} is too large to be records: the limit is {MOST_BYTES // 10**6} MB.")
    try:
        plain = msgspec.json.decode(data.decode("utf-8-sig"))
        if isinstance(plain, dict) and isinstance(plain.get("format"), int) and plain["format"] > FORMAT:
            raise DelvekitError(f"{name} was exported by a newer Delvekit. Upgrade Delvekit to merge it.")
        theirs = msgspec.convert(plain, Exported).games
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise DelvekitError(f"{name} is not an export of Delvekit's records: {error}.") from error
    if has_control(plain):
        raise DelvekitError(f"{name} has a control character in it, which no record has.")
    return keep(theirs), len(theirs)


def _sound(data: object, crc: object) -> Record | None:
    if isinstance(data, bytes) and zlib.crc32(data) == crc:
        with suppress(msgspec.MsgspecError, UnicodeDecodeError):
            record = _DECODER.decode(data)
            return None if has_control(msgspec.to_builtins(record)) else record
    return None


@contextmanager
def _opened(verb: str) -> Iterator[sqlite3.Connection]:
    file = path()
    with reporting(file, verb):
        if not os.path.lexists(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError), creating(file.resolve()) as db:  # another process may be first
                for statement in SCHEMA:
                    db.execute(statement)
        with transaction(file.resolve(), "BEGIN" if verb == "read" else "BEGIN IMMEDIATE") as db:
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise SaveError(f"{file} is not Delvekit's file of records. It is left as it is.")
            if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise SaveError(f"{file} was written by a newer Delvekit. Upgrade Delvekit to use it.")
            yield db
