"""Which routes the host has beyond a site's, and the only ones that a seat has."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from delvekit.web.operations import OPERATIONS, Operation
from delvekit.web.seats.messages import (
    Arrangement,
    Company,
    Invitation,
    News,
    NewSeat,
    NextGame,
    OwnSeat,
    SharedTable,
)
from delvekit.web.seats.visit import Visit

SAVE = "/api/saves/{id}"
EVENT_STREAM = "text/event-stream"
LIMIT = 16_000


@dataclass(frozen=True)
class AtTheTable(Operation):
    """Its `call` takes a `Visit` in place of the tables and the save's id."""


def _usual(method: str, path: str) -> Operation:
    return next(op for op in OPERATIONS if (op.method, op.path) == (method, path))


def _instead(method: str, path: str, call: Callable[..., object]) -> AtTheTable:
    return replace(AtTheTable(**vars(_usual(method, path))), call=call)


TABLE = replace(_instead("GET", SAVE, Visit.table), gives=SharedTable, query=())
MOVE = replace(_instead("POST", f"{SAVE}/moves", Visit.move), gives=SharedTable)
DELETE = _usual("DELETE", SAVE)
EVENTS = AtTheTable(
    "GET", f"{SAVE}/events", Visit.events, "Hear of each new position", gives=News, media=EVENT_STREAM,
    query=("position", "screen"),
)  # fmt: skip
SIT = AtTheTable("POST", f"{SAVE}/seat", Visit.sit, "Name your seat, and take characters", OwnSeat, LIMIT, Company)

HOSTS = (
    *OPERATIONS,
    TABLE,
    MOVE,
    EVENTS,
    SIT,
    AtTheTable("GET", f"{SAVE}/seats", Visit.company, "List the seats", gives=Company),
    AtTheTable("POST", f"{SAVE}/seats", Visit.invite, "Make a seat", NewSeat, LIMIT, Invitation),
    AtTheTable("PATCH", f"{SAVE}/seats", Visit.arrange, "Name a leader or holders", Arrangement, LIMIT, Company),
    AtTheTable("POST", f"{SAVE}/company", Visit.move_on, "Take the seats to another game", NextGame, LIMIT),
    AtTheTable("DELETE", f"{SAVE}/seats/{{seat}}", Visit.revoke, "Remove a seat"),
    AtTheTable("POST", f"{SAVE}/seats/{{seat}}/link", Visit.invite_again, "Replace a seat's token", gives=Invitation),
)
WATCHERS = (
    _usual("GET", "/api/ping"),
    _usual("GET", "/api/games"),
    TABLE,
    EVENTS,
    SIT,
    _instead("GET", f"{SAVE}/summary", Visit.summary),
    _instead("GET", f"{SAVE}/moves", Visit.story),
    _instead("GET", f"{SAVE}/meaning", Visit.explain),
    _instead("GET", f"{SAVE}/journal", Visit.journal),
    replace(_instead("GET", f"{SAVE}/ending", Visit.ending), query=()),
)
PLAYERS = (
    *WATCHERS,
    MOVE,
    _instead("POST", f"{SAVE}/lines", Visit.understand),
    _usual("GET", f"{SAVE}/odds"),
    _usual("GET", f"{SAVE}/hints"),
)
BY_ROLE = {"watcher": WATCHERS, "player": PLAYERS, "referee": PLAYERS}
