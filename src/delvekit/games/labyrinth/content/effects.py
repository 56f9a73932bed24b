"""The structs for what happens: effects, the tables that they are rolled on, and rooms that pose a choice."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.packs.counters import When
from delvekit.packs.schema import Formula, Id, Line, Name, Prose, Record
from delvekit.packs.tables import Span, Weight

MOST_LEVELS = 9
Depth = Annotated[int, Meta(ge=1, le=MOST_LEVELS)]
Face = Annotated[int, Meta(ge=1, le=9999)]


ANYWHERE = ("say", "count", "set", "gold", "xp", "roll", "lose")
"""The effects that work outside the maze too."""
FOR_ALL = (*ANYWHERE, "achieve", "heal-all", "blast-all", "each", "meet", "fight", "treasure", "mirror", "ally")
"""The effects that are not one character's alone."""


class Effect(Record):
    """One thing that happens, to the character who brought it on or to the whole party."""

    do: Literal[
        "wound", "poison", "arrow", "blast-all", "heal", "roll", "resist", "trap", "treasure", "jewels",
        "item", "learn", "cheapen", "cb", "skill", "lose-skill", "potential", "rv", "free-spells", "possess", "stone",
        "captive", "meet", "ambush", "alone", "spell", "spill-gold", "tapestry", "mirror", "strength", "each",
        "say", "st", "heal-all", "gold", "xp", "fight", "ally", "count", "set", "achieve", "lose",
    ]  # fmt: skip
    """What happens. The manual's page on writing a Labyrinth adventure explains each."""
    key: str = ""
    """The table, monster, item, spell, skill, sun, hoard or counter that is meant. For "lose", the cause in words."""
    dice: Formula = "1"
    """How much or how many, such as "D6+1" or "20"."""
    amount: Annotated[int, Meta(ge=-99, le=99)] = 0
    """A fixed change to a figure or a counter. With none, "count" adds its dice."""
    passed: tuple[Effect, ...] = ()
    """What follows if a "resist" holds."""
    failed: tuple[Effect, ...] = ()
    """What follows if a "resist" fails, an "arrow" wounds, or "each" picks someone out."""
    text: Prose = ""
    """Told just before it happens. {who} is the name of the one whom it befalls."""
    when: When | None = None
    """It is passed over, text and all, unless this holds."""


class Result(Record):
    """One row of a table."""

    text: Prose = ""
    """What is told. {who} is the name of the one who rolled."""
    effects: tuple[Effect, ...] = ()
    """What happens, in order."""
    cause: Line = ""
    """What anyone who dies of it is lost to, such as "poison gas". With none, it is the table."""
    roll: Face | Span | None = None
    """The roll that gives it, or a range such as "1-3". With none, it takes its place in the list."""
    weight: Weight = 1
    """How many faces of the die it has, if it has no `roll`."""


class Table(Record):
    """A table of any length. Doors and chests roll on "traps", and hoards on "magic-items", if there are such."""

    id: Id
    """What tiles, levels and "roll" effects call it."""
    results: Annotated[tuple[Result, ...], Meta(min_length=1)]
    """Its rows. The die has as many faces as they need."""
    name: Line = ""
    """What players call it, with no article, if it is a feature that they can examine."""
    sights: tuple[Line, ...] = ()
    """Sentences, one of which is told when the feature is first seen."""
    figure: Line = ""
    """How the page draws the feature, if its name does not say."""
    tint: Line = ""
    """The colour of its figure."""


class Band(Record):
    """Some monsters of one kind."""

    monster: Id
    """Their kind."""
    count: Formula = "1"
    """How many, such as "D3+1". A level may multiply it."""


class Upshot(Record):
    """How a test comes out."""

    text: Prose = ""
    """What is told. {who} is the name of the one who tried."""
    effects: tuple[Effect, ...] = ()
    """What happens, in order."""


class Answer(Record):
    """One choice that a room poses. Whoever is best at it carries it out, and its label gives the cost and odds."""

    label: Name
    """The choice as it is offered. Let it hint at the stakes."""
    text: Prose = ""
    """Told once it is chosen. {who} is the name of the one who carries it out."""
    effects: tuple[Effect, ...] = ()
    """What happens, before any test's upshot."""
    when: When | None = None
    """It is offered only if this holds."""
    needs: Line = ""
    """A race, or the id of a spell, an item or a weapon. It is offered only if someone is, knows or carries that."""
    gold: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """What it costs. It is offered only if the party can pay."""
    test: Literal["rv", "cb", "traps", "negotiation", "gate", "magic", "luck"] | None = None
    """It passes on a D6 of this figure or less. "magic" is potential under the ruling sun, and "luck" is 0."""
    bonus: Annotated[int, Meta(ge=-9, le=9)] = 0
    """Added to the figure. A 1 always passes, and a 6 always fails."""
    passed: Upshot = Upshot()
    """What comes of passing the test."""
    failed: Upshot = Upshot()
    """What comes of failing it."""
    again: bool = False
    """Whether the room's choices stay open afterwards, as for "Leave it for now"."""


class Room(Record):
    """A written room. It takes the place of a new room that has no feature, once in a game at most."""

    id: Id
    """What the goal and the option "room" call it."""
    name: Name
    """As it reads after "a door opens on", such as "the bell loft"."""
    text: Prose = ""
    """Told on first coming in."""
    levels: tuple[Depth, ...] = ()
    """The levels on which it may be found. With none, any."""
    weight: Weight = 1
    """How likely it is to be drawn, against the others that could be."""
    when: When | None = None
    """It is drawn only while this holds, so an earlier choice can bring it about."""
    monsters: tuple[Band, ...] = ()
    """Who is met here. A room with no monsters, effects or choices is rolled for, like any other."""
    effects: tuple[Effect, ...] = ()
    """What befalls the party's leader on first coming in, once any monsters are dealt with."""
    cause: Line = ""
    """What anyone who dies of its effects or choices is lost to, such as "the falling bell"."""
    prompt: Prose = ""
    """The question that its choices answer."""
    choices: Annotated[tuple[Answer, ...], Meta(max_length=9)] = ()
    """The party must take one, after the monsters and the effects."""
    figure: Line = ""
    """How the map draws it, while its choices are open."""
    tint: Line = ""
    """The colour of its figure."""


class Happening(Record):
    """Something that comes with time and not with a place: a clock, a rumour, or a debt called in."""

    id: Id
    """Its own name, which players never see."""
    on: Literal["enter", "leave", "tile"]
    """On going into the maze, on coming out with the goal not yet won, or on each new tile."""
    when: When | None = None
    """It waits until this holds."""
    text: Prose = ""
    """What is told."""
    effects: tuple[Effect, ...] = ()
    """What befalls the party's leader. Outside the maze, only counters, gold, experience and words have effect."""
    again: bool = False
    """Whether it comes every time, and not just once."""
