"""Time, and what it brings: fatigue, Rests, meals, camps and the burning down of lights."""

from typing import Literal

from delvekit.core.events import Boon, Cue, Event, Setback, Tone
from delvekit.core.grammar import counted
from delvekit.games.expedition.content.schema import Catastrophe
from delvekit.games.expedition.rules.events.base import Ending, News
from delvekit.games.expedition.state import DAY, HOUR, Cell, Light

Unit = Literal["Round", "Turn"]


def time_of_day(minute: int) -> str:
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


def day_and_time(minute: int) -> str:
    return f"Day {minute // DAY + 1}, {time_of_day(minute)}"


class Struck(Event):
    """The clock after a move, so that the journal says when each thing happened."""

    minute: int
    new_day: bool

    def __str__(self) -> str:
        return f"It is {time_of_day(self.minute)}."

    @property
    def chapter(self) -> str:
        return f"Day {self.minute // DAY + 1}" if self.new_day else ""


class EveningEnded(Ending):
    minute: int

    def __str__(self) -> str:
        return f"The evening ends. {day_and_time(self.minute)}."


class RestFellDue(News):
    def __str__(self) -> str:
        return "The party is tiring."


class PushedOn(Setback):
    amount: int

    def __str__(self) -> str:
        return f"The party pushes on: -{self.amount} to rolls and Health until it rests."


class Rested(Boon):
    amount: int
    unit: Unit

    def __str__(self) -> str:
        return f"The party rests for {counted(self.amount, self.unit)}."


class StillTired(News):
    """A Rest has left the penalty that was earned on the other side of the threshold."""

    amount: int
    indoors: bool

    def __str__(self) -> str:
        earned, cure = ("the march", "in the open") if self.indoors else ("the dungeon", "underground")
        return f"The -{self.amount} from {earned} stays, until a Rest {cure} or a night's sleep."


class Wearied(Setback):
    amount: int

    def __str__(self) -> str:
        return f"Rest no longer restores them: -{self.amount} until a camp or a town."


class Slept(Event):
    sheltered: bool

    def __str__(self) -> str:
        return "The party sleeps, and every wound heals." if self.sheltered else "The party sleeps."

    @property
    def tone(self) -> Tone:
        return "good" if self.sheltered else "story"


class MealFellDue(News):
    at_inn: bool

    def __str__(self) -> str:
        return "The inn feeds everyone." if self.at_inn else "Midnight: each uses up a ration and a day's water."


class MealNotRepeated(News):
    def __str__(self) -> str:
        return "Midnight passes again, and its meal has been had."


class WentWithout(Setback):
    whom: tuple[str, ...]
    amounts: tuple[int, ...]  # the penalty that each has come to

    def __str__(self) -> str:
        each = (f"{name} -{amount}" for name, amount in zip(self.whom, self.amounts, strict=True))
        return f"Going without: {', '.join(each)}."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class CampSetUp(Event):
    """A lost party does not know `where`."""

    where: Cell | None
    safe_days: int

    def __str__(self) -> str:
        if self.where is None:
            return "The party sets up a camp that it will not find again."
        return f"The party sets up camp. It is safe for {counted(self.safe_days, 'day')}."


class CampRegained(Event):
    number: int

    def __str__(self) -> str:
        return f"The party is at camp {self.number}."


class LayRough(Event):
    def __str__(self) -> str:
        return "There are too few Camp items, so the party lies rough."


class CatastropheStruck(Setback):
    """At a real table the referee says which."""

    catastrophe: Catastrophe | None

    def __str__(self) -> str:
        if self.catastrophe:
            return self.catastrophe.text
        return "A catastrophe! The referee says whether it is weather, monsters or worse."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class Kindled(Event):
    light: Light
    amount: int

    def __str__(self) -> str:
        return f"The {self.light} is lit, for {counted(self.amount, 'Round')}."


class BurntOut(Setback):
    light: Light

    def __str__(self) -> str:
        return f"The {self.light} goes out."

    @property
    def cue(self) -> Cue:
        return Cue("danger")


class Doused(Event):
    lights: tuple[Light, ...]

    def __str__(self) -> str:
        return f"The party puts out its {self.lights[0] if len(self.lights) == 1 else 'lights'}."


class ShutterWorked(Event):
    shut: bool

    def __str__(self) -> str:
        return f"The lantern is {'shuttered' if self.shut else 'opened'}."


class LightHandedOver(Event):
    whom: str
    light: Light | None = None

    def __str__(self) -> str:
        return f"{self.whom} holds the {self.light or 'light'}."


class LeftInTheDark(News):
    def __str__(self) -> str:
        return "The party is in the dark, and may lose its way if it moves."
