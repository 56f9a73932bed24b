"""An exact search for a way to win.

Several things keep it small without losing a solution.

- Fights are taken whole, from `duels.lines`.
- The columns, and the runes that a Wisp drains, are chosen last. The search only counts what has been spent, and
  keeps the set of Tomes that could pay for it, as the bits of one integer.
- A position is dropped when another has the same squares and items, as much ST, and no more runes spent.
- A chamber that can be cleared for nothing, with nothing in it that is better left for later, is cleared at once.
- An enemy that can always be outlasted unhurt is no obstacle, so its square counts as empty.
- A dead end is entered only to gain something.

All but the first two take more ST to be better. That fails only for an enemy that has the hero's ST and cannot be
outlasted unhurt, so for such a pack they are left out. A solution is played through the rules before it is returned.
"""

import heapq
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, count
from typing import Any, NamedTuple

from delvekit.games.pagequest import combat, duels, magic
from delvekit.games.pagequest.book import Book, Exit
from delvekit.games.pagequest.rules import PageQuest
from delvekit.games.pagequest.schema import Combat, Event, Find, Lock, Option
from delvekit.games.pagequest.state import State

LIMIT = 100_000
"""How many positions one search may expand before it answers "unknown"."""
GREEDY_TRIES = 400
BITS = 7
ALL_RUNES = 99

Trail = tuple[Any, tuple[str, ...]] | None


class Verdict(NamedTuple):
    """`winnable` is None if the search hit its limit."""

    winnable: bool | None
    moves: tuple[str, ...] = ()
    columns: tuple[int, ...] = ()


class Hero(NamedTuple):
    stamina: int
    items: frozenset[str]
    crossed: int  # a bit for each numbered square and lock
    spent: int  # BITS for each letter
    used: int  # runes spent or drained, in all
    tomes: int
    trail: Trail


class Won(Exception):
    def __init__(self, hero: Hero) -> None:
        self.hero = hero


def solve_from(rules: PageQuest, state: State, limit: int = LIMIT) -> Verdict:
    """For a game that has begun."""
    if state.phase in ("won", "lost"):
        return Verdict(state.phase == "won")
    return _Search(rules, state, [((), state.runes)]).run(limit)


def solve_stamina(rules: PageQuest, stamina: int, limit: int = LIMIT) -> Verdict:
    """For a new game with this ST and any choice of columns. The moves begin after creation."""
    choices = combinations(range(1, magic.COLUMNS + 1), stamina)
    tomes = [(columns, magic.runes_kept(rules.book, columns)) for columns in choices]
    return _Search(rules, State(stamina=stamina, original=stamina), tomes).run(limit)


def begun(rules: PageQuest, columns: tuple[int, ...]) -> State:
    state = State("columns", columns=columns)
    rules.apply(state, "begin", {}, None)
    return state


@lru_cache(maxsize=8)
def _survey(book: Book) -> tuple[dict[str, int], int, dict[str, int], bool]:
    """Each square's and lock's bit, the squares best left for later, doors to the goal, and whether ST always helps."""
    locks = dict.fromkeys(way.door for ways in book.exits.values() for way in ways.values() if way.lock)
    bits = {key: 1 << n for n, key in enumerate((*book.numbers, *locks))}
    timed, distance = 0, {}
    for square, key in book.numbers.items():
        for entry in book.chain(key):
            item = book.items[entry.item] if isinstance(entry, Find) else None
            if (isinstance(entry, Event) and entry.restore) or (item and (item.weapon or entry.id != key)):
                timed |= bits[square]
            if item and item.wins:
                distance[book.owner[square]] = 0
    finds = Counter(e.item for key in book.numbers.values() for e in book.chain(key) if isinstance(e, Find))
    timed |= sum(bits[s] for s, key in book.numbers.items() if finds[getattr(book.encounters[key], "item", "")] > 1)
    todo = list(distance)
    for chamber in todo:
        for way in book.exits[chamber].values():
            if way.chamber not in distance:
                distance[way.chamber] = distance[chamber] + 1
                todo.append(way.chamber)
    weapons = [None, *(item for item in book.items.values() if item.weapon)]
    mimics = [entry for entry in book.encounters.values() if isinstance(entry, Combat) and not entry.endurance]
    outlasted = (duels.lines(book, mimic, 0, "", 999, weapon, False)[0] for mimic in mimics for weapon in weapons)
    return bits, timed, distance, all(not line.wounds and not line.toll for line in outlasted)


class _Search:
    def __init__(self, rules: PageQuest, state: State, tomes: list[tuple[tuple[int, ...], str]]) -> None:
        self.rules, self.book, self.state, self.tomes = rules, rules.book, state, tomes
        self.bits, self.timed, self.distance, self.monotone = _survey(self.book)
        self.shift = {letter: n * BITS for n, letter in enumerate(self.book.runes)}
        self.guard = sum(1 << (shift + BITS - 1) for shift in self.shift.values())
        self.total = len(tomes[0][1])
        self.base = state.original - sum(self.book.items[key].stamina for key in state.items)
        self.having = {
            (letter, need): sum(1 << n for n, (_, runes) in enumerate(tomes) if runes.count(letter) >= need)
            for letter in self.shift
            for need in range(1, 1 + max(runes.count(letter) for _, runes in tomes))
        }
        self.numbered = {
            key: sum(self.bits[square] for square in c.encounters) for key, c in self.book.chambers.items()
        }
        self.weapons = lru_cache(maxsize=None)(lambda items: combat.weapon_of(self.book, tuple(items)))

        self.harmless = sum(self.bits[square] for square in self.book.numbers if self._is_harmless(square))

    def _is_harmless(self, square: str) -> bool:
        entries = list(self.book.chain(self.book.numbers[square]))
        if not self.monotone or any(isinstance(e, Find) or (isinstance(e, Event) and e.restore) for e in entries):
            return False
        hands = [frozenset[str](), *(frozenset([key]) for key, item in self.book.items.items() if item.weapon)]
        return all(self._unharmed(self._meet(_frail(items), entries[0].id, 0), items) for items in hands)

    def _unharmed(self, results: Iterator[Hero], items: frozenset[str], stamina: int = 1) -> Hero | None:
        return next((h for h in results if (h.stamina, h.items, h.used) == (stamina, items, 0)), None)

    def run(self, limit: int) -> Verdict:
        """A quick dash for the goal, then everything, in an order that lets the most be dropped."""
        if not self.distance:
            return Verdict(False)
        try:
            exhausted = self._explore(min(limit, GREEDY_TRIES), greedy=True) or self._explore(limit, greedy=False)
        except Won as won:
            return self._play_out(won.hero)
        return Verdict(False if exhausted else None)

    def _explore(self, limit: int, *, greedy: bool) -> bool:
        fronts: dict[object, list[Hero]] = {}
        queue: list[tuple[object, int, object, str, Hero]] = []
        order, guard = count(), self.guard

        def offer(chamber: str, hero: Hero) -> None:
            stamina, items, crossed, spent, used, _, _ = hero
            place = (chamber,) if self.numbered[chamber] & ~crossed else min(self._region(chamber, crossed))
            key = place, items, crossed, self.monotone or stamina
            front = fronts.setdefault(key, [])
            for other in front:
                if other.stamina >= stamina and other.used <= used and (spent + guard - other.spent) & guard == guard:
                    return
            front[:] = [
                o for o in front if stamina < o.stamina or used > o.used or (o.spent + guard - spent) & guard != guard
            ]
            front.append(hero)
            reserve = stamina + (self.total - min(used, self.total)) / 4
            rank = 2 * self.distance.get(chamber, 99) - reserve if greedy else (crossed.bit_count(), -reserve)
            heapq.heappush(queue, (rank, next(order), key, chamber, hero))

        self._region = lru_cache(maxsize=None)(self._walks)
        for chamber, hero in self._roots():
            offer(chamber, hero)
        while queue and limit:
            _, _, key, chamber, hero = heapq.heappop(queue)
            if any(other is hero for other in fronts[key]):
                limit -= 1
                for step in self._steps(chamber, hero):
                    offer(*step)
        return not queue

    def _roots(self) -> Iterator[tuple[str, Hero]]:
        """The position, played on to the end of whatever is going on in its chamber."""
        state, book = self.state, self.book
        crossed = sum(self.bits[key] for key in state.crossed) | self.harmless
        hero = Hero(state.stamina, frozenset(state.items), crossed, 0, 0, (1 << len(self.tomes)) - 1, None)
        entry = book.encounters.get(state.encounter)
        if not state.chamber:
            yield from ((book.start, h) for h in self._visit(hero, book.due(book.start, book.content.quest.start)))
        elif entry is None or isinstance(entry, Lock):
            yield state.chamber, _after(hero, "step-back") if entry else hero
        else:
            results = self._under_way(state, hero._replace(used=+(state.phase == "drain")))
            yield from ((state.chamber, h) for result in results for h in self._visit(result, state.due[1:]))

    def _under_way(self, state: State, hero: Hero) -> Iterator[Hero]:
        entry, bit = self.book.encounters[state.encounter], self.bits[state.due[0]]
        if isinstance(entry, Combat):
            return self._fight(hero, entry, bit, len(state.played), state.played[-1:], state.enemy)
        return self._choose(hero, entry, bit) if isinstance(entry, Event) else self._meet(hero, entry.id, bit)

    def _walks(self, start: str, crossed: int) -> dict[str, tuple[str, ...]]:
        """The doors to each empty chamber that can be reached for nothing. From an enemy's, every step counts."""
        found: dict[str, tuple[str, ...]] = {start: ()}
        todo = [] if self.numbered[start] & ~crossed else [start]
        for chamber in todo:
            for way in self.book.exits[chamber].values():
                if (
                    way.chamber not in found
                    and not (self.numbered[way.chamber] | self.bits.get(way.door, 0)) & ~crossed
                ):
                    found[way.chamber] = (*found[chamber], way.action)
                    todo.append(way.chamber)
        return found

    def _steps(self, start: str, hero: Hero) -> list[tuple[str, Hero]]:
        region, steps = self._region(start, hero.crossed), []
        at_leisure = self.monotone and not self.numbered[start] & ~hero.crossed
        for chamber, walk in region.items():
            for way in self.book.exits[chamber].values():
                if way.chamber in region:
                    continue
                ahead = (self.numbered[way.chamber] | self.bits.get(way.door, 0)) & ~hero.crossed
                for opened in self._open(_after(hero, *walk, way.action), way):
                    for after in self._visit(opened, way.due):
                        free = after.stamina >= hero.stamina and after.used == hero.used and after.items >= hero.items
                        if free and at_leisure and ahead and not ahead & (self.timed | ~after.crossed):
                            return [(way.chamber, after)]
                        gained = after.stamina > hero.stamina or not after.items <= hero.items
                        if gained or len(self.book.exits[way.chamber]) > 1 or not self.monotone:
                            steps.append((way.chamber, after))
        for key in hero.items:
            if self.book.items[key].forbids and (lighter := self._drop(hero, key)):
                steps.append((start, _after(lighter, f"drop:{key}")))
        return steps

    def _open(self, hero: Hero, way: Exit) -> Iterator[Hero]:
        bit = self.bits.get(way.door, 0)
        if not bit & ~hero.crossed:
            yield hero
            return
        lock, hero = self.book.encounters[way.lock or ""], hero._replace(crossed=hero.crossed | bit)
        assert isinstance(lock, Lock)
        if any(option.key in hero.items for option in lock.options):
            yield hero
        else:
            yield from (paid for option in lock.options for paid in self._pay(hero, option))

    def _visit(self, hero: Hero, due: tuple[str, ...]) -> list[Hero]:
        heroes = [hero]
        for square in due:
            if not (bit := self.bits[square]) & hero.crossed:
                heroes = [after for before in heroes for after in self._meet(before, self.book.numbers[square], bit)]
        return heroes

    def _meet(self, hero: Hero, key: str, bit: int) -> Iterator[Hero]:
        entry, book = self.book.encounters[key], self.book
        if isinstance(entry, Combat):
            yield from self._fight(hero, entry, bit, 0, "", entry.endurance or hero.stamina)
        elif isinstance(entry, Find):
            item, hero = book.items[entry.item], hero._replace(crossed=hero.crossed | bit)
            if item.wins:
                raise Won(hero)
            kept = frozenset(other for other in hero.items if not (item.weapon and book.items[other].weapon))
            gain = item.stamina * (item.id not in kept)
            yield _after(hero._replace(stamina=hero.stamina + gain, items=kept | {item.id}), "take")
            if item.weapon or not self.monotone:
                yield _after(hero, "ignore")
        elif isinstance(entry, Event):
            full = self.base + sum(book.items[key].stamina for key in hero.items)
            stamina = (full if entry.restore else hero.stamina) - entry.hurt
            if stamina > 0:
                hero = hero._replace(stamina=stamina, used=ALL_RUNES if entry.erase_runes else hero.used)
                yield from self._choose(hero, entry, bit)

    def _choose(self, hero: Hero, event: Event, bit: int) -> Iterator[Hero]:
        if not event.options:
            yield hero._replace(crossed=hero.crossed | bit)
        for option in event.options:
            for paid in self._pay(hero, option):
                if option.then:
                    yield from self._meet(paid, option.then, bit)
                else:
                    yield paid._replace(crossed=paid.crossed | bit)

    def _pay(self, hero: Hero, option: Option) -> Iterator[Hero]:
        action = f"choose:{option.id}"
        if option.drop_item:
            yield from (_after(h, f"{action}:{key}") for key in sorted(hero.items) if (h := self._drop(hero, key)))
        elif option.cast:
            if caster := self._cast(hero, option.cast):
                yield _after(caster, action)
        elif option.key in hero.items if option.key else option.stamina < hero.stamina:
            yield _after(hero._replace(stamina=hero.stamina - option.stamina), action)

    def _drop(self, hero: Hero, key: str) -> Hero | None:
        stamina = hero.stamina - self.book.items[key].stamina
        return hero._replace(stamina=stamina, items=hero.items - {key}) if stamina > 0 else None

    def _cast(self, hero: Hero, spell: str) -> Hero | None:
        cost = magic.price(self.book, spell, self.weapons(hero.items))
        spent, tomes, used = hero.spent, hero.tomes, hero.used + len(cost)
        if cost and used > self.total:
            return None
        for letter in cost:
            spent += 1 << self.shift[letter]
            tomes &= self.having.get((letter, spent >> self.shift[letter] & (1 << BITS) - 1), 0)
        return Hero(hero.stamina, hero.items, hero.crossed, spent, used, tomes, hero.trail) if tomes else None

    def _fight(self, hero: Hero, enemy: Combat, bit: int, done: int, last: str, left: int) -> Iterator[Hero]:
        book, killed = self.book, ALL_RUNES
        lines = duels.lines(book, enemy, done, last, left, self.weapons(hero.items), True)
        for line in lines:
            if line.wounds >= hero.stamina or (line.wounds >= killed and self.monotone):
                break
            after: Hero | None = hero
            for step in line.toll:
                if after:
                    after = (
                        after._replace(used=after.used + 1)
                        if step == "-"
                        else self._cast(after, book.moves[step].spell or "")
                    )
            if after:
                killed = killed if line.fled or line.toll else line.wounds
                crossed, trail = after.crossed | bit * (not line.fled), (after.trail, _ids(line.moves))
                yield Hero(
                    after.stamina - line.wounds,
                    after.items,
                    crossed,
                    after.spent,
                    min(after.used, ALL_RUNES),
                    after.tomes,
                    trail,
                )

    def _play_out(self, hero: Hero) -> Verdict:
        """Choose the columns and the runes to drain, and leave out the questions that turn out not to be asked."""
        columns, runes = self.tomes[(hero.tomes & -hero.tomes).bit_length() - 1]
        spare = Counter(runes) - Counter(
            {letter: hero.spent >> n & (1 << BITS) - 1 for letter, n in self.shift.items()}
        )
        state = self.state.copy() if self.state.chamber else begun(self.rules, columns)
        plan, moves = _unrolled(hero.trail), []
        planned_for = self.state.due  # an encounter under way is in the plan, harmless or not
        while state.phase != "won":
            if state.due != planned_for:
                planned_for = state.due
                if state.due and self.bits[state.due[0]] & self.harmless:
                    items = frozenset(state.items)
                    past = self._unharmed(
                        self._under_way(state, _frail(items)._replace(stamina=state.stamina)), items, state.stamina
                    )
                    plan[:0] = _unrolled(past.trail if past else None)
            if state.phase == "drain":
                letter = next(spare.elements(), state.runes[0])
                letter = letter if letter in state.runes else state.runes[0]
                spare[letter] -= 1
                action = f"drain:{letter.lower()}"
            else:
                legal = [action.id for action in self.rules.actions(state)]
                while (action := plan.pop(0)) not in legal:
                    assert action.startswith("choose:"), "the search and the rules disagree"
            moves.append(action)
            self.rules.apply(state, action, {}, None)
        return Verdict(True, tuple(moves), columns)


def _frail(items: frozenset[str]) -> Hero:
    return Hero(1, items, 0, 0, 0, 0, None)


def _unrolled(trail: Trail) -> list[str]:
    actions: list[str] = []
    while trail:
        trail, actions = trail[0], [*trail[1], *actions]
    return actions


def _after(hero: Hero, *actions: str) -> Hero:
    return Hero(*hero[:6], (hero.trail, actions))


@lru_cache(maxsize=4096)
def _ids(moves: str) -> tuple[str, ...]:
    return tuple(f"move:{letter.lower()}" for letter in moves)
