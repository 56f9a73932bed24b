"""The marching order: setting it, and coming back into it."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from delvekit.core.actions import Action, Option, Ranks
from delvekit.core.grammar import listed
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.events.party import FrontRankSet, Rejoined
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import NO_PLACE, Fighter, State, Task

LEAST_IN_FRONT = 2
Marcher = tuple[int, str, str, str, str, int, int, tuple[str, ...]]
AS_MARCHING = attrgetter("slot", "id", "name", "race", "monster", "hp", "cb", "known")


def form_up(turn: Turn) -> None:
    """The marching order is kept from one adventure to the next, unless there are newcomers."""
    if any(who.home == NO_PLACE for who in turn.state.free):
        put_the_strongest_in_front(turn.state)
        turn.then(Task("order"))


def put_the_strongest_in_front(state: State) -> None:
    """Magic counts against them, since spells are cast from the second rank."""
    free = state.free
    ranks.line_up(sorted(free, key=lambda who: -(who.st + who.cb - sum(who.potential) / 3)))
    for who in free:
        who.home = who.slot


def reordering(book: Book, state: State, group: str = "Party") -> Action | None:
    """One who is alone has no order to change."""
    return _reordering(book, tuple(map(AS_MARCHING, state.party)), group)


@lru_cache(maxsize=256)
def _reordering(book: Book, party: tuple[Marcher, ...], group: str) -> Action | None:
    places, options = [""] * ranks.PLACES, []
    for slot, key, name, race, monster, hp, cb, spells in sorted(party):
        if slot != NO_PLACE:
            places[slot] = key
            options.append(_option(book, key, name, race, monster, hp, cb, bool(spells)))
    if len(options) < LEAST_IN_FRONT:
        return None
    field = Ranks("order", "Marching order", tuple(places), tuple(options), ranks.WIDTH, LEAST_IN_FRONT)
    return Action("order", "Change the marching order", group, "", (field,))


@lru_cache(maxsize=1024)
def _option(book: Book, key: str, name: str, race: str, monster: str, hp: int, cb: int, casts: bool) -> Option:
    about = f"ST {hp}, {cb:+} to blows{', spells' if casts else ''}"
    return Option(key, name, about, likeness=book.likeness(key, name, race, monster))


def choices(book: Book, state: State) -> list[Action]:
    rows = groupby(ranks.standing(state.party), lambda who: who.slot // ranks.WIDTH)
    shown = "; then ".join(listed(who.name for who in rank) for _, rank in rows)
    keep, change = Action("keep-order", f"The strongest in front: {shown}"), reordering(book, state)
    return [keep, change] if change else [keep]


def choose(turn: Turn, _: Task, __: str, values: Answers) -> None:
    set_order(turn, values.get("order", ()))


def set_order(turn: Turn, order: tuple[str, ...]) -> None:
    party = turn.state.party
    for who in party:
        if who.id in order:
            who.slot = who.home = order.index(who.id)
    turn.tell(FrontRankSet(tuple([who.name for who in ranks.standing(party) if who.slot < ranks.WIDTH])))


def _can_rejoin(state: State, who: Fighter) -> bool:
    """One who was teleported waits on their tile, and a captive until the Black Gate falls."""
    if who.status == "away":
        return who.waits_at == state.at
    return who.status == "captive" and state.gate == "destroyed"


def rejoin(turn: Turn) -> None:
    state = turn.state
    for who in state.party:
        if who.status and _can_rejoin(state, who):
            who.status, who.waits_at = "", None
            turn.tell(Rejoined(who.name, state.at))
            ranks.march(state.party)
