"""One move in the making, and the rolls that every part of the rules makes."""

from collections.abc import Mapping
from typing import Any, Literal, NoReturn

from delvekit.core.events import Aside
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import KeyedRoom, Landmark, Passion
from delvekit.games.expedition.rules import characters, memory
from delvekit.games.expedition.rules.events.base import Ending
from delvekit.games.expedition.rules.events.party import Checked
from delvekit.games.expedition.rules.events.story import Concluded
from delvekit.games.expedition.rules.events.tips import Tip
from delvekit.games.expedition.state import Member, State

USUAL = 13
Answers = Mapping[str, Any]
Edge = Literal["plain", "advantage", "disadvantage"]


class Turn(BaseTurn[Book, State], gc=False):
    def chance(self, odds: int, name: str) -> bool:
        """So many in 6. With none, no die is rolled."""
        return odds > 0 and self.dice.roll(6, f"{name} ({odds} in 6)") <= odds

    def check(
        self,
        who: Member,
        passion: Passion | None,
        purpose: str,
        against: int = USUAL,
        *,
        edge: Edge = "plain",
        plus: int = 0,
    ) -> Checked:
        """A d20, plus a Passion that applies. Advantage and disadvantage take the better or the worse of two."""
        faces: tuple[int, ...]
        if edge == "plain":
            face = self.dice.roll(20, f"{who.name}, {purpose}")
            faces = (face,)
        else:
            faces = self.dice.several(2, 20, f"{who.name}, {purpose}")
            face = max(faces) if edge == "advantage" else min(faces)
        bonus = (who.passions[passion] if passion else 0) + plus - characters.penalty(self.state, who)
        result = Checked(who.name, purpose, faces, face, bonus, against, face + bonus >= against)
        self.tell(result)
        self.dice.settled("{0.name} {0.verdict} {0.purpose}", result)
        return result

    def play_down_the_check(self) -> None:
        """The one just passed is a routine of the march, and is shown only on request."""
        self.tell(Aside(self.events.pop()))

    def will_roll(self, who: Member, name: str, sides: int | None = None) -> int:
        """A character's Will dice, or as many dice of other `sides`, less the penalty."""
        sides = sides or self.book.classes[who.calling].will
        faces = self.dice.several(characters.will_dice(who), sides, f"{who.name}, {name}")
        return characters.less_penalty(self.state, who, sum(faces))

    def teach(self, topic: str) -> None:
        """Each tip is given once, and only in the campaign, and never with another."""
        if topic in self.state.taught or self.state.tracker:
            return
        if not any(isinstance(event, Tip) for event in self.events):
            self.state.taught += (topic,)
            self.tell(Tip(topic))

    def named_place(self) -> str:
        """Where the party is, if the pack has laid it out: a keyed room or a landmark."""
        area = self.state.areas.get(self.state.at)
        place = self.book.places.get(area.place) if area else None
        return place.name if isinstance(place, KeyedRoom | Landmark) else ""

    def end(self, outcome: Outcome, ending: Ending) -> NoReturn:
        self.state.outcome = outcome
        self.tell(ending)
        for epilogue in () if self.state.tracker else self.book.content.epilogues:
            if epilogue.after in (outcome, "either") and memory.holds(self.book, self.state, epilogue.when):
                self.tell(Concluded(memory.worded(self.book, self.state, epilogue.text)))
        raise Over
