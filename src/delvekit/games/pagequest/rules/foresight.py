"""Warnings. There are no dice, so what an action will do is found by playing it on a copy."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from msgspec import structs

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.core.events import Event
from delvekit.core.kernel import Kernel
from delvekit.games.pagequest.content.book import Book, Exit
from delvekit.games.pagequest.content.schema import Combat
from delvekit.games.pagequest.rules import combat, events, exploration
from delvekit.games.pagequest.state import State

FATAL = "This will kill you."
STRANDS = "This will lose the quest: nothing within reach will be left to open, fight or take."
MOST_LOOKS = 100
"""How many further options are tried in search of a way out of a chain of events."""


class Foreseeing(Kernel[Book, State]):
    """A kernel whose actions warn when they would lose the game."""

    def actions(self, book: Book, state: State) -> Sequence[Action]:
        actions = super().actions(book, state)
        doubtful = set(_may_end_the_game(book, state, [action.id for action in actions]))
        return [self._warned(book, state, action) if action.id in doubtful else action for action in actions]

    def offers(self, book: Book, state: State) -> dict[str, str]:
        """The id and the label of each action in a live game. This is for searches, which need no warnings."""
        return {action.id: action.label for action in self.questions[state.phase].actions(book, state)}

    def after(self, book: Book, state: State, action: str) -> State:
        """The position that an action leads to. The given one is not changed."""
        return self._tried(book, state, action)[0]

    def _tried(self, book: Book, state: State, action: str) -> tuple[State, list[Event]]:
        after = state.copy()
        return after, self.apply(book, after, action, {}, Dice(0))

    def _warned(self, book: Book, state: State, action: Action) -> Action:
        try:
            warning = self._warning(book, state, action.id)
        except Endless:  # if played it is refused, which harms nobody
            return action
        return structs.replace(action, warning=warning) if warning else action

    def _warning(self, book: Book, state: State, action: str) -> str:
        """What an unmapped chamber holds is not given away: all of them get one warning, or none."""
        after, happened = self._tried(book, state, action)
        if after.chamber not in (book.start, *state.mapped):
            stamina = state.stamina + _change_before_entering(happened)
            if stamina <= book.worst_traps:
                return f"With {stamina} ST left, a trap in an unexplored chamber could kill you."
            return ""
        if self._is_doomed(book, after):
            return FATAL
        return STRANDS if after.phase == "lost" else ""

    def _is_doomed(self, book: Book, state: State) -> bool:
        """Whether the hero is dead, or in events that kill whatever is chosen in them."""
        todo, looks = [state], 0
        while todo:
            position = todo.pop()
            if position.stamina:
                onward = self.offers(book, position) if position.phase == "event" else {}
                looks += len(onward)
                if not onward or looks > MOST_LOOKS:
                    return False
                todo += [self.after(book, position, action) for action in onward]
        return True


def _change_before_entering(happened: Iterable[Event]) -> int:
    before = takewhile(lambda event: not isinstance(event, events.Entered), happened)
    return sum(event.change for event in before if isinstance(event, events.Stamina))


def _may_end_the_game(book: Book, state: State, actions: list[str]) -> Iterable[str]:
    """All but the actions that are plainly safe, which spares playing those."""
    match state.phase:
        case "opening" | "columns":
            return ("quick-start", "begin")
        case "exploring":
            return (way.action for way in book.exits[state.chamber].values() if not _is_safe(book, state, way))
        case "fight":
            return _last_rounds(book, state, actions)
    return actions


def _is_safe(book: Book, state: State, way: Exit) -> bool:
    if way.chamber not in state.mapped:
        return state.stamina > book.worst_traps
    return exploration.is_cleared(state, way) and not exploration.lock_on(book, state, way)


def _last_rounds(book: Book, state: State, moves: list[str]) -> Iterator[str]:
    """The moves after which the fight is over, one way or another."""
    enemy, weapon = book.entry(state.encounter, Combat), book.weapon_among(state.items)
    reply, flees = combat.next_reply(enemy, state), len(state.played) + 1 == enemy.rounds
    for move in moves:
        dealt, taken = combat.exchange(book, combat.letter_of(move), reply, weapon)
        if flees or taken >= state.stamina or dealt >= state.enemy:
            yield move
