"""The moves of a game, as a chain from the last to the first that clones share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from delvekit.core.actions import Values
from delvekit.core.dice import Roll
from delvekit.core.events import Event, Told, Tone, tell
from delvekit.core.pace import Notes, PaceName, Step

CHECKPOINT_EVERY = 50
TRAVEL = "@travel"
RESIGN = "@resign"


class GaveUp(Event):
    def __str__(self) -> str:
        return "You give up."

    @property
    def tone(self) -> Tone:
        return "ending"

    @property
    def cause_of_loss(self) -> str:
        return "giving up"


class Checkpoint(Struct, frozen=True):
    """A position that nobody changes. Copy its state before playing on.

    One that another version of the rules made stays the bytes that were saved, so that a copy of the game has it too.
    """

    state: Any
    dice: int


class Move(Struct, frozen=True, eq=False):
    """One thing that undo takes back. `checkpoint`, if there is one, is the position before it."""

    number: int
    previous: Move | None
    action: str
    values: Values
    label: str
    rolls: Sequence[Roll]
    typed: bool
    events: Sequence[Event | Told]
    version: str
    checkpoint: Checkpoint | None
    notes: Notes
    """What the brisk pace remembered before it."""
    steps: Sequence[Step] | None = None
    """The plain actions that a brisk move came to. Undo replays these, so it never depends on the pace's code."""

    @property
    def pace(self) -> PaceName:
        return "full" if self.steps is None else "brisk"

    def told(self) -> list[Told]:
        return [tell(event) for event in self.events]

    def __repr__(self) -> str:
        return f"<Move {self.number}: {self.action}>"


def backwards(last: Move | None) -> Iterator[Move]:
    while last is not None:
        yield last
        last = last.previous


def since(base: Move | None, last: Move | None) -> tuple[int, list[Move]]:
    """How many moves two histories share, and the moves of the second after those."""
    fresh = []
    while last is not None and last is not base:
        if base is not None and base.number > last.number:
            base = base.previous
        else:
            fresh.append(last)
            last = last.previous
    return (last.number if last else 0), fresh[::-1]


Links = list[tuple[int, list[Move]]]
"""Histories as flat lists, since pickle would recurse down a chain. Each goes on from so many moves of the first."""


def unchained(lasts: Sequence[Move | None]) -> Links:
    branches = [since(None, lasts[0]), *(since(lasts[0], last) for last in lasts[1:])]
    return [(shared, [_loose(move) for move in moves]) for shared, moves in branches]


def chained(links: Links) -> list[Move | None]:
    """The last move of each history."""
    trunk: list[Move | None] = [None]
    lasts: list[Move | None] = []
    for shared, moves in links:
        branch = trunk[: shared + 1]
        for move in moves:
            branch.append(structs.replace(move, previous=branch[-1]))
        trunk = trunk if lasts else branch
        lasts.append(branch[-1])
    return lasts


def _loose(move: Move) -> Move:
    """Its events go as a save holds them, since a game's own may hold anything."""
    return structs.replace(move, previous=None, events=move.told())
