"""The events that sum up others, at the brisk pace."""

from collections import Counter
from collections.abc import Iterator, Sequence

from delvekit.core.events import Aside, Boon, Event, Tone
from delvekit.core.grammar import capital, counted, listed, some, the
from delvekit.games.expedition.content.schema import Creature, Spell
from delvekit.games.expedition.rules.events.clock import Unit
from delvekit.games.expedition.rules.events.fights import Beaten, BoutsFought, Dealt
from delvekit.games.expedition.rules.events.party import ArmourStruck, Checked, Felled, Wounded

BLOWS = ("strikes home", "finds an opening", "hits hardest")
FELLINGS = ("fells", "brings down", "accounts for")


def unwrapped(event: Event) -> Event:
    return event.event if isinstance(event, Aside) else event


class Marched(Event):
    """Over ground that is told of no further."""

    amount: int
    unit: Unit

    def __str__(self) -> str:
        if self.unit == "Turn":
            return f"The party marches for {counted(self.amount, 'hour')}."
        return f"The party passes through {counted(self.amount, 'room')} that it knows."


class Paused(Event):
    """The Rests that an errand took by order."""

    amount: int
    camp_items: int

    def __str__(self) -> str:
        often = "" if self.amount == 1 else " twice" if self.amount == 2 else f" {self.amount} times"
        gear = f", and uses {counted(self.camp_items, 'Camp item')}" if self.camp_items else ""
        return f"The party stops{often} to rest{gear}."


class Named(Event):
    """A new place that an errand went on from."""

    name: str
    text: str = ""

    def __str__(self) -> str:
        return f"{capital(self.name)}: {self.text}" if self.text else f"{capital(self.name)}."


class MetOnceMore(Event):
    """A kind of creature that has been described before."""

    whom: Creature
    amount: int

    def __str__(self) -> str:
        return f"The party meets {some(self.amount, self.whom)}."

    @property
    def tone(self) -> Tone:
        return "bad"


class Tried(Event):
    """A Check, without its figures."""

    check: Checked

    def __str__(self) -> str:
        return f"{self.check.name} {self.check.verdict} {self.check.purpose}."

    @property
    def tone(self) -> Tone:
        return self.check.tone


class Restocked(Event):
    amount: int
    armour: int
    shields: int

    def __str__(self) -> str:
        arms = ((self.armour, f"{self.armour} Armour"), (self.shields, counted(self.shields, "shield")))
        bought = listed(words for count, words in arms if count)
        return f"The party restocks for {self.amount} gold{f', with {bought}' if bought else ''}."


class Advanced(Boon):
    """Those who have come to one level together. If it brings a Will die, `dice` is how many they now have."""

    names: tuple[str, ...]
    level: int
    dice: int

    def __str__(self) -> str:
        gain = f", with {self.dice} Will dice for damage and Health" if self.dice else ""
        return f"{listed(self.names)} {'reach' if self.names[1:] else 'reaches'} level {self.level}{gain}."


class Conjured(Event):
    """A spell that worked, once or more. The first time in a game, it is pictured."""

    who: str
    spell: Spell
    is_first: bool

    def __str__(self) -> str:
        cast = f"{self.who} casts {self.spell.name}."
        return f"{cast} {self.spell.text}" if self.is_first else cast


class Downed(Event):
    """`Fought` has told of the blows."""

    whom: str

    def __str__(self) -> str:
        return f"{self.whom} is down."

    @property
    def tone(self) -> Tone:
        return "bad"


class Fought(Event):
    """A run of Bouts. Each pair is a name and a figure. `last` is given if one foe fell, and that won the fight."""

    bouts: int
    dealt: int
    hardest: Dealt | None
    kills: tuple[tuple[str, int], ...]
    last: Beaten | None
    armour_lost: tuple[tuple[str, int], ...]
    health_lost: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        opening = f"In {counted(self.bouts, 'Bout')}, " if self.bouts > 1 else ""
        return " ".join((capital(f"{opening}{self._blows()}."), *self._losses()))

    def _blows(self) -> str:
        if not self.hardest or not self.hardest.amount:
            return "the party deals no damage"
        kind, variant = self.hardest.whom, self.bouts + self.dealt
        if not self.kills:
            if self.hardest.blow == "glancing":
                return f"the party's blows glance off, for {self.dealt} damage"
            deed = "lands a perfect blow" if self.hardest.blow == "critical" else BLOWS[variant % len(BLOWS)]
            return f"{self.hardest.who} {deed}, and the party deals {self.dealt} damage"
        (name, count), *others = self.kills
        fallen = some(count, kind) if not self.last else f"the last {kind.name}" if self.last.several else the(kind)
        more = (f"{who} {'another' if n == 1 else f'{n} more'}" for who, n in others)
        return ", ".join((f"{name} {FELLINGS[variant % len(FELLINGS)]} {fallen}", *more))

    def _losses(self) -> Iterator[str]:
        for what, losses in (("Armour", self.armour_lost), ("Health", self.health_lost)):
            if losses:
                (name, amount), *others = losses
                yield ", ".join((f"{name} loses {amount} {what}", *(f"{who} {n}" for who, n in others))) + "."
        if not self.armour_lost and not self.health_lost:
            yield "Nobody in the party is touched."

    @property
    def tone(self) -> Tone:
        return "bad" if self.health_lost else "story"


def fought(events: Sequence[Event]) -> Fought:
    """From a fight's events, unwrapped."""
    blows = [event for event in events if isinstance(event, Dealt)]
    runs = [event for event in events if isinstance(event, BoutsFought)]
    kills, armour, health = Counter[str](), Counter[str](), Counter[str]()
    for event in events:
        match event:
            case Dealt() if event.slain:
                kills[event.who] += event.slain
            case ArmourStruck():
                armour[event.whom] += event.amount
            case Wounded():
                health[event.whom] += event.amount
            case Felled():
                health[event.whom] += event.lost
    is_one_last_kill = kills.total() == 1 and not blows[-1].standing
    return Fought(
        bouts=sum(run.bouts for run in runs),
        dealt=sum(run.dealt for run in runs),
        hardest=max(blows, key=lambda blow: blow.amount, default=None),
        kills=tuple(kills.most_common()),
        last=next((event for event in events if isinstance(event, Beaten) and is_one_last_kill), None),
        armour_lost=tuple(armour.most_common()),
        health_lost=tuple(health.most_common()),
    )
