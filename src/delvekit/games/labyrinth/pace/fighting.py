"""The errands that fight: a round, a round with a spell, and round after round."""

from delvekit.core.actions import Values
from delvekit.core.pace import Halt, Stopped
from delvekit.games.labyrinth.pace import orders
from delvekit.games.labyrinth.pace.sight import Sight, Trip
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.combat import LONGEST_RUN
from delvekit.games.labyrinth.rules.warnings import IN_DANGER

ROUND_IS_OVER = Stopped("The round is over.", is_evident=True)


def usual_blows(sight: Sight) -> set[str]:
    """Those of all who can reach the foe."""
    return {orders.usual_blow(sight, who) for who in sight.known.party if 0 <= who.slot < 2 * ranks.WIDTH}


def _come_to_blows(trip: Trip) -> None:
    if trip.known.asked.do == "meeting":
        trip.play("fight")


def _play_a_round(trip: Trip, cast: str = "") -> None:
    """Each strikes their usual blow, but for those who can `cast`: an action's id, or that id up to its caster."""
    trip.play("orders")
    while (question := trip.known.asked.do) in ("orders", "target"):
        spell = next((key for key in trip.actions if cast in (key, key.rpartition(":")[0])), None) if cast else None
        action = orders.aim(trip) if question == "target" else spell or orders.blow(trip)
        if action is None:
            raise Halt(Stopped("There is an order to give.", is_evident=True))
        trip.play(action)


def one_round(trip: Trip, errand: str, _: Values) -> Stopped:
    _come_to_blows(trip)
    if orders.ASK in usual_blows(trip):
        trip.play("as-before")
    else:
        _play_a_round(trip)
    return ROUND_IS_OVER


def round_with_a_spell(trip: Trip, errand: str, _: Values) -> Stopped:
    _play_a_round(trip, errand.replace("spell:", "cast:", 1))
    return ROUND_IS_OVER


def cast_at_the_worst(trip: Trip, errand: str, _: Values) -> Stopped:
    """One caster's order, and its target."""
    trip.play(errand.replace("aim:", "cast:", 1))
    if trip.known.asked.do == "target" and (target := orders.aim(trip)):
        trip.play(target)
    return Stopped("The spell is cast.", is_evident=True)


def fight_on(trip: Trip, errand: str, _: Values) -> Stopped:
    """Until the fight ends, someone falls or changes sides, or a wound or a spell leaves someone in danger."""
    _come_to_blows(trip)
    for _round in range(LONGEST_RUN):
        if not trip.can("as-before"):
            return Stopped(f"The party holds back. {trip.actions['as-before'].warning}")
        before = {who.id: who.hp for who in ranks.standing(trip.known.party)}
        _play_a_round(trip)
        party = ranks.standing(trip.known.party)
        if trip.known.asked.do != "round" or {who.id for who in party} != before.keys():
            return Stopped("The fight has turned.", is_evident=True)
        if hurt := [who.name for who in party if who.hp < before[who.id] and who.hp <= IN_DANGER]:
            return Stopped(f"The party pauses, for {hurt[0]} is in danger.")
    return Stopped("The fight drags on.")
