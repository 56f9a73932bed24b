"""A move's story in short. What a summary stands for is set aside, and a thing is described in full only once."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from delvekit.core.events import Aside, Event, Said
from delvekit.core.pace import Stepped, Trip
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Modifier
from delvekit.games.torchlight.pace import summaries
from delvekit.games.torchlight.rules import events, goals, housekeeping
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Offered, State

SEEN = "seen"
SPEAK_FOR_THEMSELVES = (events.Met, events.Took, events.Listed)


def retell(trip: Trip[Book, State], story: Sequence[Event]) -> list[Event]:
    for shorten in (_fight, _stones, _once_in_full, _walking, _meals, _leavings):
        story = list(shorten(trip, story))
    return [*story, *_find(trip)]


def _with_sequels(story: Sequence[Event]) -> Iterator[tuple[Event, Event | None]]:
    """Each event, and the next that is told after it. A detail has none."""
    sequels = {id(event): after for event, after in pairwise(event for event in story if not event.detail)}
    return ((event, sequels.get(id(event))) for event in story)


def _fight(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    """A move has rounds against one foe at most. A single round is told as it is, unless it kills."""
    rounds = tuple(event for event in story if isinstance(event, events.Round))
    is_slain = any(isinstance(event, events.Slain) for event in story)
    if not rounds or (len(rounds) == 1 and not is_slain):
        yield from story
        return
    has_fled = any(isinstance(event, events.FoeDid) and event.what == "fled" for event in story)
    is_unhurt = not any(one.by_foe for one in rounds)
    for event in story:
        if event is rounds[0] and not (is_slain and is_unhurt):
            yield summaries.Exchanged(rounds, is_standing=not (is_slain or has_fled))
        if isinstance(event, events.Slain):
            yield summaries.Felled(rounds, _weapon(trip, story))
        is_summed_up = isinstance(event, events.Round | events.Setback | events.Slain | events.Fought)
        yield Aside(event) if is_summed_up and not event.detail else event


def _weapon(trip: Trip[Book, State], story: Sequence[Event]) -> str:
    """The one in hand, unless one has been lost since the fight."""
    has_changed = any(isinstance(event, events.Lost) and event.item.kind == "weapon" for event in story)
    return "weapon" if has_changed else bag_of(trip.book, trip.known.hero.gear).weapon.name


def _stones(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    """A Sharyah and its test are one line, and any other test a short one."""
    stone = None
    for event, after in _with_sequels(story):
        if isinstance(event, events.Tested):
            yield from (Aside(event), summaries.Tried(event, stone))
            stone = None
        elif (
            isinstance(event, events.Handled)
            and event.how in ("named", "held-out")
            and isinstance(after, events.Tested)
        ):
            stone = event.item
            yield Aside(event)
        else:
            yield event


def _once_in_full(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    """A section's own text is the event after its heading. Other prose is left out only before what it leads up to."""
    has_seen_room = False
    for event, after in _with_sequels(story):
        summary: Event | None = None
        is_old, has_seen_room = has_seen_room and isinstance(event, Said), False
        match event:
            case events.Descended():
                is_old = True
            case events.Entered(section=section):
                summary, has_seen_room = (
                    summaries.Reached(event),
                    _has_seen(trip, f"room {section.id}") and "{" not in section.text,
                )
            case events.Listed(entry=Modifier() as modifier):
                summary = summaries.ModifiedAgain(modifier, event.weapons) if _has_seen(trip, modifier.text) else None
            case events.Listed(entry=entry):
                is_old = _has_seen(trip, entry.text) and isinstance(after, SPEAK_FOR_THEMSELVES)
                summary = summaries.Searched("" if is_old else entry.text) if event.list == "searches" else None
            case Said(text=text) if not is_old:
                is_old = _has_seen(trip, text) and isinstance(after, SPEAK_FOR_THEMSELVES)
            case events.Met(creature=creature):
                summary = summaries.Faced(event, is_new=not _has_seen(trip, f"creature {creature.id}"))
            case events.Took(item=item, described=described) if _has_seen(trip, f"item {item.id}") != described:
                event = replace(event, described=not described)
            case events.Noted(deed=deed):
                summary = _next_step(trip, deed.id)
        yield Aside(event) if summary or is_old else event
        if summary:
            yield summary


def _has_seen(trip: Trip[Book, State], words: str) -> bool:
    """Before now. From now on they have been."""
    seen, mark = trip.notes.get(SEEN, ()), f"{zlib.crc32(words.encode()):x}"
    assert isinstance(seen, tuple)
    if mark not in seen:
        trip.notes[SEEN] = (*seen, mark)
    return mark in seen


def _next_step(trip: Trip[Book, State], deed: str) -> Event | None:
    left = goals.steps_left(trip.book, trip.known)
    is_step = any(step.deed == deed for step in trip.book.steps)
    if not (is_step and left):
        return None
    return summaries.NextStep(replace(left[0], goal=told(trip.book, trip.known, left[0].goal)), trip.known.depth)


def _walking(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    """Known rooms on the way to a new one get one line between them, and going in is told by what is inside."""
    is_alone = sum(not event.detail for event in story) == 1
    for event, after in _with_sequels(story):
        if isinstance(event, events.Retraced) and isinstance(after, events.Retraced | summaries.Reached):
            yield Aside(event)
            if isinstance(after, summaries.Reached):
                yield summaries.WentBack(event.number)
        elif isinstance(event, events.WentIn | events.RollAccepted | events.WentOn) and not is_alone:
            yield Aside(event)
        else:
            yield event


def _meals(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    """Meals with nothing told between them are one."""
    for _, group in groupby(story, lambda event: event.detail or isinstance(event, events.Ate)):
        run = list(group)
        meals = tuple(event for event in run if isinstance(event, events.Ate))
        yield from (Aside(event) if isinstance(event, events.Ate) else event for event in run)
        if meals:
            yield summaries.Dined(meals)


def _leavings(trip: Trip[Book, State], story: Sequence[Event]) -> Iterator[Event]:
    """What the orders leave behind was never offered, so the story says why it stays, once for each kind of thing."""
    is_by_order, left = False, set()
    for event in story:
        if isinstance(event, Stepped):
            is_by_order = event.by_order
        if is_by_order and isinstance(event, events.Handled) and event.how == "left":
            yield Aside(event)
            if event.item.id not in left:
                left.add(event.item.id)
                yield summaries.PassedOver(event.item)
        else:
            yield event


def _find(trip: Trip[Book, State]) -> Iterator[Event]:
    """The rules tell nothing of a thing for which there is no room. It is news unless the move only tidied the pack."""
    phase = trip.known.phase
    if isinstance(phase, Offered) and any(
        step.action.partition(":")[0] not in housekeeping.VERBS for step in trip.steps
    ):
        yield summaries.Found(trip.book.items[phase.item], is_new=not _has_seen(trip, f"item {phase.item}"))
