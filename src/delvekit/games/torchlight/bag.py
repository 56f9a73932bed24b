"""Gear, added up."""

from collections.abc import Mapping

from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.state import Gear

CARRY_LIMIT = 6
BARE_HANDS = Item(id="bare-hands", name="bare hands", article="none", kind="weapon", text="", max_damage=1)


class Bag:
    """All that follows from one set of gear. Every hero who has that gear shares it."""

    __slots__ = (
        "armour_agility",
        "armour_cv",
        "flash",
        "items",
        "load",
        "over_limit",
        "torches",
        "weapon",
    )

    def __init__(self, catalogue: Mapping[str, Item], gear: Gear) -> None:
        counts: dict[str, int] = {}
        for key in gear.owned:
            counts[key] = counts[key] + 1 if key in counts else 1
        items, torches, too_many = [], 0, False
        flash: Item | None = None
        for key, count in counts.items():
            item = catalogue[key]
            items.append((item, count))
            kind = item.kind
            if item.max_carried and count > item.max_carried:
                too_many = True
            if kind == "torch":
                torches += count
            elif kind == "flash":
                flash = item
        load = cv = agility = 0
        for key in gear.found:
            if not catalogue[key].weightless:
                load += 1
        for key in gear.worn:
            piece = catalogue[key]
            agility += piece.agility
            if piece.pair is None or piece.pair in gear.worn:
                cv += piece.cv
        self.items = items
        self.weapon = catalogue.get(gear.weapon, BARE_HANDS)
        self.torches, self.flash = torches, flash
        self.armour_cv, self.armour_agility = cv, agility
        self.load = load + 1 if gear.stones else load
        self.over_limit = too_many or self.load > CARRY_LIMIT

    @property
    def foods(self) -> list[Item]:
        """The most filling first."""
        return sorted([item for item, _ in self.items if item.kind == "food"], key=lambda food: -food.heals)
