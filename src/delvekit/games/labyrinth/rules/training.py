"""Raising a character's figures: the apprentice's bonus, and what experience and gold buy."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.rules.events.party import Trained
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, State, Task

CAP = 5
CAPPED = ("rv", "traps", "gate")
"""These never exceed the `CAP`."""
FIGURES = {"st": "strength", "cb": "combat bonus", "rv": "resistance"}


def change_skill(who: Fighter, name: str, amount: int) -> None:
    value = max(0, who.skill(name) + amount)
    who.skills = who.skills | {name: min(value, CAP) if name in CAPPED else value}


def change_potential(who: Fighter, sun: str, amount: int) -> None:
    """Under one sun, or under "all"."""
    red, yellow, blue = (
        max(0, digit + amount) if sun in (name, "all") else digit
        for digit, name in zip(who.potential, SUNS, strict=True)
    )
    who.potential = red, yellow, blue


def measure(book: Book, who: Fighter, gain: str) -> tuple[str, int]:
    """The name of something that can be raised, and how much of it they have."""
    if gain in FIGURES:
        return FIGURES[gain], getattr(who, gain)
    if gain in SUNS:
        return f"{gain} potential", who.potential[SUNS.index(gain)]
    return book.abilities.get(gain) or f"{book.weapons[gain].name} skill", who.skill(gain)


def _raise_by_one(turn: Turn, who: Fighter, gain: str) -> None:
    if gain in FIGURES:
        setattr(who, gain, getattr(who, gain) + 1)
        who.hp = who.st
    elif gain in SUNS:
        change_potential(who, gain, 1)
    else:
        change_skill(who, gain, 1)
    turn.tell(Trained(who.name, *measure(turn.book, who, gain)))


def bonuses(book: Book, state: State, task: Task) -> Iterator[Action]:
    """An apprentice has learned something already: strength, the primary weapon, or an ability."""
    who = state.get(task.who)
    for gain in ("st", who.weapons[0][0], *ABILITIES):
        yield Action(f"bonus:{gain}", "+1 {} (now {})".format(*measure(book, who, gain)))


def take_bonus(turn: Turn, task: Task, action: str, _: Answers) -> None:
    who = turn.state.get(task.who)
    who.untried = False
    _raise_by_one(turn, who, action.removeprefix("bonus:"))


def price(book: Book, state: State, gain: str) -> tuple[int, int]:
    """Experience and gold. After the first few exits, the experience rises by a tenth each time."""
    base = book.content.prices.cb if gain == "cb" else book.content.prices.usual
    return base + base * max(0, state.exits_made - book.house.cheap_exits) // 10, base


def _can_pay(book: Book, state: State, who: Fighter, gain: str) -> bool:
    xp, gold = price(book, state, gain)
    return who.xp >= xp and who.gold >= gold


def can_train(book: Book, state: State, who: Fighter) -> bool:
    """There are two prices, and neither ST nor CB has a cap."""
    return _can_pay(book, state, who, "st") or _can_pay(book, state, who, "cb")


def lessons(book: Book, state: State, task: Task) -> Iterator[Action]:
    who = state.get(task.who)
    for gain in (*FIGURES, *(weapon.id for weapon in book.arms), *ABILITIES, *SUNS):
        if _can_pay(book, state, who, gain):
            name, now = measure(book, who, gain)
            if gain not in CAPPED or now < CAP:
                dearer = ", for {} experience and {} gold".format(*price(book, state, gain)) if gain == "cb" else ""
                yield Action(f"learn:{gain}", f"+1 {name} (now {now}){dearer}")
    yield Action("done", "Nothing more")


def learn(turn: Turn, task: Task, action: str, _: Answers) -> None:
    if action == "done":
        return
    who, gain = turn.state.get(task.who), action.removeprefix("learn:")
    xp, gold = price(turn.book, turn.state, gain)
    who.xp, who.gold = who.xp - xp, who.gold - gold
    _raise_by_one(turn, who, gain)
    turn.then(task)
