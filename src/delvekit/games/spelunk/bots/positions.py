"""What every search shares: telling positions apart, playing a move on a copy, and a budget."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import blake2b

from msgspec import Struct, msgpack
from msgspec.structs import replace

from delvekit.core.actions import Values
from delvekit.core.dice import Dice
from delvekit.games.spelunk.content.book import Book, journey
from delvekit.games.spelunk.rules import abilities
from delvekit.games.spelunk.state import Body, State

MOTIONS_A_POSITION = 10
"""Plain geometry is this much cheaper than a move by the rules."""
_ENCODER = msgpack.Encoder(order="deterministic")


def key(book: Book, state: State) -> bytes:
    """Equal for positions with the same future. The turn's number, and the order of past deeds, are left out."""
    fixtures = book.caves[state.cave].fixtures
    phases = {name: gone % (2 * journey(fixtures[name])) for name, gone in state.platforms.items()}  # type: ignore[arg-type]
    needs_heading = state.heroes and abilities.with_trait(book, state.hero, "jump", "running-start")
    essence = replace(
        state,
        turn=1,
        heroes=[_timeless(book, hero, state.turn) for hero in state.heroes],
        monsters={room: [_timeless(book, it, state.turn) for it in found] for room, found in state.monsters.items()},
        motion=state.motion if needs_heading else state.motion._replace(heading=0),
        platforms={name: phase for name, phase in phases.items() if phase},
        switched=tuple(sorted(state.switched)),
        broken=tuple(sorted(state.broken)),
        spotted=tuple(sorted(state.spotted)),
        taken=tuple(sorted(state.taken)),
    )
    return blake2b(_ENCODER.encode(essence), digest_size=16).digest()


def _timeless(book: Book, body: Body, turn: int) -> Body:
    """A build-up is dated from now, and only one who can drown counts the turns under water."""
    if body.charge:
        body = replace(body, charge=replace(body.charge, turn=body.charge.turn - turn))
    if body.underwater and not abilities.with_trait(book, body, "resist", "hates-water"):
        body = replace(body, underwater=0)
    return body


class OutOfBudget(Exception):
    """A search was given up, and says nothing either way."""


class Budget:
    """The positions that may be looked at. It counts work and never time, so an answer is the same on any machine."""

    def __init__(self, most: int, whole: Budget | None = None) -> None:
        self.most, self.spent, self._whole = most, 0, whole

    def spend(self, positions: int = 1) -> None:
        if self._whole:
            self._whole.spend(positions)
        self.spent += positions
        if self.spent > self.most:
            raise OutOfBudget

    def share(self, most: int) -> Budget:
        return Budget(most, self)


class Trail(Struct, frozen=True):
    """The moves that led to a position, as a list that shares its beginning with others."""

    before: Trail | None
    moves: tuple[str, ...]
    values: Values = {}  # the filled fields of the last of them

    def __iter__(self) -> Iterator[tuple[str, Values]]:
        parts, part = list[Trail](), self
        while part.before is not None:
            parts.append(part)
            part = part.before
        for each in (part, *reversed(parts)):
            yield from ((move, each.values) for move in each.moves)


class Win(Struct, frozen=True):
    """A way to what was sought, and the number of the turn in which it gets there."""

    trail: Trail
    turn: int


def twin_of(dice: Dice) -> Dice:
    """With the same rolls to come."""
    twin = Dice.__new__(type(dice))
    twin.state, twin.log = dice.state, []
    return twin
