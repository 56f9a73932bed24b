"""The list of saves as a player uses it: searched, sorted, renamed, deleted and brought back."""

import errno
import os
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from delvekit.core.errors import DelvekitError, did_you_mean, quoted, unknown
from delvekit.play import library
from delvekit.play.database import SaveError, journal_of
from delvekit.play.library import SUFFIX, Shelved
from delvekit.play.savefile import read_header, read_last_words

BIN = ".deleted"
DAYS_IN_THE_BIN = 30
LONGEST_NAME = 60
NAME = re.compile(r"[^\W_]([\w '(),.!-]*[\w)!'])?")
DEVICES = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)
"""Names that Windows keeps for itself. A save should be able to go anywhere."""


class Entry(Struct, frozen=True):
    """A save in the list. One that cannot be read has only its name and its `problem`."""

    name: str
    game: str = ""
    hero: str = ""
    place: str = ""
    last_line: str = ""
    standing: str = ""
    moves: int = 0
    saved_at: float = 0
    daily: str = ""
    problem: str = ""


ORDERS: dict[str, Callable[[Entry], Any]] = {
    "latest": lambda entry: -entry.saved_at,
    "name": lambda entry: [int(p) if n % 2 else p for n, p in enumerate(re.split("([0-9]+)", entry.name.casefold()))],
    "game": lambda entry: entry.game,
    "hero": lambda entry: entry.hero.casefold(),
    "moves": lambda entry: -entry.moves,
}


def entries(search: str = "", order: str = "latest") -> list[Entry]:
    """Those that have every word of the search somewhere in what is shown of them."""
    if (key := ORDERS.get(order.strip().lower())) is None:
        raise DelvekitError(f"There is {unknown('order', order, ORDERS)}")
    words = search.casefold().split()
    return sorted((entry for entry in map(entry_of, library.shelf()) if _has_all(entry, words)), key=key)


def _has_all(entry: Entry, words: list[str]) -> bool:
    shown = " ".join((entry.name, entry.game, entry.hero, entry.place, entry.last_line, entry.standing, entry.daily))
    return all(word in shown.casefold() for word in words)


def entry_of(save: Shelved) -> Entry:
    name, header = library.id_of(save.path), save.header
    if header is None:
        return Entry(name, problem=save.problem)
    try:
        last_line = read_last_words(save.path)
    except SaveError as error:
        return Entry(name, problem=str(error))
    run = header.run
    hero, place = (run.hero, run.place) if run.hero else ("", header.heading)
    return Entry(name, header.game, hero, place, last_line, header.standing, header.moves, header.saved_at, run.daily)


def called(name: str) -> Path:
    """The save of that name in the folder, and never a file elsewhere."""
    if path := library.named(name) or library.named(name.removesuffix(SUFFIX)):
        return path
    near = did_you_mean(name, (library.id_of(save.path) for save in library.shelf()))
    raise SaveError(f"There is no save {quoted(name)} in {library.home()}.{near}")


def rename(path: Path, name: str) -> Path:
    """Never over another save."""
    name = " ".join(name.split()).removesuffix(SUFFIX)
    if len(name) > LONGEST_NAME or not NAME.fullmatch(name) or DEVICES.fullmatch(name):
        raise DelvekitError(
            f"A save cannot be called {quoted(name)}. Use up to {LONGEST_NAME} letters, digits, spaces and hyphens."
        )
    read_header(path)  # which also finishes with any journal that a kill left
    new = path.with_name(f"{name}{SUFFIX}")
    try:
        if os.path.lexists(new) and not (new.name.casefold() == path.name.casefold() and new.samefile(path)):
            raise DelvekitError(f"There is already a save called {quoted(name)}. Both are left as they are.")
        library.retire_name(path)
        _move(path, new)
    except OSError as error:
        raise SaveError(f"Cannot rename {path}: {error.strerror}.") from error
    return new


def delete(path: Path) -> bool:
    """Put a save in the bin, once its record is kept. Says whether it can be brought back: on a full disk it cannot."""
    from delvekit.play import ledger

    if not os.path.lexists(path) or path.is_dir():
        raise SaveError(f"There is no save {quoted(path)}.")
    with suppress(SaveError):  # a damaged save has no record to give, and must still be able to go
        ledger.read([Shelved(path, read_header(path))])
    library.retire_name(path)
    empty_bin(older_than_days=DAYS_IN_THE_BIN)
    slot = library.home() / BIN / str(time.time_ns())
    try:
        slot.mkdir(parents=True, exist_ok=True)
        _move(path, slot / path.name)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise SaveError(f"Cannot delete {path}: {error.strerror}.") from error
        library.delete(path)
        return False
    return True


def deleted() -> list[Path]:
    """The saves in the bin, the last deleted first."""
    found = (path for slot in _slots() for path in slot.glob(f"*{SUFFIX}"))
    return sorted(found, key=lambda path: -int(path.parent.name))


def restore(name: str | None = None) -> Path:
    """Bring back the last deleted save, or the last of that name. If its name has been taken, it gets a number."""
    waiting = deleted()
    if not waiting:
        raise SaveError("There is no deleted save to bring back.")
    path = next((path for path in waiting if name in (None, library.id_of(path), path.name)), None)
    if path is None:
        raise SaveError(f"There is {unknown('deleted save', name, map(library.id_of, waiting))}")
    new = library.home() / path.name
    new = library.fresh_path(path.stem) if os.path.lexists(new) else new
    try:
        _move(path, new)
    except OSError as error:
        raise SaveError(f"Cannot bring back {path}: {error.strerror}.") from error
    with suppress(OSError):
        path.parent.rmdir()
    return new


def empty_bin(older_than_days: float = 0) -> None:
    for slot in _slots():
        if int(slot.name) <= time.time_ns() - older_than_days * 86400e9:
            shutil.rmtree(slot, ignore_errors=True)


def _slots() -> list[Path]:
    """Each deletion has a folder, named for its time."""
    return [slot for slot in (library.home() / BIN).glob("*") if re.fullmatch("[0-9]+", slot.name)]


def _move(path: Path, new: Path) -> None:
    """A journal goes with its save, and one that another file of the new name left does not stay."""
    journal = None if path.is_symlink() else journal_of(path)
    Path(f"{new}-journal").unlink(missing_ok=True)
    path.rename(new)
    if journal and journal.exists():
        journal.rename(journal_of(new))
