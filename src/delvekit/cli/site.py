"""The command that writes a site."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from delvekit.cli.flags import app
from delvekit.core.grammar import harmless
from delvekit.play.catalogue import pack_warnings


@app.command()
def site(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, or one that this command wrote before.")],
    packs: Annotated[
        list[Path] | None,
        Option("--pack", metavar="PATH", help="Put an adventure on the first screen. May be repeated."),
    ] = None,
    pyodide: Annotated[
        Path | None, Option(metavar="DIR", help="Use this copy of Pyodide, and any wheels in it, in place of fetching.")
    ] = None,
) -> None:
    """Write a web site that plays every game, offline and with no Python installed."""
    from delvekit.site.build import build

    size = build(folder, packs or [], pyodide, lambda news: print(news, flush=True))
    for pack in packs or ():
        for warning in pack_warnings(pack):
            print(warning, file=sys.stderr)
    where = harmless(folder)
    print(f"The site is in {where} ({size / 1e6:.1f} MB). Any file server can host it. To try it, run:")
    print(f'  python -m http.server --bind localhost --directory "{where}"')
