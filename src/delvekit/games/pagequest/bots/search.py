"""An exact search for a way to win, a chamber at a step.

Fights are taken whole and the Tome is chosen last. Four more things keep it small without losing a solution.

- A position is dropped when another has the same squares and items, as much ST, and no more runes spent.
- A chamber that can be cleared for nothing, with nothing in it that is better left for later, is cleared at once.
- An enemy that can always be outlasted unhurt is no obstacle, so its square counts as empty.
- A dead end is entered only to gain something.

These take more ST to be better. That fails only for an enemy that has the hero's ST and cannot be outlasted unhurt, so
for such a pack they are left out. A solution is played through the rules before it is returned.
"""

import heapq
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from delvekit.core.routes import shortest_routes
from delvekit.games.pagequest.bots.duels import Duels
from delvekit.games.pagequest.bots.effort import Exhausted
from delvekit.games.pagequest.bots.outcomes import Hero, Outcomes, Won
from delvekit.games.pagequest.bots.survey import Survey, can_give
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.state import State

DASH_LIMIT = 400
NO_WAY = 99
RUNES_WORTH_ONE_ST = 4


class Search:
    """From a state, or from the first chamber if it has not begun, with a free choice among some Tomes."""

    def __init__(self, survey: Survey, duels: Duels, state: State, tomes: Sequence[str]) -> None:
        self.book, self.survey, self.effort, self.state = survey.book, survey, duels.effort, state
        self.outcomes = Outcomes(survey, duels, state, tomes)
        self.all_tomes = (1 << len(tomes)) - 1
        self.harmless = survey.set_of(square for square in self.book.numbers if self._is_harmless(square))
        self._regions: dict[tuple[str, int], dict[str, tuple[str, ...]]] = {}

    def winner(self, limit: int) -> Hero | None:
        """A quick dash for the goal, then everything. Raises `Exhausted` once `limit` positions have been expanded."""
        try:
            if not self.survey.doors_to_goal or self._explore(min(limit, DASH_LIMIT), dash=True):
                return None
            if self._explore(limit, dash=False):
                return None
        except Won as won:
            return won.hero
        raise Exhausted

    def _explore(self, limit: int, *, dash: bool) -> bool:
        """Whether every position was tried within the limit."""
        fronts: dict[object, list[Hero]] = {}
        queue: list[tuple[object, int, list[Hero], str, Hero]] = []
        order = count()

        def offer(chamber: str, hero: Hero) -> None:
            front = fronts.setdefault(self._kind(chamber, hero), [])
            if self._joins(front, hero):
                heapq.heappush(queue, (self._rank(chamber, hero, dash), next(order), front, chamber, hero))

        for root in self._roots():
            offer(*root)
        while queue and limit:
            _, _, front, chamber, hero = heapq.heappop(queue)
            if any(other is hero for other in front):
                limit -= 1
                for step in self._steps(chamber, hero):
                    offer(*step)
        return not queue

    def _kind(self, chamber: str, hero: Hero) -> object:
        """The same for heroes who can be compared by their ST and runes alone."""
        place = min(self._region(chamber, hero.crossed))
        return place, hero.items, hero.crossed, None if self.survey.stamina_always_helps else hero.stamina

    def _joins(self, front: list[Hero], hero: Hero) -> bool:
        """Add a hero to the best of its kind, in place of any that it outdoes, unless one of them is as good."""
        self.effort.spend(30 + len(front))
        stamina, spent, used, top = hero.stamina, hero.spent, hero.used, self.outcomes.top_bits
        # A counter's top bit outlives the subtraction only if the other hero's count of that rune is no greater.
        for other in front:
            if other.stamina >= stamina and other.used <= used and (spent + top - other.spent) & top == top:
                return False
        front[:] = [o for o in front if stamina < o.stamina or used > o.used or (o.spent + top - spent) & top != top]
        front.append(hero)
        return True

    def _rank(self, chamber: str, hero: Hero, dash: bool) -> object:
        """A dash goes nearest to the goal first. A full search goes in the order that lets the most be dropped."""
        reserve = hero.stamina + max(0, self.outcomes.runes_at_first - hero.used) / RUNES_WORTH_ONE_ST
        if dash:
            return 2 * self.survey.doors_to_goal.get(chamber, NO_WAY) - reserve
        return hero.crossed.bit_count(), -reserve

    def _roots(self) -> Iterator[tuple[str, Hero]]:
        """The position, played on to the end of whatever is going on in its chamber."""
        state, book, outcomes = self.state, self.book, self.outcomes
        crossed = self.survey.set_of(state.crossed) | self.harmless
        owed = 1 if state.phase == "drain" else 0
        hero = Hero(state.stamina, frozenset(state.items), crossed, used=owed, tomes=self.all_tomes)
        if not state.chamber:
            for after in outcomes.visit(hero, book.due(book.start, book.content.quest.start)):
                yield book.start, after
        elif state.phase == "exploring":
            yield state.chamber, hero
        elif state.phase == "lock":
            yield state.chamber, hero.playing("step-back")
        else:
            for finished in outcomes.finish(hero, state):
                for after in outcomes.visit(finished, state.due[1:]):
                    yield state.chamber, after

    def _region(self, start: str, crossed: int) -> dict[str, tuple[str, ...]]:
        """The doors to each empty chamber that can be reached for nothing. From an enemy's, every step counts."""
        region = self._regions.get((start, crossed))
        if region is None:

            def free_ways(chamber: str) -> Iterator[tuple[str, str]]:
                for way in self.book.exits[chamber].values():
                    if not self._obstacles(way.chamber, way.door, crossed):
                        yield way.action, way.chamber

            region = {start: ()} if self._obstacles(start, "", crossed) else shortest_routes(start, free_ways)
            self.effort.spend(30 * len(region))
            self._regions[start, crossed] = region
        return region

    def _obstacles(self, chamber: str, door: str, crossed: int) -> int:
        """The set of the numbers left in a chamber, with the lock if one is left on the door to it."""
        return (self.survey.numbered[chamber] | self.survey.bits.get(door, 0)) & ~crossed

    def _steps(self, start: str, hero: Hero) -> list[tuple[str, Hero]]:
        book, survey, outcomes = self.book, self.survey, self.outcomes
        region, steps = self._region(start, hero.crossed), []
        at_leisure = survey.stamina_always_helps and not self._obstacles(start, "", hero.crossed)
        self.effort.spend(5 * len(region))
        for chamber, walk in region.items():
            for way in book.exits[chamber].values():
                if way.chamber in region:
                    continue
                ahead = self._obstacles(way.chamber, way.door, hero.crossed)
                need_not_wait = at_leisure and ahead and not ahead & survey.better_later
                always_worth_it = len(book.exits[way.chamber]) > 1 or not survey.stamina_always_helps
                for opened in outcomes.open(hero.playing(*walk, way.action), way):
                    for after in outcomes.visit(opened, way.due):
                        if need_not_wait and _lost_nothing(hero, after) and not ahead & ~after.crossed:
                            return [(way.chamber, after)]
                        if always_worth_it or _gained_something(hero, after):
                            steps.append((way.chamber, after))
        for key in hero.items:
            if book.items[key].forbids and (lighter := outcomes.drop(hero, key)):
                steps.append((start, lighter.playing(f"drop:{key}")))
        return steps

    def _is_harmless(self, square: str) -> bool:
        """Whether a hero with 1 ST and no runes gets by unharmed with any weapon, and there is nothing to gain."""
        if not self.survey.stamina_always_helps or can_give(self.survey.chains[square]):
            return False
        hands = [frozenset[str](), *(frozenset([weapon.id]) for weapon in self.survey.weapons)]
        frail = (Hero(1, items) for items in hands)
        return all(_unharmed(hero, self.outcomes.meet(hero, self.book.numbers[square], 0)) for hero in frail)

    def moves(self, winner: Hero, state: State) -> Iterator[str]:
        """A winner's trail as the rules will ask for it, from the state searched or, if that had not begun, its start.

        This chooses the runes to drain, deals with harmless squares, and leaves out questions that answer themselves.
        """
        spare = Counter(state.runes) - self.outcomes.runes_spent(winner)
        plan = deque(winner.actions())
        planned_for = self.state.due  # an encounter under way is in the plan, harmless or not
        while state.phase != "won":
            if state.due != planned_for:
                planned_for = state.due
                plan.extendleft(reversed(self._past_harmless(state)))
            if state.phase == "drain":
                letter = next((letter for letter in spare.elements() if letter in state.runes), state.runes[0])
                spare[letter] -= 1
                action = f"drain:{letter.lower()}"
            else:
                legal = KERNEL.offers(self.book, state)
                while (action := plan.popleft()) not in legal:
                    assert action.startswith("choose:"), "the search and the rules disagree"
            yield action
            state = KERNEL.after(self.book, state, action)

    def _past_harmless(self, state: State) -> list[str]:
        if not (state.due and self.survey.bits[state.due[0]] & self.harmless):
            return []
        hero = Hero(state.stamina, frozenset(state.items))
        past = _unharmed(hero, self.outcomes.finish(hero, state))
        return past.actions() if past else []


def _unharmed(hero: Hero, outcomes: Iterable[Hero]) -> Hero | None:
    unchanged = hero.stamina, hero.items, hero.used
    return next((after for after in outcomes if (after.stamina, after.items, after.used) == unchanged), None)


def _lost_nothing(before: Hero, after: Hero) -> bool:
    return after.stamina >= before.stamina and after.used == before.used and after.items >= before.items


def _gained_something(before: Hero, after: Hero) -> bool:
    return after.stamina > before.stamina or not after.items <= before.items
