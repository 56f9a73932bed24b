"""The API as a site's worker calls it. This is the only module of the package that runs in the browser."""

import traceback
from pathlib import Path
from urllib.parse import parse_qsl, unquote

import msgspec

from delvekit.core.errors import DelvekitError
from delvekit.core.rules import PackFiles, Progress
from delvekit.play import shelf
from delvekit.web import exchange, progress
from delvekit.web.messages import Problem
from delvekit.web.operations import JSON
from delvekit.web.tables import Tables

PUBLISHED = Path(__file__).with_name("published.json")
"""Written when a site is built."""


class Engine:
    def __init__(self, is_patient: bool, tell: Progress, published: Path = PUBLISHED) -> None:
        """Only a patient one does slow work."""
        self._is_patient = is_patient
        self._tables = Tables(msgspec.json.decode(published.read_bytes(), type=dict[str, PackFiles]))
        progress.listener.set(tell)

    def make_room(self) -> None:
        """For when the browser's storage is full, which the engine's own files never are."""
        shelf.empty_bin()

    def answer(self, method: str, target: str, content_type: str, body: bytes) -> tuple[int, str, bytes] | None:
        """The status, the media type and the content, or else nothing if this is for a patient engine."""
        path, _, query = target.partition("?")
        try:
            op, parameters = exchange.route(method, f"/{unquote(path)}")
            if op.takes:
                exchange.check_body(op, content_type, len(body))
            arguments = exchange.arguments_of(op, parameters, body, dict(parse_qsl(query)))
            if op.is_slow and op.is_slow(*arguments) and not self._is_patient:
                return None
            content = op.answer(self._tables, *arguments)
        except Exception as error:
            if not isinstance(error, DelvekitError):
                traceback.print_exc()
            status, message = exchange.refusal(error)
            return status, JSON, msgspec.json.encode(Problem(message))
        return (204, "", b"") if op.gives is None else (200, op.media, content)
