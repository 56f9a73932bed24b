"""What the tracker does unasked: it rolls for wanderers, and tells of the dark and of the time."""

from collections.abc import Iterator
from contextlib import contextmanager

from delvekit.games.expedition.rules import lights, rests, wanderers
from delvekit.games.expedition.rules.events.clock import LeftInTheDark, Struck
from delvekit.games.expedition.rules.events.fights import WanderersCame
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import DAY, State


def is_in_the_dark(state: State) -> bool:
    return state.indoors and not lights.is_lit(state)


def spend_time(turn: Turn, *, on_road: bool = False) -> bool:
    """One Round or Turn. Says whether wandering monsters came."""
    rests.explore(turn)
    if have_come := wanderers.come(turn, on_road=on_road):
        turn.tell(WanderersCame())
    return have_come


@contextmanager
def keeping_watch(turn: Turn) -> Iterator[None]:
    """Around a move. A party that lost its way in the dark finds it again by any light."""
    state = turn.state
    minute, was_lit = state.minute, lights.is_lit(state)
    yield
    if was_lit and is_in_the_dark(state):
        turn.tell(LeftInTheDark())
    if not was_lit and state.indoors and lights.is_lit(state):
        state.off_course = False
    if state.minute != minute:
        turn.tell(Struck(state.minute, new_day=state.minute // DAY != minute // DAY))
