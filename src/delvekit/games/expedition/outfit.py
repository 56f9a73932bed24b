"""Gear: slots, the shop, and the usual kit."""

from collections.abc import Mapping
from functools import lru_cache
from typing import get_args

from delvekit.core.actions import Action, Field, Number, Tally
from delvekit.core.errors import IllegalAction
from delvekit.core.grammar import capital, listed
from delvekit.games.expedition import members
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Answers, Turn
from delvekit.games.expedition.schema import Supply
from delvekit.games.expedition.state import POSTS, State

SLOTS, SHIELD, ARMOUR_A_POINT, MOST_PIECES = 10, 10, 10, 5


def slots(book: Book, state: State, supplies: Mapping[Supply, int]) -> int:
    """Supplies stack. A weapon and a shield take a slot each, and so does each piece of armour, of up to 3 points."""
    worn = sum([1 + who.shield + -(-who.armour // 3) for who in state.party])
    return worn + sum([-(-count // book.gear[key].stack) for key, count in supplies.items()])


def room_for(book: Book, state: State, supply: Supply, count: int) -> int:
    """How many of these can be carried."""
    if count <= 0:
        return 0
    free = SLOTS * len(state.party) - slots(book, state, state.supplies | {supply: 0})
    return max(0, min(count, free * book.gear[supply].stack - state.have(supply)))


def gather(turn: Turn, supplies: Mapping[Supply, int]) -> None:
    """Take as much as there are slots for."""
    for supply, count in supplies.items():
        if taken := room_for(turn.book, turn.state, supply, count):
            turn.state.supplies[supply] = turn.state.have(supply) + taken
            turn.say("{}: {} more.", turn.book.gear[supply].name, taken, tone="good")


def shop(book: Book, state: State) -> Action:
    fields: list[Field] = [_for_sale(book, gear.id, state.supplies.get(gear.id, 0)) for gear in book.content.gear]
    for who in state.party:
        fields += _arms_for(who.id, who.name, book.classes[who.calling].armour_cap - who.armour, who.shield)
    purse = Tally("gold", "Gold", state.gold + state.treasure)
    return Action("shop", "Buy what you choose", "Town", fields=tuple(fields), tallies=(purse,))


@lru_cache(maxsize=512)
def _for_sale(book: Book, supply: Supply, held: int) -> Number:
    gear = book.gear[supply]
    about = f"You have {held}; {gear.stack} to a slot."
    return Number(supply, capital(gear.name), 0, 0, 99, about, {"gold": gear.cost}, group="Supplies")


@lru_cache(maxsize=256)
def _arms_for(who: str, name: str, points: int, has_shield: bool) -> list[Number]:
    wares = (
        ("armour", points, "It is lost before Health.", ARMOUR_A_POINT),
        ("shield", 1 - has_shield, "+1 Defense.", SHIELD),
    )
    return [
        Number(f"{key}_{who}", f"{capital(key)} for {name}", 0, 0, most, about, {"gold": cost}, group="Arms")
        for key, most, about, cost in wares
        if most
    ]


def price(book: Book, order: Answers) -> int:
    """An order is a count for each supply, and for each of "armour_WHO" and "shield_WHO"."""
    costs = {"armour": ARMOUR_A_POINT, "shield": SHIELD} | {gear.id: gear.cost for gear in book.content.gear}
    return sum([count * costs[key.partition("_")[0]] for key, count in order.items()])


def buy(turn: Turn, values: Answers) -> None:
    book, state = turn.book, turn.state
    trial, cost = state.copy(), price(book, values)
    for supply in get_args(Supply):
        trial.supplies[supply] = state.have(supply) + values.get(supply, 0)
    for who in trial.party:
        points, shield = values.get(f"armour_{who.id}", 0), values.get(f"shield_{who.id}", 0)
        who.armour, who.shield = who.armour + points, who.shield or bool(shield)
    if (needed := slots(book, trial, trial.supplies)) > max(
        SLOTS * len(state.party), slots(book, state, state.supplies)
    ):
        raise IllegalAction(f"That takes {needed} slots, and the party has {SLOTS * len(state.party)}.")
    state.party, state.supplies = trial.party, trial.supplies
    if bought := [_goods(book, key, count) for key, count in values.items() if count]:
        turn.say("For {} gold, the party buys {}.", cost, listed(dict.fromkeys(bought)))
    else:
        turn.say("The party buys nothing.")
    spend(turn, cost)


def _goods(book: Book, key: str, count: int) -> str:
    name = next((gear.name for gear in book.content.gear if gear.id == key), "")
    return f"{name} ({count})" if name else "armour" if key.startswith("armour") else "shields"


def unloading(book: Book, state: State) -> Action:
    fields = tuple(Number(key, capital(book.gear[key].name), 0, 0, n) for key, n in state.supplies.items() if n)
    return Action("unload", "Leave supplies behind, to free slots", "Town", fields=fields)


def unload(turn: Turn, values: Answers) -> None:
    state = turn.state
    state.supplies = {key: count - values.get(key, 0) for key, count in state.supplies.items()}
    turn.say("The party fills {} of its {} slots.", slots(turn.book, state, state.supplies), SLOTS * len(state.party))


def usual_kit(book: Book, state: State) -> dict[str, int]:
    """Top up the supplies, then buy armour from the front rank back, then shields, as far as gold and slots go."""
    trial, wanted, purse = state.copy(), dict[str, int](), state.gold + state.treasure
    for gear in book.content.gear:
        short = gear.usual * (1 if gear.tool else len(state.party)) - state.have(gear.id)
        if short > 0 and (count := room_for(book, trial, gear.id, min(short, purse // max(1, gear.cost)))):
            wanted[gear.id], trial.supplies[gear.id] = count, state.have(gear.id) + count
            purse -= count * gear.cost
    for who in sorted(trial.party, key=lambda member: POSTS.index(member.post)) * MOST_PIECES:
        if purse < ARMOUR_A_POINT:
            break
        points = min(3, book.classes[who.calling].armour_cap - who.armour, purse // ARMOUR_A_POINT)
        if points > 0 and slots(book, trial, trial.supplies) < SLOTS * len(state.party):
            who.armour, purse = who.armour + points, purse - points * ARMOUR_A_POINT
            wanted[f"armour_{who.id}"] = wanted.get(f"armour_{who.id}", 0) + points
    for who in trial.party:
        if not who.shield and purse >= SHIELD and slots(book, trial, trial.supplies) < SLOTS * len(state.party):
            who.shield, purse, wanted[f"shield_{who.id}"] = True, purse - SHIELD, 1
    return wanted


def spend(turn: Turn, cost: int) -> None:
    """Treasure goes before gold, since only treasure is experience."""
    state = turn.state
    from_treasure = min(cost, state.treasure)
    state.treasure, state.gold = state.treasure - from_treasure, state.gold - (cost - from_treasure)
    if from_treasure:
        members.earn(turn, from_treasure)
