"""Gear: slots, the shop, and the usual kit.

An order is a count for each supply, and for each of "armour_WHO" and "shield_WHO", as in the shop's form.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import get_args

from delvekit.core.actions import Action, Field, Number, Tally
from delvekit.core.errors import IllegalAction
from delvekit.core.grammar import capital
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Gear, Supply
from delvekit.games.expedition.rules import experience
from delvekit.games.expedition.rules.events.travels import Bought, Gathered, LeftLying, Unloaded
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import POSTS, State

SLOTS, SHIELD, ARMOUR_A_POINT = 10, 10, 10
POINTS_A_PIECE, MOST_PIECES, MOST_BOUGHT = 3, 5, 99
SUPPLIES: tuple[Supply, ...] = get_args(Supply)
Order = Mapping[str, int]


def capacity(state: State) -> int:
    return SLOTS * len(state.party)


def slots_filled(book: Book, state: State) -> int:
    """Supplies stack. A weapon and a shield take a slot each, and so does each piece of armour."""
    arms = [_pieces(who.armour) + (2 if who.shield else 1) for who in state.party]
    return sum(arms) + sum([_stacks(book.gear[key], count) for key, count in state.supplies.items() if count])


def _pieces(armour: int) -> int:
    return ceil(armour / POINTS_A_PIECE)


def _stacks(gear: Gear, count: int) -> int:
    return ceil(count / gear.stack)


def _free_slots(book: Book, state: State) -> int:
    return capacity(state) - slots_filled(book, state)


def _room_for(gear: Gear, held: int, free_slots: int) -> int:
    """How many more would fit, in those slots and in the last stack."""
    return max(0, (free_slots + _stacks(gear, held)) * gear.stack - held)


def gather(turn: Turn, supplies: Mapping[Supply, int]) -> None:
    """Take as much as there are slots for."""
    for supply, count in supplies.items():
        gear = turn.book.gear[supply]
        if taken := min(count, _room_for(gear, turn.state.have(supply), _free_slots(turn.book, turn.state))):
            turn.state.supplies[supply] = turn.state.have(supply) + taken
            turn.tell(Gathered(gear, taken))
        if taken < count:
            turn.tell(LeftLying(gear, count - taken))


def purse(state: State) -> int:
    return state.gold + state.treasure


def shop(book: Book, state: State) -> Action:
    fields: list[Field] = [_ware(gear, state.have(gear.id)) for gear in book.content.gear]
    for who in state.party:
        if points := book.classes[who.calling].armour_cap - who.armour:
            fields.append(_arms("armour", who.id, who.name, points, "It is lost before Health.", ARMOUR_A_POINT))
        if not who.shield:
            fields.append(_arms("shield", who.id, who.name, 1, "+1 Defense.", SHIELD))
    gold = Tally("gold", "Gold", purse(state))
    return Action("shop", "Buy what you choose", "Town", fields=tuple(fields), tallies=(gold,))


@lru_cache(maxsize=512)
def _ware(gear: Gear, held: int) -> Number:
    about = f"You have {held}; {gear.stack} to a slot."
    return Number(gear.id, capital(gear.name), 0, 0, MOST_BOUGHT, about, {"gold": gear.cost}, group="Supplies")


@lru_cache(maxsize=256)
def _arms(ware: str, who: str, name: str, most: int, about: str, cost: int) -> Number:
    return Number(f"{ware}_{who}", f"{capital(ware)} for {name}", 0, 0, most, about, {"gold": cost}, group="Arms")


def _bill(book: Book, state: State, order: Order) -> Bought:
    supplies = tuple((gear, order[key]) for key, gear in book.gear.items() if order.get(key))
    armour = sum(order.get(f"armour_{who.id}", 0) for who in state.party)
    shields = sum(order.get(f"shield_{who.id}", 0) for who in state.party)
    cost = sum(gear.cost * count for gear, count in supplies) + armour * ARMOUR_A_POINT + shields * SHIELD
    return Bought(cost, supplies, armour, shields)


def price(book: Book, state: State, order: Order) -> int:
    return _bill(book, state, order).amount


def _slots_with(book: Book, state: State, order: Order) -> int:
    laden = state.copy()
    _stow(laden, order)
    return slots_filled(book, laden)


def fits(book: Book, state: State, order: Order) -> bool:
    """A party that is overloaded already may still buy what takes no further slot."""
    return _slots_with(book, state, order) <= max(capacity(state), slots_filled(book, state))


def buy(turn: Turn, order: Order) -> None:
    book, state = turn.book, turn.state
    if not fits(book, state, order):
        raise IllegalAction(f"That takes {_slots_with(book, state, order)} slots, and the party has {capacity(state)}.")
    _stow(state, order)
    bill = _bill(book, state, order)
    turn.tell(bill)
    spend(turn, bill.amount)


def _stow(state: State, order: Order) -> None:
    for supply in SUPPLIES:
        state.supplies[supply] = state.have(supply) + order.get(supply, 0)
    for who in state.party:
        points = order.get(f"armour_{who.id}", 0)
        who.armour += points
        who.armour_left += points
        if order.get(f"shield_{who.id}"):
            who.shield = True


def spend(turn: Turn, cost: int) -> None:
    """Treasure goes before gold, since only treasure is experience."""
    state = turn.state
    from_treasure = min(cost, state.treasure)
    state.treasure -= from_treasure
    state.gold -= cost - from_treasure
    if from_treasure:
        experience.earn(turn, from_treasure)


def unloading(book: Book, state: State) -> Action:
    fields = tuple([_spare(key, book.gear[key].name, held) for key, held in state.supplies.items() if held])
    return Action("unload", "Leave supplies behind, to free slots", "Town", fields=fields)


@lru_cache(maxsize=512)
def _spare(supply: Supply, name: str, held: int) -> Number:
    return Number(supply, capital(name), 0, 0, held)


def unload(turn: Turn, values: Answers) -> None:
    state = turn.state
    state.supplies = {key: count - values.get(key, 0) for key, count in state.supplies.items()}
    turn.tell(Unloaded(slots_filled(turn.book, state), capacity(state)))


def usual_kit(book: Book, state: State, stock: Order | None = None) -> dict[str, int]:
    """Top up the supplies, then buy armour from the front rank back, then shields, as far as gold and slots go.

    The supplies are brought up to the `stock`, if one is given in place of the pack's.
    """
    order: dict[str, int] = {}
    gold, free = purse(state), _free_slots(book, state)
    for gear in book.content.gear:
        held, usual = state.have(gear.id), gear.usual if gear.tool else gear.usual * len(state.party)
        if stock is not None:
            usual = stock.get(gear.id, 0)
        if held < usual and (count := min(usual - held, gold // (gear.cost or 1), _room_for(gear, held, free))):
            order[gear.id] = count
            gold -= count * gear.cost
            free -= _stacks(gear, held + count) - _stacks(gear, held)
    for who in sorted(state.party, key=lambda member: POSTS.index(member.post)) * MOST_PIECES:
        if gold < ARMOUR_A_POINT or free <= 0:
            break
        worn = who.armour + order.get(f"armour_{who.id}", 0)
        points = min(POINTS_A_PIECE, book.classes[who.calling].armour_cap - worn, gold // ARMOUR_A_POINT)
        if points > 0:
            order[f"armour_{who.id}"] = worn + points - who.armour
            gold -= points * ARMOUR_A_POINT
            free -= _pieces(worn + points) - _pieces(worn)
    for who in state.party:
        if not who.shield and gold >= SHIELD and free > 0:
            order[f"shield_{who.id}"] = 1
            gold -= SHIELD
            free -= 1
    return order
