"""Keeping other sites, and other computers without the token, away from the games."""

import re
import secrets
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from delvekit.web.address import Address, names_loopback
from delvekit.web.messages import Problem

COOKIE, SEAT_COOKIE = "delvekit-token", "delvekit-seat"
SEAT_FOLDER = re.compile(r"/seat/[0-9a-f]{12}/")
"""A guest's page and its requests lie under this, and are never the host's."""
FRONT_DOORS = ("/", "/join.html")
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


class Pass(NamedTuple):
    """What a guest has shown, which is yet to be checked, and the seat's folder if they came by it."""

    token: str
    folder: str = ""


def pass_of(request: HTTPConnection) -> Pass | None:
    """The host has none."""
    shown: Pass | None = request.scope["pass"]
    return shown


class Guard:
    """Without a token, only loopback names are served, which defeats DNS rebinding. With one, only it is the host.

    Any other token, and anything in a seat's folder, goes on to `guests`.
    """

    def __init__(self, hosts: ASGIApp, guests: ASGIApp, token: str | None, address: Address) -> None:
        self.hosts = hosts
        self.guests = guests
        self.token = token
        self.address = address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await self._app_for(HTTPConnection(scope))(scope, receive, send_with_headers)

    def _app_for(self, request: HTTPConnection) -> ASGIApp:
        """A proxy may pass the sub-path on, or take it off."""
        host, path, prefix = request.headers.get("host", ""), request.scope["path"], self.address.prefix
        if prefix and path == prefix:
            return RedirectResponse(f"{prefix}/?{request.url.query}".removesuffix("?"), 308)
        path = path.removeprefix(prefix) if path.startswith(f"{prefix}/") else path
        folder = found[0] if (found := SEAT_FOLDER.match(path)) else ""
        path = f"/{path.removeprefix(folder)}" if folder else path
        request.scope.update({"path": path, "pass": None})
        if self.token is None and not names_loopback(host):
            return problem(403, "This server answers only to localhost.")
        foreign = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        origins = (f"http://{host}", self.address.origin)
        if (foreign and path not in FRONT_DOORS) or request.headers.get("origin", origins[0]) not in origins:
            return problem(403, "Requests from other sites are refused.")
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        bearer = bearer.strip() if scheme.lower() == "bearer" else ""
        if folder or (bearer and not self._is_token(bearer)):
            request.scope["pass"] = Pass(bearer or request.cookies.get(SEAT_COOKIE, ""), folder)
            return self.guests
        return self._intercept(request, path, bearer) or self.hosts

    def _intercept(self, request: HTTPConnection, path: str, bearer: str) -> Response | None:
        if self.token is None:
            return None
        if not path.startswith("/api/") and self._is_token(request.query_params.get("token", "")):
            prefix, is_secure = self.address.prefix, self.address.is_secure
            welcome = RedirectResponse(f"{prefix}/{path.lstrip('/')}", 303)
            welcome.set_cookie(COOKIE, self.token, path=f"{prefix}/", secure=is_secure, httponly=True)
            return welcome
        bare = request.headers.get("authorization", "")
        if any(map(self._is_token, (bearer, bare, request.cookies.get(COOKIE, "")))):
            return None
        if "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(TOKEN_PAGE, 401, ASK_FOR_TOKEN)
        return problem(401, "Open the address, with its token, that was printed.", ASK_FOR_TOKEN)

    def _is_token(self, offered: str) -> bool:
        return self.token is not None and secrets.compare_digest(offered.encode(), self.token.encode())
