"""Finding, carrying, using and losing things."""

from functools import lru_cache

from msgspec.structs import replace

from delvekit.core.actions import Choice
from delvekit.core.grammar import some
from delvekit.games.torchlight import events, goals, moving
from delvekit.games.torchlight.bag import CARRY_LIMIT
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Find
from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.sheet import MAX_STONES
from delvekit.games.torchlight.state import Cleared, EndOfEncounter, Gear, Hero, Leaving, Offered
from delvekit.games.torchlight.turn import Turn
from delvekit.games.torchlight.uses import DROP

FIRST_SHARYAH = "It is a Sharyah, a talisman that some creatures cannot bear. You may hold three kinds."


def find(turn: Turn, effect: Find) -> None:
    """Pick up what fits, and ask about what does not."""
    item, hero = turn.book.items[effect.item], turn.hero
    if item.id in hero.gear.stones:
        _flee_duplicate(turn, item)
        return
    if (item.unique or item.kind == "quest") and item.id in hero.gear.bought + hero.gear.found:
        turn.events.append(events.Handled("A closer look shows a worthless copy of {}, which you already have.", item))
        return
    taken = 0
    while taken < effect.count and fits(turn.book, hero, hero.gear, item):
        hero.gear = gaining(turn.book, hero.gear, item.id)
        taken += 1
    if taken:
        turn.events.append(events.Took(item, taken))
        if item.kind == "sharyah" and len(hero.gear.stones) == 1:
            turn.narrate(FIRST_SHARYAH, "note")
    if taken == effect.count:
        return
    if item.max_carried and not hungry(hero) and "strong-back" not in hero.talents and has_most(hero.gear, item):
        _put_down(turn, *[item.id] * (effect.count - taken))
        turn.narrate(f"You can carry no more than {some(item.max_carried, item)}, and leave the rest.")
    else:
        if more := effect.count - taken - 1:
            turn.then(Find(item.id, more))
        turn.state.phase = Offered(item.id)


def has_most(gear: Gear, item: Item) -> bool:
    return item.max_carried is not None and (gear.bought + gear.found).count(item.id) == item.max_carried


def fits(book: Book, hero: Hero, gear: Gear, item: Item) -> bool:
    """Whether an item can be added to this gear at no cost. A Strong Back that is already over a limit pays no more."""
    if item.kind == "sharyah" and len(gear.stones) >= MAX_STONES:
        return False
    if len(gear.found) + 1 < CARRY_LIMIT and not has_most(gear, item):
        return True
    if not book.bags[gaining(book, gear, item.id)].over_limit:
        return True
    return book.bags[gear].over_limit and ("strong-back" in hero.talents or item.weightless)


def take(turn: Turn, item: Item) -> None:
    hero = turn.hero
    if item.kind == "sharyah" and len(hero.gear.stones) >= MAX_STONES:
        hero.endurance, hero.gear = 0, replace(hero.gear, stones=())
        turn.die("The four Sharyah scream together, and the blast leaves nothing of them or of you.")
    hero.gear = gaining(turn.book, hero.gear, item.id)
    turn.events.append(events.Took(item, described=True))
    turn.then()


def leave(turn: Turn, item: Item) -> None:
    _put_down(turn, item.id)
    turn.events.append(events.Handled("You leave {} behind.", item))
    turn.then()


def drop(turn: Turn, item_id: str) -> None:
    state, held = turn.state, turn.hero.gear
    turn.hero.gear, room = losing(held, item_id), state.rooms[state.at]
    own = room.own if item_id in held.found or item_id in held.stones else (*room.own, item_id)
    state.rooms[state.at] = replace(room, floor=(*room.floor, item_id), own=own)
    turn.events.append(events.Handled("You put down {}.", turn.book.items[item_id]))


def pick_up(turn: Turn, item_id: str) -> None:
    """What the hero bought is still no found item."""
    state, hero, item = turn.state, turn.hero, turn.book.items[item_id]
    room = state.rooms[state.at]
    state.rooms[state.at] = replace(room, floor=_without(room.floor, item_id), own=_without(room.own, item_id))
    if item_id in room.own and not has_most(hero.gear, item):
        hero.gear = gaining(turn.book, hero.gear, item_id, True)
        turn.events.append(events.Handled("You take up {} again.", item))
    else:
        find(turn, Find(item_id))


def droppable(book: Book, gear: Gear) -> list[Item]:
    """What the action `drop` offers."""
    fields = [field for action in book.uses[DROP][gear] for field in action.fields]
    return [book.items[option.id] for field in fields if isinstance(field, Choice) for option in field.options]


def lose(turn: Turn, what: str) -> None:
    """Lose one of an item, the "weapon" in hand, or the best "food". With the last torch goes the hero's life."""
    hero, bag = turn.hero, turn.bag
    if what == "weapon":
        what = hero.gear.weapon
    elif what == "food":
        what = bag.foods[0].id if bag.foods else ""
    elif what == "torch":
        what = next(item.id for item, _ in bag.items if item.kind == "torch")
    item, count = next(((item, count) for item, count in bag.items if item.id == what), (None, 0))
    if item is None:
        return
    in_hand = hero.gear.weapon
    hero.gear = losing(hero.gear, what)
    turn.events.append(events.Lost(item, turn.bag.torches if item.kind == "torch" else count - 1))
    if not turn.bag.torches:
        turn.die(f"Your last torch is out, and you die in the dark of level {turn.state.depth}.")
    if what == in_hand:
        _end_mastery(turn)
        if spare := next((item for item, _ in turn.bag.items if item.kind == "weapon"), None):
            wield(turn, spare.id)


def eat(turn: Turn, food: Item) -> None:
    """Any food also clears the fatigue of Dreya'dim Bane."""
    hero = turn.hero
    gain = turn.heal(food.heals)
    turn.events.append(events.Ate(food, gain, hero.endurance, hero.fatigue))
    hero.fatigue = 0


def hungry(hero: Hero) -> bool:
    return hero.endurance < hero.max_endurance or hero.fatigue > 0


def wield(turn: Turn, item_id: str) -> None:
    turn.hero.gear = replace(turn.hero.gear, weapon=item_id)
    turn.events.append(events.Handled("You take {} in hand.", turn.book.items[item_id]))
    _end_mastery(turn)


def wear(turn: Turn, item_id: str) -> None:
    turn.hero.gear = wearing(turn.book, turn.hero.gear, item_id)
    turn.events.append(events.Handled("You put on {}.", turn.book.items[item_id]))


def wearing(book: Book, gear: Gear, item_id: str) -> Gear:
    others = tuple(key for key in gear.worn if book.items[key].slot != book.items[item_id].slot)
    return replace(gear, worn=(*others, item_id))


@lru_cache(maxsize=1024)
def gaining(book: Book, gear: Gear, item_id: str, bought: bool = False) -> Gear:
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


@lru_cache(maxsize=1024)
def losing(gear: Gear, item_id: str) -> Gear:
    """A found one goes before a bought one, since that makes room."""
    if item_id in gear.stones:
        return replace(gear, stones=_without(gear.stones, item_id))
    if item_id in gear.found:
        gear = replace(gear, found=_without(gear.found, item_id))
    else:
        gear = replace(gear, bought=_without(gear.bought, item_id))
    if item_id in gear.found or item_id in gear.bought:
        return gear
    return replace(gear, weapon="" if gear.weapon == item_id else gear.weapon, worn=_without(gear.worn, item_id))


def _end_mastery(turn: Turn) -> None:
    if turn.hero.mastery:
        turn.hero.mastery = False
        turn.narrate("Your Weaponmastery is gone for the rest of this delve.", "bad")


def _flee_duplicate(turn: Turn, stone: Item) -> None:
    turn.events.append(events.Handled("It is the twin of {} you carry, and both begin to howl. Leave at once!", stone))
    state = turn.state
    if any(type(step) not in (Cleared, EndOfEncounter) for step in state.agenda):
        moving.shelve(turn)
    elif state.agenda:  # only a search was left, and that goes with the visit
        goals.mark(turn, "reach", state.room.section)
    state.agenda, state.may_search, state.phase = (), False, Leaving()


def _put_down(turn: Turn, *item_ids: str) -> None:
    room = turn.state.room
    turn.state.rooms[turn.state.at] = replace(room, floor=room.floor + item_ids)


def _without(ids: tuple[str, ...], item_id: str) -> tuple[str, ...]:
    if item_id not in ids:
        return ids
    index = ids.index(item_id)
    return ids[:index] + ids[index + 1 :]
