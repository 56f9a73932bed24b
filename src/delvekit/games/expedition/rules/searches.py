"""Searches, secrets and treasure."""

import re
from collections.abc import Sequence
from functools import lru_cache

from delvekit.core.actions import Action, Text
from delvekit.core.grammar import counted
from delvekit.core.grid import COMPASS, EAST, NORTH, SOUTH, WEST
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.layout import Exit
from delvekit.games.expedition.content.schema import Place, Secret, Terrain
from delvekit.games.expedition.rules import (
    arrival,
    clock,
    doors,
    goals,
    hidden,
    lights,
    memory,
    outfit,
    plots,
    results,
    world,
)
from delvekit.games.expedition.rules.events.story import Narrated
from delvekit.games.expedition.rules.events.travels import (
    ClosetOpened,
    PrizeTaken,
    Searched,
    SearchUnfinished,
    SecretFound,
    TreasureFound,
    TriedInVain,
    WayOpened,
)
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import WALL, Area, State

SECRET_FINDS, PRIZE_FINDS = 2, 8
WHAT = (Text("what", "What do you try?", "Look about", 80),)
TRYING = {unit: Action("try", f"Try something (a {unit})", "Here", fields=WHAT) for unit in ("Round", "Turn")}


def actions(book: Book, state: State) -> list[Action]:
    """Both need a party that knows where it is, and light: underground one that is lit, and by night one to strike."""
    if state.lost_since:
        return []
    is_night = clock.is_benighted(state)
    if (state.indoors and not lights.is_lit(state)) or (is_night and not lights.best(state)):
        return []
    found, area, unit = [], state.area, clock.unit(state)
    ground = _ground(book, area)
    may_hold_something = area.place or ground.found or ground.supplies or book.hidden_entrances
    if may_hold_something and (left := ground.search - area.searched) > 0:
        found.append(_searching(left, unit, is_begun=area.searched > 0, is_night=is_night))
    if area.place or (state.leads and hidden.clue_here(book, state)):
        found.append(TRYING[unit])
    return found


@lru_cache(maxsize=64)
def _searching(left: int, unit: str, *, is_begun: bool, is_night: bool) -> Action:
    about = f"{counted(left, unit)}{' to go' if is_begun else ''}{', burning a light' if is_night else ''}"
    return Action("search", f"Search ({about})", "Here")


def _ground(book: Book, area: Area) -> Place | Terrain:
    """What a search goes over: a room, a landmark, or else the hex itself."""
    return book.places[area.place] if area.place else book.terrains[area.kind]


def investigate(turn: Turn, what: str | None) -> None:
    """Try `what` or, with nothing in mind, search. In the open by night, it burns a light."""
    needs_a_light = clock.is_benighted(turn.state)
    if needs_a_light:
        lights.kindle_best(turn)
    if what is None:
        _search(turn)
    else:
        _try(turn, what)
    arrival.spend_time(turn)
    if needs_a_light:
        lights.douse(turn.state)


def _search(turn: Turn) -> None:
    """Never rolled: it succeeds after the place's number of Rounds or Turns."""
    state, ground = turn.state, _ground(turn.book, turn.state.area)
    state.change_area(searched=state.area.searched + 1)
    if left := ground.search - state.area.searched:
        turn.tell(SearchUnfinished(left, clock.unit(state)))
    elif isinstance(ground, Place):
        _finish_searching_a_place(turn, ground)
    else:
        _finish_searching_a_hex(turn, ground)


def _finish_searching_a_place(turn: Turn, place: Place) -> None:
    book, state = turn.book, turn.state
    concealed = [way for way in doors.hidden_here(book, state) if way.door and not way.door.words]
    in_vain = not (place.supplies or place.treasure or place.searched or concealed)
    if place.found or not (place.searched and place.searched.text):
        turn.tell(Searched(state.at, memory.worded(book, state, place.found), in_vain))
    outfit.gather(turn, place.supplies)
    if place.treasure:
        _find_treasure(turn)
    for way in concealed:
        _find_door(turn, way)
    results.apply(turn, place.searched, place.name)
    turn.teach("search")


def _find_door(turn: Turn, way: Exit) -> None:
    book, state = turn.book, turn.state
    if way.door and way.door.found:
        turn.tell(Narrated(memory.worded(book, state, way.door.found)))
    doors.uncover(book, state, way)
    turn.tell(WayOpened(state.at, COMPASS[way.side]))
    arrival.look_about(turn)


def _finish_searching_a_hex(turn: Turn, terrain: Terrain) -> None:
    state = turn.state
    signs = hidden.signs(turn.book, state)
    turn.tell(Searched(state.at, memory.worded(turn.book, state, terrain.found), not terrain.supplies and not signs))
    outfit.gather(turn, terrain.supplies)
    for dungeon, cell in signs.items():
        hidden.follow_sign(turn, dungeon, cell)
    if hidden.clue_here(turn.book, state):
        turn.teach("search")


def _mentions(what: str, words: Sequence[str]) -> bool:
    """In the singular or the plural."""
    said = re.findall("[a-z]+", what.lower())
    return any(form in words for word in said for form in (word, word.removesuffix("s"), word.removesuffix("es")))


def _try(turn: Turn, what: str) -> None:
    """A secret, or a hidden entrance, is found only by acting on its clue."""
    secret, entrance = turn.book.secrets.get(turn.state.area.secret), hidden.clue_here(turn.book, turn.state)
    ways = [way for way in doors.hidden_here(turn.book, turn.state) if way.door and _mentions(what, way.door.words)]
    if secret and _mentions(what, secret.words):
        _find_secret(turn, secret)
        results.apply(turn, secret.then, turn.book.places[turn.state.area.place].name)
    elif ways:
        _find_door(turn, ways[0])
    elif entrance and _mentions(what, entrance.words):
        hidden.uncover(turn)
    else:
        turn.tell(TriedInVain())


def _find_secret(turn: Turn, secret: Secret) -> None:
    """A secret way with no room to lead to gives treasure."""
    state = turn.state
    turn.tell(SecretFound(state.at, memory.as_told(turn.book, state, secret)))
    state.change_area(secret="")
    if secret.gives == "nothing":
        return
    if secret.gives == "treasure":
        _find_treasure(turn, SECRET_FINDS)
    elif walls := _inner_walls(turn.book, state):
        doors.open_up(turn.book, state, state.at, doors.exits(turn.book, state.at)[walls[0]])
        turn.tell(WayOpened(state.at, COMPASS[walls[0]]))
        arrival.look_about(turn)
    else:
        turn.tell(ClosetOpened(state.at))
        _find_treasure(turn, SECRET_FINDS)


def _inner_walls(book: Book, state: State) -> list[int]:
    """Those with a room behind them, and those towards the prize first."""
    sides = (EAST, SOUTH, NORTH, WEST) if state.indoors and state.at[0] not in book.layouts else ()
    return [
        side for side in sides if state.area.doors[side] == WALL and world.on_map(book, world.beside(state.at, side))
    ]


def prize_lies_unguarded(book: Book, state: State) -> bool:
    """An encounter that has been put off or fled from guards it too."""
    if state.lost_since or not state.area.prize or state.area.dwellers:
        return False
    return not plots.placed_at(book, state, state.at)


def claim_prize(turn: Turn) -> None:
    book, state = turn.book, turn.state
    dungeon = book.dungeons[state.at[0]]
    state.change_area(prize=False)
    state.prize = goals.is_met(book, state)
    turn.tell(PrizeTaken(memory.as_told(book, state, dungeon)))
    _find_treasure(turn, PRIZE_FINDS)
    results.apply(turn, dungeon.taken, dungeon.name)


def _find_treasure(turn: Turn, finds: int = 1) -> None:
    """In the open it is worth what the nearest dungeon's is."""
    state = turn.state
    source = turn.book.dungeons[state.at[0]] if state.indoors else turn.book.content.dungeons[0]
    worth = turn.throw(source.treasure, "the treasure") * finds
    state.treasure += worth
    turn.tell(TreasureFound(state.at, worth))
    turn.teach("treasure")
