"""The structs that a Torchlight pack is decoded into."""

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.games.torchlight.content.effects import (
    Amount,
    Bonus,
    Choose,
    Count,
    Effects,
    Needs,
    Positive,
    Talent,
)
from delvekit.packs.ranges import within
from delvekit.packs.schema import Id, Line, Manifest, Name, Named, Prose, Record

Score = Annotated[int, Meta(ge=1, le=1_000_000), within(1, 99)]
Level = Annotated[int, Meta(ge=1, le=1_000_000), within(1, 99)]
Indicator = Literal["modifier", "encounter", "search"]
Way = Literal["ahead", "left", "right"]
Terrain = Literal["uneven", "flooded", "cramped", "gloom", "open"]
Row = Annotated[tuple[Id, ...], Meta(min_length=10, max_length=10)]
Table = Annotated[tuple[Row, ...], Meta(min_length=10, max_length=10)]


class Power(Record):
    """What a Sharyah does when it is woken. A try, good or bad, spends it until it recharges.

    At rest: "heal" restores `amount` endurance (0 is all of it), and "kindle" lights one more torch.
    At a modified room's door: "calm" lifts the modifier.
    Before a fight: "blast" deals `amount`, "ward" adds `amount` to CV, and "dazzle" works as a flash charge.
    """

    does: Literal["heal", "kindle", "calm", "blast", "ward", "dazzle"]
    recharge: Literal["fight", "level", "quest"]
    amount: Amount = 0
    test: bool = True

    @property
    def is_for_fights(self) -> bool:
        return self.does in ("blast", "ward", "dazzle")


class Item(Named, kw_only=True):
    id: Id
    kind: Literal["weapon", "armour", "food", "torch", "flash", "tool", "quest", "sharyah"]
    text: Prose
    cost: Amount = 0  # 0 is not for sale
    max_bought: Count | None = None
    max_carried: Count | None = None  # Strong Back ignores it
    weightless: bool = False  # never counts as a found item
    unique: bool = False  # a second one is never offered
    cv: Bonus = 0  # for a weapon in hand, or armour worn
    agility: Bonus = 0  # on agility tests, for armour worn
    slot: Id = "body"  # one piece of armour is worn in each slot
    pair: Id | None = None  # its CV counts only while this other piece is worn too
    family: Id | None = None  # the weapon that this one counts as
    max_damage: Annotated[int, Meta(ge=1, le=20), within(1, 4)] = 4  # no blow of the hero's deals more than 4
    heals: Amount = 0
    power: Power | None = None

    @property
    def counts_as(self) -> str:
        return self.family or self.id

    @property
    def is_dagger(self) -> bool:
        return self.counts_as == "dagger"


class Creature(Named, kw_only=True):
    id: Id
    text: Prose
    cv: Annotated[int, Meta(ge=0, le=1_000_000), within(0, 99)]
    endurance: Positive
    motivation: Literal["persistent", "territorial", "ambivalent"]
    dreyadim: bool = False
    aversions: tuple[Id, ...] = ()
    accepts: tuple[Id, ...] = ()  # items, any one of which buys a way past it
    weapons: dict[Id, Bonus] = {}  # on the hero's CV, by weapon family
    terrain: dict[Terrain, Bonus] = {}  # on its own CV
    ignores_minor: bool = False  # 1-point blows do nothing to it
    eyeless: bool = False  # cannot be blinded
    ignores_armour: bool = False
    minor_damage: Count = 1
    heavy_damage: Count = 4
    first_round: Bonus = 0  # on its CV in round one
    wounded: Bonus = 0  # on its CV at half endurance or less
    drains: Amount = 0  # endurance it regains from each blow it lands
    flees_at: Amount = 0  # it runs at this endurance or less
    first_heavy_blow: Literal["snuff", "steal-food", "disarm"] | None = None
    slain: Effects = ()


class Feature(Record):
    """Something the hero may do in a cleared room, on any visit: once, or with `again` while `needs` holds."""

    id: Id
    label: Name
    then: Effects
    needs: Needs | None = None
    again: bool = False


class Section(Record):
    """A map section. On entry come its modifier, its encounter and its `effects`; then the search is offered."""

    id: Id
    name: Name
    text: Prose
    exits: tuple[Way, ...] = ()
    indicators: tuple[Indicator, ...] = ()
    shape: Literal["room", "passage", "cave"] = "room"
    large: bool = False
    once: bool = False
    way_down: bool = False
    levels: tuple[Level, ...] = ()  # if given, it is rolled again on any other level
    terrain: tuple[Terrain, ...] = ()
    effects: Effects = ()
    features: tuple[Feature, ...] = ()


class Entry(Record):
    """One line of the encounter, search, trap or discarded-object list."""

    roll: Positive
    name: Name
    text: Prose
    effects: Effects = ()


class Modifier(Entry):
    """Its `effects` come once, on first going in. The rest lasts."""

    terrain: tuple[Terrain, ...] = ()
    cv: Bonus = 0  # on the hero's CV in this room
    weapons: dict[Id, Bonus] = {}  # likewise, by weapon family
    toll: Amount = 0  # endurance lost on every entry

    @property
    def way_through(self) -> Choose | None:
        """A modifier that opens with a choice asks it at the door, since any answer means going in."""
        return self.effects[0] if self.effects and isinstance(self.effects[0], Choose) else None


class Tables(Record):
    """The room tables, as row then column: three for the quest's levels, and one for all below."""

    level_1: Table
    level_2: Table
    level_3: Table
    deep: Table


class Note(Record):
    """A deed that the pack can record. `text` is what the sheet says once it is done."""

    id: Id
    text: Line = ""


class QuestStep(Record):
    """A step is done when its deed is. Until then its section can turn up again on a deeper level."""

    goal: Name
    deed: Id
    section: Id
    level: Level


class Quest(Record):
    briefing: Prose
    steps: Annotated[tuple[QuestStep, ...], Meta(min_length=1)]


class Objective(Record):
    """A Free Play objective. With `level`, only what is done on that level counts.

    "stairs": find `count` ways down.      "depth": die on level `count` or deeper.
    "sharyah": find `count` kinds.         "slay": defeat `count` creatures, or slay as many of `targets`.
    "reach": clear `section`.              "hold": carry all of `targets`.
    "deed": do the deed in `targets`. Until it is done, `section` can turn up again on a deeper level.
    """

    id: Id
    label: Name
    kind: Literal["stairs", "depth", "sharyah", "slay", "reach", "hold", "deed"]
    ending: Prose
    count: Positive = 1
    level: Level | None = None
    targets: tuple[Id, ...] = ()
    section: Id | None = None


class ReadyHero(Record):
    id: Id
    name: Name
    text: Line
    strength: Score
    agility: Score
    luck: Score
    intuition: Score
    endurance: Positive
    weapon: Id
    talents: tuple[Talent, ...] = ()
    armour: Id | None = None
    gear: dict[Id, Count] = {}  # everything else bought, spare weapons included
    figure: Line = ""  # how the page draws the hero; see docs/figures.md
    tint: Line = ""


class Creation(Record):
    """The points to spend, and each attribute's lowest and highest value. The defaults are the usual game's."""

    attribute_points: Positive = 50
    equipment_points: Annotated[int, Meta(ge=1, le=1000), within(1, 1000, limit=1000)] = 50
    strength: tuple[Score, Score] = (3, 8)
    agility: tuple[Score, Score] = (3, 8)
    luck: tuple[Score, Score] = (3, 8)
    intuition: tuple[Score, Score] = (3, 8)
    endurance: tuple[Positive, Positive] = (15, 35)


class Landmarks(Record):
    """The sections that the rules place without a roll."""

    entrance: Id  # where the game starts
    landing: Id  # the foot of any stair
    shortcut: Id  # where an automatic level down arrives
    passage: Id  # what a judgement call puts in
    last_stair: Id  # the way down in a level's last, walled-in square


class Content(Manifest, kw_only=True):
    creation: Creation
    landmarks: Landmarks
    quest: Quest
    tables: Tables
    heroes: Annotated[tuple[ReadyHero, ...], Meta(min_length=1)]
    items: tuple[Item, ...]
    creatures: tuple[Creature, ...]
    sections: tuple[Section, ...]
    modifiers: tuple[Modifier, ...]
    encounters: tuple[Entry, ...]
    searches: tuple[Entry, ...]
    traps: tuple[Entry, ...]
    objects: tuple[Entry, ...]
    deeds: tuple[Note, ...] = ()
    objectives: tuple[Objective, ...] = ()
