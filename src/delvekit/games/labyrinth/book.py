"""A pack made ready for play: its tables by id."""

from delvekit.games.labyrinth.schema import Content

ABILITIES = {"gate": "Black Gate", "traps": "Traps", "negotiation": "Negotiation"}
SUNS = ("red", "yellow", "blue")


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.weapons = {weapon.id: weapon for weapon in content.weapons}
        self.arms = [weapon for weapon in content.weapons if weapon.reach != "natural"]
        self.monsters = {monster.id: monster for monster in content.monsters}
        self.spells = {spell.id: spell for spell in content.spells}
        self.items = {item.id: item for item in content.items}
        self.tables = {table.id: table for table in content.tables}
        self.tiles = {tile.id: tile for tile in content.tiles}
        self.hoards = {hoard.letter: hoard for hoard in content.hoards}
        self.cup = tuple(tile.id for tile in content.tiles for _ in range(tile.count))

    def weapon_name(self, held: tuple[str, int]) -> str:
        return self.weapons[held[0]].name + f" +{held[1]}" * bool(held[1])

    def feature_name(self, feature: str) -> str:
        return (
            self.tables[feature].name
            if feature in self.tables
            else feature.replace("-", " ").replace("black gate", "Black Gate")
        )
