"""A walk to a far place: many of the game's actions, played as one move."""

from collections.abc import Sequence
from typing import Any

from delvekit.core.dice import Dice
from delvekit.core.events import Event, Told, Tone
from delvekit.core.kernel import Engine
from delvekit.core.rules import Rules


class StoppedShort(Event):
    def __str__(self) -> str:
        return "You stop short."

    @property
    def tone(self) -> Tone:
        return "note"


def walk(rules: Rules[Any], state: Any, steps: Sequence[str], dice: Dice) -> list[Event]:
    """Take each step, until something happens that the player should see, or the next is gone or carries a warning."""
    events: list[Event] = []
    for step in steps:
        is_safe = any(legal.id == step and not legal.warning for legal in rules.actions(state))
        if not is_safe or any(_stops_walk(rules, event) for event in events):
            return [*events, StoppedShort()]
        events = [event for event in events if not _in_passing(rules, event)]
        events += rules.apply(state, step, {}, dice)
    return events


def is_a_surprise(rules: Rules[Any], event: Event | Told) -> bool:
    return isinstance(event, Event) and (isinstance(event, StoppedShort) or _stops_walk(rules, event))


# The events of a game that is not built on the kernel say these two things by their tone alone.


def _stops_walk(rules: Rules[Any], event: Event) -> bool:
    return event.stops_walk if isinstance(rules, Engine) else event.tone == "bad"


def _in_passing(rules: Rules[Any], event: Event) -> bool:
    return event.in_passing if isinstance(rules, Engine) else event.tone == "place"
