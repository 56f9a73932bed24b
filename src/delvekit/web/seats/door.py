"""Letting each request in as the host or as a seat, and taking it to its operation."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from delvekit.core.errors import DelvekitError
from delvekit.web.address import Address
from delvekit.web.exchange import Refused, arguments_of, check_body, refusal, route
from delvekit.web.guard import SEAT_COOKIE, Pass, pass_of
from delvekit.web.operations import Operation
from delvekit.web.seats import limits, routes, seating
from delvekit.web.seats.rooms import Listener, Room, Rooms
from delvekit.web.seats.stream import Stream
from delvekit.web.seats.visit import Visit, no_seat
from delvekit.web.tables import Tables

COOKIE_SECONDS = 365 * 24 * 3600
FOR_GUESTS = {
    404: "This game is no longer on the host's computer.",
    409: "The game has moved on since that position, so the move was not played.",
    500: "Delvekit has hit a fault of its own. The game is as it was last saved.",
    503: "The host's computer cannot read or write the game just now.",
}
"""The host's own messages name files."""

Answer = Callable[[Request, Operation, list[object]], Awaitable[bytes]]


class Door:
    def __init__(self, tables: Tables, address: Address, answer: Answer) -> None:
        """`answer` carries out an operation that is the same with seats and without."""
        self._rooms = Rooms(tables)
        self._address = address
        self._answer = answer
        self._allowances = defaultdict[str, limits.Allowance](limits.Allowance)

    async def enter(self, request: Request) -> Response:
        """A link's token becomes a cookie for that seat's folder alone, so one browser can have several seats."""
        shown = pass_of(request)
        if shown is None or not shown.folder:
            raise Refused(403, "Open a seat by its link.")
        key, _ = _seat_for(shown)
        response = Response(msgspec.json.encode({"id": key}), media_type="application/json")
        path, secure = self._address.prefix + shown.folder, self._address.is_secure
        response.set_cookie(SEAT_COOKIE, shown.token, COOKIE_SECONDS, path=path, secure=secure, httponly=True)
        return response

    async def serve(self, request: Request) -> Response:
        if shown := pass_of(request):
            return await self._serve_a_guest(request, shown)
        op, parameters = route(request.method, request.scope["path"], routes.HOSTS)
        response = await self._respond(request, op, parameters, None)
        if op is routes.DELETE:
            await run_in_threadpool(seating.forget, parameters["id"])
        return response

    async def _serve_a_guest(self, request: Request, shown: Pass) -> Response:
        key, seat = _seat_for(shown)
        allowance = self._allowances[seat.id]
        with allowance.request():
            try:
                op, parameters = route(request.method, request.scope["path"], routes.BY_ROLE[seat.role])
            except Refused:
                raise Refused(403, f"A {seat.role}'s seat cannot do that.") from None
            if parameters.get("id", key) != key:
                raise Refused(403, "This seat is at another game.")
            try:
                if not op.is_slow:
                    return await self._respond(request, op, parameters, shown.token)
                with allowance.slow_work():
                    visit = await run_in_threadpool(Visit, self._rooms[key], shown.token, self._address)
                    visit.must_see_all()
                    return await self._respond(request, op, parameters, shown.token)
            except DelvekitError as error:
                status, _ = refusal(error)
                if isinstance(error, Refused) or status not in FOR_GUESTS:
                    raise
                raise Refused(status, FOR_GUESTS[status]) from None

    async def _respond(
        self, request: Request, op: Operation, parameters: Mapping[str, str], token: str | None
    ) -> Response:
        arguments = arguments_of(op, parameters, await _body(request, op), request.query_params)
        if isinstance(op, routes.AtTheTable):
            room, address = self._rooms[parameters["id"]], self._address.as_reached_by(request.headers.get("host", ""))
            if op is routes.EVENTS:
                return await self._listen(request, room, token)
            work = partial(_visit, room, token, address, op, arguments[1:])
            answer = await (run_in_threadpool(work) if op.method == "GET" else room.in_turn(work))
        else:
            answer = await self._answer(request, op, arguments)
        return Response(status_code=204) if op.gives is None else Response(answer, media_type=op.media)

    async def _listen(self, request: Request, room: Room, token: str | None) -> Response:
        listener = Listener(None, request.query_params.get("screen", "")[:40])
        since = request.headers.get("last-event-id") or request.query_params.get("position", "")

        def arrive() -> None:
            visit = Visit(room, token, self._address)
            room.notice(visit.session, visit.seating)
            listener.seat = visit.seat

        def admit() -> None:
            if self._rooms.streams >= limits.MOST_STREAMS:
                raise limits.too_many(f"This server already has {limits.MOST_STREAMS} streams open.")
            room.admit(listener, since[:40])

        if request.method == "HEAD":
            await room.in_turn(arrive)
            return Response(media_type=routes.EVENT_STREAM)
        await room.in_turn(arrive, admit)
        return Stream(room, listener)


def _seat_for(shown: Pass) -> tuple[str, seating.Seat]:
    """The save's id, and the seat. A `Visit` then makes sure that the save is still the same game."""
    found = seating.seating_for(shown.token)
    seat = found and found.opened_by(shown.token)
    if not (found and seat):
        raise no_seat()
    return found.key, seat


def _visit(room: Room, token: str | None, address: Address, op: Operation, arguments: list[object]) -> bytes:
    visit = Visit(room, token, address)
    if op.method == "GET":
        result = op.call(visit, *arguments)
    else:
        room.notice(visit.session, seating.seating_at(visit.session))  # a copy, since refused work may leave its marks
        result = op.call(visit, *arguments)
        room.notice(visit.session, visit.seating, visit.you)
    return result if isinstance(result, bytes) else msgspec.json.encode(result)


async def _body(request: Request, op: Operation) -> bytes:
    if not op.takes:
        return b""
    content_type, body = request.headers.get("content-type", ""), bytearray()
    check_body(op, content_type, int(request.headers.get("content-length", 0)))
    async for chunk in request.stream():
        body += chunk
        check_body(op, content_type, len(body))
    return bytes(body)
