"""Underground: rooms and doors, the dark, and the threshold."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS, SIDES
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import arrival, hidden, lights, marching, meetings, places, rests, wanderers, world
from delvekit.games.expedition.rules.events.travels import Blundered, CameOut, DoorOpened
from delvekit.games.expedition.rules.turn import Edge, Turn
from delvekit.games.expedition.state import LOCKED, OPEN, Site, State

LOCK, FEW_RESTS = 15, 3


def ways(book: Book, state: State) -> Iterator[Action]:
    """In the dark the party can try only for rooms that it has seen."""
    if state.lost_since:
        yield Action("grope", "Grope along the wall", "Go")
        return
    is_lit = lights.is_lit(state)
    for side, way in enumerate(COMPASS):
        door, there = state.area.doors[side], world.beside(state.at, side)
        if door == LOCKED and is_lit:
            how = (
                "pick the lock of the door (a Round)"
                if can_pick_locks(book, state)
                else f"force the door (a Round, Check {LOCK})"
            )
            yield Action(f"force:{way}", f"{capital(way)}: {how}", "Go")
        elif door == OPEN and places.visited(state, there):
            risk = "" if is_lit else " (Check, in the dark)"
            yield Action(way, f"{capital(way)}: {places.name_of(book, state, there)}{risk}", "Go")
        elif door == OPEN and is_lit:
            yield Action(way, f"{capital(way)}: {places.name_of(book, state, there)}, unexplored", "Go")
    if state.at in hidden.ways_out(book, state):
        yield Action("leave", "Go out to the open air", "Go")


def rest_action(state: State) -> Action:
    left = state.house.whole_rests - state.rests
    label = f"Rest for {counted(state.house.rest_length, 'Round')}"
    if left <= 0:
        label += " (a lasting -1)"
    elif left <= FEW_RESTS:
        label += f" ({counted(left, 'whole Rest')} left)"
    return Action("rest", label, "Rest")


def rest(turn: Turn) -> None:
    rests.rest(turn, sheltered=False)
    if dwellers := arrival.dwellers_who_notice(turn):
        meetings.be_found_by(turn, dwellers)
    elif wanderers.come_during_rest(turn):
        meetings.meet_wanderers(turn)


def walk(turn: Turn, side: int) -> None:
    """In the dark it takes a Check."""
    if lights.is_lit(turn.state) or marching.keeps_the_way(turn):
        _go(turn, world.beside(turn.state.at, side))
    else:
        blunder(turn)


def blunder(turn: Turn) -> None:
    """The party is lost among the rooms that it has seen, until it has a light or comes to a way out."""
    state = turn.state
    beyond = (world.beside(state.at, side) for side in SIDES if state.area.doors[side] == OPEN)
    known = [site for site in beyond if places.visited(state, site)]
    state.lost_since = state.lost_since or state.at
    turn.tell(Blundered())
    _go(turn, turn.dice.pick(known) if known else state.at)


def _go(turn: Turn, there: Site) -> None:
    state = turn.state
    state.came_from, state.at = state.at, there
    if there in hidden.ways_out(turn.book, state):
        state.lost_since = None
    arrival.arrive(turn)
    turn.teach("dungeon")


def can_pick_locks(book: Book, state: State) -> bool:
    return state.have("lockpicks") > 0 and any(book.classes[who.calling].talent == "locks" for who in state.up)


def force(turn: Turn, side: int) -> None:
    """A lock is picked without a roll. Forcing it takes a Check, with advantage from a crowbar."""
    state = turn.state
    edge: Edge = "advantage" if state.have("crowbar") else "plain"
    is_picked = can_pick_locks(turn.book, state)
    if is_picked or turn.check(state.vanguard, "proportion", "a Check to force the door", LOCK, edge=edge).passed:
        world.open_door(state, state.at, side)
        turn.tell(DoorOpened(state.at, COMPASS[side], is_picked))
        arrival.look_about(turn)
    arrival.spend_time(turn)


def enter(turn: Turn) -> None:
    state = turn.state
    state.indoors = True
    state.at = state.came_from = hidden.thresholds(turn.book, state)[state.cell]
    lights.kindle_best(turn)
    arrival.arrive(turn)
    turn.teach("dungeon")


def leave(turn: Turn) -> None:
    state = turn.state
    state.indoors = False
    state.at = state.came_from = ("", *hidden.ways_out(turn.book, state)[state.at])
    lights.douse(state)
    turn.tell(CameOut(state.at))
