"""Passing things between characters."""

from functools import lru_cache
from math import ceil

from delvekit.core.actions import Action, Choice, Number, Option
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Item
from delvekit.games.labyrinth.rules import arms
from delvekit.games.labyrinth.rules.events.party import GoldHanded, ItemHanded, WeaponHanded
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, State, Task

HAND_OVER = Action("hand-over", "Hand something over", "Party")
DONE = Action("done", "Nothing more")


def is_possible(book: Book, state: State, free: list[Fighter]) -> bool:
    """Magic weapons and loose items change hands anywhere. Gold does only outside, as inside it is spent in common."""
    if len(free) > 1:
        for who in free:
            if (who.items and not book.loose.isdisjoint(who.items)) or (who.gold and not state.inside):
                return True
            for _, plus in who.weapons:
                if plus:
                    return True
    return False


@lru_cache(maxsize=64)
def _takers(named: tuple[tuple[str, str], ...]) -> tuple[Choice, ...]:
    """For each of these ids and names, the field that asks which of the others gets the thing."""
    everyone = tuple(Option(key, name) for key, name in named)
    others = (everyone[:number] + everyone[number + 1 :] for number in range(len(everyone)))
    return tuple(Choice("to", "To", options[0].id, options) for options in others)


def offers(book: Book, state: State) -> list[Action]:
    free, found = state.free, [DONE]
    for who, to in zip(free, _takers(tuple([(who.id, who.name) for who in free])), strict=True):
        for hand, held in enumerate(who.weapons):
            if held[1]:
                label = f"{who.name}'s {book.weapon_name(held)}"
                found.append(Action(f"weapon:{hand}:{who.id}", label, fields=(to,), actor=who.name))
        for key in dict.fromkeys(who.items):
            if key in book.loose:
                label = f"{who.name}'s {book.items[key].name}"
                found.append(Action(f"item:{key}:{who.id}", label, fields=(to,), actor=who.name))
        if who.gold and not state.inside:
            amount = Number("gold", "Gold", who.gold, 1, who.gold, "How much changes hands.")
            label = f"{who.name}'s gold ({who.gold} in all)"
            found.append(Action(f"gold:some:{who.id}", label, fields=(to, amount), actor=who.name))
    return found


def hand_over(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == DONE.id:
        return
    kind, key, owner = action.split(":")
    giver, taker = turn.state.get(owner), turn.state.get(values["to"])
    if kind == "gold":
        giver.gold, taker.gold = giver.gold - values["gold"], taker.gold + values["gold"]
        turn.tell(GoldHanded(giver.name, taker.name, values["gold"]))
    elif kind == "item":
        _pass_item(turn, giver, taker, turn.book.items[key])
    else:
        _pass_weapon(turn, giver, taker, int(key))
    turn.then(task)


def _pass_item(turn: Turn, giver: Fighter, taker: Fighter, item: Item) -> None:
    """Its uses go with it, so a spent ring stays spent. Of two alike, it takes the larger half."""
    if item.id in giver.uses:
        uses = ceil(giver.uses[item.id] / giver.items.count(item.id))
        giver.add_uses(item.id, -uses)
        taker.add_uses(item.id, uses)
    giver.part_with(item.id)
    taker.items += (item.id,)
    turn.tell(ItemHanded(giver.name, taker.name, item))


def _pass_weapon(turn: Turn, giver: Fighter, taker: Fighter, hand: int) -> None:
    """One whose hands are full gives a weapon back."""
    book, held = turn.book, giver.weapons[hand]
    back = arms.free_a_hand(taker, held[0])
    taker.weapons = (held, *taker.weapons)
    giver.weapons = giver.weapons[:hand] + ((back,) if back else ()) + giver.weapons[hand + 1 :]
    turn.tell(WeaponHanded(giver.name, taker.name, book.weapon_name(held), book.weapon_name(back) if back else None))
