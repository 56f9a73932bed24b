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
Offset = tuple[Spread, Spread]
TERRAIN = {"#": "rock", ".": "air", "~": "water", "^": "spikes", "%": "lava", ",": "gas", "_": "pit"}
"""The characters of a grid that need no legend. A pit tile is the blue haze of a bottomless one, and is fatal."""


class Skill(Record, cache_hash=True):
    """`ranks` are those bought, on top of a hero's free ones. A modifier priced "each" is listed once for each."""

    kind: Kind
    ranks: Annotated[int, Meta(ge=0, le=50), within(0, 50)] = 0
    modifiers: Annotated[tuple[Id, ...], Meta(max_length=40)] = ()
    area: tuple[Offset, ...] = ()  # Area's tiles: away from the striker, and down. For Powerful Guard, the weak one.
    axis: Literal["horizontal", "vertical"] = "horizontal"  # Bidirectional
    fires: bool = True  # whether Delay's bomb goes off by itself, or vanishes
    side: Side = "above"  # Shield and Wall
    stun_turns: Turns = 1  # how long its Stun lasts. Only a monster's or a treasure's may be longer.
    name: Annotated[str, Meta(pattern=r"^[^\n]*\Z", max_length=20)] = ""  # what menus call it, as in "rocket"


class Hero(Record):
    """The first Run, Jump and Strike listed add to the free ones."""

    name: Annotated[str, Meta(pattern=NOT_BLANK, max_length=20)]
    id: Id = "hero"
    text: Line = ""
    skills: Annotated[tuple[Skill, ...], Meta(max_length=20)] = ()


class ReadyHero(Hero):
    figure: Line = ""  # how the page draws a hero of this name
    tint: Line = ""


class HeroFile(Record):
    heroes: Annotated[tuple[Hero, ...], Meta(min_length=1, max_length=4)]


class Monster(Named, kw_only=True):
    """A monster has no free ranks. It notices heroes within `habitat` tiles of where it was placed, and stays there.

    patrol: walks to and fro. guard: keeps its post until a hero comes. chase, hop, fly: go for the nearest hero, on
    foot, by jumps, or with Flight. ambush: lies still until a hero is 2 tiles away, then chases. shoot: never moves.
    """

    id: Id
    text: Prose
    glyph: Annotated[str, Meta(pattern=r"^[A-Za-z]\Z")]
    routine: Literal["patrol", "guard", "chase", "hop", "fly", "ambush", "shoot"]
    skills: tuple[Skill, ...]
    health: Annotated[int, Meta(ge=1, le=10_000), within(1, 10_000)] = 1
    habitat: Annotated[int, Meta(ge=0, le=60), within(0, 60)] = 4
    size: tuple[Span, Span] = (1, 1)
    drops: Id | None = None
    drop_chance: Annotated[int, Meta(ge=1, le=6), within(1, 6)] = 3  # in 6


class Treasure(Named, kw_only=True):
    """Its `value` makes it small (to 99), medium (to 999) or large. It is picked up by touch.

    At once: "heal" and "ammo" restore `amount`; "vigour" adds it to maximum health; "chart" reveals every ruse.
    Held: "skill" gives its `skill`, and "one-use" for one use; "boost" adds that skill's `ranks` to the hero's own;
    "tonic" and "quiver" restore `amount` when used; "key" opens the barriers that name it; "container" is filled in
    water and poured to turn lava to rock; "goal" wins the cave; "valuable" is only that.
    """

    id: Id
    text: Prose
    kind: Literal[
        "valuable", "heal", "ammo", "one-use", "key", "chart", "skill", "boost", "tonic", "quiver", "container",
        "vigour", "goal",
    ]  # fmt: skip
    value: Annotated[int, Meta(ge=1, le=1_000_000), within(1, 1_000_000)]
    amount: Amount = 0
    skill: Skill | None = None


class Placed(Record, tag_field="kind", tag=str.lower, kw_only=True):
    """The base of a legend's entries. With `ruse`, it is hidden from anyone whose Spot is lower."""

    char: Annotated[str, Meta(pattern=r"^[!-~]\Z")]
    name: Line = ""
    ruse: Difficulty = 0
    wet: bool = False  # it stands in water
    figure: Line = ""  # how the page draws it, if its name does not say
    tint: Line = ""


class Entrance(Placed, kw_only=True): ...


class Passage(Placed, kw_only=True):
    """It stands once in the cave, and leads to the passage whose character is `to`. That needs its own `to`."""

    to: str | None = None


class Barrier(Placed, kw_only=True):
    """All the tiles of one character are one barrier, in one room. Hidden, it looks like rock."""

    difficulty: Difficulty
    make: Make = "mundane"
    open: bool = False
    key: Id | None = None


class System(Placed, kw_only=True):
    """Using it switches what it `wires`: barriers open or shut, traps and platforms stop or start.
    It also shows the hidden things whose characters it `reveals`.

    Broken or disabled, it "switches" once, "jams", "shocks" the breaker for 3 as a hazard of its difficulty, or goes
    "haywire" and switches every turn.
    """

    difficulty: Difficulty
    wires: tuple[str, ...] = ()
    reveals: tuple[str, ...] = ()
    make: Make = "mundane"
    when_broken: Literal["switches", "jams", "shocks", "haywire"] = "switches"


class Trap(Placed, kw_only=True):
    """On the cave's turn it strikes whoever is on its tiles. One of `difficulty` 0 cannot be resisted.

    Its `status` lasts the usual time, or else so many `turns`. Slow, Weight and Seal may instead last `until_left`.
    """

    damage: Amount = 0
    status: Status | None = None
    difficulty: Difficulty = 0
    turns: Turns | None = None
    until_left: bool = False


class Spikes(Placed, kw_only=True):
    """A row that is sharper, or blunter, than those drawn as "^"."""

    damage: Amount


class Platform(Placed, kw_only=True):
    """It goes to and fro between where it is drawn and `travel` tiles away, along one axis."""

    travel: tuple[Journey, Journey]
    speed: Annotated[int, Meta(ge=1, le=6), within(1, 6)] = 1
    running: bool = True


class Lair(Placed, kw_only=True):
    """A monster at each of its characters, which marks the top left of a large one."""

    monster: Id
    asleep: bool = False


class Cache(Placed, kw_only=True):
    treasure: Id


class Shop(Placed, kw_only=True):
    """It buys at a treasure's value and sells at twice that. For `fee` it switches the system that it `operates`."""

    sells: tuple[Id, ...] = ()
    operates: str | None = None
    fee: Amount = 0


Thing = Entrance | Passage | Barrier | System | Trap | Spikes | Platform | Lair | Cache | Shop


class Room(Record):
    id: Id
    name: Name
    text: Prose
    grid: Annotated[str, Meta(max_length=2500)]


class Cave(Record):
    """`for_hero` is the ready hero who, as `pack check` proves, can reach the goal and get back."""

    id: Id
    name: Name
    text: Prose
    for_hero: Id
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=200)]
    legend: tuple[Thing, ...]


class Hazards(Record):
    spike_damage: Amount = 1
    gas_difficulty: Difficulty = 4  # gas poisons


class Content(Manifest, kw_only=True):
    heroes: Annotated[tuple[ReadyHero, ...], Meta(min_length=1)]
    monsters: tuple[Monster, ...]
    treasures: tuple[Treasure, ...]
    caves: Annotated[tuple[Cave, ...], Meta(min_length=1)]
    town_sells: tuple[Id, ...] = ()
    hazards: Hazards = Hazards()
