"""The bodies of the routes for seats."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from delvekit.core.view import Row, Scene
from delvekit.web.messages import Request, Table

Role = Literal["player", "watcher", "referee"]
Name = Annotated[str, Meta(max_length=80)]
Characters = Annotated[list[str], Meta(max_length=100)]
Who = Annotated[str, Meta(description='A seat\'s id, or "host", or "" for nobody in particular.')]


class NewSeat(Request):
    name: Annotated[Name, Meta(description="Without one, the guest is asked for it.")] = ""
    role: Role = "player"
    characters: Characters = []


class OwnSeat(Request):
    """What is left out stays as it is. The characters replace those that the seat has."""

    name: Name | None = None
    characters: Characters | None = None


class Arrangement(Request):
    """What is left out stays as it is."""

    leader: Who | None = None
    holders: Annotated[dict[str, Who], Meta(description="For some characters, who is to have each.")] = {}


class NextGame(Request):
    to: Annotated[str, Meta(description="The id of a save that has no seats yet.")]


class Invitation(Struct):
    """The token is not kept, so this is the only time that it is told."""

    id: str
    name: str
    role: Role
    token: str
    link: str
    qr: Annotated[list[str], Meta(description='The link\'s QR code, as rows in which "1" is dark.')]
    is_local: Annotated[bool, Meta(description="The link opens only on the host's own computer.")]


class Guest(Struct):
    id: str
    name: str
    role: Role


class Company(Struct):
    """Who is at the table, and whose the choices are."""

    seats: list[Guest]
    here: Annotated[list[Who], Meta(description="Those who have a stream open.")]
    holders: Annotated[dict[str, Who], Meta(description="By character. One that is not named is the party's.")]
    leader: Annotated[Who, Meta(description="Who makes the party's choices. Without one, any player does.")]


class SharedTable(Table, kw_only=True):
    """A game as one seat, or the host, sees it."""

    you: Who
    company: Company
    characters: list[str]
    is_refereed: Annotated[bool, Meta(description="The party's choices and the secrets are the referee's.")]


class Summing(Struct):
    """A seat's part of an ending. The rest holds the seed, and the host's records."""

    numbers: list[Row]
    maps: list[Scene]


class News(Struct, omit_defaults=True):
    """A new position. One that is told late, to a stream that is catching up, comes without its `table`."""

    position: str
    moves: int
    previous: str
    by: Annotated[Who, Meta(description="Who moved, unless it was done outside this server.")] = ""
    follows: Annotated[bool, Meta(description="It is one move on from `previous`, and its story is that move.")] = False
    table: Table | None = None
    characters: list[str] | None = None
