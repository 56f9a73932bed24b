"""Whether the party is strong enough for a level, or for the goal's guard."""

from functools import lru_cache
from math import hypot, sqrt
from statistics import fmean

from delvekit.core.dice import mean
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import Band
from delvekit.games.labyrinth.content.floors import Company
from delvekit.games.labyrinth.pace.outlook import POWER_IN_WOUNDS, blasts_a_round
from delvekit.games.labyrinth.rules import black_gate, ranks
from delvekit.games.labyrinth.state import State

FOR_THE_GOAL, FOR_A_LEVEL = 3.7, 10
"""The might that is wanted for each point of force: to win one great fight, and to win many with strength to spare."""
UNRESISTED = 0.6


def might(book: Book, state: State) -> int:
    """The front rank's ST and combat bonuses, and what each adds with their best weapon for close work."""
    total = 0
    for who in ranks.front(state.party):
        best = 0
        for kind, plus in who.weapons:
            if book.weapons[kind].reach == "melee" and (bonus := plus + who.skills.get(kind, 0)) > best:
                best = bonus
        total += who.st + who.cb + best
    return total


@lru_cache(maxsize=64)
def for_the_goal(book: Book, depth: int) -> float:
    """The might that its guard calls for, if it is on this level, with the worst fight that a choice there starts."""
    guard = _force(book, black_gate.guardians(book), depth, 1, UNRESISTED * blasts_a_round(book))
    room = book.rooms.get(book.goal.room or "")
    effects = (effect for answer in (room.choices if room else ()) for effect in answer.effects)
    sequels = (_force(book, (Band(it.key, it.dice),), depth, 1) for it in effects if it.do == "fight" and it.key)
    return FOR_THE_GOAL * hypot(guard, max(sequels, default=0))


def level_due(book: Book, state: State) -> int:
    """With only so many adventures, each level has its share of them, whether the party is ready or not."""
    return 1 + state.exits_made * len(book.floors) // book.house.adventures if book.house.adventures else 1


@lru_cache(maxsize=64)
def for_a_level(book: Book, depth: int) -> float:
    """The might that its usual dwellers call for."""
    floor = book.floors[depth]
    forces = [_force(book, company, depth, floor.level.count) for row in floor.dwellers for company in row]
    return FOR_A_LEVEL * fmean(forces or [0])


def _force(book: Book, company: Company, depth: int, times: int, blasts: float = 0) -> float:
    """It goes with both the ST that must be cut down and the wounds dealt each round by those who can reach."""
    level, st, harm, places = book.floors[depth].level, 0.0, blasts, float(ranks.WIDTH)
    for band in company:
        kind, count = book.monsters[band.monster], mean(band.count) * times
        striking = min(count, places)
        st += count * (mean(kind.st) + level.st)
        harm += striking * book.usual_wounds(kind.weapon or "claws", kind.cb + level.cb)
        harm += min(count, ranks.WIDTH) * POWER_IN_WOUNDS.get(kind.power or "", 0)
        places -= striking
    return sqrt(st * harm)
