"""Formations: ranks of three, who can reach whom, and the steps of reorganising."""

from collections.abc import Iterator

from delvekit.games.labyrinth.state import Fighter

WIDTH, PLACES = 3, 15
FILES = ("left", "centre", "right")
SPREAD = ((), (1,), (0, 2), (0, 1, 2))


def standing(side: list[Fighter]) -> list[Fighter]:
    return sorted([fighter for fighter in side if fighter.slot >= 0], key=lambda fighter: fighter.slot)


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
    used = sorted({fighter.slot // WIDTH for fighter in side if fighter.slot >= 0})
    if used and used[-1] >= len(used):
        for fighter in side:
            if fighter.slot >= 0:
                fighter.slot = used.index(fighter.slot // WIDTH) * WIDTH + fighter.slot % WIDTH


def march(party: list[Fighter]) -> None:
    """Back into the marching order, mended so that it is legal for those who are left."""
    present = [fighter for fighter in party if not fighter.status]
    for fighter in party:
        fighter.slot = -1
    for fighter in sorted(present, key=lambda fighter: fighter.home < 0):
        if fighter.home < 0 or any(other.slot == fighter.home for other in present):
            join(present, fighter)
        else:
            fighter.slot = fighter.home
    close_up(present)
    if len(front(present)) == 1 < len(present):
        join(present, max((f for f in present if f.slot >= WIDTH), key=lambda fighter: fighter.hp))
        close_up(present)
    for fighter in present:
        fighter.home = fighter.slot


def opposite(attacker: Fighter, enemies: list[Fighter]) -> list[Fighter]:
    """The nearest of the enemy's front rank."""
    rank = front(enemies)
    nearest = min([abs(enemy.slot - attacker.slot) for enemy in rank], default=0)
    return [enemy for enemy in rank if abs(enemy.slot - attacker.slot) == nearest]


def steps(party: list[Fighter]) -> Iterator[tuple[Fighter, int]]:
    """One step to an empty place, diagonals allowed. A lone front character must be joined; a pair cannot step back."""
    present = standing(party)
    taken, in_front = {fighter.slot for fighter in present}, len(front(party))
    for fighter in present:
        rank, file = divmod(fighter.slot, WIDTH)
        for slot in range(max(0, rank - 1) * WIDTH, min(PLACES, (rank + 2) * WIDTH)):
            if slot in taken or abs(slot % WIDTH - file) > 1:
                continue
            after = in_front - (rank == 0) + (slot < WIDTH)
            ranks = {other // WIDTH for other in taken - {fighter.slot} | {slot}}
            if after >= min(2, len(present)) and (slot // WIDTH <= rank or max(ranks) < len(ranks)):
                yield fighter, slot


def must_step(party: list[Fighter]) -> bool:
    return len(front(party)) == 1 < len(standing(party))


def place_name(slot: int) -> str:
    return f"rank {slot // WIDTH + 1} {FILES[slot % WIDTH]}"
