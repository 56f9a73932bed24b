"""The actions that the hero's gear offers: eating, wielding, wearing and dropping."""

from collections.abc import Mapping

from delvekit.core.actions import Action, Choice, Option
from delvekit.core.grammar import a, capital, the
from delvekit.core.memo import Memo
from delvekit.games.torchlight import wording
from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.state import Gear

FOOD, ARMS, DROP, HUNGRY, MASTERY = 1, 2, 4, 8, 16
"""The bits of a `scope`: what a phase lets the hero do with the pack, and how the hero stands."""
EVERYTHING = FOOD | ARMS | DROP
SCOPES = 32


class Uses:
    def __init__(self, items: Mapping[str, Item]) -> None:
        self._items = items
        self._kinds = {key: item.kind for key, item in items.items()}
        self._options = {key: Option(key, capital(item.name)) for key, item in items.items()}
        self._actions = Memo(self._action)

    def menu(self, scope: int, gear: Gear) -> tuple[Action, ...]:
        """Anything may be dropped but the weapon in hand, the last torch and what the quest needs."""
        owned, kinds, options = gear.owned, self._kinds, self._options
        offers, loose, torches = [], [], []
        for key in dict.fromkeys(owned):
            kind = kinds[key]
            if kind == "weapon":
                if key == gear.weapon:
                    if owned.count(key) == 1:
                        continue
                elif scope & ARMS:
                    offers.append(self._actions["wield", key, scope & MASTERY])
            elif kind == "torch":
                torches.append(key)
            elif kind == "food":
                if scope & HUNGRY and scope & FOOD:
                    offers.append(self._actions["eat", key, owned.count(key)])
            elif kind == "armour":
                if scope & ARMS and key not in gear.worn:
                    offers.append(self._actions["wear", key, 0])
            elif kind == "quest":
                continue
            loose.append(options[key])
        if len(torches) == 1 and owned.count(torches[0]) == 1:
            loose.remove(options[torches[0]])
        if scope & DROP and loose:
            what = Choice("item", "Drop", loose[-1].id, tuple(loose))
            offers.append(Action("drop", "Drop something", "Pack", "", (what,)))
        return tuple(offers)

    def _action(self, use: tuple[str, str, int]) -> Action:
        """The number is how much of a food is left, or whether a change of weapon ends Weaponmastery."""
        verb, key, number = use
        item = self._items[key]
        if verb == "eat":
            return Action(f"eat:{key}", f"Eat {a(item)} (+{item.heals}, {number} left)", "Pack")
        figures = f" ({wording.figures(item)})" if wording.figures(item) else ""
        warning = "This ends your Weaponmastery for good." if number else ""
        return Action(f"{verb}:{key}", f"{capital(verb)} {the(item)}{figures}", "Pack", warning)
