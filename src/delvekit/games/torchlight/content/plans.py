"""Keyed rooms, laid out from their doors. Those that doors join are one wing, which goes onto the map whole."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.grid import COMPASS, SIDES, Square, beside, opposite
from delvekit.games.torchlight.content.schema import ROLLED, Door, Section

Wing = dict[str, Square]
"""Each room's square, counted from the first room's."""


class Misfit(NamedTuple):
    """Why a door cannot be drawn."""

    section: str
    side: int
    reason: str


def written_doors(section: Section) -> Iterator[tuple[int, Door]]:
    for side in SIDES if section.doors else ():
        if door := getattr(section.doors, COMPASS[side]):
            yield side, Door(door) if isinstance(door, str) else door


class Plans:
    """`doors` and `wings` have every keyed room. A door that is one of the `misfits` is left out."""

    def __init__(self, sections: Mapping[str, Section], lone: set[str]) -> None:
        self.misfits: list[Misfit] = []
        self.doors: dict[str, dict[int, Door]] = {
            key: {} for key, section in sections.items() if section.doors or key in lone
        }
        for key, section in sections.items():
            for side, door in written_doors(section):
                if door.to == ROLLED or door.to in sections:
                    self._hang(key, side, door)
        self.wings: dict[str, Wing] = {}
        for key in self.doors:
            if key not in self.wings:
                wing = self._laid_out(key)
                self.wings |= dict.fromkeys(wing, wing)

    def _hang(self, key: str, side: int, door: Door) -> None:
        """A door that is written from both sides has each side's label, and the lock that either gives it."""
        ours = self.doors[key].get(side)
        theirs = self.doors.setdefault(door.to, {}).get(opposite(side)) if door.to != ROLLED else None
        if ours and ours.to != door.to:
            self.misfits.append(Misfit(key, side, f'a door from "{ours.to}" comes in on that side'))
        elif theirs and theirs.to != key:
            reason = f'the {COMPASS[opposite(side)]} door of "{door.to}" leads to "{theirs.to}" instead'
            self.misfits.append(Misfit(key, side, reason))
        elif ours and ours.needs and door.needs and ours.needs != door.needs:
            self.misfits.append(Misfit(key, side, "its other side has different `needs`"))
        else:
            lock = ours if ours and ours.needs and not door.needs else door
            self.doors[key][side] = replace(lock, to=door.to, label=door.label)
            if door.to != ROLLED:
                back = theirs if theirs and theirs.needs else lock
                self.doors[door.to][opposite(side)] = replace(back, to=key, label=theirs.label if theirs else "")

    def _laid_out(self, first: str) -> Wing:
        wing, taken, reached = {first: (0, 0)}, {(0, 0): first}, [first]
        for key in reached:
            for side, door in list(self.doors[key].items()):
                there = beside(wing[key], side)
                if door.to == ROLLED or wing.get(door.to) == there:
                    continue
                if door.to in wing:
                    self._take_out(key, side, f'other doors put "{door.to}" somewhere else')
                elif there in taken:
                    self._take_out(key, side, f'other doors put "{taken[there]}" on that square')
                else:
                    wing[door.to], taken[there] = there, door.to
                    reached.append(door.to)
        for key, square in wing.items():
            for side, door in list(self.doors[key].items()):
                if door.to == ROLLED and (other := taken.get(beside(square, side))):
                    self._take_out(key, side, f'other doors put "{other}" on that square')
        return wing

    def _take_out(self, key: str, side: int, reason: str) -> None:
        self.misfits.append(Misfit(key, side, reason))
        if (door := self.doors[key].pop(side, None)) and door.to != ROLLED:
            self.doors[door.to].pop(opposite(side), None)
