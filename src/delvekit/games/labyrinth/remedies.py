"""Spells and potions outside a fight, and saving the fallen just after one."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import listed
from delvekit.games.labyrinth import effects, perils, spells, treasure
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import Fighter, State, Task
from delvekit.games.labyrinth.turn import Turn

AT_LEISURE = ("other",)


def magic_actions(book: Book, state: State, task: Task) -> Iterator[Action]:
    """With a `key`, monsters are waiting, and there is time only for cures."""
    yield Action("done", "Nothing more")
    offers = at_hand(book, state, state.free)
    yield from (action for action in offers if action.id.split(":")[1] in book.cures) if task.key else offers


def at_hand(book: Book, state: State, free: list[Fighter]) -> Iterator[Action]:
    yield from spells.actions(book, state, free, AT_LEISURE)
    for who in free:
        for key in dict.fromkeys(who.items) if who.items else ():
            if key in book.tonics:
                item = book.items[key]
                warning = perils.could_kill("It", [who]) if perils.is_fatal(book.usual_harm_of(item), who) else ""
                label = f"{who.name} drinks the {item.name} ({item.text})"
                yield Action(f"drink:{key}:{who.id}", label, "Potions", warning)


def use_magic(turn: Turn, task: Task, action: str, _: object) -> None:
    verb, _, key = action.partition(":")
    if verb == "done":
        return
    turn.then(task)
    if verb == "cast":
        spells.begin(turn, key)
    else:
        potion, who = key.split(":")[0], turn.state.get(key.split(":")[1])
        who.part_with(potion)
        effects.queue(turn, who, turn.book.items[potion].effects)


def aftermath_actions(book: Book, state: State, _: Task) -> list[Action]:
    fallen = any(who.status in ("dead", "stone") for who in state.party)
    statues = listed(who.name for who in state.party if who.status == "stone")
    return [
        *(spells.actions(book, state, state.free, ("aftermath",)) if fallen else ()),
        Action("done", "Leave the fallen", warning=f"{statues} will be stone for ever." if statues else ""),
    ]


def aftermath(turn: Turn, task: Task, action: str, values: object) -> None:
    if action == "done":
        treasure.bury(turn)
    else:
        use_magic(turn, task, action, values)
