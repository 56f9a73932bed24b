"""The rules as a search sees them: each way that a hero can come out of a door, an encounter or a chamber.

The columns, and the runes that an enemy drains, are left to be chosen last. A hero only counts what has been spent,
and keeps the set of Tomes that could pay for it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from delvekit.games.pagequest.bots.duels import DRAIN, Duels, Line, Stage
from delvekit.games.pagequest.bots.survey import Survey
from delvekit.games.pagequest.content.book import Exit
from delvekit.games.pagequest.content.schema import Combat, Event, Find, Item, Lock, Option
from delvekit.games.pagequest.rules import spells
from delvekit.games.pagequest.state import State

ALL_RUNES = 99
COUNTER_BITS = 7
"""Room for any count of one rune, and a spare top bit."""

Trail = tuple[Any, tuple[str, ...]] | None
"""The trail before, and the actions since. Heroes share the part of the way that they came together."""


class Hero(NamedTuple):
    stamina: int
    items: frozenset[str]
    crossed: int = 0  # a set of the survey's
    spent: int = 0  # a counter for each letter, side by side, so that one subtraction compares them all
    used: int = 0  # runes spent or drained, in all
    tomes: int = 0  # a bit for each Tome that holds the runes spent
    trail: Trail = None

    def playing(self, *actions: str) -> "Hero":
        return Hero(self.stamina, self.items, self.crossed, self.spent, self.used, self.tomes, (self.trail, actions))

    def crossing(self, bit: int) -> "Hero":
        return Hero(self.stamina, self.items, self.crossed | bit, self.spent, self.used, self.tomes, self.trail)

    def actions(self) -> list[str]:
        parts, trail = [], self.trail
        while trail:
            trail, part = trail
            parts.append(part)
        return [action for part in reversed(parts) for action in part]


class Won(Exception):
    def __init__(self, hero: Hero) -> None:
        self.hero = hero


class Outcomes:
    """For heroes who go on from one state, with one of these Tomes. Whatever reaches the prize raises `Won`."""

    def __init__(self, survey: Survey, duels: Duels, state: State, tomes: Sequence[str]) -> None:
        self.book, self.survey, self.duels, self.effort = survey.book, survey, duels, duels.effort
        self.runes_at_first = len(tomes[0])
        self.own_stamina = state.original - self._bonus(state.items)
        self._shift = {letter: n * COUNTER_BITS for n, letter in enumerate(self.book.runes)}
        self.top_bits = sum(1 << (shift + COUNTER_BITS - 1) for shift in self._shift.values())
        self._tomes_holding = {
            (letter, count): sum(1 << n for n, runes in enumerate(tomes) if runes.count(letter) >= count)
            for letter in self._shift
            for count in range(1, 1 + max(runes.count(letter) for runes in tomes))
        }

    def runes_spent(self, hero: Hero) -> Counter[str]:
        return Counter({letter: self._count(hero.spent, letter) for letter in self._shift})

    def open(self, hero: Hero, way: Exit) -> Iterator[Hero]:
        if not way.lock or hero.crossed & self.survey.bits[way.door]:
            yield hero
            return
        lock, hero = self.book.entry(way.lock, Lock), hero.crossing(self.survey.bits[way.door])
        self.effort.spend(len(lock.options))
        if any(option.key in hero.items for option in lock.options):
            yield hero
        else:
            for option in lock.options:
                yield from self._pay(hero, option)

    def visit(self, hero: Hero, due: tuple[str, ...]) -> list[Hero]:
        heroes = [hero]
        for square in due:
            if not (bit := self.survey.bits[square]) & hero.crossed:
                heroes = [after for before in heroes for after in self.meet(before, self.book.numbers[square], bit)]
        return heroes

    def finish(self, hero: Hero, state: State) -> Iterator[Hero]:
        """The rest of the encounter that a state is in."""
        entry, bit = self.book.encounters[state.encounter], self.survey.bits[state.due[0]]
        if isinstance(entry, Combat):
            return self._fight(hero, entry, bit, state.played, state.enemy)
        return self._choose(hero, entry, bit) if isinstance(entry, Event) else self.meet(hero, entry.id, bit)

    def meet(self, hero: Hero, key: str, bit: int) -> Iterator[Hero]:
        self.effort.spend(30)
        entry = self.book.encounters[key]
        if isinstance(entry, Combat):
            return self._fight(hero, entry, bit, "", entry.endurance or hero.stamina)
        if isinstance(entry, Find):
            return self._find(hero.crossing(bit), self.book.items[entry.item])
        return self._undergo(hero, self.book.entry(key, Event), bit)

    def drop(self, hero: Hero, key: str) -> Hero | None:
        stamina = hero.stamina - self.book.items[key].stamina
        return hero._replace(stamina=stamina, items=hero.items - {key}) if stamina > 0 else None

    def _find(self, hero: Hero, item: Item) -> Iterator[Hero]:
        if item.wins:
            raise Won(hero)
        kept = frozenset(key for key in hero.items if not (item.weapon and self.book.items[key].weapon))
        gain = 0 if item.id in kept else item.stamina
        yield hero._replace(stamina=hero.stamina + gain, items=kept | {item.id}).playing("take")
        if item.weapon or not self.survey.stamina_always_helps:
            yield hero.playing("ignore")

    def _undergo(self, hero: Hero, event: Event, bit: int) -> Iterator[Hero]:
        stamina = (self.own_stamina + self._bonus(hero.items) if event.restore else hero.stamina) - event.hurt
        if stamina > 0:
            used = ALL_RUNES if event.erase_runes else hero.used
            yield from self._choose(hero._replace(stamina=stamina, used=used), event, bit)

    def _choose(self, hero: Hero, event: Event, bit: int) -> Iterator[Hero]:
        if not event.options:
            yield hero.crossing(bit)
        for option in event.options:
            for paid in self._pay(hero, option):
                if option.then:
                    yield from self.meet(paid, option.then, bit)
                else:
                    yield paid.crossing(bit)

    def _pay(self, hero: Hero, option: Option) -> Iterator[Hero]:
        self.effort.spend(30)
        action = f"choose:{option.id}"
        if option.drop_item:
            for key in sorted(hero.items):
                self.effort.spend(30)
                if lighter := self.drop(hero, key):
                    yield lighter.playing(f"{action}:{key}")
        elif option.cast:
            if caster := self._cast(hero, option.cast):
                yield caster.playing(action)
        elif option.key:
            if option.key in hero.items:
                yield hero.playing(action)
        elif option.stamina < hero.stamina:
            yield hero._replace(stamina=hero.stamina - option.stamina).playing(action)

    def _fight(self, hero: Hero, enemy: Combat, bit: int, played: str, endurance: int) -> Iterator[Hero]:
        stage = Stage(enemy, len(played), played[-1:], endurance, self.book.weapon_among(hero.items), with_spells=True)
        plain_kill = inf  # the wounds of a kill that costs no runes
        for line in self.duels.lines(stage):
            if line.wounds >= hero.stamina or (line.wounds >= plain_kill and self.survey.stamina_always_helps):
                break
            self.effort.spend(30)
            if paid := self._pay_toll(hero, line):
                if not (line.fled or line.toll):
                    plain_kill = line.wounds
                stamina, used = paid.stamina - line.wounds, min(paid.used, ALL_RUNES)
                crossed = paid.crossed if line.fled else paid.crossed | bit
                yield Hero(stamina, paid.items, crossed, paid.spent, used, paid.tomes, (paid.trail, line.actions))

    def _pay_toll(self, hero: Hero, line: Line) -> Hero | None:
        for step in line.toll:
            if step == DRAIN:
                hero = hero._replace(used=hero.used + 1)
            elif caster := self._cast(hero, self.book.moves[step].spell or ""):
                hero = caster
            else:
                return None
        return hero

    def _cast(self, hero: Hero, spell: str) -> Hero | None:
        cost = spells.price(self.book, spell, self.book.weapon_among(hero.items))
        spent, tomes, used = hero.spent, hero.tomes, hero.used + len(cost)
        if cost and used > self.runes_at_first:
            return None
        for letter in cost:
            spent += 1 << self._shift[letter]
            tomes &= self._tomes_holding.get((letter, self._count(spent, letter)), 0)
        return Hero(hero.stamina, hero.items, hero.crossed, spent, used, tomes, hero.trail) if tomes else None

    def _count(self, spent: int, letter: str) -> int:
        return (spent >> self._shift[letter]) % (1 << COUNTER_BITS)

    def _bonus(self, items: Iterable[str]) -> int:
        return sum(self.book.items[key].stamina for key in items)
