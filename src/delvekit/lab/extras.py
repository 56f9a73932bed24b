"""Importing what is in an optional extra."""

import importlib
from typing import Any

from delvekit.core.errors import DelvekitError


class MissingExtra(DelvekitError, ImportError): ...


def need(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        cure = f'In the clone, run: pip install ".[{extra}]" (or pipx install --force, or uv tool install).'
        raise MissingExtra(f'This needs the "{extra}" extra. {cure}') from error
