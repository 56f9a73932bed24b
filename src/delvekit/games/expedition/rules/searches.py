"""Searches, secrets and treasure."""

import re
from collections.abc import Sequence

from delvekit.core.actions import Action, Text
from delvekit.core.grammar import counted
from delvekit.core.grid import COMPASS, EAST, NORTH, SOUTH, WEST
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Place, Secret, Terrain
from delvekit.games.expedition.rules import arrival, clock, hidden, lights, outfit, world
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
        begun = " to go" if area.searched else ""
        light = ", burning a light" if is_night else ""
        found.append(Action("search", f"Search ({counted(left, unit)}{begun}{light})", "Here"))
    if area.place or (state.leads and hidden.clue_here(book, state)):
        found.append(Action("try", f"Try something (a {unit})", "Here", fields=WHAT))
    return found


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
    turn.tell(Searched(turn.state.at, place.found, in_vain=not place.supplies and not place.treasure))
    outfit.gather(turn, place.supplies)
    if place.treasure:
        _find_treasure(turn)
    turn.teach("search")


def _finish_searching_a_hex(turn: Turn, terrain: Terrain) -> None:
    state = turn.state
    signs = hidden.signs(turn.book, state)
    turn.tell(Searched(state.at, terrain.found, in_vain=not terrain.supplies and not signs))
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
    if secret and _mentions(what, secret.words):
        _find_secret(turn, secret)
    elif entrance and _mentions(what, entrance.words):
        hidden.uncover(turn)
    else:
        turn.tell(TriedInVain())


def _find_secret(turn: Turn, secret: Secret) -> None:
    """A secret way with no room to lead to gives treasure."""
    state = turn.state
    turn.tell(SecretFound(state.at, secret))
    state.change_area(secret="")
    if secret.gives == "treasure":
        _find_treasure(turn, SECRET_FINDS)
    elif walls := _inner_walls(turn.book, state):
        world.open_door(state, state.at, walls[0])
        turn.tell(WayOpened(state.at, COMPASS[walls[0]]))
        arrival.look_about(turn)
    else:
        turn.tell(ClosetOpened(state.at))
        _find_treasure(turn, SECRET_FINDS)


def _inner_walls(book: Book, state: State) -> list[int]:
    """Those with a room behind them, and those towards the prize first."""
    sides = (EAST, SOUTH, NORTH, WEST) if state.indoors else ()
    return [
        side for side in sides if state.area.doors[side] == WALL and world.on_map(book, world.beside(state.at, side))
    ]


def prize_lies_unguarded(state: State) -> bool:
    is_in_a_known_place = not state.tracker and not state.lost_since
    return is_in_a_known_place and state.phase == "roaming" and state.area.prize and not state.area.dwellers


def claim_prize(turn: Turn) -> None:
    """That of the farthest dungeon is the great treasure."""
    state, dungeon = turn.state, turn.book.dungeons[turn.state.at[0]]
    state.change_area(prize=False)
    if dungeon is turn.book.content.dungeons[-1]:
        state.prize = True
    turn.tell(PrizeTaken(dungeon))
    _find_treasure(turn, PRIZE_FINDS)


def _find_treasure(turn: Turn, finds: int = 1) -> None:
    """In the open it is worth what the nearest dungeon's is."""
    state = turn.state
    source = turn.book.dungeons[state.at[0]] if state.indoors else turn.book.content.dungeons[0]
    worth = turn.throw(source.treasure, "the treasure") * finds
    state.treasure += worth
    turn.tell(TreasureFound(state.at, worth))
    turn.teach("treasure")
