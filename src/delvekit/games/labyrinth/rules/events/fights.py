"""Events of meeting monsters, and of fighting them."""

from delvekit.core.events import TestResult, Tone
from delvekit.core.grammar import counted, listed, some
from delvekit.games.labyrinth.content.schema import Monster, Weapon
from delvekit.games.labyrinth.rules.events import Attempt, Boon, Harm, Notice, Setback, Worded
from delvekit.games.labyrinth.rules.ranks import place_name
from delvekit.games.labyrinth.state import Where

AGREED, COWED = 7, 10


class Met(Setback):
    whom: tuple[tuple[Monster, int], ...]
    where: Where

    def words(self) -> str:
        return f"The party meets {listed(some(count, monster) for monster, count in self.whom)}."


class Negotiated(Attempt):
    roll: int
    bonus: int

    @property
    def passed(self) -> bool:
        return self.roll + self.bonus >= AGREED

    @property
    def cowed(self) -> bool:
        return self.roll + self.bonus >= COWED

    def words(self) -> str:
        if self.cowed:
            return "They are cowed, and stand aside."
        return f"They {'agree' if self.passed else 'refuse'} to let the party pass."

    @property
    def why(self) -> str:
        return (
            f"2D6 of {self.roll}, {self.bonus:+} for the best talker, spells and their NV. "
            f"{AGREED} is an agreement, and {COWED} cows them."
        )


class BribeOffered(Attempt):
    amount: int
    face: int
    needed: int

    @property
    def passed(self) -> bool:
        return self.face <= self.needed

    def words(self) -> str:
        if self.passed:
            return f"They take the {self.amount} gold, and stand aside."
        return f"They snatch the {self.amount} gold, and strike first."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face}, where {self.needed} or less was needed."


class FightBegan(Worded):
    where: Where

    def words(self) -> str:
        return "The fight begins."


class Resistance(Worded, TestResult):
    who: str
    face: int
    rv: int

    @property
    def passed(self) -> bool:
        return self.face <= self.rv

    def words(self) -> str:
        return f"{self.who} {'resists' if self.passed else 'fails to resist'}."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face} against RV {self.rv}."


class Sickened(Setback):
    whom: str
    amount: int

    def words(self) -> str:
        return f"The stench sickens {self.whom}: -{self.amount} CB."


class WeaponChanged(Worded):
    who: str
    weapon: Weapon

    def words(self) -> str:
        return f"{self.who} changes to the {self.weapon.name}."


class Spared(Worded):
    who: str
    whom: str

    def words(self) -> str:
        return f"{self.who} will not strike {self.whom}."


class Attack(Worded):
    """`mood` is the tone of a hit."""

    attacker: str
    target: str
    weapon: Weapon
    face: int
    bonus: int
    wounds: int
    mood: Tone
    at_party: bool = False

    @property
    def who(self) -> str:
        return self.attacker

    @property
    def whom(self) -> str:
        return self.target

    @property
    def amount(self) -> int:
        return self.wounds

    def words(self) -> str:
        return f"{self.who} hits {self.whom} for {self.amount}." if self.amount else f"{self.who} misses {self.whom}."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face}, {self.bonus:+} for CB and skill, on the {self.weapon.name} column."

    @property
    def tone(self) -> Tone:
        return self.mood if self.wounds else "story"

    @property
    def stops_walk(self) -> bool:
        return self.at_party and self.wounds > 0


class Scorched(Worded):
    who: str
    whom: str

    def words(self) -> str:
        return f"Its fiery breath scorches {self.whom}."


class Wounded(Harm):
    amount: int
    left: int

    def words(self) -> str:
        return f"{self.whom} takes {self.amount} and has {self.left} left."


class Slain(Harm):
    where: Where

    def words(self) -> str:
        return f"{self.whom} is slain."


class Petrified(Harm):
    where: Where

    def words(self) -> str:
        return f"{self.whom} is turned to stone."


class Vanished(Harm):
    where: Where

    def words(self) -> str:
        return f"{self.whom} is never seen again."


class Healed(Boon):
    whom: str
    amount: int
    left: int
    st: int

    def words(self) -> str:
        return f"{self.whom} now has {self.left} of {self.st} ST."


class Turned(Notice):
    who: str
    whom: str

    def words(self) -> str:
        return f"{self.whom} turns on the party."


class CharmBroke(Notice):
    whom: str

    def words(self) -> str:
        return f"The charm on {self.whom} breaks."


class Stepped(Worded):
    who: str
    slot: int

    def words(self) -> str:
        return f"{self.who} steps to {place_name(self.slot)}."


class Reinforced(Notice):
    def words(self) -> str:
        return "The rest of the party joins in."


class FoughtOut(Worded):
    """It sums up several rounds. `wounds` has each one of the party who was hurt, and by how much."""

    rounds: int
    slain: int
    wounds: tuple[tuple[str, int], ...]

    def words(self) -> str:
        slain = counted(self.slain, "monster") if self.slain else "nothing"
        hurt = f" Wounds taken: {listed(f'{whom} {amount}' for whom, amount in self.wounds)}." if self.wounds else ""
        return f"In {counted(self.rounds, 'round')} the party slays {slain}.{hurt}"

    @property
    def tone(self) -> Tone:
        return "bad" if self.wounds else "good"

    @property
    def stops_walk(self) -> bool:
        return bool(self.wounds)


class Dismissed(Boon):
    whom: str

    def words(self) -> str:
        return f"{self.whom} is dismissed."


class GateSilenced(Boon):
    def words(self) -> str:
        return "Its master is dead, and the Black Gate falls silent."


class ExperienceGained(Boon):
    amount: int
    total: int

    def words(self) -> str:
        return f"Each survivor gains {self.amount} experience."

    @property
    def why(self) -> str:
        return f"{self.total} in all, for the ST slain."
