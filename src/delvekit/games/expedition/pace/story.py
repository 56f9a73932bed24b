"""A brisk move's story in short, and the notes that the pace keeps of it."""

from collections.abc import Iterator, Sequence

from delvekit.core.events import Aside, Event
from delvekit.core.pace import Stepped
from delvekit.games.expedition.pace import orders, recaps
from delvekit.games.expedition.pace.moves import LAST_STOCK
from delvekit.games.expedition.pace.sight import Trip, is_under_way, recalled
from delvekit.games.expedition.rules import lights
from delvekit.games.expedition.rules.events import fights, travels
from delvekit.games.expedition.rules.events.clock import CampSetUp, Kindled, MealFellDue, Rested, RestFellDue
from delvekit.games.expedition.rules.events.party import Checked, Felled, Healed, LevelReached, WillDieGained
from delvekit.games.expedition.rules.events.tips import Tip

STOCK, PICTURED = "stock", "pictured"
SPEAK_FOR_A_CHECK = (
    travels.Strayed,
    travels.DoorOpened,
    travels.TrapSprung,
    travels.Blundered,
    travels.WayFound,
    travels.Wandered,
    fights.SpellCast,
    fights.SpellSlipped,
    fights.Befriended,
)


def retell(trip: Trip, events: Sequence[Event]) -> Sequence[Event]:
    if not is_under_way(trip.known):
        return events
    _take_notes(trip, events)
    if any(isinstance(event, fights.BoutsFought) for event in events):
        events = _as_one_fight(events)
    return list(_Teller(trip, events).story())


def _take_notes(trip: Trip, events: Sequence[Event]) -> None:
    state = trip.known
    if state.in_town:
        trip.notes[STOCK] = tuple(f"{supply}={count}" for supply, count in state.supplies.items() if count)
    elif STOCK in trip.notes:
        trip.notes[LAST_STOCK] = trip.notes.pop(STOCK)
    for event in events:
        if isinstance(event, Stepped) and not event.by_order and event.action.startswith("light:"):
            orders.heed_a_light_chosen(trip, event.action.partition(":")[2])


def _as_one_fight(events: Sequence[Event]) -> list[Event]:
    """One summary stands for the rules' own, after any spells that were cast and before whatever came of it all."""
    plain = [recaps.unwrapped(event) for event in events]
    summary = recaps.fought(plain)
    is_outcome = (not e.detail and not isinstance(e, fights.BoutsFought | fights.SpellCast) for e in events)
    first_outcome = next((place for place, it_is in enumerate(is_outcome) if it_is), len(events))
    story: list[Event] = []
    for place, (event, itself) in enumerate(zip(events, plain, strict=True), 1):
        if isinstance(event, fights.BoutsFought) or event is summary.last:
            story.append(Aside(event))
        elif isinstance(event, Felled):
            story += (recaps.Downed(event.whom), Aside(event))
        else:
            story.append(itself if isinstance(itself, Healed | fights.Warded) else event)
        if place == first_outcome:
            story.append(summary)
    return story


class _Teller:
    def __init__(self, trip: Trip, events: Sequence[Event]) -> None:
        self.trip = trip
        self.events = events
        self.actions = [event.action for event in events if isinstance(event, Stepped)]
        self.arrivals = [event for event in events if isinstance(event, travels.Arrived)]
        self.views = [event for event in events if isinstance(event, travels.Described) and event.first_time]
        self.hours = sum(not arrival.where[0] for arrival in self.arrivals)
        self.hours += sum(isinstance(event, travels.Wandered) for event in events)
        self.cast: set[str] = set()
        self.has_rested = False

    def story(self) -> Iterator[Event]:
        yield from self._march()
        for place, event in enumerate(self.events):
            following = next((later for later in self.events[place + 1 : place + 3] if not later.detail), None)
            if event.detail or (short := self._in_short(event, following)) is None:
                yield event
            else:
                yield from (*short, Aside(event))

    def _march(self) -> Iterator[Event]:
        rooms = sum(bool(arrival.where[0]) for arrival in self.arrivals) - len(self.views)
        if self.hours > 1:
            yield recaps.Marched(self.hours, "Turn")
        elif rooms > 1:
            yield recaps.Marched(rooms, "Round")

    def _in_short(self, event: Event, following: Event | None) -> Sequence[Event] | None:
        """What is told in its place, which may be nothing, or None if it is told as it is."""
        match event:
            case Tip() | RestFellDue() | MealFellDue(at_inn=True) | fights.Seen() | travels.Described(first_time=False):
                return ()
            case travels.Wandered() if self.hours > 1:
                return ()
            case travels.Described():
                return self._picture(event)
            case travels.Arrived() if event is not self.arrivals[-1]:
                return ()
            case Rested() | CampSetUp() if self._rests_are_by_the_way():
                return self._pause()
            case Kindled():
                return None if self._is_last(event, Kindled) and self._light_is_news() else ()
            case travels.SearchUnfinished():
                return None if self._is_last(event, travels.SearchUnfinished, travels.Searched) else ()
            case Checked():
                return () if isinstance(following, SPEAK_FOR_A_CHECK) else (recaps.Tried(event),)
            case fights.Met(again=False, in_the_dark=False):
                return (
                    None
                    if self._is_first(f"creature:{event.whom.id}")
                    else (recaps.MetOnceMore(event.whom, event.amount),)
                )
            case fights.SpellCast() if event.amount:
                return self._casting(event)
            case LevelReached():
                return self._advance(event)
            case travels.Bought() if event.supplies:
                return (recaps.Restocked(event.amount, event.armour, event.shields),)
        return None

    def _picture(self, view: travels.Described) -> Sequence[Event] | None:
        """Only the last place of a move has a heading. One that was passed is named with its description."""
        if not self._is_worth_picturing(view):
            return ()
        passed = (arrival for arrival in self.arrivals[:-1] if arrival.where == view.where)
        return next(((recaps.Named(arrival.name, str(view)),) for arrival in passed), None)

    def _is_worth_picturing(self, view: travels.Described) -> bool:
        """A new room, landmark or dungeon is. Of the open country in one march, the first stretch is."""
        state = self.trip.known

        def is_open_country(seen: travels.Described) -> bool:
            return not state.areas[seen.where].place and seen.where[1:] not in state.entrances

        return view.first_time and (not is_open_country(view) or view is next(filter(is_open_country, self.views)))

    def _rests_are_by_the_way(self) -> bool:
        return "rest" in self.actions and "sleep" not in self.actions and len(self.actions) > 1

    def _pause(self) -> Sequence[Event]:
        if self.has_rested:
            return ()
        self.has_rested = True
        camps = sum(isinstance(event, CampSetUp) for event in self.events)
        return (recaps.Paused(self.actions.count("rest"), camps * len(self.trip.known.party)),)

    def _light_is_news(self) -> bool:
        """It is if it was lit on purpose or on the threshold, or is a reason to stop."""
        is_chosen = any(action == "enter" or action.startswith("light:") for action in self.actions)
        return is_chosen or self.trip.orders["light"] == orders.ASK or not lights.best(self.trip.known)

    def _is_last(self, event: Event, *kinds: type[Event]) -> bool:
        return event is next(told for told in reversed(self.events) if isinstance(told, kinds))

    def _advance(self, event: LevelReached) -> Sequence[Event]:
        alike = [
            e for e in self.events if isinstance(e, LevelReached) and (e.kind, e.level) == (event.kind, event.level)
        ]
        dice = event.dice if isinstance(event, WillDieGained) else 0
        return (recaps.Advanced(tuple(e.who for e in alike), event.level, dice),) if event is alike[0] else ()

    def _casting(self, event: fights.SpellCast) -> Sequence[Event]:
        if event.spell.id in self.cast:
            return ()
        self.cast.add(event.spell.id)
        return (recaps.Conjured(event.who, event.spell, self._is_first(f"spell:{event.spell.id}")),)

    def _is_first(self, thing: str) -> bool:
        """Whether it has yet to be pictured in this game, as it is about to be."""
        pictured = recalled(self.trip, PICTURED)
        if thing not in pictured:
            self.trip.notes[PICTURED] = (*pictured, thing)
        return thing not in pictured
