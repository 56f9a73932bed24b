"""The folder of saves."""

import os
import re
import shlex
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import platformdirs

from delvekit.core.errors import quoted
from delvekit.core.grammar import CONTROL, harmless
from delvekit.play.database import SaveError, journal_of
from delvekit.play.savefile import Header, read_header

SUFFIX = ".delve"
USED_NAMES = ".names"
"""A folder with an empty file for each name that a game has had."""


@dataclass(frozen=True)
class Shelved:
    """A file in the folder, with its header or else the reason that it cannot be read."""

    path: Path
    header: Header | None
    problem: str = ""


def home() -> Path:
    chosen = os.environ.get("DELVEKIT_HOME")
    try:
        return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("delvekit", appauthor=False)
    except RuntimeError as error:
        raise SaveError(f"DELVEKIT_HOME is {quoted(chosen)}, and there is no such user's folder.") from error


def fresh_path(game: str) -> Path:
    """A name that no game in the folder has had, even if two are begun at once."""
    folder = home()
    try:
        (folder / USED_NAMES).mkdir(parents=True, exist_ok=True)
        names = (path.stem for path in (*folder.glob(f"*{SUFFIX}"), *(folder / USED_NAMES).iterdir()))
        numbered = (re.fullmatch(rf"{re.escape(game)}-([0-9]{{1,9}})", name, re.IGNORECASE) for name in names)
        first = 1 + max((int(found[1]) for found in numbered if found), default=0)
        paths = (folder / f"{game}-{number}{SUFFIX}" for number in count(first))
        return next(path for path in paths if _claim(path) and not path.exists())
    except OSError as error:
        raise SaveError(
            f"Cannot keep saves in {folder}: {error.strerror}. Set DELVEKIT_HOME to another folder."
        ) from error


def _claim(path: Path) -> bool:
    """Note that a name is used, and say whether it was free."""
    try:
        (path.parent / USED_NAMES / path.stem).touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def retire_name(path: Path) -> None:
    """No new game is to take it."""
    with suppress(OSError):  # a full disk must not stop a deletion, which is the one thing that makes room
        (path.parent / USED_NAMES).mkdir(exist_ok=True)
        _claim(path)


def delete(path: Path) -> None:
    """For good. A player's deletion is `shelf.delete`, which keeps the record and can be taken back."""
    retire_name(path)
    try:
        journal = journal_of(path)
        was_link = path.is_symlink()
        path.unlink()
        if not was_link:
            journal.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot delete {path}: {error.strerror}.") from error


def id_of(path: Path) -> str:
    """A save's name as text that can be shown and sent, whatever bytes its file's name has."""
    text = os.fsencode(path.stem).decode("utf-8", "backslashreplace")
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def find(name: Path) -> Path:
    """A path as it stands, or else the save of that name in the folder."""
    if os.path.exists(name):  # noqa: PTH110 (this one never raises)
        return name
    candidates = (home() / name, home() / f"{name}{SUFFIX}")
    return next(filter(os.path.exists, candidates), None) or named(str(name)) or name


def named(key: str) -> Path | None:
    """The save in the folder that has this id, found by listing the folder."""
    names, wanted = _listing(), f"{key}{SUFFIX}"
    if wanted in names:
        return home() / wanted
    return next((home() / name for name in names if id_of(Path(name)) == key), None)


def _listing() -> list[str]:
    try:
        return sorted(name for name in os.listdir(home()) if name.endswith(SUFFIX))  # noqa: PTH208 (for each request)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise SaveError(f"Cannot read the folder of saves, {home()}: {error.strerror}.") from error


def resume_command(path: Path, command: str = "resume") -> str:
    """As it would be typed at this system's shell."""
    name = id_of(path) if path.suffix == SUFFIX and _is_in_the_folder(path) else harmless(path)
    return as_typed("delvekit", command, *(["--"] if name.startswith("-") else []), name)


def as_typed(*words: str) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _is_in_the_folder(path: Path) -> bool:
    try:
        return path.parent == home()
    except SaveError:
        return False


def shelf() -> list[Shelved]:
    """Every save in the folder, the latest first."""
    found = []
    for path in (home() / name for name in _listing()):
        try:
            found.append(Shelved(path, read_header(path)))
        except SaveError as error:
            found.append(Shelved(path, None, str(error)))
    return sorted(found, key=lambda save: -save.header.saved_at if save.header else 0)


def unfinished(saves: list[Shelved]) -> list[Shelved]:
    return [save for save in saves if save.header and save.header.outcome is None]


def latest() -> Path:
    """The game last played of those not yet over, or else of all."""
    saves = shelf()
    if not saves:
        raise SaveError(f"There is no saved game in {home()}. Start one with: delvekit play GAME")
    return (unfinished(saves) or saves)[0].path
