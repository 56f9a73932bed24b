"""The API as one table, from which both the routes and their OpenAPI description are made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from delvekit.core.actions import Choice
from delvekit.core.rules import DIFFICULTIES
from delvekit.packs.files import MAX_ZIP_BYTES
from delvekit.play import codes, ledger
from delvekit.play.catalogue import game_type
from delvekit.play.ending import Ending
from delvekit.play.hall import Hall
from delvekit.play.replay import Reel
from delvekit.play.review import Findings
from delvekit.web import hindsight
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


def _is_a_puzzle(wanted: m.NewDaily) -> bool:
    return bool(game_type(wanted.game).generate)


def _needs_a_new_pack(wanted: m.NewChallenge) -> bool:
    return bool(wanted.pack) or codes.read(wanted.code).source in DIFFICULTIES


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
    Operation("PATCH", "/api/saves/{id}", Tables.rename, "Rename a save", m.NewName, 4000, m.SaveInfo),
    Operation("GET", "/api/deleted", Tables.deleted, "List the deleted saves, the last first", gives=list[str]),
    Operation("POST", "/api/deleted/{id}/restore", Tables.restore, "Bring a save back, and get its id", gives=str),
    Operation("GET", "/api/dailies", Tables.dailies, "See which of today's delves are tried", gives=m.Dailies),
    Operation(
        "POST", "/api/dailies", Tables.daily, "Start today's delve", m.NewDaily, 4000, m.Table, is_slow=_is_a_puzzle
    ),
    Operation(
        "POST",
        "/api/challenges",
        Tables.challenge,
        "Start the game of a challenge code",
        m.NewChallenge,
        4_000_000,
        m.Table,
        is_slow=_needs_a_new_pack,
    ),
    Operation(
        "GET",
        "/api/saves/{id}/day",
        hindsight.about_the_day,
        "A daily delve's date and par",
        gives=str,
        is_slow=was_generated,
    ),
    Operation("GET", "/api/saves/{id}/ending", hindsight.ending, "See how a game ended", gives=Ending, query=("site",)),
    Operation("POST", "/api/saves/{id}/same", Tables.same_dungeon, "Begin the same dungeon again", gives=m.Table),
    Operation("POST", "/api/saves/{id}/next", Tables.next_adventure, "Begin the next adventure", gives=m.Table),
    Operation("GET", "/api/saves/{id}/replay", hindsight.reel, "See which moves can be replayed", gives=Reel),
    Operation("GET", "/api/saves/{id}/frame", hindsight.frame, "See an earlier move", gives=m.Frame, query=("move",)),
    Operation("POST", "/api/saves/{id}/branch", hindsight.play_on, "Play on in a new save", m.Branch, 4000, m.Table),
    Operation(
        "GET",
        "/api/saves/{id}/review",
        hindsight.review,
        "Weigh a finished game's positions",
        gives=Findings,
        query=("seconds",),
        is_slow=_always,
    ),
    Operation("GET", "/api/records", hindsight.records, "See the hall of records", gives=Hall),
    Operation("GET", "/api/records/file", hindsight.export_records, "Export the records", gives=bytes, media=BINARY),
    Operation("POST", "/api/records", hindsight.merge_records, "Merge an export", bytes, ledger.MOST_BYTES, m.Merged),
)
