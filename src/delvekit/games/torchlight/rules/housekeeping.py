"""What the hero may do with the pack beside a question's own answers: eat, arm, drop, and wake a Sharyah."""

from delvekit.core.actions import Action, Choice, Values
from delvekit.core.grammar import a, the
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.rules import carrying, sharyah
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Hero, State

VERBS = ("eat", "wield", "wear", "drop", "invoke")


def at_rest(book: Book, state: State) -> list[Action]:
    """All that may be done at any time outside a fight."""
    bag = bag_of(book, state.hero.gear)
    offers = meals(state.hero, bag) + arms(state.hero, bag) + dropping(book, bag)
    return offers + powers(book, state) if bag.gear.stones else offers


def meals(hero: Hero, bag: Bag) -> list[Action]:
    offers = []
    for item in bag.items if hero.is_hungry else ():
        if item.kind == "food":
            offers.append(Action(f"eat:{item.id}", f"Eat {a(item)} (+{item.heals}, {bag.count(item)} left)", "Pack"))
    return offers


def arms(hero: Hero, bag: Bag) -> list[Action]:
    """Each weapon that is not in hand, and each piece of armour that is not worn."""
    offers = []
    for item in bag.items:
        if item.kind == "weapon" and item.id != hero.gear.weapon:
            warning = "This ends your Weaponmastery for good." if hero.mastery else ""
            offers.append(Action(f"wield:{item.id}", f"Wield {_with_figures(item)}", "Pack", warning))
        elif item.kind == "armour" and item.id not in hero.gear.worn:
            offers.append(Action(f"wear:{item.id}", f"Wear {_with_figures(item)}", "Pack"))
    return offers


def dropping(book: Book, bag: Bag) -> list[Action]:
    loose = tuple([book.options[item.id] for item in carrying.droppable(bag)])
    if not loose:
        return []
    return [Action("drop", "Drop something", "Pack", "", (Choice("item", "Drop", loose[-1].id, loose),))]


def powers(book: Book, state: State) -> list[Action]:
    offers = []
    for stone in sharyah.usable(book, state):
        power = sharyah.power_of(stone)
        test = "intuition test: " if power.test else ""
        then = f"; then {must_fight(state.hero)}" if power.is_for_fights else ""
        offers.append(Action(f"invoke:{stone.id}", f"Use {the(stone)} ({test}{wording.power(power)}{then})", "Sharyah"))
    return offers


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
