"""The errands that keep house, and the table of all errands.

Among several players, one that spends a character's strength or gold is for one player's own, as in "tend:2".
"""

from collections.abc import Callable

from delvekit.core.actions import Ranks, Values
from delvekit.core.pace import Stopped
from delvekit.games.labyrinth.pace import advice, fighting, journeys, orders
from delvekit.games.labyrinth.pace.sight import Sight, Trip, lesson_note
from delvekit.games.labyrinth.rules import training
from delvekit.games.labyrinth.rules.draft import LONGEST_NAME
from delvekit.games.labyrinth.rules.events import one_of
from delvekit.games.labyrinth.state import Fighter, State, Task


def characters_for(state: State, errand: str) -> list[Fighter]:
    player = errand.partition(":")[2]
    return [who for who in state.free if not player or who.player == int(player)]


def tend(trip: Trip, errand: str, _: Values) -> Stopped:
    trip.play("magic")
    while trip.known.asked.do == "magic":
        cure = next(advice.cures(trip.book, trip.known, characters_for(trip.known, errand)), None)
        if cure is None:
            trip.play("done")
            break
        caster, source, patient = cure
        trip.play(f"cast:{source}:{caster.id}")
        if trip.known.asked.do == "target":
            trip.play(f"on:{patient.id}")
    return Stopped("No more cures can be spared, or none is needed.", is_evident=True)


def relieve(trip: Trip, errand: str, _: Values) -> Stopped:
    relief, (field,) = advice.relief(trip.known), trip.actions["order"].fields
    assert relief and isinstance(field, Ranks)
    (who, slot), places = relief, list(field.default)
    places[slot], places[who.slot] = who.id, places[slot]
    trip.play("order", order=tuple(places))
    return Stopped("The front rank is set.", is_evident=True)


def share(trip: Trip, errand: str, _: Values) -> Stopped:
    while action := orders.share_of_the_find(trip):
        trip.play(action)
    return Stopped("The sharing stops here.", is_evident=True)


def next_lesson(sight: Sight, who: Fighter) -> str | None:
    """The action for what their player last chose, or else for what suits them, if they can pay for it."""
    book, state = sight.book, sight.known
    offered = {action.id for action in training.lessons(book, state, Task("train", who.id))}
    last = sight.notes.get(lesson_note(who.name))
    if last == "learn:cb" and last not in offered:  # it is dearer, and they are saving for it
        return None
    wishes = (last, *(f"learn:{gain}" for gain in advice.lessons_for(book, state, who)))
    return next((str(wish) for wish in wishes if wish in offered), None)


def drill(trip: Trip, errand: str, _: Values) -> Stopped:
    for key in [who.id for who in characters_for(trip.known, errand)]:
        if next_lesson(trip, trip.known.get(key)):
            trip.play(f"train:{key}")
        while trip.known.asked.do == "train":
            trip.play(next_lesson(trip, trip.known.get(key)) or "done")
    return Stopped("They can pay for no more of it.", is_evident=True)


def refill(trip: Trip, errand: str, _: Values) -> Stopped:
    trip.play("hire")
    while trip.known.asked.do == "recruit":
        race, state = advice.race_wanted(trip.book, trip.known), trip.known
        taken = {who.name for who in state.party}
        names = [name for name in race.names if name not in taken and len(name) <= LONGEST_NAME]
        trip.play(f"recruit:{race.id}", **({"name": one_of(names, state.made)} if names else {}))
    return Stopped("The party is full.", is_evident=True)


ERRANDS: dict[str, Callable[[Trip, str, Values], Stopped]] = {
    "explore": journeys.explore,
    "patrol": journeys.patrol,
    **dict.fromkeys(("home", "triumph", "level", "gate", "mirror", "friend"), journeys.go),
    "one-round": fighting.one_round,
    "spell": fighting.round_with_a_spell,
    "aim": fighting.cast_at_the_worst,
    "fight-on": fighting.fight_on,
    "tend": tend,
    "relieve": relieve,
    "share": share,
    "drill": drill,
    "refill": refill,
}
