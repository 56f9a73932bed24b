"""The closed vocabulary in which a Torchlight pack says what happens. In TOML the key `do` names the effect."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.packs.counters import Tally, When
from delvekit.packs.ranges import within
from delvekit.packs.schema import Id, Line, Name, Prose, Record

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


Level = Annotated[int, Meta(ge=1, le=1_000_000), within(1, 99)]


class Needs(When):
    """A condition. Every part that is given must hold. A weapon also answers to the name of its family."""

    items: tuple[Id, ...] = ()
    """Items that the hero must have, all of them."""
    any_item: tuple[Id, ...] = ()
    """Items of which the hero must have one at least."""
    without: tuple[Id, ...] = ()
    """Items that the hero must not have."""
    deeds: tuple[Id, ...] = ()
    """Deeds that must have been done."""
    not_deeds: tuple[Id, ...] = ()
    """Deeds that must not have been done."""
    mode: Mode | None = None
    """Holds only on the quest, or only in Free Play."""
    talents: tuple[Talent, ...] = ()
    """Talents that the hero must have."""
    scores: dict[Attribute, Amount] = {}
    """The lowest that each of these attributes may be, such as { intuition = 7 }."""
    levels: tuple[Level, ...] = ()
    """The hero must be on one of these levels."""


class Tagged(Record, tag_field="do", tag=str.lower):
    """The base of every effect."""


class Say(Tagged):
    """Tell the player something."""

    text: Prose
    """The words."""


class Hurt(Tagged):
    """Lose endurance."""

    amount: Positive
    """The endurance lost on level 1."""
    per_level: Amount = 0
    """This much more is lost for each level below the first."""
    cause: Line = ""
    """What is blamed if it kills, such as "a fall". Left out, it is the room, entry or trigger that this is in."""

    def on_level(self, depth: int) -> int:
        return self.amount + self.per_level * (depth - 1)


class Heal(Tagged):
    """Regain endurance, up to what the hero began with."""

    amount: Positive
    """The most that is regained."""


class Change(Tagged):
    """Raise or lower an attribute for the rest of the game, between 1 and 9."""

    attribute: Attribute
    """The one to change."""
    amount: Bonus
    """What is added to it. A negative number lowers it."""


class Omen(Tagged):
    """Raise or lower the hero's combat value for the next fight."""

    cv: Bonus
    """What is added to it. Omens add up."""


class Find(Tagged):
    """Gain an item. With a full pack, the player is asked what to leave."""

    item: Id
    """The item's id."""
    count: Count = 1
    """How many."""


class Lose(Tagged):
    """Lose one of an item, if it is held."""

    item: Id
    """The item's id, or "weapon" for the one in hand, or "food" for the best food carried."""


class Deed(Tagged):
    """Remember that something was done. Its note, if it has one, goes on the sheet."""

    id: Id
    """One of the pack's `deeds`."""


class Add(Tagged):
    """Raise or lower a counter."""

    counter: Id
    """One of the pack's `counters`."""
    amount: Tally = 1
    """What is added to it. A negative number lowers it."""


class Set(Tagged):
    """Give a counter a value. This is how a flag is raised, or lowered again."""

    counter: Id
    """One of the pack's `counters`."""
    to: Tally = 1
    """Its new value."""


class Roll(Tagged):
    """Roll on a list, and play the entry that comes up."""

    list: Literal["encounters", "searches", "traps", "objects"]
    """The list to roll on."""


class Fight(Tagged):
    """Meet a creature. The effects that follow wait until it is slain, driven off or got past."""

    creature: Id
    """The creature's id."""
    retreat: bool = True
    """Whether the hero may run before the first round."""
    cv: Bonus = 0
    """Added to the creature's combat value this time."""
    wounds: Amount = 0
    """Endurance that it has lost already."""


class Sway(Tagged):
    """Among a creature's `tactics`, change the fight that is about to begin."""

    cv: Bonus = 0
    """Added to the creature's combat value."""
    wounds: Amount = 0
    """Endurance that it loses first. It keeps 1 at least."""
    retreat: bool = True
    """If false, the hero can no longer run."""
    leaves: bool = False
    """If true there is no fight, and the hero goes on as if it had been won. Its `slain` effects do not happen."""


class Goto(Tagged):
    """Put the hero in another section, with no way back to retreat by."""

    section: Id | None = None
    """Where to. Left out, it is back to where the last `goto` on this level came from."""
    down: bool = False
    """Whether the section begins the next level, with a new map."""


class Win(Tagged):
    """End the game as won. Free Play passes over it."""

    text: Prose
    """The ending. Any `epilogues` follow it."""


class Defeat(Tagged):
    """End the game as lost, whether or not the hero lives."""

    text: Prose
    """The ending. Any `epilogues` follow it."""
    cause: Line = ""
    """What reports blame, such as "the flood". Left out, it is the name of the room, entry or trigger."""


class Test(Tagged):
    """Roll 1d10. The test is passed if it shows the attribute or less."""

    attribute: Attribute
    """The one that is tested."""
    bonus: Bonus = 0
    """Added to the attribute, so that a negative number makes the test harder."""
    kind: Literal["jump", "fall"] | None = None
    """Leap of Fate re-rolls a "jump" of agility, and Strong Back passes a "fall" of strength."""
    passed: Effects = ()
    """What follows a pass."""
    failed: Effects = ()
    """What follows a failure."""


class If(Tagged):
    """Do one thing or another, by a condition."""

    needs: Needs
    """The condition."""
    then: Effects = ()
    """What happens if it holds."""
    otherwise: Effects = ()
    """What happens if it does not."""


class Option(Record):
    """One answer that the player may give."""

    id: Id
    """Tells it from the others beside it."""
    label: Name
    """Its words in the menu. Its cost and its first test or fight are added for you."""
    needs: Needs | None = None
    """It is offered only while this holds."""
    then: Effects = ()
    """What follows from it."""


class Choose(Tagged):
    """Ask the player."""

    question: Name
    """What is asked."""
    options: Annotated[tuple[Option, ...], Meta(min_length=1, max_length=12)]
    """The answers. One at least must have no `needs`."""
    can_leave: bool = False
    """Whether the hero may turn back, and be asked again on returning."""


Effect = (
    Say | Hurt | Heal | Change | Omen | Find | Lose | Deed | Add | Set | Roll | Fight | Sway | Goto | Win | Defeat
    | Test | If | Choose
)  # fmt: skip
Effects = tuple[Effect, ...]
