"""Events of casting a spell, and of what it does."""

from delvekit.core.events import Cue
from delvekit.games.labyrinth.content.schema import Spell
from delvekit.games.labyrinth.rules.events import PARTY, Boon, Notice, Worded
from delvekit.games.labyrinth.state import Where


class Cast(Worded):
    """The `amount` is the ST paid."""

    who: str
    spell: Spell
    amount: int = 0
    whom: str | None = None
    who_id: str = ""
    whom_id: str = ""

    def words(self) -> str:
        return f"{self.who} casts {self.spell.name}{f' on {self.whom}' if self.whom else ''}."

    @property
    def cue(self) -> Cue:
        return Cue("spell", self.who_id, self.whom_id)


class Shielded(Worded):
    whom: str
    shield: Spell

    def words(self) -> str:
        return f"The {self.shield.name} keeps {self.whom} from harm."


class Armoured(Worded):
    whom: str
    amount: int

    def words(self) -> str:
        return f"It will soak {self.amount}."


class Soaked(Worded):
    whom: str
    armour: Spell
    amount: int

    def words(self) -> str:
        return f"{self.armour.name} soaks {self.amount} for {self.whom}."


class Strengthened(Worded):
    whom: str
    amount: int

    def words(self) -> str:
        return f"It gives {self.amount:+} to blows in the next fight."


class FellAsleep(Boon):
    whom: str

    def words(self) -> str:
        return f"{self.whom} falls asleep."


class WonOver(Boon):
    who: str
    whom: str

    def words(self) -> str:
        return f"{self.whom} comes over to the party."


class Revived(Boon):
    who: str
    whom: str
    whom_id: str = ""

    def words(self) -> str:
        return f"{self.whom} lives again."

    @property
    def cue(self) -> Cue:
        return Cue("heal", whom=self.whom_id)


class Teleported(Notice):
    whom: str
    where: Where
    number: int

    def words(self) -> str:
        return f"{self.whom} is sent to tile {self.number} of level {self.where[0]}."


class Truce(Boon):
    def words(self) -> str:
        return "Both sides lower their weapons."


class Cowed(Boon):
    def words(self) -> str:
        return "They are cowed."


class Locked(Boon):
    """The party is back `where` it came from."""

    room: Where
    where: Where

    def words(self) -> str:
        return "The party steps back, and the door becomes wall."

    @property
    def cue(self) -> Cue:
        return Cue("door", PARTY)
