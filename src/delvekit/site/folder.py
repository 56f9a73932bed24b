"""Putting a site on disk. Nothing is ever removed but what an earlier site listed as its own."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from delvekit.core.errors import DelvekitError
from delvekit.site.bundles import Files

INVENTORY = "delvekit-site.json"


class Inventory(msgspec.Struct):
    files: list[str]


def owned(folder: Path) -> list[str]:
    """What an earlier site put there. Any other folder with something in it is refused."""
    if not folder.exists() or {path.name for path in folder.iterdir()} <= {".git"}:
        return []
    try:
        return msgspec.json.decode((folder / INVENTORY).read_bytes(), type=Inventory).files
    except (FileNotFoundError, msgspec.MsgspecError, UnicodeDecodeError):
        raise DelvekitError(
            f"{folder} holds files, and is not a site that Delvekit wrote. Name a new folder."
        ) from None


def write(folder: Path, files: Files) -> None:
    """The old site works until the files that name the new one, which come last, have taken their places."""
    before = owned(folder)
    _put(folder / INVENTORY, msgspec.json.encode(Inventory(sorted({*before, *files}))))
    for name, content in files.items():
        _put(folder / name, content)
    for name in set(before) - set(files):
        _remove(folder.resolve(), name)
    _put(folder / INVENTORY, msgspec.json.encode(Inventory(sorted(files))))


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(folder: Path, name: str) -> None:
    path = Path(os.path.realpath(folder / name))
    if folder in path.parents and path.is_file():
        path.unlink()
        with suppress(OSError):  # at the first that is not empty, and the inventory's never is
            os.removedirs(path.parent)
