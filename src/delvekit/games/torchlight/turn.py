"""One move in the making, and the few things that every chapter of the rules does to it."""

from delvekit.core.events import Said, Tone
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.torchlight import events
from delvekit.games.torchlight.bag import Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.state import EXPLORING, Ended, Hero, State, Step

D10 = 10


class Turn(BaseTurn[Book, State], gc=False):
    @property
    def hero(self) -> Hero:
        return self.state.hero

    @property
    def bag(self) -> Bag:
        return self.book.bags[self.hero.gear]

    def narrate(self, text: str, tone: Tone = "story", why: str = "") -> None:
        """Say words that come ready made, braces and all."""
        self.events.append(Said(text, tone, why))

    def then(self, *steps: Step) -> None:
        """Close the open question, and do these next."""
        state = self.state
        state.agenda = steps + state.agenda
        state.phase = EXPLORING

    def heal(self, amount: int) -> int:
        """Endurance never passes its starting value. Returns what was gained."""
        gain = min(amount, self.hero.max_endurance - self.hero.endurance)
        self.hero.endurance += gain
        return gain

    def hurt(self, amount: int, cause: str) -> None:
        """Harm from anything but a blow, against which Skin of the Teeth is no help."""
        self.hero.endurance = max(0, self.hero.endurance - amount)
        self.events.append(events.Hurt(amount, self.hero.endurance))
        if not self.hero.endurance:
            self.die(f"You die on level {self.state.depth}. Cause: {cause}.")

    def die(self, epitaph: str) -> None:
        state = self.state
        objective = self.book.objectives.get(state.objective)
        if objective and objective.kind == "depth" and state.depth >= objective.count:
            self.end("won", f"{epitaph} {objective.ending}")
        self.end("lost", epitaph)

    def end(self, outcome: Outcome, epitaph: str) -> None:
        self.state.phase, self.state.agenda, self.state.foe = Ended(outcome, epitaph), (), None
        self.narrate(epitaph, "ending")
        raise Over
