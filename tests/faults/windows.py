"""A smoke test of the wheel on conda-forge's Windows Python, under Wine. It needs `wine` and `micromamba` on PATH."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

import delvekit

ROOT = Path(__file__).parents[2]
PYTHON = "3.11"
TYPER = "typer<0.29"
"""Later ones load pydantic, which needs a DLL that Windows has and Wine 8 lacks."""


def install(folder):
    """Windows' Python, with Windows' wheels. pip reads markers as this machine's, so colorama is asked for by name."""
    prefix, pip = folder / "python", [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    conda = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge", "--platform", "win-64"]
    subprocess.run([*conda, "--prefix", prefix, f"python={PYTHON}"], check=True)
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    target = ["--target", prefix / "Lib" / "site-packages", "--platform", "win_amd64", "--python-version", PYTHON]
    wheels = [*folder.glob("delvekit-*.whl"), "colorama", TYPER]
    subprocess.run([*pip, "install", "--upgrade", "--only-binary", ":all:", *target, *wheels], check=True)
    return prefix


class Windows:
    """Under Wine, Python's streams must all be pipes."""

    def __init__(self, folder, prefix):
        self.folder = folder
        self.command = ["wine", prefix / "python.exe", "-m", "delvekit"]
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")} | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEPATH": f"Z:{prefix};Z:{prefix}/Library/bin",
            "DELVEKIT_HOME": "home",
        }

    def boot(self):
        """Wine 8 calls itself Windows 7, but has the pipes of later ones, and so a pool of processes hangs."""
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.env, capture_output=True, check=True)

    def start(self, *words):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*self.command, *words], cwd=self.folder, env=self.env, encoding="utf-8", **pipes)

    def run(self, *words, typed=""):
        process = self.start(*words)
        output, errors = process.communicate(typed, timeout=300)
        assert process.returncode == 0 and "Traceback" not in errors, f"{' '.join(words)}:\n{errors}"
        return output

    def stop(self):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)


def smoke(windows):
    for name in delvekit.game_names():
        save = f"{name}.delve"
        windows.run("play", name, "--seed", "7", "--save", save, "--plain", typed="1\n")
        first = delvekit.load(windows.folder / save).moves
        windows.run("resume", save, "--plain", typed="1\n1\n")
        assert 0 < first < delvekit.load(windows.folder / save).moves, f"{name}: its save goes on, and opens here"
        assert windows.run("journal", save).startswith("# ")
        yield f"{name}: play, resume and journal"

    words = ("simulate", "torchlight", "--games", "20", "--jobs", "2", "--json")
    here = json.loads(subprocess.run([sys.executable, "-m", "delvekit", *words], capture_output=True).stdout)
    there = json.loads(windows.run(*words))
    assert (there["won"], there["causes"]) == (here["won"], here["causes"]), "the same seeds give the same games"
    yield "simulate, in two processes"

    server = windows.start("serve", "--no-browser", "--port", "0")
    url = server.stdout.readline().split()[-1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    wanted = urllib.request.Request(f"{url}api/saves", b'{"game": "labyrinth"}', {"content-type": "application/json"})
    assert b"<main>" in direct.open(url).read() and json.load(direct.open(wanted))["view"]["groups"]
    yield "serve: the page, and a new game"


if __name__ == "__main__":
    if missing := [program for program in ("wine", "micromamba") if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        windows = Windows(Path(name), install(Path(name)))
        try:
            windows.boot()
            for passed in smoke(windows):
                print(f"ok  {passed}", flush=True)
        finally:
            windows.stop()
