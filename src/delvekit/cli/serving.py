"""The command that serves the page."""

from typing import Annotated

from typer import Option

from delvekit.cli.flags import app


@app.command()
def serve(
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="By default 8420, or any free one.")] = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Listen here. Beyond loopback, a token is made and required.")
    ] = "127.0.0.1",
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address of a reverse proxy in front of it. A token is required.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Play in a browser."""
    from delvekit.web.server import serve as run_server

    run_server(host, port, open_browser=not no_browser, public_url=public_url)
