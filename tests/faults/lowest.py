"""Runs the suite in a new environment that has each of the product's dependencies at its lowest stated bound."""

import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXTRAS = ("cluster", "gym", "plot")

if __name__ == "__main__":
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bounds = [*project["dependencies"], *(need for name in EXTRAS for need in project["optional-dependencies"][name])]
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(sysconfig.get_path("scripts", "venv", {"base": folder}), "python")
        lowest = [bound.replace(">=", "==") for bound in bounds]
        print("Trying", *lowest, flush=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}[dev]", *lowest], check=True)
        tests = [python, "-m", "pytest", "--numprocesses", "auto", "--dist", "loadfile", *sys.argv[1:]]
        sys.exit(subprocess.run(tests, cwd=ROOT).returncode)
