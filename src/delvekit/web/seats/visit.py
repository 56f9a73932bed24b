"""One request at a shared table, by the host or from a seat."""

import secrets
from collections.abc import Iterable

from msgspec import structs

from delvekit.core.errors import DelvekitError, quoted, unknown
from delvekit.play.ending import ending
from delvekit.play.session import Session
from delvekit.web import messages as m
from delvekit.web.address import Address
from delvekit.web.exchange import Refused
from delvekit.web.lines import understood
from delvekit.web.seats import limits, rights
from delvekit.web.seats.messages import (
    Arrangement,
    Company,
    Invitation,
    NewSeat,
    NextGame,
    OwnSeat,
    Role,
    SharedTable,
    Summing,
)
from delvekit.web.seats.rooms import Room
from delvekit.web.seats.seating import HOST, Seat, seating_at
from delvekit.web.seats.sight import Sight, characters, screen_of
from delvekit.web.tables import RECENT_MOVES, table_of

GUESTS_MAY_ASK = frozenset(
    ("look", "more", "x", "status", "exits", "sheet", "map", "go to", "repeat", "why", "rules", "help")
)
JOINER = "\u200d"  # a part of many emoji


def no_seat() -> Refused:
    return Refused(
        401, "This seat's link is no longer good. Ask the host for a new one.", {"www-authenticate": "Bearer"}
    )


class Visit:
    """The game and its seats as their files have them. With no `token`, the visitor is the host."""

    def __init__(self, room: Room, token: str | None, address: Address) -> None:
        self.room = room
        self.address = address
        self.session = room.tables.session(room.key)
        self.seating = seating_at(self.session)
        self.seat = None if token is None else self.seating.opened_by(token)
        if token is not None and self.seat is None:
            raise no_seat()
        self.you = self.seat.id if self.seat else HOST
        sees_all = self.seat is None or self.seat.role == "referee"
        self.sight = Sight(self.session, None if sees_all else screen_of(self.session))

    def table(self) -> SharedTable:
        return self._shared(self.sight.table(RECENT_MOVES) if self.seat else table_of(self.session, RECENT_MOVES))

    def summary(self) -> m.SaveInfo:
        return self.sight.summary()

    def story(self) -> list[m.Played]:
        return self.sight.story(None)

    def explain(self, word: str) -> str:
        return self.sight.explain(word)

    def journal(self) -> bytes:
        self.must_see_all()
        return self.room.tables.journal(self.room.key)

    def ending(self) -> Summing:
        self.must_see_all()
        ended = ending(self.session)
        return Summing(ended.numbers, ended.maps)

    def understand(self, typed: m.Typed) -> m.Understood:
        self.must_see_all()
        self._must_be_at(typed.position)
        return understood(self.session, typed, GUESTS_MAY_ASK)

    def must_see_all(self) -> None:
        if self.sight.screen:
            raise Refused(403, "That is behind the referee's screen.")

    def move(self, move: m.MoveRequest) -> SharedTable:
        if self.seat:
            rights.must_be_a_guests(move)
        self._must_be_at(move.position)
        if self.seat:
            rights.must_be_theirs(self.seat, self.seating, self.sight, move)
        self.session.reserved = rights.reserved(self.seat, self.seating, self.session, move)
        table = self.room.tables.play(self.session, move)
        return self._shared(self.sight.table(len(table.story), table.roll) if self.seat else table)

    def events(self, position: str, screen: str) -> None:
        """The stream is opened once the visit has been let in."""

    def company(self) -> Company:
        return self.seating.company(self.room.here)

    def invite(self, wanted: NewSeat) -> Invitation:
        if len(self.seating.seats) >= limits.MOST_SEATS:
            raise limits.too_many(f"A game has {limits.MOST_SEATS} seats at most. Remove one first.")
        _must_suit(self.session, wanted.role)
        seat = Seat(secrets.token_hex(6), _name(wanted.name), wanted.role)
        self.seating.seats.append(seat)
        self._take(seat, wanted.characters)
        return self._invitation(seat)

    def invite_again(self, seat: str) -> Invitation:
        return self._invitation(self._seat(seat))

    def revoke(self, seat: str) -> None:
        self.seating.remove(self._seat(seat))
        self.seating.save()

    def move_on(self, wanted: NextGame) -> None:
        session = self.room.tables.session(wanted.to)
        there = seating_at(session)
        if there.seats:
            raise Refused(409, f"{quoted(wanted.to)} already has seats.")
        for seat in self.seating.seats:
            _must_suit(session, seat.role)
        self.seating.move_to(there)

    def arrange(self, wanted: Arrangement) -> Company:
        players = ("", HOST, *(seat.id for seat in self.seating.seats if seat.role == "player"))
        for who in (wanted.leader or "", *wanted.holders.values()):
            if who not in players:
                raise DelvekitError(f"No player has the seat {quoted(who)}.")
        self._must_be_characters(wanted.holders)
        self.seating.holders = {name: who for name, who in (self.seating.holders | wanted.holders).items() if who}
        if wanted.leader is not None:
            self.seating.leader = wanted.leader
        self.seating.save()
        return self.company()

    def sit(self, wanted: OwnSeat) -> Company:
        if self.seat is None:
            raise DelvekitError("The host has no seat. Give characters to the host by arranging the table.")
        if self.seat.role == "watcher" and (self.seat.name or wanted.characters):
            raise Refused(403, "A watcher can only watch.")
        if wanted.name is not None:
            self.seat.name = _name(wanted.name)
            if not self.seat.name:
                raise DelvekitError("Give a name for the others to know you by.")
        if wanted.characters is not None:
            self.seating.release(self.seat.id)
            self._take(self.seat, wanted.characters)
        self.seating.save()
        return self.company()

    def _shared(self, table: m.Table) -> SharedTable:
        return SharedTable(
            **structs.asdict(table),
            you=self.you,
            company=self.company(),
            characters=characters(self.session),
            is_refereed=screen_of(self.session) is not None,
        )

    def _must_be_at(self, position: str) -> None:
        if position != self.session.position:
            raise Refused(409, "The game has moved on since that position, so the move was not played.")

    def _must_be_characters(self, names: Iterable[str]) -> None:
        known = characters(self.session)
        for name in names:
            if name not in known and name not in self.seating.holders:
                raise DelvekitError(f"There is {unknown('character', name, known)}")

    def _take(self, seat: Seat, names: list[str]) -> None:
        if names and seat.role != "player":
            raise DelvekitError("Only a player has characters.")
        self._must_be_characters(names)
        for name in names:
            if (holder := self.seating.holders.setdefault(name, seat.id)) != seat.id:
                raise Refused(409, f"{name} is already played by {self.seating.name_of(holder)}.")

    def _seat(self, wanted: str) -> Seat:
        for seat in self.seating.seats:
            if seat.id == wanted:
                return seat
        raise Refused(404, f"This game has no seat {quoted(wanted)}.")

    def _invitation(self, seat: Seat) -> Invitation:
        """The token lies after the "#", which a browser sends to no server, so no proxy can log it."""
        import segno

        token = self.seating.new_token(seat)
        link = f"{self.address.url}seat/{seat.id}/join.html#{token}"
        rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
        self.seating.save()
        return Invitation(seat.id, seat.name, seat.role, token, link, rows, self.address.is_local)


def _must_suit(session: Session, role: Role) -> None:
    if role == "referee" and not screen_of(session):
        raise DelvekitError("Only a referee's tracker has a referee's seat.")


def _name(given: str) -> str:
    name = " ".join(given.split())
    if not name.replace(JOINER, "").isprintable():
        raise DelvekitError(f"The name {quoted(name)} has a character in it that cannot be shown.")
    return name
