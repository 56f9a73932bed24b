"""Events of finding treasure, and of taking it."""

from msgspec import Struct

from delvekit.core.grammar import a, counted
from delvekit.games.labyrinth.content.schema import Item, Weapon
from delvekit.games.labyrinth.rules.events import Windfall, Worded
from delvekit.games.labyrinth.state import Where


class MagicWeapon(Struct, frozen=True):
    weapon: Weapon
    plus: int


class MagicArmour(Struct, frozen=True):
    plus: int


class Untried(Struct, frozen=True):
    """An item, with nothing to say which one it is."""

    looks: str


Find = MagicWeapon | MagicArmour | Untried | Item


def described(find: Find) -> str:
    match find:
        case MagicWeapon():
            return f"a +{find.plus} {find.weapon.name}"
        case MagicArmour():
            return f"magic armour (+{find.plus} ST)"
        case Untried():
            return f"an unknown {find.looks}"
        case Item():
            return f"{a(find)} ({find.text})"


class Found(Windfall):
    what: Find
    where: Where

    def words(self) -> str:
        return f"The party finds {described(self.what)}."


class Taken(Worded):
    who: str
    what: MagicWeapon | MagicArmour | Item

    def words(self) -> str:
        if isinstance(self.what, Item):
            return f"{self.who} has {a(self.what)}: {self.what.text}."
        if isinstance(self.what, MagicWeapon):
            return f"{self.who} takes up the +{self.what.plus} {self.what.weapon.name}."
        return f"{self.who} puts it on."


class LeftLying(Worded):
    what: Find

    def words(self) -> str:
        return "It is left where it lies."


class JewelsFound(Windfall):
    """Each of the `values` goes to the one at the same place in `who`."""

    who: tuple[str, ...]
    values: tuple[int, ...]
    where: Where

    @property
    def amount(self) -> int:
        return sum(self.values)

    def words(self) -> str:
        return f"The party finds {counted(len(self.values), 'jewel')}, worth {self.amount} gold."


class GoldShared(Windfall):
    amount: int
    where: Where

    def words(self) -> str:
        return f"The party shares {self.amount} gold."


class GoldLost(Worded):
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.whom} loses {self.amount} gold."


class TapestryTaken(Windfall):
    who: str
    amount: int

    def words(self) -> str:
        return f"{self.who} shoulders a tapestry worth {self.amount}."


class LetBe(Worded):
    who: str

    def words(self) -> str:
        return f"{self.who} lets it be."
