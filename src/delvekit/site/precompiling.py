"""Run on Pyodide while a site is built. In both archives, it swaps for bytecode the source that a player would need."""

import ast
import importlib.util
import json
import marshal
import site
import sys
import zipfile
from collections.abc import Callable
from typing import Any

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The part of a .pyc's head which says that there is no source to compare it with."""


def lean(source: bytes) -> ast.Module:
    """Without the annotations and docstrings of functions, which are a fifth of the bytecode and are never read."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
            if ast.get_docstring(node, clean=False):
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def rewrite(path: str, is_wanted: Callable[[str], bool], optimize: int) -> None:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py") and is_wanted(name):
                code = compile(
                    lean(data) if name.startswith("delvekit/") else data,
                    name,
                    "exec",
                    dont_inherit=True,
                    optimize=0 if "pyodide/" in name else optimize,
                )
                archive.writestr(f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
            else:
                archive.writestr(name, data)


def rehearse() -> None:
    """Begins each game, which shows that the engine runs here and which modules it loads."""
    engine = importlib.import_module("delvekit.site.engine").Engine(False, print)

    def ask(method: str, path: str, **body: str) -> Any:
        status, _, content = engine.answer(method, path, "application/json", json.dumps(body).encode())
        if status != 200:
            raise RuntimeError(f"{method} {path}: {content.decode()}")
        return json.loads(content)

    for game in ask("GET", "api/games"):
        ask("POST", "api/saves", game=game["name"], pace="brisk")
    ask("GET", "api/saves")


def main() -> None:
    rewrite("engine.zip", lambda _: True, optimize=0)
    with zipfile.ZipFile("engine.zip") as archive:
        archive.extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
    rehearse()
    used = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in list(sys.modules.values())}
    rewrite("python_stdlib.zip", used.__contains__, optimize=2)  # without docstrings, but for Pyodide's, which it reads


if __name__ == "__main__":
    main()
