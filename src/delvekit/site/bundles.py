"""The two archives that the worker unpacks: Python's own library, and the engine with the wheels that it needs."""

import gzip
import io
import re
import shutil
import subprocess
import zipfile
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

import msgspec

from delvekit.core.errors import DelvekitError
from delvekit.site.fetching import WHEELS
from delvekit.web.offers import Published

Files = dict[str, bytes]
"""Contents by relative path."""

PACKAGE = Path(__file__).parent.parent
LEFT_OUT = re.compile(
    r"cli/|terminal/|web/page/|lab/(?!__init__|registration)|site/(?!__init__|engine)|_drawn\.py|.*/learning\.py"
)
UNUSED_STDLIB = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|argparse|bdb|configparser|ctypes|dbm|doctest|ftplib|http/(cookiejar|server)|imaplib"
    r"|logging/(config|handlers)|mailbox|multiprocessing|optparse|pdb|pickletools|poplib|pydoc|pydoc_data|smtplib"
    r"|socketserver|tarfile|unittest|wsgiref|xml|xmlrpc)[./]|encodings/(?!__init__|aliases|ascii|cp437|latin|utf|.*escape)"
)
"""Most of a megabyte that no game needs."""
COMPILER = Path(__file__).with_name("compile.mjs")
STDLIB, ENGINE = "python_stdlib.zip", "engine.zip"


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in inside.parts):
            yield inside.as_posix(), path


def bundled_games() -> dict[str, str]:
    """Delvekit's own entry points. Another package's game stays behind, with whatever it needs."""
    points = metadata.distribution("delvekit").entry_points.select(group="delvekit.games")
    return {point.name: point.value for point in points}


def wheel() -> Files:
    """The running package as its wheel would install it, so a clone and an installed copy give the same."""
    files = {f"delvekit/{name}": path.read_bytes() for name, path in files_in(PACKAGE) if not LEFT_OUT.match(name)}
    version = metadata.version("delvekit")
    info = {
        "METADATA": f"Metadata-Version: 2.1\nName: delvekit\nVersion: {version}\n",
        "entry_points.txt": "[delvekit.games]\n" + "".join(f"{a} = {b}\n" for a, b in sorted(bundled_games().items())),
    }
    return files | {f"delvekit-{version}.dist-info/{name}": text.encode() for name, text in info.items()}


def write_archives(folder: Path, published: Published) -> None:
    """Among the fetched files."""
    files = wheel() | {"delvekit/site/published.json": msgspec.json.encode(published)}
    for name in WHEELS:
        files |= {path: data for path, data in _unzipped(folder / name).items() if "/sboms/" not in path}
    (folder / ENGINE).write_bytes(_stored(files))
    stdlib = {path: data for path, data in _unzipped(folder / STDLIB).items() if not UNUSED_STDLIB.match(path)}
    (folder / STDLIB).write_bytes(_stored(stdlib))


def precompile(folder: Path) -> bool:
    """Spare every visitor the compiling, if Node.js is here to run Pyodide's own Python. Says whether it is."""
    if not (node := shutil.which("node")):
        return False
    done = subprocess.run([node, str(COMPILER), str(folder)], capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = "\n".join(line[:300] for line in done.stderr.splitlines() if re.match(r"[\w.]+: ", line))
        raise DelvekitError(f"Node.js (18 or later is needed) could not compile the engine.\n{cause}")
    return True


def squeezed(archive: Path) -> bytes:
    """Compressed as one, which is much smaller than file by file, and which a browser undoes natively."""
    return gzip.compress(_stored(_unzipped(archive)), mtime=0)


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def _stored(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files make the same site."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return data.getvalue()
