"""What the map draws over the room: tracks, wires, the monsters' reach and the height of a jump."""

from collections.abc import Iterator, Sequence

from delvekit.core.actions import Action
from delvekit.core.view import Trace
from delvekit.games.spelunk.content.book import Book, Chamber, track
from delvekit.games.spelunk.rules import monsters, movement, ruses, wiring, world
from delvekit.games.spelunk.rules.turn import NoLuck, Turn
from delvekit.games.spelunk.state import State

MOST_REACHES = 12


def traces(book: Book, state: State, room: Chamber, actions: Sequence[Action]) -> Iterator[Trace]:
    for platform in room.platforms:
        if world.is_known(state, platform):
            yield Trace("track", tuple(track(platform)))
    for system in room.systems:
        if world.is_known(state, system) and wiring.is_evident(book, state, system):
            yield from wiring.wires(book, state, system)
    yield from _reaches(book, ruses.as_known(state), room)
    if state.phase == "cave":
        yield from _arcs(book, state, actions)


def _reaches(book: Book, state: State, room: Chamber) -> Iterator[Trace]:
    """In a crowd, those of the nearest."""
    awake = [it for it in state.seen(room.id) if not (it.asleep or (it.status == "stun" and it.status_turns))]
    for monster in sorted(awake, key=lambda it: monsters.gap(it, state.hero))[:MOST_REACHES]:
        yield Trace("reach", tuple(sorted(monsters.reach(Turn(book, state, NoLuck(), []), monster))))


def _arcs(book: Book, state: State, actions: Sequence[Action]) -> Iterator[Trace]:
    """Each jump on offer, straight up as far as it goes."""
    g, who = movement.ground(book, state, state.hero), movement.mover(book, state.hero)
    rises = {leap.step: leap.height for leap in who.leaps} | {"rise": state.motion.rise}
    for action in actions:
        if action.id in rises:
            (x, y), cells = state.hero.tile, [state.hero.tile]
            while len(cells) <= rises[action.id] and g.is_free(x, y - len(cells)):
                cells.append((x, y - len(cells)))
            yield Trace("arc", tuple(cells), action.id)
