"""The server for `pack preview`: the usual one, with a draft's two routes and a folder of saves that is thrown away."""

import os
import tempfile
import threading
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from delvekit.play import library
from delvekit.play.draft import Draft
from delvekit.play.session import Session
from delvekit.web.server import serve


def preview(path: Path, port: int | None, *, open_browser: bool) -> None:
    routes = _routes(Draft(path))
    with tempfile.TemporaryDirectory(prefix="delvekit-preview-", ignore_cleanup_errors=True) as home:
        os.environ["DELVEKIT_HOME"] = home  # trial games are no part of the author's saves or records
        serve("127.0.0.1", port, open_browser=open_browser, more_routes=routes, page="preview.html")


def _routes(draft: Draft) -> list[Route]:
    one_at_a_time = threading.Lock()

    def proof(request: Request) -> Response:
        with one_at_a_time:
            latest = draft.proof()
        is_known = request.query_params.get("known") == str(latest.version)
        return Response(status_code=204) if is_known else _json(latest)

    def play(request: Request) -> Response:
        source, party = request.query_params.get("source", ""), request.query_params.get("party", "")[:4]
        with one_at_a_time:
            game = draft.play(tuple(source.split("/")), int(party) if party.isdecimal() else 0)
        return _json(library.id_of(Session.begin(game).path))

    return [Route("/api/preview", proof), Route("/api/preview/games", play, methods=["POST"])]


def _json(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")
