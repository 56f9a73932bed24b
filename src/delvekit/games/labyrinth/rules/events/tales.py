"""Events of written rooms, of their choices, and of the goal."""

from delvekit.core.events import Cue
from delvekit.core.grammar import counted
from delvekit.games.labyrinth.rules.events import TREASURE, Attempt, Boon, Notice, Worded


class Described(Worded):
    """The pack's words for a room or a level."""

    text: str

    def words(self) -> str:
        return self.text


class Tested(Attempt):
    who: str
    face: int
    chance: int

    @property
    def passed(self) -> bool:
        return self.face <= self.chance

    def words(self) -> str:
        return f"{self.who} {'succeeds' if self.passed else 'fails'}."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face}, where {self.chance} or less was needed."


class Paid(Worded):
    amount: int

    def words(self) -> str:
        return f"The party parts with {self.amount} gold."


class Counted(Notice):
    """A counter that is on the sheet has changed."""

    name: str
    amount: int
    change: int

    def words(self) -> str:
        return f"{self.name}: {self.amount} ({self.change:+})."


class StrengthChanged(Worded):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} now has strength {self.amount}, for good."


class ResistanceChanged(Worded):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} now has resistance {self.amount}."


class Refreshed(Boon):
    amount: int

    def words(self) -> str:
        return f"The wounded each heal up to {counted(self.amount, 'wound')}."

    @property
    def cue(self) -> Cue:
        return Cue("heal")


class AllyJoined(Boon):
    who: str
    master: str
    kind_id: str

    def words(self) -> str:
        return f"{self.who} will follow {self.master} until the party leaves the maze."


class Achieved(Boon):
    text: str

    def words(self) -> str:
        return self.text or "The deed is done. Now get out alive."

    @property
    def cue(self) -> Cue:
        return TREASURE

    @property
    def stops_walk(self) -> bool:
        return True
