"""Warnings of what is legal in a pack and surely wrong. Each takes time in proportion to the pack."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from delvekit.games.expedition.content.book import KEPT_BY_THE_GAME, Book
from delvekit.games.expedition.content.layout import Exit, Site, is_secret
from delvekit.games.expedition.content.parts import Parts
from delvekit.games.expedition.content.schema import Choice, Content, Dungeon, Encounter, Result
from delvekit.packs.counters import When
from delvekit.packs.decode import Decoded

Pack = Decoded[Content]
NOTHING = Result()


def raise_all(pack: Pack, book: Book, parts: Parts) -> None:
    changes = _Changes(parts)
    _secrets_can_be_found(pack, parts)
    _conditions_can_hold(pack, book, parts, changes)
    _entries_come_up(pack, book, parts)
    _no_choice_throws_the_goal_away(pack, book, changes)
    _nothing_is_gained_without_end(pack, book)
    for dungeon in pack.content.dungeons:
        if dungeon.rooms:
            _rooms_can_be_reached(pack, book, dungeon, changes)
        elif not dungeon.taken and not book.dwellers(dungeon.id, guardian=True):
            tier = book.tier(dungeon.id)
            pack.warn(dungeon, f'nothing guards its prize. Give it a "guardian", or add a guardian of tier {tier}.')
    for entry, text in parts.texts:
        for warning in book.counters.misspelt(text):
            pack.warn(entry, warning, at=text)


class _Changes:
    """By counter, the results that raise it and those that lower it, each with its entry."""

    def __init__(self, parts: Parts) -> None:
        self.up: dict[str, list[tuple[Any, Result]]] = defaultdict(list)
        self.down: dict[str, list[tuple[Any, Result]]] = defaultdict(list)
        for entry, result in parts.results:
            for key in _raised(result):
                self.up[key].append((entry, result))
            for key in (*result.clear, *(key for key, amount in result.add.items() if amount < 0)):
                self.down[key].append((entry, result))


def _raised(result: Result | None) -> tuple[str, ...]:
    return (*result.set, *(key for key, amount in result.add.items() if amount > 0)) if result else ()


def _outcomes(choice: Choice) -> tuple[Result, ...]:
    return (choice.then, choice.failed) if choice.check else (choice.then,)


def _spread(starts: Iterable[str], onward: Mapping[str, Sequence[str]]) -> set[str]:
    found = set(starts)
    todo = list(found)
    while todo:
        fresh = set(onward.get(todo.pop(), ())) - found
        found |= fresh
        todo += fresh
    return found


def _secrets_can_be_found(pack: Pack, parts: Parts) -> None:
    hidden = [(dungeon, way.words) for dungeon in pack.content.dungeons if (way := dungeon.hidden_entrance)]
    doors = [(dungeon, door.words) for dungeon, door in parts.doors if door.words]
    for entry, words in (*((secret, secret.words) for secret in pack.content.secrets), *hidden, *doors):
        if not any(word.isalpha() for word in words):
            pack.warn(entry, "none of its words can be tried. Give one of letters alone.")
    for dungeon, door in parts.doors:
        if door.kind != "secret" and (door.clue or door.words or door.found):
            pack.warn(dungeon, f'the door to "{door.to}" is not of the kind "secret", so its clue is never shown.')
        elif door.words and not door.clue:
            pack.warn(dungeon, f'the secret door to "{door.to}" has words to guess, and no clue to guess them from.')


def _never(book: Book, when: When, changes: _Changes) -> Iterator[str]:
    """Each counter of a condition that nothing brings to where it must be."""
    for key in when.counters:
        counter = book.counters.by_id[key]
        high = counter.most if key in changes.up or counter in KEPT_BY_THE_GAME else counter.start
        low = counter.least if key in changes.down else counter.start
        is_stuck = (key in when.flags and low == high == 0) or (key in when.not_flags and not low <= 0 <= high)
        if is_stuck or when.at_least.get(key, high) > high or when.at_most.get(key, low) < low:
            yield key


def _conditions_can_hold(pack: Pack, book: Book, parts: Parts, changes: _Changes) -> None:
    for entry, when in parts.conditions:
        for key in _never(book, when, changes):
            pack.warn(entry, f'nothing brings "{key}" to what its condition asks, so that never holds.', at=key)
    if not any(result.end == "won" for _, result in parts.results):
        for goal in pack.content.goals:
            if not goal.prizes and not goal.when:
                pack.warn(goal, 'it can never be met. Give it "prizes" or a "when".')


def _entries_come_up(pack: Pack, book: Book, parts: Parts) -> None:
    content, never = pack.content, "so it is never shown."
    keyed = [room for dungeon in content.dungeons for room in dungeon.rooms]
    rolled = {dungeon.id for dungeon in content.dungeons if not dungeon.rooms}

    def warn(entries: Iterable[Any], reason: str) -> None:
        for entry in entries:
            if not pack.is_inherited(entry):
                pack.warn(entry, f"{reason}, {never}")

    sequels, starts = (
        defaultdict[str, list[str]](list),
        [each.id for each in content.encounters if each.where != "placed"],
    )
    starts += [place.encounter for place in book.places.values() if place.encounter]
    starts += [dungeon.encounter for dungeon in content.dungeons if dungeon.encounter]
    for entry, result in parts.results:
        if result.next:
            (sequels[entry.id] if isinstance(entry, Encounter) else starts).append(result.next)
    reached = _spread(starts, sequels)
    warn((each for each in content.encounters if each.id not in reached), 'it has no "where", and nothing leads to it')

    named = {result.fight for _, result in parts.results} | {room.occupants for room in keyed}
    named |= {key for dungeon in content.dungeons for key in (dungeon.guardian, *(dungeon.creatures or ()))}
    drawn = {(0, False)} | {(book.tier(each.id), False) for each in content.dungeons if each.creatures is None}
    drawn |= {(book.tier(key), True) for key in rolled if not book.dungeons[key].guardian}
    idle = (kind for kind in content.creatures if kind.id not in named and (kind.tier, kind.guardian) not in drawn)
    warn(idle, "nothing names it, and no place draws from its tier")

    traps, secrets = {room.trap for room in keyed}, {room.secret for room in keyed}
    dealt = {"wilderness", *["room"] * bool(rolled), *["landmark"] * bool(content.landmarks)}
    warn((trap for trap in content.traps if trap.where not in dealt and trap.id not in traps), "no room has it")
    warn((each for each in content.secrets if each.where not in dealt and each.id not in secrets), "no place has it")
    homeless = (room for room in content.rooms if not rolled or (room.only_in and rolled.isdisjoint(room.only_in)))
    warn(homeless, "no rolled dungeon is dealt it")
    for encounter in content.encounters:
        for choice in encounter.choices:
            if not choice.check and choice.failed != NOTHING:
                pack.warn(encounter, f'"{choice.label}" has no "check" to fail, {never}', at=choice.label)
    for dungeon in content.dungeons:
        for room in dungeon.rooms:
            if room.passage and (room.found or room.treasure or room.supplies or room.searched):
                pack.warn(dungeon, f'"{room.id}" is a passage, so nothing is ever found in it.', at=room.id)


def _no_choice_throws_the_goal_away(pack: Pack, book: Book, changes: _Changes) -> None:
    """It does if it undoes for good what a goal needs, or passes up the only chance of it."""
    goals = [goal.when for goal in pack.content.goals if goal.when]
    needed = {key for when in goals for key in (*when.flags, *when.at_least)}
    forbidden = {key for when in goals for key in when.not_flags}
    if len(pack.content.goals) > 1:  # an encounter with a condition may belong to another goal
        suspects = [each for each in pack.content.encounters if not each.when]
    else:
        suspects = list(pack.content.encounters)
    sources = {key: {id(entry) for entry, _ in changes.up.get(key, ())} for key in needed}
    renewable = {key for key in needed if any(getattr(entry, "again", False) for entry, _ in changes.up.get(key, ()))}
    for encounter in suspects:
        offered = {key for choice in encounter.choices for result in _outcomes(choice) for key in _raised(result)}
        only_here = {key for key in offered & needed if sources[key] == {id(encounter)} and not encounter.again}
        for choice in encounter.choices:
            for result in _outcomes(choice):
                lost = {key for key in result.clear if key in needed and key not in renewable and len(sources[key]) < 2}
                lost |= {key for key in _raised(result) if key in forbidden and key not in changes.down}
                if not choice.later and not result.next:
                    lost |= only_here.difference(_raised(result), _raised(encounter.then))
                for key in sorted(lost) if not result.end else ():
                    cure = 'Give it "later = true" or an "end", or add another way.'
                    message = f'"{choice.label}" throws the goal away, since "{key}" cannot be put right. {cure}'
                    pack.warn(encounter, message, at=choice.label)


def _is_a_gain(result: Result) -> bool:
    return bool(result.heal or result.treasure or result.supplies)


def _is_free(choice: Choice | None, result: Result) -> bool:
    is_paid = choice is not None and bool(choice.price or choice.uses or choice.when)
    return not (is_paid or result.hurt or result.hurt_all or result.fight or result.hours or result.end or result.loses)


def _nothing_is_gained_without_end(pack: Pack, book: Book) -> None:
    """By a choice that puts its encounter off, or by encounters that lead round to each other."""
    steps: list[tuple[Encounter, Result]] = []
    for encounter in pack.content.encounters:
        if encounter.when or not _is_free(None, encounter.then):
            continue
        free = [(choice, each) for choice in encounter.choices for each in _outcomes(choice) if _is_free(choice, each)]
        if any(choice.later and (_is_a_gain(each) or _is_a_gain(encounter.then)) for choice, each in free):
            pack.warn(encounter, 'it heals or gives without end, as a free choice says "later". Give that a price.')
        steps += [(encounter, each) for each in (encounter.then, *(each for _, each in free)) if each.next]
    circling = _on_circles([(encounter.id, result.next or "") for encounter, result in steps])
    for encounter, result in steps:
        if encounter.id in circling and result.next in circling:
            if _is_a_gain(result) or _is_a_gain(encounter.then):
                pack.warn(encounter, 'it heals or gives without end, as "next" leads round to it again at no cost.')
            elif not encounter.choices:
                pack.warn(encounter, 'its "next" leads round to it again. With no choice on the way, that never ends.')


def _on_circles(links: list[tuple[str, str]]) -> set[str]:
    """What is left when all that nothing leads to, and then all that leads to nothing, is peeled away."""
    for _ in range(2):
        onward, into = defaultdict[str, list[str]](list), Counter(end for _, end in links)
        for start, end in links:
            onward[start].append(end)
        todo = [key for key in onward if not into[key]]
        while todo:
            for end in onward.pop(todo.pop(), ()):
                into[end] -= 1
                if not into[end]:
                    todo.append(end)
        links = [(end, start) for start, ends in onward.items() for end in ends]
    return {start for start, _ in links}


def _rooms_can_be_reached(pack: Pack, book: Book, dungeon: Dungeon, changes: _Changes) -> None:
    layout = book.layouts[dungeon.id]
    reached = _reached(book, dungeon, changes, by_guessing=True)
    for site, room in layout.rooms.items():
        if site not in reached:
            what = "its prize can never be taken" if site == layout.prize else "it is never shown"
            why = "has no door from the rest, or lies behind one whose key cannot be had"
            pack.warn(dungeon, f'room "{room.id}" {why}, so {what}.', at=room.id)
    if layout.prize in reached and layout.prize not in _reached(book, dungeon, changes, by_guessing=False):
        pack.warn(dungeon, "its prize is behind a secret that must be guessed. The skilled bot never will.")


def _reached(book: Book, dungeon: Dungeon, changes: _Changes, *, by_guessing: bool) -> set[Site]:
    """A key that only this dungeon's searches give must be found on the way. Any other is taken to be had."""
    layout, held = book.layouts[dungeon.id], Counter[str]()
    own = Counter(key for room in dungeon.rooms for key in _raised(room.searched))
    shut: dict[tuple[str, int], list[Site]] = defaultdict(list)

    def is_had(way: Exit) -> bool:
        assert way.door
        key, count = way.door.key, way.door.keys
        if not key or len(changes.up.get(key, ())) > own[key] or book.counters.by_id[key].start + held[key] >= count:
            return True
        shut[key, count].append(way.there)
        return False

    todo, reached = [next(iter(layout.rooms))], set[Site]()
    if by_guessing and (hidden := dungeon.hidden_entrance):
        todo.append(layout.inner_end(hidden.room))
    while todo:
        site = todo.pop()
        if site in reached:
            continue
        reached.add(site)
        room = layout.rooms[site]
        for key in _raised(room.searched):
            before = book.counters.by_id[key].start + held[key]
            held[key] += (gain := min(999, room.searched.add.get(key, 1)) if room.searched else 0)
            todo += [there for count in range(before, before + gain + 1) for there in shut.pop((key, count), ())]
        for way in layout.exits[site]:
            is_findable = not is_secret(way) or (by_guessing if way.door and way.door.words else not room.passage)
            if is_findable and is_had(way):
                todo.append(way.there)
    return reached
