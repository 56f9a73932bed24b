"""The pinned Pyodide and wheels, fetched by the user's own npm and pip and checked against their hashes."""

import hashlib
import importlib.util
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from pathlib import Path

from delvekit.core.errors import DelvekitError

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
RUNTIME = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
WHEELS = {
    f"msgspec-0.23.0-cp314-cp314-{PLATFORM}.whl": "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    "platformdirs-4.16.0-py3-none-any.whl": "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
    "tomli-2.5.0-py3-none-any.whl": "32a7b79ac57a2e83670ce329ccf675798bc5a2094783a63676866b70503f2e2b",
    "tomlkit-0.15.3-py3-none-any.whl": "a83ce6de3b648e68dd9b50aabadad749ba823eb58b1d026f3c0a283c4767a9c1",
}
"""All that the API's operations import."""
MOST_SECONDS = 300
NO_PYODIDE = f"Install Node.js and go online, or unpack npm's pyodide@{PYODIDE} and name its folder with --pyodide."


def gather(folder: Path, copy: Path | None) -> None:
    """Fill an empty folder. Only what the copy on disk lacks is fetched, and it may lack nothing but wheels."""
    if copy is None:
        _fetch_pyodide(folder)
    else:
        _copy(copy, folder)
    _check(folder, RUNTIME, f"Pyodide {PYODIDE}'s", copy or "the npm registry")
    if missing := [name for name in WHEELS if not (folder / name).exists()]:
        _fetch_wheels(folder, missing)
    _check(folder, WHEELS, "the pinned", "the package index" if missing or not copy else copy)


def _copy(copy: Path, folder: Path) -> None:
    for name in (*RUNTIME, *WHEELS):
        if (copy / name).is_file():
            shutil.copyfile(copy / name, folder / name)
        elif name in RUNTIME:
            raise DelvekitError(f"{copy} has no {name}. --pyodide takes the folder of Pyodide {PYODIDE}.")


def _fetch_pyodide(folder: Path) -> None:
    command = [shutil.which("npm") or "npm", "pack", f"pyodide@{PYODIDE}", "--ignore-scripts", "--loglevel=error"]
    _run([*command, "--fetch-retries=0", "--pack-destination", str(folder)], "Pyodide with npm", NO_PYODIDE)
    with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in RUNTIME and (file := archive.extractfile(member)):
                (folder / name).write_bytes(file.read())


def _pip() -> list[str]:
    """An environment that uv made has no pip inside it."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    if uv := shutil.which("uv"):
        return [uv, "tool", "run", "pip"]
    return ["pip"]


def _fetch_wheels(folder: Path, names: list[str]) -> None:
    command = [*_pip(), "download", "--quiet", "--disable-pip-version-check", "--retries=1"]
    target = ["--no-deps", "--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
    pins = ["==".join(name.split("-")[:2]) for name in names]
    cure = f"Install pip and go online, or put these in the folder given to --pyodide: {', '.join(names)}."
    _run([*command, *target, "--dest", str(folder), *pins], "wheels with pip", cure)


def _run(command: list[str], what: str, cure: str) -> None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=MOST_SECONDS
        )
    except OSError as error:
        raise DelvekitError(f"Cannot fetch {what}: it does not run ({error.strerror}).\n{cure}") from error
    except subprocess.TimeoutExpired as error:
        raise DelvekitError(f"Cannot fetch {what}: no answer in {MOST_SECONDS} seconds.\n{cure}") from error
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()] or ["it failed"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise DelvekitError(f"Cannot fetch {what}: {cause[:300]}\n{cure}")


def _check(folder: Path, hashes: Mapping[str, str], whose: str, source: Path | str) -> None:
    for name, expected in hashes.items():
        path = folder / name
        if not path.exists() or hashlib.sha256(path.read_bytes()).hexdigest() != expected:
            raise DelvekitError(f"{name} from {source} does not have {whose} hash, so no site was written.")
