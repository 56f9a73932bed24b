"""Where one tile lies from another, in words."""

from delvekit.core.grammar import counted
from delvekit.games.spelunk.content.book import Tile

CLOSE_BY = {
    (0, 0): "here",
    (-1, 0): "just to your left",
    (1, 0): "just to your right",
    (0, -1): "just above you",
    (0, 1): "just below you",
    (-1, -1): "just above you on the left",
    (1, -1): "just above you on the right",
    (-1, 1): "just below you on the left",
    (1, 1): "just below you on the right",
}
NEAR, FAR = 4, 9


def offset(origin: Tile, tile: Tile) -> str:
    """As a player types it: "2 right 1 up"."""
    dx, dy = tile[0] - origin[0], tile[1] - origin[1]
    legs = ((abs(dx), "right" if dx > 0 else "left"), (abs(dy), "down" if dy > 0 else "up"))
    return " ".join(f"{steps} {way}" for steps, way in legs if steps) or "here"


def exactly(origin: Tile, tile: Tile) -> str:
    """As in "2 tiles to your right and 1 up". No two tiles have the same words."""
    dx, dy = tile[0] - origin[0], tile[1] - origin[1]
    if close := CLOSE_BY.get((dx, dy)):
        return close
    if not dx:
        return f"{abs(dy)} tiles {'below' if dy > 0 else 'above'} you"
    across = f"{counted(abs(dx), 'tile')} to your {'right' if dx > 0 else 'left'}"
    return f"{across} and {abs(dy)} {'down' if dy > 0 else 'up'}" if dy else across


def roughly(origin: Tile, tile: Tile) -> str:
    """As in "above you on the right". What is near enough for each step to count is placed exactly."""
    dx, dy = tile[0] - origin[0], tile[1] - origin[1]
    if abs(dx) + abs(dy) <= NEAR or not dx:
        return exactly(origin, tile)
    side = "right" if dx > 0 else "left"
    if abs(dy) <= 1:
        return f"{'far' if abs(dx) >= FAR else 'off'} to your {side}"
    return f"{'below' if dy > 0 else 'above'} you on the {'far ' if abs(dx) >= FAR else ''}{side}"


def journey(start: Tile, end: Tile) -> str:
    """A move, as in "2 tiles left and 1 down"."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across, upright = "right" if dx > 0 else "left", "down" if dy > 0 else "up"
    if not dx:
        return f"{counted(abs(dy), 'tile')} {upright}"
    return f"{counted(abs(dx), 'tile')} {across}" + (f" and {abs(dy)} {upright}" if dy else "")
