"""What can happen in Torchlight, and the words for it."""

from delvekit.core.events import Event, Said, Tone
from delvekit.core.grammar import a, capital, counted, listed, some, the
from delvekit.core.grid import COMPASS
from delvekit.games.torchlight import wording
from delvekit.games.torchlight.effects import Attribute
from delvekit.games.torchlight.schema import Creature, Entry, Item, Modifier, Section
from delvekit.games.torchlight.sheet import total
from delvekit.games.torchlight.wording import Parts


class Good(Event):
    @property
    def tone(self) -> Tone:
        return "good"


class Bad(Event):
    @property
    def tone(self) -> Tone:
        return "bad"


class Arrival(Event):
    @property
    def tone(self) -> Tone:
        return "place"


class Descended(Arrival):
    depth: int

    def __str__(self) -> str:
        return f"You go down to level {self.depth}." if self.depth > 1 else "The delve begins."

    @property
    def chapter(self) -> str:
        return f"Level {self.depth}"


class Entered(Arrival):
    """A new square. `rolled` is what the table gave, which a judgement call may have replaced."""

    section: Section
    number: int
    side: int | None = None
    cell: tuple[int, int] | None = None
    rolled: Section | None = None
    judgement: str = ""

    def __str__(self) -> str:
        way = "" if self.side is None else f"{capital(COMPASS[self.side])} to "
        return capital(f"{way}room {self.number}: {self.section.name}.")

    @property
    def why(self) -> str:
        if self.cell is None or self.rolled is None:
            return ""
        table = f"Row {self.cell[0]}, column {self.cell[1]} of the room table is section {self.rolled.id}."
        call = f" Judgement call: {self.judgement}, so it is replaced and its indicators are kept."
        return table + (call if self.judgement else "")


class Retraced(Arrival):
    section: Section
    number: int
    side: int

    def __str__(self) -> str:
        return f"{capital(COMPASS[self.side])} to room {self.number} again: {self.section.name}."


class Listed(Event):
    """An entry of one of the five lists came up."""

    list: str
    faces: tuple[int, ...]
    entry: Entry

    def __str__(self) -> str:
        lasting = wording.lasting(self.entry) if isinstance(self.entry, Modifier) else ""
        return f"{self.entry.text} {lasting}".strip()

    @property
    def why(self) -> str:
        dice = " + ".join(map(str, self.faces))
        name = wording.LISTS[self.list]
        return f"{len(self.faces)}d10 on the {name}: {dice}. Entry {self.entry.roll} is {self.entry.name}."


class Tested(Event):
    attribute: Attribute
    face: int
    parts: Parts

    @property
    def passed(self) -> bool:
        return self.face <= total(self.parts)

    def __str__(self) -> str:
        result = "passed" if self.passed else "failed"
        return f"{capital(self.attribute)} test {result}: you roll {self.face}, needing {total(self.parts)} or less."

    @property
    def why(self) -> str:
        return f"A test passes on a d10 of {total(self.parts)} or less ({wording.terms(self.parts)})."

    @property
    def tone(self) -> Tone:
        return "good" if self.passed else "bad"


class Hurt(Bad):
    amount: int
    left: int

    def __str__(self) -> str:
        return f"You lose {self.amount} endurance and have {self.left or 'none'} left."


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


class Ate(Good):
    food: Item
    amount: int
    now: int
    fatigue: int

    def __str__(self) -> str:
        gain = f", regain {self.amount} endurance and have {self.now}" if self.amount else ""
        return f"You eat {a(self.food)}{gain}." + (" Your strength returns." if self.fatigue else "")


class Took(Good):
    item: Item
    count: int = 1
    described: bool = False  # the offer has already said what it is

    def __str__(self) -> str:
        common = self.item.kind in ("food", "torch", "flash") and self.item.cost
        about = "" if common or self.described else f" {wording.described(self.item)}"
        return f"You take {some(self.count, self.item)}.{about}"


class Handled(Event):
    """The hero does something plain with an item: `sentence` has a {} for it."""

    sentence: str
    item: Item

    def __str__(self) -> str:
        return self.sentence.format(the(self.item))


class Lost(Bad):
    item: Item
    left: int

    def __str__(self) -> str:
        if self.item.kind == "torch":
            return f"A torch goes out for good. You have {self.left or 'none'} left."
        return f"You lose {a(self.item) if self.left or self.item.kind == 'food' else the(self.item)}."


class Met(Bad):
    creature: Creature
    count: int
    group_roll: int | None

    def __str__(self) -> str:
        return f"You face {some(self.count, self.creature)}. {self.creature.text}"

    @property
    def why(self) -> str:
        if self.group_roll is None:
            return ""
        return f"Below level 3 a d10 gives the number: 1-4 one, 5-8 two, 9-10 three. It showed {self.group_roll}."


class Round(Event):
    """One round of a fight. `left` is the endurance of whoever lost it."""

    creature: Creature
    hero_face: int
    hero_parts: Parts
    foe_face: int
    foe_parts: Parts
    margin: int
    heavy: bool
    damage: int
    left: int
    summed_up: bool = False

    def __str__(self) -> str:
        foe = capital(the(self.creature))
        yours, its = f"{self.hero_face} + {total(self.hero_parts)}", f"{self.foe_face} + {total(self.foe_parts)}"
        weight = "heavy" if self.heavy else "minor"
        loss = f"{self.damage} and {'has' if self.margin > 0 else 'have'} {self.left or 'none'} left"
        if self.margin == 0:
            return f"Neither gives ground: {yours} against {its}."
        if self.margin < 0:
            return f"{foe} strikes a {weight} blow: {its} against {yours}. You lose {loss}."
        result = f"loses {loss}" if self.damage else "does not feel it"
        return f"You strike a {weight} blow: {yours} against {its}. {foe} {result}."

    @property
    def why(self) -> str:
        rule = "Each adds a d10. A lead of 4 or more is a heavy blow, and a tie hurts nobody."
        return f"Your CV: {wording.terms(self.hero_parts)}. Its CV: {wording.terms(self.foe_parts)}. {rule}"

    @property
    def tone(self) -> Tone:
        return "story" if not self.damage else "good" if self.margin > 0 else "bad"

    @property
    def detail(self) -> bool:
        return self.summed_up


class Fought(Event):
    """Several rounds, summed up."""

    creature: Creature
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


class Slain(Good):
    creature: Creature
    summed_up: bool = False

    def __str__(self) -> str:
        return f"{capital(the(self.creature))} is slain."

    @property
    def detail(self) -> bool:
        return self.summed_up


class LastStand(Said):
    """A run of rounds that is won sums it up, since it would otherwise be told after the kill."""

    summed_up: bool = False

    @property
    def detail(self) -> bool:
        return self.summed_up


class FoeDid(Said, kw_only=True):
    """A turn in a meeting or a fight: `text` has a {} for the creature."""

    creature: Creature

    def __str__(self) -> str:
        return capital(self.text.format(the(self.creature)))


class Setback(FoeDid, kw_only=True):
    """What follows one of the creature's blows. In a run of rounds it is summed up with them."""

    summed_up: bool = False

    @property
    def detail(self) -> bool:
        return self.summed_up


class Began(Event):
    name: str
    carried: tuple[Item, ...]

    def __str__(self) -> str:
        stones = f" You bring {listed(map(the, self.carried))} from your last delve." if self.carried else ""
        return f"You are {self.name}, of the Deep Guild.{stones}"
