"""Passing things between characters."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from delvekit.core.actions import Action, Choice, Number, Option
from delvekit.core.grammar import a
from delvekit.games.labyrinth import treasure
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.schema import Item
from delvekit.games.labyrinth.state import Fighter, State, Task
from delvekit.games.labyrinth.turn import Answers, Turn

ID_AND_NAME = attrgetter("id", "name")
HAND_OVER = Action("hand-over", "Hand something over", "Party")


def is_possible(book: Book, state: State, free: list[Fighter]) -> bool:
    """Gold changes hands only outside, since inside it is spent in common."""
    for who in free:
        for _, plus in who.weapons:
            if plus:
                return len(free) > 1
        if (who.items and not book.loose.isdisjoint(who.items)) or (who.gold and not state.inside):
            return len(free) > 1
    return False


def offers(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("done", "Nothing more")
    free = state.free
    takers = _takers(tuple(map(ID_AND_NAME, free)))
    for who in free:
        for hand, held in enumerate(who.weapons):
            if held[1]:
                label = f"{who.name}'s {book.weapon_name(held)}"
                yield Action(f"weapon:{hand}:{who.id}", label, "", "", takers[who.id])
        for key in dict.fromkeys(who.items) if who.items else ():
            if key in book.loose:
                label = f"{who.name}'s {book.items[key].name}"
                yield Action(f"item:{key}:{who.id}", label, "", "", takers[who.id])
        if who.gold and not state.inside:
            amount = Number("gold", "Gold", who.gold, 1, who.gold, "How much changes hands.")
            label = f"{who.name}'s gold ({who.gold} in all)"
            yield Action(f"gold:some:{who.id}", label, fields=(*takers[who.id], amount))


@lru_cache(maxsize=256)
def _takers(names: tuple[tuple[str, str], ...]) -> dict[str, tuple[Choice]]:
    """For each giver, the field that asks who is to have it."""
    options = [Option(key, name) for key, name in names]
    others = {key: (*options[:n], *options[n + 1 :]) for n, (key, _) in enumerate(names)}
    return {key: (Choice("to", "To", rest[0].id, rest),) for key, rest in others.items()}


def hand_over(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == "done":
        return
    kind, key, owner = action.split(":")
    giver, taker = turn.state.get(owner), turn.state.get(values["to"])
    if kind == "gold":
        giver.gold, taker.gold = giver.gold - values["gold"], taker.gold + values["gold"]
        turn.say("{} gives {} {} gold.", giver.name, taker.name, values["gold"])
    elif kind == "item":
        _pass_item(turn, giver, taker, turn.book.items[key])
    else:
        _pass_weapon(turn, giver, taker, int(key))
    turn.then(task)


def _pass_item(turn: Turn, giver: Fighter, taker: Fighter, item: Item) -> None:
    """Its uses go with it, so a spent ring stays spent. Of two alike, it takes the larger half."""
    if item.id in giver.uses:
        uses = -(-giver.uses[item.id] // giver.items.count(item.id))
        giver.uses = giver.uses | {item.id: giver.uses[item.id] - uses}
        taker.uses = taker.uses | {item.id: taker.uses.get(item.id, 0) + uses}
    giver.part_with(item.id)
    taker.items += (item.id,)
    turn.say("{} gives {} {}.", giver.name, taker.name, a(item))


def _pass_weapon(turn: Turn, giver: Fighter, taker: Fighter, hand: int) -> None:
    """One whose hands are full gives a weapon back."""
    held = giver.weapons[hand]
    back = treasure.drop_weapon(taker, held[0])
    taker.weapons = (held, *taker.weapons)
    giver.weapons = (*giver.weapons[:hand], *([back] if back else []), *giver.weapons[hand + 1 :])
    swap = f", and takes the {turn.book.weapon_name(back)}" if back else ""
    turn.say("{} gives {} the {}{}.", giver.name, taker.name, turn.book.weapon_name(held), swap)
