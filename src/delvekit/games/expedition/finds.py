"""Searches, secrets and treasure."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action, Text
from delvekit.core.grammar import counted
from delvekit.core.grid import COMPASS
from delvekit.games.expedition import arrival, lights, outfit, places, procedures, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import (
    State,
)

SECRET_FINDS, PRIZE_FINDS = 2, 8
WHAT = (Text("what", "What do you try?", "Look about", 80),)
TRY = {unit: Action("try", f"Try something (a {unit})", "Here", fields=WHAT) for unit in ("Round", "Turn")}


def actions(book: Book, state: State) -> Iterator[Action]:
    """At a room or a landmark, for a party that is not lost. Both need light."""
    if not state.indoors and state.at[1:] in state.entrances:
        return
    night, unit = procedures.benighted(state), procedures.unit(state)
    if state.lit if state.indoors else not night or lights.best(state):
        if left := places.search_left(book, state.area):
            begun = " to go" * bool(state.area.searched)
            yield Action("search", f"Search ({counted(left, unit)}{begun}{', burning a light' * night})", "Here")
        yield TRY[unit]


def investigate(turn: Turn, what: str | None) -> None:
    """Try `what` or, with nothing in mind, search. In the open by night, it burns a light."""
    if night := procedures.benighted(turn.state):
        lights.kindle(turn, lights.best(turn.state))
    _search(turn) if what is None else _try(turn, what)
    arrival.spend_time(turn)
    if night:
        lights.douse(turn.state)


def _search(turn: Turn) -> None:
    """Never rolled: it succeeds after the place's number of Rounds or Turns."""
    book, state, area = turn.book, turn.state, turn.state.area
    place, state.areas[state.at] = book.places[area.place], replace(area, searched=area.searched + 1)
    if area.searched + 1 < place.search:
        turn.say("The party searches, and is not done yet.")
    else:
        turn.say("{}", place.found or "There is nothing here.")
        outfit.gather(turn, place.supplies)
        if place.treasure:
            _treasure(turn)
        turn.teach("search")


def _try(turn: Turn, what: str) -> None:
    """A secret is found only by acting on its clue."""
    state, secret = turn.state, turn.book.secrets.get(turn.state.area.secret)
    words = {
        form
        for word in re.findall("[a-z]+", what.lower())
        for form in (word, word.removesuffix("s"), word.removesuffix("es"))
    }
    if secret is None or words.isdisjoint(secret.words):
        turn.say("Nothing comes of it.")
    else:
        turn.say("{}", secret.found, tone="good")
        state.areas[state.at] = replace(state.area, secret="")
        walls = [
            s
            for s in (1, 2, 0, 3)
            if secret.gives == "way"
            and state.indoors
            and state.area.doors[s] == "W"
            and world.on_map(turn.book, world.beside(state.at, s))
        ]
        if walls:
            world.set_door(state, state.at, walls[0], "O")
            turn.say("A way opens to the {}.", COMPASS[walls[0]], tone="good")
            arrival.look_about(turn)
        else:
            if secret.gives == "way":
                turn.say("Beyond is a closet, with a hoard in it.", tone="good")
            _treasure(turn, SECRET_FINDS)


def claim_prize(turn: Turn) -> None:
    """Once its guardian is gone."""
    state = turn.state
    if (
        state.indoors
        and state.phase == "roaming"
        and not state.lost_since
        and state.area.prize
        and not state.area.dwellers
    ):
        state.areas[state.at], state.prize = (
            replace(state.area, prize=False),
            state.prize or state.at[0] == turn.book.content.dungeons[-1].id,
        )
        turn.say("{}", turn.book.dungeons[state.at[0]].prize, tone="note")
        _treasure(turn, PRIZE_FINDS)


def _treasure(turn: Turn, finds: int = 1) -> None:
    source = turn.book.dungeons.get(turn.state.at[0], turn.book.content.dungeons[0])
    worth = turn.throw(source.treasure, "the treasure") * finds
    turn.state.treasure += worth
    turn.say("It is worth {} gold.", worth, tone="good")
    turn.teach("treasure")
