"""A pack made ready for play: its entries by id."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial

from delvekit.core.actions import Action
from delvekit.core.memo import Memo
from delvekit.games.torchlight.bag import Bag
from delvekit.games.torchlight.schema import Content, Entry, Item, Table
from delvekit.games.torchlight.state import Gear
from delvekit.games.torchlight.uses import DROP, SCOPES, Uses

LAST_QUEST_LEVEL = 3
TURNS = {"ahead": 0, "right": 1, "left": 3}


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.items = {item.id: item for item in content.items}
        self.creatures = {creature.id: creature for creature in content.creatures}
        self.sections = {section.id: section for section in content.sections}
        self.modifiers = {modifier.roll: modifier for modifier in content.modifiers}
        self.notes = {deed.id: deed.text for deed in content.deeds}
        self.objectives = {objective.id: objective for objective in content.objectives}
        self.lists: dict[str, Mapping[int, Entry]] = {
            "modifiers": self.modifiers,
            "encounters": {entry.roll: entry for entry in content.encounters},
            "searches": {entry.roll: entry for entry in content.searches},
            "traps": {entry.roll: entry for entry in content.traps},
            "objects": {entry.roll: entry for entry in content.objects},
        }
        self.shop = tuple(item for item in content.items if item.cost)
        self.answering: dict[str, set[str]] = defaultdict(set)
        """The items that answer to a name, which is their id or their family."""
        for item in content.items:
            self.answering[item.id].add(item.id)
            self.answering[item.family or item.id].add(item.id)
        uses = Uses(self.items)
        self.uses: list[Memo[Gear, tuple[Action, ...]]] = [
            Memo(partial(uses.menu, scope), 2048 if scope & DROP else 256) for scope in range(SCOPES)
        ]
        self.bags: Memo[Gear, Bag] = Memo(partial(Bag, self.items), 512)
        self.exits = {
            section.id: [sum({1 << (facing + TURNS[way]) % 4 for way in section.exits}) for facing in range(4)]
            for section in content.sections
        }
        """A section's own exits as `Room.exits`, by the way that the hero faces on coming in."""
        tables = content.tables
        self._tables = (tables.level_1, tables.level_2, tables.level_3, tables.deep)

    def table(self, depth: int) -> Table:
        return self._tables[min(depth, len(self._tables)) - 1]

    def first_of(self, kind: str) -> Item:
        """The pack's standard torch, say."""
        return next(item for item in self.content.items if item.kind == kind)
