"""Reading a zip in memory, without trusting what it says of itself."""

import io
import stat
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath, PureWindowsPath

from delvekit.core.errors import quoted

MAX_MEMBERS = 2_000
MAC_FOLDER = "__MACOSX"
ENCRYPTED = 0x1
USUAL_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""With any other, Python unpacks a whole block before it looks at how much was asked for."""


class BadZip(Exception):
    """The message says why a zip is refused."""


def unzipped(data: bytes, is_wanted: Callable[[str], bool], most_bytes: int) -> dict[PurePosixPath, bytes]:
    """The files whose names are wanted, which may come to `most_bytes` in all."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > MAX_MEMBERS:
                raise BadZip(f"a zip may hold {MAX_MEMBERS:,} files at most.")
            members = {_path(member): member for member in archive.infolist()}
            wanted = {
                path: member
                for path, member in members.items()
                if is_wanted(path.name) and not member.is_dir() and MAC_FOLDER not in path.parts
            }
            if sum(member.file_size for member in wanted.values()) > most_bytes:
                raise BadZip(f"unpacked, it is too big. A pack may have {most_bytes:,} bytes at most.")
            return {path: _read(archive, member) for path, member in wanted.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError) as error:
        raise BadZip("this is not a zip, or it is damaged. Zip the pack's folder again.") from error


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    path = PureWindowsPath(member.filename)  # which takes either kind of slash
    if path.anchor or ".." in path.parts:
        raise BadZip(f"the path {quoted(member.filename)} leads out of the zip.")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise BadZip(f"{quoted(member.filename)} is a link. A pack holds only plain files.")
    return PurePosixPath(*path.parts)


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise BadZip("it has a password. Zip the pack's folder again without one.")
    if member.compress_type not in USUAL_METHODS:
        raise BadZip("it is packed in an unusual way. Zip the pack's folder again with the usual Deflate.")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # one that is longer than it says fails its checksum
