"""The routes, as one table from which both the application and its OpenAPI description are made."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from delvekit.core.errors import DelvekitError, Fault
from delvekit.play.database import SaveError, StaleSave
from delvekit.web import messages as m
from delvekit.web.guard import Guard, problem
from delvekit.web.tables import NoSuchSave, Tables

JSON, BINARY, MARKDOWN = "application/json", "application/octet-stream", "text/markdown"
PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
STATUSES = ((Fault, 500), (NoSuchSave, 404), (StaleSave, 409), (SaveError, 503), (DelvekitError, 422))


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    call: Callable[..., object]
    summary: str
    takes: Any = None
    limit: int = 0
    gives: Any = None
    media: str = JSON


def ping(_: Tables) -> None: ...


OPERATIONS = (
    Operation("GET", "/api/ping", ping, "Do nothing"),
    Operation("GET", "/api/games", Tables.games, "List the games", gives=list[m.GameInfo]),
    Operation("GET", "/api/saves", Tables.saves, "List the saves, the latest first", gives=list[m.SaveInfo]),
    Operation("POST", "/api/saves", Tables.start, "Start a game", m.NewGame, 4_000_000, m.Table),
    Operation("POST", "/api/uploads", Tables.upload, "Add a save file", bytes, 32_000_000, m.Table),
    Operation("GET", "/api/saves/{id}", Tables.table, "See a game and its recent moves", gives=m.Table),
    Operation("DELETE", "/api/saves/{id}", Tables.delete, "Delete a save"),
    Operation("POST", "/api/saves/{id}/moves", Tables.move, "Make a move", m.MoveRequest, 64_000, m.Table),
    Operation("GET", "/api/saves/{id}/moves", Tables.story, "List every move", gives=list[m.Played]),
    Operation("GET", "/api/saves/{id}/odds", Tables.odds, "Get the chances of the choices", gives=list[str]),
    Operation("GET", "/api/saves/{id}/hints", Tables.hints, "Get ever more telling advice", gives=list[str]),
    Operation("GET", "/api/saves/{id}/journal", Tables.journal, "The story in Markdown", gives=bytes, media=MARKDOWN),
    Operation("GET", "/api/saves/{id}/heroes", Tables.heroes, "The heroes as TOML", gives=bytes, media="text/plain"),
    Operation("GET", "/api/saves/{id}/file", Tables.download, "Download the save", gives=bytes, media=BINARY),
)


def application(token: str | None = None) -> ASGIApp:
    tables = Tables()
    routes = [Route(op.path, _endpoint(tables, op), methods=[op.method]) for op in OPERATIONS]
    routes.append(Route("/api/openapi.json", _constant(msgspec.json.encode(openapi()), JSON)))
    for file in (Path(__file__).parent / "page").iterdir():
        path = "/" if file.suffix == ".html" else f"/{file.name}"
        routes.append(Route(path, _constant(file.read_bytes(), PAGE_TYPES[file.suffix])))
    handlers = {HTTPException: _refusal, DelvekitError: _refusal, Exception: _refusal}
    return Guard(Starlette(routes=routes, exception_handlers=handlers), token)


def openapi() -> dict[str, Any]:
    types = [m.Problem, *dict.fromkeys(t for op in OPERATIONS for t in (op.takes, op.gives) if t not in (None, bytes))]
    schemas, components = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    schema_of = dict(zip(types, schemas, strict=True)) | {bytes: {"type": "string", "format": "binary"}}
    paths: dict[str, dict[str, Any]] = {}
    for op in OPERATIONS:
        good = {"200": {"description": op.summary, "content": {op.media: {"schema": schema_of.get(op.gives)}}}}
        refused = {"description": "Refused", "content": {JSON: {"schema": schema_of[m.Problem]}}}
        responses = (good if op.gives else {"204": {"description": "Done"}}) | {"default": refused}
        entry: dict[str, Any] = {"operationId": op.call.__name__, "summary": op.summary, "responses": responses}
        if "{id}" in op.path:
            entry["parameters"] = [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}]
        if op.takes:
            content = {BINARY if op.takes is bytes else JSON: {"schema": schema_of[op.takes]}}
            entry["requestBody"] = {"required": True, "description": f"Up to {op.limit:,} bytes", "content": content}
        paths.setdefault(op.path, {})[op.method.lower()] = entry
    info = {"title": "Delvekit", "version": metadata.version("delvekit")}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": components}}


def _endpoint(tables: Tables, op: Operation) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        arguments = [*request.path_params.values(), *([await _body(request, op)] if op.takes else [])]
        result = await run_in_threadpool(op.call, tables, *arguments)
        if op.gives is None:
            return Response(status_code=204)
        return Response(result if op.gives is bytes else msgspec.json.encode(result), media_type=op.media)

    return endpoint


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


def _constant(content: bytes, media: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=media)

    return endpoint


def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail)
    for kind, status in STATUSES:
        if isinstance(error, kind):
            return problem(status, str(error))
    return problem(500, "Delvekit has hit a fault of its own. The game is as it was last saved.")
