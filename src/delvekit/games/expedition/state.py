"""Everything that changes in a game of Expedition.

There are two secrets: `world`, from which every place not yet seen follows, and where a lost party really is.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.view import Outcome
from delvekit.games.expedition.content import layout
from delvekit.games.expedition.content.schema import Creature, House, Passion, Supply

Cell = layout.Cell
Site = layout.Site
Post = Literal["front", "flank", "rear"]
Light = Literal["torch", "candle", "lantern", "glow"]
Surprise = Literal["", "party", "band"]
Sequel = Literal["fight", "encounter", "beaten", "befriended"]

TOWN: Site = ("", 0, 0)
FIRST_ROOM: Cell = (0, 0)
ROUND, HOUR, DAY = 10, 60, 24 * 60
DAWN = 6 * HOUR
POSTS: tuple[Post, ...] = ("front", "flank", "rear")
ZONES = ("Melee", "Near", "Distant")
MELEE, NEAR, DISTANT = range(3)
WALL, OPEN, LOCKED, KEYHOLE = "W", "O", "L", "K"


class Member(Struct, omit_defaults=True, gc=False):
    """Its dict is replaced and never changed, so copies can share it."""

    id: str
    name: str
    calling: str
    passions: dict[Passion, int]
    will_health: int  # the Will dice, as rolled
    post: Post = "front"
    xp: int = 0
    wounds: int = 0
    hunger: int = 0
    armour: int = 0  # what is worn
    armour_left: int = 0  # less after blows, and more under a ward
    shield: bool = False
    spells: tuple[str, ...] = ()
    lost_spells: tuple[str, ...] = ()
    healings: int = 0  # used today
    injuries: tuple[str, ...] = ()
    times_out: int = 0
    out: bool = False
    astray: bool = False  # lost sight of the front, and is not with the party
    zone: int = MELEE
    stepped: bool = False
    felled_by: str = ""


class Stint(Struct, frozen=True, gc=False):
    """The Rounds, or the Turns, since the last Rest of their own kind, and the penalty that they have brought."""

    length: int = 0
    penalty: int = 0


class Flame(Struct, frozen=True, gc=False):
    """A light, and the Rounds left in it. With no `holder`, it is in the hands of the party's bearer."""

    kind: Light
    rounds: int
    holder: str = ""


class Camp(Struct, frozen=True, gc=False):
    set_up: int  # the minute
    rolled_until: int = 0  # the minute up to which its catastrophes have been rolled for


class Dwellers(NamedTuple):
    creature: str
    number: int


class Trail(NamedTuple):
    side: int  # by which it leads off
    day: int  # on which it was made


class Area(Struct, frozen=True, omit_defaults=True, gc=False):
    """A hex or a room. Once a room is visited, its `doors` has a letter for each exit, clockwise from the north."""

    kind: str  # a terrain, or a room's description
    place: str = ""  # its entry among the rooms or landmarks
    doors: str = ""
    visited: bool = False
    searched: int = 0
    secret: str = ""
    trap: str = ""
    dwellers: Dwellers | None = None
    trail: Trail | None = None
    prize: bool = False
    truce: bool = False  # its dwellers held back, and were left in peace


class Lead(Struct, frozen=True, gc=False):
    """What the party knows of a dungeon's hidden entrance."""

    cell: Cell
    opened: bool = False


class Friend(Struct, frozen=True, gc=False):
    name: str
    day: int
    talk: str


class Band(Struct, gc=False):
    creature: str
    health: tuple[int, ...]
    full: int
    zone: int = MELEE
    noticed: bool = False
    hailed: bool = False
    bout: int = 0
    surprise: Surprise = ""
    tested: bool = False
    wandering: bool = False
    staged: bool = False  # by an encounter or a result
    entered: Creature | None = None  # by a referee, in place of one of the pack's


class State(Struct, gc=False):
    phase: Literal["mustering", "roaming", "trap", "meeting", "fight", "encounter"] = "mustering"
    tracker: bool = False
    stragglers: bool = False  # the campaign's optional rule
    house: House = House()
    party: list[Member] = []
    mustered: int = 0
    started_with: int = 0  # the town will fill the party up to this again
    supplies: dict[Supply, int] = {}
    gold: int = 0
    treasure: int = 0
    prize: bool = False  # the goal is met, but for coming home

    minute: int = DAWN
    meals: tuple[int, ...] = ()  # the midnights that have been charged for, the first being 1
    indoors: bool = False
    delving: Stint = Stint()
    journeying: Stint = Stint()
    rests: int = 0  # in dungeons, since the last camp or town
    rounds: int = 0
    may_heal: bool = True
    flames: tuple[Flame, ...] = ()  # the newest first; the campaign has one at a time
    stubs: tuple[Flame, ...] = ()  # lights that were put out with time left in them
    shuttered: bool = False
    bearer: str = ""  # who holds the light, if it is not whoever leads
    camps: dict[Cell, Camp] = {}

    world: int = 0
    at: Site = TOWN
    came_from: Site = TOWN
    lost_since: Site | None = None
    areas: dict[Site, Area] = {}
    roads: frozenset[Cell] = frozenset()
    entrances: dict[Cell, str] = {}  # replaced and never changed, as are the leads
    leads: dict[str, Lead] = {}
    rumours: int = 0
    band: Band | None = None
    friends: tuple[Friend, ...] = ()
    notes: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()  # the tips that have been given

    goal: str = ""
    counters: dict[str, int] = {}  # replaced and never changed, as are the next three
    met: dict[str, int] = {}  # the day on which each encounter last came
    heard: dict[str, int] = {}  # and each rumour of the inn
    trial: dict[str, str] = {}  # an author's options
    marked: tuple[Site, ...] = ()  # landmarks that the party has been pointed to, and has not been to since
    encounter: str = ""  # the one that is asking
    begun: str = ""  # the one that led to it
    put_off: tuple[str, ...] = ()  # until the party next arrives somewhere
    waiting: tuple[tuple[Sequel, str], ...] = ()  # until the party is free, each with a creature's or an encounter's id

    off_course: bool = False  # at a real table, where there is no map to be lost on
    search_left: int = 0  # at a real table, of a search that was broken off
    outcome: Outcome | None = None

    @property
    def area(self) -> Area:
        return self.areas[self.at]

    @property
    def cell(self) -> Cell:
        return self.at[1:]

    @property
    def in_town(self) -> bool:
        return self.at == TOWN and not self.lost_since

    @property
    def stint(self) -> Stint:
        """The one that counts where the party is."""
        return self.delving if self.indoors else self.journeying

    @stint.setter
    def stint(self, stint: Stint) -> None:
        if self.indoors:
            self.delving = stint
        else:
            self.journeying = stint

    @property
    def carried_stint(self) -> Stint:
        """The one from the other side of a dungeon's threshold."""
        return self.journeying if self.indoors else self.delving

    @property
    def fatigue(self) -> int:
        return self.delving.penalty + self.journeying.penalty

    @property
    def up(self) -> list[Member]:
        """Those who can act: on their feet, and with the party."""
        return [who for who in self.party if not who.out and not who.astray]

    @property
    def in_order(self) -> list[Member]:
        """Those who can act, from the front to the rear."""
        up = self.up
        return [who for post in POSTS for who in up if who.post == post]

    @property
    def vanguard(self) -> Member:
        for post in POSTS:
            for who in self.party:
                if who.post == post and not who.out and not who.astray:
                    return who
        raise LookupError("nobody is standing")

    def member(self, key: str) -> Member:
        return next(who for who in self.party if who.id == key)

    def have(self, supply: Supply) -> int:
        return self.supplies.get(supply, 0)

    def use(self, supply: Supply, count: int = 1) -> bool:
        """Whether there was enough. If not, none is used."""
        left = self.have(supply) - count
        if left >= 0:
            self.supplies[supply] = left
        return left >= 0

    def change_area(self, **changes: object) -> None:
        """Of the one that the party is in."""
        self.areas[self.at] = replace(self.area, **changes)

    def put_the_encounter_off(self) -> None:
        """It is as if it had not come, along with whatever was to follow it."""
        self.met = {key: day for key, day in self.met.items() if key != self.begun}
        self.put_off += (self.begun,)
        self.waiting = ()

    def copy(self) -> State:
        return replace(
            self,
            party=[replace(who) for who in self.party],
            band=self.band and replace(self.band),
            supplies=self.supplies.copy(),
            camps=self.camps.copy(),
            areas=self.areas.copy(),
        )
