"""The API as one table, from which both the routes and their OpenAPI description are made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from delvekit.core.actions import Choice
from delvekit.packs.files import MAX_ZIP_BYTES
from delvekit.web import messages as m
from delvekit.web.tables import Tables, was_generated

JSON, BINARY, MARKDOWN = "application/json", "application/octet-stream", "text/markdown"


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    call: Callable[..., object]
    summary: str
    takes: Any = None
    limit: int = 0
    gives: Any = None
    media: str = JSON
    query: tuple[str, ...] = ()
    """Optional parameters, which `call` takes after all the others."""
    is_slow: Callable[..., bool] | None = None
    """From the call's arguments, whether it may take seconds."""

    def answer(self, tables: Tables, *arguments: object) -> bytes:
        result = self.call(tables, *arguments)
        return result if isinstance(result, bytes) else msgspec.json.encode(result)


def ping(_: Tables) -> None: ...


def _always(*_: object) -> bool:
    return True


def _has_a_new_pack(wanted: m.NewGame) -> bool:
    """Making one, or checking one, may mean solving it."""
    return bool(wanted.pack or wanted.new_quest)


OPERATIONS = (
    Operation("GET", "/api/ping", ping, "Do nothing"),
    Operation("GET", "/api/games", Tables.games, "List the games", gives=list[m.GameInfo]),
    Operation(
        "GET", "/api/games/{id}/tailoring", Tables.tailoring, "List the options of a new quest", gives=list[Choice]
    ),
    Operation(
        "POST", "/api/packs", Tables.unzip, "Read a zipped pack", bytes, MAX_ZIP_BYTES, dict[str, str], query=("name",)
    ),
    Operation(
        "GET",
        "/api/progress",
        Tables.progress,
        "See how the request sent with this Delvekit-Ticket header is going",
        gives=str,
        query=("ticket",),
    ),
    Operation("GET", "/api/archive", Tables.archive, "Download every save", gives=bytes, media="application/zip"),
    Operation("GET", "/api/saves", Tables.saves, "List the saves, the latest first", gives=list[m.SaveInfo]),
    Operation(
        "POST", "/api/saves", Tables.start, "Start a game", m.NewGame, 4_000_000, m.Table, is_slow=_has_a_new_pack
    ),
    Operation("POST", "/api/uploads", Tables.upload, "Add a save file", bytes, 32_000_000, m.Table),
    Operation("GET", "/api/saves/{id}", Tables.table, "See a game and its recent moves", gives=m.Table),
    Operation("GET", "/api/saves/{id}/summary", Tables.summary, "See where a game stands", gives=m.SaveInfo),
    Operation(
        "DELETE",
        "/api/saves/{id}",
        Tables.delete,
        "Delete a save, if it is still at any position given",
        query=("position",),
    ),
    Operation("POST", "/api/saves/{id}/moves", Tables.move, "Make a move", m.MoveRequest, 64_000, m.Table),
    Operation("POST", "/api/saves/{id}/lines", Tables.understand, "Understand a line", m.Typed, 16_000, m.Understood),
    Operation(
        "POST",
        "/api/saves/{id}/again",
        Tables.again,
        "Begin a finished game afresh",
        gives=m.Table,
        is_slow=was_generated,
    ),
    Operation("GET", "/api/saves/{id}/meaning", Tables.explain, "Explain a word", gives=str, query=("word",)),
    Operation("GET", "/api/saves/{id}/moves", Tables.story, "List every move", gives=list[m.Played]),
    Operation(
        "GET", "/api/saves/{id}/odds", Tables.odds, "Get the chances of the choices", gives=list[str], is_slow=_always
    ),
    Operation(
        "GET", "/api/saves/{id}/hints", Tables.hints, "Get ever more telling advice", gives=list[str], is_slow=_always
    ),
    Operation("GET", "/api/saves/{id}/journal", Tables.journal, "The story in Markdown", gives=bytes, media=MARKDOWN),
    Operation("GET", "/api/saves/{id}/heroes", Tables.heroes, "The heroes as TOML", gives=bytes, media="text/plain"),
    Operation("GET", "/api/saves/{id}/file", Tables.download, "Download the save", gives=bytes, media=BINARY),
)
