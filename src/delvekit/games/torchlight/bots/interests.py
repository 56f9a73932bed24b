"""What a veteran of a pack knows will matter later: the worth of each deed, item and counter that a condition tests."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.reach import Thing, gift
from delvekit.games.torchlight.content.scripts import scripts, walk

A_WIN, A_DOOR, A_MOOD = 150.0, 30.0, 2.0
LATER = 0.5
"""What a thing opens may never be come to."""
MOST, PASSES = 60.0, 3


class Interest(NamedTuple):
    """The `worth` of one more of a thing, and the highest figure that any condition tests it for."""

    worth: float
    top: int


@lru_cache(maxsize=128)
def interests(book: Book) -> dict[Thing, Interest]:
    """Each pass carries worth one step further back, from a door to its key, and from the key to what buys it."""
    found: dict[Thing, Interest] = {}
    for _ in range(PASSES):
        worths, tops = defaultdict[Thing, float](float), defaultdict[Thing, int](int)
        for needs, stake in _stakes(book, found):
            for thing, share, top in _tested(book, needs):
                worths[thing] += stake * share * LATER
                tops[thing] = max(tops[thing], top)
        found = {thing: Interest(max(-MOST, min(MOST, worth)), tops[thing]) for thing, worth in worths.items()}
    return found


def _stakes(book: Book, known: dict[Thing, Interest]) -> Iterator[tuple[do.Needs, float]]:
    """Each condition, and roughly what is gained if it holds."""
    for doors in book.plans.doors.values():
        yield from ((door.needs, A_DOOR) for door in doors.values() if door.needs)
    for creature in book.creatures.values():
        yield from ((mood.needs, -mood.cv * A_MOOD) for mood in creature.moods)
    for entry, effects, needs, _ in scripts(book.content):
        if needs:
            is_forced = getattr(entry, "effects", None) is effects
            gain = _promise(book, known, effects)
            yield needs, gain if is_forced else max(0, gain)
        for step in walk(effects):
            if isinstance(step, do.If):
                yield step.needs, _promise(book, known, step.then) - _promise(book, known, step.otherwise)
            elif isinstance(step, do.Choose):
                gains = [(option.needs, _promise(book, known, option.then)) for option in step.options]
                anyway = max((gain for needs, gain in gains if not needs), default=0)
                yield from ((needs, max(0, gain - anyway)) for needs, gain in gains if needs)


def _tested(book: Book, needs: do.Needs) -> Iterator[tuple[Thing, float, int]]:
    """Each thing in a condition, how much of the way to meeting it one more goes, and the figure tested for."""
    if needs.mode == "free":
        return
    for kind, keys, share in (
        ("item", needs.items + needs.any_item, 1),
        ("item", needs.without, -1),
        ("deed", needs.deeds, 1),
        ("deed", needs.not_deeds, -1),
        ("counter", needs.flags, 1),
        ("counter", needs.not_flags, -1),
    ):
        yield from (((kind, key), share, 1) for key in keys)
    for limits, sign in ((needs.at_least, 1), (needs.at_most, -1)):
        for key, limit in limits.items():
            top = limit + (sign < 0)
            yield ("counter", key), sign / max(1, abs(top - book.counters.by_id[key].start)), top


def _promise(book: Book, known: dict[Thing, Interest], effects: do.Effects) -> float:
    """With no hero in mind."""
    total = 0.0
    for effect in effects:
        interest = known[thing].worth if (thing := gift(effect)) and thing in known else 0
        match effect:
            case do.Win() | do.Defeat():
                return total + (A_WIN if isinstance(effect, do.Win) else -A_WIN)
            case do.Hurt() | do.Heal():
                total += effect.amount if isinstance(effect, do.Heal) else -effect.amount
            case do.Find() | do.Deed() | do.Goto():
                total += 3 + interest
            case do.Add():
                total += interest * effect.amount
            case do.Set():
                total += interest if effect.to else -interest
            case do.Change():
                total += 4 * effect.amount
            case do.Omen():
                total += effect.cv
            case do.Lose():
                total -= 3
            case do.Fight():
                total += effect.wounds / 3 - effect.cv - book.creatures[effect.creature].endurance / 3
            case do.Sway():
                total += 8 if effect.leaves else effect.wounds / 3 - effect.cv
            case do.Test():
                total += (_promise(book, known, effect.passed) + _promise(book, known, effect.failed)) / 2
            case do.If():
                total += (_promise(book, known, effect.then) + _promise(book, known, effect.otherwise)) / 2
            case do.Choose():
                total += max(_promise(book, known, option.then) for option in effect.options)
    return total
