"""The structs that an Expedition pack is decoded into."""

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.core.view import Texture
from delvekit.packs.ranges import within
from delvekit.packs.schema import Formula, Id, Line, Manifest, Name, Named, Prose, Record

Passion = Literal["proportion", "beauty", "sublime", "pathos"]
Supply = Literal[
    "torch", "candle", "lantern", "oil", "tinderbox", "camp", "ration", "water", "rope", "crowbar", "lockpicks"
]
Small = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Difficulty = Annotated[int, Meta(ge=2, le=20)]
Tier = Annotated[int, Meta(ge=0, le=3)]
Interval = Annotated[Positive, within(1, 99)]
Odds = Annotated[Small, within(0, 6)]
SearchTime = Annotated[int, Meta(ge=1, le=6)]
Supplies = dict[Supply, Annotated[Positive, within(1, 99)]]
Words = Annotated[tuple[Id, ...], Meta(min_length=1)]


class House(Record):
    """Intervals, durations and odds. A referee can change each of them at the table. Odds are in 6."""

    rounds_before_rest: Interval = 6
    turns_before_rest: Interval = 4
    rest_length: Annotated[Positive, within(1, 24)] = 2
    whole_rests: Interval = 6
    torch_rounds: Positive = 6
    candle_rounds: Positive = 6
    flask_rounds: Positive = 24
    safe_days: Interval = 3
    wandering_every: Interval = 2
    notice_odds: Odds = 3
    candle_odds: Odds = 1
    wandering_odds: Odds = 1
    catastrophe_odds: Odds = 1


class Class(Record):
    id: Id
    name: Name
    will: Annotated[int, Meta(ge=2, le=20)]
    bonus: Annotated[Small, within(0, 99)]
    armour_cap: Annotated[Small, within(0, 99)]
    talent: Literal["criticals", "locks", "healing", "spells"]
    hero: Name  # the name of its ready character
    figure: Line = ""
    tint: Line = ""


class Gear(Record):
    id: Supply
    name: Name
    cost: Small
    stack: Positive = 1  # how many go in a slot
    usual: Annotated[Small, within(0, 99)] = 0  # in the usual kit, for each member; a tool is one for the party
    tool: bool = False


class Spell(Record):
    """It rolls a d12 for each Will die. "bolt" deals that to one foe, and "burst" half to each. "sleep" takes that
    much Health of foes out of the fight, and "terror" routs them if it reaches the strongest's. "ward" gives the front
    that much Armour, and "mend" heals the worst hurt. "glow" is light for that many Rounds, and "feast"
    that many rations.
    """

    id: Id
    name: Name
    text: Line
    does: Literal["bolt", "burst", "sleep", "terror", "ward", "mend", "glow", "feast"]
    passion: Literal["sublime", "pathos"]


class Creature(Named, kw_only=True):
    """`tier` 0 lives in the wilderness, and 1 to 3 in the nearest to the farthest dungeon."""

    id: Id
    text: Prose
    tier: Tier
    number: Formula
    health: Positive
    damage: Annotated[int, Meta(ge=2, le=20)]  # the sides of its die
    morale: Difficulty  # for the party's Beauty Check, once it is at half strength; at 20 it never breaks
    temper: Annotated[int, Meta(ge=-10, le=6)] = 0  # on its 2d6 reaction: up to 5 attacks, 12 is generous
    attacks: Annotated[int, Meta(ge=1, le=6)] = 1  # by each, in a Bout
    shoots: bool = False  # it starts in Near
    talk: Prose = ""  # what it says or does if won over; with none, it cannot be talked to
    guardian: bool = False  # it keeps the last room of its dungeon, and is met nowhere else


class Place(Record):
    """A dungeon room, or a landmark. A search takes `search` Rounds or Turns, and turns up `found`."""

    id: Id
    name: Name
    text: Prose
    search: SearchTime = 1
    found: Prose = ""
    treasure: bool = False
    supplies: Supplies = {}
    figure: Line = ""
    tint: Line = ""


class Secret(Record):
    """Its `clue` is added to a place's text. It is found by trying something that has one of its `words` in it."""

    id: Id
    where: Literal["room", "landmark"]
    clue: Prose
    words: Words
    found: Prose
    gives: Literal["treasure", "way"] = "treasure"  # a "way" opens a wall of a room


class Trap(Record):
    """A trap in a room, or a hazard of the wilderness."""

    id: Id
    name: Name
    warning: Prose
    sprung: Prose
    damage: Formula
    difficulty: Difficulty = 13
    where: Literal["room", "wilderness"] = "room"


class Catastrophe(Record):
    id: Id
    text: Prose
    damage: Formula = "0"  # to each member
    spoils: Supply | None = None  # half of it is lost
    hours: Annotated[Small, within(0, 72)] = 0
    attack: bool = False
    wrecks: bool = False  # the camp


class Injury(Record):
    """It costs a point of a Passion or, with none, of Health."""

    id: Id
    name: Name
    passion: Passion | None = None


class Terrain(Record):
    """A search of one of its hexes takes `search` Turns, and turns up `found` and its `supplies`."""

    id: Id
    name: Name
    text: Annotated[tuple[Prose, ...], Meta(min_length=1)]
    glyph: Annotated[str, Meta(pattern=r"^[!-~]\Z")]
    look: Literal["floor", "rough", "water", "solid"]
    difficulty: Difficulty  # of the Vanguard's Check not to get lost
    search: SearchTime = 2
    found: Prose = ""
    supplies: Supplies = {}
    texture: Texture = ""  # how the map draws it, if its name does not say


class HiddenEntrance(Record):
    """A way to the middle of a dungeon, from a hex beside its door.

    A search at the door finds the `sign` that points there, and a search of that hex the `clue`. As with a secret, it
    is `found` by trying something that has one of its `words` in it.
    """

    sign: Prose
    clue: Prose
    words: Words
    found: Prose


class Dungeon(Record):
    """They are listed from the nearest. The last holds the great treasure."""

    id: Id
    name: Name
    rumour: Prose
    text: Prose
    prize: Prose
    distance: Annotated[int, Meta(ge=2, le=12)]
    size: tuple[Annotated[int, Meta(ge=2, le=8)], Annotated[int, Meta(ge=2, le=8)]]
    treasure: Formula  # the gold in each find
    hidden_entrance: HiddenEntrance | None = None
    figure: Line = ""
    tint: Line = ""


class Town(Record):
    name: Name
    text: Prose
    briefing: Prose
    ending: Prose
    figure: Line = ""
    tint: Line = ""


class Content(Manifest, kw_only=True):
    classes: Annotated[tuple[Class, ...], Meta(min_length=1)]
    gear: tuple[Gear, ...]
    town: Town
    dungeons: Annotated[tuple[Dungeon, ...], Meta(min_length=1, max_length=3)]
    terrains: Annotated[tuple[Terrain, ...], Meta(min_length=1)]
    spells: Annotated[tuple[Spell, ...], Meta(min_length=3)]
    creatures: tuple[Creature, ...]
    rooms: Annotated[tuple[Place, ...], Meta(min_length=1)]
    landmarks: Annotated[tuple[Place, ...], Meta(min_length=1)]
    secrets: tuple[Secret, ...]
    traps: Annotated[tuple[Trap, ...], Meta(min_length=1)]
    catastrophes: Annotated[tuple[Catastrophe, ...], Meta(min_length=1)]
    injuries: Annotated[tuple[Injury, ...], Meta(min_length=1)]
    house: House = House()
