"""The search that follows an itinerary and plays every move by the real rules. It finds wins, and proves no loss.

It thinks in whole turns. Each way to spend one is ranked by geometry alone, and is played only when its rank comes up.
"""

import heapq
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.core.events import Event
from delvekit.games.spelunk.bots import deeds
from delvekit.games.spelunk.bots.atlas import PASSAGE, TURN
from delvekit.games.spelunk.bots.itinerary import Guide, Itinerary, price_of
from delvekit.games.spelunk.bots.positions import MOTIONS_A_POSITION, Budget, Trail, Win, key, twin_of
from delvekit.games.spelunk.content.book import Book, Spot, Tile
from delvekit.games.spelunk.pace.paths import Way, names
from delvekit.games.spelunk.rules import abilities, choices, events, hazards, monsters, movement, skills, world
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.rules.sight import is_within
from delvekit.games.spelunk.state import State

LOST = 100_000
"""The cost of a place from which the itinerary has no way on."""
KILL, STALE, SPENT = 6, 3, 30
"""What a whole monster's health is worth, what each return to a place costs, and what a used-up treasure does."""
NEAR = 4
"""With a monster so close, a passage that leads away from the goal is worth a look."""
ACT = "act"
"""Ends a way that stops to try each useful skill."""


class Temper(NamedTuple):
    haste: int  # how much more what is still to pay counts than what has been paid, in tenths
    pain: int  # what 1 health is worth, in tenths of a turn


CAREFUL, BOLD, TIMID = Temper(30, 30), Temper(16, 6), Temper(40, 120)


class Node(NamedTuple):
    state: State
    dice: Dice
    trail: Trail
    plan: Itinerary  # what is left of it
    spent: int = 0  # what its passages and its used-up treasures have cost


class Search:
    """The hero whose turn it is does it all, and any others wait."""

    def __init__(self, guide: Guide, budget: Budget, temper: Temper, before_turn: int | None = None) -> None:
        self.book: Book = guide.book
        self.guide, self.budget, self.temper, self.before_turn = guide, budget, temper, before_turn
        self._queue: list[tuple[int, int, Node, Way]] = []
        self._order = count(0, -1)  # of equals, the latest goes first
        self._seen: dict[bytes, int] = {}
        self._visits = Counter[tuple[object, ...]]()
        self._plans: dict[tuple[object, ...], Itinerary] = {}

    def run(self, state: State, dice: Dice, plan: Itinerary) -> Win | None:
        """The first way found to the itinerary's end. Raises `OutOfBudget`."""
        self._expand(Node(state, dice, Trail(None, ()), plan))
        while self._queue:
            _, _, node, way = heapq.heappop(self._queue)
            if not way:
                self._expand(node)
                continue
            for after in self._outcomes(node, way):
                if not after.plan and self._can_land(after.state):
                    return Win(after.trail, after.state.turn)
                if after.plan and self._is_new(after):
                    self._push(after, (), self._paid(after), self._to_pay(after, self._distance(after)))
        return None

    def _can_land(self, state: State) -> bool:
        """A deed that is done in mid-air is no use if the rest of the turn is sure to kill."""
        book, hero = self.book, state.hero
        if state.outcome or hero.fate:
            return True
        g = movement.ground(book, state, hero)
        ends = movement.reach(g, movement.mover(book, hero), state.motion)
        return any(hazards.peril(book, state, hero, g.room, tile) < hero.hp for tile in ends)

    def _is_new(self, node: Node) -> bool:
        position, turn = key(self.book, node.state), node.state.turn
        if self._seen.get(position, turn + 1) <= turn or turn == self.before_turn:
            return False
        self._seen[position] = turn
        return True

    # Ranking

    def _push(self, node: Node, way: Way, paid: int, to_pay: int) -> None:
        heapq.heappush(self._queue, (paid + to_pay * self.temper.haste // 10, next(self._order), node, way))

    def _paid(self, node: Node) -> int:
        """The last few points of health count most."""
        state, hero = node.state, node.state.hero
        harm = hero.max_hp - hero.hp + max(0, 4 - hero.hp) + (hero.status_turns if hero.status == "poison" else 0)
        hindrance = TURN * hero.status_turns if hero.status in ("slow", "weight") else 0
        return state.turn * TURN + self.temper.pain * harm + hindrance + node.spent + sum(hero.used.values())

    def _to_pay(self, node: Node, distance: int) -> int:
        book, state, deed = self.book, node.state, node.plan[0].deed
        wounds, charge = 0, skills.live_charge(state, state.hero)
        for room, present in state.monsters.items():
            left = sum(KILL * foe.hp // foe.max_hp for foe in present)
            wounds += KILL * sum(world.is_there(state, it) for it in world.room_of(book, state, room).lairs) - left
        is_unmet = deed.verb == "slay" and deed.spot[0] not in state.monsters
        price = price_of(book, deeds.sketch_of(book, state, knows_all=True) if is_unmet else state, deed)
        return distance + price - wounds - (charge.actions * KILL if charge and not charge.thing else 0)

    def _distance(self, node: Node) -> int:
        """In the middle of a turn, or of a fall, it is that of the best place where the turn can end."""
        state, hero, costs = node.state, node.state.hero, node.plan[0].costs
        if hero.spot in costs:
            return costs[hero.spot]
        ends = movement.reach(movement.ground(self.book, state, hero), movement.mover(self.book, hero), state.motion)
        return min((costs.get((hero.room, *tile), LOST) for tile in ends), default=LOST) + TURN // 2

    # Ways to spend a turn

    def _expand(self, node: Node) -> None:
        state, hero = node.state, node.state.hero
        foes = sum(foe.hp for foe in state.monsters[hero.room])
        place = len(node.plan), hero.spot, foes, state.acted, hero.charge and hero.charge.actions
        paid, others = self._paid(node) + STALE * self._visits[place], self._to_pay(node, 0)
        self._visits[place] += 1
        for way, cost, distance in self._ways(node):
            self._push(node, way, paid + cost, others + distance)

    def _ways(self, node: Node) -> Iterator[tuple[Way, int, int]]:
        """Each with about what it will cost, and how far from the end it will leave the hero."""
        book, state, hero, stage = self.book, node.state, node.state.hero, node.plan[0]
        g, who, here = movement.ground(book, state, hero), movement.mover(book, hero), self._distance(node)
        end = ("end-all" if state.waiting() else "end",)
        if choices.is_rooted(state):
            yield ("fall",) * max(0, movement.dropped(g, hero.x, hero.y) - state.motion.fallen) + end, TURN, here
            return
        survey = movement.survey(g, who, state.motion)
        self.budget.spend(1 + survey.effort // MOTIONS_A_POSITION)
        for tile, path in survey.ends.items():
            if tile in g.room.pits:
                continue
            way, spot = names(path), (hero.room, *tile)
            peril = self.temper.pain * hazards.peril(book, state, hero, g.room, tile)
            yield way + end, TURN + peril, stage.costs.get(spot, here + TURN)
            if g.supports(*tile) and (door := self._door(node, spot)):
                yield (*way, door[0]), TURN // 2, door[1]
        takes, acts = self._stops(node, survey.touched)
        for now, path in movement.flood(g, who, state.motion) if takes or acts else ():
            tile = now.x, now.y
            if (gain := takes.pop(tile, None)) is not None and path:
                yield names(path), 0, here - gain
            if (gain := acts.pop(tile, None)) is not None:
                yield (*names(path), ACT), len(path), min(here, stage.costs.get((hero.room, *tile), here)) - gain

    def _door(self, node: Node, spot: Spot) -> tuple[str, int] | None:
        state, (deed, _, costs) = node.state, node.plan[0]
        if spot == deed.spot and deed.verb in ("exit", "explore"):
            return "exit" if deed.verb == "exit" else "pass", -LOST
        there = world.beyond(self.book, state, world.room_of(self.book, state, spot[0]), spot[1:])
        if there not in costs:
            return None
        is_chased = any(not foe.asleep and monsters.gap(foe, state.hero) <= NEAR for foe in state.seen(spot[0]))
        return ("pass", costs[there]) if is_chased or costs[there] < costs.get(spot, LOST) else None

    def _stops(self, node: Node, touched: frozenset[Tile]) -> tuple[dict[Tile, int], dict[Tile, int]]:
        """The tiles worth going to for a treasure, and those for a skill, each with what it may bring."""
        book, state, hero, (deed, tiles, _) = self.book, node.state, node.state.hero, node.plan[0]
        room, takes, acts = world.room_of(book, state, hero.room), {}, {}
        for tile, item in world.treasures(state, room):
            if tile in touched and book.treasures[item].kind in ("heal", "tonic", "vigour") and hero.hp < hero.max_hp:
                takes[tile] = TURN
        if not state.acted and hero.status != "seal":
            reach = max(able.reach for able in abilities.of(book, hero, "strike"))
            targets = [tile for foe in state.seen(room.id) for tile in foe.tiles]
            gain = 2 * TURN if deed.verb == "slay" and deed.spot[0] == room.id else KILL
            acts = {tile: gain for tile in touched if is_within(reach, tile, targets)}
            if any(book.treasures[item].kind in ("tonic", "quiver") for item in hero.items):
                acts.setdefault(hero.tile, KILL)
        if deed.spot[0] == room.id and deed.verb == "take":
            takes |= dict.fromkeys(touched & tiles, 2 * TURN)
        elif deed.spot[0] == room.id and deed.verb in ("open", "work") and not state.acted:
            acts |= dict.fromkeys(touched & tiles, 2 * TURN)
        return takes, acts

    # Playing

    def _outcomes(self, node: Node, way: Way) -> Iterator[Node]:
        if way[-1] != ACT:
            yield from filter(None, [self._played(node, way)])
        elif (
            (there := self._played(node, way[:-1]))
            and there.plan
            and not choices.is_helpless(there.state, there.state.hero)
        ):
            yield from filter(None, [self._played(there, (action,)) for action in self._useful_skills(there)])

    def _useful_skills(self, node: Node) -> Iterator[str]:
        book, state, deed = self.book, node.state, node.plan[0].deed
        wanted = [action for action, _ in deeds.means(book, state, deed)] if deed.verb in ("open", "work") else []
        foes = {"{},{}".format(*tile) for foe in state.seen(state.hero.room) for tile in foe.tiles}
        for action in choices.uses_of_skills(book, state, movement.ground(book, state, state.hero)):
            verb, target = action.id.partition(":")[0], action.id.rpartition(":")[2]
            if action.id in wanted or verb in ("consume", "charge") or (verb == "strike" and target in foes):
                yield action.id

    def _played(self, node: Node, way: Way) -> Node | None:
        """None if the hero is lost. A way is cut short where something knocks them off it."""
        book, state, dice = self.book, node.state.copy(), twin_of(node.dice)
        hero, plan, spent, made = state.hero, node.plan, node.spent, 0
        for action in way:
            if not plan or (":" not in action and not _is_legal(book, state, action)):
                break
            self.budget.spend()
            try:
                happened = KERNEL.apply(book, state, action, {}, dice)
            except Endless:
                return None
            if state.outcome == "lost" or not hero.hp or (state.hero is not hero and not hero.fate):
                return None
            made += 1
            spent += PASSAGE * (action == "pass") + SPENT * sum(isinstance(it, events.UsedUp) for it in happened)
            if (onward := self._onward(state, plan, happened)) is None:
                return None
            plan = onward
        return Node(state, dice, Trail(node.trail, way[:made]), plan, spent)

    def _onward(self, state: State, plan: Itinerary, happened: list[Event]) -> Itinerary | None:
        """What is left to do. A skill's failure, or a monster's spoils, call for a new itinerary, if there is one."""
        is_upset = any(isinstance(event, events.SkillFailed) for event in happened)
        while plan and deeds.is_done(self.book, state, plan[0].deed, happened):
            is_upset |= plan[0].deed.verb == "slay"
            plan, happened = plan[1:], []
        if not (plan and is_upset and self.guide.knows_all):
            return plan
        facts = state.switched, state.broken, state.loose, state.hero.items, tuple(state.verdicts.items())
        if facts not in self._plans:
            self._plans[facts] = self.guide.to_the_end(state)
        return self._plans[facts] or None


def _is_legal(book: Book, state: State, action: str) -> bool:
    """Of a step, a door or the end of a turn. It is what `choices.actions` says, without the labels."""
    hero = state.hero
    g, who = movement.ground(book, state, hero), movement.mover(book, hero)
    if action in ("end", "end-all"):
        return movement.can_end(g, state.motion)
    if choices.is_rooted(state) and action != "fall":
        return False
    if action in ("pass", "exit"):
        is_door = (
            world.beyond(book, state, g.room, hero.tile)
            if action == "pass"
            else book.caves[state.cave].entrance == hero.spot
        )
        return bool(is_door) and g.supports(*hero.tile) and movement.can_end(g, state.motion)
    return action in movement.legal_steps(g, who, state.motion)
