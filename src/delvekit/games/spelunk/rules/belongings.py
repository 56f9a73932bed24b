"""What a hero carries."""

from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.rules import abilities
from delvekit.games.spelunk.rules.events import UsedUp
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State


def add(book: Book, hero: Body, key: str) -> None:
    _hold(book, hero, (*hero.items, key))


def remove(book: Book, hero: Body, key: str) -> None:
    index = hero.items.index(key)
    _hold(book, hero, hero.items[:index] + hero.items[index + 1 :])


def _hold(book: Book, hero: Body, items: tuple[str, ...]) -> None:
    """A treasure that gives Resist gives its health too."""
    before, hero.items = abilities.full_health(book, hero), items
    change = abilities.full_health(book, hero) - before
    hero.max_hp, hero.hp = hero.max_hp + change, max(1, hero.hp + change)


def use_up(turn: Turn, who: Body, able: Ability) -> None:
    """A skill has been used. If a one-use treasure gave it, that is gone."""
    if able.once and able.id in who.items:
        remove(turn.book, who, able.id)
        turn.tell(UsedUp(who.name, turn.book.treasures[able.id], who.spot))


def has_prize(book: Book, state: State) -> bool:
    """Whether a hero holds it who is not lost."""
    for hero in state.heroes:
        for key in hero.items:
            if book.treasures[key].kind == "goal" and hero.fate != "abandoned":
                return True
    return False
