"""The `delvekit` command: argument parsing only."""

import gc
import sys

from delvekit.core.errors import DelvekitError

ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
"""At Python's usual few hundred, a tenth of the start is spent looking for garbage among modules and packs."""


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    from delvekit.cli import bench, commands, packs, serving, site  # noqa: F401 (each adds its commands)
    from delvekit.cli.flags import app
    from delvekit.cli.streams import standard_streams

    try:
        with standard_streams():
            app(prog_name="delvekit")
    except DelvekitError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
