"""What can happen in PageQuest, and the words for it. `who` is a name, and `where` a chamber's id."""

from typing import Literal

from delvekit.core.events import Cue, Event, Setback, Tone
from delvekit.core.grammar import capital, the
from delvekit.core.grid import COMPASS
from delvekit.games.pagequest.content import schema
from delvekit.games.pagequest.content.book import Book, Exit
from delvekit.games.pagequest.content.schema import NO_VOICE, Chamber, Combat, Item, Lock, Move, Rune, Spell, Voice
from delvekit.games.pagequest.rules import narration

HERO = "hero"
"""The hero's id on the stage and on the map."""
SIDES: dict[str, Literal["left", "right"]] = {"west": "left", "east": "right"}


def foe_id(enemy: Combat) -> str:
    return f"foe-{enemy.id}"


PRONOUNS = ("He ", "His ", "She ", "Her ", "It ", "Its ", "They ", "Their ")


class Remark(Event):
    @property
    def tone(self) -> Tone:
        return "note"


class Ending(Event):
    who: str
    where: str

    @property
    def tone(self) -> Tone:
        return "ending"


# Character creation


class OpenedTome(Event):
    def __str__(self) -> str:
        return "You open the Tome."


class MarkedColumn(Event):
    column: int
    crossed: bool

    def __str__(self) -> str:
        return f"Column {self.column} is {'crossed off' if self.crossed else 'restored'}."


class SetOut(Event):
    who: str
    stamina: int
    magic: int

    def __str__(self) -> str:
        return f"{self.who} sets out with {self.stamina} stamina (ST) and {self.magic} magic (MG)."


# Exploration


class Entered(Event):
    chamber: Chamber
    way: Exit | None
    new: bool
    who: str

    def __str__(self) -> str:
        if self.way is None:
            return f"{self.chamber.name}."
        return f"{capital(COMPASS[self.way.side])} to {self.chamber.name}{'' if self.new else ' again'}."

    @property
    def where(self) -> str:
        return self.chamber.id

    @property
    def why(self) -> str:
        return f"The index gives chamber {self.chamber.id} for {self.way.beyond}." if self.way and self.new else ""

    @property
    def tone(self) -> Tone:
        return "place"

    @property
    def in_passing(self) -> bool:
        return not self.new

    @property
    def cue(self) -> Cue | None:
        if self.way is None:
            return None
        return Cue("door" if self.new else "step", HERO, side=SIDES.get(COMPASS[self.way.side], ""))


class ShutOut(Remark):
    who: str
    lock: Lock

    def __str__(self) -> str:
        return "You have no way to open it."


class SteppedBack(Event):
    who: str

    def __str__(self) -> str:
        return "You step back from the door."


# Encounters


class Met(Event):
    """The hero came upon an event or a locked door."""

    who: str
    whom: schema.Event | Lock
    where: str

    def __str__(self) -> str:
        return self.whom.text

    @property
    def cue(self) -> Cue | None:
        if isinstance(self.whom, Lock):
            return Cue("door", HERO)
        return Cue("danger", whom=HERO) if self.whom.hurt or self.whom.erase_runes else None


class PassedBy(Event):
    who: str
    whom: schema.Event

    def __str__(self) -> str:
        return "You pass it by."


class Stamina(Event):
    """`cause` is the name of the encounter or the item that made the change."""

    change: int
    now: int
    who: str
    cause: str

    def __str__(self) -> str:
        return f"You {'lose' if self.change < 0 else 'gain'} {self.amount} ST and have {self.now or 'none'}."

    @property
    def amount(self) -> int:
        return abs(self.change)

    @property
    def tone(self) -> Tone:
        return "bad" if self.change < 0 else "good"

    @property
    def stops_walk(self) -> bool:
        return self.change < 0

    @property
    def cue(self) -> Cue:
        return Cue("blow" if self.change < 0 else "heal", whom=HERO, amount=self.amount)


class Found(Event):
    item: Item
    who: str
    where: str

    def __str__(self) -> str:
        return f"You find {the(self.item)}. {self.item.text}"

    @property
    def cue(self) -> Cue:
        return Cue("treasure", HERO)


class Handled(Event):
    verb: Literal["take", "leave", "use", "give up"]
    item: Item
    who: str

    def __str__(self) -> str:
        return f"You {self.verb} {the(self.item)}."


# Combat


class Attacked(Setback):
    """An enemy began a fight."""

    who: str
    whom: str
    where: str
    enemy: Combat

    def __str__(self) -> str:
        """Text that opens with a pronoun would be taken to speak of whoever came before."""
        text = self.enemy.text
        return f"You face the {self.enemy.name}. {text}" if text.startswith(PRONOUNS) else text

    @property
    def cue(self) -> Cue:
        return Cue("danger", foe_id(self.enemy), HERO)


class Blow(Event):
    """One side's attack, which the `Round` sums up. It missed if its `amount` is 0."""

    enemy: Combat
    move: Move
    amount: int
    is_heros: bool

    def __str__(self) -> str:
        whose = "Your" if self.is_heros else f"The {self.enemy.name}'s"
        return f"{whose} {self.move.name} {f'deals {self.amount}' if self.amount else 'is stopped'}."

    @property
    def detail(self) -> bool:
        return True

    @property
    def cue(self) -> Cue:
        who, whom = (HERO, foe_id(self.enemy)) if self.is_heros else (foe_id(self.enemy), HERO)
        return Cue("blow" if self.amount else "miss", who, whom, self.amount)


class Round(Event):
    """Both sides' blows, which land together. `earlier` is the hero's moves before this one."""

    enemy: Combat
    ours: Move
    theirs: Move
    dealt: int
    taken: int
    enemy_left: int
    stamina_left: int
    who: str
    voice: Voice = NO_VOICE
    earlier: str = ""
    where: str = ""

    def __str__(self) -> str:
        voice, ours, theirs, earlier = self.voice, self.ours, self.theirs, self.earlier
        its_earlier = [self.enemy.move(n, earlier[n - 1]) for n in range(len(earlier))]
        yours = narration.in_turn(ours.yours, self.where, earlier.count(ours.letter)) or f"play {ours.name}"
        its_acts = voice.acts.get(theirs.letter) or theirs.theirs
        its = narration.in_turn(its_acts, self.where, its_earlier.count(theirs.letter)) or narration.intent(
            voice, theirs
        )
        told = (
            narration.clash(
                ours, f"you {yours}", theirs, f"{voice.pronoun} {its}", is_hurt=self.dealt + self.taken > 0
            ),
            narration.in_turn(voice.wounded, self.where, self.enemy_left) if self.dealt and self.enemy_left else "",
            narration.toll(voice, self.dealt if self.enemy_left else 0, self.taken),
        )
        return " ".join(filter(None, told))

    @property
    def whom(self) -> str:
        return self.enemy.name

    @property
    def why(self) -> str:
        return f"Your {self.ours.name} met {self.voice.possessive} {self.theirs.name}. {self._rule}"

    @property
    def _rule(self) -> str:
        attacks = [move for move in (self.ours, self.theirs) if move.type == "attack"]
        if len(attacks) != 1:
            return "Two attacks both land." if attacks else "Neither of you attacked."
        defence = self.theirs if self.ours.type == "attack" else self.ours
        place = "above" if self.dealt or self.taken else "below"
        return f"An attack lands only on a defence below it. {attacks[0].name} is {place} {defence.name}."

    @property
    def tone(self) -> Tone:
        return "bad" if self.taken else "good" if self.dealt else "story"

    @property
    def stops_walk(self) -> bool:
        return self.taken > 0


class Drained(Setback):
    who: str
    whom: str
    rune: Rune
    enemy: Combat | None = None

    def __str__(self) -> str:
        return f"The {self.who} drains {self.rune.name} from your Tome."

    @property
    def cue(self) -> Cue | None:
        return Cue("spell", foe_id(self.enemy), HERO) if self.enemy else None


class Slain(Event):
    who: str
    whom: str
    where: str
    enemy: Combat | None = None
    voice: Voice = NO_VOICE
    played: str = ""  # the hero's moves

    def __str__(self) -> str:
        return f"{self.voice.slain} The {self.whom} is slain.".lstrip()

    @property
    def cue(self) -> Cue | None:
        return Cue("death", HERO, foe_id(self.enemy)) if self.enemy else None

    @property
    def tone(self) -> Tone:
        return "good"


class Fled(Remark):
    who: str
    where: str
    enemy: Combat | None = None
    voice: Voice = NO_VOICE
    played: str = ""  # the hero's moves

    def __str__(self) -> str:
        return f"{self.voice.flees} The {self.who} has fled, but will be back, unhurt, whenever you are.".lstrip()

    @property
    def cue(self) -> Cue | None:
        return Cue("step", foe_id(self.enemy)) if self.enemy else None


# Spells


class Cast(Remark):
    book: Book
    spell: str
    cost: str
    who: str

    def __str__(self) -> str:
        runes = self.book.rune_names(self.cost) or "nothing"
        return f"You cast {self.book.spells[self.spell].name}, crossing off {runes}."

    @property
    def cue(self) -> Cue:
        return Cue("spell", HERO)


class LackedRunes(Remark):
    who: str
    spells: tuple[Spell, ...]

    def __str__(self) -> str:
        return f"You lack the runes for {' or '.join(spell.name for spell in self.spells)}."


class Erased(Setback):
    whom: str
    amount: int

    def __str__(self) -> str:
        return "Every rune left in your Tome is crossed off."


# Winning or losing


class Won(Ending):
    quest: schema.Quest

    def __str__(self) -> str:
        return self.quest.ending


class Lost(Ending):
    chamber_name: str

    @property
    def place_of_loss(self) -> str:
        return self.chamber_name


class Died(Lost):
    cause: Combat | schema.Event

    def __str__(self) -> str:
        if isinstance(self.cause, Combat):
            return f"Your stamina is spent, and you fall to the {self.cause.name}."
        return f"Your stamina is spent, and the quest ends here. What killed you: {self.cause.name.lower()}."

    @property
    def cue(self) -> Cue:
        return Cue("death", foe_id(self.cause) if isinstance(self.cause, Combat) else "", HERO)

    @property
    def cause_of_loss(self) -> str:
        return f"the {self.cause.name}" if isinstance(self.cause, Combat) else self.cause.name.lower()


class Stranded(Lost):
    def __str__(self) -> str:
        return "Nothing within reach is left to open, fight or take. The quest is lost."

    @property
    def cause_of_loss(self) -> str:
        return "no way on"
