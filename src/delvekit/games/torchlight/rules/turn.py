"""One move in the making, and the few things that every chapter of the rules does to it."""

from typing import NoReturn

from msgspec.structs import replace

from delvekit.core.events import Event, Said
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Creature
from delvekit.games.torchlight.rules import events
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Ended, Exploring, Hero, State, Step

D10 = 10


class Turn(BaseTurn[Book, State], gc=False):
    @property
    def hero(self) -> Hero:
        return self.state.hero

    @property
    def bag(self) -> Bag:
        return bag_of(self.book, self.hero.gear)

    @property
    def creature(self) -> Creature:
        """The one being met or fought."""
        return self.book.creatures[self.state.opponent.meeting.creature]

    def tell(self, event: Event) -> None:
        if isinstance(event, events.Fact):
            state = self.state
            event.hero, event.where = state.hero.name, events.Where(state.depth, state.at)
        self.events.append(event)

    def told(self, text: str) -> str:
        return told(self.book, self.state, text)

    def say_as_told(self, text: str) -> None:
        """Unless its mentions leave nothing to say."""
        if (words := self.told(text)) or not text:
            self.events.append(Said(words))

    def then(self, *steps: Step) -> None:
        """Close the open question, and do these next."""
        self.state.agenda = steps + self.state.agenda
        self.state.phase = Exploring()

    def roll_attacks(self) -> tuple[int, int]:
        """The hero's d10 and the foe's, for one round."""
        standing = f"endurance {self.hero.endurance} against {self.state.opponent.endurance}"
        return self.dice.roll(D10, f"your attack ({standing})"), self.dice.roll(D10, "the foe's attack")

    def one_of(self, sides: int, name: str) -> int:
        """A die of any size. One with a single side is not asked for."""
        return self.dice.roll(sides, name) if sides > 1 else 1

    def change_room(self, **changes: object) -> None:
        self.state.rooms[self.state.at] = replace(self.state.room, **changes)

    def heal(self, amount: int) -> int:
        """Endurance never passes its starting value. Returns what was gained."""
        gain = min(amount, self.hero.max_endurance - self.hero.endurance)
        self.hero.endurance += gain
        return gain

    def hurt(self, amount: int, by: str) -> None:
        """Harm from anything but a blow, against which Skin of the Teeth is no help."""
        self.hero.endurance = max(0, self.hero.endurance - amount)
        self.tell(events.Hurt(amount, self.hero.endurance, by))
        if not self.hero.endurance:
            self.die(events.Died("harm", by, by_room=by == self.book.sections[self.state.room.section].name))

    def die(self, death: events.Died) -> NoReturn:
        """Death loses the game, unless the objective was to die this deep."""
        objective = self.book.objectives.get(self.state.objective)
        if objective and objective.kind == "depth" and self.state.depth >= objective.count:
            self.end("won", replace(death, ending=objective.ending))
        self.end("lost", death)

    def end(self, outcome: Outcome, ending: events.Ending) -> NoReturn:
        book, state = self.book, self.state
        if state.room.section in book.keyed:
            ending.place = book.sections[state.room.section].name
        self.tell(ending)
        state.phase, state.agenda, state.foe = Ended(outcome, str(self.events[-1])), (), None
        fitting = [one for one in book.content.epilogues if one.outcome in (None, outcome)]
        if epilogue := " ".join(self.told(one.text) for one in fitting if meets(book, state, one.needs)).strip():
            self.tell(Said(epilogue, "ending"))
        raise Over
