"""Everything that changes in a game of Labyrinth. Its one secret is what an untried find is: all else is open."""

from __future__ import annotations

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.figures import Likeness
from delvekit.core.view import Outcome
from delvekit.games.labyrinth.content.book import Book, Held
from delvekit.games.labyrinth.content.effects import Effect
from delvekit.games.labyrinth.content.schema import Potential

Where = tuple[int, int, int]
"""Level, x and y."""
ENTRANCE: Where = (1, 0, 0)
FIXTURES = ("", "stairs", "maze-gate", "black-gate")
"""The features that there is no examining."""
Status = Literal["", "dead", "stone", "captive", "away"]
NO_PLACE = -1
"""The `slot` of one who is not in the ranks, and the `home` of a newcomer."""
EVIL = "evil"
"""The `master` of one who is possessed."""
ALL_QUARTERS = 4


class Fighter(Struct, omit_defaults=True, gc=False):
    """A character or a monster, on either side. Its dicts are replaced and never changed, so copies can share them."""

    id: str
    name: str
    st: int
    hp: int
    rv: int
    cb: int = 0
    monster: str = ""
    race: str = ""
    player: int = 1
    weapons: tuple[Held, ...] = ()  # the one in hand first
    skills: dict[str, int] = {}
    potential: Potential = (0, 0, 0)
    known: tuple[str, ...] = ()
    usable: tuple[str, ...] = ()
    favoured: tuple[str, ...] = ()  # the spells last chosen, which are suggested first
    costs: dict[str, int] = {}  # spells gained in play, and what they cost
    uses: dict[str, int] = {}  # what is left of healing spells, rings and the mind talisman
    items: tuple[str, ...] = ()
    xp: int = 0
    gold: int = 0
    jewels: tuple[int, ...] = ()
    tapestry: int = 0  # what it is worth
    untried: bool = False  # an apprentice who has yet to take the experience bonus

    status: Status = ""
    waits_at: Where | None = None
    master: str = ""  # who has charmed or possessed it
    home: int = NO_PLACE  # its place in the marching order
    slot: int = NO_PLACE  # its place just now: 3 times the rank, plus the file
    mage_armor: int = 0
    poison: int = 0  # wounds from poison just taken
    thief: int = 0

    fight_cb: int = 0
    free_spells: bool = False
    shielded: bool = False
    asleep: bool = False
    thrown: bool = False
    phases: int = 0  # monster phases fought; one that regenerates counts only those in which it is hurt
    order: str = ""  # the spell that it cast last round
    aim: str = ""  # the foe that it was last ordered against
    keeps_dagger: bool = False  # it was last ordered not to throw
    is_ally: bool = False  # a monster that follows of its own will, so it takes a new master when one falls
    lost_to: str = ""  # what last slew, petrified or possessed a character

    @property
    def worth(self) -> int:
        return self.gold + sum(self.jewels) + self.tapestry

    def skill(self, name: str) -> int:
        return self.skills.get(name, 0)

    def likeness(self, book: Book) -> Likeness:
        return book.likeness(self.id, self.name, self.race, self.monster)

    def part_with(self, item: str) -> None:
        index = self.items.index(item)
        self.items = self.items[:index] + self.items[index + 1 :]

    def add_uses(self, source: str, count: int) -> None:
        self.uses = self.uses | {source: self.uses.get(source, 0) + count}


Members = tuple[tuple[str, int], ...]
"""Each monster's kind and ST."""


class Group(Struct, frozen=True):
    """Monsters waiting on a tile, and how many quarters of their gold they still have."""

    members: Members
    wandering: bool = False
    quarters: int = ALL_QUARTERS


class Square(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    edges: str
    room: bool
    feature: str = ""
    examined: bool = False
    visited: bool = False
    monsters: Group | None = None
    written: str = ""  # the id of the written room that it is
    is_posing: bool = False  # that room's choices are still open

    @property
    def can_be_examined(self) -> bool:
        return self.feature not in FIXTURES and not self.examined


class Meeting(Struct, gc=False):
    wandering: bool = False
    quarters: int = ALL_QUARTERS
    fresh_room: bool = False
    talked: bool = False
    bonus: int = 0  # from spells, on the negotiation
    sway: int = 0  # from spells, on the bribe
    bribe: int = 0  # gold that was refused, and is held by the monsters
    round: int = 0
    running: bool = False  # "fight it out" was chosen on meeting
    alone: Literal["", "one-round", "throughout"] = ""
    slain: Members = ()


class _Waiting(Struct, frozen=True, omit_defaults=True, gc=False, tag=True):
    """Something on the agenda. Its `do` names a question or a step in `rules/questions.py`."""


class Task(_Waiting, frozen=True):
    """One that needs to know only whom it concerns, if anyone."""

    do: str
    who: str = ""


class Rotate(_Waiting, frozen=True):
    """A tile drawn for the square on this `side` of the party, and the `ways` in which it can lie."""

    do: ClassVar[str] = "rotate"
    tile: str
    ways: tuple[str, ...]
    side: int


class StepIn(_Waiting, frozen=True):
    do: ClassVar[str] = "step-in"
    side: int


class Target(_Waiting, frozen=True):
    do: ClassVar[str] = "target"
    who: str
    source: str


class Roll(_Waiting, frozen=True):
    """A roll on a table. In a hoard it is nobody's."""

    do: ClassVar[str] = "table"
    table: str
    who: str = ""


class Befall(_Waiting, frozen=True):
    """One effect. Its `cause` is the id of the table, item or room that has it, or words: see `Book.culprit`."""

    do: ClassVar[str] = "effect"
    effect: Effect
    who: str = ""
    cause: str = ""


class Loot(_Waiting, frozen=True):
    """One monster's treasure: so many `quarters` of its gold, and perhaps its jewels and magic items."""

    do: ClassVar[str] = "loot"
    monster: str
    wandering: bool
    quarters: int
    with_jewels: bool


class OpenHoard(_Waiting, frozen=True):
    do: ClassVar[str] = "hoard"
    letter: str
    quarters: int
    with_jewels: bool


class Give(_Waiting, frozen=True):
    """A weapon's kind, "armour" or an item's id, with the bonus of the first two. With no `who`, the party decides."""

    do: ClassVar[str] = "give"
    thing: str
    plus: int = 0
    who: str = ""


class Experience(_Waiting, frozen=True):
    do: ClassVar[str] = "experience"
    amount: int


class Share(_Waiting, frozen=True):
    """The end of a meeting, and the gold found in it so far."""

    do: ClassVar[str] = "share"
    gold: int = 0


AnyTask = Task | Rotate | StepIn | Target | Roll | Befall | Loot | OpenHoard | Give | Experience | Share
LEISURE = Task("leisure")


class Opening(Struct, frozen=True, omit_defaults=True):
    """Where an author asked to begin, and with whom."""

    level: int = 1
    room: str = ""
    encounter: str = ""
    heroes: tuple[str, ...] = ()
    training: int = 0


class State(Struct, gc=False):
    agenda: tuple[AnyTask, ...] = (Task("opening"),)
    players: int = 1
    next_player: int = 1
    made: int = 0  # for fresh ids
    party: list[Fighter] = []
    foes: list[Fighter] = []
    meeting: Meeting | None = None

    sun: int = 0
    exits_made: int = 0
    inside: bool = False
    at: Where = ENTRANCE
    came_from: Where = ENTRANCE
    maze: dict[Where, Square] = {}
    cup: tuple[str, ...] = ()
    gate_level: int = 0
    gate_distance: int = 0
    gate: Literal["hidden", "found", "destroyed"] = "hidden"  # whatever the goal is, "destroyed" means that it is won
    outcome: Outcome | None = None
    taught: tuple[str, ...] = ()  # the tips already given
    counters: dict[str, int] = {}  # replaced and never changed, so copies can share it
    spent: tuple[str, ...] = ()  # the rooms, happenings and named foes that have had their one turn, as "kind:id"
    beaten: tuple[str, ...] = ()  # the named foes slain
    buried: tuple[tuple[str, str], ...] = ()  # each dead character's name, and what they were lost to
    opening: Opening | None = None

    def copy(self) -> State:
        twin = replace(self)
        twin.party, twin.foes = [replace(who) for who in self.party], [replace(foe) for foe in self.foes]
        twin.meeting = self.meeting and replace(self.meeting)
        twin.maze = self.maze.copy()
        return twin

    def find(self, key: str) -> Fighter | None:
        for side in (self.party, self.foes):
            for fighter in side:
                if fighter.id == key:
                    return fighter
        return None

    def get(self, key: str) -> Fighter:
        fighter = self.find(key)
        assert fighter is not None
        return fighter

    def present(self, key: str) -> Fighter | None:
        """That member of the party, if they are alive and with it."""
        for who in self.party:
            if who.id == key and not who.status:
                return who
        return None

    def player_of(self, who: Fighter) -> int | None:
        """A lone player has no number."""
        return who.player if self.players > 1 else None

    @property
    def leader(self) -> Fighter:
        """The hardiest, who bears what befalls the party as a whole."""
        return max(self.free, key=lambda who: who.hp + 2 * who.rv)

    def place_on_agenda(self, *names: str) -> int | None:
        """Where the first task of one of these names waits."""
        for place, task in enumerate(self.agenda):
            if task.do in names:
                return place
        return None

    @property
    def asked(self) -> AnyTask:
        """With nothing on the agenda, the party is at leisure."""
        return self.agenda[0] if self.agenda else LEISURE

    @property
    def concerned(self) -> Fighter | None:
        """The one whom the open question is about."""
        task = self.asked
        return self.find(task.who) if isinstance(task, (Task, Target, Give)) else None

    @property
    def chooser(self) -> Fighter | None:
        """The character who answers it. A charmed monster takes its orders from its master."""
        who = self.concerned
        return self.find(who.master) if who and who.monster else who

    @property
    def free(self) -> list[Fighter]:
        """The characters who are alive and with the party. Charmed monsters are not characters."""
        return [fighter for fighter in self.party if not fighter.status and not fighter.monster]

    @property
    def fallen(self) -> list[Fighter]:
        """Those whom a spell might yet save."""
        return [fighter for fighter in self.party if fighter.status in ("dead", "stone")]

    @property
    def met(self) -> Meeting:
        assert self.meeting is not None
        return self.meeting

    @property
    def here(self) -> Square:
        return self.maze[self.at]

    @property
    def is_before_the_gate(self) -> bool:
        """Whether the party is on the tile of a Black Gate that still stands."""
        return self.gate == "found" and self.here.feature == "black-gate"
