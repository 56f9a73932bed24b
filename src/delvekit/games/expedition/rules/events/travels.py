"""Moving, finding things, and the town."""

from delvekit.core.events import Boon, Cue, Event, Setback, Tone
from delvekit.core.grammar import capital, counted, listed, sentence
from delvekit.games.expedition.content.schema import Dungeon, Gear, HiddenEntrance, Secret, Trap
from delvekit.games.expedition.rules.events.base import Ending, News, Passage
from delvekit.games.expedition.rules.events.clock import Unit
from delvekit.games.expedition.rules.events.cues import PARTY, ear_between, ear_for
from delvekit.games.expedition.state import Cell, Site


class Arrived(Passage):
    where: Site
    name: str
    origin: Site | None = None

    def __str__(self) -> str:
        return sentence(capital(self.name))

    @property
    def cue(self) -> Cue:
        return Cue("step", PARTY, side=ear_between(self.origin or self.where, self.where))


class Described(Event):
    """What the light touches."""

    where: Site
    text: str
    first_time: bool

    def __str__(self) -> str:
        return self.text

    @property
    def tone(self) -> Tone:
        return "story" if self.first_time else "place"

    @property
    def in_passing(self) -> bool:
        return not self.first_time


class ThresholdCrossed(Passage):
    inward: bool

    def __str__(self) -> str:
        return f"The party {'enters' if self.inward else 'leaves'} the dungeon."

    @property
    def cue(self) -> Cue:
        return Cue("door")


class CameOut(Passage):
    where: Site

    def __str__(self) -> str:
        return "The party comes out under the sky."

    @property
    def cue(self) -> Cue:
        return Cue("step", PARTY)


class Retreated(News):
    where: Site

    def __str__(self) -> str:
        return "The party is back in the room that it came from."

    @property
    def cue(self) -> Cue:
        return Cue("step", PARTY)


class Strayed(News):
    """Here and while it is lost, the party does not know where it has come to."""

    way: str
    lost: bool

    def __str__(self) -> str:
        return f"The party strays to one side of {self.way}{', and is lost' if self.lost else ''}."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class Wandered(Passage):
    def __str__(self) -> str:
        return "An hour passes, in country that nobody knows."

    @property
    def cue(self) -> Cue:
        return Cue("step", PARTY)


class Blundered(News):
    def __str__(self) -> str:
        return "The party blunders on in the dark."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class WayLost(News):
    def __str__(self) -> str:
        return "The party loses its way."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class WayFound(Boon):
    def __str__(self) -> str:
        return "The party knows this place."


class TrailFollowed(Event):
    def __str__(self) -> str:
        return "The party follows the trail."

    @property
    def cue(self) -> Cue:
        return Cue("step", PARTY)


class Rumoured(Event):
    dungeon: Dungeon

    def __str__(self) -> str:
        return f"{capital(self.dungeon.rumour)} {capital(self.dungeon.name)} is marked on the map."


class Sighted(News):
    dungeon: Dungeon
    where: Cell

    def __str__(self) -> str:
        return f"{capital(self.dungeon.name)} is marked on the map."


class DoorOpened(Boon):
    where: Site
    way: str
    is_picked: bool = False

    def __str__(self) -> str:
        return f"The lock of the {self.way} door is picked." if self.is_picked else f"The {self.way} door bursts open."

    @property
    def cue(self) -> Cue:
        return Cue("door", side=ear_for(self.way))


class TrapSpotted(News):
    trap: Trap

    def __str__(self) -> str:
        return self.trap.warning

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class TrapAvoided(Boon):
    trap: Trap

    def __str__(self) -> str:
        return f"The party finds the {self.trap.name}, and marks a safe way."


class TrapSprung(Setback):
    trap: Trap
    whom: str

    def __str__(self) -> str:
        return self.trap.sprung

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class SearchUnfinished(Event):
    left: int
    unit: Unit

    def __str__(self) -> str:
        return f"The party searches, and has {counted(self.left, self.unit)} to go."


class Searched(Event):
    where: Site
    found: str  # in the pack's words
    in_vain: bool

    def __str__(self) -> str:
        return self.found or ("There is nothing here." if self.in_vain else "The search turns something up.")


class SearchFinished(Boon):
    def __str__(self) -> str:
        return "The search is done, and finds all that is not a secret."


class TriedInVain(Event):
    def __str__(self) -> str:
        return "Nothing comes of it."


class SecretFound(Boon):
    where: Site
    secret: Secret

    def __str__(self) -> str:
        return self.secret.found


class WayOpened(Boon):
    where: Site
    way: str

    def __str__(self) -> str:
        return f"A way opens to the {self.way}."

    @property
    def cue(self) -> Cue:
        return Cue("door", side=ear_for(self.way))


class ClosetOpened(Boon):
    where: Site

    def __str__(self) -> str:
        return "It leads no farther than a hoard."

    @property
    def cue(self) -> Cue:
        return Cue("door")


class SignFound(News):
    entrance: HiddenEntrance
    way: str

    def __str__(self) -> str:
        return f"{self.entrance.sign} The hex to the {self.way} is worth a search."


class ClueFound(News):
    entrance: HiddenEntrance
    where: Cell

    def __str__(self) -> str:
        return self.entrance.clue


class EntranceFound(Boon):
    entrance: HiddenEntrance
    where: Cell

    def __str__(self) -> str:
        return self.entrance.found

    @property
    def cue(self) -> Cue:
        return Cue("door")


class CacheFound(Boon):
    def __str__(self) -> str:
        return "The trail ends at a hidden cache."

    @property
    def cue(self) -> Cue:
        return Cue("treasure")


class PrizeTaken(News):
    dungeon: Dungeon

    def __str__(self) -> str:
        return self.dungeon.prize


class TreasureFound(Boon):
    where: Site
    amount: int

    def __str__(self) -> str:
        return f"The haul is worth {self.amount} gold."

    @property
    def cue(self) -> Cue:
        return Cue("treasure")


class Rewarded(TreasureFound):
    """Treasure that comes of a result, whose words may have named no haul."""

    def __str__(self) -> str:
        return f"Treasure: {self.amount} gold more."


class Gathered(Boon):
    gear: Gear
    amount: int

    def __str__(self) -> str:
        return f"{capital(self.gear.name)}: {self.amount} more."


class LeftLying(Event):
    gear: Gear
    amount: int

    def __str__(self) -> str:
        return f"{capital(self.gear.name)}: {self.amount} left behind, for want of slots."


class Bought(Event):
    amount: int
    supplies: tuple[tuple[Gear, int], ...]
    armour: int
    shields: int

    def __str__(self) -> str:
        counts = (*((gear.name, n) for gear, n in self.supplies), ("armour", self.armour), ("shields", self.shields))
        goods = listed(f"{name} ({count})" for name, count in counts if count)
        return f"For {self.amount} gold, the party buys {goods}." if goods else "The party buys nothing."


class Unloaded(Event):
    filled: int
    slots: int

    def __str__(self) -> str:
        return f"The party fills {self.filled} of its {self.slots} slots."


class Caroused(Event):
    amount: int
    each: int

    def __str__(self) -> str:
        return f"The town will talk of it for years. Each earns {self.each} experience."

    @property
    def cue(self) -> Cue:
        return Cue("treasure")


class TreasureSpent(Event):
    amount: int
    each: int

    def __str__(self) -> str:
        return f"The party spends {self.amount}: {self.each} experience each."


class AlmsGiven(Boon):
    def __str__(self) -> str:
        return "The innkeeper takes pity, and finds the party a tinderbox and torches."


class Triumphed(Ending):
    text: str

    def __str__(self) -> str:
        return self.text
