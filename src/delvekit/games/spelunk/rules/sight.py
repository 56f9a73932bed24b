"""Range, direction and line of sight."""

from collections.abc import Iterable, Iterator, Set

from delvekit.games.spelunk.content.book import Tile


def distance(a: Tile, b: Tile) -> int:
    """In horizontal and vertical steps."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def is_within(reach: int, origin: Tile, tiles: Iterable[Tile]) -> bool:
    """Whether any of the tiles is in range."""
    for tile in tiles:  # noqa: SIM110 (it is asked for each thing at each move, and `any` takes twice as long)
        if distance(origin, tile) <= reach:
            return True
    return False


def nearest(tiles: Iterable[Tile], to: Tile) -> Tile:
    return min(tiles, key=lambda tile: distance(tile, to))


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def direction(source: Tile, target: Tile) -> Tile:
    """The one step that best points the way. On a diagonal it is sideways."""
    dx, dy = target[0] - source[0], target[1] - source[1]
    return (sign(dx), 0) if abs(dx) >= abs(dy) else (0, sign(dy))


def _crossings(a: Tile, b: Tile) -> Iterator[tuple[Tile, ...]]:
    """What a line from centre to centre passes between its ends: single tiles, and pairs at a corner that it grazes."""
    (x, y), dx, dy = a, b[0] - a[0], b[1] - a[1]
    sx, sy = sign(dx), sign(dy)
    while (x, y) != b:
        lead = (2 * abs(x - a[0]) + 1) * abs(dy) - (2 * abs(y - a[1]) + 1) * abs(dx)
        if lead == 0:
            yield (x + sx, y), (x, y + sy)
        if lead <= 0:
            x += sx
        if lead >= 0:
            y += sy
        if (x, y) != b:
            yield ((x, y),)


def between(a: Tile, b: Tile) -> list[Tile]:
    return [crossing[0] for crossing in _crossings(a, b) if len(crossing) == 1]


def in_sight(space: Set[Tile] | None, blocking: Set[Tile], a: Tile, b: Tile) -> bool:
    """A grazed corner blocks only when both of its tiles do. With no `space`, rock is no obstacle."""
    for crossing in _crossings(a, b):
        for tile in crossing:
            if tile not in blocking and (space is None or tile in space):
                break
        else:
            return False
    return True
