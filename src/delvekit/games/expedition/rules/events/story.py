"""Encounters, rumours, counters, and the ways in which an adventure's own story ends."""

from delvekit.core.events import Boon, Cue, Event, Setback, Tone
from delvekit.core.grammar import capital
from delvekit.games.expedition.content.schema import Gear, Spell
from delvekit.games.expedition.rules.events.base import Ending, News


class Narrated(Event):
    """In the pack's words."""

    text: str

    def __str__(self) -> str:
        return self.text


class Encountered(Narrated):
    encounter: str

    @property
    def stops_walk(self) -> bool:
        return True


class Gossiped(Narrated):
    rumour: str


class Counted(News):
    """A counter on the sheet has changed."""

    name: str
    now: int
    change: int
    is_flag: bool

    def __str__(self) -> str:
        if self.is_flag:
            return f"{'Noted' if self.now else 'Struck off'}: {self.name}."
        return f"{capital(self.name)}: {self.now} ({self.change:+})."


class Taught(Boon):
    who: str
    spell: Spell
    purpose: str

    def __str__(self) -> str:
        return f"{self.who} learns a spell from this: {self.spell.name}, to {self.purpose}."


class Marked(News):
    name: str
    where: str

    def __str__(self) -> str:
        return f"{capital(self.name)} is marked on the map, at {self.where}."


class Paid(Event):
    amount: int

    def __str__(self) -> str:
        return f"The party pays {self.amount} gold."


class Forfeited(Setback):
    gear: Gear
    amount: int

    def __str__(self) -> str:
        return f"{capital(self.gear.name)}: {self.amount} fewer."


class Unlocked(Event):
    name: str

    def __str__(self) -> str:
        return f"The party unlocks the {self.name}."

    @property
    def tone(self) -> Tone:
        return "good"

    @property
    def cue(self) -> Cue:
        return Cue("door")


class Concluded(Ending):
    """An ending or an epilogue in the pack's words. A `cause` is given if it loses the game."""

    text: str
    cause: str = ""
    where: str = ""

    def __str__(self) -> str:
        return self.text

    @property
    def cause_of_loss(self) -> str:
        return self.cause

    @property
    def place_of_loss(self) -> str:
        return self.where
