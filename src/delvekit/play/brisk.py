"""Playing at the brisk pace: its menu, its moves, and what it adds to the view."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from delvekit.core.actions import Action, Field, Value, Values
from delvekit.core.events import Aside, Event, Tone
from delvekit.core.forms import in_words
from delvekit.core.kernel import Acknowledged
from delvekit.core.pace import ORDER, AnyPace, Halt, Sight, Stepped, Stopped, Trip
from delvekit.core.view import Panel, Row, View
from delvekit.play.history import TRAVEL

SET_ORDERS = "standing-orders"
TAUGHT = "taught"


class Ordered(Event):
    changes: tuple[tuple[str, str], ...]
    """Each order that was changed, and what it now is."""

    def __str__(self) -> str:
        changes = " ".join(f"{order}: {value}." for order, value in self.changes)
        return changes or "The standing orders stay as they were."

    @property
    def tone(self) -> Tone:
        return "note"


def menu(pace: AnyPace, sight: Sight[Any, Any]) -> Sequence[Action]:
    """The real choices, and then all else as asides. Every plain action is among them."""
    if not sight.actions:
        return ()
    offered = {action.id: action for action in pace.menu(sight)}
    choices = [action for action in offered.values() if not action.aside]
    if not choices:
        offered |= sight.actions
        choices = list(sight.actions.values())
    chosen = {action.id for action in choices}
    others = [action for action in (dict(sight.actions) | offered).values() if action.id not in chosen]
    if orders := _orders(pace, sight):
        others.append(Action(SET_ORDERS, "Change the standing orders", fields=orders, help=_ABOUT_ORDERS))
    return (
        *(structs.replace(action, aside=False) for action in _numbered(pace, choices)),
        *(structs.replace(action, aside=True) for action in others),
    )


_ABOUT_ORDERS = "Standing orders answer routine questions for you. They are on your sheet, and cost nothing to change."


def _numbered(pace: AnyPace, choices: list[Action]) -> list[Action]:
    arranged = [action for action in choices if action.id not in pace.numbers]
    for action in sorted((a for a in choices if a.id in pace.numbers), key=lambda a: pace.numbers[a.id]):
        arranged.insert(pace.numbers[action.id] - 1, action)
    return arranged


def _orders(pace: AnyPace, sight: Sight[Any, Any]) -> tuple[Field, ...]:
    """The form, with each order's present value as its default."""
    return tuple(
        structs.replace(order, default=sight.orders[order.id]) for order in pace.orders(sight.book, sight.known)
    )


def play(pace: AnyPace, trip: Trip[Any, Any], action: Action, values: Values) -> list[Event]:
    """Play any of the menu's actions, or a walk, and tell it in short."""
    stopped = None
    try:
        if action.id == SET_ORDERS:
            _set_orders(trip, action, values)
        elif action.id == TRAVEL:
            stopped = _walk(trip, values["steps"])
        elif action.errand:
            stopped = pace.errands[action.id.partition(":")[0]](trip, action.id, values)
        else:
            trip.play_as_chosen(action, values)
    except Halt as halt:
        stopped = halt.stopped
    story = list(_without_acknowledgements(list(pace.retell(trip, trip.events))))
    if stopped:
        story.append(stopped if trip.actions else Stopped("The game is over.", is_evident=True))
    return [*story, *_next_lesson(pace, trip)]


def _set_orders(trip: Trip[Any, Any], form: Action, values: Values) -> None:
    changed = [order for order in form.fields if values[order.id] != order.default]
    trip.notes |= {ORDER + order.id: values[order.id] for order in changed}
    trip.events.append(Ordered(tuple((order.label, in_words(order, values[order.id])) for order in changed)))
    trip.look_again()
    trip.follow_orders()


def _walk(trip: Trip[Any, Any], steps: Value) -> Stopped | None:
    assert isinstance(steps, tuple)
    left, events = list(steps), list[Event]()
    while left:
        if any(event.stops_walk for event in events):
            return Stopped("You stop short.")
        made = len(trip.steps)
        events = trip.play(left[0])
        for step in trip.steps[made:]:  # a standing order may have made the walk's next steps too
            if left and step.action == left[0]:
                del left[0]
    return None


def _without_acknowledgements(story: list[Event]) -> Iterator[Event]:
    """A step that tells nothing of itself is told by its name, if there is nothing else to say.

    Of the places that a move only names, the last is where it ends, and the others are asides.
    """
    last_place = next((event for event in reversed(story) if event.in_passing), None)
    has_news = any(not event.detail and not isinstance(event, Acknowledged) for event in story)
    for event in story:
        if isinstance(event, Stepped) and not has_news and not event.by_order:
            yield Done(event.label)
            has_news = True
        elif not isinstance(event, Acknowledged):
            yield Aside(event) if event.in_passing and event is not last_place else event


class Done(Event):
    label: str

    def __str__(self) -> str:
        return f"{self.label}: done."


def _next_lesson(pace: AnyPace, trip: Trip[Any, Any]) -> Iterator[Event]:
    taught = trip.notes.get(TAUGHT, ())
    assert isinstance(taught, tuple)
    lessons = pace.lessons(trip) if trip.actions else ()
    if lesson := next((lesson for lesson in lessons if lesson.id not in taught), None):
        trip.notes[TAUGHT] = (*taught, lesson.id)
        yield lesson


def view(pace: AnyPace, sight: Sight[Any, Any], plain: View) -> View:
    """Errands stand in for the places that a plain view offers, and the standing orders join the sheet."""
    rows = tuple(Row(order.label, in_words(order, order.default)) for order in _orders(pace, sight))
    panels = (*plain.panels, Panel("Standing orders", rows)) if rows and plain.panels else plain.panels
    places = tuple(structs.replace(place, offered=False) for place in plain.places)
    return pace.view(sight, structs.replace(plain, panels=panels, places=places))
