"""Meetings, fights and spells."""

from typing import Literal

from delvekit.core.events import Boon, Cue, Event, Setback, Tone
from delvekit.core.grammar import a, capital, counted, listed, many, some, the
from delvekit.games.expedition.content.schema import Creature, Spell
from delvekit.games.expedition.rules.events.base import News, Passage
from delvekit.games.expedition.rules.events.clock import Unit
from delvekit.games.expedition.rules.events.cues import PARTY, foe_id, hero_id
from delvekit.games.expedition.state import ZONES

Mood = Literal["hostile", "undecided", "generous"]
Blow = Literal["miss", "glancing", "full", "critical"]


class Met(Setback):
    whom: Creature
    amount: int
    again: bool
    in_the_dark: bool

    def __str__(self) -> str:
        meets = f"The party meets {some(self.amount, self.whom)}"
        if self.again:
            return f"{meets} again."
        return f"{meets} in the dark." if self.in_the_dark else f"{meets}. {self.whom.text}"

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class WanderersCame(Setback):
    def __str__(self) -> str:
        return "Wandering monsters!"

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class Seen(Event):
    who: Creature

    def __str__(self) -> str:
        return "The party has been seen."


class NoticeRolled(News):
    noticed: bool

    def __str__(self) -> str:
        return "The party is noticed." if self.noticed else "The party is not noticed."


class Reacted(Event):
    who: Creature
    amount: int
    roll: int
    attitude: Mood

    def __str__(self) -> str:
        one, several = {
            "hostile": ("attacks", "attack"),
            "undecided": ("holds back, and watches", "hold back, and watch"),
            "generous": ("is glad of company", "are glad of company"),
        }[self.attitude]
        return f"{capital(the(self.who))} {one}." if self.amount == 1 else f"They {several}."

    @property
    def why(self) -> str:
        return f"Reaction is 2d6 plus temper, here {self.roll}: up to 5 attacks, and 12 is generous."

    @property
    def tone(self) -> Tone:
        return "bad" if self.attitude == "hostile" else "good" if self.attitude == "generous" else "story"

    @property
    def stops_walk(self) -> bool:
        return self.attitude == "hostile"


class ReactionRolled(News):
    roll: int
    attitude: Mood

    def __str__(self) -> str:
        return f"Reaction {self.roll}: they are {self.attitude}."


class Befriended(Event):
    whom: Creature

    def __str__(self) -> str:
        return self.whom.talk


class LeftAlone(Event):
    whom: Creature
    amount: int
    unseen: bool = False

    def __str__(self) -> str:
        whom = the(self.whom) if self.amount == 1 else "them"
        return f"The party steals away from {whom}, unseen." if self.unseen else f"The party leaves {whom} be."


class Assailed(Event):
    whom: Creature
    by_surprise: bool = False

    def __str__(self) -> str:
        return (
            "The party has surprise, and will strike first." if self.by_surprise else "Weapons come out, on both sides."
        )


class FightBegun(Passage):
    whom: str
    amount: int

    def __str__(self) -> str:
        return f"A fight begins, with {self.whom} ({self.amount})."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class BoutBegun(News):
    number: int
    party_first: bool

    def __str__(self) -> str:
        return f"Bout {self.number}: {'the party acts' if self.party_first else 'the foes act'} first."


class BoutsFought(Event):
    bouts: int
    dealt: int
    health_lost: int
    armour_lost: int

    def __str__(self) -> str:
        figures = ((self.armour_lost, "Armour"), (self.health_lost, "Health"))
        losses = listed(f"{amount} {what}" for amount, what in figures if amount) or "nothing"
        return f"In {counted(self.bouts, 'Bout')} the party deals {self.dealt or 'no'} damage, and loses {losses}."

    @property
    def tone(self) -> Tone:
        return "bad" if self.health_lost else "good"

    @property
    def stops_walk(self) -> bool:
        return self.health_lost > 0


class Stepped(Event):
    who: str
    where: int

    def __str__(self) -> str:
        return f"{self.who} steps to {ZONES[self.where]}."

    @property
    def cue(self) -> Cue:
        return Cue("step", hero_id(self.who))


class ZonesChanged(Event):
    def __str__(self) -> str:
        return "The zones change."


class Dealt(Event):
    """On a referee's word, `who` is ""."""

    who: str
    whom: Creature
    amount: int
    slain: int
    standing: int
    blow: Blow
    lost: int = 0  # the Health that the weakest lost by it

    def __str__(self) -> str:
        subject = {"miss": "A 1", "glancing": "The glancing blow", "full": "That", "critical": "The critical hit"}
        return f"{subject[self.blow]} deals {self.amount or 'nothing'}, and leaves {self.standing or 'none'} standing."

    @property
    def cue(self) -> Cue:
        return Cue("blow" if self.lost else "miss", hero_id(self.who), foe_id(self.standing + self.slain), self.lost)


class FoeFell(Event):
    """`Dealt` has said how many are left."""

    who: str
    whom: Creature
    foe: int

    def __str__(self) -> str:
        return f"{capital(the(self.whom) if self.foe == 1 else a(self.whom))} falls."

    @property
    def detail(self) -> bool:
        return True

    @property
    def cue(self) -> Cue:
        return Cue("death", hero_id(self.who), foe_id(self.foe))


class Grazed(Event):
    """A Defense has passed, and takes the least that the foe's die can deal."""

    who: Creature
    whom: str
    amount: int

    def __str__(self) -> str:
        return f"A pass still lets {self.amount} damage through."

    @property
    def why(self) -> str:
        return "A Defense that passes takes the least damage. Only a 20 takes none."


class Parried(Event):
    who: str
    foe: int = 0

    def __str__(self) -> str:
        return f"On a 20, {self.who} takes nothing."

    @property
    def cue(self) -> Cue:
        return Cue("miss", foe_id(self.foe), hero_id(self.who))


class Beaten(News):
    whom: Creature
    several: bool

    def __str__(self) -> str:
        return f"The party has beaten {f'the {many(self.whom)}' if self.several else the(self.whom)}."


class MoraleBroke(News):
    who: Creature
    yields: bool

    def __str__(self) -> str:
        return f"Their nerve breaks, and they {'yield' if self.yields else 'flee'}."


class GotAway(News):
    with_fallen: bool

    def __str__(self) -> str:
        return "The party gets away, carrying its fallen." if self.with_fallen else "The party gets away."

    @property
    def cue(self) -> Cue:
        return Cue("step", PARTY)


class FightEnded(News):
    unit: Unit

    def __str__(self) -> str:
        return f"The fight is over. It took a {self.unit}."


class SpellSlipped(News):
    who: str
    spell: Spell

    def __str__(self) -> str:
        return f"{self.spell.name} slips from the mind of {self.who}."

    @property
    def cue(self) -> Cue:
        return Cue("miss", hero_id(self.who))


class SpellCast(News):
    who: str
    spell: Spell
    amount: int

    def __str__(self) -> str:
        if not self.amount:
            return f"{self.spell.name} is cast, but the penalty leaves it no force."
        return f"{self.spell.name} works, with a force of {self.amount}."

    @property
    def cue(self) -> Cue:
        return Cue("spell", hero_id(self.who))


class Overcome(News):
    """By sleep or by terror."""

    who: str
    whom: Creature
    amount: int

    def __str__(self) -> str:
        return f"It takes {counted(self.amount, 'foe') if self.amount else 'no foe'} out of the fight."


class Warded(Boon):
    who: str
    whom: str
    amount: int

    def __str__(self) -> str:
        return f"{self.whom} gains {self.amount} Armour."
