"""Passing things between characters. What has already changed its wearer stays with them."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Choice, Number, Option
from delvekit.core.grammar import a
from delvekit.games.labyrinth import treasure
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.schema import Item
from delvekit.games.labyrinth.state import Fighter, State, Task
from delvekit.games.labyrinth.turn import Answers, Turn

HAND_OVER = Action("hand-over", "Hand something over", "Party")


def is_loose(item: Item) -> bool:
    return item.potion or not item.effects


def is_possible(book: Book, state: State) -> bool:
    """Gold changes hands only outside, since inside it is spent in common."""
    free = state.free
    for who in free:
        for _, plus in who.weapons:
            if plus:
                return len(free) > 1
        if (who.gold and not state.inside) or (who.items and any(is_loose(book.items[key]) for key in who.items)):
            return len(free) > 1
    return False


def offers(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("done", "Nothing more")
    for who in state.free:
        others = tuple(Option(other.id, other.name) for other in state.free if other is not who)
        to = Choice("to", "To", others[0].id, others)
        for hand, held in enumerate(who.weapons):
            if held[1]:
                yield Action(f"weapon:{hand}:{who.id}", f"{who.name}'s {book.weapon_name(held)}", fields=(to,))
        for key in dict.fromkeys(who.items):
            if is_loose(book.items[key]):
                yield Action(f"item:{key}:{who.id}", f"{who.name}'s {book.items[key].name}", fields=(to,))
        if who.gold and not state.inside:
            amount = Number("gold", "Gold", who.gold, 1, who.gold, "How much changes hands.")
            yield Action(f"gold:some:{who.id}", f"{who.name}'s gold ({who.gold} in all)", fields=(to, amount))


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
