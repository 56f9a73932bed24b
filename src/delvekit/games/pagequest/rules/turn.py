"""One move in the making, and what every chapter of the rules may do to it."""

from delvekit.core.turn import BaseTurn
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.rules import events
from delvekit.games.pagequest.state import State


class Turn(BaseTurn[Book, State]):
    def change_stamina(self, change: int, cause: str) -> None:
        if change:
            self.state.stamina = max(0, self.state.stamina + change)
            self.tell(events.Stamina(change, self.state.stamina, self.state.name, cause))

    def lead_to(self, encounter: str) -> None:
        """Have the kernel's next step meet this entry or, given none, the next number that is due."""
        self.state.phase, self.state.encounter = "between", encounter

    def finish_encounter(self, *, cross_out: bool = True) -> None:
        state = self.state
        if cross_out:
            state.crossed += state.due[:1]
        state.due, state.enemy, state.played = state.due[1:], 0, ""
        self.lead_to("")
