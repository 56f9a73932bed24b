"""An errand's next leg: what to do with the turn under way, to reach a goal or to get nearer to it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from msgspec import msgpack

from delvekit.core.grammar import the
from delvekit.games.spelunk.content.book import Book, Tile
from delvekit.games.spelunk.pace import goals
from delvekit.games.spelunk.pace.goals import Goal, verb_of
from delvekit.games.spelunk.pace.network import Network, best_left, heads, is_wasted
from delvekit.games.spelunk.pace.paths import PASS, Way, names
from delvekit.games.spelunk.pace.trial import MOST_TRIED, Risk, Trial
from delvekit.games.spelunk.rules import choices, movement, world
from delvekit.games.spelunk.rules.movement import Path
from delvekit.games.spelunk.state import State

MOST_OF_A_KIND = 8


class Leg(NamedTuple):
    """The `risk` of one that `is_last` is the least with which the turn could then be ended."""

    steps: Way
    risk: Risk
    cells: tuple[Tile, ...] = ()
    is_last: bool = False
    ends_turn: bool = False
    wastes: tuple[str, ...] = ()  # the treasures on its way that would be spent for nothing

    @property
    def is_free(self) -> bool:
        return not (self.risk.weight or self.wastes)


class Offer(NamedTuple):
    goal: Goal
    leg: Leg
    is_one_way: bool  # no way is known from there to the way out, though there is one from here


def offers(book: Book, known: State) -> tuple[Offer, ...]:
    """Each errand that has a move to make. The menu, the view and a bot all ask it of one position."""
    return _offers(book, msgpack.encode(known))


@lru_cache(maxsize=4)
def _offers(book: Book, position: bytes) -> tuple[Offer, ...]:
    net, found = Network(book, msgpack.decode(position, type=State)), list[Offer]()
    plans = Plans(net)
    for kind in dict.fromkeys(goals.KINDS.values()):
        for goal in islice(kind(net), None if kind is goals.rooms else MOST_OF_A_KIND):
            if leg := plans.leg(goal):
                if goal.is_spare and _is_safest_way(goal, leg, found):
                    goal = goal._replace(is_spare=False)
                spots = [(goal.room.id, *tile) for tile in goal.tiles]
                is_stranded = net.way_home.isdisjoint(spots) and any(spot in net.sources for spot in spots)
                found.append(Offer(goal, leg, net.can_get_out and is_stranded and verb_of(goal.id) != "board"))
    return tuple(found)


def _is_safest_way(goal: Goal, leg: Leg, earlier: list[Offer]) -> bool:
    """A weaker or dearer way with a monster or a device is a real choice if the better ones hurt more, or fail."""
    if not goal.takes_the_skill or verb_of(goal.id) == "fight":
        return False
    return all(leg.risk.weight < offer.leg.risk.weight for offer in earlier if offer.goal.subject == goal.subject)


class Plans:
    """The legs that can be made from one position. None of them is fatal."""

    def __init__(self, net: Network) -> None:
        self.net, self.state, self.start = net, net.state, Trial(net.book, net.state)
        self._stops: dict[Tile, Risk | None] = {}
        self._best_left = best_left(net.book, net.state, net.room.id)

    def leg(self, goal: Goal) -> Leg | None:
        """The deed, if it can be done now and going on would be no safer and no thriftier."""
        last = _safest(self._with_waste(goal, leg) for leg in self._finishes(goal))
        if last and last.is_free:
            return last
        onward = _safest(self._with_waste(goal, leg) for leg in self._advances(goal))
        return _safest(leg for leg in (last, onward) if leg)

    def _with_waste(self, goal: Goal, leg: Leg) -> Leg:
        """What lies on the only footing for the deed counts from the first leg. What it is sent to take never does."""
        tiles = self._best_left.intersection(leg.cells[1:])
        if verb_of(goal.id) == "take":
            tiles -= goal.tiles
        elif not leg.is_last and goal.room is self.net.room and not self._best_left.isdisjoint(goal.tiles):
            footings = {spot[1:] for spot in self.net.footings(goal.room, goal.tiles)}
            tiles |= footings if footings <= self._best_left else set()
        if not tiles:
            return leg
        items = [self.net.book.treasures[key] for at, key in world.treasures(self.state, self.net.room) if at in tiles]
        return leg._replace(wastes=tuple(dict.fromkeys(the(it) for it in items if is_wasted(self.net.hero, it))))

    def _cells(self, path: Path) -> tuple[Tile, ...]:
        return self.net.hero.tile, *(tile for _, tile in path)

    def _finishes(self, goal: Goal) -> Iterator[Leg]:
        """Those that leave the hero where it is safe to stay come first."""
        if goal.room is not self.net.room or (goal.takes_the_skill and self.state.acted):
            return
        others = []
        for path in islice(self._ways_to(goal), MOST_TRIED):
            trial = self.start.walked(names(path))
            if trial and goal.deed:
                trial = self._done(trial, goal.deed(trial.state))
            if trial and trial.steps and (found := self._finish(goal, trial, path)):
                leg, can_stay = found
                if can_stay and not leg.risk.weight:
                    yield leg
                others.append(leg)
        yield from others

    def _ways_to(self, goal: Goal) -> Iterator[Path]:
        net, tiles = self.net, goal.tiles
        if verb_of(goal.id) == "board":
            deck = next(world.deck(self.state, it) for it in net.room.platforms if it.id == goal.subject)
            tiles = {(x, y - 1) for x, y in deck}
        firm = [path for tile, path in net.ends.items() if tile in tiles]
        yield from firm[: MOST_TRIED // 2]
        if not (goal.needs_footing or choices.is_rooted(self.state)):
            motions = movement.flood(net.ground, net.planner.who, self.state.motion, heads(self.state, net.room.id))
            yield from (path for m, path in motions if (m.x, m.y) in tiles and (m.x, m.y) not in net.ends)

    def _done(self, trial: Trial, deed: str) -> Trial | None:
        if trial.risk.is_fatal:
            return None
        is_safe = any(it.id == deed and not it.warning for it in choices.actions(trial.book, trial.state))
        return trial.then(deed) if is_safe else None

    def _finish(self, goal: Goal, trial: Trial, path: Path) -> tuple[Leg, bool] | None:
        """With the landing, after a deed in mid-air; and whether the hero need go no further in this turn."""
        state, cells = trial.state, self._cells(path)
        if goal.needs_footing and not goal.takes_the_skill:
            return Leg(trial.steps, trial.risk if goal.deed else trial.risk_of_stopping(), cells, is_last=True), True
        if trial.risk.is_fatal or not (end := trial.safest_end()):
            return None
        more, risk = end
        is_down = movement.can_end(movement.ground(trial.book, state, state.hero), state.motion)
        return Leg(trial.steps + (() if is_down else more), risk, cells, is_last=True), not (is_down and more)

    def _advances(self, goal: Goal) -> Iterator[Leg]:
        """The furthest first. A whole turn must get nearer; what is left of one need only keep the hero safe."""
        net, state, room = self.net, self.state, self.net.room
        is_boarding = verb_of(goal.id) == "board"
        costs = net.costs(net.within_a_leap(goal.tiles) if is_boarding else net.footings(goal.room, goal.tiles))
        here = costs.get(net.hero.spot)
        may_wait = is_boarding and here == 0
        must_gain = not (state.moved or state.acted or state.motion.fallen or may_wait) and here is not None
        ways, trodden = [], heads(state, room.id)
        for tile, path in net.ends.items():
            if path and tile in trodden:
                continue
            cost, there = costs.get((room.id, *tile)), world.beyond(net.book, state, room, tile)
            if cost is not None and there in costs and costs[there] < cost and not choices.is_rooted(state):
                ways.append((costs[there], len(path), tile, True))
            elif cost is not None and not (must_gain and here is not None and cost >= here):
                ways.append((cost, len(path), tile, False))
        for _, _, tile, passes in sorted(ways)[: 2 * MOST_TRIED]:
            steps, cells = names(net.ends[tile]), self._cells(net.ends[tile])
            if not passes and (risk := self._stop(tile)) is not None:
                yield Leg(steps, risk, cells, ends_turn=True)
            elif passes and (trial := self.start.walked(steps)) and self._done(trial, PASS[0]):
                yield Leg(steps + PASS, trial.risk, cells)

    def _stop(self, tile: Tile) -> Risk | None:
        if tile not in self._stops:
            trial = self.start.walked(names(self.net.ends[tile]))
            self._stops[tile] = trial.risk_of_stopping() if trial else None
        return self._stops[tile]


def _safest(legs: Iterator[Leg]) -> Leg | None:
    """The first that costs nothing, or else the first that costs least."""
    found = []
    for leg in legs:
        if leg.is_free:
            return leg
        if not leg.risk.is_fatal:
            found.append(leg)
    return min(found, key=lambda leg: (leg.risk.weight, len(leg.wastes)), default=None)
