"""The files that a simulation is written to. Each takes the place of an older one only once it is whole."""

import csv
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self, TextIO

from delvekit.core.errors import DelvekitError
from delvekit.lab import plots
from delvekit.lab.batch import Row
from delvekit.lab.reports import cell
from delvekit.play.database import SQLITE_MAGIC
from delvekit.play.library import SUFFIX


class Outputs(ExitStack):
    """The files are opened before any game is played, so that a bad path or a missing extra costs no time."""

    def __init__(self, table: Path | None, page: Path | None) -> None:
        super().__init__()
        if page:
            plots.figure_type()
        if table and page and os.path.realpath(table) == os.path.realpath(page):
            raise DelvekitError(f"--csv and --report both name {table}. Give each its own file.")
        with ExitStack() as opening:
            self._table = table and _Output(table, opening.enter_context(_replacing(table, "utf-8-sig")))
            self._page = page and _Output(page, opening.enter_context(_replacing(page, "utf-8")))
            self.push(opening.pop_all())
        self._rows = self._table and csv.writer(self._table)

    def __enter__(self) -> Self:
        if self._rows:
            self._rows.writerow(Row._fields)
        return self

    def row(self, row: Row) -> None:
        if self._rows:
            self._rows.writerow(map(cell, row))

    def page(self, draw: Callable[[], str]) -> None:
        if self._page:
            self._page.write(draw())


class _Output:
    def __init__(self, path: Path, file: TextIO) -> None:
        self._path = path
        self._file = file

    def write(self, text: str) -> None:
        with _writing(self._path):
            self._file.write(text)
            self._file.flush()


@contextmanager
def _replacing(path: Path, encoding: str) -> Iterator[TextIO]:
    """A device or a pipe has nothing to lose, and is written to directly."""
    with _writing(path):
        is_direct = path.exists() and not path.is_file()
        target = path if is_direct else _replaceable(path)
        draft = path if is_direct else target.with_name(f".{os.urandom(6).hex()}.part")
        file = draft.open("w", encoding=encoding, newline="")
    try:
        yield file
        with _writing(path):
            file.close()
            if not is_direct:
                draft.replace(target)
    finally:
        with suppress(OSError):
            file.close()
        if not is_direct:
            draft.unlink(missing_ok=True)


def _replaceable(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    with suppress(FileNotFoundError), target.open("r+b") as file:
        if target.suffix.lower() in (SUFFIX, ".toml") or file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
            raise DelvekitError(f"{path} looks like a save or a pack, and is left as it is. Name another file.")
    return target


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DelvekitError(f"Cannot write {path}: {error.strerror}.") from error
