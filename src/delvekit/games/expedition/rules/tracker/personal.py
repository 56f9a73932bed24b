"""What happens to one character at a real table, in a fight or out of it."""

from collections.abc import Iterator
from typing import get_args

from delvekit.core.actions import Action, Choice, Number, Option
from delvekit.core.grammar import capital
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import harm, marching, muster, powers
from delvekit.games.expedition.rules.events.party import NothingToHeal
from delvekit.games.expedition.rules.turn import USUAL, Answers, Edge, Turn
from delvekit.games.expedition.state import State

PASSION = Choice("passion", "Passion", "none", tuple(Option(key, capital(key)) for key in ("none", *muster.PASSIONS)))
AGAINST = Number("against", "Against", USUAL, 2, 30)
EDGE = Choice("edge", "Roll", "plain", tuple(Option(key, capital(key)) for key in get_args(Edge)))
DAMAGE = Number("amount", "Damage", 1, -99, 99, "Armour takes it first. Less than 0 heals.")


def actions(book: Book, state: State) -> Iterator[Action]:
    if not state.party:
        return
    who = Choice("who", "Who", state.party[0].id, marching.as_options(book, state.party))
    yield Action("check", "Check", "Rolls", fields=(who, PASSION, AGAINST, EDGE))
    yield Action("wound", "Wound or heal", "Records", fields=(who, DAMAGE))
    if ready := tuple(Option(power.id, power.label) for power in powers.actions(book, state)):
        yield Action("power", "Magic", "Records", fields=(Choice("power", "Which", ready[0].id, ready),))


def check(turn: Turn, values: Answers) -> None:
    passion = None if values["passion"] == "none" else values["passion"]
    turn.check(turn.state.member(values["who"]), passion, "a Check", values["against"], edge=values["edge"])


def wound_or_heal(turn: Turn, values: Answers) -> None:
    """A wound lets the next Rest heal, as a fight does. Healing brings round one who is out."""
    who, amount = turn.state.member(values["who"]), values["amount"]
    if amount > 0:
        turn.state.may_heal = True
        harm.strike(turn, who, amount, source="")
    elif amount < 0 and not who.wounds:
        turn.tell(NothingToHeal(who.name))
    elif amount < 0:
        harm.heal(turn, who, -amount)
        who.out = False
        harm.keep_alive(turn.book, who)
