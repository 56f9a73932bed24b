"""The wilderness: marching, getting lost, trails and camps."""

from functools import lru_cache

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.events import Aside
from delvekit.core.grammar import capital, counted
from delvekit.core.memo import Memo
from delvekit.games.expedition import arrival, lights, meetings, outfit, places, procedures, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import DAY, HOUR, TOWN, Site, State

STALE_TRAIL = 3
WHEN_LOST = (
    Action("retrace", "Retrace your steps (a Turn, and a Check with advantage)", "Go"),
    *(Action(way, capital(way), "Go") for way in world.HEX_WAYS),
)


def ways(book: Book, state: State) -> list[Action]:
    if state.lost_since:
        return [*WHEN_LOST]
    found, areas, roads, entrances = [], state.areas, state.roads, state.entrances
    for way, there, cell in world.around(book, state.at):
        area, paved = areas[there], cell in roads
        if area.place or cell in entrances or there == TOWN:
            name = places.name_of(book, state, there)
        else:
            name = places.ROAD if paved else book.terrains[area.kind].name
        found.append(MARCHES[way, name, 0 if paved or area.visited else book.terrains[area.kind].difficulty])
    if state.at[1:] in entrances and lights.best(state):
        found.append(Action("enter", f"Go down into {places.name_of(book, state, state.at)}", "Go"))
    if trail := areas[state.at].trail:
        age = state.minute // DAY - trail[1]
        made = f"{counted(age, 'day')} old" if age else "made today"
        label = f"Follow a trail {world.HEX_WAYS[trail[0]]}, {made}{' (Check)' * (age >= STALE_TRAIL)}"
        found.append(Action("track", label, "Go"))
    return found


def _marching(march: tuple[str, str, int]) -> Action:
    way, name, difficulty = march
    return Action(way, f"{capital(way)}: {name}{f' (Check {difficulty})' if difficulty else ''}", "Go")


MARCHES = Memo(_marching)


def rests(state: State) -> tuple[Action, ...]:
    cell, size, night = state.at[1:], len(state.party), procedures.night_length(state)
    risky = None
    if not state.lost_since and cell in state.camps:
        rest = procedures.rest_minutes(state)
        risky = procedures.days_at_risk(state, cell, rest) > 0, procedures.days_at_risk(state, cell, night) > 0
    return _rests(risky, state.have("camp") >= size, size, state.house.rest_length, night // HOUR)


@lru_cache(maxsize=512)
def _rests(risky: tuple[bool, bool] | None, equipped: bool, size: int, turns: int, hours: int) -> tuple[Action, ...]:
    """At a camp, `risky` says whether a Rest, and a night, would run into a day that has yet to be rolled for."""
    gear = counted(size, "Camp item")
    costs = [f"({gear})" if equipped else "rough (risks a catastrophe)"] * 2
    if risky:
        costs = ["in the old camp (risks a catastrophe)" if risk else "in camp" for risk in risky]
    offers = (
        Action("rest", f"Rest for {counted(turns, 'Turn')} {costs[0]}", "Rest"),
        Action("sleep", f"Sleep for {counted(hours, 'hour')} {costs[1]}", "Rest"),
    )
    return (
        (*offers, Action("camp", f"Set up a fresh camp ({gear})", "Rest")) if equipped and any(risky or ()) else offers
    )


def march(turn: Turn, side: int, *, guided: bool = False) -> None:
    """Off a road, a trail or known ground, a failed Check loses the party until it meets a place that it knows."""
    book, state, there = turn.book, turn.state, world.beside(turn.state.at, side)
    if guided or state.lost_since or places.known_ground(state, there):
        _reach(turn, there)
    elif procedures.keeps_the_way(turn, book.terrains[state.areas[there].kind].difficulty):
        turn.events[-1] = Aside(turn.events[-1])
        _reach(turn, there)
    else:
        there = world.beside(state.at, (side + 2 * turn.dice.secret(2) - 3) % 6)
        lost = world.on_map(book, there) and not places.known_ground(state, there) and there[1:] not in state.entrances
        state.lost_since = state.at if lost else None
        turn.say("The party strays to one side of {}{}.", world.HEX_WAYS[side], ", and is lost" * lost, tone="note")
        if lost:
            turn.teach("lost")
        _reach(turn, there)


def retrace(turn: Turn) -> None:
    """It brings a lost party one hex nearer to where it last knew itself to be."""
    state, there = turn.state, turn.state.at
    assert state.lost_since is not None
    if turn.check(state.vanguard, None, "a Check to retrace the way", edge=1).passed:
        there = world.beside(there, world.side_towards(there[1:], state.lost_since[1:]))
    _reach(turn, there)


def _reach(turn: Turn, there: Site) -> None:
    state = turn.state
    if world.on_map(turn.book, there):
        state.came_from, state.at = state.at, there
    if state.lost_since and (places.known_ground(state, state.at) or state.at[1:] in state.entrances):
        state.lost_since = None
        turn.say("The party knows this place.", tone="good")
    elif state.lost_since:
        turn.say("An hour passes, in country that nobody knows.", tone="place")
    arrival.arrive(turn)


def track(turn: Turn) -> None:
    """A trail keeps the party from straying, and leads to whoever made it, or to what they left."""
    state, trail = turn.state, turn.state.area.trail
    assert trail is not None
    state.areas[state.at] = replace(state.area, trail=None)
    if (
        state.minute // DAY - trail[1] >= STALE_TRAIL
        and not turn.check(state.vanguard, None, "a Check to pick up the trail").passed
    ):
        arrival.spend_time(turn)
        return
    march(turn, trail[0], guided=True)
    if state.phase == "roaming" and state.at != TOWN:
        if turn.chance(3, "whether its makers are there"):
            meetings.wanderers(turn)
        else:
            turn.say("The trail ends at a hidden cache.", tone="good")
            outfit.gather(turn, {"ration": len(state.party), "water": len(state.party), "camp": len(state.party)})


def rest(turn: Turn, *, overnight: bool) -> None:
    state = turn.state
    stay = procedures.night_length(state) if overnight else procedures.rest_minutes(state)
    sheltered, disaster = procedures.shelter(turn, None if state.lost_since else state.at[1:], stay)
    (procedures.sleep if overnight else procedures.rest)(turn, sheltered=sheltered)
    if disaster and disaster.attack:
        meetings.wanderers(turn, hostile=True)
