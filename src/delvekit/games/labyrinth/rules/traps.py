"""Traps on doors and chests, and disarming them."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import casting, spells, warnings
from delvekit.games.labyrinth.rules.events.maze import ChestTrapped, Disarmed, DoorTrapped, TrapSprung
from delvekit.games.labyrinth.rules.training import CAP
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, Roll, State, Task, Where


def _table(book: Book, state: State) -> str:
    return book.floors[state.at[0]].level.traps


def are_laid(turn: Turn) -> bool:
    """A pack with no table of traps has none."""
    return _table(turn.book, turn.state) in turn.book.tables


def try_the_door(turn: Turn, where: Where) -> None:
    """As a rule, a new room's door is trapped on a 1."""
    if turn.d6("whether the door is trapped") <= turn.book.floors[where[0]].trapped_doors and are_laid(turn):
        turn.tell(DoorTrapped(where))
        turn.then(Task("disarm"))


def try_the_chest(turn: Turn, opener: str) -> None:
    """As a rule, a chest is trapped on 1 to 3."""
    if turn.d6("whether the chest is trapped") <= turn.book.house.trapped_chests and are_laid(turn):
        turn.tell(ChestTrapped(turn.state.at))
        turn.then(Task("disarm", opener))


def _chance(who: Fighter) -> int:
    """In 6."""
    return min(CAP, who.skill("traps") + who.thief)


def openers(book: Book, state: State, task: Task) -> Iterator[Action]:
    """Anybody may open it, unless it is one examiner's. Of those without the skill, only the toughest is offered."""
    free = state.free
    able = [who for who in free if task.who in ("", who.id)] or free
    toughest = max(able, key=lambda who: who.hp)
    for who in able:
        if chance := _chance(who):
            label = f"{who.name} tries to disarm it ({chance} in 6; ST {who.hp})"
        elif who is toughest:
            label = f"{who.name} opens it anyway (ST {who.hp})"
        else:
            continue
        warning = warnings.of_a_table(book, state, _table(book, state), who, "The trap")
        yield Action(f"open:{who.id}", label, warning=warning, actor=who.name, likeness=who.likeness(book))
    if any("thief" in who.usable for who in free):
        yield from (cast for cast in casting.offers(book, state, free, "leisure") if cast.id.startswith("cast:thief:"))


def disarm(turn: Turn, task: Task, action: str, _: Answers) -> None:
    """On a D6 of their Traps or less. Otherwise it springs on them."""
    if action.startswith("cast:"):
        turn.then(task)
        spells.begin(turn, action)
        return
    who = turn.state.get(action.removeprefix("open:"))
    chance, who.thief = _chance(who), 0
    if chance and (face := turn.d6(f"{who.name} disarming the trap")) <= chance:
        turn.tell(Disarmed(who.name, face, chance))
    else:
        turn.tell(TrapSprung(who.name))
        turn.then(Roll(_table(turn.book, turn.state), who.id))
