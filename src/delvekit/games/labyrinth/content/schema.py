"""The structs that a Labyrinth pack is decoded into. Every table of the game is here."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.packs.ranges import within
from delvekit.packs.schema import Formula, Id, Line, Manifest, Name, Named, Record

Small = Annotated[int, Meta(ge=0, le=99)]
Potential = tuple[Small, Small, Small]
Edges = Annotated[str, Meta(pattern=r"^[WDC]{4}\Z")]
"""Clockwise: wall, door or corridor."""
Letter = Annotated[str, Meta(pattern=r"^[A-Z]\Z")]
Worth = Annotated[int, Meta(ge=0), within(0, 100_000)]
Price = Annotated[int, Meta(ge=1), within(1, 100_000, limit=10**99)]
"""One that nobody can pay does no harm, since it is never added to anything that is saved."""
SIX = Meta(min_length=6, max_length=6)


class Effect(Record):
    """One result on a table. What `key`, `dice` and `amount` mean depends on `do`: see `rules/effects.py`."""

    do: Literal[
        "wound", "poison", "arrow", "blast-all", "heal", "roll", "resist", "trap", "treasure", "jewels",
        "item", "learn", "cheapen", "cb", "skill", "lose-skill", "potential", "rv", "free-spells", "possess", "stone",
        "captive", "meet", "ambush", "alone", "spell", "spill-gold", "tapestry", "mirror", "strength", "each",
    ]  # fmt: skip
    key: str = ""
    dice: Formula = "1"
    amount: Annotated[int, Meta(ge=-99, le=99)] = 0
    passed: tuple[Effect, ...] = ()
    failed: tuple[Effect, ...] = ()


class Result(Record):
    text: Line = ""
    effects: tuple[Effect, ...] = ()


class Table(Record):
    """A D6 table. One with a `name` is a room feature, and one of its `sights` is told when it is first seen."""

    id: Id
    results: Annotated[tuple[Result, ...], SIX]
    name: Line = ""
    sights: tuple[Line, ...] = ()
    figure: Line = ""
    tint: Line = ""


class Profile(Record):
    """A hero, or a race of apprentices. `skills` holds weapon skills and gate, traps and negotiation."""

    id: Id
    name: Name
    race: Name
    st: Annotated[int, Meta(ge=1, le=99)]
    rv: Small
    cb: Small = 0
    potential: Potential = (0, 0, 0)
    weapons: Annotated[tuple[Id, ...], Meta(max_length=2)] = ()
    skills: dict[Id, Small] = {}
    names: tuple[Name, ...] = ()  # others for a race's apprentices
    figure: Line = ""
    tint: Line = ""


class Weapon(Record):
    """`wounds` are for totals of 3 or less, 4, 5 and so on; the last serves for any higher."""

    id: Id
    name: Name
    wounds: Annotated[tuple[Small, ...], Meta(min_length=1)]
    reach: Literal["melee", "shot", "thrown", "natural"] = "melee"
    hits: tuple[Line, ...] = ()  # verbs for its blow, such as "slashes"


class Monster(Named, kw_only=True):
    id: Id
    cb: Small
    st: Formula
    rv: Small
    treasure: tuple[Letter, Letter]  # in a room, and wandering
    nv: Small | None = None  # with none, it neither talks nor takes gold
    weapon: Id | None = None
    power: Literal["fire", "stench", "lightning", "heads", "petrify", "regenerate", "charm"] | None = None
    text: Line = ""  # what it looks like
    signs: tuple[Line, ...] = ()  # what is noticed first, of one or of many, such as "Claws click on stone"
    hits: tuple[Line, ...] = ()  # verbs for its blow, such as "bites"
    falls: tuple[Line, ...] = ()  # how it dies, such as "crumbles to dust"


class Band(Record):
    monster: Id
    count: Formula = "1"


class Level(Record):
    st: Small
    cb: Small
    nv: Small
    count: Annotated[int, Meta(ge=1, le=3)]
    treasure: Small
    xp: Small


class Spell(Record):
    """The rules know each spell by its id. The first in the list are the ones suggested."""

    id: Id
    name: Name
    text: Line
    cost: Small
    when: Literal["combat", "other", "meeting", "negotiation", "bribery", "aftermath"]
    resisted: bool = False
    dice: Formula = "0"
    in_play_only: bool = False


class Hoard(Record):
    """For gold, jewels and magic items: the most that a D6 may show, and how many."""

    letter: Letter
    gold: tuple[Small, Formula] = (0, "0")
    jewels: tuple[Small, Formula] = (0, "0")
    items: tuple[Small, Formula] = (0, "0")
    chest: bool = False


class Item(Named, kw_only=True):
    """`effects` happen on tasting a potion or putting anything else on. The rules know a `power` by name."""

    id: Id
    text: Line
    potion: bool = False
    effects: tuple[Effect, ...] = ()
    power: Literal["antidote", "identify", "mind"] | None = None
    spell: Id | None = None  # a ring's free cast, or what a potion does in a fight
    charms: Literal["armed", "unarmed"] | None = None


class Tile(Record):
    """`count` tiles alike. `beyond_door` is a room unless it has a corridor."""

    id: Id
    count: Annotated[int, Meta(ge=1, le=200)]
    beyond_door: Edges
    corridor: Edges
    feature: Id | None = None


class Bribery(Record):
    columns: tuple[Small, ...]  # the highest ST + NV of each but the last
    rows: dict[Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,4}\Z")], tuple[Small, ...]]


class Gate(Record):
    lord: Id
    guard: Band
    blasts: Small
    levels: Annotated[tuple[Annotated[int, Meta(ge=1, le=3)], ...], SIX]
    distance: Formula


class Prices(Record):
    usual: Price
    cb: Price
    xp_per_st: Small


class Scenery(Record):
    """What a new tile is like. None of it bears on the rules."""

    corridors: tuple[Line, ...] = ()  # clauses, such as "the air turns sour"
    rooms: tuple[Line, ...] = ()  # such as "a low vault"
    gate: Line = ""  # a sentence for the first sight of the Black Gate


class Content(Manifest, kw_only=True):
    heroes: Annotated[tuple[Profile, ...], Meta(min_length=3)]
    races: Annotated[tuple[Profile, ...], Meta(min_length=1)]
    potentials: Annotated[tuple[Potential, ...], SIX]
    weapons: tuple[Weapon, ...]
    monsters: tuple[Monster, ...]
    room_monsters: Annotated[tuple[Annotated[tuple[Band, ...], SIX], ...], SIX]
    wanderers: Annotated[tuple[Annotated[tuple[Band, ...], Meta(min_length=3, max_length=3)], ...], SIX]
    levels: Annotated[tuple[Level, ...], Meta(min_length=3, max_length=3)]
    spells: tuple[Spell, ...]
    hoards: tuple[Hoard, ...]
    jewels: Annotated[tuple[Worth, ...], Meta(min_length=11, max_length=11)]
    weapon_bonuses: Annotated[tuple[Small, ...], Meta(min_length=5, max_length=5)]
    items: tuple[Item, ...]
    tables: tuple[Table, ...]
    tiles: tuple[Tile, ...]
    bribery: Bribery
    gate: Gate
    prices: Prices
    scenery: Scenery = Scenery()
