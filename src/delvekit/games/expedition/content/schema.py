"""The structs that an Expedition pack is decoded into."""

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.core.view import Texture
from delvekit.packs.counters import Counter, Tally, When
from delvekit.packs.ranges import within
from delvekit.packs.schema import Formula, Id, Line, Manifest, Name, Named, Prose, Record
from delvekit.packs.tables import Weight

Passion = Literal["proportion", "beauty", "sublime", "pathos"]
Talent = Literal["criticals", "locks", "healing", "spells"]
Supply = Literal[
    "torch", "candle", "lantern", "oil", "tinderbox", "camp", "ration", "water", "rope", "crowbar", "lockpicks"
]
Small = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Difficulty = Annotated[int, Meta(ge=2, le=20)]
Tier = Annotated[int, Meta(ge=0, le=99)]
Interval = Annotated[Positive, within(1, 99)]
Odds = Annotated[Small, within(0, 6)]
SearchTime = Annotated[int, Meta(ge=1, le=6)]
Supplies = dict[Supply, Annotated[Positive, within(1, 99)]]
Words = Annotated[tuple[Id, ...], Meta(min_length=1)]
Gold = Annotated[int, Meta(ge=0, le=1_000_000)]
Hex = Annotated[str, Meta(pattern=r"^[A-Z][0-9]{1,2}\Z")]
Distance = Annotated[int, Meta(ge=2, le=12)]
Coordinate = Annotated[int, Meta(ge=-500, le=500)]
Square = tuple[Coordinate, Coordinate]
Extent = Annotated[int, Meta(ge=1, le=100)]
Heads = Annotated[int, Meta(ge=1, le=6)]


class House(Record):
    """House rules: intervals, durations and odds. Odds are in 6."""

    rounds_before_rest: Interval = 6
    """The Rounds underground after which a Rest is due."""
    turns_before_rest: Interval = 4
    """The Turns in the open after which a Rest is due."""
    rest_length: Annotated[Positive, within(1, 24)] = 2
    """The Rounds or Turns that a Rest takes."""
    whole_rests: Interval = 6
    """The Rests underground after which each leaves a lasting penalty."""
    torch_rounds: Positive = 6
    """How long a torch burns."""
    candle_rounds: Positive = 6
    """How long a candle burns."""
    flask_rounds: Positive = 24
    """How long a lantern burns on one flask of oil."""
    safe_days: Interval = 3
    """How long a camp is safe."""
    wandering_every: Interval = 2
    """The Rounds between rolls for wandering monsters underground."""
    notice_odds: Odds = 3
    """That creatures notice a torch or a lantern, or the party in the open."""
    candle_odds: Odds = 1
    """That creatures notice a candle."""
    wandering_odds: Odds = 1
    """That wandering monsters come, on each roll."""
    catastrophe_odds: Odds = 1
    """That a stay without a safe camp brings a catastrophe."""
    encounter_odds: Odds = 2
    """That an encounter of the road, the wilds, a room or a camp comes, when one could."""
    lock_check: Difficulty = 15
    """The Check to force a locked door."""
    dwellers_one_in: Interval = 3
    """One rolled room in this many has dwellers."""
    traps_one_in: Interval = 5
    """One empty rolled room in this many has a trap."""
    hazards_one_in: Interval = 8
    """One hex off the road in this many has a hazard."""


class Party(Record):
    """Who sets out."""

    size: Heads | None = None
    """How many a quick start makes, from the classes in turn. By default, one of each of the first four."""
    largest: Heads = 6
    """The most that a player may gather."""
    names: tuple[Name, ...] = ()
    """The names of a quick start's characters, in place of their classes' own."""
    level: Annotated[int, Meta(ge=1, le=10)] = 1
    """The level at which each character joins."""
    gold: Gold = 110
    """What each brings to the outfitting."""


class Result(Record):
    """What comes of a choice, a search, a secret or a prize. Its parts happen in the order of these keys."""

    text: Prose = ""
    """What the player is told."""
    set: tuple[Id, ...] = ()
    """Flags that become 1."""
    clear: tuple[Id, ...] = ()
    """Flags or counters that become 0."""
    add: dict[Id, Tally] = {}
    """What is added to each of these counters. It may be negative."""
    treasure: Formula | None = None
    """Treasure gained, in gold."""
    supplies: Supplies = {}
    """Supplies gained, as far as there are slots."""
    loses: Supplies = {}
    """Supplies lost, as far as the party has them."""
    teaches: Id | None = None
    """A spell that each caster who is standing learns."""
    heal: Formula | None = None
    """Health that each one standing regains."""
    hurt: Formula | None = None
    """Damage to whoever acted, or else to the leader. Armour takes it first."""
    hurt_all: Formula | None = None
    """Damage to each one standing. Armour takes it first."""
    hours: Annotated[int, Meta(ge=0, le=72)] = 0
    """Time that passes."""
    reveal: tuple[Id, ...] = ()
    """Dungeons and landmarks that are marked on the map."""
    end: Literal["won", "lost"] | None = None
    """Ends the game, with `text` as its ending."""
    fight: Id | None = None
    """A creature that attacks."""
    next: Id | None = None
    """An encounter that follows, if its `when` holds. After a `fight`, it follows only a victory."""


class Choice(Record):
    """One answer to an encounter. It is offered only to a party that meets all that it asks."""

    label: Name
    """What the player chooses. Its price and its Check are added for you."""
    id: Id | None = None
    """Its action is "choose:" and this. By default it is its number, from 1."""
    when: When | None = None
    """What must hold of the counters."""
    talent: Talent | None = None
    """Someone standing must have this talent, and is the one who acts."""
    needs: Supplies = {}
    """Supplies that the party must have, and keeps."""
    uses: Supplies = {}
    """Supplies that it uses up."""
    price: Gold = 0
    """What it costs, from gold and then from treasure."""
    check: Passion | None = None
    """A Check of this Passion decides it, made by whoever is best at it."""
    against: Difficulty = 13
    """What the Check must reach."""
    then: Result = Result()
    """What comes of it, or of passing its Check."""
    failed: Result = Result()
    """What comes of failing its Check."""
    later: bool = False
    """It puts the encounter off, to come again when the party returns."""


class Encounter(Record):
    """A set piece: a passage of text, and usually a choice. Each comes once in a game."""

    id: Id
    """What places and results call it."""
    name: Name
    """Its title. It is named as the cause if it loses the game."""
    text: Prose
    """What the party comes upon."""
    where: Literal["placed", "town", "anywhere", "road", "wilds", "room", "camp"] = "placed"
    """A "placed" one comes only where a place or a result names it. One for "town" or "anywhere" comes as soon as it
    can. The rest come by chance: on a road, in a new hex off it, in a new rolled room, or after a night in the open."""
    when: When | None = None
    """What must hold of the counters for it to come."""
    again: bool = False
    """It can come again, on any later day."""
    weight: Weight = 1
    """How likely it is beside the others that could come by chance."""
    then: Result = Result()
    """What comes of it before any choice."""
    choices: Annotated[tuple[Choice, ...], Meta(max_length=9)] = ()
    """The answers. If none is open to the party, it goes on its way."""
    figure: Line = ""
    """How the author's preview draws it, if its name does not say."""
    tint: Line = ""
    """The colour of its figure."""


class Rumour(Record):
    """Talk at the inn. One can be had each day, and each is heard once."""

    id: Id
    """Its own name."""
    text: Prose
    """What is said. The sheet keeps it."""
    when: When | None = None
    """What must hold of the counters for it to be going round."""
    weight: Weight = 1
    """How likely it is beside the others."""
    then: Result = Result()
    """What comes of hearing it, such as a place to `reveal`."""


class Goal(Record):
    """What wins. Each game draws one."""

    id: Id
    """What the option "goal" calls it."""
    name: Name
    """The task in a line, for the sheet."""
    briefing: Prose = ""
    """What the player is told at the outset, after the town's briefing."""
    prizes: tuple[Id, ...] = ()
    """The dungeons whose prizes must all be taken."""
    when: When | None = None
    """What must also hold of the counters."""
    home: bool = True
    """Whether the party must then come back to town."""
    ending: Prose = ""
    """What is told on winning, in place of the town's ending."""
    days: Positive | None = None
    """The game is lost when this day has ended."""
    lost_when: When | None = None
    """The game is lost as soon as this holds."""
    failure: Prose = "It is too late now. The expedition has failed."
    """What is told when `days` or `lost_when` loses the game."""
    then: Result = Result()
    """What happens as the party sets out, such as a flag by which the rest of the pack knows this goal."""
    weight: Weight = 1
    """How likely it is beside the others."""


class Epilogue(Record):
    """A passage after the ending. All that apply are told, in order."""

    text: Prose
    """What became of someone or something."""
    when: When | None = None
    """What must hold of the counters."""
    after: Literal["won", "lost", "either"] = "won"
    """The outcome that it follows."""


class Class(Record):
    """A kind of character."""

    id: Id
    """What options and saves call it."""
    name: Name
    """What players call it."""
    will: Annotated[int, Meta(ge=2, le=20)]
    """The sides of its Will die, for damage and Health."""
    bonus: Annotated[Small, within(0, 99)]
    """Added to its Health."""
    armour_cap: Annotated[Small, within(0, 99)]
    """The most Armour that it can wear."""
    talent: Talent
    """Critical hits on 19, picking locks, healing, or casting spells."""
    hero: Name
    """The name of its ready character."""
    figure: Line = ""
    """How the page draws it, if its talent should not decide."""
    tint: Line = ""
    """The colour of its figure."""


class Gear(Record):
    """One of the eleven supplies, as the town sells it."""

    id: Supply
    """Which supply it is. That settles what it does."""
    name: Name
    """What several are called."""
    cost: Small
    """In gold, for one."""
    stack: Positive = 1
    """How many go in a slot."""
    usual: Annotated[Small, within(0, 99)] = 0
    """How many the usual kit has for each member."""
    tool: bool = False
    """The usual number is for the whole party."""


class Spell(Record):
    """Its force is a d12 for each Will die."""

    id: Id
    """What actions call it."""
    name: Name
    """What players call it."""
    text: Line
    """What it looks like."""
    does: Literal["bolt", "burst", "sleep", "terror", "ward", "mend", "glow", "feast"]
    """A "bolt" deals its force to one foe, and a "burst" half to each. "sleep" takes that much Health of foes out of
    the fight, and "terror" routs them if it reaches the strongest's. "ward" gives the front that much Armour, and
    "mend" heals the worst hurt. "glow" is light for that many Rounds, and "feast" that many rations."""
    passion: Literal["sublime", "pathos"]
    """The one that its Check uses."""


class Attitude(Record):
    """How a creature feels about the party's deeds."""

    when: When
    """What must hold of the counters."""
    temper: Annotated[int, Meta(ge=-12, le=12)]
    """Added to its reaction while that holds."""


class Creature(Named, kw_only=True):
    """A kind of dweller, wanderer or guardian."""

    id: Id
    """What rooms, dungeons and results call it."""
    text: Prose
    """What the party sees on meeting it."""
    tier: Tier | None = None
    """It is drawn in the dungeons of this tier or, at 0, in the wilderness. With none, it is met only where named."""
    number: Formula = "1"
    """How many are met."""
    health: Positive
    """Of each."""
    damage: Annotated[int, Meta(ge=2, le=20)]
    """The sides of its die."""
    morale: Difficulty = 13
    """For the party's Beauty Check, once it is at half strength. At 20 it never breaks."""
    temper: Annotated[int, Meta(ge=-10, le=6)] = 0
    """Added to its 2d6 reaction: up to 5 attacks, and 12 is generous."""
    attacks: Annotated[int, Meta(ge=1, le=6)] = 1
    """By each, in a Bout."""
    shoots: bool = False
    """It starts in Near."""
    talk: Prose = ""
    """What it says or does if won over. With none, it cannot be talked to."""
    guardian: bool = False
    """It is drawn only to keep a prize, and can never be slipped past."""
    weight: Weight = 1
    """How likely it is beside the others that could be drawn."""
    when: When | None = None
    """What must hold of the counters for it to be drawn."""
    attitudes: tuple[Attitude, ...] = ()
    """Changes to its temper. All that hold are added."""
    beaten: Result | None = None
    """What comes of each victory over it."""
    befriended: Result | None = None
    """What comes of first winning it over."""


class Place(Record):
    """Somewhere that can be described and searched."""

    id: Id
    """What the rest of the pack calls it."""
    name: Name
    """What players call it."""
    text: Prose
    """What the party sees there."""
    search: SearchTime = 1
    """The Rounds or Turns that a search takes."""
    found: Prose = ""
    """What a search turns up, in words."""
    treasure: bool = False
    """A search finds one roll of the dungeon's treasure or, in the open, of the first dungeon's."""
    supplies: Supplies = {}
    """What a search finds to carry."""
    searched: Result | None = None
    """What else comes of a search, such as the flag for a key."""
    encounter: Id | None = None
    """It comes here, once any dwellers and trap are dealt with."""
    figure: Line = ""
    """How the map draws it."""
    tint: Line = ""
    """The colour of its figure."""


class Room(Place):
    """A description that is dealt to the rooms of rolled dungeons."""

    weight: Weight = 1
    """How many of it are in the deck."""
    only_in: tuple[Id, ...] = ()
    """The dungeons that it belongs to. A dungeon that has rooms of its own is dealt no others."""


class Landmark(Place):
    """A place in the wilderness. Each is put on the map once."""

    distance: Annotated[int, Meta(ge=1, le=12)] | None = None
    """How many hexes from the town it lies. By default, anywhere."""
    hex: Hex | None = None
    """Exactly where it lies, such as "P12". The town is at N13."""


class Door(Record):
    """A way between two keyed rooms. List it in one of them only."""

    to: Id
    """The room on the other side."""
    kind: Literal["open", "door", "locked", "barred", "secret"] = "door"
    """A "locked" one is picked or forced. A "barred" one is locked, and a "secret" one unseen, from this side only."""
    name: Line = ""
    """What it is, with no article, such as "portcullis". The room's description then mentions it."""
    key: Id | None = None
    """A flag or counter without which it cannot be opened from either side, even by force."""
    keys: Positive = 1
    """What the counter `key` must have reached."""
    clue: Prose = ""
    """For a secret one, what is added to the room's text until it is found."""
    words: tuple[Id, ...] = ()
    """A secret one is found by trying something with one of these in it. With none, a search finds it."""
    found: Prose = ""
    """What is told when a secret one is found."""
    at: Square | None = None
    """A square in line with it, on a floor plan. By default it is in the middle of the wall."""


class KeyedRoom(Place, kw_only=True):
    """A room that its author lays out. Nothing in it is left to chance."""

    at: Square
    """Its north-west square, as [x, y]. x grows eastward and y southward."""
    size: tuple[Extent, Extent] = (1, 1)
    """Its width and height in squares. If any room has one, the map is a floor plan."""
    round: bool = False
    """A floor plan rounds its corners."""
    passage: bool = False
    """It takes no time to cross and cannot be searched, and errands stop in it only at a fork."""
    doors: Annotated[tuple[Door, ...], Meta(max_length=40)] = ()
    """The ways to other rooms."""
    way_out: bool = False
    """The party can leave the dungeon from here, as it can from the first room."""
    note: Prose = ""
    """It is told after the text, and the sheet keeps it."""
    occupants: Id | None = None
    """The creature that lives here."""
    number: Formula | None = None
    """How many occupants, if not the creature's usual number."""
    trap: Id | None = None
    """One of the pack's traps."""
    secret: Id | None = None
    """One of the pack's secrets."""
    prize: bool = False
    """The dungeon's prize is here. By default it is in the last room listed."""


class Secret(Record):
    """Something that no search finds, but only acting on its clue."""

    id: Id
    """What a keyed room calls it."""
    where: Literal["room", "landmark", "placed"]
    """It is dealt to a rolled room or to a landmark, or is only where a keyed room names it."""
    clue: Prose
    """It is added to the place's text."""
    words: Words
    """It is found by trying something that has one of these in it."""
    found: Prose
    """What is told then."""
    gives: Literal["treasure", "way", "nothing"] = "treasure"
    """Two rolls of treasure, a way through a wall of a rolled room, or nothing but its `then`."""
    then: Result | None = None
    """What else comes of finding it."""


class Trap(Record):
    """A trap in a room, or a hazard of the wilderness."""

    id: Id
    """What a keyed room calls it."""
    name: Name
    """What players call it, with no article."""
    warning: Prose
    """What gives it away."""
    sprung: Prose
    """What happens to whoever fails."""
    damage: Formula
    """To the leader, on a failed Check."""
    difficulty: Difficulty = 13
    """Of the Check to pass it."""
    where: Literal["room", "wilderness", "placed"] = "room"
    """It is drawn for rolled rooms or for hexes, or is only where a keyed room names it."""
    weight: Weight = 1
    """How likely it is beside the others."""


class Catastrophe(Record):
    """What may befall a party that stays in the open without a safe camp."""

    id: Id
    """Its name, with hyphens for spaces. It is given as the cause if it loses the game."""
    text: Prose
    """What happens."""
    damage: Formula = "0"
    """To each member."""
    spoils: Supply | None = None
    """Half of this supply is lost."""
    hours: Annotated[Small, within(0, 72)] = 0
    """Time that is lost."""
    attack: bool = False
    """Creatures of the wilderness attack."""
    wrecks: bool = False
    """The camp is destroyed."""
    weight: Weight = 1
    """How likely it is beside the others."""


class Injury(Record):
    """What a fallen character may come round with."""

    id: Id
    """What saves call it."""
    name: Name
    """What players call it."""
    passion: Passion | None = None
    """It costs a point of this or, with none, of Health."""


class Terrain(Record):
    """A kind of hex. The town stands on the first."""

    id: Id
    """What saves call it."""
    name: Name
    """What players call it."""
    text: Annotated[tuple[Prose, ...], Meta(min_length=1)]
    """Descriptions, of which each hex has one."""
    glyph: Annotated[str, Meta(pattern=r"^[!-~]\Z")]
    """Its character on a terminal's map."""
    look: Literal["floor", "rough", "water", "solid"]
    """How the map colours it. Stragglers are lost in "rough" country."""
    difficulty: Difficulty
    """Of the Vanguard's Check not to get lost."""
    search: SearchTime = 2
    """The Turns that a search of one hex takes."""
    found: Prose = ""
    """What that turns up, in words."""
    supplies: Supplies = {}
    """What it finds to carry, once in each hex."""
    texture: Texture = ""
    """How the map draws it, if its name does not say."""
    weight: Weight = 1
    """How common it is beside the others."""


class HiddenEntrance(Record):
    """A way to the middle of a dungeon, from a hex beside its door."""

    sign: Prose
    """What a search at the door finds, which points to the hex."""
    clue: Prose
    """What a search of that hex finds."""
    words: Words
    """It is opened by trying something that has one of these in it."""
    found: Prose
    """What is told then."""
    room: Id | None = None
    """The keyed room that it leads to. By default, the middle one of the list."""


class Dungeon(Record):
    """It is keyed if it has `rooms`, and otherwise rolled. List them in the order in which to take them."""

    id: Id
    """What goals, results and options call it."""
    name: Name
    """What players call it."""
    text: Prose
    """What the party sees at its door."""
    rumour: Prose = ""
    """What the town says, which puts it on the map. With none, a result must `reveal` it, or the party sight it."""
    prize: Prose = "The party takes the prize."
    """What is told when its prize is taken."""
    taken: Result | None = None
    """What else comes of taking the prize."""
    distance: Distance = 3
    """How many hexes from the town it lies, in a direction that differs from game to game."""
    hex: Hex | None = None
    """Exactly where it lies, such as "Q13", in place of a distance. The town is at N13."""
    road: bool = True
    """Whether an old road runs most of the way to it."""
    size: tuple[Annotated[int, Meta(ge=2, le=8)], Annotated[int, Meta(ge=2, le=8)]] = (3, 3)
    """The width and height of a rolled one, in rooms."""
    treasure: Formula = "2D4+4x100"
    """The gold in each find. The prize is worth eight."""
    tier: Tier | None = None
    """The tier of its creatures. By default it is its place in the list, and 3 at most."""
    creatures: tuple[Id, ...] | None = None
    """Its dwellers and wanderers, in place of its tier's. With an empty list it has none."""
    guardian: Id | None = None
    """What keeps the prize. By default a rolled one draws a guardian of its tier."""
    encounter: Id | None = None
    """It comes at the door."""
    rooms: Annotated[tuple[KeyedRoom, ...], Meta(max_length=1000)] = ()
    """Its rooms, if it is keyed. The party comes in by the first."""
    water: tuple[Square, ...] = ()
    """Squares that a floor plan draws as shallow water."""
    hidden_entrance: HiddenEntrance | None = None
    """A second way in."""
    figure: Line = ""
    """How the map draws it."""
    tint: Line = ""
    """The colour of its figure."""


class Town(Record):
    """Where the party sets out, shops and sleeps."""

    name: Name = "The village"
    """What players call it."""
    text: Prose = "A shop, an inn and a few roofs stand where the road gives out."
    """What the party sees there."""
    briefing: Prose = ""
    """What the player is told before the party is gathered."""
    ending: Prose = "The party is home, and its work is done."
    """What is told on winning, unless the goal has an ending of its own."""
    figure: Line = ""
    """How the map draws it."""
    tint: Line = ""
    """The colour of its figure."""


class Content(Manifest, kw_only=True):
    """An Expedition adventure. Only `dungeons` must be given."""

    dungeons: Annotated[tuple[Dungeon, ...], Meta(min_length=1)]
    """Any number, each rolled or keyed."""
    town: Town = Town()
    """The party's home."""
    party: Party = Party()
    """Its size, level and gold."""
    goals: tuple[Goal, ...] = ()
    """Each game draws one. With none, the goal is to bring home the last dungeon's prize."""
    counters: tuple[Counter, ...] = ()
    """What the adventure remembers. The game itself keeps "day", and "dead" for the party's losses."""
    encounters: tuple[Encounter, ...] = ()
    """Set pieces."""
    rumours: tuple[Rumour, ...] = ()
    """Talk at the inn, besides each dungeon's own rumour."""
    epilogues: tuple[Epilogue, ...] = ()
    """What is told after the ending."""
    classes: tuple[Class, ...] = ()
    """With none, the rulebook's four."""
    gear: tuple[Gear, ...] = ()
    """Any that is left out has the rulebook's price."""
    terrains: tuple[Terrain, ...] = ()
    """With none, it is all open country."""
    spells: tuple[Spell, ...] = ()
    """A caster knows three, and a ready one the first three. With none, there are three plain ones."""
    creatures: tuple[Creature, ...] = ()
    """Dwellers, wanderers and guardians."""
    rooms: tuple[Room, ...] = ()
    """For rolled dungeons. One comes again only when all have been dealt."""
    landmarks: tuple[Landmark, ...] = ()
    """Places in the wilderness."""
    secrets: tuple[Secret, ...] = ()
    """Each is dealt once."""
    traps: tuple[Trap, ...] = ()
    """Traps and hazards."""
    catastrophes: tuple[Catastrophe, ...] = ()
    """With none, it is safe to lie rough."""
    injuries: tuple[Injury, ...] = ()
    """With none, there are three plain ones."""
    house: House = House()
    """House rules."""
