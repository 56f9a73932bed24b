"""Work that may take seconds, such as a hint or a new quest. It runs in other processes, so no move waits on it."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import anyio
import anyio.to_process
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from delvekit.web import progress

TICKET = "delvekit-ticket"
MOST_AT_ONCE = min(4, max(2, (os.cpu_count() or 1) - 1))
MOST_WAITING = 16
MOST_SECONDS = 120


class SlowWork:
    def __init__(self) -> None:
        self._limiter: anyio.CapacityLimiter | None = None

    async def run(self, request: Request, work: Callable[..., bytes], *arguments: Any) -> bytes:
        """It is dropped, and its process killed, if its client goes away."""
        limiter = self._limiter = self._limiter or anyio.CapacityLimiter(MOST_AT_ONCE)
        if limiter.statistics().tasks_waiting >= MOST_WAITING:
            raise HTTPException(503, "Too much is being worked out at once. Ask again in a moment.")
        result: bytes | Exception = ClientDisconnect()
        async with anyio.create_task_group() as both:
            both.start_soon(_cancel_when_gone, request, both.cancel_scope)
            try:
                with anyio.fail_after(MOST_SECONDS), progress.noticeboard(request.headers.get(TICKET, "")) as board:
                    result = await anyio.to_process.run_sync(
                        _politely, work, arguments, board, cancellable=True, limiter=limiter
                    )
            except TimeoutError:
                result = HTTPException(503, f"That was not worked out in {MOST_SECONDS} seconds, so it is given up.")
            except Exception as error:  # raised outside the group, which would wrap it
                result = error
            both.cancel_scope.cancel()
        if isinstance(result, Exception):
            raise result
        return result


async def _cancel_when_gone(request: Request, scope: anyio.CancelScope) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    scope.cancel()


def _politely(work: Callable[..., bytes], arguments: tuple[Any, ...], board: Path) -> bytes:
    """A worker yields the processor to the server, and leaves Ctrl-C to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):
        os.setpriority(os.PRIO_PROCESS, 0, 5)
    progress.listener.set(partial(progress.post, board))
    return work(*arguments)
