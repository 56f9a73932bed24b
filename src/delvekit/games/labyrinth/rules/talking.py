"""Negotiation and bribery."""

from collections.abc import Iterator
from math import ceil
from operator import attrgetter

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import meetings, warnings
from delvekit.games.labyrinth.rules.events.fights import AGREED, BribeOffered, Negotiated
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, State, Task

BY_STRENGTH = attrgetter("st")
WAYS_TO_REACH = {total: sum(a + b >= total for a in range(1, 7) for b in range(1, 7)) for total in range(2, 14)}
"""Of the 36 throws of 2D6."""


def will_talk(book: Book, state: State) -> bool:
    return book.talkers.issuperset([foe.monster for foe in state.foes])


def strongest(state: State) -> Fighter:
    return max(state.foes, key=BY_STRENGTH)


def nv(book: Book, state: State) -> int:
    return (book.monsters[strongest(state).monster].nv or 0) + book.floors[state.at[0]].level.nv


def _negotiation_bonus(book: Book, state: State) -> int:
    """The best negotiator speaks."""
    best = max([who.skills.get("negotiation", 0) for who in state.free])
    return best + book.house.negotiation + state.met.bonus - nv(book, state)


def chance_of_agreement(book: Book, state: State, plus: int = 0) -> int:
    """In 36."""
    return WAYS_TO_REACH[max(2, min(13, AGREED - plus - _negotiation_bonus(book, state)))]


def negotiate(turn: Turn) -> None:
    """There is one try. Monsters that are cowed give up a quarter of their gold."""
    state = turn.state
    attempt = Negotiated(sum(turn.dice.several(2, 6, "negotiation")), _negotiation_bonus(turn.book, state))
    state.met.talked = True
    turn.dice.settled("they are cowed" if attempt.cowed else "they agree" if attempt.passed else "they refuse")
    turn.tell(attempt)
    if attempt.passed:
        meetings.agree(turn, quarters=1 if attempt.cowed else 0)
    else:
        turn.then(Task("meeting"))


def purse(state: State) -> int:
    return sum([who.gold for who in state.free])


def can_pay(book: Book, state: State) -> bool:
    return bool(book.bribes) and book.bribes[0][0] <= purse(state)


def bribes(book: Book, state: State) -> Iterator[tuple[int, int]]:
    """Each sum that the party has, and the most that the die may show, where that is better than for a smaller sum."""
    best, held = 0, purse(state)
    if not book.bribes or held < book.bribes[0][0]:
        return
    pride = strongest(state).st + nv(book, state)
    column = len([top for top in book.content.bribery.columns if pride > top])
    for gold, row in book.bribes:
        if gold > held:
            return
        if (chance := min(6, row[column] + state.met.sway)) > best:
            best = chance
            yield gold, chance


def offers(book: Book, state: State) -> Iterator[Action]:
    peril = warnings.of_the_monsters(book, state, strikers=[]).next_phase
    for gold, chance in bribes(book, state):
        yield Action(f"offer:{gold}", f"{gold} gold ({chance} in 6)", warning=peril if chance < 6 else "")
    yield Action("back", "Offer nothing")


def bribe(turn: Turn, _: Task, action: str, __: Answers) -> None:
    """There is one try. Monsters that refuse keep the gold while they live, and strike first."""
    state = turn.state
    if action == "back":
        turn.then(Task("meeting"))
        return
    gold = int(action.removeprefix("offer:"))
    needed = dict(bribes(turn.book, state))[gold]
    pay_in_equal_shares(state, gold)
    attempt = BribeOffered(gold, turn.d6("the bribe"), needed)
    turn.dice.settled("they stand aside" if attempt.passed else "they strike first")
    turn.tell(attempt)
    if attempt.passed:
        meetings.agree(turn)
    else:
        state.met.bribe = gold
        turn.then(Task("battle"))


def pay_in_equal_shares(state: State, owed: int) -> None:
    """The poorest pay first, so that the others make up what they lack."""
    payers = sorted(state.free, key=lambda who: who.gold)
    for number, who in enumerate(payers):
        share = min(who.gold, ceil(owed / (len(payers) - number)))
        who.gold, owed = who.gold - share, owed - share
