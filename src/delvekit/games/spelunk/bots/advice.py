"""What to do next, from what the player knows: the rooms seen, no unspotted ruse, and no dice to come."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from typing import NamedTuple

from delvekit.core.grammar import capital, counted, the
from delvekit.core.kernel import Engine
from delvekit.games.spelunk.bots import deeds, guided
from delvekit.games.spelunk.bots.deeds import Deed
from delvekit.games.spelunk.bots.itinerary import Guide
from delvekit.games.spelunk.bots.positions import Budget, OutOfBudget
from delvekit.games.spelunk.content.book import Book, name_of
from delvekit.games.spelunk.rules import bearings, choices, ruses, world
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.rules.turn import NoLuck
from delvekit.games.spelunk.state import State

BUDGET, EACH_TRY = 30_000, 4_000
MOST_DEEDS = 3
"""The deeds that are tried, if the nearest turn out not to be possible."""


class Advice(NamedTuple):
    deed: Deed
    moves: tuple[str, ...]


def advise(book: Book, known: State) -> Advice | None:
    """A deed that brings the prize nearer or shows more of the cave, and moves that do it if no die goes badly."""
    budget = Budget(BUDGET)
    guide = Guide(book, budget, knows_all=False)
    with suppress(OutOfBudget):
        for plan in islice(guide.next_steps(known), MOST_DEEDS):
            for temper in (guided.TIMID, guided.CAREFUL):
                with suppress(OutOfBudget):
                    if win := guided.Search(guide, budget.share(EACH_TRY), temper).run(known, NoLuck(), plan):
                        return Advice(plan[0].deed, tuple(move for move, _ in win.trail))
                    break
    return None


def hints(rules: Engine[Book, State], state: State) -> Sequence[str]:
    """What to aim for, then what that takes, and then the next turn's worth of moves."""
    book = rules.book
    if state.outcome:
        return ["The game is over."]
    if state.phase != "cave":
        return ["Hints are for the cave itself. Ask again when you are on your way through it."]
    known = ruses.as_known(state)
    if not (advice := advise(book, known)):
        return [
            "From what you know, no way on turns up. There may be a hidden one, or one that takes a shop, a pail or "
            "a friend's shoulders. You can also undo a few moves."
        ]
    after, labels, last_told = known.copy(), list[str](), None
    for move in advice.moves:
        if last_told is None and not move.startswith("end"):
            last_told = after.turn
        if last_told is None or after.turn == last_told:
            labels.append(next(action.label for action in choices.actions(book, after) if action.id == move))
        KERNEL.apply(book, after, move, {}, NoLuck())
    turns, loss = after.turn - known.turn + 1, known.hero.hp - after.hero.hp
    time = "It can be done in this turn" if turns == 1 else f"It can be done in {counted(turns, 'turn')}"
    return [
        f"{_aim(book, known, advice.deed)}.",
        f"{time}, {f'for {loss} health' if loss > 0 else 'with no loss of health'}, if nothing takes you by surprise.",
        f"Next: {'; '.join(_runs(labels))}.",
    ]


def _aim(book: Book, state: State, deed: Deed) -> str:
    room, hero = world.room_of(book, state, deed.spot[0]), state.hero
    where = bearings.roughly(hero.tile, deed.spot[1:]) if room.id == hero.room else f"in {room.mention}"
    if deed.verb == "exit":
        return f"The prize is yours, and there is a way out. Make for the entrance, {where}"
    if deed.verb == "take":
        return f"Take {the(book.treasures[deed.subject])}, {where}"
    fixture = book.caves[state.cave].fixtures[deed.subject]
    if deed.verb == "explore":
        return f"Go through the unexplored {name_of(fixture.thing)}, {where}"
    if deed.verb == "slay":
        return f"Kill {book.mention(fixture)}, {where}"
    verb = deeds.means(book, state, deed)[0][0].partition(":")[0]
    return f"{capital(verb)} {book.mention(fixture)}, {where}"


def _runs(labels: Sequence[str]) -> Iterator[str]:
    for label, run in groupby(labels):
        times = len(list(run))
        yield label[0].lower() + label[1:] + ("" if times == 1 else " twice" if times == 2 else f" {times} times")
