"""Events of the maze: its tiles, its traps, and what its features do."""

from delvekit.core.grammar import counted, the
from delvekit.games.labyrinth.content.schema import Item, Potential, Spell
from delvekit.games.labyrinth.rules.events import Attempt, Boon, Notice, Passage, Setback, Worded
from delvekit.games.labyrinth.state import Where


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


class StairsTaken(Worded):
    direction: str
    where: Where

    def words(self) -> str:
        return f"The stairs lead {self.direction} to level {self.where[0]}."


class Arrived(Passage):
    where: Where
    came_from: Where
    name: str

    def words(self) -> str:
        return f"The party comes to {self.name}."


class DoorTrapped(Setback):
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


class TrapSprung(Setback):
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

    def words(self) -> str:
        return f"{self.spell.name} strikes {self.whom} for {self.amount}."


class Captured(Setback):
    whom: str
    where: Where

    def words(self) -> str:
        return f"{self.whom} is a captive."


class Possessed(Setback):
    whom: str

    def words(self) -> str:
        return f"{self.whom} is possessed, and turns on the party."


class CutOff(Setback):
    whom: str
    for_one_round: bool

    def words(self) -> str:
        return f"{self.whom} must fight {'the first round alone' if self.for_one_round else 'alone'}."


class CbGained(Boon):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} has +{self.amount} CB for good."


class CbLost(Setback):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} has -{self.amount} CB for good."


class Emboldened(Boon):
    """The `amount` is all that they will have."""

    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} has {self.amount:+} CB for the next fight."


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
        return "{} now has potential {}/{}/{}.".format(self.whom, *self.potential)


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

    def words(self) -> str:
        away = f", {counted(self.distance, 'new tile')} away" if self.distance else ""
        return f"The mirror shows the Black Gate, on level {self.level}{away}."


class GateAttacked(Attempt):
    who: str
    face: int
    skill: int

    @property
    def passed(self) -> bool:
        return self.face <= self.skill

    def words(self) -> str:
        if self.passed:
            return f"{self.who} shatters the Black Gate. Now get out alive."
        return f"The gate throws {self.who} back."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face} against Black Gate {self.skill}."
