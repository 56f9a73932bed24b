"""A pack made ready for play: its entries by id."""

from delvekit.games.expedition.content import figures
from delvekit.games.expedition.content.schema import Content, Creature


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.classes = {entry.id: entry for entry in content.classes}
        self.likenesses = {entry.id: figures.of_class(entry) for entry in content.classes}
        self.gear = {entry.id: entry for entry in content.gear}
        self.spells = {entry.id: entry for entry in content.spells}
        self.creatures = {entry.id: entry for entry in content.creatures}
        self.places = {entry.id: entry for entry in (*content.rooms, *content.landmarks)}
        self.secrets = {entry.id: entry for entry in content.secrets}
        self.traps = {entry.id: entry for entry in content.traps}
        self.injuries = {entry.id: entry for entry in content.injuries}
        self.terrains = {entry.id: entry for entry in content.terrains}
        self.dungeons = {entry.id: entry for entry in content.dungeons}
        self.hidden_entrances = {entry.id: entry.hidden_entrance for entry in content.dungeons if entry.hidden_entrance}
        self.rim = content.dungeons[-1].distance + 1
        """How many hexes the map reaches from the town."""

    def tier(self, dungeon: str) -> int:
        """The wilderness, whose id is "", is tier 0."""
        return list(self.dungeons).index(dungeon) + 1 if dungeon else 0

    def dwellers(self, dungeon: str, *, guardian: bool) -> list[Creature]:
        tier = self.tier(dungeon)
        return [kind for kind in self.content.creatures if kind.tier == tier and kind.guardian == guardian]
