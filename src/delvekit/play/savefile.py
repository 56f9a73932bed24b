"""The records of a save, written one transaction at a time.

Each record carries a checksum, because SQLite checks its own structure and not the bytes inside a value.
"""

import os
import sqlite3
import time
import zlib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from delvekit.core.actions import Value
from delvekit.core.dice import Roll
from delvekit.core.errors import DelvekitError
from delvekit.core.events import Told
from delvekit.core.grammar import has_control
from delvekit.core.pace import Lesson, Notes, PaceName, Step, Stopped
from delvekit.core.rules import PackFiles
from delvekit.core.view import Outcome
from delvekit.play.catalogue import Edition, edition_of
from delvekit.play.database import (
    APPLICATION_ID,
    FORMAT,
    Damage,
    SaveError,
    StaleSave,
    creating,
    identify,
    reading,
    reporting,
    transaction,
)
from delvekit.play.history import Checkpoint, Move, since
from delvekit.play.runs import Recipe, Run, Time

T = TypeVar("T")
NOT_STORY = (Lesson.__name__, Stopped.__name__)

SCHEMA = (
    f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}",
    "CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB NOT NULL, crc INTEGER NOT NULL)",
    "CREATE TABLE moves (number INTEGER PRIMARY KEY, data BLOB NOT NULL, crc INTEGER NOT NULL)",
)


class Settings(Struct, frozen=True):
    ironman: bool = False
    table_dice: bool = False
    pace: PaceName = "full"
    simulated: bool = False
    """Whether a simulation played it. It leaves no record, whoever finishes it."""
    recipe: Recipe | None = None
    run: Run | None = None
    """Older saves have neither this nor a recipe."""


class Snapshot(Struct, frozen=True):
    edition: Edition
    state: Any
    dice: int
    settings: Settings
    last: Move | None
    outcome: Outcome | None
    is_record: bool
    notes: Notes


class Bookmark(Struct, frozen=True):
    """What a file held when this game last read or wrote it."""

    path: Path
    identity: str
    revision: str
    last: Move | None
    settings: Settings


class Header(Struct, frozen=True):
    """All that a list of saves needs, and the dice."""

    game: str
    heading: str
    moves: int
    outcome: Outcome | None
    saved_at: Time
    revision: str
    dice: Annotated[int, Meta(ge=0)]
    settings: Settings
    rules: int = 1
    """The version of the game's rules that wrote the state."""
    identity: str = ""
    """Tells this game's file from another game's that has come to have its name."""
    is_record: bool = False
    """Whether what has ended is a referee's record, which nobody wins or loses."""
    notes: dict[str, Value] = {}

    @property
    def standing(self) -> str:
        return "closed" if self.is_record else self.outcome or "in play"

    @property
    def run(self) -> Run:
        """An older save is known by what tells its file from others, and its ending is taken for a person's."""
        if self.settings.run:
            return self.settings.run
        ended_on, ended_at = (self.moves, self.saved_at) if self.outcome else (0, 0)
        return Run(self.identity or self.revision, ended_on=ended_on, ended_at=ended_at)


class SavedMove(Struct, omit_defaults=True):
    action: str
    label: str
    version: str
    events: list[Told]
    values: dict[str, Value] = {}
    rolls: list[Roll] = []
    typed: bool = False
    checkpoint: tuple[msgspec.Raw, int] | None = None
    steps: list[Step] | None = None
    notes: dict[str, Value] | None = None
    """Left out if they are those of the move before."""


def write(path: Path, game: Snapshot, heading: str, bookmark: Bookmark | None, *, overwrite: bool) -> Bookmark:
    with reporting(path, "write"):
        where = Path(os.path.realpath(path))
        is_new = not os.path.lexists(where)
        if is_new or not where.stat().st_size:
            bookmark = None
        elif bookmark and bookmark.path == where:
            identify(path)
        elif overwrite:
            bookmark = None
            read(path)  # only a sound save is ever replaced
        else:
            raise SaveError(f"{path} already exists, and is left as it is.")
        with creating(where) if is_new else transaction(where, "BEGIN IMMEDIATE") as db:
            header = _store(db, path, game, heading, bookmark, overwrite)
    return Bookmark(where, header.identity, header.revision, game.last, header.settings)


def read(path: Path) -> tuple[Snapshot, Bookmark]:
    with reading(path) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damage
        header = _part(db, "header", Header)
        files = msgspec.msgpack.decode(_stored(db, "pack"), type=PackFiles)
        try:
            edition = edition_of(header.game, files)
        except DelvekitError as error:
            raise SaveError(f"{path} cannot be played here: {error}") from error
        except Exception as error:
            raise Damage from error
        state = _state(db, path, header, edition)
        last = None
        for row in db.execute("SELECT data, crc FROM moves ORDER BY number"):
            last = _restored(_record(_verified(row), SavedMove), last, edition)
        if (last.number if last else 0) != header.moves:
            raise Damage
        try:
            edition.rules.view(state), edition.rules.actions(state), edition.rules.heading(state)
        except Exception as error:  # the checksums hold, so someone has edited it into a position that cannot be
            raise Damage from error
    settings = structs.replace(header.settings, run=header.run)
    snapshot = Snapshot(edition, state, header.dice, settings, last, header.outcome, header.is_record, header.notes)
    return snapshot, Bookmark(path.resolve(), header.identity, header.revision, last, settings)


def read_header(path: Path) -> Header:
    with reading(path) as db:
        return _part(db, "header", Header)


def read_last_words(path: Path) -> str:
    """The last line of the story so far."""
    with reading(path) as db:
        for row in db.execute("SELECT data, crc FROM moves ORDER BY number DESC"):
            story = _record(_verified(row), SavedMove).events
            if lines := [told.text for told in story if not told.detail and told.kind not in NOT_STORY]:
                return lines[-1]
    return ""


def read_bytes(path: Path) -> bytes:
    """The whole file as it stands between two moves."""
    with reading(path) as db:
        _part(db, "header", Header)
        return db.serialize()


def _state(db: sqlite3.Connection, path: Path, header: Header, edition: Edition) -> Any:
    """One that older rules wrote is brought up to date in memory, so that reading never writes."""
    game, kind = edition.game, edition.rules.state_type
    if header.rules > (game.version or 1):
        raise SaveError(f"{path} was saved by a newer version of {game.title}. Upgrade to open it.")
    if header.rules == game.version or game.upgrade is None:
        return _part(db, "state", kind)
    plain = _part(db, "state", object)
    try:
        upgraded = msgspec.msgpack.encode(game.upgrade(edition.rules, plain, header.rules))
    except Exception as error:  # the checksum holds, so someone has edited it into a shape that never was
        raise Damage from error
    return _record(upgraded, kind)


def _store(
    db: sqlite3.Connection, path: Path, game: Snapshot, heading: str, bookmark: Bookmark | None, overwrite: bool
) -> Header:
    parts: dict[str, object] = {"state": game.state}
    run = game.settings.run or Run()
    if bookmark is None:
        parts["pack"] = game.edition.files
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            for statement in SCHEMA:
                db.execute(statement)
        elif not overwrite:
            raise SaveError(f"{path} already exists, and is left as it is.")
    elif (stored := _part(db, "header", Header)).revision != bookmark.revision:
        raise StaleSave(f"{path} has been played on somewhere else since it was opened here, so this was not saved.")
    else:
        run = run.helped_by(*stored.run.aids)  # a hint may have been taken on another screen
    settings = structs.replace(game.settings, run=run)
    kept, fresh = since(bookmark.last if bookmark else None, game.last)
    db.execute("DELETE FROM moves WHERE number > ?", (kept,))
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((move.number, *_packed(_saved(move))) for move in fresh))
    # A save that changes nothing keeps its revision, so that it makes no other reader stale.
    is_same = bookmark and bookmark.last is game.last and _plays_alike(bookmark.settings, settings)
    revision = bookmark.revision if bookmark and is_same else os.urandom(8).hex()
    kind, moves = game.edition.game, kept + len(fresh)
    parts["header"] = header = Header(
        kind.name, heading, moves, game.outcome, time.time(), revision, game.dice, settings,
        rules=kind.version or 1,
        identity=bookmark.identity if bookmark else os.urandom(8).hex(),
        is_record=game.is_record,
        notes=dict(game.notes),
    )  # fmt: skip
    db.execute(f"PRAGMA user_version = {FORMAT}")
    db.executemany("REPLACE INTO parts VALUES (?, ?, ?)", ((key, *_packed(part)) for key, part in parts.items()))
    return header


def _plays_alike(old: Settings, new: Settings) -> bool:
    return structs.replace(old, recipe=new.recipe, run=new.run) == new


def _saved(move: Move) -> SavedMove:
    before = move.checkpoint
    checkpoint = (msgspec.Raw(msgspec.msgpack.encode(before.state)), before.dice) if before else None
    return SavedMove(
        move.action, move.label, move.version, move.told(), dict(move.values), list(move.rolls), move.typed, checkpoint,
        steps=None if move.steps is None else list(move.steps),
        notes=None if move.notes == (move.previous.notes if move.previous else {}) else dict(move.notes),
    )  # fmt: skip


def _restored(move: SavedMove, previous: Move | None, edition: Edition) -> Move:
    checkpoint = None
    if move.checkpoint:
        raw, dice = move.checkpoint
        ours = move.version == edition.version
        checkpoint = Checkpoint(msgspec.msgpack.decode(raw, type=edition.rules.state_type) if ours else raw, dice)
    number, earlier_notes = (previous.number + 1, previous.notes) if previous else (1, {})
    return Move(
        number, previous, move.action, move.values, move.label, move.rolls, move.typed, move.events, move.version,
        checkpoint, earlier_notes if move.notes is None else move.notes, move.steps,
    )  # fmt: skip


def _packed(value: object) -> tuple[bytes, int]:
    data = msgspec.msgpack.encode(value)
    return data, zlib.crc32(data)


def _verified(row: tuple[object, object] | None) -> bytes:
    if row is None or not isinstance(row[0], bytes) or zlib.crc32(row[0]) != row[1]:
        raise Damage
    return row[0]


def _record(data: bytes, kind: type[T]) -> T:
    """Delvekit writes no control character into a game, so one found there is damage. A pack refuses its own."""
    if has_control(msgspec.msgpack.decode(data)):
        raise Damage
    return msgspec.msgpack.decode(data, type=kind)


def _stored(db: sqlite3.Connection, name: str) -> bytes:
    return _verified(db.execute("SELECT data, crc FROM parts WHERE name = ?", (name,)).fetchone())


def _part(db: sqlite3.Connection, name: str, kind: type[T]) -> T:
    return _record(_stored(db, name), kind)
