"""Remembering what is worked out for nearly every move."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Made = TypeVar("Made")


class Memo(dict[Key, Made]):
    """`memo[key]` is `make(key)`, worked out once. A full memo starts afresh, so memory does not grow with play.

    A hit costs a third of one in `functools.lru_cache`, which is why the rules' hot paths use this.
    """

    __slots__ = ("_limit", "_make")

    def __init__(self, make: Callable[[Key], Made], limit: int = 1024) -> None:
        self._make = make
        self._limit = limit

    def __missing__(self, key: Key) -> Made:
        if len(self) >= self._limit:
            self.clear()
        made = self[key] = self._make(key)
        return made
