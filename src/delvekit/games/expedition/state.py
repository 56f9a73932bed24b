"""Everything that changes in a game of Expedition.

There are two secrets: `world`, from which every place not yet seen follows, and where a lost party really is.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.view import Outcome
from delvekit.games.expedition.schema import Creature, House, Passion, Supply

Cell = tuple[int, int]
Site = tuple[str, int, int]
"""A dungeon's id, or "" for the wilderness, and a room or an axial hex."""
Post = Literal["front", "flank", "rear"]
Light = Literal["", "torch", "candle", "lantern", "glow"]
TOWN: Site = ("", 0, 0)
ROUND, HOUR, DAY = 10, 60, 24 * 60
DAWN = 6 * HOUR
POSTS: tuple[Post, ...] = ("front", "flank", "rear")
ZONES = ("Melee", "Near", "Distant")
MELEE, NEAR, DISTANT = range(3)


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
    armour: int = 0
    dented: int = 0
    shield: bool = False
    spells: tuple[str, ...] = ()
    lost_spells: tuple[str, ...] = ()
    healings: int = 0  # used today
    injuries: tuple[str, ...] = ()
    times_out: int = 0
    out: bool = False
    zone: int = MELEE
    stepped: bool = False


class Area(Struct, frozen=True, omit_defaults=True, gc=False):
    """A hex or a room. A room's `doors` run clockwise from the north: Wall, Open, Locked, or ? while undecided."""

    kind: str  # a terrain, or a room's description
    place: str = ""  # its entry among the rooms or landmarks
    doors: str = ""
    visited: bool = False
    searched: int = 0
    secret: str = ""
    trap: str = ""
    dwellers: tuple[str, int] | None = None
    trail: tuple[int, int] | None = None  # the side that it leads off by, and the day on which it was made
    prize: bool = False
    truce: bool = False  # its dwellers held back, and were left in peace


class Band(Struct, gc=False):
    creature: str
    health: tuple[int, ...]
    full: int
    zone: int = 0
    noticed: bool = False
    hailed: bool = False
    bout: int = 0
    surprise: Literal["", "party", "band"] = ""
    tested: bool = False
    wandering: bool = False
    entered: Creature | None = None  # by a referee, in place of one of the pack's


class State(Struct, gc=False):
    phase: Literal["mustering", "roaming", "trap", "meeting", "fight"] = "mustering"
    tracker: bool = False
    house: House = House()
    party: list[Member] = []
    mustered: int = 0
    started_with: int = 0  # the town will fill the party up to this again
    supplies: dict[Supply, int] = {}
    gold: int = 0
    treasure: int = 0
    prize: bool = False

    minute: int = DAWN
    indoors: bool = False
    stint: int = 0  # Rounds or Turns since the last Rest
    fatigue: int = 0
    stint_beyond: int = 0  # the same two, for the other side of a dungeon's threshold
    fatigue_beyond: int = 0
    rests: int = 0  # in dungeons, since the last camp or town
    rounds: int = 0
    may_heal: bool = True
    light: Light = ""
    shuttered: bool = False
    burning: dict[Light, int] = {}  # Rounds left in the torch, candle or flask that was last lit
    also_lit: tuple[tuple[Light, int], ...] = ()  # at a real table, older lights that still burn, and their Rounds
    camps: dict[Cell, int] = {}  # the minute at which each was set up
    camps_risked: dict[Cell, int] = {}  # the minute up to which its risks are rolled; replaced and never changed

    world: int = 0
    at: Site = TOWN
    came_from: Site = TOWN
    lost_since: Site | None = None
    areas: dict[Site, Area] = {}
    roads: tuple[Cell, ...] = ()
    entrances: dict[Cell, str] = {}
    rumours: int = 0
    band: Band | None = None
    people: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()  # the tips that have been given
    outcome: Outcome | None = None

    @property
    def area(self) -> Area:
        return self.areas[self.at]

    @property
    def up(self) -> list[Member]:
        return [member for member in self.party if not member.out]

    @property
    def lit(self) -> bool:
        return bool(self.light) and not self.shuttered

    @property
    def vanguard(self) -> Member:
        for post in POSTS:
            for who in self.party:
                if who.post == post and not who.out:
                    return who
        raise LookupError("nobody is standing")

    def cross_threshold(self) -> None:
        """Rounds and Turns are counted apart."""
        self.indoors = not self.indoors
        self.stint, self.stint_beyond = self.stint_beyond, self.stint
        self.fatigue, self.fatigue_beyond = self.fatigue_beyond, self.fatigue

    def member(self, key: str) -> Member:
        return next(who for who in self.party if who.id == key)

    def have(self, supply: Supply) -> int:
        return self.supplies.get(supply, 0)

    def use(self, supply: Supply, count: int = 1) -> bool:
        """Whether there was enough. If not, none is used."""
        left = self.supplies.get(supply, 0) - count
        if left >= 0:
            self.supplies[supply] = left
        return left >= 0

    def copy(self) -> State:
        twin = replace(self)
        twin.party = [replace(member) for member in self.party]
        twin.band = self.band and replace(self.band)
        twin.supplies, twin.burning, twin.camps, twin.areas = (
            self.supplies.copy(),
            self.burning.copy(),
            self.camps.copy(),
            self.areas.copy(),
        )
        return twin
