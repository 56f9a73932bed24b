"""What can happen in Torchlight, as facts, and the words for each."""

from typing import Literal

from msgspec import Struct

from delvekit.core import events
from delvekit.core.events import Cue, Event, TestResult, Tone
from delvekit.core.grammar import a, capital, counted, listed, some, the
from delvekit.core.grid import COMPASS, EAST, WEST, Square
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.effects import Attribute, Sway
from delvekit.games.torchlight.content.schema import Creature, Entry, Item, Modifier, Note, Section
from delvekit.games.torchlight.content.wording import Parts, total
from delvekit.games.torchlight.state import Judgement

JUDGEMENTS = {"too-large": "it is too large for the space", "sealing": "it would close the level's last open exit"}
HERO, FOE = "hero", "foe"
"""The ids by which cues, the stage and the map know the hero, and the foe that is foremost."""


def _towards(kind: Literal["step", "door"], side: int | None) -> Cue:
    return Cue(kind, HERO, side="left" if side == WEST else "right" if side == EAST else "")


class Where(Struct, frozen=True, gc=False):
    level: int
    square: Square


class Fact(Event, kw_only=True):
    """`Turn.tell` fills in the name of the `hero`, and `where` the hero stood."""

    hero: str = ""
    where: Where = Where(0, (0, 0))

    @property
    def who(self) -> str:
        return self.hero

    @property
    def whom(self) -> str:
        return ""


class Good(Fact, events.Boon): ...


class Bad(Fact, events.Setback): ...


class GoodOrBad(Fact):
    @property
    def is_welcome(self) -> bool:
        raise NotImplementedError

    @property
    def tone(self) -> Tone:
        return "good" if self.is_welcome else "bad"

    @property
    def stops_walk(self) -> bool:
        return not self.is_welcome


class Notice(Fact):
    @property
    def tone(self) -> Tone:
        return "note"


class Ending(Fact, kw_only=True):
    """`place` is the name of the room, if it is a keyed one."""

    place: str = ""

    @property
    def place_of_loss(self) -> str:
        return self.place if self.cause_of_loss else ""

    @property
    def tone(self) -> Tone:
        return "ending"


# Beginning, aims and ending


class FreePlayChosen(Fact):
    def __str__(self) -> str:
        return "Free Play has endless levels, and ends when you meet your objective or die."


class AimSet(Fact):
    """The `objective` as the pack or the player words it. The quest has none."""

    objective: str

    def __str__(self) -> str:
        return f"Your objective: {self.objective}." if self.objective else "You will play the quest."


class Began(Fact):
    name: str
    carried: tuple[Item, ...]

    def __str__(self) -> str:
        stones = f" You bring {listed(map(the, self.carried))} from your last delve." if self.carried else ""
        return f"You are {self.name}.{stones}"


class Noted(Notice):
    deed: Note

    def __str__(self) -> str:
        return f"Noted: {self.deed.text}"


class Progressed(Notice):
    amount: int
    needed: int

    def __str__(self) -> str:
        return f"Objective: {self.amount} of {self.needed}."


class ObjectiveLeft(Bad):
    def __str__(self) -> str:
        return "Your objective is behind you, so this game can no longer be won."


class Won(Ending):
    """`ending` is the pack's prose, of which an objective of the player's own has none."""

    ending: str | None = None

    def __str__(self) -> str:
        return "You have done what you came to do, and turn for home." if self.ending is None else self.ending

    @property
    def cue(self) -> Cue | None:
        return Cue("treasure", HERO)


class Defeated(Ending):
    """The game is lost by the pack's word, or for want of a way on."""

    text: str
    cause: str

    def __str__(self) -> str:
        return self.text

    @property
    def cue(self) -> Cue | None:
        return Cue("danger", whom=HERO)

    @property
    def cause_of_loss(self) -> str:
        return self.cause


class Counted(Notice):
    """A counter that is on the sheet has changed."""

    name: str
    amount: int
    now: int

    def __str__(self) -> str:
        return f"{capital(self.name)}: {self.now} ({self.amount:+})."


class Died(Ending):
    """`by` is the creature, or the name of the room or list entry that did the harm.

    `ending` is the pack's prose for an objective that this death has met.
    """

    cause: Literal["slain", "harm", "darkness", "sharyah"]
    by: Creature | str = ""
    ending: str = ""
    by_room: bool = False

    def __str__(self) -> str:
        if isinstance(self.by, Creature):
            words = f"You are slain by {a(self.by)} on level {self.where.level}."
        elif self.cause == "darkness":
            words = f"Your last torch is out, and you die in the dark of level {self.where.level}."
        elif self.cause == "sharyah":
            words = "The four Sharyah scream together, and the blast leaves nothing of them or of you."
        else:
            words = f"You die on level {self.where.level}. Cause: {self.by}."
        return f"{words} {self.ending}" if self.ending else words

    @property
    def cue(self) -> Cue | None:
        return Cue("death", FOE if self.cause == "slain" else "", HERO)

    @property
    def cause_of_loss(self) -> str:
        if isinstance(self.by, Creature):
            return a(self.by)
        if self.cause == "darkness":
            return f"the dark, after {self.by}" if self.by else "the dark"
        if self.by_room:
            return f"the hazard in {self.by}"
        return "a fourth Sharyah" if self.cause == "sharyah" else self.by


# The ruin


class Arrival(Fact):
    @property
    def tone(self) -> Tone:
        return "place"

    @property
    def in_passing(self) -> bool:
        return True


class Descended(Arrival):
    depth: int

    def __str__(self) -> str:
        return f"You go down to level {self.depth}." if self.depth > 1 else "The delve begins."

    @property
    def chapter(self) -> str:
        return f"Level {self.depth}"

    @property
    def cue(self) -> Cue | None:
        return Cue("step", HERO)


class Entered(Arrival):
    """A new square. `rolled` is what the table gave, which a judgement call may have replaced."""

    section: Section
    number: int
    side: int | None = None
    cell: tuple[int, ...] | None = None
    rolled: Section | None = None
    misfit: Judgement | None = None

    @property
    def judgement(self) -> str:
        """In words, why the section that was rolled did not fit, if it did not."""
        return JUDGEMENTS[self.misfit] if self.misfit else ""

    def __str__(self) -> str:
        way = "" if self.side is None else f"{capital(COMPASS[self.side])} to "
        return capital(f"{way}room {self.number}: {self.section.name}.")

    @property
    def why(self) -> str:
        if not self.cell or self.rolled is None:
            return ""
        cell = "Row {}, column {}".format(*self.cell) if len(self.cell) == 2 else f"Roll {self.cell[0]}"
        table = f"{cell} of the room table is section {self.rolled.id}."
        if not self.judgement:
            return table
        return f"{table} Judgement call: {self.judgement}, so it is replaced and its indicators are kept."

    @property
    def cue(self) -> Cue | None:
        return None if self.side is None else _towards("door", self.side)


class Retraced(Arrival):
    section: Section
    number: int
    side: int | None

    def __str__(self) -> str:
        way = "" if self.side is None else f"{capital(COMPASS[self.side])} to "
        return capital(f"{way}room {self.number} again: {self.section.name}.")

    @property
    def cue(self) -> Cue | None:
        return _towards("step", self.side)


class Misfit(Notice):
    section: Section
    side: int
    judgement: Judgement

    def __str__(self) -> str:
        return f"The roll for the square to the {COMPASS[self.side]} calls for your judgement."

    @property
    def why(self) -> str:
        return f"The room table gave section {self.section.id}, and {JUDGEMENTS[self.judgement]}."


class DoorShut(Notice):
    side: int
    text: str

    def __str__(self) -> str:
        return f"The way {COMPASS[self.side]} is shut. {self.text}".strip()


class DoorSwung(Notice):
    """A keyed door has opened or shut. Its room's `number` is 0 if the hero is there."""

    number: int
    side: int
    is_open: bool

    def __str__(self) -> str:
        room = f" from room {self.number}" if self.number else ""
        return f"The way {COMPASS[self.side]}{room} is {'open' if self.is_open else 'shut'} now."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class StairsKept(Notice):
    def __str__(self) -> str:
        return "A way down opens off the passage."

    @property
    def why(self) -> str:
        return "The section that was rolled has one, and a judgement call keeps it."


class PassedSecretDoor(Notice):
    def __str__(self) -> str:
        return "You step through a secret door, and it is solid wall behind you."

    @property
    def cue(self) -> Cue | None:
        return Cue("spell", whom=HERO)


class ExitOpened(Notice):
    number: int
    side: int

    def __str__(self) -> str:
        return f"Far off, masonry falls. A new exit has opened {COMPASS[self.side]} from room {self.number}."

    @property
    def why(self) -> str:
        return "A level never seals while you need a way on."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class StairsChoked(Notice):
    def __str__(self) -> str:
        return "The way down is choked with rubble. What you seek is on this level."


class WentIn(Fact):
    def __str__(self) -> str:
        return "You go in."

    @property
    def cue(self) -> Cue | None:
        return Cue("step", HERO)


class TurnedBack(Fact):
    def __str__(self) -> str:
        return "You turn back."


class WentOn(Fact):
    def __str__(self) -> str:
        return "You go on, and nothing happens."


class Listed(Fact):
    """An entry of one of the five lists came up."""

    list: str
    faces: tuple[int, ...]
    entry: Entry
    weapons: Parts = ()  # a modifier's bonuses, by the weapons' names
    sides: int = 10

    def __str__(self) -> str:
        lasting = wording.lasting(self.entry, self.weapons) if isinstance(self.entry, Modifier) else ""
        return f"{self.entry.text} {lasting}".strip()

    @property
    def why(self) -> str:
        dice = " + ".join(map(str, self.faces))
        name = wording.LISTS[self.list]
        roll = f"{len(self.faces)}d{self.sides} on the {name}: {dice}."
        return f"{roll} Entry {sum(self.faces)} is {self.entry.name}." if self.faces else ""

    @property
    def cue(self) -> Cue | None:
        return Cue("danger") if self.list == "traps" else None


# The character


class Tested(GoodOrBad, TestResult):
    attribute: Attribute
    face: int
    parts: Parts

    @property
    def passed(self) -> bool:
        return self.face <= total(self.parts)

    @property
    def is_welcome(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        result = "passed" if self.passed else "failed"
        return f"{capital(self.attribute)} test {result}: you roll {self.face}, needing {total(self.parts)} or less."

    @property
    def why(self) -> str:
        return f"A test passes on a d10 of {total(self.parts)} or less ({wording.terms(self.parts)})."


class HeldOn(Good):
    def __str__(self) -> str:
        return "Strength test passed: your Strong Back holds."

    @property
    def why(self) -> str:
        return "Strong Back passes any test against a fall."


class RollAccepted(Fact):
    def __str__(self) -> str:
        return "You let the roll stand."


class Hurt(Bad):
    """Harm from anything but a blow. `by` names the room or list entry that did it."""

    amount: int
    left: int
    by: str

    def __str__(self) -> str:
        return f"You lose {self.amount} endurance and have {self.left or 'none'} left."

    @property
    def cue(self) -> Cue | None:
        return Cue("blow", whom=HERO, amount=self.amount)


class Healed(Good):
    amount: int
    now: int

    def __str__(self) -> str:
        if not self.amount:
            return "You have no wounds to mend."
        return f"You regain {self.amount} endurance and have {self.now}."

    @property
    def why(self) -> str:
        return "Endurance never rises above what you started with."

    @property
    def cue(self) -> Cue | None:
        return Cue("heal", whom=HERO, amount=self.amount) if self.amount else None


class AttributeChanged(GoodOrBad):
    """`amount` is the change that the pack asked for, which an attribute's limits may have cut short."""

    attribute: Attribute
    amount: int
    before: int
    now: int

    @property
    def is_welcome(self) -> bool:
        return self.amount > 0

    def __str__(self) -> str:
        verb = "rises to" if self.now > self.before else "falls to" if self.now < self.before else "stays at"
        return f"Your {self.attribute} {verb} {self.now}."

    @property
    def cue(self) -> Cue | None:
        return Cue("spell", whom=HERO)


class Foretold(GoodOrBad):
    """An omen changes CV in the next fight by `amount`. All the omens so far come to `now`."""

    amount: int
    now: int

    @property
    def is_welcome(self) -> bool:
        return self.amount > 0

    def __str__(self) -> str:
        omen = f"You {'gain' if self.is_welcome else 'take'} {self.amount:+} combat value in your next fight"
        if self.now == self.amount:
            return f"{omen}."
        return f"{omen}, which makes {f'{self.now:+}' if self.now else 0} in all."


class Fatigued(Bad):
    now: int

    def __str__(self) -> str:
        return f"Dreya'dim Bane takes its price: -{self.now} strength until you eat."


class MasteryLost(Bad):
    def __str__(self) -> str:
        return "Your Weaponmastery is gone for the rest of this delve."


# Things


class Ate(Good):
    food: Item
    amount: int
    now: int
    fatigue: int

    def __str__(self) -> str:
        gain = f", regain {self.amount} endurance and have {self.now}" if self.amount else ""
        return f"You eat {a(self.food)}{gain}." + (" Your strength returns." if self.fatigue else "")

    @property
    def cue(self) -> Cue | None:
        return Cue("heal", HERO, HERO, self.amount)


class Took(Good):
    item: Item
    count: int = 1
    described: bool = False  # the offer has already said what it is

    @property
    def amount(self) -> int:
        return self.count

    def __str__(self) -> str:
        common = self.item.kind in ("food", "torch", "flash") and self.item.cost
        about = "" if common or self.described else f" {wording.described(self.item)}"
        return f"You take {some(self.count, self.item)}.{about}"

    @property
    def cue(self) -> Cue | None:
        return Cue("treasure", HERO)


class LeftSurplus(Fact):
    """The hero has the `most` of an item that can be carried, and `amount` more stay on the floor."""

    item: Item
    amount: int
    most: int

    def __str__(self) -> str:
        return f"You can carry no more than {some(self.most, self.item)}, and leave the rest."


class Handled(Fact):
    """The hero does something plain with an item."""

    how: Literal["left", "dropped", "retaken", "wielded", "worn", "thrown", "named", "held-out", "used", "copy", "twin"]
    item: Item

    @property
    def sentence(self) -> str:
        return {
            "left": "You leave {} behind.",
            "dropped": "You put down {}.",
            "retaken": "You take up {} again.",
            "wielded": "You take {} in hand.",
            "worn": "You put on {}.",
            "used": "You use {}.",
            "thrown": "You throw {}.",
            "named": "You speak the name of {}.",
            "held-out": "You hold out {} and speak its name.",
            "copy": "A closer look shows a worthless copy of {}, which you already have.",
            "twin": "It is the twin of {} you carry, and both begin to howl. Leave at once!",
        }[self.how]

    def __str__(self) -> str:
        return self.sentence.format(the(self.item))

    @property
    def cue(self) -> Cue | None:
        if self.how == "twin":
            return Cue("danger")
        return Cue("spell", HERO) if self.how in ("thrown", "named", "held-out") else None


class Lost(Bad):
    item: Item
    left: int

    def __str__(self) -> str:
        if self.item.kind == "torch":
            return f"A torch goes out for good. You have {self.left or 'none'} left."
        return f"You lose {a(self.item) if self.left or self.item.kind == 'food' else the(self.item)}."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger", whom=HERO)


class FirstSharyah(Notice):
    def __str__(self) -> str:
        return "It is a Sharyah, a talisman that some creatures cannot bear. You may hold three kinds."


class Calmed(Good):
    def __str__(self) -> str:
        return "The room grows still, and you walk in unharmed."


class Warded(Good):
    amount: int

    def __str__(self) -> str:
        return f"The air hardens about you: {self.amount:+} combat value for this fight."


# Meetings and fights


class WithFoe(Fact):
    """The hero does something to a creature or, if it is `by_foe`, the creature to the hero."""

    creature: Creature

    @property
    def by_foe(self) -> bool:
        return False

    @property
    def who(self) -> str:
        return self.creature.name if self.by_foe else self.hero

    @property
    def whom(self) -> str:
        return self.hero if self.by_foe else self.creature.name

    @property
    def the_foe(self) -> str:
        """To open a sentence with."""
        return capital(the(self.creature))


class Worded(WithFoe):
    """An event that can be read as a `Said` can. Its `text` may have a {} for the creature."""

    @property
    def text(self) -> str:
        raise NotImplementedError

    @property
    def mood(self) -> Tone:
        return self.tone

    @property
    def reason(self) -> str:
        return self.why

    def __str__(self) -> str:
        return self.text.format(self.the_foe)


class InRun(WithFoe, kw_only=True):
    """Something that a `Fought` may have `summed_up`."""

    summed_up: bool = False

    @property
    def detail(self) -> bool:
        return self.summed_up


class Met(WithFoe, Bad):
    count: int
    group_roll: int | None

    @property
    def amount(self) -> int:
        return self.count

    def __str__(self) -> str:
        return f"You face {some(self.count, self.creature)}. {self.creature.text}"

    @property
    def why(self) -> str:
        if self.group_roll is None:
            return ""
        rule = "Below level 3 a d10 gives the number: 1-4 one, 5-8 two, 9-10 three, and an encounter has three at most."
        return f"{rule} It showed {self.group_roll}."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger", FOE)


class Escaped(WithFoe, Good):
    luck_tests: int | None  # None when the hero withdraws from a stalemate

    def __str__(self) -> str:
        return f"You get away from {the(self.creature)}."

    @property
    def why(self) -> str:
        if self.luck_tests is None:
            return "Neither of you can hurt the other, so you may go freely."
        return f"It is {self.creature.motivation}, so a retreat takes {counted(self.luck_tests, 'luck test')}."


class Bribed(WithFoe, Good):
    item: Item

    def __str__(self) -> str:
        return f"{self.the_foe} takes {the(self.item)}, and lets you pass."


class Swayed(WithFoe, Notice):
    """What a tactic has done to a creature."""

    sway: Sway

    def __str__(self) -> str:
        if self.sway.leaves:
            return f"{self.the_foe} lets you be."
        change = wording.swayed(self.sway, self.creature.pronoun) or "nothing has changed"
        return f"You turn again to {the(self.creature)}: {change}."


class Caught(WithFoe, Bad):
    amount: int  # on the hero's CV

    @property
    def by_foe(self) -> bool:
        return True

    def __str__(self) -> str:
        if not self.amount:
            return f"{self.the_foe} runs you down, but you fight well cornered."
        return f"{self.the_foe} runs you down: {self.amount} to your combat value for this fight."

    @property
    def why(self) -> str:
        return "One failed luck test ends a retreat."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger", FOE, HERO)


class FoeDid(Worded):
    """How a creature answers something that the hero has tried."""

    what: Literal["blinded", "repelled", "resisted", "fled", "gave-up"]

    @property
    def by_foe(self) -> bool:
        return True

    @property
    def text(self) -> str:
        return {
            "blinded": f"{{}} is blinded: -8 to {self.creature.possessive} combat value for two rounds.",
            "repelled": "{} cannot bear the stone, and is gone.",
            "resisted": "{} shrugs off the stone. You must fight.",
            "fled": "{} has had enough, and flees.",
            "gave-up": "{} can do nothing to stop you, and gives up.",
        }[self.what]

    @property
    def tone(self) -> Tone:
        return "bad" if self.what == "resisted" else "note" if self.what == "gave-up" else "good"

    @property
    def stops_walk(self) -> bool:
        return self.what == "resisted"

    @property
    def cue(self) -> Cue | None:
        if self.what == "blinded":
            return Cue("spell", HERO, FOE)
        return Cue("danger" if self.what == "resisted" else "step", FOE)


class Blasted(WithFoe, Good):
    amount: int
    left: int

    def __str__(self) -> str:
        return f"{self.the_foe} loses {self.amount} and has {self.left or 'none'} left."

    @property
    def cue(self) -> Cue | None:
        return Cue("blow", HERO, FOE, self.amount)


class Round(InRun):
    """One round of a fight. `left` is the endurance of whoever lost it."""

    hero_face: int
    hero_parts: Parts
    foe_face: int
    foe_parts: Parts
    margin: int
    heavy: bool
    damage: int
    left: int

    @property
    def by_foe(self) -> bool:
        return self.margin < 0

    @property
    def amount(self) -> int:
        return self.damage

    def __str__(self) -> str:
        yours, its = f"{self.hero_face} + {total(self.hero_parts)}", f"{self.foe_face} + {total(self.foe_parts)}"
        weight, left = "heavy" if self.heavy else "minor", self.left or "none"
        if self.margin == 0:
            return f"Neither gives ground: {yours} against {its}."
        if self.by_foe:
            loss = f"You lose {self.damage} and have {left} left."
            return f"{self.the_foe} strikes a {weight} blow: {its} against {yours}. {loss}"
        result = f"loses {self.damage} and has {left} left" if self.damage else "does not feel it"
        return f"You strike a {weight} blow: {yours} against {its}. {self.the_foe} {result}."

    @property
    def why(self) -> str:
        rule = "Each adds a d10. A lead of 4 or more is a heavy blow, and a tie hurts nobody."
        return f"Your combat value: {wording.terms(self.hero_parts)}. Its: {wording.terms(self.foe_parts)}. {rule}"

    @property
    def tone(self) -> Tone:
        return "story" if not self.damage else "bad" if self.by_foe else "good"

    @property
    def stops_walk(self) -> bool:
        return self.by_foe

    @property
    def cue(self) -> Cue | None:
        who, whom = (FOE, HERO) if self.by_foe else (HERO, FOE)
        return Cue("blow" if self.damage else "miss", who, whom, self.damage)


class Setback(InRun, Worded, Bad):
    """What follows a creature's blow: it regains `amount` endurance, or changes the hero's CV by as much."""

    what: Literal["fed", "disarmed"]
    amount: int

    @property
    def by_foe(self) -> bool:
        return True

    @property
    def text(self) -> str:
        if self.what == "fed":
            return f"{{}} feeds on the wound and regains {self.amount}."
        return f"{{}} knocks your weapon wide: {self.amount} to your combat value next round."

    @property
    def cue(self) -> Cue | None:
        return Cue("heal", FOE, FOE, self.amount) if self.what == "fed" else None


class LastStand(InRun, Worded, Notice):
    @property
    def text(self) -> str:
        return "Skin of the Teeth: you stay on your feet for one more round. Win or die."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger", whom=HERO)


class Survived(Good):
    def __str__(self) -> str:
        return "You live, by the skin of your teeth, with 1 endurance."

    @property
    def cue(self) -> Cue | None:
        return Cue("heal", whom=HERO, amount=1)


class Slain(InRun, Good):
    def __str__(self) -> str:
        return f"{self.the_foe} is slain."

    @property
    def cue(self) -> Cue | None:
        return Cue("death", HERO, FOE)


class PausedForFlash(Notice):
    def __str__(self) -> str:
        return "The next blow could fell you, and you still have a flash charge."


class Fought(WithFoe):
    """Several rounds, summed up."""

    rounds: int
    dealt: int
    taken: int
    slain: bool

    def __str__(self) -> str:
        rounds, foe = counted(self.rounds, "round"), the(self.creature)
        if self.slain:
            return f"You slay {foe} in {rounds}, " + (f"losing {self.taken} endurance." if self.taken else "unhurt.")
        return f"You fight {foe} for {rounds}, dealing {self.dealt} and taking {self.taken}."

    @property
    def tone(self) -> Tone:
        return "good" if self.slain else "bad" if self.taken else "story"

    @property
    def stops_walk(self) -> bool:
        return self.taken > 0 and not self.slain
