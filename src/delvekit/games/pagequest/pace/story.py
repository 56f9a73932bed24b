"""A brisk move in short, and what the pace remembers of it."""

from collections.abc import Iterator, Sequence

from delvekit.core.events import Aside, Event, Tone
from delvekit.core.grammar import counted, listed
from delvekit.core.pace import Stepped, Trip
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.pace import errands
from delvekit.games.pagequest.rules import events
from delvekit.games.pagequest.state import State

NAMED_ON_A_WALK = 3


class WentBack(Event):
    """`through` is the names of the cleared chambers that were entered, in order."""

    through: tuple[str, ...]

    def __str__(self) -> str:
        *passed, last = self.through
        if not passed:
            return f"You go back to {last}."
        way = listed(passed) if len(passed) <= NAMED_ON_A_WALK else counted(len(passed), "quiet chamber")
        return f"You go back through {way} to {last}."


class FoughtAgain(Event):
    rounds: int
    taken: int
    runes: int

    def __str__(self) -> str:
        cost = errands.at_a_cost(self.taken, self.runes)
        return f"You know this dance, and go through {counted(self.rounds, 'round')} of it {cost}."

    @property
    def tone(self) -> Tone:
        return "bad" if self.taken else "good"

    @property
    def stops_walk(self) -> bool:
        return self.taken > 0


class OnlyMove(Event):
    name: str

    def __str__(self) -> str:
        return f"You can only {self.name}."

    @property
    def tone(self) -> Tone:
        return "note"


def retell(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    for event in story:
        if isinstance(event, events.Slain | events.Fled) and event.enemy:
            trip.notes[errands.note_for(event.enemy, is_slain=isinstance(event, events.Slain))] = event.played
    chosen = [event.action for event in story if isinstance(event, Stepped) and not event.by_order]
    if len(chosen) > 1:
        story = _fight_in_short(story) if chosen[0].startswith("move:") else _walk_in_short(story)
    for event, following in zip(story, [*story[1:], None], strict=True):
        yield event
        if isinstance(event, Stepped) and event.by_order and event.action.startswith("move:"):
            only = OnlyMove(trip.book.moves[event.action[-1].upper()].name)
            yield Aside(only) if isinstance(following, Aside) else only


def _walk_in_short(story: Sequence[Event]) -> list[Event]:
    """Every chosen step but the last was through a cleared chamber."""
    last = max(n for n, event in enumerate(story) if isinstance(event, Stepped) and not event.by_order)
    through = tuple(event.chamber.name for event in story[:last] if isinstance(event, events.Entered))
    return [*map(_aside, story[:last]), WentBack(through), *story[last:]]


def _fight_in_short(story: Sequence[Event]) -> list[Event]:
    end = next((n for n, event in enumerate(story) if isinstance(event, events.Slain | events.Fled)), len(story))
    rounds = [event for event in story[:end] if isinstance(event, events.Round)]
    runes = sum(len(event.cost) for event in story[:end] if isinstance(event, events.Cast))
    summary = FoughtAgain(len(rounds), sum(round_.taken for round_ in rounds), runes)
    return [*map(_aside, story[:end]), summary, *story[end:]]


def _aside(event: Event) -> Event:
    return event if isinstance(event, Stepped) else Aside(event)
