"""Everything that changes in a game of Labyrinth. It holds no secret: all is rolled when it is met."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.view import Outcome
from delvekit.games.labyrinth.schema import Effect, Potential

Where = tuple[int, int, int]
"""Level, x and y."""
ENTRANCE: Where = (1, 0, 0)
FIXTURES = ("", "stairs", "maze-gate", "black-gate")
"""The features that there is no examining."""
Held = tuple[str, int]
"""A weapon's kind, and its magic bonus."""
Status = Literal["", "dead", "stone", "captive", "away"]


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
    tapestry: int = 0
    untried: bool = False  # an apprentice who has yet to take the experience bonus

    status: Status = ""
    waits_at: Where | None = None
    master: str = ""  # who has charmed or possessed it
    home: int = -1  # its place in the marching order
    slot: int = -1  # its place just now: 3 times the rank, plus the file
    mage_armor: int = 0
    poison: int = 0
    thief: int = 0

    fight_cb: int = 0
    free_spells: bool = False
    shielded: bool = False
    asleep: bool = False
    thrown: bool = False
    phases: int = 0  # monster phases fought, or, for a troll, since it was hurt
    order: str = ""  # the spell that it cast last round
    aim: str = ""  # the foe that it was last ordered against, or "pass" if it keeps its dagger back

    def part_with(self, item: str) -> None:
        index = self.items.index(item)
        self.items = self.items[:index] + self.items[index + 1 :]


def copies(fighters: list[Fighter]) -> list[Fighter]:
    return [replace(fighter) for fighter in fighters]


class Group(Struct, frozen=True):
    """Monsters waiting on a tile: each one's kind and ST, and how many quarters of their gold they still have."""

    members: tuple[tuple[str, int], ...]
    wandering: bool = False
    quarters: int = 4


class Square(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    edges: str
    room: bool
    feature: str = ""
    examined: bool = False
    visited: bool = False
    monsters: Group | None = None


class Meeting(Struct, gc=False):
    wandering: bool = False
    quarters: int = 4
    fresh_room: bool = False
    talked: bool = False
    bonus: int = 0  # from spells, on the negotiation
    sway: int = 0
    bribe: int = 0  # gold that was refused, and is held by the monsters
    round: int = 0
    running: bool = False  # "fight it out" was chosen on meeting
    alone: Literal["", "one-round", "throughout"] = ""
    slain: tuple[tuple[str, int], ...] = ()


class Task(Struct, frozen=True, omit_defaults=True, gc=False):
    """A step to take or a question to ask. `do` names it in `agenda.py`."""

    do: str
    who: str = ""
    key: str = ""
    n: int = 0
    effect: Effect | None = None


class State(Struct, gc=False):
    agenda: tuple[Task, ...] = (Task("opening"),)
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
    gate: Literal["hidden", "found", "destroyed"] = "hidden"
    outcome: Outcome | None = None
    taught: tuple[str, ...] = ()  # the tips already given

    def copy(self) -> State:
        twin = replace(self)
        twin.party, twin.foes = copies(self.party), copies(self.foes)
        twin.meeting = self.meeting and replace(self.meeting)
        twin.maze = self.maze.copy()
        return twin

    def find(self, key: str) -> Fighter | None:
        for fighter in self.party:
            if fighter.id == key:
                return fighter
        for fighter in self.foes:
            if fighter.id == key:
                return fighter
        return None

    def get(self, key: str) -> Fighter:
        fighter = self.find(key)
        assert fighter is not None
        return fighter

    @property
    def free(self) -> list[Fighter]:
        """The characters who are alive and with the party. Charmed monsters are not characters."""
        return [fighter for fighter in self.party if not fighter.status and not fighter.monster]

    @property
    def met(self) -> Meeting:
        assert self.meeting is not None
        return self.meeting
