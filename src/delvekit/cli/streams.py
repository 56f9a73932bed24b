"""The standard streams: words for a person are in the console's encoding, and data for a program is in UTF-8."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from delvekit.core.errors import DelvekitError


@contextmanager
def standard_streams() -> Iterator[None]:
    """A closed stream counts as an empty one, and output that cannot be written is an error like any other."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper) and name != "stderr":
            stream.reconfigure(errors="replace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try the rest again at exit
        raise DelvekitError(f"Cannot use {error.filename or 'the input or output'}: {error.strerror}.") from error


def print_data(text: str) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def print_json(data: object, *, indent: int = -1) -> None:
    print_data(msgspec.json.format(msgspec.json.encode(data), indent=indent).decode() + "\n")
