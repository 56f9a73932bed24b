"""Telling each new position, once and in order, to everyone who is listening to a game."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

import msgspec
from sse_starlette import ServerSentEvent
from starlette.concurrency import run_in_threadpool

from delvekit.core.errors import DelvekitError
from delvekit.play.history import Move
from delvekit.play.session import Session
from delvekit.web.seats import limits
from delvekit.web.seats.messages import News
from delvekit.web.seats.seating import HOST, Seat, Seating, seating_at
from delvekit.web.seats.sight import Sight, characters, screen_of
from delvekit.web.tables import RECENT_MOVES, NoSuchSave, Tables

LOOK_EVERY_SECONDS = 0.25
POSITIONS_KEPT = 256
MOST_BEHIND = 64
ROOMS_KEPT = 256
T = TypeVar("T")


@dataclass(eq=False)
class Listener:
    """One stream. A `screen` is a page, which is told of the company too."""

    seat: Seat | None
    screen: str
    waiting: deque[bytes] = field(default_factory=deque)
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    is_over: bool = False

    @property
    def who(self) -> str:
        return self.seat.id if self.seat else HOST

    @property
    def sees_all(self) -> bool:
        return self.seat is None or self.seat.role == "referee"

    def tell(self, event: bytes) -> None:
        """Nobody waits for it. One that falls far behind is cut off, and catches up when it comes back."""
        if len(self.waiting) >= MOST_BEHIND:
            self.end()
        elif not self.is_over:
            self.waiting.append(event)
            self.stirred.set()

    def end(self) -> None:
        self.is_over = True
        self.waiting.clear()
        self.stirred.set()


class Room:
    """One game's listeners. All that changes the game or its seats does so `in_turn`."""

    def __init__(self, tables: Tables, key: str) -> None:
        self.tables = tables
        self.key = key
        self.listeners: list[Listener] = []
        self.here = frozenset[str]()
        self.turns_waiting = 0
        self._turn = asyncio.Lock()
        self._past: deque[tuple[str, int]] = deque(maxlen=POSITIONS_KEPT)
        self._last: Move | None = None
        self._seating: Seating | None = None
        self._news: list[tuple[bytes, bytes]] = []
        """What is yet to be told, in full and as the party knows it."""
        self._label = ""
        self._company = b""
        self._watch: asyncio.Task[None] | None = None

    async def in_turn(self, work: Callable[[], T], then: Callable[[], None] | None = None) -> T:
        """The work is done in a thread, and what it has noticed is told before any other work begins."""
        self.turns_waiting += 1
        try:
            async with self._turn:
                try:
                    result = await run_in_threadpool(work)
                finally:
                    self._deliver()
                if then:
                    then()
                return result
        finally:
            self.turns_waiting -= 1

    def notice(self, session: Session, seating: Seating, by: str = "") -> None:
        """Take note of the game and its seats as their files have them. Only for work that is `in_turn`."""
        self._seating = seating
        previous = self._past[-1][0] if self._past else ""
        if session.position == previous:
            return
        if self.listeners:
            last = session.last_move
            follows = last is not None and _is_same(last.previous, self._last)
            news = News(session.position, session.game.moves, previous, by, follows, characters=characters(session))
            recent, screen = 1 if follows else RECENT_MOVES, screen_of(session)
            whole = _event(news, Sight(session, None), recent)
            self._news.append((whole, _event(news, Sight(session, screen), recent) if screen else whole))
        self._past.append((session.position, session.game.moves))
        self._last = session.last_move

    def admit(self, listener: Listener, since: str) -> None:
        """It is told first of each position after `since`, or of the present one if that is too long ago."""
        for other in self.listeners:
            if listener.screen and (other.who, other.screen) == (listener.who, listener.screen):
                other.end()
        most = limits.MOST_STREAMS_EACH[listener.seat.role if listener.seat else HOST]
        if sum(other.who == listener.who and not other.is_over for other in self.listeners) >= most:
            raise limits.too_many(f"This seat already has {most} streams open. Close one first.")
        positions = [position for position, _ in self._past]
        since = since or positions[-1]
        missed = list(self._past)[positions.index(since) :] if since in positions else [(since, 0), self._past[-1]]
        opening = [f"retry: 1000\nid: {since if since in positions else ''}\n\n".encode()]
        opening += (_event(News(position, moves, previous)) for (previous, _), (position, moves) in pairwise(missed))
        listener.tell(b"".join(opening))
        self._tell_the_company([*self.listeners, listener])
        self.listeners = [*self.listeners, listener]
        if listener.screen:
            listener.tell(self._company)
        self._watch = self._watch or asyncio.create_task(self._keep_watch())

    def dismiss(self, listener: Listener) -> None:
        self.listeners = [other for other in self.listeners if other is not listener]
        self._tell_the_company(self.listeners)

    def _deliver(self) -> None:
        seating, news, self._news = self._seating, self._news, []
        digests = {seat.digest for seat in seating.seats} if seating else set()
        label, was = seating.label if seating else "", self._label
        for listener in self.listeners:
            if label != was or (listener.seat and listener.seat.digest not in digests):
                listener.end()
            for whole, known in news:
                listener.tell(whole if listener.sees_all else known)
        self._label = label
        self._tell_the_company(self.listeners)

    def _tell_the_company(self, present: list[Listener]) -> None:
        self.here = frozenset(listener.who for listener in present if not listener.is_over)
        if not (present and self._seating):
            return
        company = msgspec.json.encode(self._seating.company(self.here)).decode()
        event = ServerSentEvent(company, event="company", sep="\n").encode()
        if event != self._company:
            self._company = event
            for listener in self.listeners:
                if listener.screen:
                    listener.tell(event)

    async def _keep_watch(self) -> None:
        """For what a terminal, or another server, does to the files."""
        try:
            while self.listeners:
                await asyncio.sleep(LOOK_EVERY_SECONDS)
                await self.in_turn(self._look)
        finally:
            self._watch = None

    def _look(self) -> None:
        try:
            session = self.tables.session(self.key)
            self.notice(session, seating_at(session))
        except NoSuchSave:
            self._seating = None
        except DelvekitError:
            pass  # it is locked or damaged, which whoever next moves is told


class Rooms:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rooms: dict[str, Room] = {}

    def __getitem__(self, key: str) -> Room:
        """An empty room is kept for a while, so that a stream that comes back to it misses nothing."""
        room = self._rooms.pop(key, None) or Room(self._tables, key)
        if len(self._rooms) >= ROOMS_KEPT:
            idle = (old for old in self._rooms.values() if not old.listeners and not old.turns_waiting)
            if oldest := next(idle, None):
                del self._rooms[oldest.key]
        self._rooms[key] = room
        return room

    @property
    def streams(self) -> int:
        return sum(len(room.listeners) for room in self._rooms.values())


def _event(news: News, sight: Sight | None = None, recent: int = 0) -> bytes:
    data = msgspec.json.encode(msgspec.structs.replace(news, table=sight and sight.table(recent)))
    return ServerSentEvent(data.decode(), id=news.position, sep="\n").encode()


def _is_same(one: Move | None, other: Move | None) -> bool:
    """A game that is read again from its file has copies of its moves."""
    if one is other or one is None or other is None:
        return one is other
    return (one.number, one.action, one.told()) == (other.number, other.action, other.told())
