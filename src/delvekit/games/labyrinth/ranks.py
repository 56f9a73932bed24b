"""Formations: ranks of three, who can reach whom, and the steps of reorganising."""

from functools import lru_cache
from operator import attrgetter

from delvekit.games.labyrinth.state import Fighter

WIDTH, PLACES = 3, 15
FILES = ("left", "centre", "right")
SPREAD = ((), (1,), (0, 2), (0, 1, 2))


BY_SLOT = attrgetter("slot")


def standing(side: list[Fighter]) -> list[Fighter]:
    present = sorted(side, key=BY_SLOT)
    return present if not present or present[0].slot >= 0 else [fighter for fighter in present if fighter.slot >= 0]


def count(side: list[Fighter]) -> int:
    """How many are standing."""
    return len(side) - [*map(BY_SLOT, side)].count(-1)


def front(side: list[Fighter]) -> list[Fighter]:
    return [fighter for fighter in side if 0 <= fighter.slot < WIDTH]


def line_up(side: list[Fighter]) -> None:
    """In this order, three to a rank. One stands in the centre, and two take the flanks."""
    for start in range(0, len(side), WIDTH):
        rank = side[start : start + WIDTH]
        for fighter, file in zip(rank, SPREAD[len(rank)], strict=True):
            fighter.slot = start + file


def join(side: list[Fighter], newcomer: Fighter) -> None:
    taken = {fighter.slot for fighter in side if fighter is not newcomer}
    newcomer.slot = next(slot for slot in range(len(side) + 1) if slot not in taken)


def close_up(side: list[Fighter]) -> None:
    """An emptied rank is replaced by the next."""
    used = 0
    for fighter in side:
        if fighter.slot >= 0:
            used |= 1 << fighter.slot // WIDTH
    if used & used + 1:  # the ranks in use, as bits, have a gap
        for fighter in side:
            if fighter.slot >= 0:
                rank, file = divmod(fighter.slot, WIDTH)
                fighter.slot = (used & (1 << rank) - 1).bit_count() * WIDTH + file


def march(party: list[Fighter]) -> None:
    """Back into the marching order, mended so that it is legal for those who are left."""
    present = [fighter for fighter in party if not fighter.status]
    for fighter in party:
        fighter.slot = -1
    taken: set[int] = set()
    for fighter in sorted(present, key=lambda fighter: fighter.home < 0):
        if fighter.home < 0 or fighter.home in taken:
            join(present, fighter)
        else:
            fighter.slot = fighter.home
        taken.add(fighter.slot)
    close_up(present)
    if len(front(present)) == 1 < len(present):
        join(present, max((f for f in present if f.slot >= WIDTH), key=lambda fighter: fighter.hp))
        close_up(present)
    for fighter in present:
        fighter.home = fighter.slot


def opposite(file: int, enemies: list[Fighter]) -> list[Fighter]:
    """Those of the enemy's front rank who are nearest to this file."""
    nearest: list[Fighter] = []
    least = WIDTH
    for enemy in enemies:
        if 0 <= enemy.slot < WIDTH:
            distance = abs(enemy.slot - file)
            if distance < least:
                nearest, least = [enemy], distance
            elif distance == least:
                nearest.append(enemy)
    return nearest


def steps(party: list[Fighter]) -> list[tuple[Fighter, int]]:
    present = standing(party)
    return [(present[index], slot) for index, slot in _steps(tuple(map(BY_SLOT, present)))]


@lru_cache(maxsize=1024)
def _steps(taken: tuple[int, ...]) -> list[tuple[int, int]]:
    """One step to an empty place, diagonals allowed. A lone front character must be joined; a pair cannot step back."""
    found, in_front = [], sum(place < WIDTH for place in taken)
    for index, place in enumerate(taken):
        rank, file = divmod(place, WIDTH)
        for slot in range(max(0, rank - 1) * WIDTH, min(PLACES, (rank + 2) * WIDTH)):
            if slot in taken or abs(slot % WIDTH - file) > 1:
                continue
            after = in_front - (rank == 0) + (slot < WIDTH)
            ranks = {other // WIDTH for other in (*taken, slot) if other != place}
            if after >= min(2, len(taken)) and (slot // WIDTH <= rank or max(ranks) < len(ranks)):
                found.append((index, slot))
    return found


def must_step(party: list[Fighter]) -> bool:
    return len(front(party)) == 1 < count(party)


def gap_to_fill(monsters: list[Fighter]) -> tuple[Fighter, int] | None:
    """The foremost one awake who can step forward, and where to."""
    taken = {*map(BY_SLOT, monsters)}
    for monster in standing(monsters):
        if monster.slot >= WIDTH and not monster.asleep:
            rank, file = divmod(monster.slot, WIDTH)
            for slot in range(rank * WIDTH - WIDTH, rank * WIDTH):
                if slot not in taken and abs(slot % WIDTH - file) <= 1:
                    return monster, slot
    return None


def place_name(slot: int) -> str:
    return f"rank {slot // WIDTH + 1} {FILES[slot % WIDTH]}"
