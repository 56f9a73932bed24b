"""Everything that changes in a game of Torchlight. It holds no secret: all is rolled when it is met."""

from __future__ import annotations

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.grid import NORTH, Square
from delvekit.core.view import Outcome
from delvekit.games.torchlight.content.effects import Attribute, Choose, Effect, Mode, Talent


class Gear(Struct, frozen=True, gc=False, cache_hash=True):
    """What the hero owns, an id for each piece. The `weapon` in hand and what is `worn` are among the rest."""

    bought: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    stones: tuple[str, ...] = ()
    weapon: str = ""
    worn: tuple[str, ...] = ()

    @property
    def owned(self) -> tuple[str, ...]:
        return self.bought + self.found + self.stones


class Hero(Struct, gc=False):
    name: str = ""
    strength: int = 0
    agility: int = 0
    luck: int = 0
    intuition: int = 0
    max_endurance: int = 0
    endurance: int = 0
    talents: tuple[Talent, ...] = ()
    gear: Gear = Gear()
    mastery: bool = False  # Weaponmastery, until the first weapon leaves the hand
    fatigue: int = 0  # strength lost to Dreya'dim Bane since the last meal
    omen: int = 0  # on CV in the next fight
    rerolled: tuple[Talent, ...] = ()  # a talent's name for each re-roll it has given
    spent_stones: tuple[str, ...] = ()  # of those held, or just picked up

    @property
    def is_hungry(self) -> bool:
        """Whether food would do any good."""
        return self.endurance < self.max_endurance or self.fatigue > 0


class Foe(Struct, gc=False):
    """The creature being met or fought, and all that lasts for one fight."""

    meeting: Meet
    endurance: int
    beaten: int = 0  # how many of its group have gone before it
    rounds: int = 0
    blinded: int = 0  # rounds left
    caught: bool = False
    shaken: bool = False  # the hero has lost a round, and Heroic Confidence with it
    ward: int = 0
    struck_heavily: bool = False
    disarmed: bool = False
    last_stand: bool = False

    @property
    def still_to_come(self) -> int:
        """How many of its group wait behind it."""
        return self.meeting.count - self.beaten - 1


class Tagged(Struct, frozen=True, tag_field="do", tag=str.lower):
    """The base of the steps that the rules put on the agenda, beside a pack's effects."""


class Doorway(Tagged, frozen=True):
    """Ask whether to enter the modified room."""


class Meet(Tagged, frozen=True):
    creature: str
    count: int = 1
    retreat: bool = True
    cv: int = 0
    wounds: int = 0
    tried: bool = False  # the hero has had the one try at its tactics


class Face(Tagged, frozen=True):
    """Come back to a creature, after trying one of its tactics."""

    meeting: Meet


class Fire(Tagged, frozen=True):
    """Play a trigger, if its needs hold."""

    trigger: str


class Blame(Tagged, frozen=True):
    """Harm from here on is put down to this `peril`."""

    peril: str


class Draw(Tagged, frozen=True):
    """Play a list's entry without rolling for it."""

    list: str
    roll: int


class Trial(Tagged, frozen=True):
    """An attribute test, and what follows either way."""

    attribute: Attribute
    passed: Steps = ()
    failed: Steps = ()
    bonus: int = 0
    kind: Literal["jump", "fall"] | None = None


class Verdict(Tagged, frozen=True):
    """How an attempt to avoid a fight came out."""

    result: Literal["escaped", "caught", "repelled", "resisted"]


class Wake(Tagged, frozen=True):
    stone: str


class Resume(Tagged, frozen=True):
    phase: Phase


class EndOfEncounter(Tagged, frozen=True):
    """Fights ahead of this on the agenda come from the encounter list. Deep down, its foes are `counted` once."""

    counted: bool = False


class Cleared(Tagged, frozen=True):
    search: bool


RuleStep = Doorway | Meet | Face | Fire | Blame | Draw | Trial | Verdict | Wake | Resume | EndOfEncounter | Cleared
Step = Effect | RuleStep
Steps = tuple[Step, ...]


Judgement = Literal["too-large", "sealing"]
"""Why a section does not fit the map."""


class Drawn(Struct, frozen=True):
    """The `section` that a `cell` of the room table gave, for the square beyond the exit on one `side`."""

    side: int
    cell: tuple[int, ...]
    section: str


class Waiting(Struct, frozen=True, tag_field="phase", tag=str.lower):
    """The base of the phases. Each but `Ended` has the name of a question in the kernel's table."""


class Opening(Waiting, frozen=True): ...


class PickingObjective(Waiting, frozen=True): ...


class Exploring(Waiting, frozen=True):
    """Nothing is being asked, so the agenda may run. Once it is empty the hero is free."""


class Leaving(Waiting, frozen=True):
    """A duplicate Sharyah has ended the visit."""


class Judging(Waiting, frozen=True):
    """A section does not fit the map, and the player has asked to make such calls."""

    drawn: Drawn
    judgement: Judgement


class AtDoorway(Waiting, frozen=True): ...


class Asking(Waiting, frozen=True):
    choice: Choose


class Rerolling(Waiting, frozen=True):
    trial: Trial
    talent: Talent


class Meeting(Waiting, frozen=True): ...


class Fighting(Waiting, frozen=True): ...


class Offered(Waiting, frozen=True):
    item: str


class Ended(Waiting, frozen=True):
    outcome: Outcome
    epitaph: str


Phase = (
    Opening
    | PickingObjective
    | Exploring
    | Leaving
    | Judging
    | AtDoorway
    | Asking
    | Rerolling
    | Meeting
    | Fighting
    | Offered
    | Ended
)
AT_LARGE = (Exploring, Leaving)
"""The phases in which the hero is out of danger, and may take any exit."""
Asked = TypeVar("Asked", bound=Waiting)


class Lying(Struct, frozen=True, omit_defaults=True, gc=False):
    """A thing on a room's floor. What the hero `bought` is no found item when it is taken up again."""

    item: str
    bought: bool = False
    spent: bool = False  # a Sharyah that had been tried when it was put down


class Room(Struct, frozen=True, omit_defaults=True, gc=False):
    """A mapped square. `exits` are the sides that have one, clockwise from the north."""

    number: int
    section: str
    exits: tuple[int, ...]
    modifier: int = 0
    way_down: bool = False
    pending: Steps = ()  # what the hero turned back from, and meets again on returning
    floor: tuple[Lying, ...] = ()
    used: tuple[str, ...] = ()  # features
    shut: tuple[int, ...] = ()  # the sides of a keyed room that have a door in sight, and not open
    visits: int = 1  # counted only of those that a `goto` makes


class Start(Struct, frozen=True, omit_defaults=True):
    """Where a designer has asked the game to begin, as whom, and with what to meet there."""

    hero: str = ""
    section: str = ""
    level: int = 1
    steps: Steps = ()


class State(Struct, gc=False):
    mode: Mode
    hero: Hero
    phase: Phase = Opening()
    agenda: Steps = ()
    foe: Foe | None = None
    peril: str = ""  # what to blame if the hero dies now

    depth: int = 0
    rooms: dict[Square, Room] = {}
    at: Square = (0, 0)
    facing: int = NORTH
    way_back: bool = False
    may_search: bool = False
    stairs_found: int = 0
    secret_door_used: bool = False
    asks_judgement: bool = False

    record: tuple[str, ...] = ()  # the draw-once sections met
    record_spent: int = 0
    deeds: tuple[str, ...] = ()
    kills: int = 0
    objective: str = ""
    own_objective: str = ""
    marks: tuple[str, ...] = ()  # what has counted toward the objective
    last_level: int = 3  # of the quest
    start: Start = Start()

    # The two tables are replaced and never changed, so that copies can share them.
    counters: dict[str, int] = {}
    plan: dict[Square, str] = {}  # the squares kept on this level for keyed rooms, which the pack lays out
    came_from: Square | None = None  # by the last `goto`
    fired: tuple[str, ...] = ()  # the triggers that are spent, for good or until their needs lapse
    drawn: tuple[str, ...] = ()  # the once-only entries of lists that have come up
    burnt: int = 0  # new rooms by the light of this torch, where torches burn down

    @property
    def room(self) -> Room:
        return self.rooms[self.at]

    @property
    def opponent(self) -> Foe:
        """The foe, for a rule that applies only when there is one."""
        assert self.foe is not None
        return self.foe

    def asked(self, kind: type[Asked]) -> Asked:
        """The phase, for a rule that applies in one kind only."""
        assert isinstance(self.phase, kind)
        return self.phase

    def copy(self) -> State:
        twin = replace(self)
        twin.hero = replace(self.hero)
        twin.foe = self.foe and replace(self.foe)
        twin.rooms = self.rooms.copy()
        return twin
