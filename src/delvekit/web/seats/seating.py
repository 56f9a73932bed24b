"""Who sits at a game. It is kept beside the save and never in it, and holds only the hashes of the tokens."""

import hashlib
import os
import re
import secrets
import threading
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from delvekit.play import library
from delvekit.play.database import SaveError
from delvekit.play.session import Session
from delvekit.web.seats.messages import Company, Guest, Role

HOST = "host"
FOLDER = ".seats"
LABEL_LENGTH = 16
DIGEST = re.compile("[0-9a-f]{64}")
LABEL = re.compile(f"[0-9a-f]{{{LABEL_LENGTH}}}")
TOKEN = re.compile(rf"({LABEL.pattern})[\w-]{{32}}", re.ASCII)
"""It begins with the label of its first seating. If its seat has moved, a forwarding file has the present one."""

_FILES = threading.Lock()  # Windows cannot replace a file that is being read


class Seat(Struct):
    id: str
    name: str
    role: Role
    digest: str = ""


class Seating(Struct):
    label: str
    key: str
    """The id of its save."""
    seats: list[Seat] = []
    holders: dict[str, str] = {}
    leader: str = ""

    def opened_by(self, token: str) -> Seat | None:
        digest = digest_of(token)
        return next((seat for seat in self.seats if secrets.compare_digest(seat.digest, digest)), None)

    def new_token(self, seat: Seat) -> str:
        """Any token that the seat had is void."""
        token = self.label + secrets.token_urlsafe(24)
        seat.digest = digest_of(token)
        return token

    def remove(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self.release(seat.id)
        if self.leader == seat.id:
            self.leader = ""

    def release(self, holder: str) -> None:
        self.holders = {character: who for character, who in self.holders.items() if who != holder}

    def name_of(self, who: str) -> str:
        return next((seat.name or "a guest" for seat in self.seats if seat.id == who), "the host")

    def company(self, here: frozenset[str]) -> Company:
        guests = [Guest(seat.id, seat.name, seat.role) for seat in self.seats]
        return Company(guests, sorted(here), self.holders, self.leader)

    def move_to(self, other: "Seating") -> None:
        """The files are written in such an order that each token opens one of the two games, wherever it stops."""
        other.seats, other.leader = self.seats, self.leader
        other.save()
        for seat in self.seats:
            _write(_forwarding(seat.digest), other.label.encode())
        self.seats, self.holders, self.leader = [], {}, ""
        self.save()

    def save(self) -> None:
        _write(_path(self.label), msgspec.json.encode(self))


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def seating_at(session: Session) -> Seating:
    """A copy of a save has seats of its own, and so has another game that comes to have its name."""
    key, mark = library.id_of(session.path), session.game._bookmark
    assert mark is not None
    label = digest_of(f"{key}/{session.game.name}/{mark.identity}")[:LABEL_LENGTH]
    return _read(label) or Seating(label, key)


def seating_for(token: str) -> Seating | None:
    found = TOKEN.fullmatch(token)
    if not found:
        return None
    try:
        with _FILES:
            label = _forwarding(digest_of(token)).read_bytes().decode("ascii", "replace")
    except OSError:
        label = found[1]
    return _read(label) if LABEL.fullmatch(label) else None


def forget(key: str) -> None:
    """The seats of a save that is deleted. Any that cannot be removed open nothing."""
    for path in (library.home() / FOLDER).glob("*.json"):
        if (seating := _read(path.stem)) and seating.key == key:
            with suppress(OSError):
                path.unlink()
                for forwarding in path.parent.glob("*.moved"):
                    if forwarding.read_bytes() == seating.label.encode():
                        forwarding.unlink()


def _write(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with _FILES:
            draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise SaveError(f"Cannot write {path}: {error.strerror}.") from error


def _forwarding(digest: str) -> Path:
    return library.home() / FOLDER / f"{digest}.moved"


def _path(label: str) -> Path:
    return library.home() / FOLDER / f"{label}.json"


def _read(label: str) -> Seating | None:
    """A file that cannot be read lets nobody in, and does not stop the host's game."""
    try:
        with _FILES:
            data = _path(label).read_bytes()
        seating = msgspec.json.decode(data, type=Seating)
    except (OSError, msgspec.MsgspecError, UnicodeDecodeError):
        return None
    is_sound = seating.label == label and all(DIGEST.fullmatch(seat.digest) for seat in seating.seats)
    return seating if is_sound else None
