"""What the hero may do with the pack beside a question's own answers: eat, arm, drop, and wake a Sharyah."""

from delvekit.core.actions import Action, Choice, Values
from delvekit.core.grammar import a, the
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.rules import carrying, sharyah
from delvekit.games.torchlight.rules.bag import Bag
from delvekit.games.torchlight.rules.character import overload_penalty
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Hero, State

VERBS = ("eat", "wield", "wear", "drop", "invoke")


def meals(hero: Hero, bag: Bag) -> list[Action]:
    foods = bag.foods if hero.is_hungry else ()
    return [
        Action(f"eat:{food.id}", f"Eat {a(food)} (+{food.heals}, {bag.count(food)} left)", "Pack") for food in foods
    ]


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
    return [Action("drop", "Drop something", "Pack", fields=(Choice("item", "Drop", loose[-1].id, loose),))]


def shedding(book: Book, hero: Hero, bag: Bag) -> list[Action]:
    """An overloaded Strong Back may drop things ahead of a test or a fight."""
    return dropping(book, bag) if overload_penalty(hero, bag) else []


def powers(book: Book, state: State) -> list[Action]:
    offers = []
    for stone in sharyah.usable(book, state):
        power = sharyah.power_of(stone)
        test = "intuition test: " if power.test else ""
        offers.append(Action(f"invoke:{stone.id}", f"Use {the(stone)} ({test}{wording.power(power)})", "Sharyah"))
    return offers


def answer(turn: Turn, verb: str, key: str, values: Values) -> None:
    item = turn.book.items[key or str(values["item"])]
    match verb:
        case "eat":
            turn.hero.gear = carrying.losing(turn.hero.gear, item.id)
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
