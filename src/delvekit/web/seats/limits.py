"""How much a table and its guests may ask for. Past any of these, the answer is a 429."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from delvekit.web.exchange import Refused

MOST_SEATS = 64
MOST_STREAMS = 600
MOST_STREAMS_EACH = {"player": 8, "referee": 8, "watcher": 64, "host": 64}
MOST_AT_ONCE = 32
BURST, EACH_SECOND = 300, 50


def too_many(message: str) -> Refused:
    return Refused(429, message, {"retry-after": "1"})


class Allowance:
    """One seat's requests: so many in a burst, won back with time."""

    def __init__(self) -> None:
        self._left = float(BURST)
        self._counted_at = time.monotonic()
        self._under_way = 0
        self._is_thinking = False

    @contextmanager
    def request(self) -> Iterator[None]:
        now = time.monotonic()
        self._left, self._counted_at = min(BURST, self._left + (now - self._counted_at) * EACH_SECOND), now
        if self._left < 1 or self._under_way >= MOST_AT_ONCE:
            raise too_many("This seat is asking too much at once. Try again in a moment.")
        self._left -= 1
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1

    @contextmanager
    def slow_work(self) -> Iterator[None]:
        if self._is_thinking:
            raise too_many("A seat may ask for one hint, or one set of odds, at a time.")
        self._is_thinking = True
        try:
            yield
        finally:
            self._is_thinking = False
