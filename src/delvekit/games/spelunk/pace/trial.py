"""Steps tried out by the real rules, on a copy that holds only what is known, to learn what they would cost."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from delvekit.core.errors import Endless
from delvekit.core.events import Event
from delvekit.core.grammar import listed
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace.network import ends_of_turn
from delvekit.games.spelunk.pace.paths import DEADLY, Way, names
from delvekit.games.spelunk.rules import events, movement
from delvekit.games.spelunk.rules.hazards import STATUS_WORTH
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.rules.turn import NoLuck
from delvekit.games.spelunk.state import State

MOST_TRIED = 16
"""Of the ways to do one thing."""


class Risk(NamedTuple):
    """What a hero would suffer, if no die went against them."""

    health: int = 0
    status: str = ""
    culprits: tuple[str, ...] = ()

    @property
    def weight(self) -> int:
        return self.health + (STATUS_WORTH if self.status else 0)

    @property
    def is_fatal(self) -> bool:
        return self.health >= DEADLY

    def __str__(self) -> str:
        """As in "you would lose 2 health to the pit rat"."""
        suffering = f"be {events.SUFFERING[self.status]}" if self.status else ""
        if not self.health:
            return f"you would {suffering}" + (f" by {listed(self.culprits)}" if self.culprits else "")
        loss = "your life" if self.is_fatal else f"{self.health} health"
        return f"you would lose {loss} to {listed(self.culprits)}" + (f", and {suffering}" if suffering else "")

    def after(self, event: Event, hero: str) -> Risk:
        if not isinstance(event, events.Wounded | events.Killed | events.Afflicted) or event.token != hero:
            return self
        if isinstance(event, events.Afflicted):
            return Risk(self.health, event.status, self._blaming(event.who))
        if is_poison_running(event):
            return self
        loss = DEADLY if isinstance(event, events.Killed) else event.amount
        return Risk(self.health + loss, self.status, self._blaming(event.who or events.CAUSES[event.cause]))

    def _blaming(self, name: str) -> tuple[str, ...]:
        return (*self.culprits, name) if name and name not in self.culprits else self.culprits


def is_poison_running(event: Event) -> bool:
    return isinstance(event, events.Wounded) and event.cause == "poison"


class Trial(NamedTuple):
    book: Book
    state: State
    steps: Way = ()
    risk: Risk = Risk()

    def then(self, *steps: str) -> Trial:
        """A move that would never end counts as fatal."""
        book, state, risk = self.book, self.state.copy(), self.risk
        hero = state.hero
        for step in steps:
            try:
                happened = KERNEL.apply(book, state, step, {}, NoLuck())
            except Endless:
                return Trial(book, state, self.steps, Risk(DEADLY))
            for event in happened:
                risk = risk.after(event, hero.id)
        return Trial(book, state, (*self.steps, *steps), risk)

    def walked(self, steps: Way) -> Trial | None:
        """None if something on the way knocks the hero off it."""
        trial = self
        for step in steps:
            state = trial.state
            g, who = movement.ground(self.book, state, state.hero), movement.mover(self.book, state.hero)
            if trial.risk.is_fatal or step not in movement.legal_steps(g, who, state.motion):
                return None
            trial = trial.then(step)
        return trial

    def risk_of_stopping(self) -> Risk:
        """With the turn ended here, and any other heroes idle."""
        return self.risk if self.risk.is_fatal else self.then("end-all" if self.state.waiting() else "end").risk

    def safest_end(self) -> tuple[Way, Risk] | None:
        """The fewest further steps to where it is safest to end the turn."""
        found = []
        for path in islice(ends_of_turn(self.book, self.state).values(), 2 * MOST_TRIED):
            if there := self.walked(names(path)):
                found.append((names(path), there.risk_of_stopping()))
                if found[-1][1] == self.risk:
                    break
        return min(found, key=lambda end: end[1].weight, default=None)
