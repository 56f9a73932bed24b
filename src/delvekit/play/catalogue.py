"""Finding the installed games, and joining one to a pack."""

import os
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path
from typing import Any

import msgspec

from delvekit.core.dice import checked_seed
from delvekit.core.errors import DelvekitError, unknown
from delvekit.core.rules import DIFFICULTIES, GameType, PackFiles, Rules
from delvekit.packs.files import (
    MANIFEST,
    WARNING,
    PackError,
    Unfair,
    extended,
    game_of,
    read_pack,
    read_text,
    unread_files,
)

StrPath = str | os.PathLike[str]
LISTED_FIRST = ("torchlight", "pagequest", "labyrinth", "spelunk", "expedition")
"""The order for a newcomer. Packaging does not keep that of the entry points."""


@dataclass(frozen=True, eq=False)
class Edition:
    """A game with one pack. Every game played on it shares this."""

    game: GameType
    files: PackFiles
    rules: Rules[Any]
    version: str
    """The version of the rules, as each move records it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return edition_of, (self.game.name, self.files)


@cache
def _entry_points() -> dict[str, metadata.EntryPoint]:
    points = {point.name: point for point in metadata.entry_points(group="delvekit.games")}
    return {name: points[name] for name in (*LISTED_FIRST, *sorted(points)) if name in points}


def game_names() -> list[str]:
    """The names of the installed games."""
    return list(_entry_points())


def game_type(name: str) -> GameType:
    point = _entry_points().get(str(name).strip().lower())
    if point is None:
        raise DelvekitError(f"There is {unknown('game', name, game_names())}")
    try:
        found: GameType = point.load()
    except Exception as error:
        raise DelvekitError(f"The game {point.name} cannot be loaded: {type(error).__name__}: {error}") from error
    return found


def game_types() -> list[GameType]:
    """Those that can be loaded, so that one broken package does not take the others with it."""
    found = []
    for name in game_names():
        with suppress(DelvekitError):
            found.append(game_type(name))
    return found


def edition(name: str, pack: StrPath | None = None, *, sound: bool = True) -> Edition:
    """The game with its bundled pack, or with the one in a folder once that is checked.

    If it need not be `sound`, a pack whose only fault is that it cannot be won is let through.
    """
    if pack is None:
        return _bundled(name)
    return checked_edition(name, read_pack(Path(pack)), sound=sound)


def checked_edition(name: str, files: PackFiles, *, sound: bool = True) -> Edition:
    game = game_type(name)
    if game_of(files) != game.name:
        raise PackError([f'{MANIFEST}: this pack is for "{game_of(files)}", not for "{game.name}".'])
    files = extended(files, game.bundled_pack)
    with suppress(*(() if sound else (Unfair,))):
        _checked(game.name, files)
    return edition_of(game.name, files)


def generated_edition(name: str, seed: int | None, difficulty: str) -> Edition:
    """The game with a pack made on the spot."""
    game = game_type(name)
    if game.generate is None:
        raise DelvekitError(f"{game.title} cannot generate packs.")
    if difficulty.lower() not in DIFFICULTIES:
        raise DelvekitError(f"There is {unknown('difficulty', difficulty, DIFFICULTIES)}")
    return edition_of(game.name, game.generate(seed_or_surprise(seed), difficulty.lower()))


def seed_or_surprise(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if seed is None else checked_seed(seed)


def starter(name: str) -> PackFiles:
    """A small, commented pack to begin from."""
    game = game_type(name)
    return ((MANIFEST, read_text(game.starter or game.source / "starter.toml")),)


def editor_schema(name: str) -> dict[str, Any]:
    """A JSON Schema for any one of a pack's files.

    A file need hold no given key, a list may go on in another file, and a table may change a part of the bundled one.
    """
    schema: dict[str, Any] = msgspec.json.decode(
        msgspec.json.encode(msgspec.json.schema(game_type(name).schema)).replace(rb"\\Z", b"$")
    )
    known = schema["$defs"]
    top: dict[str, Any] = known.pop(schema.pop("$ref").rpartition("/")[2])
    for part in top["properties"].values():
        for shape in (part, *part.get("anyOf", ())):
            if "$ref" in shape:
                shape |= known[shape.pop("$ref").rpartition("/")[2]] | {"required": []}
            elif {"$ref", "anyOf"} & set(shape.get("items") or ()):
                shape.pop("minItems", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | top | schema | {"required": []}


def check_pack(folder: StrPath) -> str:
    """A line that sums up a sound pack, and one for each warning. Raises `PackError` with every fault of any other."""
    files = read_pack(Path(folder))
    if (name := game_of(files)) not in game_names():
        raise PackError([f"{MANIFEST}: {unknown('game', name, game_names())}"])
    unread = [f"{WARNING}{warning}" for warning in unread_files(Path(folder))]
    try:
        return "\n".join([_checked(name, extended(files, game_type(name).bundled_pack)), *unread])
    except PackError as error:
        raise type(error)([str(error), *unread]) from None


def pack_warnings(folder: StrPath) -> list[str]:
    return [line for line in check_pack(folder).splitlines() if line.startswith(WARNING)]


@lru_cache(maxsize=8)
def edition_of(name: str, files: PackFiles) -> Edition:
    game = game_type(name)
    version = _fingerprint(game.source) if game.version is None else str(game.version)
    return Edition(game, files, game.rules(files), version)


@lru_cache(maxsize=8)
def _checked(name: str, files: PackFiles) -> str:
    game = game_type(name)
    try:
        return game.check(files)
    except DelvekitError:
        raise
    except Exception:
        game.rules(files)  # a stand-in for something misshapen can trip a game's check; this raises those faults
        raise


@cache
def _bundled(name: str) -> Edition:
    game = game_type(name)
    return edition_of(game.name, read_pack(game.bundled_pack))


@cache
def _fingerprint(source: Path) -> str:
    """Stands in for the version of a game that states none."""
    lines = (line for path in sorted(source.rglob("*.py")) for line in path.read_bytes().splitlines())
    return f"{zlib.crc32(b''.join(lines)):08x}"
