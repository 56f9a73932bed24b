"""Listening, and opening the page."""

import errno
import secrets
import socket
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from starlette.routing import Route

from delvekit.core.errors import DelvekitError, quoted
from delvekit.web.address import Address, is_loopback
from delvekit.web.api import application

USUAL_PORT = 8420
STOPPING_SECONDS = 3  # a watcher who has stalled would keep the server from stopping


def serve(
    host: str,
    port: int | None,
    *,
    open_browser: bool,
    public_url: str | None = None,
    more_routes: Sequence[Route] = (),
    page: str = "",
) -> None:
    """`more_routes` are for the host alone, and `page` is the one to open."""
    public = None if public_url is None else Address.public(public_url)
    token = None if is_loopback(host) and not public else secrets.token_urlsafe(18)
    with _listen(host, port) as listener:
        name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        own = Address(f"http://{name}:{listener.getsockname()[1]}", is_local=is_loopback(host))
        config = uvicorn.Config(
            application(token, public or own, more_routes),
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=STOPPING_SECONDS,
        )
        url = (public or own).url + page + (f"?token={token}" if token else "")
        proxy = f"Its proxy is to send requests to {own.origin}\n" if public else ""
        print(f"Delvekit is at {url}\n{proxy}Every move is saved. Ctrl-C stops the server.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise DelvekitError(f"Cannot listen on {quoted(host)}: {error.strerror}.") from error
        if port is None:
            return _listen(host, 0)
        raise DelvekitError(f"Port {port} is in use. Choose another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each answer waits on a delayed ACK
    return listener
