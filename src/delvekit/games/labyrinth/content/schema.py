"""The structs that a Labyrinth pack is decoded into. Every table of the game is here."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.games.labyrinth.content.effects import MOST_LEVELS, Band, Depth, Effect, Face, Happening, Room, Table
from delvekit.packs.counters import Counter, When
from delvekit.packs.ranges import within
from delvekit.packs.schema import Formula, Id, Line, Manifest, Name, Named, Prose, Record
from delvekit.packs.tables import Span, Weight

Small = Annotated[int, Meta(ge=0, le=99)]
InSix = Annotated[int, Meta(ge=0, le=6)]
Potential = tuple[Small, Small, Small]
Edges = Annotated[str, Meta(pattern=r"^[WDC]{4}\Z")]
"""Clockwise: wall, door or corridor."""
Letter = Annotated[str, Meta(pattern=r"^[A-Z]\Z")]
Worth = Annotated[int, Meta(ge=0), within(0, 100_000)]
Price = Annotated[int, Meta(ge=1), within(1, 100_000, limit=10**99)]
"""One that nobody can pay does no harm, since it is never added to anything that is saved."""
Grid = tuple[Annotated[tuple[Band, ...], Meta(min_length=1)], ...]
Power = Literal[
    "fire", "stench", "lightning", "heads", "petrify", "regenerate", "charm", "armour", "burst", "steal", "lead"
]


class Profile(Record):
    """A hero, or a race of apprentices."""

    id: Id
    """What the option "party" and the actions call them."""
    name: Name
    """A hero's name, or the one suggested for an apprentice."""
    race: Name
    """Such as "dwarf". A choice may need one of a race."""
    st: Annotated[int, Meta(ge=1, le=99)]
    """Strength, which wounds and spells use up."""
    rv: Small
    """Resistance: spells and curses fail on a D6 of this or less."""
    cb: Small = 0
    """Combat bonus, added to every blow."""
    potential: Potential = (0, 0, 0)
    """How many spells they can use under the red, yellow and blue suns. Apprentices roll theirs."""
    weapons: Annotated[tuple[Id, ...], Meta(max_length=2)] = ()
    """The weapons that they begin with, the primary one first."""
    skills: dict[Id, Small] = {}
    """Skill with weapons, by id, and the abilities "gate", "traps" and "negotiation"."""
    names: tuple[Name, ...] = ()
    """Other names for a race's apprentices."""
    figure: Line = ""
    """How the page draws them."""
    tint: Line = ""
    """The colour of their figure."""


class Weapon(Record):
    """A column of the wound table. The rules need "claws", "bow" and "dagger"."""

    id: Id
    """What heroes, monsters and skills call it."""
    name: Name
    """What players call it."""
    wounds: Annotated[tuple[Small, ...], Meta(min_length=1)]
    """The wounds for totals of 3 or less, 4, 5 and so on. The last serves for any higher."""
    reach: Literal["melee", "shot", "thrown", "natural"] = "melee"
    """Used in front, shot from the second rank, thrown from there once a fight, or a monster's own."""
    hits: tuple[Line, ...] = ()
    """Verbs for its blow, such as "slashes"."""


class Monster(Named, kw_only=True):
    """A kind of monster, or one named foe."""

    id: Id
    """What bands and effects call it."""
    st: Formula
    """Its strength, rolled for each one, such as "2D6+1"."""
    cb: Small = 0
    """Its combat bonus, added to every blow."""
    rv: Small = 1
    """It resists spells on a D6 of this or less."""
    treasure: tuple[Letter, Letter] | None = None
    """Its hoard's letter in a room, and when wandering. With none, it has nothing."""
    nv: Small | None = None
    """What is taken off the roll to talk past it. With none, it neither talks nor takes gold."""
    weapon: Id | None = None
    """With none, it fights with claws. With a bow, it shoots from its second rank."""
    power: Power | None = None
    """What sets it apart in a fight. The manual's page on writing a Labyrinth adventure explains each."""
    named: bool = False
    """There is only one: it is met once, cannot be charmed or put to sleep, and the ending tells its fall."""
    slain: tuple[Effect, ...] = ()
    """What befalls the party's leader after a fight in which any of this kind was slain."""
    text: Prose = ""
    """What it looks like, told on first meeting."""
    signs: tuple[Line, ...] = ()
    """What is noticed first, of one or of many, such as "Claws click on stone"."""
    hits: tuple[Line, ...] = ()
    """Verbs for its blow, such as "bites"."""
    falls: tuple[Line, ...] = ()
    """How it dies, such as "crumbles to dust"."""


class Dweller(Record):
    """One row of a level's table of monsters."""

    monster: Id
    """Their kind."""
    count: Formula = "1"
    """How many, such as "D3+1"."""
    escort: Band | None = None
    """Others who come with them."""
    roll: Face | Span | None = None
    """The roll that gives them, or a range such as "1-3". With none, the row takes its place in the list."""
    weight: Weight = 1
    """How many faces of the die the row has, if it has no `roll`."""


class Scenery(Record):
    """What a new tile is like, if it is not a written room. None of it bears on the rules."""

    corridors: tuple[Line, ...] = ()
    """Clauses, such as "the air turns sour"."""
    rooms: tuple[Line, ...] = ()
    """What a door opens on, such as "a low vault"."""
    gate: Prose = ""
    """Told at the first sight of the goal."""


class Level(Record):
    """One level of the maze. Whatever it leaves out is as in the pack as a whole."""

    name: Line = ""
    """Such as "the Cisterns"."""
    text: Prose = ""
    """Told when the party first comes to it."""
    tint: Line = ""
    """The colour of its map and of the stage behind its fights: one of the tints that figures take."""
    st: Small = 0
    """Added to each monster's strength."""
    cb: Small = 0
    """Added to each monster's combat bonus."""
    nv: Small = 0
    """Added to how hard monsters are to talk past."""
    count: Annotated[int, Meta(ge=1, le=3)] = 1
    """Multiplies the number in a band that is rolled."""
    treasure: Small = 0
    """How many places each hoard moves along the list of hoards."""
    xp: Small = 1
    """Multiplies experience."""
    dwellers: tuple[Dweller, ...] = ()
    """Who is met in its rooms, in place of `room_monsters`."""
    wanderers: tuple[Dweller, ...] = ()
    """Who wanders it. With none, its dwellers do."""
    traps: Id = "traps"
    """The table that its doors and chests roll on."""
    features: tuple[Id, ...] = ()
    """Tables that take the place of whatever a tile has to examine. Stairs and mirrors stay."""
    occupied: InSix | None = None
    """Its own figure for the house rule of this name."""
    wandering: InSix | None = None
    """Its own figure for the house rule of this name."""
    trapped_doors: InSix | None = None
    """Its own figure for the house rule of this name."""
    scenery: Scenery | None = None
    """Its own corridors and rooms."""


class Spell(Record):
    """A spell. The first in the list are the ones suggested."""

    id: Id
    """The rules know what it does by this, so it must be one of the bundled spells' ids."""
    name: Name
    """What players call it."""
    text: Line
    """What it does, in a few words."""
    cost: Small
    """The ST that its caster pays."""
    when: Literal["combat", "other", "meeting", "negotiation", "bribery", "aftermath"]
    """When it can be cast. "other" is between fights."""
    resisted: bool = False
    """Whether a resistance check cancels it."""
    dice: Formula = "0"
    """How much it wounds, heals or adds."""
    in_play_only: bool = False
    """Whether it can only be learned in the maze."""


class Hoard(Record):
    """A kind of treasure. List them from the poorest to the richest."""

    letter: Letter
    """What monsters and "treasure" effects call it."""
    gold: tuple[Small, Formula] = (0, "0")
    """The most that a D6 may show for there to be gold, and how much."""
    jewels: tuple[Small, Formula] = (0, "0")
    """The most that a D6 may show for there to be jewels, and how many."""
    items: tuple[Small, Formula] = (0, "0")
    """The most that a D6 may show for there to be magic, and how many rolls on "magic-items"."""
    chest: bool = False
    """Whether it comes in a chest, which may be trapped."""


class Item(Named, kw_only=True):
    """A magic item. Until it is tried, only the first word of its name is seen."""

    id: Id
    """What "item" effects call it."""
    text: Line
    """What it does, in a few words."""
    potion: bool = False
    """Whether it is drunk. A potion has two doses, and tasting uses one."""
    effects: tuple[Effect, ...] = ()
    """What happens on tasting a potion, or putting anything else on."""
    power: Literal["antidote", "identify", "mind"] | None = None
    """It wards off poison, names potions untasted, or wounds a foe for 1 ST."""
    spell: Id | None = None
    """A ring's one free cast in each adventure, or what a potion does in a fight."""
    charms: Literal["armed", "unarmed"] | None = None
    """The foes on which a potion of Charm works."""


class Tile(Record):
    """Some tiles alike in the cup. Edges run clockwise: W a wall, D a door, C a corridor."""

    id: Id
    """Its own name, which players never see."""
    count: Annotated[int, Meta(ge=1, le=200)]
    """How many are in the cup."""
    beyond_door: Edges
    """The face that is laid beyond a door. It is a room, unless it has a corridor."""
    corridor: Edges
    """The face that is laid at the end of a corridor."""
    feature: Id | None = None
    """What the room holds: "stairs", "mirror", or a table to examine."""


class Bribery(Record):
    """The chance that monsters take gold. With no rows, none does."""

    columns: tuple[Small, ...] = ()
    """The highest ST + NV of the strongest monster, for each column but the last."""
    rows: dict[Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,4}\Z")], tuple[Small, ...]] = {}
    """For each sum of gold, the most that a D6 may show in each column."""


class Gate(Record):
    """Where the goal lies, and who guards it."""

    lord: Id | None = None
    """The monster who stands behind the guard. His death dismisses it."""
    guard: Band | None = None
    """Those who stand before him. The level does not change their number."""
    blasts: Small = 0
    """How many times a round the goal casts Blast while its lord lives."""
    levels: tuple[Depth, ...] = ()
    """The levels that it may be on, one of which is rolled. With none, it is on the deepest."""
    distance: Formula = "D6+2"
    """How many new tiles must be laid on that level to find it, once the distance is known."""
    mirrors: bool = True
    """Whether mirrors must tell its level and distance. If not, both are known from the start."""


class Goal(Record):
    """What the party must do before it walks out."""

    deed: Literal["break", "slay", "choose", "gather"] = "break"
    """Break it with the "gate" ability, slay its lord, answer its `room` with an "achieve" effect, or meet `when`."""
    name: Name = "Black Gate"
    """The place or thing that is sought, as it reads after "the"."""
    room: Id | None = None
    """The written room that the goal lies in. It is found nowhere else."""
    when: When | None = None
    """The goal is won as soon as this holds. To "gather" is the only deed that has no place to find."""
    opening: Prose = ""
    """What the players read before they begin."""
    aim: Line = ""
    """The task in a sentence, for the sheet."""
    done: Prose = ""
    """Told when the goal is won, and the party has still to get out."""
    won: Prose = ""
    """The last words of a game that is won."""
    lost: Prose = ""
    """The last words of a game that is lost."""
    entrance: Name = "Maze Gate"
    """The way in and out, as it reads after "the"."""
    ability: Name = "Black Gate"
    """What players call the "gate" ability, such as "Lore"."""
    figure: Line = "gate"
    """How the map draws the goal."""
    tint: Line = "black"
    """The colour of its figure."""


class Ending(Record):
    """A part of the story that is told at the end. Every one that fits is told, in order."""

    id: Id
    """Its own name, which players never see."""
    text: Prose
    """What is told."""
    outcome: Literal["won", "lost"] | None = None
    """It is told only after this. With none, after either."""
    when: When | None = None
    """It is told only if this holds."""


class Prices(Record):
    """What training costs, in experience and again in gold."""

    usual: Price = 100
    """For +1 to anything but the combat bonus."""
    cb: Price = 150
    """For +1 to the combat bonus."""
    xp_per_st: Small = 6
    """The experience for each point of strength slain."""


class House(Record):
    """House rules. Each starts as the game is usually played."""

    party: Annotated[int, Meta(ge=1, le=6)] = 6
    """The most characters in a party."""
    heroes: Annotated[int, Meta(ge=1, le=6)] = 3
    """How many of them are heroes drawn by lot. The rest are apprentices."""
    gold: Worth = 0
    """What each of the first party begins with."""
    adventures: Small = 0
    """How many times the party may go in, or 0 for no limit. Leaving the last without the goal loses the game."""
    stairs: Literal["all", "one"] = "all"
    """Whether a staircase joins all levels, or goes down just one, so that each level's must be found."""
    occupied: InSix = 3
    """The chance in 6 that a new room holds monsters."""
    wandering: InSix = 1
    """The chance in 6 of wandering monsters, in a corridor or a known room."""
    trapped_doors: InSix = 1
    """The chance in 6 that a new room's door is trapped."""
    trapped_chests: InSix = 3
    """The chance in 6 that a chest is trapped."""
    written_rooms: InSix = 6
    """The chance in 6 that a new room with no feature is one of the pack's `rooms`, while any is left."""
    negotiation: Annotated[int, Meta(ge=-12, le=12)] = 0
    """Added to every roll to talk past monsters."""
    first_aid: Small = 0
    """The ST that each wounded character gets back after a fight that is won."""
    cheap_exits: Small = 3
    """After so many exits, each adds a tenth to the experience that training costs."""
    ranked_from: Worth = 100
    """The experience, and the gold, that a survivor needs to be ranked."""


PLAIN_TILES = (
    Tile("cell", 4, "DWWW", "CDCW"),
    Tile("through", 8, "DWDW", "CDWD"),
    Tile("corner", 8, "DDWW", "CDDW"),
    Tile("fork", 8, "DDDW", "CDCD"),
    Tile("passage", 5, "CDCW", "CCDW"),
    Tile("stairs", 4, "DDDW", "CDWD", "stairs"),
    Tile("mirror", 3, "DWDW", "CCDD", "mirror"),
)


class Content(Manifest, kw_only=True):
    """A Labyrinth adventure."""

    heroes: Annotated[tuple[Profile, ...], Meta(min_length=1)]
    """Those who may be drawn by lot."""
    races: Annotated[tuple[Profile, ...], Meta(min_length=1)]
    """The kinds of apprentice."""
    weapons: tuple[Weapon, ...]
    """The wound table."""
    potentials: Annotated[tuple[Potential, ...], Meta(min_length=1)] = (
        (0, 0, 0), (0, 0, 0), (2, 1, 0), (0, 1, 2), (1, 1, 1), (2, 2, 2),
    )  # fmt: skip
    """An apprentice's magic potential is rolled from these."""
    spells: tuple[Spell, ...] = ()
    """The spells that can be learned."""
    goal: Goal = Goal()
    """What the party must do."""
    gate: Gate = Gate()
    """Where the goal lies, and who guards it."""
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=MOST_LEVELS)] = (Level(),)
    """The maze's levels, from the top. There are as many as are listed."""
    rooms: tuple[Room, ...] = ()
    """Written rooms, which may hold monsters and pose choices."""
    monsters: tuple[Monster, ...] = ()
    """Every kind of monster, and every named foe."""
    room_monsters: Grid = ()
    """Who is met in rooms, on a level with no dwellers of its own. One die picks a row, and another a band in it."""
    wanderers: Grid = ()
    """Who wanders such a level, in rows likewise. With none, the room monsters do."""
    hoards: tuple[Hoard, ...] = ()
    """The kinds of treasure."""
    jewels: Annotated[tuple[Worth, ...], Meta(min_length=11, max_length=11)] = (
        1, 5, 10, 15, 20, 25, 35, 50, 75, 100, 150,
    )  # fmt: skip
    """A jewel's worth, for 2D6 of 2 to 12."""
    weapon_bonuses: Annotated[tuple[Small, ...], Meta(min_length=5, max_length=5)] = (1, 2, 2, 3, 3)
    """A magic weapon's bonus, for a D6 of 1 to 5. A 6 stands for two more rolls."""
    items: tuple[Item, ...] = ()
    """Potions, talismans, medallions and rings."""
    tables: tuple[Table, ...] = ()
    """Traps, features to examine, magic items, and whatever else is rolled for."""
    tiles: tuple[Tile, ...] = PLAIN_TILES
    """The cup. Left out, it is mostly rooms, with some stairs and mirrors and nothing to examine."""
    counters: tuple[Counter, ...] = ()
    """What the adventure remembers."""
    happenings: tuple[Happening, ...] = ()
    """What comes on going in, on coming out, or as tiles are laid."""
    endings: tuple[Ending, ...] = ()
    """What the end tells of this run."""
    bribery: Bribery = Bribery()
    """The chance that monsters take gold."""
    prices: Prices = Prices()
    """What training costs."""
    house: House = House()
    """House rules."""
    scenery: Scenery = Scenery()
    """What corridors and plain rooms are like."""
