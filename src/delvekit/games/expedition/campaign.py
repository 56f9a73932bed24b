"""The campaign, where the program is the referee: what the party may do, and which rules answer for it."""

from collections.abc import Callable, Iterator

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


def ways(book: Book, state: State) -> Iterator[Action]:
    return dungeon.ways(book, state) if state.indoors else wilderness.ways(book, state)


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.phase == "trap":
        yield from arrival.trap_actions(state)
        return
    yield from ways(book, state)
    yield from finds.actions(book, state)
    if state.indoors:
        yield dungeon.rest_action(state)
        yield from lights.actions(state)
    elif state.at == TOWN and not state.lost_since:
        yield from town.actions(book, state)
    else:
        yield from wilderness.rests(state)
    yield from powers.actions(book, state, ("mend", "feast", "glow" * state.indoors))
    yield from (muster.order_action(state), muster.NOTE)


def play(turn: Turn, action: str, values: Answers) -> None:
    state, (verb, _, key) = turn.state, action.partition(":")
    if action in world.HEX_WAYS and not state.indoors:
        wilderness.march(turn, world.HEX_WAYS.index(action))
    elif action in COMPASS or action == "grope":
        dungeon.walk(turn, action)
    elif verb == "force":
        dungeon.force(turn, key)
    elif verb in ("rest", "sleep"):
        _rest(turn, overnight=verb == "sleep")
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
