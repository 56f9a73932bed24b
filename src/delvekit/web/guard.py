"""Keeping other sites, and other computers without the token, away from the games."""

import ipaddress
import secrets
from collections.abc import Mapping

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from delvekit.web.messages import Problem

COOKIE = "delvekit-token"
HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
ASK_FOR_TOKEN = {"www-authenticate": "Bearer"}
TOKEN_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>Delvekit</title>
<main><h1>This table needs its full address</h1>
<p>Look at the computer that runs Delvekit. It printed an address that ends in <code>?token=</code> and some letters.
Open all of that address here. It is a new one each time the server starts.</p></main></html>
"""


def problem(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(Problem(message)), status, headers, "application/json")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """Without a token, only loopback names are served, which defeats DNS rebinding. With one, nothing is without it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        answer = self._intercept(HTTPConnection(scope)) if scope["type"] == "http" else None
        await (answer or self.app)(scope, receive, send_with_headers)

    def _intercept(self, request: HTTPConnection) -> Response | None:
        host, path = request.headers.get("host", ""), request.scope["path"]
        name, _, port = host.rpartition(":")
        if self.token is None and not is_loopback(name if port.isdigit() else host):
            return problem(403, "This server answers only to localhost.")
        foreign = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and path != "/"
        if foreign or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return problem(403, "Requests from other sites are refused.")
        if self.token is None:
            return None
        if path == "/" and self._is_token(request.query_params.get("token", "")):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(COOKIE, self.token, httponly=True, samesite="lax")
            return welcome
        offered = request.headers.get("authorization", "").removeprefix("Bearer ") or request.cookies.get(COOKIE, "")
        if self._is_token(offered):
            return None
        if "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(TOKEN_PAGE, 401, ASK_FOR_TOKEN)
        return problem(401, "Open the address, with its token, that was printed.", ASK_FOR_TOKEN)

    def _is_token(self, offered: str) -> bool:
        return self.token is not None and secrets.compare_digest(offered.encode(), self.token.encode())
