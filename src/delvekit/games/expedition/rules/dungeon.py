"""Underground: rooms and doors, the dark, and the threshold."""

from collections.abc import Iterator
from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, counted
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.layout import Exit
from delvekit.games.expedition.rules import (
    arrival,
    doors,
    hidden,
    lights,
    marching,
    meetings,
    places,
    rests,
    wanderers,
)
from delvekit.games.expedition.rules.events.story import Unlocked
from delvekit.games.expedition.rules.events.travels import Blundered, CameOut, DoorOpened
from delvekit.games.expedition.rules.turn import Edge, Turn
from delvekit.games.expedition.state import KEYHOLE, OPEN, WALL, Site, State

FEW_RESTS = 3
LEAVE = Action("leave", "Go out to the open air", "Go")


def ways(book: Book, state: State) -> Iterator[Action]:
    """In the dark the party can try only for rooms that it has seen."""
    if state.lost_since:
        yield Action("grope", "Grope along the wall", "Go")
        return
    is_lit = lights.is_lit(state)
    for way, stands in doors.of_room(book, state, state.at):
        if stands == OPEN:
            is_known = places.visited(state, way.there)
            if is_known or is_lit:
                about = ", unexplored" if not is_known else "" if is_lit else " (Check, in the dark)"
                yield _going(way.way, way.name, places.name_of(book, state, way.there), about)
        elif stands != WALL and is_lit and doors.can_be_tried(book, state, way, stands):
            yield Action(f"force:{way.way}", f"{capital(way.name)}: {_opening(book, state, way, stands)}", "Go")
    if hidden.is_way_out(book, state, state.at):
        yield LEAVE


@lru_cache(maxsize=1024)
def _going(way: str, heading: str, room: str, about: str) -> Action:
    return Action(way, f"{capital(heading)}: {room}{about}", "Go")


def _opening(book: Book, state: State, way: Exit, stands: str) -> str:
    if stands == KEYHOLE:
        return f"unlock the {doors.called(way)} (a Round)"
    if can_pick_locks(book, state):
        return f"pick the lock of the {doors.called(way)} (a Round)"
    return f"force the {doors.called(way)} (a Round, Check {state.house.lock_check})"


def rest_action(state: State) -> Action:
    return _resting(state.house.rest_length, state.house.whole_rests - state.rests)


@lru_cache(maxsize=64)
def _resting(rounds: int, left: int) -> Action:
    label = f"Rest for {counted(rounds, 'Round')}"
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


def walk(turn: Turn, way: Exit) -> None:
    """In the dark it takes a Check."""
    if lights.is_lit(turn.state) or marching.keeps_the_way(turn):
        _go(turn, way.there)
    else:
        blunder(turn)


def blunder(turn: Turn) -> None:
    """The party is lost among the rooms that it has seen, until it has a light or comes to a way out."""
    state = turn.state
    beyond = (way.there for way, stands in doors.of_room(turn.book, state, state.at) if stands == OPEN)
    known = [site for site in beyond if places.visited(state, site)]
    state.lost_since = state.lost_since or state.at
    turn.tell(Blundered())
    _go(turn, turn.dice.pick(known) if known else state.at)


def _go(turn: Turn, there: Site) -> None:
    state = turn.state
    state.came_from, state.at = state.at, there
    if state.lost_since and hidden.is_way_out(turn.book, state, there):
        state.lost_since = None
    arrival.arrive(turn)
    turn.teach(first_tip(turn.book, state))


def first_tip(book: Book, state: State) -> str:
    return "keyed" if state.at[0] in book.layouts else "dungeon"


def can_pick_locks(book: Book, state: State) -> bool:
    return state.have("lockpicks") > 0 and any(book.classes[who.calling].talent == "locks" for who in state.up)


def force(turn: Turn, way: Exit) -> None:
    """A key is turned, or a lock picked, without a roll. Forcing it takes a Check, with advantage from a crowbar."""
    book, state = turn.book, turn.state
    edge: Edge = "advantage" if state.have("crowbar") else "plain"
    has_key, is_picked = bool(way.door and way.door.key), can_pick_locks(book, state)
    purpose, against = "a Check to force the door", state.house.lock_check
    if has_key or is_picked or turn.check(state.vanguard, "proportion", purpose, against, edge=edge).passed:
        doors.open_up(book, state, state.at, way)
        turn.tell(Unlocked(doors.called(way)) if has_key else DoorOpened(state.at, way.name, is_picked))
        arrival.look_about(turn)
    arrival.spend_time(turn)


def enter(turn: Turn) -> None:
    state = turn.state
    state.indoors = True
    state.at = state.came_from = hidden.thresholds(turn.book, state)[state.cell]
    lights.kindle_best(turn)
    arrival.arrive(turn)
    turn.teach(first_tip(turn.book, state))


def leave(turn: Turn) -> None:
    state = turn.state
    state.indoors = False
    state.at = state.came_from = ("", *hidden.ways_out(turn.book, state)[state.at])
    state.put_off = ()
    lights.douse(state)
    turn.tell(CameOut(state.at))
