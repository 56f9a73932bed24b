"""A pack made ready for play: its entries by id."""

from collections.abc import Mapping

from delvekit.games.torchlight.schema import Content, Entry, Item, Table

LAST_QUEST_LEVEL = 3
BARE_HANDS = Item(id="bare-hands", name="bare hands", article="none", kind="weapon", text="", max_damage=1)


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
        tables = content.tables
        self._tables = (tables.level_1, tables.level_2, tables.level_3, tables.deep)

    def table(self, depth: int) -> Table:
        return self._tables[min(depth, len(self._tables)) - 1]

    def first_of(self, kind: str) -> Item:
        """The pack's standard torch, say."""
        return next(item for item in self.content.items if item.kind == kind)
