"""Setting the marching order."""

from functools import lru_cache
from itertools import groupby

from delvekit.core.actions import Action, Option, Ranks
from delvekit.core.grammar import listed
from delvekit.games.labyrinth import ranks
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import State, Task
from delvekit.games.labyrinth.turn import Answers, Turn


def form_up(turn: Turn, task: Task) -> None:
    """The marching order is kept from one adventure to the next, unless there are newcomers."""
    free = turn.state.free
    if any(who.home < 0 for who in free):
        ranks.line_up(sorted(free, key=lambda who: -(who.st + who.cb - sum(who.potential) / 3)))
        for who in free:
            who.home = who.slot
        turn.then(*[Task("order")] * (not task.n))


def order_action(book: Book, state: State) -> Action:
    return _order_action(*[(w.slot, w.id, w.name, w.hp, w.cb, not w.known) for w in state.party if w.slot >= 0])


@lru_cache(maxsize=64)
def _order_action(*present: tuple[int, str, str, int, int, bool]) -> Action:
    places, options = [""] * ranks.PLACES, []
    for slot, key, name, hp, cb, no_spells in sorted(present):
        places[slot] = key
        options.append(Option(key, name, f"ST {hp}, CB {cb}" if no_spells else f"ST {hp}, CB {cb}, spells"))
    field = Ranks("order", "Marching order", tuple(places), tuple(options), ranks.WIDTH, min(2, len(options)))
    return Action("order", "Change the marching order", "Party", fields=(field,))


def orders(book: Book, state: State, _: Task) -> list[Action]:
    rows = groupby(ranks.standing(state.party), lambda who: who.slot // ranks.WIDTH)
    shown = "; then ".join(listed(who.name for who in rank) for _, rank in rows)
    return [Action("keep-order", f"The strongest in front: {shown}"), order_action(book, state)]


def set_order(turn: Turn, _: Task, action: str, values: Answers) -> None:
    order, party = values.get("order", ()), turn.state.party
    for who in party:
        if who.id in order:
            who.slot = who.home = order.index(who.id)
    turn.say("In front: {}.", listed([who.name for who in ranks.standing(party) if who.slot < ranks.WIDTH]))
