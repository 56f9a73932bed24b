"""Events of the maze: its tiles, its traps, and what its features do."""

from delvekit.core.events import Cue
from delvekit.core.grammar import counted, the
from delvekit.core.grid import SIDES, STEPS
from delvekit.games.labyrinth.content.effects import Table
from delvekit.games.labyrinth.content.schema import Goal, Item, Potential, Scenery, Spell
from delvekit.games.labyrinth.rules.events import PARTY, Alarm, Attempt, Boon, Notice, Passage, Setback, Worded, one_of
from delvekit.games.labyrinth.state import Square, Where

STRETCH = 10


def look_of(scenery: Scenery, where: Where, tile: Square) -> str:
    """A tile's number picks every tenth wording, and its place one of those, so that none comes twice in a stretch."""
    if tile.feature == "black-gate":
        return ""
    looks = scenery.rooms if tile.room else scenery.corridors
    return one_of(looks[tile.number % STRETCH :: STRETCH] or looks, where)


class TileDrawn(Worded):
    where: Where
    room: bool
    feature: str | None

    def words(self) -> str:
        holds = f" ({self.feature})" if self.feature else ""
        return f"The new tile is a {'room' if self.room else 'corridor'}{holds}."


class DoorOpened(Notice):
    where: Where
    number: int

    def words(self) -> str:
        return f"Stone grinds, and a new door opens north of tile {self.number}."

    @property
    def cue(self) -> Cue:
        return Cue("door")


class StairsTaken(Worded):
    direction: str
    where: Where

    def words(self) -> str:
        return f"The stairs lead {self.direction} to level {self.where[0]}."


class Arrived(Passage):
    """The `tile` is as it was before the party came, and `feature` is the table of what it holds."""

    where: Where
    came_from: Where
    name: str
    tile: Square | None = None
    scenery: Scenery = Scenery()
    feature: Table | None = None
    lair: str = ""  # the first sight of the goal, if it is here
    written: str = ""  # the name of the written room that it is

    @property
    def is_new(self) -> bool:
        return self.tile is not None and not self.tile.visited and self.tile.feature != "maze-gate"

    @property
    def is_by_a_door(self) -> bool:
        back = (self.came_from[1] - self.where[1], self.came_from[2] - self.where[2])
        return self.tile is not None and any(self.tile.edges[side] == "D" for side in SIDES if STEPS[side] == back)

    @property
    def look(self) -> str:
        """For a room, what it is. For a corridor, a clause. It is empty if the pack has no scenery."""
        return self.written or (look_of(self.scenery, self.where, self.tile) if self.tile else "")

    @property
    def sight(self) -> str:
        """A sentence for what a new tile holds, if the pack has one."""
        if self.tile and self.tile.feature == "black-gate":
            return self.lair
        return one_of(self.feature.sights, self.where) if self.feature else ""

    def words(self) -> str:
        if not self.is_new:
            return f"Back to {self.name}."
        if self.written:
            return f"The party comes to {self.name}."
        return (
            f"{f'{self.name}: {self.look}' if self.look else f'The party comes to {self.name}'}. {self.sight}".strip()
        )

    @property
    def cue(self) -> Cue:
        east = self.where[1] - self.came_from[1]
        return Cue("door" if self.is_by_a_door else "step", PARTY, side="right" if east > 0 else "left" if east else "")


class DoorTrapped(Alarm):
    where: Where

    def words(self) -> str:
        return "The door is trapped."


class ChestTrapped(Worded):
    where: Where

    def words(self) -> str:
        return "There is a chest, and it is trapped."


class Disarmed(Boon):
    who: str
    face: int
    skill: int

    def words(self) -> str:
        return f"{self.who} disarms the trap."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face} against Traps {self.skill}."


class TrapSprung(Alarm):
    whom: str

    def words(self) -> str:
        return f"The trap springs on {self.whom}."


class Unhurt(Worded):
    whom: str

    def words(self) -> str:
        return f"{self.whom} is unhurt."


class PoisonWarded(Boon):
    whom: str
    item: Item

    def words(self) -> str:
        return f"{the(self.item)} protects {self.whom}."


class Smitten(Setback):
    whom: str
    spell: Spell
    amount: int
    whom_id: str = ""

    def words(self) -> str:
        return f"{self.spell.name} strikes {self.whom} for {self.amount}."

    @property
    def cue(self) -> Cue:
        return Cue("spell", whom=self.whom_id, amount=self.amount)


class Captured(Alarm):
    whom: str
    where: Where
    culprit: str = ""

    def words(self) -> str:
        return f"{self.whom} is a captive until the goal is won."

    @property
    def cause_of_loss(self) -> str:
        return self.culprit


class Possessed(Alarm):
    whom: str
    culprit: str = ""

    def words(self) -> str:
        return f"{self.whom} is possessed, and turns on the party."

    @property
    def cause_of_loss(self) -> str:
        return self.culprit or "possession"


class CutOff(Alarm):
    whom: str
    for_one_round: bool

    def words(self) -> str:
        return f"{self.whom} must fight {'the first round alone' if self.for_one_round else 'alone'}."


class CbGained(Boon):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} has +{self.amount} to every blow, for good."


class CbLost(Setback):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} has -{self.amount} to every blow, for good."


class Emboldened(Boon):
    """The `amount` is all that they will have."""

    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} has {self.amount:+} to blows in the next fight."


class SkillChanged(Worded):
    whom: str
    skill: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} now has {self.skill} {self.amount}."


class PotentialChanged(Worded):
    whom: str
    potential: Potential

    def words(self) -> str:
        return "{} now has room for spells: {} under the red sun, {} under the yellow and {} under the blue.".format(
            self.whom, *self.potential
        )


class SpellGained(Boon):
    whom: str
    spell: Spell
    cost: int

    def words(self) -> str:
        return f"{self.whom} can cast {self.spell.name} for {self.cost} ST, under any sun."


class SpellsFreed(Boon):
    whom: str

    def words(self) -> str:
        return f"{self.whom} casts for nothing in the next fight."


class GateShown(Notice):
    level: int
    distance: int
    goal: str = "Black Gate"

    def words(self) -> str:
        away = f", {counted(self.distance, 'new tile')} away" if self.distance else ""
        return f"The mirror shows the {self.goal}, on level {self.level}{away}."


class GateAttacked(Attempt):
    who: str
    face: int
    skill: int
    goal: Goal = Goal()

    @property
    def passed(self) -> bool:
        return self.face <= self.skill

    def words(self) -> str:
        if self.passed:
            return f"{self.who} shatters the {self.goal.name}. Now get out alive."
        return f"The {self.goal.name} throws {self.who} back."

    @property
    def cue(self) -> Cue:
        return Cue("blow" if self.passed else "miss", PARTY)

    @property
    def why(self) -> str:
        return f"A D6 of {self.face} against {self.goal.ability} {self.skill}."
