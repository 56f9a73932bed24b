"""Underground: rooms and doors, the dark, and the threshold."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS, SIDES
from delvekit.games.expedition import arrival, lights, meetings, places, procedures, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import State

LOCK, FEW_RESTS = 15, 3


def ways(book: Book, state: State) -> Iterator[Action]:
    if state.lost_since:
        yield Action("grope", "Grope along the wall", "Go")
        return
    for side in SIDES:
        door, there, way = state.area.doors[side], world.beside(state.at, side), COMPASS[side]
        if door == "L" and state.lit:
            how = "pick the lock (a Round)" if _picker(book, state) else f"force the door (a Round, Check {LOCK})"
            yield Action(f"force:{way}", f"{capital(way)}: {how}", "Go")
        elif door == "O" and ((seen := places.visited(state, there)) or state.lit):
            note = ", unexplored" * (not seen) + " (Check, in the dark)" * (not state.lit)
            yield Action(way, f"{capital(way)}: {places.name_of(book, state, there)}{note}", "Go")
    if state.at[1:] == (0, 0):
        yield Action("leave", "Go out to the open air", "Go")


def rest_action(state: State) -> Action:
    left = state.house.whole_rests - state.rests
    cost = " (a lasting -1)" if left <= 0 else f" ({counted(left, 'whole Rest')} left)" * (left <= FEW_RESTS)
    return Action("rest", f"Rest for {counted(state.house.rest_length, 'Round')}{cost}", "Rest")


def rest(turn: Turn) -> None:
    procedures.rest(turn, sheltered=False)
    if not arrival.lingered(turn) and procedures.disturbed(turn):
        meetings.wanderers(turn)


def walk(turn: Turn, way: str) -> None:
    """In the dark, a failed Check loses the party among the rooms that it has seen, until a light or the way out."""
    state = turn.state
    if way != "grope" and (state.lit or procedures.keeps_the_way(turn)):
        there = world.beside(state.at, COMPASS.index(way))
    else:
        doors = (world.beside(state.at, side) for side in SIDES if state.area.doors[side] == "O")
        known = [site for site in doors if places.visited(state, site)]
        there = turn.dice.pick(known) if known else state.at
        state.lost_since = state.lost_since or state.at
        turn.say("The party blunders on in the dark.", tone="note")
    state.came_from, state.at = state.at, there
    if there[1:] == (0, 0):
        state.lost_since = None
    arrival.arrive(turn)
    turn.teach("dungeon")


def _picker(book: Book, state: State) -> bool:
    return bool(state.have("lockpicks")) and any(book.classes[who.calling].talent == "locks" for who in state.up)


def force(turn: Turn, way: str) -> None:
    state = turn.state
    if (
        _picker(turn.book, state)
        or turn.check(
            state.vanguard, "proportion", "a Check to force the door", LOCK, bool(state.have("crowbar"))
        ).passed
    ):
        world.set_door(state, state.at, COMPASS.index(way), "O")
        turn.say("The door opens.", tone="good")
        arrival.look_about(turn)
    arrival.spend_time(turn)


def enter(turn: Turn) -> None:
    """A penalty carries across the threshold."""
    state = turn.state
    state.cross_threshold()
    state.at = state.came_from = (state.entrances[state.at[1:]], 0, 0)
    lights.kindle(turn, lights.best(state))
    arrival.arrive(turn)
    turn.teach("dungeon")


def leave(turn: Turn) -> None:
    state = turn.state
    state.cross_threshold()
    state.at = state.came_from = ("", *next(cell for cell, key in state.entrances.items() if key == state.at[0]))
    lights.douse(state)
    turn.say("The party comes out under the sky.", tone="place")
