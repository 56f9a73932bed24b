"""What befalls the characters: Checks, harm, healing, levels, and joining and leaving."""

from typing import Literal

from delvekit.core.events import Boon, Cue, Event, Setback, TestResult, Tone
from delvekit.core.grammar import listed
from delvekit.games.expedition.content.schema import Injury
from delvekit.games.expedition.rules.events.base import Ending, News
from delvekit.games.expedition.rules.events.cues import foe_id, hero_id
from delvekit.games.expedition.state import Post

CauseOfDeath = Literal["wounds", "hunger and thirst"]


class Checked(TestResult):
    name: str
    purpose: str
    faces: tuple[int, ...]
    face: int
    bonus: int
    against: int
    passed: bool

    def __str__(self) -> str:
        return f"{self.name} {self.verdict} {self.purpose}: {self.face} {self.bonus:+} against {self.against}."

    @property
    def who(self) -> str:
        return self.name

    @property
    def why(self) -> str:
        return f"A d20 ({' and '.join(map(str, self.faces))}), plus Passion, less any penalty for fatigue and hunger."

    @property
    def tone(self) -> Tone:
        return "good" if self.passed else "bad"

    @property
    def stops_walk(self) -> bool:
        return not self.passed


class ArmourStruck(Event):
    """Here and below, `who` is the creature, trap or catastrophe that did the harm, or "" on a referee's word.

    `foe` is the number of the one of a band that struck, if one did.
    """

    who: str
    whom: str
    amount: int
    left: int
    foe: int = 0

    def __str__(self) -> str:
        return f"{self.whom} takes it on the Armour, and has {self.left} left."

    @property
    def cue(self) -> Cue:
        return Cue("blow", foe_id(self.foe), hero_id(self.whom))


class Wounded(Setback):
    who: str
    whom: str
    amount: int
    left: int
    foe: int = 0

    def __str__(self) -> str:
        return f"{self.whom} loses {self.amount} Health, and has {self.left}."

    @property
    def cue(self) -> Cue:
        return Cue("blow", foe_id(self.foe), hero_id(self.whom), self.amount)


class Felled(News):
    who: str
    whom: str
    amount: int
    foe: int = 0
    lost: int = 0  # the Health that was left to lose

    def __str__(self) -> str:
        return f"{self.whom} takes {self.amount} damage and is down, and must be carried to a camp or a town."

    @property
    def cue(self) -> Cue:
        return Cue("blow", foe_id(self.foe), hero_id(self.whom), self.lost)


class Died(Setback):
    whom: str
    cause: CauseOfDeath
    killer: str = ""  # what gave the wounds

    def __str__(self) -> str:
        return f"{self.whom} dies of {self.cause}."

    @property
    def cue(self) -> Cue:
        return Cue("death", whom=hero_id(self.whom))

    @property
    def cause_of_loss(self) -> str:
        return self.killer or self.cause


class Perished(Ending):
    cause: str = "wounds"
    where: str = ""

    def __str__(self) -> str:
        return f"The last one standing falls to {self.cause}. The expedition is not heard of again."

    @property
    def cause_of_loss(self) -> str:
        return self.cause

    @property
    def place_of_loss(self) -> str:
        return self.where


class CameRound(News):
    who: str
    injury: Injury | None

    def __str__(self) -> str:
        how = f"with a lasting injury: {self.injury.name}" if self.injury else "unharmed"
        return f"{self.who} comes round, {how}."

    @property
    def cue(self) -> Cue:
        return Cue("heal", whom=hero_id(self.who), amount=1)


class Healed(Boon):
    whom: str
    amount: int

    def __str__(self) -> str:
        return f"{self.whom} regains {self.amount} Health."

    @property
    def cue(self) -> Cue:
        return Cue("heal", whom=hero_id(self.whom), amount=self.amount)


class HealingSpoilt(Event):
    """The penalty took all of the roll."""

    whom: str

    def __str__(self) -> str:
        return f"After the penalty, {self.whom} regains no Health."


class NothingToHeal(Event):
    whom: str

    def __str__(self) -> str:
        return f'{self.whom} has no wounds. Armour is mended under "Corrections".'


class LevelReached(Boon):
    who: str
    level: int

    def __str__(self) -> str:
        return f"{self.who} reaches level {self.level}."


class WillDieGained(LevelReached):
    dice: int
    sides: int
    health: int

    def __str__(self) -> str:
        return f"{self.who} reaches level {self.level}: Will {self.dice}d{self.sides}, and Health {self.health}."


class Joined(Event):
    who: str
    post: Post

    def __str__(self) -> str:
        return f"{self.who} joins, in the {self.post}."


class Dismissed(Event):
    whom: str

    def __str__(self) -> str:
        return f"{self.whom} leaves the party."


class Amended(News):
    whom: str
    level: int
    health: int
    armour: int
    injuries: tuple[Injury, ...]

    def __str__(self) -> str:
        figures = f"{self.whom} is level {self.level}, with Health {self.health} and Armour {self.armour}."
        return f"{figures} Injuries: {listed(injury.name for injury in self.injuries)}." if self.injuries else figures


class Reordered(Event):
    front: tuple[str, ...]

    def __str__(self) -> str:
        return f"In front: {listed(self.front) or 'nobody'}."


class StragglersChosen(News):
    in_play: bool

    def __str__(self) -> str:
        if self.in_play:
            return "In poor light or rough country, the hindmost may lose sight of the front."
        return "The party always keeps together."


class Straggled(Setback):
    who: str

    def __str__(self) -> str:
        return f"{self.who} loses sight of the front, and is no help to anyone until found."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class Rejoined(News):
    who: str

    def __str__(self) -> str:
        return f"{self.who} is back with the party."


class Noted(News):
    text: str

    def __str__(self) -> str:
        return f"Note: {self.text}"


class Corrected(News):
    changes: tuple[tuple[str, int | str], ...]  # each field's label, and its new value

    def __str__(self) -> str:
        return " ".join(f"{label}: {value}." for label, value in self.changes) or "Nothing is changed."


class HealthCapped(News):
    whom: str
    amount: int

    def __str__(self) -> str:
        return f"Under the penalty, {self.whom} can have no more than {self.amount} Health."


class TrackerOpened(Event):
    def __str__(self) -> str:
        return 'Set what the party carries under "Supplies". A light needs a tinderbox.'
