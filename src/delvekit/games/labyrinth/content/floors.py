"""A level made ready for play, with all that it left out filled in from the pack."""

from collections.abc import Sequence

from delvekit.games.labyrinth.content.effects import Band
from delvekit.games.labyrinth.content.schema import Content, Dweller, Grid
from delvekit.packs.tables import faces

Company = tuple[Band, ...]
"""All who are met together."""
Companies = tuple[tuple[Company, ...], ...]
"""One die picks a row, and another a company in it."""


class Floor:
    def __init__(self, content: Content, depth: int) -> None:
        self.level = level = content.levels[depth - 1]
        house, is_deepest = content.house, depth == len(content.levels)
        self.title = f"level {depth}, {level.name}" if level.name else f"level {depth}"
        if level.name and len(content.levels) == 1:
            self.title = level.name
        self.scenery = level.scenery or content.scenery
        self.occupied = house.occupied if level.occupied is None else level.occupied
        self.wandering = house.wandering if level.wandering is None else level.wandering
        self.trapped_doors = house.trapped_doors if level.trapped_doors is None else level.trapped_doors
        self.dwellers = _listed(level.dwellers) or _in_rows(content.room_monsters)
        self.wanderers = _listed(level.wanderers or level.dwellers) or _in_rows(content.wanderers) or self.dwellers
        self.rooms = [
            room for room in content.rooms if room.id != content.goal.room and depth in (room.levels or (depth,))
        ]
        self.landings = [other for other in range(1, len(content.levels) + 1) if other != depth]
        """The other levels that a staircase laid here comes out on."""
        if house.stairs == "one":
            self.landings = [] if is_deepest else [depth + 1]
        has_mirrors = content.gate.mirrors and content.goal.deed != "gather"
        self.lacks = {feature for feature, serves in (("stairs", self.landings), ("mirror", has_mirrors)) if not serves}
        """The features that would be of no use here. A tile that has one is a bare room."""


def _listed(dwellers: Sequence[Dweller]) -> Companies:
    row = tuple((Band(it.monster, it.count), *filter(None, [it.escort])) for it in faces(dwellers))
    return (row,) if row else ()


def _in_rows(grid: Grid) -> Companies:
    return tuple(tuple((band,) for band in row) for row in grid)
