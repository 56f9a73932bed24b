"""Warning of the actions that are certain to kill the hero. Each is found by playing it on a copy."""

from functools import lru_cache
from math import inf

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.core.grid import STEPS
from delvekit.core.kernel import Kernel
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import ROLLED
from delvekit.games.torchlight.rules import carrying, events, moving
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.turn import D10, Turn
from delvekit.games.torchlight.state import (
    Asking,
    AtDoorway,
    Doorway,
    Exploring,
    Fighting,
    Meet,
    Meeting,
    Offered,
    Rerolling,
    State,
    Steps,
    Trial,
)

FATAL = "This will kill you."
MOST_REHEARSALS = 1500
ON_EVERY_LEVEL = 10
"""A roll that one, two and three d10s can all give."""
QUESTIONS = (do.Choose, do.Fight, Doorway, Meet)
HARMFUL = (do.Hurt, do.Test, Trial, do.If, do.Roll, do.Lose, do.Goto)


class Rehearsal(Turn, gc=False):
    """A move in which each round of a fight goes as well as it can."""

    def roll_attacks(self) -> tuple[int, int]:
        return D10, 1


class _EveryFace(Dice):
    """Dice that fall another way for each rehearsal, until they have fallen in every way."""

    __slots__ = ("faces",)

    def __init__(self) -> None:
        super().__init__(0)
        self.faces: list[int] = []

    def roll(self, sides: int, name: str) -> int:
        face = self.faces[len(self.log)] if len(self.log) < len(self.faces) else 1
        self.log.append((name, sides, face))
        return face

    def fall_anew(self) -> bool:
        """Turn the last die that has a higher face, or say that none has."""
        while self.log:
            _, sides, face = self.log.pop()
            if face < sides:
                self.faces, self.log = [*(earlier for _, _, earlier in self.log), face + 1], []
                return True
        return False


def warned(rehearsal: Kernel[Book, State], book: Book, state: State, offers: list[Action]) -> list[Action]:
    """The same actions, with a warning on each that kills however the dice fall."""
    if not state.depth or not _death_is_near(book, state):
        return offers
    return [
        replace(offer, warning=f"{offer.warning} {FATAL}".strip()) if _kills(rehearsal, book, state, offer) else offer
        for offer in offers
    ]


def _kills(rehearsal: Kernel[Book, State], book: Book, state: State, action: Action) -> bool:
    dice, values = _EveryFace(), {field.id: field.default for field in action.fields}
    for _ in range(MOST_REHEARSALS):
        try:
            story = rehearsal.apply(book, state.copy(), action.id, values, dice)
        except Endless:
            return False
        if not any(isinstance(event, events.Died) for event in story):
            return False
        if not dice.fall_anew():
            return True
    return False


def _death_is_near(book: Book, state: State) -> bool:
    """A quick look that spares most positions a rehearsal. It may see a danger where there is none."""
    room = state.rooms[state.at]
    (x, y), harm = state.at, _harm_at_hand(book, state.depth, room.section)
    for side in room.exits:
        dx, dy = STEPS[side]
        if (beyond := state.rooms.get((x + dx, y + dy))) and beyond.pending:
            harm = max(harm, moving.toll(book, beyond) + _most_harm(book, state.depth, beyond.pending))
    if not isinstance(state.phase, Exploring):
        harm = max(harm, _harm_in_answering(book, state)) + _most_harm(book, state.depth, state.agenda)
    if book.triggers or book.has_usables or book.house.torch_rooms:
        harm += _harm_by_own_rules(book, state)
    return harm >= state.hero.endurance


def _harm_by_own_rules(book: Book, state: State) -> float:
    """From triggers, things that can be used, and a torch about to burn out."""
    if state.burnt + 1 == book.house.torch_rooms:
        return inf
    scripts = [*(one.effects for one in book.content.triggers), *(book.items[key].use for key in state.hero.gear.owned)]
    return sum(_most_harm(book, state.depth, steps) for steps in scripts)


@lru_cache(maxsize=512)
def _harm_at_hand(book: Book, depth: int, section_id: str) -> float:
    """From a section's features, a search, a toll next door or the foot of a stair. The unexplored is not known."""
    landmarks = book.landmarks
    here = [(do.Roll("searches"),), *(feature.then for feature in book.sections[section_id].features)]
    here += [
        book.sections[door.to].returning for door in book.plans.doors.get(section_id, {}).values() if door.to != ROLLED
    ]
    below = [book.sections[key].effects for key in (landmarks.landing, landmarks.shortcut)]
    tolls = [modifier.toll for modifier in book.content.modifiers]
    return max(_worst_of(book, depth, *here), _worst_of(book, depth + 1, *below), *tolls, 0)


def _harm_in_answering(book: Book, state: State) -> float:
    match state.phase:
        case AtDoorway():
            modifier = book.modifiers[state.room.modifier]
            options = modifier.way_through.options if modifier.way_through else ()
            ways_in = [option.then + modifier.effects[1:] for option in options] or [modifier.effects]
            return modifier.toll + _worst_of(book, state.depth, *ways_in)
        case Asking(choice=choice):
            return _worst_of(book, state.depth, *(option.then for option in choice.options))
        case Rerolling(trial=trial):
            return _worst_of(book, state.depth, trial.passed, trial.failed)
        case Offered(item=key):
            return inf if carrying.is_fourth_stone(state.hero.gear, book.items[key]) else 0
        case Meeting() | Fighting():
            pairing = matchup(book, state, state.opponent)
            could_lose = state.opponent.last_stand or not pairing.best_roll_always_hurts
            tactics = (tactic.then for tactic in pairing.creature.tactics)
            return inf if could_lose else _worst_of(book, state.depth, pairing.creature.slain, *tactics)
    return 0


def _worst_of(book: Book, depth: int, *branches: Steps) -> float:
    return max([_most_harm(book, depth, steps) if steps else 0 for steps in branches])


def _most_harm(book: Book, depth: int, steps: Steps) -> float:
    """Before the next question. Any torch may be the last, and a list is sure to kill only if each entry is."""
    harm = 0.0
    for step in steps:
        if isinstance(step, QUESTIONS):
            break
        if not isinstance(step, HARMFUL):
            continue
        match step:
            case do.Hurt():
                harm += step.on_level(depth)
            case do.Test() | Trial():
                harm += _worst_of(book, depth, step.passed, step.failed)
            case do.If():
                harm += _worst_of(book, depth, step.then, step.otherwise)
            case do.Roll() if entries := book.lists[step.list]:
                harm += _most_harm(book, depth, entries[min(ON_EVERY_LEVEL, len(entries))].effects)
            case do.Goto():
                return inf
            case do.Lose(item=key) if key == "torch" or (key in book.items and book.items[key].kind == "torch"):
                return inf
    return harm
