"""The errands: explore, go to a known place, and fight on."""

from collections.abc import Sequence

from delvekit.core.actions import Values
from delvekit.core.events import Event
from delvekit.core.grammar import a
from delvekit.core.grid import COMPASS, beside
from delvekit.core.pace import Halt, Sight, Stopped, Trip
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.pace import ways
from delvekit.games.torchlight.rules import events, goals, moving, offers
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.state import Exploring, State

SUPPLIES = ("food", "torch", "flash")
MOST_ROOMS = 4
"""More new rooms than this are too much to read at once."""


def explore(trip: Trip[Book, State], action: str, values: Values) -> Stopped:
    """It passes only through rooms that ask nothing. A way that has a price is taken only if the menu named it."""
    way, had_shortcut = ways.way_on(trip.book, trip.known), "shortcut" in trip.actions
    for _ in range(MOST_ROOMS):
        assert way is not None
        if stopped := _news(trip, _walk(trip, way), had_shortcut=had_shortcut):
            return stopped
        way = ways.way_on(trip.book, trip.known)
        if way is None:
            return Stopped("There is no plain way on from here.")
        if way.toll or way.barred_by:
            return Stopped("The only ways on have a price.")
    return Stopped("You stop to take your bearings.", is_evident=True)


def go(trip: Trip[Book, State], action: str, values: Values) -> Stopped:
    key = action.partition(":")[2]
    _walk(trip, next(place.way for place in ways.destinations(trip.book, trip.known) if place.key == key))
    return Stopped("You have arrived.", is_evident=True)


def fight_on(trip: Trip[Book, State], action: str, values: Values) -> Stopped:
    """Rounds are played until this foe is beaten, or the hero might want to do something else."""
    while True:
        before, first = trip.known, len(trip.events)
        trip.play("fight")
        if any(map(_ends_fight, trip.events[first:])) or not trip.actions:
            return Stopped("The fight is over.", is_evident=True)
        if trip.known.opponent.last_stand:
            return Stopped("The next round is your last chance.", is_evident=True)
        if not can_fight_on(trip):
            return Stopped("Fighting on like this will not win.")
        if "flash" in trip.actions and (reason := _time_to_throw(trip, before)):
            flash = bag_of(trip.book, trip.known.hero.gear).flash
            assert flash is not None
            return Stopped(f"{reason}, and you still have {a(flash)}.")


def can_fight_on(sight: Sight[Book, State]) -> bool:
    return sight.can("fight") and sight.can("fight-to-end")


def _ends_fight(event: Event) -> bool:
    return isinstance(event, events.Slain) or (isinstance(event, events.FoeDid) and event.what == "fled")


def _time_to_throw(trip: Trip[Book, State], before: State) -> str:
    """What has changed that could be worth a flash charge, if anything has."""
    hero, foe = trip.known.hero, trip.known.opponent
    if foe.blinded:
        return ""
    creature = trip.book.creatures[foe.meeting.creature]
    if before.opponent.blinded:
        return f"{creature.pronoun.capitalize()} can see again"
    if hero.endurance <= creature.heavy_damage < before.hero.endurance:
        return "The next blow could fell you"
    lost = sum(event.damage for event in trip.events if isinstance(event, events.Round) and event.by_foe)
    return "The fight is costing you dear" if lost * 2 >= hero.endurance else ""


def _walk(trip: Trip[Book, State], way: ways.Way) -> list[Event]:
    """Gives the events of the last step. A toll on the way is no surprise, since the menu named it."""
    story: list[Event] = []
    for side in way.sides:
        if not isinstance(trip.known.phase, Exploring):
            raise Halt(Stopped("Something is in the way.", is_evident=True))
        square = beside(trip.known.at, side)
        story = trip.play(COMPASS[side])
        if trip.known.at != square:
            raise Halt(Stopped("You are not where you meant to be.", is_evident=True))
    return story


def _news(trip: Trip[Book, State], story: Sequence[Event], *, had_shortcut: bool) -> Stopped | None:
    """Why the hero would stop in the room just reached, if there is a reason."""
    book, state = trip.book, trip.known
    if not isinstance(state.phase, Exploring):
        return Stopped("You have a choice to make.", is_evident=True)
    if any(map(_is_notable, story)):
        return Stopped("Something has happened.", is_evident=True)
    if state.at in state.plan:
        return Stopped("You look about you.", is_evident=True)
    if state.may_search and trip.orders["search"] != "never":
        return Stopped("This place could be searched.")
    if offers.open_features(book, state, state.room):
        return Stopped("There is something to do here.", is_evident=True)
    is_old_news = state.stairs_found > 1 and goals.has_business(book, state)
    if moving.has_stairs(state, state.room) and not is_old_news:
        return Stopped("There is a way down here.", is_evident=True)
    if "shortcut" in trip.actions and not (had_shortcut and goals.has_business(book, state)):
        return Stopped("You know the ruin well enough to find your own way down.")
    if ways.healing_doors(book, state):
        return Stopped("There is a secret door here.")
    return None


def _is_notable(event: Event) -> bool:
    """Supplies are put in the pack on the way, and a failed test counts only by what comes of it."""
    if isinstance(event, events.Took):
        return event.item.kind not in SUPPLIES
    is_setback = event.stops_walk and not isinstance(event, events.Tested)
    return is_setback or isinstance(event, events.Noted | events.Progressed | events.AttributeChanged)
