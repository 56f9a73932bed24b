"""From a request to an operation's arguments, and from an error to a status: what HTTP and a site's worker share."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import msgspec

from delvekit.core.errors import DelvekitError, Fault
from delvekit.play.database import GoneSave, SaveError, StaleSave
from delvekit.web.operations import BINARY, JSON, OPERATIONS, Operation
from delvekit.web.tables import NoSuchSave

STATUSES = ((Fault, 500), (NoSuchSave, 404), (GoneSave, 404), (StaleSave, 409), (SaveError, 503), (DelvekitError, 422))


class Refused(DelvekitError):
    """A request that reaches no operation."""

    def __init__(self, status: int, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = headers


def route(method: str, path: str, operations: Sequence[Operation] = OPERATIONS) -> tuple[Operation, dict[str, str]]:
    """The operation at a path that is already unquoted, and the path's parameters."""
    found = {op.method: (op, match.groupdict()) for op in operations if (match := _pattern(op.path).fullmatch(path))}
    if not found:
        raise Refused(404, "Not Found")
    if chosen := found.get("GET" if method == "HEAD" else method):
        return chosen
    raise Refused(405, "Method Not Allowed", {"allow": ", ".join([*found, "HEAD"] if "GET" in found else found)})


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(path)))


def check_body(op: Operation, content_type: str, size: int) -> None:
    """A body that arrives in pieces is checked as it grows."""
    media = BINARY if op.takes is bytes else JSON
    if content_type.partition(";")[0].strip().lower() != media:
        raise Refused(415, f"Send the body as {media}.")
    if size > op.limit:
        raise Refused(413, f"This may be {op.limit:,} bytes at most.")


def decoded(op: Operation, body: bytes) -> object:
    try:
        return body if op.takes is bytes else msgspec.json.decode(body, type=op.takes)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(400, f"The request's body is wrong: {error}") from error


def arguments_of(op: Operation, parameters: Mapping[str, str], body: bytes, query: Mapping[str, str]) -> list[object]:
    taken = [decoded(op, body)] if op.takes else []
    return [*parameters.values(), *taken, *(query.get(name, "") for name in op.query)]


def refusal(error: Exception) -> tuple[int, str]:
    """The status and the message. Those of an unforeseen error give nothing away."""
    if isinstance(error, Refused):
        return error.status, str(error)
    for kind, status in STATUSES:
        if isinstance(error, kind):
            return status, str(error)
    return 500, "Delvekit has hit a fault of its own. The game is as it was last saved."
