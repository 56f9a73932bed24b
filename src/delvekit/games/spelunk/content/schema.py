"""The structs that a Spelunk pack, or a file of heroes, is decoded into."""

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.packs.ranges import within
from delvekit.packs.schema import NOT_BLANK, Id, Line, Manifest, Name, Named, Prose, Record

Kind = Literal["run", "jump", "open", "break", "strike", "use", "spot", "resist"]
Status = Literal["stun", "seal", "poison", "slow", "weight"]
Make = Literal["mundane", "ancient", "advanced"]
Side = Literal["left", "right", "above", "below"]
Difficulty = Annotated[int, Meta(ge=0, le=10), within(0, 10)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000), within(0, 1_000_000)]
Turns = Annotated[int, within(1, 10, limit=100)]
Spread = Annotated[int, Meta(ge=-9, le=9), within(-9, 9)]
Span = Annotated[int, Meta(ge=1, le=5), within(1, 5)]
Journey = Annotated[int, Meta(ge=-40, le=40), within(-40, 40)]
Coins = Annotated[int, Meta(ge=1, le=1_000_000), within(1, 1_000_000)]
Offset = tuple[Spread, Spread]
TERRAIN = {"#": "rock", ".": "air", "~": "water", "^": "spikes", "%": "lava", ",": "gas", "_": "pit"}
"""The characters of a grid that need no legend. A pit tile is the blue haze of a bottomless one, and is fatal."""


class Skill(Record, cache_hash=True):
    """One skill of a hero, a monster or a treasure."""

    kind: Kind
    """Which of the eight skills it is."""
    ranks: Annotated[int, Meta(ge=0, le=50), within(0, 50)] = 0
    """The ranks bought. A hero's come on top of the free Run 3, Jump 2 and Strike 1."""
    modifiers: Annotated[tuple[Id, ...], Meta(max_length=40)] = ()
    """Its modifiers, such as "range" or "grab-the-ledge". One that can be taken again is listed once for each time."""
    area: tuple[Offset, ...] = ()
    """For Area, each further tile, as tiles beyond the target and tiles below it. For Powerful Guard, the weak tile."""
    axis: Literal["horizontal", "vertical"] = "horizontal"
    """For Bidirectional, the way that it can be aimed."""
    fires: bool = True
    """For Delay, whether a bomb that nobody touches goes off by itself. If not, it vanishes."""
    side: Side = "above"
    """For Shield, the side that is safe. For Wall, the only side that is not."""
    stun_turns: Turns = 1
    """How long its Stun lasts. Only a monster's or a treasure's may be longer than 1."""
    name: Annotated[str, Meta(pattern=r"^[^\n]*\Z", max_length=20)] = ""
    """What menus call it, such as "rocket"."""


class Hero(Record):
    """A hero, built from points."""

    name: Annotated[str, Meta(pattern=NOT_BLANK, max_length=20)]
    """The hero's name."""
    id: Id = "hero"
    """What `for_hero` and the option "hero" call them."""
    text: Line = ""
    """A few words for the list of heroes."""
    skills: Annotated[tuple[Skill, ...], Meta(max_length=20)] = ()
    """What their points were spent on. The first Run, Jump and Strike listed add to the free ones."""


class ReadyHero(Hero):
    """A hero whom players can choose without building one."""

    figure: Line = ""
    """How the page draws a hero of this name."""
    tint: Line = ""
    """The colour of their figure."""


class HeroFile(Record):
    """A party that a player keeps between games."""

    heroes: Annotated[tuple[Hero, ...], Meta(min_length=1, max_length=4)]
    """One to four heroes."""


class Monster(Named, kw_only=True):
    """A kind of monster. A `lair` in a cave's legend places it."""

    id: Id
    """What a lair calls it."""
    text: Prose
    """What a player reads about it."""
    glyph: Annotated[str, Meta(pattern=r"^[A-Za-z]\Z")]
    """The letter that stands for it on the terminal's map."""
    routine: Literal["patrol", "guard", "chase", "hop", "fly", "ambush", "shoot"]
    """How it moves. "patrol" walks to and fro, and "guard" keeps its post until a hero comes. "chase", "hop" and "fly"
    go for the nearest hero, as its skills allow. "ambush" lies still until a hero is 2 tiles away, and "shoot" never
    moves."""
    skills: tuple[Skill, ...]
    """All that it can do, for it has no free ranks. It uses the first Strike that can be aimed."""
    health: Annotated[int, Meta(ge=1, le=10_000), within(1, 10_000)] = 1
    """The damage that kills it."""
    habitat: Annotated[int, Meta(ge=0, le=60), within(0, 60)] = 4
    """How many tiles from its lair it goes, and notices heroes."""
    size: tuple[Span, Span] = (1, 1)
    """Its width and height in tiles."""
    drops: Id | None = None
    """The treasure that it may leave when it dies."""
    drop_chance: Annotated[int, Meta(ge=1, le=6), within(1, 6)] = 3
    """The chance of that, in 6."""


class Treasure(Named, kw_only=True):
    """A kind of treasure, which is picked up by touch."""

    id: Id
    """What a cache, a shop, a barrier's `key` or a monster's `drops` calls it."""
    text: Prose
    """What a player reads on taking it."""
    kind: Literal[
        "valuable", "heal", "ammo", "one-use", "key", "chart", "skill", "boost", "tonic", "quiver", "container",
        "vigour", "goal",
    ]  # fmt: skip
    """What it does. At once, "heal" and "ammo" restore `amount`, "vigour" adds that to full health, and "chart" shows
    all that is hidden. "skill" gives its `skill`, "one-use" gives it once, and "boost" adds its ranks to the hero's
    own. "tonic" and "quiver" restore `amount` when used. A "key" opens the barriers that name it. A "container" carries
    water, to turn lava to rock. A "goal" wins the cave, and a "valuable" only scores."""
    value: Annotated[int, Meta(ge=1, le=1_000_000), within(1, 1_000_000)]
    """What it scores, and what a shop pays for it."""
    amount: Amount = 0
    """The health or the uses that it gives, if it is of such a kind."""
    skill: Skill | None = None
    """The skill that a "skill", a "one-use" or a "boost" gives."""


class Placed(Record, tag_field="kind", tag=str.lower, kw_only=True):
    """What every entry of a legend has."""

    char: Annotated[str, Meta(pattern=r"^[!-~]\Z")]
    """The character that draws it in a grid, and by which other entries name it."""
    name: Line = ""
    """What players call it, with no article. A lair or a cache goes by the name of what it holds."""
    ruse: Difficulty = 0
    """Above 0, it is hidden from anybody whose Spot is lower."""
    wet: bool = False
    """Whether its tiles are under water."""
    figure: Line = ""
    """How the page draws it, if not like all of its kind."""
    tint: Line = ""
    """The colour of its figure."""


class Entrance(Placed, kw_only=True):
    """Where the heroes come in, and must bring the prize out. A cave has one."""


class Passage(Placed, kw_only=True):
    """A doorway between rooms. It is drawn in one room."""

    to: str | None = None
    """The character of the passage that it leads to. For a way back, that one needs a `to` of its own."""


class Barrier(Placed, kw_only=True):
    """A door, a gate or a rockfall. All the tiles of its character, in one room, open together. Hidden, it looks like
    rock."""

    difficulty: Difficulty
    """The Open or Break that gets past it. Anybody can manage 0."""
    make: Make = "mundane"
    """Some Open skills are useless on one make."""
    open: bool = False
    """Whether it is open at first."""
    key: Id | None = None
    """The treasure that unlocks it."""


class System(Placed, kw_only=True):
    """A lever, a wheel or a console."""

    difficulty: Difficulty
    """The Use or Break that it takes. Anybody can manage 0."""
    wires: tuple[str, ...] = ()
    """The characters of what it switches, in any room: barriers open or shut, and traps and platforms stop or start."""
    reveals: tuple[str, ...] = ()
    """The characters of the hidden things that it shows."""
    make: Make = "mundane"
    """Some Use skills are useless on one make."""
    when_broken: Literal["switches", "jams", "shocks", "haywire"] = "switches"
    """Broken or disabled, it "switches" once, "jams", "shocks" the breaker as a hazard of its difficulty, or goes
    "haywire" and switches every turn."""


class Trap(Placed, kw_only=True):
    """On the cave's turn it strikes whoever is on its tiles."""

    damage: Amount = 0
    """The health that it takes."""
    status: Status | None = None
    """The status that it inflicts."""
    difficulty: Difficulty = 0
    """The Resist that shrugs it off. One of 0 cannot be resisted."""
    turns: Turns | None = None
    """How long its status lasts, if not the usual time."""
    until_left: bool = False
    """Whether its Slow, Weight or Seal ends as soon as it is left or stopped."""


class Spikes(Placed, kw_only=True):
    """A row that is sharper, or blunter, than those drawn as "^"."""

    damage: Amount
    """The health lost by one who ends a turn on them."""


class Platform(Placed, kw_only=True):
    """It goes to and fro, and carries whoever stands on it."""

    travel: tuple[Journey, Journey]
    """The far end of its way, as tiles right and tiles down from where it is drawn. One of the two must be 0."""
    speed: Annotated[int, Meta(ge=1, le=6), within(1, 6)] = 1
    """The tiles that it goes in a turn."""
    running: bool = True
    """Whether it moves at first. If not, a system can start it."""


class Lair(Placed, kw_only=True):
    """A monster at each of its characters, which marks the top left of a large one."""

    monster: Id
    """The id of the monster."""
    asleep: bool = False
    """Whether it sleeps until a wound, a crash or a hero beside it."""


class Cache(Placed, kw_only=True):
    """A treasure at each of its characters."""

    treasure: Id
    """The id of the treasure."""


class Shop(Placed, kw_only=True):
    """It buys any treasure but the prize, at its value."""

    sells: tuple[Id, ...] = ()
    """The ids of the treasures that it sells. They never run out."""
    operates: str | None = None
    """The character of a system that it will work, for its `fee`."""
    fee: Amount = 0
    """The coins that it takes for that."""


Thing = Entrance | Passage | Barrier | System | Trap | Spikes | Platform | Lair | Cache | Shop


class Room(Record):
    """One screen of a cave, seen from the side."""

    id: Id
    """What the option "room" calls it."""
    name: Name
    """Its title."""
    text: Prose
    """What a player reads on first coming in."""
    grid: Annotated[str, Meta(max_length=2500)]
    """Up to 30 rows of up to 60 tiles: "#" rock, "." air, "~" water, "^" spikes, "%" lava, "," gas and "_" a bottomless
    pit. Any other character is in the cave's legend. All outside the grid is rock."""


class Memory(Record):
    """A sentence that the ending adds if every condition given holds. The first three that hold are told."""

    text: Prose
    """What is told."""
    outcome: Literal["won", "lost"] = "won"
    """The ending that it belongs to."""
    slain: Id | None = None
    """A kind of monster, of which at least one has died."""
    spared: Id | None = None
    """A kind of monster that was seen, and of which none has died."""
    seen: Id | None = None
    """A room that was entered."""
    unseen: Id | None = None
    """A room that was never entered."""
    carrying: Id | None = None
    """A treasure that was brought out."""
    health_at_most: Amount | None = None
    """Somebody came out with no more health than this."""


class Cave(Record):
    """One delve: rooms, an entrance, and a prize to bring out."""

    id: Id
    """What the option "cave" calls it."""
    name: Name
    """Its title."""
    text: Prose
    """What a player reads before going in."""
    for_hero: Id
    """The ready hero who goes in if none is chosen, and for whom the check proves that it can be won."""
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=200)]
    """Its rooms, which passages join."""
    legend: tuple[Thing, ...]
    """What each character of its grids stands for, beyond the terrain."""
    par: Annotated[int, Meta(ge=1, le=1_000_000), within(1, 1_000_000)] | None = None
    """The turns that a good win takes. Players see it, and the ending compares with it. `delvekit solve` gives one."""
    ending: Prose = ""
    """What is told when the prize is brought out."""
    memories: tuple[Memory, ...] = ()
    """What the ending remembers of the run."""


class Hazards(Record):
    """The hazards that the rulebook leaves to a cave's author."""

    spike_damage: Amount = 1
    """The health lost by one who ends a turn on "^"."""
    gas_difficulty: Difficulty = 4
    """The Resist that keeps gas from poisoning."""


class House(Record):
    """House rules. Left as they are, they are the usual game."""

    health: Annotated[int, Meta(ge=1, le=10_000), within(1, 10_000)] = 10
    """A hero's health, before Resist adds to it."""
    points: Annotated[int, Meta(ge=0, le=50), within(0, 50)] = 10
    """The points that a hero is built from. The pack's ready heroes must keep to them, or to 10 if that is more."""
    lava_damage: Amount = 10
    """The health lost by one who ends a turn in lava."""
    lava_difficulty: Difficulty = 8
    """The Resist that makes lava harmless."""
    crush_damage: Amount = 10
    """The health lost by one who is caught between a platform and a wall."""
    shock_damage: Amount = 3
    """The health lost by one who breaks a system that "shocks"."""
    mark_up: Annotated[int, Meta(ge=1, le=100), within(1, 100)] = 2
    """Shops sell a treasure for this many times its value."""
    healing_price: Coins = 5
    """The coins that a shop takes to restore 1 health."""
    refill_price: Amount = 20
    """The coins that a shop takes to refill every Finite skill."""


class Content(Manifest, kw_only=True):
    """A Spelunk pack."""

    heroes: Annotated[tuple[ReadyHero, ...], Meta(min_length=1)]
    """The ready heroes."""
    monsters: tuple[Monster, ...] = ()
    """The kinds of monster that lairs can hold."""
    treasures: tuple[Treasure, ...] = ()
    """The kinds of treasure, the prizes among them."""
    caves: Annotated[tuple[Cave, ...], Meta(min_length=1)]
    """The caves, in the order in which they are played."""
    town_sells: tuple[Id, ...] = ()
    """The ids of the treasures that are sold above ground, between caves."""
    hazards: Hazards = Hazards()
    """How sharp spikes are, and how strong gas is."""
    house: House = House()
    """House rules."""
