"""Importing what is in an optional extra."""

import importlib
from typing import Any

from delvekit.core.errors import DelvekitError


def need(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise DelvekitError(f'This needs the "{extra}" extra. In the clone, run: pip install ".[{extra}]"') from error
