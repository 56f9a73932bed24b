"""The figures that follow from the character sheet: load, combat value, and what a test must roll."""

from delvekit.games.torchlight.bag import Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Attribute, Needs, Talent
from delvekit.games.torchlight.state import Gear, Hero, State
from delvekit.games.torchlight.talents import REROLLS
from delvekit.games.torchlight.wording import Parts

MAX_STONES = 3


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


def holds(book: Book, gear: Gear, name: str) -> bool:
    """Whether the gear has an item of this id or family."""
    return not book.answering[name].isdisjoint(gear.owned)


def meets(book: Book, state: State, needs: Needs | None) -> bool:
    if needs is None:
        return True
    if needs.mode and needs.mode != state.mode:
        return False
    for deed in needs.deeds:
        if deed not in state.deeds:
            return False
    for deed in needs.not_deeds:
        if deed in state.deeds:
            return False
    gear = state.hero.gear
    for name in needs.items:
        if not holds(book, gear, name):
            return False
    for name in needs.without:
        if holds(book, gear, name):
            return False
    return not needs.any_item or any(holds(book, gear, name) for name in needs.any_item)
