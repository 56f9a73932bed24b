"""A move's story in short. Whatever a summary stands for is kept behind it, as an aside."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from delvekit.core.events import Aside, Event
from delvekit.core.pace import Stepped
from delvekit.games.labyrinth.pace.sight import MONSTERS_SEEN, Trip, lesson_note, monsters_seen
from delvekit.games.labyrinth.pace.summaries import Aloud, Blasted, Retched, Schooled, Spoils, Volley, Walked
from delvekit.games.labyrinth.rules.events import Interlude, Tip
from delvekit.games.labyrinth.rules.events.fights import (
    Attack,
    ExperienceGained,
    FightBegan,
    FoughtOut,
    Met,
    Resistance,
    Sickened,
    Wounded,
)
from delvekit.games.labyrinth.rules.events.finds import GoldShared, JewelsFound, Taken
from delvekit.games.labyrinth.rules.events.maze import Arrived, CbGained, DoorTrapped, StairsTaken, TileDrawn
from delvekit.games.labyrinth.rules.events.party import Left, Trained
from delvekit.games.labyrinth.rules.events.tales import Achieved
from delvekit.games.labyrinth.rules.interludes import interlude

SPOILS = (ExperienceGained, GoldShared, JewelsFound)


def retell(trip: Trip, events: Sequence[Event]) -> list[Event]:
    """Lessons take the place of the rules' tips."""
    _remember_the_lesson(trip, events)
    story = [event for event in events if not isinstance(event, Tip | Interlude)]
    story = list(_with_first_sightings(trip, _summed_up(_with_spoils(list(_quietened(trip, story))))))
    if all(event.detail for event in story):
        story.append(interlude(trip.known))
    return story


def _remember_the_lesson(trip: Trip, events: Sequence[Event]) -> None:
    """Only one that the player chose, which is the first step of its move."""
    if trip.steps and trip.steps[0].action.startswith("learn:"):
        pupil = next(event.who for event in events if isinstance(event, Trained))
        trip.notes[lesson_note(pupil)] = trip.steps[0].action


def _quietened(trip: Trip, story: list[Event]) -> Iterator[Event]:
    """What the next line makes plain need not be told."""
    is_laying = trip.known.asked.do == "rotate"
    last_drawn = next((event for event in reversed(story) if isinstance(event, TileDrawn)), None)
    for place, event in enumerate(story):
        match event:
            case TileDrawn():
                is_plain = not (is_laying and event is last_drawn)
            case FightBegan():
                is_plain = any(isinstance(other, Attack) for other in story[place:])
            case Resistance():
                is_plain = not event.passed or _is_against_the_stench(story[:place])
            case CbGained():
                is_plain = place > 0 and isinstance(story[place - 1], Taken)
            case _:
                is_plain = False
        yield Aside(event) if is_plain else event


def _is_against_the_stench(earlier: list[Event]) -> bool:
    """The whole party is tested as a fight begins, before anything else happens."""
    opener = next((event for event in reversed(earlier) if not isinstance(event, Resistance | Sickened)), None)
    return isinstance(opener, FightBegan) or (isinstance(opener, Stepped) and opener.action == "fight-out")


def _with_spoils(story: list[Event]) -> list[Event]:
    """All that one fight yields is told in a line, where the last of it was found."""
    told: list[Event] = []
    haul: list[int] = []
    for event in (*story, None):
        if haul and (event is None or isinstance(event, Arrived | Met | FoughtOut | Achieved)):
            found = [told[place] for place in haul]
            for place in haul:
                told[place] = Aside(told[place])
            told.insert(haul[-1] + 1, _spoils(found))
            haul = []
        if isinstance(event, SPOILS):
            haul.append(len(told))
        if event is not None:
            told.append(event)
    return told


def _spoils(found: list[Event]) -> Spoils:
    experience = sum(event.amount for event in found if isinstance(event, ExperienceGained))
    gold = sum(event.amount for event in found if isinstance(event, GoldShared))
    jewels = [value for event in found if isinstance(event, JewelsFound) for value in event.values]
    return Spoils(experience, gold, tuple(jewels))


def _run_of(event: Event) -> tuple[object, ...]:
    """Events in a row that have the same one are summed up together."""
    match event:
        case Arrived() | Sickened():
            return (type(event),)
        case Attack():
            return Attack, event.whom_id
        case Wounded():
            return Wounded, event.amount
        case Trained():
            return Trained, event.who
    return (None, id(event))


def _summed_up(story: list[Event]) -> Iterator[Event]:
    """A detail belongs to the run that it falls in."""
    runs: list[tuple[object, ...]] = []
    for event in story:
        runs.append(runs[-1] if event.detail and runs else _run_of(event))
    groups = [
        [event for _, event in group] for _, group in groupby(zip(runs, story, strict=True), lambda pair: pair[0])
    ]
    for run, following in zip(groups, [*groups[1:], []], strict=True):
        summary = _summary([event for event in run if not event.detail])
        if summary is None:
            yield from run
            continue
        if not _is_on_the_way(summary, following):
            yield summary
        yield from (event if event.detail else Aside(event) for event in run)


def _is_on_the_way(summary: Event, following: list[Event]) -> bool:
    """A walk over known tiles goes without saying, if it ends in a meeting, a trap, the stairs or the way out."""
    is_old_ground = isinstance(summary, Walked) and not summary.tiles[-1].is_new
    return is_old_ground and bool(following) and isinstance(following[0], Met | DoorTrapped | StairsTaken | Left)


def _summary(run: list[Event]) -> Event | None:
    if tiles := tuple(event for event in run if isinstance(event, Arrived)):
        return Walked(tiles)
    if lessons := [event for event in run if isinstance(event, Trained)]:
        return Schooled(lessons[0].who, tuple({event.figure: event.amount for event in lessons}.items()))
    if len(run) < 2:
        return None
    if blows := tuple(event for event in run if isinstance(event, Attack)):
        return Volley(blows)
    if wounds := [event for event in run if isinstance(event, Wounded)]:
        whom = tuple(dict.fromkeys(event.whom for event in wounds))
        return Blasted(whom, wounds[0].amount) if len(whom) == len(wounds) else None
    sickened = [event for event in run if isinstance(event, Sickened)]
    return Retched(tuple(event.whom for event in sickened), sickened[0].amount)


def _with_first_sightings(trip: Trip, story: Iterator[Event]) -> Iterator[Event]:
    """Each kind of monster is described once."""
    for event in story:
        yield event
        for monster, _ in event.whom if isinstance(event, Met) else ():
            if monster.id not in monsters_seen(trip):
                trip.notes[MONSTERS_SEEN] = (*monsters_seen(trip), monster.id)
                if monster.text:
                    yield Aloud(monster.text)
