"""The folder of saves."""

import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import platformdirs

from delvekit.core.grammar import harmless
from delvekit.play.database import SaveError, reserve
from delvekit.play.savefile import Header, read_header

SUFFIX = ".delve"


@dataclass(frozen=True)
class Shelved:
    """A file in the folder, with its header or else the reason that it cannot be read."""

    path: Path
    header: Header | None
    problem: str = ""


def home() -> Path:
    chosen = os.environ.get("DELVEKIT_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("delvekit", appauthor=False)


def fresh_path(game: str) -> Path:
    """Reserve a name in the folder, as an empty file, so that two games begun at once get two names."""
    folder = home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{game}-{number}{SUFFIX}" for number in count(1))
        return next(path for path in paths if reserve(path))
    except OSError as error:
        raise SaveError(
            f"Cannot keep saves in {folder}: {error.strerror}. Set DELVEKIT_HOME to another folder."
        ) from error


def find(name: Path) -> Path:
    """A path as it stands, or else the save of that name in the folder."""
    candidates = (name, home() / name, home() / f"{name}{SUFFIX}")
    return next((path for path in candidates if os.path.exists(path)), name)  # noqa: PTH110 (this one never raises)


def named(stem: str) -> Path | None:
    """The save in the folder that has this name, found by listing the folder."""
    folder, wanted = home(), f"{stem}{SUFFIX}"
    names = os.listdir(folder) if folder.is_dir() else ()  # noqa: PTH208 (this runs for every request)
    return next((folder / name for name in names if name == wanted), None)


def resume_command(path: Path, command: str = "resume") -> str:
    name = harmless(path.stem if path.parent == home() and path.suffix == SUFFIX else path)
    return f'delvekit {command} "{name}"' if " " in name else f"delvekit {command} {name}"


def shelf() -> list[Shelved]:
    """Every save in the folder, the latest first."""
    found = []
    for path in sorted(home().glob(f"*{SUFFIX}")):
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
