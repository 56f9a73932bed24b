"""The API and the page over HTTP."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from delvekit.core.errors import DelvekitError
from delvekit.web.address import Address
from delvekit.web.exchange import refusal
from delvekit.web.guard import Guard, problem
from delvekit.web.openapi import openapi
from delvekit.web.operations import JSON, OPERATIONS, Operation
from delvekit.web.seats.door import Door
from delvekit.web.seats.routes import HOSTS
from delvekit.web.slow import SlowWork
from delvekit.web.tables import Tables

PAGE = Path(__file__).parent / "page"
PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]

Endpoint = Callable[[Request], Awaitable[Response]]


def application(token: str | None, address: Address, more_routes: Sequence[Route] = ()) -> ASGIApp:
    """The page's own files are no secret, so a guest has them before showing a token."""
    tables, slow = Tables(), SlowWork()

    async def answer(request: Request, op: Operation, arguments: list[object]) -> bytes:
        if op.is_slow and op.is_slow(*arguments):
            return await slow.run(request, _answer_alone, OPERATIONS.index(op), *arguments)
        return await run_in_threadpool(op.answer, tables, *arguments)

    door = Door(tables, address, answer)
    shared = [Route("/api/{rest:path}", door.serve, methods=METHODS), *_page()]
    description = Route("/api/openapi.json", _constant(msgspec.json.encode(openapi(HOSTS)), JSON))
    handlers = dict.fromkeys((HTTPException, ClientDisconnect, DelvekitError, Exception), _refusal)
    hosts = Starlette(routes=[*more_routes, description, *shared], exception_handlers=handlers)
    guests = Starlette(routes=[Route("/enter", door.enter, methods=["POST"]), *shared], exception_handlers=handlers)
    return Guard(hosts, guests, token, address)


def _page() -> list[Route]:
    files = (file for file in PAGE.rglob("*") if file.suffix in PAGE_TYPES and not file.name.startswith("."))
    return [
        Route(
            "/" if file.name == "index.html" else f"/{file.relative_to(PAGE).as_posix()}",
            _constant(file.read_bytes(), PAGE_TYPES[file.suffix]),
        )
        for file in files
    ]


def _answer_alone(operation: int, *arguments: object) -> bytes:
    """In another process, which shares nothing with the server but the save files."""
    return OPERATIONS[operation].answer(Tables(), *arguments)


def _constant(content: bytes, media: str) -> Endpoint:
    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=media)

    return endpoint


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail, error.headers)
    if isinstance(error, ClientDisconnect):
        return problem(400, "The request was broken off.")
    return problem(*refusal(error), getattr(error, "headers", None))
