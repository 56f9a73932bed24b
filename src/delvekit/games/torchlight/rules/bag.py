"""Gear, added up."""

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.state import Gear

CARRY_LIMIT = 6
BARE_HANDS = Item(id="bare-hands", name="bare hands", article="none", kind="weapon", text="", max_damage=1)


class Bag:
    """What follows from one set of gear, looked up in a pack."""

    __slots__ = ("catalogue", "gear", "items", "owned")

    def __init__(self, book: Book, gear: Gear) -> None:
        self.catalogue, self.gear, self.owned = book.items, gear, gear.owned
        self.items = [*map(book.items.__getitem__, dict.fromkeys(self.owned))]
        """Each kind of thing, once."""

    def count(self, item: Item) -> int:
        return self.owned.count(item.id)

    def of_kind(self, kind: str) -> list[Item]:
        """Each piece, so that two torches are listed twice."""
        return [item for key in self.owned if (item := self.catalogue[key]).kind == kind]

    def holds(self, name: str) -> bool:
        """A weapon also answers to the name of its family."""
        return name in self.owned or name in [item.family for item in self.items]

    @property
    def weapon(self) -> Item:
        return self.catalogue.get(self.gear.weapon, BARE_HANDS)

    @property
    def torches(self) -> int:
        count = 0
        for item in self.items:
            if item.kind == "torch":
                count += self.owned.count(item.id)
        return count

    @property
    def flash(self) -> Item | None:
        """The flash charge that would be thrown next."""
        flashes = [item for item in self.items if item.kind == "flash"]
        return flashes[-1] if flashes else None

    @property
    def foods(self) -> list[Item]:
        """Each kind once, the most filling first."""
        return sorted([item for item in self.items if item.kind == "food"], key=lambda food: -food.heals)

    @property
    def armour_cv(self) -> int:
        """A piece that has a pair counts only while both are worn."""
        pieces = [self.catalogue[key] for key in self.gear.worn]
        return sum([piece.cv for piece in pieces if piece.pair is None or piece.pair in self.gear.worn])

    @property
    def armour_agility(self) -> int:
        return sum([self.catalogue[key].agility for key in self.gear.worn])

    @property
    def load(self) -> int:
        """How many found items count toward the limit. All the Sharyah are one."""
        weighty = [key for key in self.gear.found if not self.catalogue[key].weightless]
        return len(weighty) + (1 if self.gear.stones else 0)

    @property
    def over_limit(self) -> bool:
        too_many = [item for item in self.items if item.max_carried and self.count(item) > item.max_carried]
        return bool(too_many) or self.load > CARRY_LIMIT
