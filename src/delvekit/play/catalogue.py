"""Finding the installed games, and joining one to a pack."""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path
from typing import Any

from delvekit.core.dice import checked_seed
from delvekit.core.errors import DelvekitError, unknown
from delvekit.core.rules import DIFFICULTIES, GameType, PackFiles, Progress, Rules
from delvekit.packs.files import (
    MANIFEST,
    MAX_BYTES,
    WARNING,
    PackError,
    Unfair,
    extended,
    game_of,
    parse,
    read_pack,
    read_text,
    unread_files,
)
from delvekit.packs.lines import Origin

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

    @property
    def adventure(self) -> str:
        """The id of the bundled adventure that this is, word for word, or else nothing."""
        return next((id for id in adventures(self.game.name) if _files_of(self.game.name, id) == self.files), "")

    @property
    def title(self) -> str:
        """The adventure's name, which a pack that extends another may have left to that one."""
        names = (parse(*file).get("name") for file in self.files)
        return next((name for name in names if isinstance(name, str)), self.game.title)

    def __reduce__(self) -> tuple[Any, ...]:
        return edition_of, (self.game.name, self.files)


@dataclass(frozen=True)
class Adventure:
    """What a player is told of an adventure before choosing it."""

    id: str
    name: str
    blurb: str
    duration: str
    difficulty: str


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


def adventures(name: str) -> list[str]:
    """The ids of a game's bundled adventures. The first is the default."""
    return list(_folders(game_type(name)))


def shelf_of(name: str) -> list[Adventure]:
    """A game's bundled adventures, from their manifests alone."""
    folders = _folders(game_type(name))
    return [described(id, ((MANIFEST, read_text(folder / MANIFEST)),)) for id, folder in folders.items()]


def described(id: str, files: PackFiles) -> Adventure:
    manifest = parse(*files[0])
    blurb, duration, difficulty = (str(manifest.get(key, "")) for key in ("blurb", "duration", "difficulty"))
    return Adventure(id, str(manifest.get("name", id)), blurb, duration, difficulty)


def exported(name: str, adventure: str | None = None) -> PackFiles:
    """A bundled adventure's own files, comments and all."""
    return read_pack(_folder(game_type(name), adventure))


def edition(name: str, pack: StrPath | None = None, *, sound: bool = True, adventure: str | None = None) -> Edition:
    """The game with a bundled adventure, or with a designer's pack once that is checked.

    If it need not be `sound`, a pack whose only fault is that it cannot be won is let through.
    """
    if pack is None:
        return _bundled(name, None if adventure is None else str(adventure))
    if adventure is not None:
        raise DelvekitError("Give either a pack or a bundled adventure, not both.")
    return checked_edition(name, read_pack(Path(pack)), sound=sound)


def checked_edition(name: str, files: PackFiles, *, sound: bool = True) -> Edition:
    game = game_type(name)
    if game_of(files) != game.name:
        raise PackError([f'{files[0][0]}: this pack is for "{game_of(files)}", not for "{game.name}".'])
    files = _extended(game, files)
    with suppress(*(() if sound else (Unfair,))):
        _checked(game.name, files)
    return edition_of(game.name, files)


def generated_edition(
    name: str,
    seed: int | None,
    difficulty: str,
    options: Mapping[str, object] | None = None,
    progress: Progress = lambda _: None,
) -> Edition:
    """The game with a pack made on the spot, to be played with these options."""
    game = game_type(name)
    if game.generate is None:
        raise DelvekitError(f"{game.title} cannot generate packs.")
    if difficulty.lower() not in DIFFICULTIES:
        raise DelvekitError(f"There is {unknown('difficulty', difficulty, DIFFICULTIES)}")
    recipe = seed_or_surprise(seed), difficulty.lower()
    files = game.tailor(*recipe, options or {}, progress) if game.tailor else game.generate(*recipe)
    return edition_of(game.name, _extended(game, files))


def imported(kind: str, path: StrPath, seed: int) -> PackFiles:
    """A pack made from another program's file, by the game that knows that kind of file."""
    importers = {name: importer for game in game_types() for name, importer in game.importers.items()}
    if kind.lower() not in importers:
        raise DelvekitError(f"There is {unknown('kind of file', kind, importers)}")
    text, seed = read_text(Path(path)), checked_seed(seed)
    try:
        if len(text) > MAX_BYTES:
            raise DelvekitError(f"A file to import may have {MAX_BYTES:,} characters at most.")
        return importers[kind.lower()](text, seed)
    except DelvekitError as error:
        raise PackError([f"{path}: {error}"]) from error


def seed_or_surprise(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if seed is None else checked_seed(seed)


def starter(name: str) -> PackFiles:
    """A small, commented pack to begin from."""
    game = game_type(name)
    return ((MANIFEST, read_text(game.starter or game.source / "starter.toml")),)


def check_pack(path: StrPath) -> str:
    """A line that sums up a sound pack, and one for each warning. Raises `PackError` with every fault of any other."""
    files = read_pack(Path(path))
    game = game_for(files)
    unread = [f"{WARNING}{warning}" for warning in unread_files(Path(path))]
    try:
        return "\n".join([_checked(game.name, _extended(game, files)), *unread])
    except PackError as error:
        raise type(error)([str(error), *unread]) from None


def game_for(files: PackFiles) -> GameType:
    """The game that a pack says it is for."""
    if (name := game_of(files)) not in game_names():
        raise PackError([f"{Origin(*files[0], ('game',)).cite()}: {unknown('game', name, game_names())}"])
    return game_type(name)


def pack_warnings(path: StrPath) -> list[str]:
    return [line for line in check_pack(path).splitlines() if line.startswith(WARNING)]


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
def _bundled(name: str, adventure: str | None) -> Edition:
    return edition_of(game_type(name).name, _files_of(name, adventure))


@cache
def _files_of(name: str, adventure: str | None) -> PackFiles:
    return _extended(game_type(name), exported(name, adventure))


def _extended(game: GameType, files: PackFiles) -> PackFiles:
    files = extended(files, game.bundled_pack, *game.more_packs)
    return game.complete(files) if game.complete else files


def _folders(game: GameType) -> dict[str, Path]:
    return {folder.name: folder for folder in (game.bundled_pack, *game.more_packs)}


def _folder(game: GameType, adventure: str | None) -> Path:
    if adventure is None:
        return game.bundled_pack
    folder = _folders(game).get(adventure.strip().lower())
    if folder is None:
        raise DelvekitError(f"{game.title} has {unknown('adventure', adventure, _folders(game))}")
    return folder


@cache
def _fingerprint(source: Path) -> str:
    """Stands in for the version of a game that states none."""
    lines = (line for path in sorted(source.rglob("*.py")) for line in path.read_bytes().splitlines())
    return f"{zlib.crc32(b''.join(lines)):08x}"
