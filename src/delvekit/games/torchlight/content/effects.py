"""The closed vocabulary in which a Torchlight pack says what happens. In TOML the key `do` names the effect."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.packs.ranges import within
from delvekit.packs.schema import Id, Name, Prose, Record

Attribute = Literal["strength", "agility", "luck", "intuition"]
Mode = Literal["quest", "free"]
Talent = Literal[
    "strong-back",
    "heroic-confidence",
    "back-to-the-wall",
    "beast-slayer",
    "dreyadim-bane",
    "leap-of-fate",
    "skin-of-the-teeth",
    "shadar-in-the-making",
    "weaponmastery",
    "blessed-by-providence",
]
# A number outside its `Meta` is refused. One inside it, and outside `within`, draws a warning.
Amount = Annotated[int, Meta(ge=0, le=1_000_000), within(0, 999)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000), within(1, 999)]
Bonus = Annotated[int, Meta(ge=-20, le=20), within(-20, 20)]
Count = Annotated[int, Meta(ge=1, le=20), within(1, 20, limit=20)]


class Needs(Record):
    """A condition. Every part that is given must hold. A weapon also answers to the name of its family."""

    items: tuple[Id, ...] = ()
    any_item: tuple[Id, ...] = ()
    without: tuple[Id, ...] = ()
    deeds: tuple[Id, ...] = ()
    not_deeds: tuple[Id, ...] = ()
    mode: Mode | None = None


class Tagged(Record, tag_field="do", tag=str.lower):
    """The base of every effect."""


class Say(Tagged):
    text: Prose


class Hurt(Tagged):
    """Lose `amount` endurance, and `per_level` more for each level below the first."""

    amount: Positive
    per_level: Amount = 0

    def on_level(self, depth: int) -> int:
        return self.amount + self.per_level * (depth - 1)


class Heal(Tagged):
    amount: Positive


class Change(Tagged):
    """Raise or lower an attribute for the rest of the game, between 1 and 9."""

    attribute: Attribute
    amount: Bonus


class Omen(Tagged):
    """Raise or lower the hero's combat value for the next fight."""

    cv: Bonus


class Find(Tagged):
    item: Id
    count: Count = 1


class Lose(Tagged):
    """Lose one of an item, if it is held. "weapon" is the one in hand, and "food" is the best food carried."""

    item: Id


class Deed(Tagged):
    """Remember that something was done, and on which level. Its note, if it has one, goes on the sheet."""

    id: Id


class Roll(Tagged):
    list: Literal["encounters", "searches", "traps", "objects"]


class Fight(Tagged):
    """Meet a creature. The effects that follow wait until it is slain or driven off."""

    creature: Id
    retreat: bool = True
    cv: Bonus = 0
    wounds: Amount = 0


class Win(Tagged):
    """Complete the quest. Free Play passes over it."""

    text: Prose


class Test(Tagged):
    """Roll 1d10 against an attribute. Leap of Fate re-rolls a "jump", and Strong Back passes a "fall"."""

    attribute: Attribute
    bonus: Bonus = 0
    kind: Literal["jump", "fall"] | None = None
    passed: Effects = ()
    failed: Effects = ()


class If(Tagged):
    needs: Needs
    then: Effects = ()
    otherwise: Effects = ()


class Option(Record):
    id: Id
    label: Name
    needs: Needs | None = None
    then: Effects = ()


class Choose(Tagged):
    """Ask the player. With `can_leave` the hero may turn back, and is asked again on returning."""

    question: Name
    options: Annotated[tuple[Option, ...], Meta(min_length=1, max_length=12)]
    can_leave: bool = False


Effect = Say | Hurt | Heal | Change | Omen | Find | Lose | Deed | Roll | Fight | Win | Test | If | Choose
Effects = tuple[Effect, ...]
