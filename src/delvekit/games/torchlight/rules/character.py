"""The figures that follow from the character sheet: combat value, and what a test must roll."""

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Attribute, Needs, Talent
from delvekit.games.torchlight.content.talents import REROLLS
from delvekit.games.torchlight.content.wording import Parts
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.state import Hero, State


def overload_penalty(hero: Hero, bag: Bag) -> int:
    """What a Strong Back pays for being over a carry limit, in CV and on agility tests."""
    return -1 if "strong-back" in hero.talents and bag.over_limit else 0


def combat_value(hero: Hero, bag: Bag) -> Parts:
    """CV before any foe or room is counted. Armour's agility penalty has no part in it."""
    return (
        ("strength", hero.strength),
        ("agility", hero.agility),
        ("fatigue", -hero.fatigue),
        ("armour", bag.armour_cv),
        (bag.weapon.name, bag.weapon.cv),
        ("Weaponmastery", 1 if hero.mastery else 0),
        ("overloaded", overload_penalty(hero, bag)),
    )


def target(hero: Hero, bag: Bag, attribute: Attribute) -> Parts:
    """The most that a d10 may show for a test to pass."""
    if attribute == "strength":
        return ("strength", hero.strength), ("fatigue", -hero.fatigue)
    if attribute == "agility":
        return ("agility", hero.agility), ("armour", bag.armour_agility), ("overloaded", overload_penalty(hero, bag))
    return ((attribute, hero.luck if attribute == "luck" else hero.intuition),)


def rerolls_left(hero: Hero, talent: Talent) -> int:
    return REROLLS[talent] - hero.rerolled.count(talent) if talent in hero.talents else 0


def meets(book: Book, state: State, needs: Needs | None) -> bool:
    if needs is None:
        return True
    return (
        needs.mode in (None, state.mode)
        and _has_items(book, state.hero, needs)
        and _has_deeds(state, needs)
        and _is_able(state.hero, needs)
        and (not needs.levels or state.depth in needs.levels)
        and (not book.counters.by_id or book.counters.holds(state.counters, needs))
    )


def _is_able(hero: Hero, needs: Needs) -> bool:
    if not (needs.talents or needs.scores):
        return True
    has_scores = all(getattr(hero, attribute) >= least for attribute, least in needs.scores.items())
    return has_scores and all(talent in hero.talents for talent in needs.talents)


def _has_deeds(state: State, needs: Needs) -> bool:
    done = set(state.deeds)
    return done.issuperset(needs.deeds) and done.isdisjoint(needs.not_deeds)


def _has_items(book: Book, hero: Hero, needs: Needs) -> bool:
    if not (needs.items or needs.without or needs.any_item):
        return True
    holds = bag_of(book, hero.gear).holds
    return (
        all(map(holds, needs.items))
        and not any(map(holds, needs.without))
        and (not needs.any_item or any(map(holds, needs.any_item)))
    )
