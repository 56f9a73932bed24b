"""What the hero may do with the pack beside a question's own answers: eat, arm, drop, and wake a Sharyah."""

from functools import lru_cache

from delvekit.core.actions import Action, Choice, Values
from delvekit.core.grammar import a, the
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.rules import carrying, sharyah
from delvekit.games.torchlight.rules.bag import REMEMBERED, Bag, bag_of
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Hero, State

VERBS = ("eat", "wield", "wear", "drop", "invoke")


def at_rest(book: Book, state: State) -> list[Action]:
    """All that may be done at any time outside a fight."""
    hero = state.hero
    bag = bag_of(book, hero.gear)
    offers = _with_pack(bag, hero.is_hungry, hero.mastery)
    return offers + powers(book, state) if bag.gear.stones else offers[:]


def meals(hero: Hero, bag: Bag) -> list[Action]:
    return _meals(bag) if hero.is_hungry else []


def arms(hero: Hero, bag: Bag) -> list[Action]:
    """Each weapon that is not in hand, and each piece of armour that is not worn."""
    return _arms(bag, hero.mastery)


def dropping(book: Book, bag: Bag) -> list[Action]:
    loose = tuple([book.options[item.id] for item in carrying.droppable(bag)])
    if not loose:
        return []
    return [Action("drop", "Drop something", "Pack", "", (Choice("item", "Drop", loose[-1].id, loose),))]


def powers(book: Book, state: State) -> list[Action]:
    after = must_fight(state.hero)
    return [_invoking(book, stone.id, after) for stone in sharyah.usable(book, state)]


@lru_cache(maxsize=REMEMBERED)
def _with_pack(bag: Bag, is_hungry: bool, has_mastery: bool) -> list[Action]:
    return (_meals(bag) if is_hungry else []) + _arms(bag, has_mastery) + dropping(bag.book, bag)


def _meals(bag: Bag) -> list[Action]:
    return [_eating(bag.book, item.id, bag.owned.count(item.id)) for item in bag.items if item.kind == "food"]


def _arms(bag: Bag, has_mastery: bool) -> list[Action]:
    in_use = (bag.gear.weapon, *bag.gear.worn)
    spare = [item for item in bag.items if item.kind in ("weapon", "armour") and item.id not in in_use]
    return [_arming(bag.book, item.id, has_mastery) for item in spare]


@lru_cache(maxsize=REMEMBERED)
def _eating(book: Book, key: str, left: int) -> Action:
    item = book.items[key]
    return Action(f"eat:{key}", f"Eat {a(item)} (+{item.heals}, {left} left)", "Pack")


@lru_cache(maxsize=REMEMBERED)
def _arming(book: Book, key: str, has_mastery: bool) -> Action:
    item = book.items[key]
    if item.kind == "armour":
        return Action(f"wear:{key}", f"Wear {_with_figures(item)}", "Pack")
    warning = "This ends your Weaponmastery for good." if has_mastery else ""
    return Action(f"wield:{key}", f"Wield {_with_figures(item)}", "Pack", warning)


@lru_cache(maxsize=REMEMBERED)
def _invoking(book: Book, key: str, after: str) -> Action:
    stone = book.items[key]
    power = sharyah.power_of(stone)
    test = "intuition test: " if power.test else ""
    then = f"; then {after}" if power.is_for_fights else ""
    return Action(f"invoke:{key}", f"Use {the(stone)} ({test}{wording.power(power)}{then})", "Sharyah")


def must_fight(hero: Hero) -> str:
    """What follows a try of a stone against a foe."""
    return "you must fight, with no other stone" if len(hero.gear.stones) > 1 else "you must fight"


def answer(turn: Turn, verb: str, key: str, values: Values) -> None:
    item = turn.book.items[key or str(values["item"])]
    match verb:
        case "eat":
            carrying.part_with(turn.hero, item)
            carrying.eat(turn, item)
        case "wield":
            carrying.wield(turn, item)
        case "wear":
            carrying.wear(turn, item)
        case "drop":
            carrying.drop(turn, item)
        case "invoke":
            sharyah.invoke(turn, item)


def _with_figures(item: Item) -> str:
    figures = wording.figures(item)
    return f"{the(item)} ({figures})" if figures else the(item)
