"""A listener's events, over HTTP."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from sse_starlette import EventSourceResponse
from starlette.types import Message, Receive, Scope, Send

from delvekit.web.seats.rooms import Listener, Room

STALLED_SECONDS = 30
RENEW_SECONDS, LEASE_SECONDS = 20, 30
"""A phone that sleeps closes no connection. So a page is asked to open a new stream, and is gone if it does not."""
RENEW = b"event: renew\ndata: {}\n\n"


class Stream(EventSourceResponse):
    def __init__(self, room: Room, listener: Listener) -> None:
        super().__init__(_events(listener), send_timeout=STALLED_SECONDS, sep="\n")
        self._room = room
        self._listener = listener

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        listener, later = self._listener, asyncio.get_running_loop().call_later
        lease = (
            [later(RENEW_SECONDS, listener.tell, RENEW), later(LEASE_SECONDS, listener.end)] if listener.screen else []
        )
        is_open = False

        async def sending(message: Message) -> None:
            nonlocal is_open
            await send(message)
            is_open = message.get("more_body", True)

        try:
            with suppress(TimeoutError):
                await super().__call__(scope, receive, sending)
        finally:
            for timer in lease:
                timer.cancel()
            self._room.dismiss(listener)
        if is_open:  # the server is stopping, or the client has stalled or gone
            with suppress(TimeoutError):
                await asyncio.wait_for(send({"type": "http.response.body"}), 1)


async def _events(listener: Listener) -> AsyncIterator[bytes]:
    while not listener.is_over:
        if listener.waiting:
            yield listener.waiting.popleft()
        else:
            listener.stirred.clear()
            await listener.stirred.wait()
