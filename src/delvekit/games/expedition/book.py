"""A pack made ready for play: its entries by id."""

from delvekit.core.memo import Memo
from delvekit.games.expedition.schema import Content, Creature


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.classes = {entry.id: entry for entry in content.classes}
        self.gear = {entry.id: entry for entry in content.gear}
        self.spells = {entry.id: entry for entry in content.spells}
        self.creatures = {entry.id: entry for entry in content.creatures}
        self.places = {entry.id: entry for entry in (*content.rooms, *content.landmarks)}
        self.secrets = {entry.id: entry for entry in content.secrets}
        self.traps = {entry.id: entry for entry in content.traps}
        self.injuries = {entry.id: entry for entry in content.injuries}
        self.terrains = {entry.id: entry for entry in content.terrains}
        self.dungeons = {entry.id: entry for entry in content.dungeons}
        self.dwellers: Memo[tuple[int, bool], list[Creature]] = Memo(
            lambda sort: [kind for kind in content.creatures if (kind.tier, kind.guardian) == sort]
        )
        """By tier, and whether they are guardians."""

    def tier(self, dungeon: str) -> int:
        return list(self.dungeons).index(dungeon) + 1 if dungeon else 0
