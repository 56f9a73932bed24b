"""Gear, added up."""

from functools import lru_cache
from operator import attrgetter

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.state import Gear

REMEMBERED = 1024
"""How many answers are kept of each thing that is worked out from gear."""
BARE_HANDS = Item(id="bare-hands", name="bare hands", article="none", kind="weapon", text="", max_damage=1)


class Bag:
    """What follows from one set of gear, looked up in a pack. It is shared, so leave it as it is."""

    __slots__ = (
        "armour_agility", "armour_cv", "book", "flash", "foods", "gear", "items", "load", "over_limit", "owned",
        "torches", "weapon",
    )  # fmt: skip

    def __init__(self, book: Book, gear: Gear) -> None:
        catalogue, owned = book.items, gear.owned
        self.book, self.gear, self.owned = book, gear, owned
        self.items = [*map(catalogue.__getitem__, dict.fromkeys(owned))]
        """Each kind of thing, once."""
        self.weapon = catalogue.get(gear.weapon, BARE_HANDS)
        self.load = _load(book, gear)
        """How many found items count toward the limit."""
        self.over_limit = self.load > book.house.carry_limit
        self.torches = self.armour_cv = self.armour_agility = 0
        self.flash: Item | None = None
        """The flash charge that would be thrown next."""
        self.foods: list[Item] = []
        """Each kind once, the most filling first."""
        for item in self.items:
            if item.kind == "torch":
                self.torches += owned.count(item.id)
            elif item.kind == "flash":
                self.flash = item
            elif item.kind == "food":
                self.foods.append(item)
            if item.max_carried and owned.count(item.id) > item.max_carried:
                self.over_limit = True
        self.foods.sort(key=attrgetter("heals"), reverse=True)
        for piece in map(catalogue.__getitem__, gear.worn):
            self.armour_agility += piece.agility
            if piece.pair is None or piece.pair in gear.worn:
                self.armour_cv += piece.cv

    def count(self, item: Item) -> int:
        return self.owned.count(item.id)

    def of_kind(self, kind: str) -> list[Item]:
        """Each piece, so that two torches are listed twice."""
        return [item for key in self.owned if (item := self.book.items[key]).kind == kind]

    def holds(self, name: str) -> bool:
        """A weapon also answers to the name of its family."""
        return name in self.owned or name in [item.family for item in self.items]


bag_of = lru_cache(maxsize=REMEMBERED)(Bag)


def _load(book: Book, gear: Gear) -> int:
    """All the Sharyah are one."""
    load = 1 if gear.stones else 0
    for key in gear.found:
        if not book.items[key].weightless:
            load += 1
    return load
