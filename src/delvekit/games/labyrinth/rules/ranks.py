"""Formations: ranks of three, who can reach whom, and the steps of reorganising."""

from collections.abc import Iterator
from operator import attrgetter

from delvekit.games.labyrinth.state import NO_PLACE, Fighter

WIDTH, PLACES = 3, 15
FRONT, SECOND = 0, 1
CENTRE = 1
FILES = ("left", "centre", "right")
RANK_NAMES = ("the front rank", "the second rank", "the third rank")
SPREAD = ((), (1,), (0, 2), (0, 1, 2))
"""The files that a rank of each size takes: one stands in the centre, and two take the flanks."""
BY_SLOT = attrgetter("slot")


def _touch(slot: int, other: int) -> bool:
    return slot != other and abs(slot // WIDTH - other // WIDTH) <= 1 and abs(slot % WIDTH - other % WIDTH) <= 1


ONE_STEP_FROM = [[other for other in range(PLACES) if _touch(slot, other)] for slot in range(PLACES)]


def standing(side: list[Fighter]) -> list[Fighter]:
    """Those in the ranks, from the front left."""
    present = sorted(side, key=BY_SLOT)
    while present and present[0].slot == NO_PLACE:
        del present[0]
    return present


def front(side: list[Fighter]) -> list[Fighter]:
    return [fighter for fighter in side if 0 <= fighter.slot < WIDTH]


def line_up(side: list[Fighter]) -> None:
    """In this order, three to a rank."""
    for start in range(0, len(side), WIDTH):
        rank = side[start : start + WIDTH]
        for fighter, file in zip(rank, SPREAD[len(rank)], strict=True):
            fighter.slot = start + file


def join(side: list[Fighter], newcomer: Fighter) -> None:
    """Into the foremost empty place."""
    taken = {fighter.slot for fighter in side if fighter is not newcomer}
    newcomer.slot = next(slot for slot in range(len(side) + 1) if slot not in taken)


def close_up(side: list[Fighter]) -> None:
    """An emptied rank is replaced by the next."""
    occupied = sorted({fighter.slot // WIDTH for fighter in side if fighter.slot != NO_PLACE})
    if occupied and occupied[-1] >= len(occupied):
        for fighter in standing(side):
            rank, file = divmod(fighter.slot, WIDTH)
            fighter.slot = occupied.index(rank) * WIDTH + file


def march(party: list[Fighter]) -> None:
    """Back into the marching order, mended so that it is legal for those who are left."""
    present = [fighter for fighter in party if not fighter.status]
    for fighter in party:
        fighter.slot = NO_PLACE
    taken = {NO_PLACE}
    for fighter in sorted(present, key=lambda fighter: fighter.home == NO_PLACE):
        if fighter.home in taken:
            join(present, fighter)
        else:
            fighter.slot = fighter.home
        taken.add(fighter.slot)
    close_up(present)
    if must_step(present):
        join(present, max((fighter for fighter in present if fighter.slot >= WIDTH), key=lambda fighter: fighter.hp))
        close_up(present)
    for fighter in present:
        fighter.home = fighter.slot


def opposite(file: int, enemies: list[Fighter]) -> list[Fighter]:
    """Those of the enemy's front rank who are nearest to this file."""
    for enemy in enemies:
        if enemy.slot == file:
            return [enemy]
    facing = front(enemies)
    return [enemy for enemy in facing if abs(enemy.slot - file) == 1] or facing


def must_step(party: list[Fighter]) -> bool:
    """A lone front character must be joined."""
    return len(front(party)) == 1 and any(who.slot >= WIDTH for who in party)


def steps(party: list[Fighter]) -> Iterator[tuple[Fighter, int]]:
    """One step to an empty place, diagonals allowed. It must leave two in front, and no rank empty before another."""
    present = standing(party)
    taken = {who.slot for who in present}
    their_ranks = [who.slot // WIDTH for who in present]
    spare_in_front = their_ranks.count(FRONT) - min(2, len(present))
    for who, rank in zip(present, their_ranks, strict=True):
        can_step_back = their_ranks.count(rank) > 1
        for slot in ONE_STEP_FROM[who.slot]:
            if slot not in taken:
                new_rank = slot // WIDTH
                front_loses = (rank == FRONT) - (new_rank == FRONT)
                if front_loses <= spare_in_front and (new_rank <= rank or can_step_back):
                    yield who, slot


def gap_to_fill(monsters: list[Fighter]) -> tuple[Fighter, int] | None:
    """The foremost one awake who can step forward, and where to."""
    taken = {monster.slot for monster in monsters}
    for monster in standing(monsters):
        if monster.slot >= WIDTH and not monster.asleep:
            rank_start = monster.slot - monster.slot % WIDTH
            for slot in range(rank_start - WIDTH, rank_start):
                if slot not in taken and _touch(slot, monster.slot):
                    return monster, slot
    return None


def place_name(slot: int) -> str:
    rank, file = divmod(slot, WIDTH)
    return f"the {FILES[file]} of {RANK_NAMES[rank] if rank < len(RANK_NAMES) else f'rank {rank + 1}'}"
