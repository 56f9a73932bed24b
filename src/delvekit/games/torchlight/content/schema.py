"""The structs that a Torchlight pack is decoded into."""

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.games.torchlight.content.effects import (
    Amount,
    Bonus,
    Choose,
    Count,
    Effects,
    Level,
    Needs,
    Option,
    Positive,
    Talent,
)
from delvekit.packs.counters import Counter
from delvekit.packs.ranges import within
from delvekit.packs.schema import Id, Line, Manifest, Name, Named, Prose, Record
from delvekit.packs.tables import Span, Weight

Score = Annotated[int, Meta(ge=1, le=1_000_000), within(1, 99)]
Few = Annotated[int, Meta(ge=0, le=100)]
Indicator = Literal["modifier", "encounter", "search"]
Way = Literal["ahead", "left", "right"]
Terrain = Literal["uneven", "flooded", "cramped", "gloom", "open"]
Occasion = Literal["start", "level", "room", "move", "victory", "needs"]
Beyond = Annotated[str, Meta(pattern=r"^(\?|[a-z0-9]+(-[a-z0-9]+)*)\Z", max_length=40)]
ROLLED = "?"
"""Beyond a door, a room from the level's table."""


class Power(Record):
    """What a Sharyah does when it is woken. A try, good or bad, spends it until it recharges."""

    does: Literal["heal", "kindle", "calm", "blast", "ward", "dazzle"]
    """At rest, "heal" restores endurance and "kindle" lights a torch. At a door, "calm" lifts a modifier. Before a
    fight, "blast" wounds the foe, "ward" adds to combat value, and "dazzle" works as a flash charge."""
    recharge: Literal["fight", "level", "quest"]
    """It has one try in each of these."""
    amount: Amount = 0
    """How much it heals, deals or adds. To heal 0 is to heal all."""
    test: bool = True
    """Whether waking it takes an intuition test."""

    @property
    def is_for_fights(self) -> bool:
        return self.does in ("blast", "ward", "dazzle")


class Item(Named, kw_only=True):
    """Something to buy, find or carry."""

    id: Id
    """What effects and conditions call it."""
    kind: Literal["weapon", "armour", "food", "torch", "flash", "tool", "quest", "sharyah"]
    """A "tool" does only what conditions and its `use` give it. A "quest" item cannot be dropped or left."""
    text: Prose
    """Its description. Its figures are added for you."""
    cost: Amount = 0
    """Its price in equipment points. At 0 it is not for sale."""
    max_bought: Count | None = None
    """The most that can be bought."""
    max_carried: Count | None = None
    """The most that can be carried without a Strong Back."""
    weightless: bool = False
    """Whether it is left out of the count of found items."""
    unique: bool = False
    """Whether a second one is never offered."""
    cv: Bonus = 0
    """Added to combat value, for a weapon in hand or armour worn."""
    agility: Bonus = 0
    """Added on agility tests, for armour worn."""
    slot: Id = "body"
    """Where armour is worn. One piece goes in each slot."""
    pair: Id | None = None
    """Its `cv` counts only while this other piece is worn too."""
    family: Id | None = None
    """The weapon that this one counts as."""
    max_damage: Annotated[int, Meta(ge=1, le=20), within(1, 4)] = 4
    """The most that a blow of it deals. No blow of the hero's deals more than 4."""
    heals: Amount = 0
    """The endurance that food restores."""
    power: Power | None = None
    """What a Sharyah does."""
    use: Effects = ()
    """What happens when the hero uses it up, which can be done in any cleared room."""

    @property
    def counts_as(self) -> str:
        return self.family or self.id

    @property
    def is_dagger(self) -> bool:
        return self.counts_as == "dagger"


class Mood(Record):
    """How a creature is if the hero meets it while something holds."""

    needs: Needs
    """The condition."""
    cv: Bonus
    """Added to its combat value for that meeting."""
    text: Prose
    """What the player reads after its own text. The figure is added for you."""


class Creature(Named, kw_only=True):
    """A foe. Its quirks are put into words for you."""

    id: Id
    """What a `fight` calls it."""
    text: Prose
    """What the player reads on meeting it."""
    cv: Annotated[int, Meta(ge=0, le=1_000_000), within(0, 99)]
    """Its combat value. The ready heroes have about 18."""
    endurance: Positive
    """Its health."""
    motivation: Literal["persistent", "territorial", "ambivalent"]
    """A retreat from it takes two luck tests, one, or none."""
    pronoun: Literal["it", "he", "she"] = "it"
    """What sentences call it."""
    dreyadim: bool = False
    """Whether it is spectral, so that Dreya'dim Bane helps against it and Beast Slayer does not."""
    aversions: tuple[Id, ...] = ()
    """The Sharyah that can drive it off."""
    accepts: tuple[Id, ...] = ()
    """Items, any one of which buys a way past it."""
    weapons: dict[Id, Bonus] = {}
    """Added to the hero's combat value, by the family of the weapon in hand."""
    terrain: dict[Terrain, Bonus] = {}
    """Added to its own combat value, by the room's terrain."""
    ignores_minor: bool = False
    """Whether 1-point blows do nothing to it."""
    eyeless: bool = False
    """Whether it cannot be blinded."""
    ignores_armour: bool = False
    """Whether armour adds nothing against it."""
    minor_damage: Count = 1
    """What it deals when it wins a round by 1 to 3."""
    heavy_damage: Count = 4
    """What it deals when it wins a round by 4 or more."""
    first_round: Bonus = 0
    """Added to its combat value in round one."""
    wounded: Bonus = 0
    """Added to its combat value at half endurance or less."""
    drains: Amount = 0
    """Endurance that it regains from each blow that it lands."""
    flees_at: Amount = 0
    """It runs at this endurance or less."""
    first_heavy_blow: Literal["snuff", "steal-food", "disarm"] | None = None
    """What its first heavy blow also does: puts out a torch, takes food, or costs the hero 3 for a round."""
    slain: Effects = ()
    """What follows its death. It may not lead to another fight."""
    tactics: Annotated[tuple[Option, ...], Meta(max_length=12)] = ()
    """Other things to try before the first round, of which the hero may try one. See the effect `sway`."""
    moods: Annotated[tuple[Mood, ...], Meta(max_length=12)] = ()
    """Of these, the first whose `needs` hold makes it easier or harder, wherever it is met."""

    @property
    def object(self) -> str:
        return {"it": "it", "he": "him", "she": "her"}[self.pronoun]

    @property
    def possessive(self) -> str:
        return {"it": "its", "he": "his", "she": "her"}[self.pronoun]


class Feature(Record):
    """Something that the hero may do in a cleared room, on any visit."""

    id: Id
    """Tells it from the room's other features."""
    label: Name
    """Its words in the menu."""
    then: Effects
    """What follows from it."""
    needs: Needs | None = None
    """It is offered only while this holds."""
    again: bool = False
    """Whether it can be done more than once."""


class Door(Record):
    """A door with more to it than where it leads. It is the same door from both sides."""

    to: Beyond = ROLLED
    """The section beyond, or "?" for a rolled room."""
    label: Line = ""
    """What the hero sees from this side before going through, such as "a stair that smells of eels"."""
    needs: Needs | None = None
    """It is open only while this holds."""
    shut: Line = ""
    """What the player is told while it is not open."""
    hidden: bool = False
    """Whether it looks like wall while it is not open."""


class Doors(Record):
    """A keyed room's fixed exits. Each is a section's id, "?" for a rolled room, or a table. The way back is added."""

    north: Door | Beyond | None = None
    """The door to the square above."""
    east: Door | Beyond | None = None
    """The door to the square on the right."""
    south: Door | Beyond | None = None
    """The door to the square below."""
    west: Door | Beyond | None = None
    """The door to the square on the left."""


class Section(Record):
    """A room, one square of the map. On entry come its modifier, encounter and `effects`; then any search."""

    id: Id
    """What doors, tables and `goto` call it."""
    name: Name
    """Its heading."""
    text: Prose
    """What the player reads there."""
    exits: tuple[Way, ...] = ()
    """For a rolled room, its ways on to more rolled rooms, as the hero sees them on coming in."""
    doors: Doors | None = None
    """For a keyed room, its fixed exits."""
    indicators: tuple[Indicator, ...] = ()
    """The lists that are rolled on here."""
    shape: Literal["room", "passage", "cave"] = "room"
    """How the map draws it."""
    large: bool = False
    """Whether it is replaced by a passage when it is rolled beside other rooms."""
    once: bool = False
    """Whether it can be rolled only once in a game."""
    way_down: bool = False
    """Whether it has stairs to the next level."""
    below: Id | None = None
    """Gives it stairs that lead to this section, on the next level."""
    levels: tuple[Level, ...] = ()
    """If given, it can be rolled on these levels only."""
    needs: Needs | None = None
    """It can be rolled only while this holds."""
    weight: Weight | None = None
    """With no `tables`, its share of the rolls. A rolled room has 1, and a keyed room or a landmark none."""
    terrain: tuple[Terrain, ...] = ()
    """The ground, which helps or hinders some creatures."""
    effects: Effects = ()
    """What happens on first coming in. With no doors, exits or features, they happen on every visit."""
    returning: Effects = ()
    """What happens on each later visit."""
    features: tuple[Feature, ...] = ()
    """What the hero may choose to do here."""


class Entry(Record, kw_only=True):
    """One line of the encounter, search, trap or discarded-object list."""

    id: Id | None = None
    """If all of a list's entries have one, another pack can change an entry by it."""
    roll: Positive | Span | None = None
    """The roll that gives it, or a range such as "3-5". Rolls run from 1 with no gap."""
    weight: Weight = 1
    """With no `roll`, its share of the rolls."""
    name: Name
    """What it is called, and what is blamed if it kills."""
    text: Prose
    """What the player reads."""
    effects: Effects = ()
    """What happens."""
    needs: Needs | None = None
    """It can come up only while this holds."""
    once: bool = False
    """Whether it can come up only once in a game."""


class Modifier(Entry, kw_only=True):
    """Something amiss in a room, seen from its door. Its `effects` come once, on first going in. The rest lasts."""

    terrain: tuple[Terrain, ...] = ()
    """Added to the room's own terrain."""
    cv: Bonus = 0
    """Added to the hero's combat value in this room."""
    weapons: dict[Id, Bonus] = {}
    """Added to the hero's combat value in this room, by the family of the weapon in hand."""
    toll: Amount = 0
    """Endurance lost on every entry."""

    @property
    def way_through(self) -> Choose | None:
        """A modifier that opens with a choice asks it at the door, since any answer means going in."""
        return self.effects[0] if self.effects and isinstance(self.effects[0], Choose) else None


class Share(Record):
    """A row of a room table that comes up on more than one roll."""

    section: Id
    """The section's id."""
    roll: Positive | Span | None = None
    """The roll that gives it, or a range such as "3-5"."""
    weight: Weight = 1
    """With no `roll`, its share of the rolls."""


Table = tuple[Share | Annotated[tuple[Id, ...], Meta(min_length=1)] | Id, ...]


class Tables(Record):
    """The room tables. Each lists sections by id, or with a weight or range. Ten rows of ten take two d10s."""

    level_1: Table = ()
    """For level 1. Left out, it has every rolled room, by its `weight`."""
    level_2: Table = ()
    """For level 2. Left out, it is the table above."""
    level_3: Table = ()
    """For level 3. Left out, it is the table above."""
    deep: Table = ()
    """For every level below 3. Left out, it is the table above."""


class Note(Record):
    """A deed that the pack can record."""

    id: Id
    """What effects, conditions and text call it."""
    text: Line = ""
    """What the sheet says once it is done."""


class Trigger(Record):
    """A rule of the adventure's own, which works wherever the hero is."""

    id: Id
    """Tells it from the other triggers."""
    name: Name
    """What is blamed if it kills, such as "hunger"."""
    effects: Effects
    """What happens."""
    on: Occasion = "needs"
    """When: at the "start", on each new "level", in each new "room", on every "move" between rooms, after each
    "victory" in a fight, or whenever its "needs" come to hold."""
    needs: Needs | None = None
    """It happens only if this holds."""
    once: bool = False
    """Whether it happens only once in a game."""


class Epilogue(Record):
    """A sentence or two after the ending. All that apply are told, in order."""

    text: Prose
    """The words."""
    needs: Needs | None = None
    """It is told only if this holds at the end."""
    outcome: Literal["won", "lost"] | None = None
    """It is told only after a win, or only after a loss. Left out, it follows either."""


class QuestStep(Record):
    """A step is done when its deed is. Until then its section can be rolled again on a deeper level."""

    goal: Name
    """What the sheet tells the player to do."""
    deed: Id
    """The deed that completes it."""
    section: Id | None = None
    """Where it is done. Left out, it is the first section that has the deed."""
    level: Level = 1
    """The level on which the player should look."""
    needs: Needs | None = None
    """The step is on the sheet only while this holds."""


class Quest(Record):
    """What the hero has come for. The effect `win` completes it."""

    briefing: Prose
    """What the player reads on setting out."""
    steps: tuple[QuestStep, ...] = ()
    """The goals that the sheet lists, in order."""


class Objective(Record):
    """A Free Play objective."""

    id: Id
    """What the option `objective` calls it."""
    label: Name
    """Its words in the menu and on the sheet."""
    kind: Literal["stairs", "depth", "sharyah", "slay", "reach", "hold", "deed"]
    """Find `count` "stairs", die at a "depth" of `count` or more, find `count` kinds of "sharyah", "slay" `count`
    creatures or `targets`, "reach" and clear `section`, "hold" all of `targets`, or do the "deed" in `targets`."""
    ending: Prose
    """What the player reads on meeting it."""
    count: Positive = 1
    """How many, or how deep."""
    level: Level | None = None
    """If given, only what is done on this level counts."""
    targets: tuple[Id, ...] = ()
    """The creatures, items or deed that it asks for."""
    section: Id | None = None
    """Where it is met. Until then, this section can be rolled again on a deeper level."""


class ReadyHero(Record):
    """A ready character, who must be legal under `creation`. The first is the one of the quick start."""

    id: Id
    """What the option `hero` calls them."""
    name: Name
    """Their name."""
    text: Line
    """A few words to follow the name in the menu."""
    strength: Score
    """Adds to combat value, and is tested to lift, force and hold on."""
    agility: Score
    """Adds to combat value, and is tested to jump, climb and dodge."""
    luck: Score
    """Is tested to retreat, and when only chance can help."""
    intuition: Score
    """Is tested to notice things and to wake a Sharyah."""
    endurance: Positive
    """Their health."""
    weapon: Id
    """The weapon in hand, which must be for sale."""
    talents: tuple[Talent, ...] = ()
    """Two at most."""
    armour: Id | None = None
    """The armour worn, which must be for sale."""
    gear: dict[Id, Count] = {}
    """How many of everything else they have bought, spare weapons included."""
    figure: Line = ""
    """How the page draws them. The manual's page of figures lists them."""
    tint: Line = ""
    """The colour of their figure."""


class Creation(Record):
    """How a character is made. The defaults are the usual game's."""

    attribute_points: Positive = 50
    """What the five attributes must come to."""
    equipment_points: Annotated[int, Meta(ge=1, le=1000), within(1, 1000, limit=1000)] = 50
    """What there is to spend in the shop."""
    strength: tuple[Score, Score] = (3, 8)
    """The lowest and highest strength."""
    agility: tuple[Score, Score] = (3, 8)
    """The lowest and highest agility."""
    luck: tuple[Score, Score] = (3, 8)
    """The lowest and highest luck."""
    intuition: tuple[Score, Score] = (3, 8)
    """The lowest and highest intuition."""
    endurance: tuple[Positive, Positive] = (15, 35)
    """The lowest and highest endurance."""


class House(Record):
    """House rules. The defaults are the usual game's, and the sheet lists each one that is changed."""

    levels: Level | None = None
    """The quest's last level, whose stairs are choked. Left out, it is the deepest that the pack makes use of."""
    torches: Annotated[int, Meta(ge=1, le=20)] = 3
    """The torches that every hero is given."""
    torch_rooms: Few = 0
    """A torch burns out after this many new rooms. At 0, torches do not burn down."""
    carry_limit: Few = 6
    """How many found items can be carried."""
    secret_door_heals: Few = 5
    """The endurance that a secret door restores, once a level."""
    stairs_heal: Few = 0
    """The endurance regained on reaching each level after the first."""
    victory_heals: Few = 0
    """The endurance regained after winning a fight."""
    shortcut_rooms: Few = 5
    """How many one-off rooms on the record buy a way down. At 0, none do."""
    foe_cv: Bonus = 0
    """Added to every creature's combat value."""


class Landmarks(Record):
    """The sections that the rules place without a roll."""

    entrance: Id | None = None
    """Where the game starts. Left out, it is the first section."""
    landing: Id | None = None
    """The foot of any stair that has no `below`. Left out, it is a plain room."""
    shortcut: Id | None = None
    """Where a way down that is bought with the record arrives. Left out, it is the landing."""
    passage: Id | None = None
    """What is put in for a rolled room that does not fit. Left out, it is a plain passage."""
    last_stair: Id | None = None
    """The way down in a level's last, walled-in square. Left out, it is a plain stair."""


class Content(Manifest, kw_only=True):
    """A Torchlight adventure. Beside its game and name, it needs only a quest and sections."""

    quest: Quest
    """The briefing and the goals."""
    sections: Annotated[tuple[Section, ...], Meta(min_length=1)]
    """The rooms, keyed or rolled."""
    creation: Creation = Creation()
    """How a character is made."""
    house: House = House()
    """House rules."""
    landmarks: Landmarks = Landmarks()
    """The sections that the rules place."""
    tables: Tables = Tables()
    """Which rooms are rolled on each level."""
    heroes: tuple[ReadyHero, ...] = ()
    """The ready characters. Left out, they are the usual three, with the usual shop."""
    items: tuple[Item, ...] = ()
    """All that can be bought or found."""
    creatures: tuple[Creature, ...] = ()
    """All that can be fought."""
    modifiers: tuple[Modifier, ...] = ()
    """Rolled at the door of a room with the indicator "modifier"."""
    encounters: tuple[Entry, ...] = ()
    """Rolled in a room with the indicator "encounter"."""
    searches: tuple[Entry, ...] = ()
    """Rolled when a room with the indicator "search" is searched."""
    traps: tuple[Entry, ...] = ()
    """Rolled by the effect `roll`."""
    objects: tuple[Entry, ...] = ()
    """Discarded objects, rolled by the effect `roll`."""
    deeds: tuple[Note, ...] = ()
    """What can be done once, and remembered."""
    counters: tuple[Counter, ...] = ()
    """Numbers and flags that the adventure keeps."""
    triggers: tuple[Trigger, ...] = ()
    """Rules of the adventure's own."""
    epilogues: tuple[Epilogue, ...] = ()
    """What is told after an ending."""
    objectives: tuple[Objective, ...] = ()
    """Free Play's aims."""
