"""Finding, carrying, using and losing things."""

from functools import lru_cache

from msgspec.structs import replace

from delvekit.core.grammar import a
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Find
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.rules import events, goals, moving
from delvekit.games.torchlight.rules.bag import REMEMBERED, Bag, bag_of
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Gear, Hero, Leaving, Lying, Offered

MAX_STONES = 3


def fits(book: Book, hero: Hero, gear: Gear, item: Item) -> bool:
    """Whether an item can be added to this gear at no cost. A Strong Back that is already over a limit pays no more."""
    if is_fourth_stone(gear, item):
        return False
    bag = bag_of(book, gear)
    if bag.over_limit:
        return "strong-back" in hero.talents or item.weightless
    return not has_most(gear, item) and bag.load + _weight(gear, item) <= book.house.carry_limit


def fits_in_place_of(bag: Bag, hero: Hero, other: Item, item: Item) -> bool:
    """Whether dropping one `other` thing would make room for an item."""
    book, gear = bag.book, bag.gear
    if bag.over_limit or item.kind == "sharyah":
        return fits(book, hero, losing(gear, other.id), item)
    is_load = gear.stones == (other.id,) or (other.id in gear.found and not other.weightless)
    return bag.load - is_load + _weight(gear, item) <= book.house.carry_limit and not has_most(gear, item)


def _weight(gear: Gear, item: Item) -> int:
    """What finding an item adds to the load."""
    return 0 if (gear.stones if item.kind == "sharyah" else item.weightless) else 1


def is_fourth_stone(gear: Gear, item: Item) -> bool:
    return item.kind == "sharyah" and len(gear.stones) >= MAX_STONES


def is_copy(gear: Gear, item: Item) -> bool:
    """Whether the hero already has a thing of which there is only one."""
    return (item.unique or item.kind == "quest") and item.id in gear.owned


def has_most(gear: Gear, item: Item) -> bool:
    return gear.owned.count(item.id) == item.max_carried


def is_surplus(hero: Hero, item: Item) -> bool:
    """Whether one more of an item could be neither carried nor eaten."""
    return has_most(hero.gear, item) and not hero.is_hungry and "strong-back" not in hero.talents


def is_worth_lifting(hero: Hero, item: Item) -> bool:
    """Whether picking a thing up off the floor could come to anything."""
    return item.id not in hero.gear.stones and not is_copy(hero.gear, item) and not is_surplus(hero, item)


@lru_cache(maxsize=REMEMBERED)
def droppable(bag: Bag) -> list[Item]:
    """Anything but the weapon in hand, the last torch and what the quest needs."""
    kept_kinds = ("quest", "torch") if bag.torches == 1 else ("quest",)
    only_weapon = bag.gear.weapon if bag.owned.count(bag.gear.weapon) == 1 else None
    return [item for item in bag.items if item.kind not in kept_kinds and item.id != only_weapon]


def find(turn: Turn, item: Item, count: int = 1) -> None:
    """Pick up what fits, and ask about what does not. A keyed room may have no exit to flee a twin by."""
    hero = turn.hero
    if item.id in hero.gear.stones and turn.state.at not in turn.state.plan:
        _flee_twin(turn, item)
    elif item.id in hero.gear.stones or is_copy(hero.gear, item):
        turn.tell(events.Handled("copy", item))
    elif left := count - _take_what_fits(turn, item, count):
        if is_surplus(hero, item):
            _put_down(turn, item, count=left)
            turn.tell(events.LeftSurplus(item, left, turn.bag.count(item)))
        else:
            if left > 1:
                turn.then(Find(item.id, left - 1))
            turn.state.phase = Offered(item.id)


def take(turn: Turn, item: Item) -> None:
    """Take the thing on offer. A fourth kind of Sharyah explodes."""
    hero = turn.hero
    if is_fourth_stone(hero.gear, item):
        hero.endurance, hero.gear = 0, replace(hero.gear, stones=())
        turn.die(events.Died("sharyah"))
    hero.gear = gaining(turn.book, hero.gear, item.id)
    turn.tell(events.Took(item, described=True))
    turn.then()


def leave(turn: Turn, item: Item) -> None:
    _put_down(turn, item)
    turn.tell(events.Handled("left", item))
    turn.then()


def drop(turn: Turn, item: Item) -> None:
    held = turn.hero.gear
    turn.hero.gear = losing(held, item.id)
    _put_down(turn, item, bought=item.id not in held.found + held.stones)
    turn.tell(events.Handled("dropped", item))


def pick_up(turn: Turn, item: Item) -> None:
    """Of several, one that the hero bought comes up first, and a spent Sharyah last."""
    hero, floor = turn.hero, list(turn.state.room.floor)
    lying = max((thing for thing in floor if thing.item == item.id), key=lambda thing: (thing.bought, not thing.spent))
    floor.remove(lying)
    turn.change_room(floor=tuple(floor))
    if lying.spent:
        hero.spent_stones += (item.id,)
    if lying.bought and not has_most(hero.gear, item):
        hero.gear = gaining(turn.book, hero.gear, item.id, bought=True)
        turn.tell(events.Handled("retaken", item))
    else:
        find(turn, item)


def lose(turn: Turn, what: str) -> None:
    """Lose one of an item, the "weapon" in hand, or the best "food". With the last torch goes the hero's life."""
    hero, item = turn.hero, meant_by(turn.bag, what)
    if item is None:
        return
    was_in_hand = item.id == hero.gear.weapon
    part_with(hero, item)
    bag = turn.bag
    turn.tell(events.Lost(item, bag.torches if item.kind == "torch" else bag.count(item)))
    if not bag.torches:
        turn.die(events.Died("darkness", a(turn.creature) if turn.state.foe else turn.state.peril))
    if was_in_hand:
        _end_mastery(turn)
        if spares := bag.of_kind("weapon"):
            wield(turn, spares[0])


def part_with(hero: Hero, item: Item) -> None:
    """One of an item is gone for good."""
    hero.gear, hero.spent_stones = losing(hero.gear, item.id), _without(hero.spent_stones, item.id)


def meant_by(bag: Bag, what: str) -> Item | None:
    """The item that a pack means by losing this, if the hero has it."""
    if what == "food":
        candidates = bag.foods
    elif what == "torch":
        candidates = bag.of_kind("torch")
    else:
        key = bag.gear.weapon if what == "weapon" else what
        candidates = [item for item in bag.items if item.id == key]
    return next(iter(candidates), None)


def eat(turn: Turn, food: Item) -> None:
    """Any food also clears the fatigue of Dreya'dim Bane."""
    hero = turn.hero
    gain = turn.heal(food.heals)
    turn.tell(events.Ate(food, gain, hero.endurance, hero.fatigue))
    hero.fatigue = 0


def use(turn: Turn, item: Item) -> None:
    part_with(turn.hero, item)
    turn.tell(events.Handled("used", item))
    turn.state.peril = a(item)
    turn.then(*item.use)


def wield(turn: Turn, weapon: Item) -> None:
    turn.hero.gear = replace(turn.hero.gear, weapon=weapon.id)
    turn.tell(events.Handled("wielded", weapon))
    _end_mastery(turn)


def wear(turn: Turn, armour: Item) -> None:
    turn.hero.gear = wearing(turn.book, turn.hero.gear, armour.id)
    turn.tell(events.Handled("worn", armour))


def wearing(book: Book, gear: Gear, item_id: str) -> Gear:
    others = tuple(key for key in gear.worn if book.items[key].slot != book.items[item_id].slot)
    return replace(gear, worn=(*others, item_id))


def gaining(book: Book, gear: Gear, item_id: str, *, bought: bool = False) -> Gear:
    """A weapon goes into an empty hand, and armour that costs no agility onto an empty place."""
    item = book.items[item_id]
    if item.kind == "sharyah":
        return replace(gear, stones=(*gear.stones, item_id))
    if bought:
        gear = replace(gear, bought=tuple(sorted((*gear.bought, item_id))))
    else:
        gear = replace(gear, found=tuple(sorted((*gear.found, item_id))))
    if item.kind == "weapon" and not gear.weapon:
        return replace(gear, weapon=item_id)
    if item.kind == "armour" and not item.agility and all(book.items[key].slot != item.slot for key in gear.worn):
        return wearing(book, gear, item_id)
    return gear


def losing(gear: Gear, item_id: str) -> Gear:
    """A found one goes before a bought one, since that makes room."""
    if item_id in gear.stones:
        return replace(gear, stones=_without(gear.stones, item_id))
    if item_id in gear.found:
        gear = replace(gear, found=_without(gear.found, item_id))
    else:
        gear = replace(gear, bought=_without(gear.bought, item_id))
    if item_id in gear.owned:
        return gear
    return replace(gear, weapon="" if gear.weapon == item_id else gear.weapon, worn=_without(gear.worn, item_id))


def _take_what_fits(turn: Turn, item: Item, count: int) -> int:
    hero, taken = turn.hero, 0
    while taken < count and fits(turn.book, hero, hero.gear, item):
        turn.count_step()
        hero.gear = gaining(turn.book, hero.gear, item.id)
        taken += 1
    if taken:
        turn.tell(events.Took(item, taken))
        if item.kind == "sharyah" and len(hero.gear.stones) == 1:
            turn.tell(events.FirstSharyah())
    return taken


def _end_mastery(turn: Turn) -> None:
    if turn.hero.mastery:
        turn.hero.mastery = False
        turn.tell(events.MasteryLost())


def _flee_twin(turn: Turn, stone: Item) -> None:
    """The twin of a Sharyah that is held ends the visit. What the room still holds waits, but its search does not."""
    state = turn.state
    turn.tell(events.Handled("twin", stone))
    if moving.has_more_to_do(state):
        moving.shelve(turn)
    elif state.agenda:
        goals.mark(turn, "reach", state.room.section)
    state.agenda, state.may_search, state.phase = (), False, Leaving()


def _put_down(turn: Turn, item: Item, *, count: int = 1, bought: bool = False) -> None:
    """A Sharyah that is spent stays so, and another of its kind is not."""
    thing = Lying(item.id, bought, spent=item.id in turn.hero.spent_stones)
    turn.hero.spent_stones = _without(turn.hero.spent_stones, item.id)
    turn.change_room(floor=turn.state.room.floor + (thing,) * count)


def _without(ids: tuple[str, ...], item_id: str) -> tuple[str, ...]:
    """All but the first of this id."""
    if item_id not in ids:
        return ids
    index = ids.index(item_id)
    return ids[:index] + ids[index + 1 :]
