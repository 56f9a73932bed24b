"""The API and the page over HTTP."""

from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from delvekit.core.errors import DelvekitError, Fault
from delvekit.play.database import GoneSave, SaveError, StaleSave
from delvekit.web.guard import Guard, problem
from delvekit.web.openapi import openapi
from delvekit.web.operations import BINARY, JSON, OPERATIONS, Operation
from delvekit.web.slow import SlowWork
from delvekit.web.tables import NoSuchSave, Tables

PAGE = Path(__file__).parent / "page"
PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
STATUSES = ((Fault, 500), (NoSuchSave, 404), (GoneSave, 404), (StaleSave, 409), (SaveError, 503), (DelvekitError, 422))

Endpoint = Callable[[Request], Awaitable[Response]]


def application(token: str | None = None) -> ASGIApp:
    tables, slow = Tables(), SlowWork()
    paths: dict[str, dict[str, Operation]] = {}
    for op in OPERATIONS:
        paths.setdefault(op.path, {})[op.method] = op
    routes = [Route(path, _endpoint(tables, slow, ops), methods=list(ops)) for path, ops in paths.items()]
    routes.append(Route("/api/openapi.json", _constant(msgspec.json.encode(openapi()), JSON)))
    for file in PAGE.rglob("*"):
        if file.suffix in PAGE_TYPES and not file.name.startswith("."):
            path = "/" if file.name == "index.html" else f"/{file.relative_to(PAGE).as_posix()}"
            routes.append(Route(path, _constant(file.read_bytes(), PAGE_TYPES[file.suffix])))
    handlers = dict.fromkeys((HTTPException, ClientDisconnect, DelvekitError, Exception), _refusal)
    return Guard(Starlette(routes=routes, exception_handlers=handlers), token)


def _endpoint(tables: Tables, slow: SlowWork, by_method: Mapping[str, Operation]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        op = by_method["GET" if request.method == "HEAD" else request.method]
        body = [await _body(request, op)] if op.takes else []
        arguments = [*request.path_params.values(), *body, *(request.query_params.get(name, "") for name in op.query)]
        if op.is_slow and op.is_slow(*arguments):
            answer = await slow.run(request, _answer_alone, OPERATIONS.index(op), *arguments)
        else:
            answer = await run_in_threadpool(op.answer, tables, *arguments)
        return Response(status_code=204) if op.gives is None else Response(answer, media_type=op.media)

    return endpoint


def _answer_alone(operation: int, *arguments: object) -> bytes:
    """In another process, which shares nothing with the server but the save files."""
    return OPERATIONS[operation].answer(Tables(), *arguments)


async def _body(request: Request, op: Operation) -> object:
    media = BINARY if op.takes is bytes else JSON
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != media:
        raise HTTPException(415, f"Send the body as {media}.")
    too_big = HTTPException(413, f"This may be {op.limit:,} bytes at most.")
    if int(request.headers.get("content-length", 0)) > op.limit:
        raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > op.limit:
            raise too_big
    try:
        return bytes(body) if op.takes is bytes else msgspec.json.decode(body, type=op.takes)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise HTTPException(400, f"The request's body is wrong: {error}") from error


def _constant(content: bytes, media: str) -> Endpoint:
    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=media)

    return endpoint


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail, error.headers)
    if isinstance(error, ClientDisconnect):
        return problem(400, "The request was broken off.")
    for kind, status in STATUSES:
        if isinstance(error, kind):
            return problem(status, str(error))
    return problem(500, "Delvekit has hit a fault of its own. The game is as it was last saved.")
