"""Spells and potions outside a fight, and what becomes of the fallen after one."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import listed
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import casting, ranks, spells, treasure, warnings
from delvekit.games.labyrinth.rules.events.party import BelongingsGathered, Inherited, StoneForEver
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, Give, State, Task

DONE = Action("done", "Nothing more")


def any_at_hand(book: Book, state: State, free: list[Fighter]) -> bool:
    for who in free:
        if who.items and not book.tonics.isdisjoint(who.items):
            return True
    return casting.can_cast(book, state, free, "leisure")


def at_hand(book: Book, state: State) -> Iterator[Action]:
    free = state.free
    yield from casting.offers(book, state, free, "leisure")
    for who in free:
        for key in dict.fromkeys(who.items):
            if key in book.tonics:
                item = book.items[key]
                label = f"{who.name} drinks the {item.name} ({item.text})"
                warning = warnings.of_wounds("It", book.usual_harm.of(item.effects), who)
                yield Action(f"drink:{key}:{who.id}", label, "Potions", warning, actor=who.name)


def magic(book: Book, state: State) -> Iterator[Action]:
    yield DONE
    yield from at_hand(book, state)


def cures(book: Book, state: State) -> Iterator[Action]:
    """While monsters hesitate, there is time for nothing else."""
    yield DONE
    yield from (action for action in at_hand(book, state) if action.id.split(":")[1] in book.cures)


def use_magic(turn: Turn, task: Task, action: str, _: Answers) -> None:
    if action == DONE.id:
        return
    turn.then(task)
    verb, source, owner = action.split(":")
    if verb == "cast":
        spells.begin(turn, action)
    else:
        turn.state.get(owner).part_with(source)
        turn.befall(owner, turn.book.items[source].effects, source)


def last_rites(book: Book, state: State) -> Iterator[Action]:
    if state.fallen:
        yield from casting.offers(book, state, state.free, "aftermath")
    statues = [who.name for who in state.party if who.status == "stone"]
    yield Action("done", "Leave the fallen", warning=f"{listed(statues)} will be stone for ever." if statues else "")


def save_or_bury(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == "done":
        bury(turn)
    else:
        use_magic(turn, task, action, values)


def bury(turn: Turn) -> None:
    """Whoever is still stone is dead."""
    state = turn.state
    for who in state.fallen:
        state.party.remove(who)
        if not who.monster:
            state.buried += ((who.name, who.lost_to),)
        if who.status == "stone":
            turn.tell(StoneForEver(who.name, state.at))
        _inherit(turn, who)
    ranks.march(state.party)


def _inherit(turn: Turn, dead: Fighter) -> None:
    """The survivors keep the gold and jewels, and such magic as can be passed on. The strongest takes the items."""
    purse, items = dead.gold + sum(dead.jewels), [key for key in dead.items if key in turn.book.loose]
    weapons = [Give(kind, plus) for kind, plus in dead.weapons if plus]
    if purse or items or weapons:
        turn.tell(BelongingsGathered(dead.name))
    treasure.share_gold(turn, purse)
    if items:
        heir = max(turn.state.free, key=lambda who: who.hp)
        heir.items += tuple(items)
        for key, uses in dead.uses.items():
            if key in items:
                heir.add_uses(key, uses)
        turn.tell(Inherited(heir.name, tuple(turn.book.items[key] for key in items)))
    turn.then(*weapons)
