"""Characters: level, Health, penalties, Checks, wounds and injuries."""

from collections.abc import Mapping
from typing import Any

from delvekit.core.events import Event, Note, Tone
from delvekit.core.memo import Memo
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.schema import Passion
from delvekit.games.expedition.state import Member, State
from delvekit.games.expedition.tips import TIP, TIPS

USUAL, LEVEL_TWO, TOP_LEVEL, THIRD_TIME = 13, 2000, 10, 3
ODDS: Memo[tuple[str, int], str] = Memo(lambda roll: "{} ({} in 6)".format(*roll))
Answers = Mapping[str, Any]


class Checked(Event):
    name: str
    purpose: str
    faces: tuple[int, ...]
    face: int
    bonus: int
    against: int
    passed: bool

    def __str__(self) -> str:
        result = "passes" if self.passed else "fails"
        return f"{self.name} {result} {self.purpose}: {self.face} {self.bonus:+} against {self.against}."

    @property
    def why(self) -> str:
        return f"A d20 ({' and '.join(map(str, self.faces))}), plus Passion, less any penalty for fatigue and hunger."

    @property
    def tone(self) -> Tone:
        return "good" if self.passed else "bad"


class Turn(BaseTurn[Book, State], gc=False):
    def chance(self, odds: int, name: str) -> bool:
        return odds > 0 and self.dice.roll(6, ODDS[name, odds]) <= odds

    def check(
        self, who: Member, passion: Passion | None, purpose: str, against: int = USUAL, edge: int = 0, plus: int = 0
    ) -> Checked:
        """A positive `edge` is advantage, and a negative one disadvantage."""
        if edge:
            faces = self.dice.several(2, 20, f"{who.name}, {purpose}")
            face = min(faces) if edge < 0 else max(faces)
        else:
            face = self.dice.roll(20, f"{who.name}, {purpose}")
            faces = (face,)
        bonus = (who.passions[passion] if passion else 0) + plus - penalty(self.state, who)
        self.events.append(result := Checked(who.name, purpose, faces, face, bonus, against, face + bonus >= against))
        self.dice.settled("{0.name} passes {0.purpose}" if result.passed else "{0.name} fails {0.purpose}", result)
        return result

    def teach(self, topic: str) -> None:
        """Each tip is given once, and only in the campaign, and never with another."""
        if topic in self.state.taught or self.state.tracker:
            return
        if not any(isinstance(event, Note) and event.sentence == TIP for event in self.events):
            self.state.taught += (topic,)
            self.say(TIP, TIPS[topic], tone="note")

    def end(self, outcome: Outcome, words: str) -> None:
        self.state.outcome = outcome
        self.say("{}", words, tone="ending")
        raise Over


def level(who: Member) -> int:
    return min(TOP_LEVEL, 1 + (who.xp // LEVEL_TWO).bit_length())


def will_dice(who: Member) -> int:
    return max(1, level(who) // 2) if who.xp else 1


def next_level(who: Member) -> int:
    """The experience that it takes."""
    return LEVEL_TWO << level(who) - 1


def earn(turn: Turn, treasure: int) -> None:
    """Treasure spent in town is experience, in equal shares."""
    for who in turn.state.party:
        was, dice, will = level(who), will_dice(who), turn.book.classes[who.calling].will
        who.xp += treasure // len(turn.state.party)
        for _ in range(will_dice(who) - dice):
            who.will_health += turn.dice.roll(will, f"{who.name}, a new Will die")
        if will_dice(who) > dice:
            facts = who.name, level(who), will_dice(who), will, full_health(turn.book, who)
            turn.say("{} reaches level {}: Will {}d{}, and Health {}.", *facts, tone="good")
        elif level(who) > was:
            turn.say("{} reaches level {}.", who.name, level(who), tone="good")


def weariness(state: State) -> int:
    """The lasting penalty of each Rest in a dungeon after the sixth."""
    return state.rests - state.house.whole_rests if state.rests > state.house.whole_rests else 0


def penalty(state: State, who: Member) -> int:
    return state.fatigue + state.fatigue_beyond + weariness(state) + who.hunger


def full_health(book: Book, who: Member) -> int:
    scars = sum([book.injuries[key].passion is None for key in who.injuries]) if who.injuries else 0
    return max(1, who.will_health + book.classes[who.calling].bonus - scars)


def health(book: Book, state: State, who: Member) -> int:
    """Penalties are worked out afresh each time, so they leave no mark. Fatigue never takes the last point."""
    left = full_health(book, who) - who.wounds - who.hunger
    return 0 if who.out or left <= 0 else max(1, left - state.fatigue - state.fatigue_beyond - weariness(state))


def hunger_of(hungry: list[Member]) -> str:
    return ", ".join(f"{who.name} -{who.hunger}" for who in hungry)


def starved(book: Book, who: Member) -> bool:
    """Whoever is out has no Health for wounds to take, so only hunger counts against them."""
    return full_health(book, who) - who.wounds * (not who.out) <= who.hunger


def keep_standing(book: Book, who: Member) -> None:
    """A referee's correction never fells anyone."""
    who.hunger = min(who.hunger, full_health(book, who) - 1)
    who.wounds = min(who.wounds, full_health(book, who) - (0 if who.out else who.hunger + 1))


def hurt(turn: Turn, who: Member, amount: int, *, armoured: bool = True) -> None:
    """Armour goes first, and the blow that empties it does not spill over."""
    if not amount or who.out:
        return
    if armoured and who.armour > who.dented:
        who.dented = min(who.armour, who.dented + amount)
        turn.say("{} takes it on the Armour, and has {} left.", who.name, who.armour - who.dented)
        return
    who.out = amount >= health(turn.book, turn.state, who)
    who.wounds = min(who.wounds + amount, full_health(turn.book, who))
    if who.out:
        turn.say("{} is down, and must be carried to a camp or a town.", who.name, tone="note")
        check_loss(turn)
        turn.teach("down")
    else:
        turn.say("{} loses {} Health, and has {}.", who.name, amount, health(turn.book, turn.state, who), tone="bad")


def heal(turn: Turn, who: Member, amount: int) -> None:
    if gain := min(amount, who.wounds):
        who.wounds -= gain
        turn.say("{} regains {} Health.", who.name, gain, tone="good")


def will_roll(turn: Turn, who: Member, name: str, sides: int = 0) -> int:
    faces = turn.dice.several(will_dice(who), sides or turn.book.classes[who.calling].will, f"{who.name}, {name}")
    return less_penalty(turn.state, who, sum(faces))


def less_penalty(state: State, who: Member, roll: int) -> int:
    return max(0, roll - penalty(state, who))


def die(turn: Turn, who: Member, cause: str) -> None:
    turn.state.party = [member for member in turn.state.party if member is not who]
    turn.say("{} dies of {}.", who.name, cause, tone="bad")
    check_loss(turn)


def check_loss(turn: Turn) -> None:
    if not turn.state.tracker and not turn.state.up:
        turn.end("lost", "Nobody is left standing. The expedition is not heard of again.")


def revive(turn: Turn) -> None:
    """In safety, each who is out rolls a d10: 1 is death, 10 unharmed, the rest an injury. The third time is death."""
    injuries = turn.book.content.injuries
    for who in [member for member in turn.state.party if member.out]:
        who.times_out += 1
        if who.times_out >= THIRD_TIME or (face := turn.dice.roll(10, f"the fate of {who.name}")) == 1:
            die(turn, who, "wounds")
            continue
        injury = injuries[(face - 2) % len(injuries)]
        if face < 10:
            who.injuries += (injury.id,)
            if injury.passion:
                who.passions = who.passions | {injury.passion: who.passions[injury.passion] - 1}
        if starved(turn.book, who):
            die(turn, who, "hunger and thirst")
            continue
        who.out, who.wounds = False, max(0, full_health(turn.book, who) - who.hunger - 1)
        turn.say(
            "{} comes round, {}.",
            who.name,
            "unharmed" if face == 10 else f"with a lasting injury: {injury.name}",
            tone="note",
        )
