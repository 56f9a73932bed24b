"""A pack made ready for play: its entries by id."""

from collections.abc import Mapping

from delvekit.core.actions import Option
from delvekit.core.grammar import capital
from delvekit.games.torchlight.content.schema import Content, Entry, Item, Table

LAST_QUEST_LEVEL = 3
OWN_OBJECTIVE = "own"
"""The id of the objective that players word and judge for themselves."""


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
        self.options = {item.id: Option(item.id, capital(item.name)) for item in content.items}
        """Each item as a field lists it."""
        self.shop = tuple(item for item in content.items if item.cost)

    def table(self, depth: int) -> Table:
        tables = self.content.tables
        return {1: tables.level_1, 2: tables.level_2, 3: tables.level_3}.get(depth, tables.deep)

    def first_of(self, kind: str) -> Item:
        """The pack's standard torch, say."""
        return next(item for item in self.content.items if item.kind == kind)
