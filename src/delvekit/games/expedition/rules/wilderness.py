"""The wilderness: marching, getting lost, trails, and resting in the open."""

from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, counted, in_a_sentence
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    arrival,
    camps,
    clock,
    encounters,
    hidden,
    lights,
    marching,
    meetings,
    outfit,
    places,
    rests,
    world,
)
from delvekit.games.expedition.rules.events.travels import CacheFound, Strayed, Wandered, WayFound
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, HOUR, TOWN, Camp, Site, State, Trail

MAKERS_ODDS = 3
HEADINGS = {way: capital(way) for way in world.HEX_WAYS}
WHEN_LOST = (
    Action("retrace", "Retrace your steps (a Turn, and a Check with advantage)", "Go"),
    *(Action(way, heading, "Go") for way, heading in HEADINGS.items()),
)


def ways(book: Book, state: State) -> list[Action]:
    if state.lost_since:
        return [*WHEN_LOST]
    found, areas, roads, entrances = [], state.areas, state.roads, state.entrances
    for way, there in world.around(book, state.at):
        area = areas[there]
        is_road = (cell := there[1:]) in roads
        if area.place or there == TOWN or cell in entrances:
            name = places.name_of(book, state, there)
        else:
            name = "road" if is_road else book.terrains[area.kind].name
        found.append(_marching(way, name, 0 if is_road or area.visited else book.terrains[area.kind].difficulty))
    room = hidden.room_below(book, state)
    if room and lights.best(state):
        found.append(Action("enter", f"Go down into {in_a_sentence(book.dungeons[room[0]].name)}", "Go"))
    if trail := state.area.trail:
        found.append(_following(state, trail))
    return found


@lru_cache(maxsize=1024)
def _marching(way: str, name: str, check: int) -> Action:
    return Action(way, f"{HEADINGS[way]}: {name}{f' (Check {check})' if check else ''}", "Go")


def days_old(state: State, trail: Trail) -> int:
    return state.minute // DAY - trail.day


def _following(state: State, trail: Trail) -> Action:
    age = days_old(state, trail)
    made = f"{counted(age, 'day')} old" if age else "made today"
    risk = " (Check)" if age >= marching.STALE_TRAIL else ""
    return Action("track", f"Follow a trail {world.HEX_WAYS[trail.side]}, {made}{risk}", "Go")


def rest_actions(state: State) -> list[Action]:
    """Each says what it would use or risk."""
    camp, night = camps.here(state), clock.night_minutes(state)
    if camp:
        resting, sleeping = _in_camp(state, camp, clock.rest_minutes(state)), _in_camp(state, camp, night)
    else:
        resting = sleeping = _gear_used(state) if camps.has_gear(state) else "rough (risks a catastrophe)"
    found = [_resting(state.house.rest_length, resting), _sleeping(night // HOUR, sleeping)]
    if camp and camps.can_renew(state):
        found.append(Action("camp", f"Set up a fresh camp {_gear_used(state)}", "Rest"))
    return found


@lru_cache(maxsize=64)
def _resting(turns: int, how: str) -> Action:
    return Action("rest", f"Rest for {counted(turns, 'Turn')} {how}", "Rest")


@lru_cache(maxsize=256)
def _sleeping(hours: int, how: str) -> Action:
    return Action("sleep", f"Sleep for {hours} hours {how}", "Rest")


def _in_camp(state: State, camp: Camp, minutes: int) -> str:
    return "in the old camp (risks a catastrophe)" if camps.days_at_risk(state, camp, minutes) else "in camp"


def _gear_used(state: State) -> str:
    return _camp_items(len(state.party))


@lru_cache(maxsize=8)
def _camp_items(count: int) -> str:
    return f"({counted(count, 'Camp item')})"


def march(turn: Turn, side: int) -> None:
    """Off a road, a trail or known ground, the Vanguard makes a Check. A party that is lost already makes none."""
    state, there = turn.state, world.beside(turn.state.at, side)
    if state.lost_since or places.known_ground(state, there):
        _reach(turn, there)
    elif marching.keeps_the_way(turn, turn.book.terrains[state.areas[there].kind].difficulty):
        turn.play_down_the_check()
        _reach(turn, there)
    else:
        _stray(turn, side)


def _is_recognised(state: State, site: Site) -> bool:
    return places.known_ground(state, site) or site[1:] in state.entrances


def _stray(turn: Turn, side: int) -> None:
    """The party comes to the hex on one side or the other, and is lost until it meets a place that it knows."""
    state = turn.state
    there = world.beside(state.at, (side + turn.dice.pick((-1, 1))) % len(world.HEX_WAYS))
    is_lost = world.on_map(turn.book, there) and not _is_recognised(state, there)
    turn.tell(Strayed(world.HEX_WAYS[side], is_lost))
    if is_lost:
        state.lost_since = state.at
        turn.teach("lost")
    _reach(turn, there)


def retrace(turn: Turn) -> None:
    """It brings a lost party one hex nearer to where it last knew itself to be."""
    state, there = turn.state, turn.state.at
    assert state.lost_since
    if turn.check(state.vanguard, None, "a Check to retrace the way", edge="advantage").passed:
        there = world.beside(there, world.side_towards(state.cell, state.lost_since[1:]))
    _reach(turn, there)


def _reach(turn: Turn, there: Site) -> None:
    state = turn.state
    if world.on_map(turn.book, there):
        state.came_from, state.at = state.at, there
    if state.lost_since and _is_recognised(state, state.at):
        state.lost_since = None
        turn.tell(WayFound())
    elif state.lost_since:
        turn.tell(Wandered())
    arrival.arrive(turn)


def track(turn: Turn) -> None:
    """A trail keeps the party from straying, and leads to whoever made it, or to what they left."""
    state, trail = turn.state, turn.state.area.trail
    assert trail
    state.change_area(trail=None)
    if not marching.picks_up_trail(turn, days_old(state, trail)):
        arrival.spend_time(turn)
        return
    _reach(turn, world.beside(state.at, trail.side))
    if state.phase != "roaming" or state.in_town or state.waiting:
        return
    if turn.chance(MAKERS_ODDS, "whether its makers are there"):
        meetings.meet_wanderers(turn)
    else:
        turn.tell(CacheFound())
        outfit.gather(turn, dict.fromkeys(("ration", "water", "camp"), len(state.party)))


def stay(turn: Turn, *, overnight: bool) -> None:
    """A Rest or a night in the open. Raiders come when it is over."""
    minutes = clock.night_minutes(turn.state) if overnight else clock.rest_minutes(turn.state)
    sheltered, disaster = camps.shelter(turn, minutes)
    if overnight:
        rests.sleep(turn, sheltered=sheltered)
    else:
        rests.rest(turn, sheltered=sheltered)
    if disaster and disaster.attack:
        meetings.meet_raiders(turn)
    elif overnight and not disaster and turn.book.encounters:
        encounters.come_by_chance(turn, "camp")
