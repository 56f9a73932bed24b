"""Events of meeting monsters, and of fighting them."""

from delvekit.core.events import Cue, Event, TestResult, Tone
from delvekit.core.grammar import capital, counted, listed, sentence, some
from delvekit.games.labyrinth.content.schema import Monster, Weapon
from delvekit.games.labyrinth.rules.events import (
    DANGER,
    Alarm,
    Attempt,
    Boon,
    Harm,
    Loss,
    Notice,
    Setback,
    Worded,
    one_of,
    spelt,
)
from delvekit.games.labyrinth.rules.ranks import place_name
from delvekit.games.labyrinth.state import Where

AGREED, COWED = 7, 10
AGREEMENTS = (
    "They agree to let the party pass.",
    "A long silence. Then they stand aside.",
    "They weigh the party up, and let it by.",
)
REFUSALS = ("They refuse to let the party pass.", "They hear it out, and come on.", "Fair words are wasted on them.")


class Met(Alarm):
    whom: tuple[tuple[Monster, int], ...]
    where: Where

    def words(self) -> str:
        band = listed(some(count, monster) for monster, count in self.whom)
        sign = one_of(self.whom[0][0].signs, self.where, band)
        return f"{sign}: {band}." if sign else f"The party meets {band}."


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
            return "They are cowed, and shrink back against the wall."
        return one_of(AGREEMENTS if self.passed else REFUSALS, self.roll, self.bonus)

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
        return one_of(("The fight begins.", "The ranks close.", "Weapons out. There is no way back now."), self.where)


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
        return f"The stench sickens {self.whom}: -{self.amount} to blows in this fight."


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
    """`mood` is the tone of a hit. The target `had` so much ST, and so much `armour` to soak wounds."""

    attacker: str
    target: str
    weapon: Weapon
    face: int
    bonus: int
    wounds: int
    mood: Tone
    at_party: bool = False
    who_id: str = ""
    whom_id: str = ""
    had: int = 0
    armour: int = 0
    monster: Monster | None = None

    @property
    def who(self) -> str:
        return self.attacker

    @property
    def whom(self) -> str:
        return self.target

    @property
    def amount(self) -> int:
        return self.wounds

    @property
    def verb(self) -> str:
        own = self.monster.hits if self.monster else ()
        return one_of(own or self.weapon.hits, self.who_id, self.whom_id, self.face, self.had) or "hits"

    def words(self) -> str:
        if not self.amount:
            return f"{self.who} misses {self.whom}."
        return f"{self.who} {self.verb} {self.whom} for {self.amount}."

    @property
    def cue(self) -> Cue:
        lost = min(self.had, max(0, self.amount - self.armour))
        return Cue("blow" if self.amount else "miss", self.who_id, self.whom_id, lost)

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
    whom_id: str = ""

    def words(self) -> str:
        return f"{self.whom} takes {counted(self.amount, 'wound')}, and has {self.left} ST left."

    @property
    def cue(self) -> Cue:
        return Cue("blow", whom=self.whom_id, amount=self.amount)


class Slain(Loss):
    monster: Monster | None = None

    @property
    def fall(self) -> str:
        return one_of(self.monster.falls if self.monster else (), self.whom_id) or "is slain"

    def words(self) -> str:
        return f"{self.whom} {self.fall}{f' by {self.culprit}' if self.culprit else ''}."


class Petrified(Loss):
    def words(self) -> str:
        return f"{self.whom} is turned to stone."


class Vanished(Loss):
    def words(self) -> str:
        return f"{self.whom} is never seen again."


class Healed(Boon):
    whom: str
    amount: int
    left: int
    st: int
    whom_id: str = ""

    def words(self) -> str:
        if not self.amount:
            return f"{self.whom} has no wound to heal."
        return f"{self.whom} heals {self.amount}, to {self.left} of {self.st} ST."

    @property
    def cue(self) -> Cue:
        return Cue("heal", whom=self.whom_id, amount=self.amount)


class Turned(Notice):
    who: str
    whom: str
    culprit: str = ""

    def words(self) -> str:
        return f"{self.whom} turns on the party."

    @property
    def cue(self) -> Cue:
        return DANGER

    @property
    def cause_of_loss(self) -> str:
        return self.culprit


class CharmBroke(Notice):
    whom: str

    def words(self) -> str:
        return f"The charm on {self.whom} breaks."


class Stepped(Worded):
    who: str
    slot: int
    who_id: str = ""

    def words(self) -> str:
        return f"{self.who} steps to {place_name(self.slot)}."

    @property
    def cue(self) -> Cue:
        return Cue("step", self.who_id)


class Reinforced(Notice):
    def words(self) -> str:
        return "The rest of the party joins in."


class FoughtOut(Worded):
    """It sums up several rounds. `wounds` has each one of the party who was hurt, and by how much.

    So many foes are still `standing`, and the `story` is all that it stands for.
    """

    rounds: int
    slain: int
    wounds: tuple[tuple[str, int], ...]
    standing: int = 0
    story: tuple[Event, ...] = ()
    is_opening: bool = False

    def words(self) -> str:
        return " ".join(sentence(capital(part)) for part in (self._course(), self._cost(), self._theft()) if part)

    def _course(self) -> str:
        rounds = spelt(self.rounds, "round")
        if not self.standing and (ending := self._last_blow()):
            return f"{'at the first rush' if self.is_opening and self.rounds == 1 else f'after {rounds}'}, {ending}"
        if self.slain:
            return f"in {rounds} the party slays {spelt(self.slain, 'monster')}"
        dealt = sum(event.amount for event in self.story if isinstance(event, Attack) and not event.at_party)
        return f"in {rounds} the party deals {counted(dealt, 'wound') if dealt else 'no wounds'}"

    def _last_blow(self) -> str:
        """If a blow ended it."""
        match self.story[-2:]:
            case (Attack() as blow, Slain(ours=False) as death):
                last = "the second" if self.slain == 2 else f"the last of {spelt(self.slain)}"
                whom = blow.whom if self.slain == 1 or self._is_alone_of_its_kind(death) else last
                return f"{blow.who} {blow.verb} {whom}, who {death.fall}"
        return ""

    def _is_alone_of_its_kind(self, death: Slain) -> bool:
        return [event.monster for event in self.story if isinstance(event, Slain)].count(death.monster) == 1

    def _theft(self) -> str:
        stolen = sum(event.amount for event in self.story if isinstance(event, Robbed))
        return f"{stolen} gold is stolen" if stolen else ""

    def _cost(self) -> str:
        if not self.wounds:
            return ""
        (first, amount), *others = self.wounds
        return listed([f"{first} takes {counted(amount, 'wound')}", *(f"{whom} {more}" for whom, more in others)])

    @property
    def tone(self) -> Tone:
        return "bad" if self.wounds else "good"

    @property
    def stops_walk(self) -> bool:
        return bool(self.wounds)


class Dismissed(Boon):
    whom: str
    whom_id: str = ""

    def words(self) -> str:
        return f"{self.whom} is dismissed."

    @property
    def cue(self) -> Cue:
        return Cue("death", whom=self.whom_id)


class Routed(Dismissed):
    def words(self) -> str:
        return f"{self.whom} loses heart, and runs."


class Burst(Worded):
    who: str
    whom: str

    def words(self) -> str:
        return f"{self.who} bursts over {self.whom}."


class Robbed(Setback):
    who: str
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.who} robs {self.whom} of {self.amount} gold."


class GateSilenced(Boon):
    goal: str = "Black Gate"

    def words(self) -> str:
        return f"Its master is dead, and the {self.goal} falls silent."


class ExperienceGained(Boon):
    amount: int
    total: int

    def words(self) -> str:
        return f"Each survivor gains {self.amount} experience."

    @property
    def why(self) -> str:
        return f"{self.total} in all, for the ST slain."
