"""Listening, and opening the page."""

import errno
import secrets
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from delvekit.core.errors import DelvekitError, quoted
from delvekit.web.api import application
from delvekit.web.guard import is_loopback

USUAL_PORT = 8420


def serve(host: str, port: int | None, *, open_browser: bool) -> None:
    token = None if is_loopback(host) else secrets.token_urlsafe(18)
    config = uvicorn.Config(application(token), log_level="warning", lifespan="off", ws="none", proxy_headers=False)
    with _listen(host, port) as listener:
        name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{listener.getsockname()[1]}/" + (f"?token={token}" if token else "")
        print(f"Delvekit is at {url}\nEvery move is saved. Ctrl-C stops the server.", flush=True)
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
