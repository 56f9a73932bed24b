"""One move in the making, and the few things that every chapter of the rules does to it."""

from typing import NoReturn

from msgspec.structs import replace

from delvekit.core.events import Event
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Creature
from delvekit.games.torchlight.rules import events
from delvekit.games.torchlight.rules.bag import Bag
from delvekit.games.torchlight.state import Ended, Exploring, Hero, State, Step

D10 = 10


class Turn(BaseTurn[Book, State], gc=False):
    @property
    def hero(self) -> Hero:
        return self.state.hero

    @property
    def bag(self) -> Bag:
        return Bag(self.book, self.hero.gear)

    @property
    def creature(self) -> Creature:
        """The one being met or fought."""
        return self.book.creatures[self.state.opponent.meeting.creature]

    def tell(self, event: Event) -> None:
        if isinstance(event, events.Fact):
            state = self.state
            event.hero, event.where = state.hero.name, events.Where(state.depth, state.at)
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Close the open question, and do these next."""
        self.state.agenda = steps + self.state.agenda
        self.state.phase = Exploring()

    def roll_attacks(self) -> tuple[int, int]:
        """The hero's d10 and the foe's, for one round."""
        standing = f"endurance {self.hero.endurance} against {self.state.opponent.endurance}"
        return self.dice.roll(D10, f"your attack ({standing})"), self.dice.roll(D10, "the foe's attack")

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
            self.die(events.Died("harm", by))

    def die(self, death: events.Died) -> NoReturn:
        """Death loses the game, unless the objective was to die this deep."""
        objective = self.book.objectives.get(self.state.objective)
        if objective and objective.kind == "depth" and self.state.depth >= objective.count:
            self.end("won", replace(death, ending=objective.ending))
        self.end("lost", death)

    def end(self, outcome: Outcome, ending: events.Ending) -> NoReturn:
        self.tell(ending)
        self.state.phase, self.state.agenda, self.state.foe = Ended(outcome, str(self.events[-1])), (), None
        raise Over
