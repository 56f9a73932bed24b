"""The events that stand for others at the brisk pace, and their words."""

import zlib

from delvekit.core.events import Event, Tone
from delvekit.core.grammar import a, capital, listed, number_word, sentence, some, the
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.schema import Item, Modifier, QuestStep
from delvekit.games.torchlight.rules import events

UNTOUCHED = (
    "{foe} never touches you.",
    "You give {foe} no opening.",
    "Nothing that {foe} tries gets through.",
    "You keep {foe} at the edge of the torchlight.",
)
GRAZED = (
    "{foe} gets under your guard{times}.",
    "You circle, and {foe} grazes you{times}.",
    "{foe} proves the quicker{times}.",
)
BATTERED = (
    "{foe} sends you reeling{times}.",
    "{foe} catches you squarely{times}.",
    "The torchlight lurches as {foe} hits home{times}.",
)
WEAKENED_END: tuple[str, ...] = ("{foe} goes down under your {weapon}.", "You press on, and {foe} is slain.")
AT_A_STROKE = ("One blow of your {weapon} ends {foe}.", "You fell {foe} with a single stroke.")
UNHURT_END = (
    "{foe} never touches you, and falls in {rounds} rounds.",
    "You give {foe} no opening, and end it with your {weapon}.",
    "You drive {foe} back through the torchlight, and finish {them} unhurt.",
    "{foe} lasts {rounds} rounds, and never gets past your {weapon}.",
)
HEAVY_END = (
    "You see your chance, and {foe} goes down under your {weapon}.",
    "You put your weight behind your {weapon}, and {foe} is slain.",
    "After {rounds} rounds, one great blow finishes {foe}.",
)
LIGHT_END = (
    "After {rounds} rounds, a touch is enough to finish {foe}.",
    "You wear {foe} down in {rounds} rounds, and {they} moves no more.",
)


def _varied(sentences: tuple[str, ...], first: events.Round, **facts: object) -> str:
    """The same fight is always told in the same words, and takes nothing from the dice."""
    mark = zlib.crc32(f"{first.creature.id} {first.where.level} {first.where.square} {first.hero_face}".encode())
    foe, words = first.creature, sentences[mark % len(sentences)]
    return capital(words.format(foe=the(foe), they=foe.pronoun, them=foe.object, **facts))


class Exchanged(Event):
    """How some `rounds` went for the hero, and for a foe that `is_standing` after them."""

    rounds: tuple[events.Round, ...]
    is_standing: bool

    def __str__(self) -> str:
        first, taken = self.rounds[0], [one for one in self.rounds if one.by_foe]
        ours = f" {self._dealt()}" if self.is_standing else ""
        if not taken:
            return _varied(UNTOUCHED, first) + ours
        worst = [one for one in taken if one.heavy] or taken
        times = {1: "", 2: " twice"}.get(len(worst), f" {number_word(len(worst))} times")
        blows = _varied(BATTERED if worst[0].heavy else GRAZED, first, times=times)
        left = taken[-1].left
        harm = f" You lose {sum(one.damage for one in taken)} endurance and have {left} left." if left else ""
        return blows + harm + ours

    def _dealt(self) -> str:
        """A foe that feeds may have more left than the last blow left it."""
        ours = [one for one in self.rounds if one.damage and not one.by_foe]
        foe = self.rounds[0].creature
        left = f", and {foe.pronoun} has {ours[-1].left} left" if ours and not foe.drains else ""
        return (
            f"You deal {sum(one.damage for one in ours) or 'nothing'} in {number_word(len(self.rounds))} rounds{left}."
        )

    @property
    def tone(self) -> Tone:
        return "bad" if any(one.by_foe for one in self.rounds) else "story"


class Felled(Event):
    """The last of these `rounds` has slain the foe."""

    rounds: tuple[events.Round, ...]
    weapon: str

    def __str__(self) -> str:
        last = self.rounds[-1]
        if sum(one.damage for one in self.rounds if not one.by_foe) < last.creature.endurance:
            sentences = WEAKENED_END
        elif len(self.rounds) == 1:
            sentences = AT_A_STROKE
        elif any(one.by_foe for one in self.rounds):
            sentences = HEAVY_END if last.heavy else LIGHT_END
        else:
            sentences = UNHURT_END
        return _varied(sentences, last, rounds=number_word(len(self.rounds)), weapon=self.weapon)

    @property
    def tone(self) -> Tone:
        return "good"


class Reached(Event):
    """A new room, by its heading. It is told even when the hero goes on to another."""

    entered: events.Entered

    def __str__(self) -> str:
        heading, depth = str(self.entered), self.entered.where.level
        if self.entered.side is None and depth > 1:
            return f"You go down to level {depth}. {heading}"
        return heading

    @property
    def tone(self) -> Tone:
        return "place"


class WentBack(Event):
    """Known rooms were crossed, as far as room `number`."""

    number: int

    def __str__(self) -> str:
        return f"You go back to room {self.number}."


class Searched(Event):
    text: str

    def __str__(self) -> str:
        return f"You search. {self.text}".strip()


class Found(Event):
    """There is no room for it in the pack."""

    item: Item
    is_new: bool

    def __str__(self) -> str:
        return f"You find {a(self.item)}. {wording.described(self.item) if self.is_new else ''}".strip()


class PassedOver(Event):
    item: Item

    def __str__(self) -> str:
        return f"You have no room for {the(self.item)}, and leave it."


class Tried(Event):
    """A test, which may be to wake a `stone`."""

    test: events.Tested
    stone: Item | None

    def __str__(self) -> str:
        if self.stone:
            return capital(f"{the(self.stone)} {'wakes' if self.test.passed else 'stays cold'}.")
        return f"Your {self.test.attribute} {'holds' if self.test.passed else 'fails you'}."

    @property
    def why(self) -> str:
        return f"You rolled {self.test.face}. {self.test.why}"

    @property
    def tone(self) -> Tone:
        return self.test.tone


class Faced(Event):
    """A creature that `is_new` is described, with its tricks."""

    met: events.Met
    is_new: bool

    def __str__(self) -> str:
        foe = self.met.creature
        if not self.is_new:
            trick = foe.first_heavy_blow
            warning = f" {capital(foe.possessive)} first heavy blow {wording.TRICKS[trick]}." if trick else ""
            return f"You face {some(self.met.count, foe)}.{warning}"
        tricks = listed(wording.tricks(foe))
        return f"{str(self.met).strip()} {capital(foe.pronoun)} {tricks}." if tricks else str(self.met)

    @property
    def tone(self) -> Tone:
        return "bad"


class ModifiedAgain(Event):
    modifier: Modifier
    weapons: wording.Parts

    def __str__(self) -> str:
        return f"{self.modifier.name}, as before. {wording.lasting(self.modifier, self.weapons)}".strip()


class Dined(Event):
    meals: tuple[events.Ate, ...]

    def __str__(self) -> str:
        foods = [meal.food for meal in self.meals]
        eaten = listed(some(foods.count(food), food) for food in {food.id: food for food in foods}.values())
        strength = " Your strength returns." if any(meal.fatigue for meal in self.meals) else ""
        return f"You eat {eaten}, and have {self.meals[-1].now} endurance.{strength}"

    @property
    def tone(self) -> Tone:
        return "good"


class NextStep(Event):
    """A step of the quest is done, and this one comes next."""

    step: QuestStep
    depth: int

    def __str__(self) -> str:
        where = f"on level {self.step.level}" if self.step.level > self.depth else "on this level"
        return sentence(f"Next, {where}: {self.step.goal}")

    @property
    def tone(self) -> Tone:
        return "note"
