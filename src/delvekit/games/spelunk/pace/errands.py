"""Playing an errand: leg after leg, until its deed is done or there is something to decide."""

from collections.abc import Callable, Sequence

from delvekit.core.actions import Values
from delvekit.core.events import Event
from delvekit.core.grammar import capital, listed
from delvekit.core.pace import Halt, Stopped, Trip
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace import by_hand, goals, orders
from delvekit.games.spelunk.pace.goals import verb_of
from delvekit.games.spelunk.pace.legs import Plans
from delvekit.games.spelunk.pace.network import Network
from delvekit.games.spelunk.pace.paths import Way
from delvekit.games.spelunk.pace.trial import Trial, is_poison_running
from delvekit.games.spelunk.rules import events
from delvekit.games.spelunk.state import State

RETREAT = "retreat"
PATIENCE = 12
"""The turns that a hero spends on catching something that moves."""
DONE = Stopped("That is done.", is_evident=True)
SURPRISED = Stopped("Something has happened.", is_evident=True)
NO_WAY = Stopped("You find no safe way on from here just now.")
Errand = Trip[Book, State]


def pursue(trip: Errand, key: str, values: Values) -> Stopped:
    """The first leg may hurt or waste, since the menu gave its stake. No later one is made that would."""
    hero, verb, since = trip.known.hero, verb_of(key), trip.known.turn
    been, told = set[object](), tuple[str, ...]()
    while trip.actions:
        state = trip.known
        if state.hero.id != hero.id:
            return Stopped(f"It is {state.hero.name}'s turn.")
        if verb == "return" and key == f"return:{state.hero.room}":
            return DONE
        if verb in ("attack", "fight", "board") and state.turn > since + PATIENCE:
            return Stopped("You cannot catch it, and stop trying.")
        if (place := (state.hero.spot, state.motion, state.acted)) in been and verb != "board":
            return NO_WAY
        been.add(place)
        net = Network(trip.book, state)
        if not (goal := goals.named(net, key)):
            return DONE
        if not (leg := Plans(net).leg(goal)):
            return NO_WAY
        if trip.steps and leg.risk.weight:
            return Stopped(f"You stop short. To go on, {leg.risk}.")
        told = told if trip.steps else leg.wastes
        if not set(leg.wastes) <= set(told):
            return Stopped(f"You stop short. To go on, you would waste {listed(leg.wastes)}.")
        _follow(trip, leg.steps, ends_turn=leg.ends_turn)
        if leg.is_last:
            if verb != "fight" and not (goal.takes_the_skill and trip.known.hero.charge):
                break
            if trip.actions and (risk := Trial(trip.book, trip.known).risk_of_stopping()).weight:
                return Stopped(f"You break off. To stay here, {risk}.")
            since, been = trip.known.turn, set()
    return DONE


def retreat(trip: Errand, key: str, values: Values) -> Stopped:
    steps, _ = Trial(trip.book, trip.known).safest_end() or ((), None)
    _follow(trip, steps, ends_turn=True, for_everybody=False)
    return DONE


def step_afresh(trip: Errand, key: str, values: Values) -> Stopped:
    _follow(trip, (), ends_turn=True, for_everybody=False)
    trip.play(key)
    return DONE


def _follow(trip: Errand, steps: Way, *, ends_turn: bool, for_everybody: bool = True) -> None:
    """Halts at any harm. A discovery made in mid-air halts it on landing."""
    left, first, turn = list(steps), len(trip.events), _whose_turn(trip)
    while left and _whose_turn(trip) == turn:
        made = len(trip.steps)
        happened = trip.play(left[0])
        for step in trip.steps[made:]:  # a step that was the only one possible has been made too
            if left and step.action == left[0]:
                del left[0]
        if _is_setback(happened) or (_is_discovery(trip.events[first:]) and "end" in trip.actions):
            raise Halt(SURPRISED)
    if ends_turn and trip.actions and _whose_turn(trip) == turn:
        is_for_all = for_everybody and orders.others_wait(trip) and "end-all" in trip.actions
        is_for_all = is_for_all and trip.reserved.isdisjoint(trip.actions["end-all"].also)  # another player's hero
        if is_for_all and not trip.can("end-all"):
            warning = trip.actions["end-all"].warning
            trip.play("end")
            raise Halt(Stopped(f"The others cannot wait. {capital(warning)}"))
        trip.play("end-all" if is_for_all else "end")
    if _is_setback(trip.events[first:]) or _is_discovery(trip.events[first:]):
        raise Halt(SURPRISED)


def _whose_turn(trip: Errand) -> tuple[int, int]:
    return trip.known.turn, trip.known.active


def _is_setback(happened: Sequence[Event]) -> bool:
    return any(event.stops_walk and not is_poison_running(event) for event in happened)


def _is_discovery(happened: Sequence[Event]) -> bool:
    return any(isinstance(event, events.Spotted | events.Unmasked | events.Charted) for event in happened)


ERRANDS: dict[str, Callable[[Errand, str, Values], Stopped]] = {
    **dict.fromkeys(goals.KINDS, pursue),
    RETREAT: retreat,
    **dict.fromkeys(by_hand.STEPS, step_afresh),
}
