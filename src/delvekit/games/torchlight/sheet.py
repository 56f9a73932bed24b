"""The figures that follow from the character sheet: load, combat value, and what a test must roll."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from delvekit.games.torchlight.book import BARE_HANDS, Book
from delvekit.games.torchlight.effects import Attribute, Needs, Talent
from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.state import Gear, Hero, State
from delvekit.games.torchlight.talents import REROLLS

CARRY_LIMIT = 6
MAX_STONES = 3

Parts = tuple[tuple[str, int], ...]
"""The named terms of a sum, kept so that the player can ask why."""


class Bag(Struct, frozen=True, eq=False):
    """Gear, added up."""

    items: tuple[tuple[Item, int], ...]
    names: frozenset[str]
    weapon: Item
    load: int
    over_limit: bool
    torches: int
    flash: Item | None
    foods: tuple[Item, ...]  # the most filling first
    armour_cv: int
    armour_agility: int


@lru_cache(maxsize=4096)
def bag_of(book: Book, gear: Gear) -> Bag:
    items = tuple([(book.items[key], n) for key, n in Counter(gear.bought + gear.found + gear.stones).items()])
    names, foods, flash, torches, too_many = set(), [], None, 0, False
    for item, count in items:
        names.add(item.id)
        if item.family:
            names.add(item.family)
        if item.max_carried and count > item.max_carried:
            too_many = True
        if item.kind == "food":
            foods.append(item)
        elif item.kind == "torch":
            torches += count
        elif item.kind == "flash":
            flash = item
    load = len([key for key in gear.found if not book.items[key].weightless]) + bool(gear.stones)
    worn = [book.items[key] for key in gear.worn]
    return Bag(
        items=items,
        names=frozenset(names),
        weapon=book.items.get(gear.weapon, BARE_HANDS),
        load=load,
        over_limit=too_many or load > CARRY_LIMIT,
        torches=torches,
        flash=flash,
        foods=tuple(sorted(foods, key=lambda food: -food.heals)),
        armour_cv=sum([piece.cv for piece in worn if piece.pair is None or piece.pair in gear.worn]),
        armour_agility=sum([piece.agility for piece in worn]),
    )


def total(parts: Parts) -> int:
    result = 0
    for _, value in parts:
        result += value
    return result


def overloaded(hero: Hero, bag: Bag) -> bool:
    return bag.over_limit and "strong-back" in hero.talents


def combat_value(hero: Hero, bag: Bag) -> Parts:
    """CV before any foe or room is counted. Armour's agility penalty has no part in it."""
    return (
        ("strength", hero.strength),
        ("agility", hero.agility),
        ("fatigue", -hero.fatigue),
        ("armour", bag.armour_cv),
        (bag.weapon.name, bag.weapon.cv),
        ("Weaponmastery", +hero.mastery),
        ("overloaded", -overloaded(hero, bag)),
    )


def target(hero: Hero, bag: Bag, attribute: Attribute) -> Parts:
    """The most that a d10 may show for a test to pass."""
    if attribute == "strength":
        return ("strength", hero.strength), ("fatigue", -hero.fatigue)
    if attribute == "agility":
        return ("agility", hero.agility), ("armour", bag.armour_agility), ("overloaded", -overloaded(hero, bag))
    return ((attribute, hero.luck if attribute == "luck" else hero.intuition),)


def rerolls_left(hero: Hero, talent: Talent) -> int:
    return REROLLS[talent] - hero.rerolled.count(talent) if talent in hero.talents else 0


def meets(book: Book, state: State, needs: Needs | None) -> bool:
    if needs is None:
        return True
    if needs.mode not in (None, state.mode) or (needs.not_deeds and not set(needs.not_deeds).isdisjoint(state.deeds)):
        return False
    names = bag_of(book, state.hero.gear).names
    return (
        names.issuperset(needs.items)
        and not (needs.any_item and names.isdisjoint(needs.any_item))
        and names.isdisjoint(needs.without)
        and (not needs.deeds or set(needs.deeds).issubset(state.deeds))
    )
