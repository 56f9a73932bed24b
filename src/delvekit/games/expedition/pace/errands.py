"""Playing the errands."""

from collections.abc import Callable, Iterable, Sequence

from delvekit.core.actions import Values
from delvekit.core.events import Event
from delvekit.core.pace import Stopped
from delvekit.games.expedition.pace import moves, stops
from delvekit.games.expedition.pace.orders import ASK
from delvekit.games.expedition.pace.recaps import unwrapped
from delvekit.games.expedition.pace.sight import Trip
from delvekit.games.expedition.rules import combat, places, routes
from delvekit.games.expedition.rules.events.fights import Met
from delvekit.games.expedition.rules.events.party import ArmourStruck, Wounded
from delvekit.games.expedition.rules.events.travels import Described, Searched


def _toil(trip: Trip, plan: Callable[[], str | None]) -> Stopped | None:
    """Make the plan's moves, resting by order, and say why if they are cut short.

    The first is the player's own choice, so it is not asked about.
    """
    while move := plan():
        if move not in moves.TAKE_NO_TIME:
            if rest := moves.ordered_rest(trip):
                move = rest
            elif trip.steps and (question := stops.before_a_move(trip, move)):
                return question
        events = trip.play(move)
        if _passes_by(trip, events):
            events += trip.play("pass")
        if stop := stops.after_a_move(trip, events):
            return stop
    return None


def _passes_by(trip: Trip, events: Sequence[Event]) -> bool:
    order = trip.orders["avoid"]
    if not trip.can("pass"):
        return False
    return order == "always" or (order == "again" and any(isinstance(e, Met) and e.again for e in events))


def _newly_seen(trip: Trip) -> bool:
    """Whether this errand has brought the party to where it stands for the first time."""
    here = trip.known.at
    return any(isinstance(event, Described) and event.first_time and event.where == here for event in trip.events)


def _go(trip: Trip, action: str, values: Values) -> Stopped:
    """A landmark on the way is worth a stop, unless the order is never to search."""
    place = action.partition(":")[2]
    if place == "out":
        return _toil(trip, lambda: moves.outward(trip)) or stops.evident("The party is in the open.")
    goal = routes.known(trip.book, trip.known)[place].site

    def plan() -> str | None:
        is_worth_a_look = places.awaits_search(trip.book, trip.known.area) and trip.orders["search"] != "never"
        return None if is_worth_a_look and _newly_seen(trip) else moves.towards(trip, goal)

    stop = _toil(trip, plan)
    if stop:
        return stop
    return stops.evident("The party has arrived.") if trip.known.at == goal else Stopped("The party stops to look.")


def _explore(trip: Trip, action: str, values: Values) -> Stopped:
    """By the door that its id names, if it names one, and on from there."""
    way, start = action.partition(":")[2], trip.known.at

    def plan() -> str | None:
        if way and trip.known.at == start and not _has_gone_through(trip, way):
            return moves.through(trip, way)
        if trip.orders["search"] == ASK and (
            _has_found_something(trip) or (_newly_seen(trip) and _poses_a_choice(trip))
        ):
            return None
        return moves.ordered_search(trip) or moves.onward(trip)

    if stop := _toil(trip, plan):
        return stop
    return stops.evident("The party is in a new room.") if moves.onward(trip) else Stopped("No door is left untried.")


def _poses_a_choice(trip: Trip) -> bool:
    """Any room does, and a passage that forks."""
    book, state = trip.book, trip.known
    return not places.is_passage(book, state.at) or len(routes.untried(book, state, state.at)) > 1


def _has_found_something(trip: Trip) -> bool:
    return any(isinstance(event, Searched) and not event.in_vain for event in trip.events)


def _has_gone_through(trip: Trip, way: str) -> bool:
    return any(step.action == way for step in trip.steps)


def _search_out(trip: Trip, action: str, values: Values) -> Stopped:
    stop = _toil(trip, lambda: "search" if "search" in trip.actions else None)
    return stop or stops.evident("No more can be searched here just now.")


def _find_way(trip: Trip, action: str, values: Values) -> Stopped:
    stop = _toil(trip, lambda: "retrace" if trip.known.lost_since else None)
    return stop or stops.evident("The party knows where it is.")


def _make_camp(trip: Trip, action: str, values: Values) -> Stopped:
    if moves.safe_stay(trip, "sleep") == "camp":
        trip.play("camp")
    trip.play("sleep")
    return stops.evident("The night is over.")


def _recover(trip: Trip, action: str, values: Values) -> Stopped:
    while cure := moves.cure(trip):
        if stop := stops.after_a_move(trip, trip.play(cure)):
            return stop
    if any(who.wounds for who in trip.known.up):
        return Stopped("A night in a camp or a town would heal what is left.")
    return Stopped("Nobody on their feet has a wound.")


def _restock_again(trip: Trip, action: str, values: Values) -> Stopped:
    trip.play("shop", **moves.as_last_time(trip))
    return stops.evident("The shopping is done.")


def _refit(trip: Trip, action: str, values: Values) -> Stopped:
    for chore in moves.town_chores(trip):
        if chore == "shop":
            _restock_again(trip, action, values)
        elif trip.can(chore):  # the shop may have taken the last of the treasure
            trip.play(chore)
    return stops.evident("The party is ready to set out.")


def _fight_on(trip: Trip, action: str, values: Values) -> Stopped:
    for _ in range(combat.LONGEST_RUN):
        events = [unwrapped(event) for event in trip.play(moves.blow(trip))]
        if stop := stops.after_a_bout(trip, events, _struck(events)):
            return stop
    return Stopped("The fight drags on.")


def _struck(events: Iterable[Event]) -> list[str]:
    return [event.whom for event in events if isinstance(event, ArmourStruck | Wounded)]


ERRANDS = {
    "go": _go,
    "explore": _explore,
    "search-out": _search_out,
    "find-way": _find_way,
    "make-camp": _make_camp,
    "recover": _recover,
    "restock-again": _restock_again,
    "refit": _refit,
    "fight-on": _fight_on,
}
