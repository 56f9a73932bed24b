"""From a folder, a file or a zip to parsed TOML, within stated limits."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import tomli  # the upstream of `tomllib`, whose compiled wheels read a pack three times as fast

from delvekit.core.errors import DelvekitError, quoted, unknown
from delvekit.core.grammar import CONTROL, harmless
from delvekit.core.rules import PackFiles
from delvekit.packs.lines import Origin

MANIFEST = "pack.toml"
BASE = "bundled/"
"""The start of the names of the files that a pack extends, which go along with it."""
USUAL = "(the usual kit).toml"
"""The file in which a game adds what a small pack left out."""
MAC_METADATA = "._"
MAX_FILES = 200
MAX_BYTES = 2_000_000
MAX_ZIP_BYTES = 8_000_000
MAX_DEPTH = 40
MAX_FAULTS_SHOWN = 100
MAX_FOLDERS_SEARCHED = 200
WARNING = "Warning: "
TOO_BIG = f"A pack may have {MAX_FILES} files and {MAX_BYTES:,} bytes at most."


class PackError(DelvekitError):
    """A pack cannot be used. The message has a line for each fault."""

    def __init__(self, faults: Iterable[str]) -> None:
        lines = list(faults)
        if len(lines) > MAX_FAULTS_SHOWN:
            lines[MAX_FAULTS_SHOWN:] = [f"There are {len(lines) - MAX_FAULTS_SHOWN} more faults."]
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ([str(self)],)


def read_pack(path: Path) -> PackFiles:
    """A folder, a zip or one TOML file, with the manifest first. To name a `pack.toml` is to name its folder."""
    try:
        if not path.is_file():
            return _read_folder(path)
        if path.name.lower() == MANIFEST:
            return _read_folder(path.parent)
        if path.suffix.lower() == ".zip":
            with path.open("rb") as file:
                return from_zip(harmless(path.name), file.read(MAX_ZIP_BYTES + 1))
        if path.suffix.lower() != ".toml":
            raise PackError([f"{path}: a pack is a folder, a .toml file or a .zip."])
        return from_texts({path.name: read_text(path)})
    except OSError as error:
        raise PackError([f"{error.filename or path}: cannot read the pack: {error.strerror}."]) from error


def _read_folder(folder: Path) -> PackFiles:
    paths = [path for path in folder.iterdir() if _is_toml(path.name)]
    paths.sort(key=lambda path: _manifest_first(path.name))
    if not paths or paths[0].name.lower() != MANIFEST:
        raise PackError([f"{folder}: no {MANIFEST} here. A pack is a folder that holds one, a .toml file or a .zip."])
    for path in paths:
        if not path.is_file() or path.resolve().parent != folder.resolve() or not path.name.isprintable():
            raise PackError([f"{folder}: {quoted(path.name)} is not a plain file inside the pack's folder."])
    if len(paths) > MAX_FILES or sum(path.stat().st_size for path in paths) > MAX_BYTES:
        raise PackError([f"{folder}: {TOO_BIG}"])
    return tuple((path.name, read_text(path)) for path in paths)


def from_zip(name: str, data: bytes) -> PackFiles:
    """The pack is the topmost TOML in the zip, so a folder around it makes no difference."""
    from delvekit.packs.archives import BadZip, unzipped  # few starts need zipfile

    if len(data) > MAX_ZIP_BYTES:
        raise PackError([f"{name}: a zip may be {MAX_ZIP_BYTES:,} bytes at most."])
    try:
        found = unzipped(data, _is_toml, MAX_BYTES)
    except BadZip as error:
        raise PackError([f"{name}: {error}"]) from error
    tops = [path for path in found if path.name.lower() == MANIFEST] or list(found)
    folders = {path.parent for path in tops if len(path.parts) == min(len(top.parts) for top in tops)}
    if len(folders) != 1:
        raise PackError([f"{name}: a zip must hold one pack, and this holds {len(folders) or 'none'}."])
    return from_texts({path.name: _text(path.name, found[path]) for path in found if path.parent in folders})


def unread_files(folder: Path) -> Iterator[str]:
    """A warning for each subfolder with TOML that is no part of this pack, nor a pack of its own."""
    for inside, folders, names in islice(os.walk(folder), MAX_FOLDERS_SEARCHED):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found = sorted(filter(_is_toml, names))
        if Path(inside) == folder or not found:
            continue
        if MANIFEST in map(str.lower, found):
            folders.clear()
        else:
            where = harmless(Path(inside, found[0]).relative_to(folder).as_posix())
            yield f"{where}: files in a subfolder are not read. To use them, move them beside {MANIFEST}."


def _is_toml(name: str) -> bool:
    return name.lower().endswith(".toml") and not name.startswith(".")


class Unfair(PackError):
    """A pack is whole enough to play, but cannot be won."""


def write_pack(folder: Path, files: PackFiles) -> None:
    """Into a new or empty folder, so that nobody's work is overwritten."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise PackError([f"{folder} is not empty. Name a new folder."])
        for name, text in files:
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise PackError([f"{folder}: cannot write the pack: {error.strerror}."]) from error


def from_texts(texts: Mapping[str, str]) -> PackFiles:
    """A pack that did not come from a folder. The names are labels, and never reach the disk."""
    names = sorted((name for name in texts if not name.startswith(MAC_METADATA)), key=_manifest_first)
    is_one_file = len(names) == 1 and _is_toml(names[0])
    if not is_one_file and (not names or names[0].lower() != MANIFEST):
        raise PackError([f"No {MANIFEST} is among the pack's files."])
    if not all(name.isprintable() and len(name) < 256 and not name.startswith(BASE) for name in names):
        raise PackError(["One of the pack's files has a name that cannot be shown."])
    if len(names) > MAX_FILES or sum(len(text.encode()) for text in texts.values()) > MAX_BYTES:
        raise PackError([TOO_BIG])
    return tuple((name, texts[name].removeprefix("\ufeff")) for name in names)


def _manifest_first(name: str) -> tuple[bool, str]:
    return name.lower() != MANIFEST, name.lower()


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError([f"Cannot read {path}: {error.strerror}."]) from error
    except UnicodeDecodeError as error:
        raise _not_text(path.name) from error


def _text(name: str, data: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise _not_text(harmless(name)) from error


def _not_text(name: str) -> PackError:
    return PackError([f"{name}: this is not UTF-8 text. Save it again as UTF-8."])


@lru_cache(maxsize=MAX_FILES)
def parse(name: str, text: str) -> dict[str, Any]:
    """One file's TOML. The result is shared, so leave it as it is."""
    try:
        data = tomli.loads(text)
    except RecursionError:
        raise _too_deep(name) from None
    except tomli.TOMLDecodeError as error:
        problem = f"this is not valid TOML: {error.msg} (at column {error.colno})."
        raise PackError([f"line {error.lineno} of {name}: {problem}"]) from error
    except ValueError as error:  # a number with thousands of digits
        raise PackError([f"{name}: this is not valid TOML: {error}."]) from error
    _inspect(name, data, 0)
    return data


def extended(files: PackFiles, bundled: Path, *others: Path) -> PackFiles:
    """With the files of the bundled adventure that it extends or borrows from, if it does."""
    manifest = parse(*files[0])
    wanted = manifest.get("extends", "bundled" if manifest.get("borrow") else None)
    if not isinstance(wanted, str):
        return files
    known = {"bundled": bundled} | {folder.name: folder for folder in (bundled, *others)}
    if wanted not in known:
        place = Origin(*files[0], ("extends",)).cite()
        raise PackError([f"{place}, extends: {unknown('adventure', wanted, known)}"])
    return laid_over(files, extended(read_pack(known[wanted]), bundled, *others))


def laid_over(files: PackFiles, base: PackFiles) -> PackFiles:
    """One pack that extends another."""
    return files + tuple((BASE + name, text) for name, text in base)


def depth_of(name: str) -> int:
    """0 for a pack's own file, 1 for one of the pack that it extends, and so on."""
    return 1 + depth_of(name.removeprefix(BASE)) if name.startswith(BASE) else 0


def is_borrowed(name: str) -> bool:
    """Whether a file is one that the pack's author did not write."""
    return name == USUAL or name.startswith(BASE)


def game_of(files: PackFiles) -> str:
    """The name of the game that a pack says it is for."""
    game = parse(*files[0]).get("game")
    if not isinstance(game, str):
        raise PackError([f'{files[0][0]}: say which game this is for, with a first line such as game = "NAME".'])
    return game


def _inspect(name: str, value: dict[str, Any] | list[Any], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _too_deep(name)
    for part in (*value, *value.values()) if type(value) is dict else value:
        if type(part) is str:
            if not part.isprintable() and CONTROL.search(part):
                raise PackError([f"{name}: take the control character out of {quoted(part)}."])
        elif type(part) is dict or type(part) is list:
            _inspect(name, part, depth + 1)


def _too_deep(name: str) -> PackError:
    return PackError([f"{name}: tables and lists may nest {MAX_DEPTH} deep at most."])
