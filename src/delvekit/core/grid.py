"""The square grid. x grows eastward and y southward, as on a page."""

Square = tuple[int, int]

NORTH, EAST, SOUTH, WEST = SIDES = range(4)
COMPASS = ("north", "east", "south", "west")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def beside(square: Square, side: int) -> Square:
    dx, dy = STEPS[side]
    return square[0] + dx, square[1] + dy


def opposite(side: int) -> int:
    return side ^ 2


def bearing(origin: Square, target: Square) -> str:
    """Where a square lies from another, as in "2 north and 1 east"."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    legs = ((abs(dy), SOUTH if dy > 0 else NORTH), (abs(dx), EAST if dx > 0 else WEST))
    return " and ".join(f"{steps} {COMPASS[side]}" for steps, side in legs if steps) or "here"
