"""All chance comes through here."""

import re
from collections.abc import Sequence
from functools import cache
from numbers import Integral
from typing import TypeVar

from delvekit.core.errors import DelvekitError, IllegalAction, quoted

MAX_SEED = 2**64 - 1
GAMMA = 0x9E3779B97F4A7C15
FORMULA = r"^(?:([1-9])?D([1-9][0-9]?)(?:\+([0-9]{1,2}))?(?:x([0-9]{1,3}))?|([0-9]{1,3}))\Z"

T = TypeVar("T")
Roll = tuple[str, int, int]
"""What a die was rolled for, its sides, and the face that came up."""


class Dice:
    """Seeded dice on SplitMix64, so that the whole state is one integer and a seed means the same everywhere."""

    __slots__ = ("log", "state")

    def __init__(self, state: int) -> None:
        self.state = state
        self.log: list[Roll] = []

    def bits(self) -> int:
        """The next 64 bits of the stream."""
        self.state = z = (self.state + GAMMA) & MAX_SEED
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MAX_SEED
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MAX_SEED
        return z ^ z >> 31

    def secret(self, sides: int) -> int:
        """A roll that the player must not see: never asked for at the table, and never logged."""
        return (self.bits() * sides >> 64) + 1

    def pick(self, things: Sequence[T]) -> T:
        """One of them, drawn in secret."""
        return things[self.secret(len(things)) - 1]

    def draw(self, pile: list[T]) -> T:
        """Take one out of the pile, in secret."""
        return pile.pop(self.secret(len(pile)) - 1)

    def deal(self, things: Sequence[T], count: int) -> list[T]:
        """That many of them, or all if there are fewer, drawn in secret."""
        pile = list(things)
        return [self.draw(pile) for _ in range(min(count, len(pile)))]

    def roll(self, sides: int, name: str) -> int:
        """An open roll of one die. `name` is how a player with real dice is asked for it."""
        face = (self.bits() * sides >> 64) + 1
        self.log.append((name, sides, face))
        return face

    def settled(self, result: str, fact: object = None) -> None:
        """The rules say here how the chancy part of a choice came out. Only the working-out of odds listens.

        With a `fact`, the `result` has a {} for it.
        """

    def several(self, count: int, sides: int, name: str) -> tuple[int, ...]:
        if count == 1:
            return (self.roll(sides, name),)
        return tuple(self.roll(sides, f"{name}, die {n} of {count}") for n in range(1, count + 1))


class RollNeeded(Exception):
    """The rules want a roll that has not been typed. Drop the half-played state, ask, and play the move again."""

    def __init__(self, name: str, sides: int) -> None:
        super().__init__(name, sides)
        self.name = name
        self.sides = sides


class WrongFace(IllegalAction):
    """What was typed cannot be what the dice show."""


class TableDice(Dice):
    """Dice whose open rolls are the faces that a player typed. Secret rolls stay seeded."""

    __slots__ = ("faces",)

    def __init__(self, state: int, faces: Sequence[int]) -> None:
        super().__init__(state)
        self.faces = faces

    def roll(self, sides: int, name: str) -> int:
        if len(self.log) == len(self.faces):
            raise RollNeeded(name, sides)
        face = self.faces[len(self.log)]
        if face == 0 and sides in (10, 100):  # as such dice are marked
            face = sides
        if not 1 <= face <= sides:
            raise WrongFace(f"A d{sides} shows 1 to {sides}, not {face}.")
        self.log.append((name, sides, face))
        return face


@cache
def _formula(text: str) -> tuple[int, int, int, int]:
    found = re.fullmatch(FORMULA, text)
    assert found, "a pack's schema lets only formulas through"
    count, sides, plus, times, fixed = found.groups()
    return (int(count or 1), int(sides), int(plus or 0), int(times or 1)) if sides else (0, 0, int(fixed), 1)


def throw(dice: Dice, formula: str, name: str) -> int:
    """Roll a formula such as "2D6+1", "3D6x5" or "4". A D3 is a D6 halved, rounded up."""
    count, sides, total, times = _formula(formula)
    for _ in range(count):
        total += (dice.roll(6, name) + 1) // 2 if sides == 3 else dice.roll(sides, name)
    return total * times


def mean(formula: str) -> float:
    count, sides, plus, times = _formula(formula)
    return (count * (sides + 1) / 2 + plus) * times


def checked_seed(seed: object) -> int:
    if isinstance(seed, bool) or not isinstance(seed, Integral) or not 0 <= int(seed) <= MAX_SEED:
        raise DelvekitError(f"A seed is a whole number from 0 to {MAX_SEED}, not {quoted(seed)}.")
    return int(seed)
