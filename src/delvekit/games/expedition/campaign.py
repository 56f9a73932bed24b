"""The campaign, where the program is the referee: what the party may do, and which rules answer for it."""

from collections.abc import Callable

from delvekit.core.actions import Action
from delvekit.core.grid import COMPASS
from delvekit.games.expedition import (
    arrival,
    dungeon,
    finds,
    lights,
    muster,
    outfit,
    powers,
    procedures,
    town,
    wilderness,
    world,
)
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Answers, Turn
from delvekit.games.expedition.state import TOWN, State


def ways(book: Book, state: State) -> list[Action]:
    return [*dungeon.ways(book, state)] if state.indoors else wilderness.ways(book, state)


def actions(book: Book, state: State) -> list[Action]:
    if state.phase == "trap":
        return [*arrival.trap_actions(state)]
    found = ways(book, state)
    if not state.lost_since and state.areas[state.at].place:
        found += finds.actions(book, state)
    if state.indoors:
        found += (dungeon.rest_action(state), *lights.actions(state))
    elif state.at == TOWN and not state.lost_since:
        found += town.actions(book, state)
    else:
        found += wilderness.rests(state)
    found += powers.actions(book, state, powers.UNDERGROUND if state.indoors else powers.IN_THE_OPEN)
    found += (muster.order_action(state), muster.NOTE)
    return found


def play(turn: Turn, action: str, values: Answers) -> None:
    state = turn.state
    if action in world.HEX_WAYS and not state.indoors:
        wilderness.march(turn, world.HEX_WAYS.index(action))
        return
    verb, _, key = action.partition(":")
    if verb in ("rest", "sleep"):
        _rest(turn, overnight=verb == "sleep")
    elif action in COMPASS or action == "grope":
        dungeon.walk(turn, action)
    elif verb == "force":
        dungeon.force(turn, key)
    elif verb in ("heal", "cast"):
        powers.use(turn, action)
        if verb == "cast":
            arrival.look_about(turn)
            arrival.spend_time(turn)
    elif verb in ("search", "try"):
        finds.investigate(turn, values.get("what"))
    elif verb in ("light", "shutter"):
        lights.tend(turn, key)
        arrival.look_about(turn)
    elif verb in ("shop", "restock"):
        outfit.buy(turn, values or outfit.usual_kit(turn.book, state))
    elif verb == "unload":
        outfit.unload(turn, values)
    else:
        VERBS[verb](turn)


def _rest(turn: Turn, *, overnight: bool) -> None:
    if turn.state.indoors:
        dungeon.rest(turn)
    elif turn.state.at == TOWN:
        town.sleep(turn)
    else:
        wilderness.rest(turn, overnight=overnight)


VERBS: dict[str, Callable[[Turn], None]] = {
    "careful": lambda turn: arrival.cross(turn, None),
    "hurry": lambda turn: arrival.cross(turn, 1),
    "camp": lambda turn: procedures.set_up_camp(turn, turn.state.at[1:]),
    "rumour": world.hear_rumour,
    "carouse": town.carouse,
    "enter": dungeon.enter,
    "leave": dungeon.leave,
    "track": wilderness.track,
    "retrace": wilderness.retrace,
}
