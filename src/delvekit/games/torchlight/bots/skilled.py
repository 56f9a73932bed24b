"""The skilled bot: it weighs each risk in endurance, keeps fed, and goes down when its business is done."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.grid import COMPASS, Square, beside, opposite
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.bots.appraisal import DEATH, Appraisal, fight_cost
from delvekit.games.torchlight.bots.interests import interests
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.content.effects import Choose, Goto, Win
from delvekit.games.torchlight.content.schema import Feature, Item, Power
from delvekit.games.torchlight.content.scripts import walk
from delvekit.games.torchlight.rules import carrying, encounters, goals, moving, offers, rooms
from delvekit.games.torchlight.rules.bag import REMEMBERED, Bag, bag_of
from delvekit.games.torchlight.rules.walks import to_keyed_door, walks
from delvekit.games.torchlight.state import State

WORTH_AVOIDING = 5.0
WORTH_A_DETOUR = 20.0


def strategy(rules: Engine[Book, State]) -> Strategy:
    known = interests(rules.book)

    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        for wish in _Mind(Appraisal(rules.book, state, known), legal, dice).wishes():
            if wish in legal:
                return legal[wish]
        return actions[0]

    return choose


class _Mind:
    """Names what it would like to do, best first, and so an errand before the plain action that begins it.

    It thinks no further than its first legal wish. It turns back only while there is new ground to try elsewhere.
    """

    def __init__(self, appraisal: Appraisal, legal: dict[str, Action], dice: Dice) -> None:
        self.book, self.state, self.hero, self.bag = appraisal.book, appraisal.state, appraisal.hero, appraisal.bag
        self.legal, self.worth, self.item_worth = legal, appraisal.worth, appraisal.item_worth
        self.dice = dice

    def wishes(self) -> Iterator[str]:
        state = self.state
        match state.phase:
            case phases.Exploring():
                yield from self._upkeep(0)
                yield from self._explore()
            case phases.Meeting() | phases.Fighting():
                yield from self._fight()
            case phases.AtDoorway():
                yield from self._at_doorway()
            case phases.Asking(choice=choice):
                yield from self._upkeep(8)
                gain, best = self._best_option(choice)
                yield from (*self._turning_back(-gain), best)
            case phases.Offered(item=key):
                yield from self._weigh_find(key)
            case phases.Leaving():
                yield from (*self._upkeep(0), COMPASS[opposite(state.facing)])
            case phases.Judging():
                yield "judge:passage"
            case phases.Rerolling(trial=trial):
                yield "reroll" if state.foe or self.worth(trial.passed) - self.worth(trial.failed) > 2 else "accept"

    def _at_doorway(self) -> Iterator[str]:
        yield from self._upkeep(6)
        modifier = self.book.modifiers[self.state.room.modifier]
        gain, way = self._best_option(modifier.way_through) if modifier.way_through else (0, "enter")
        risk = 2 * modifier.toll - gain - self.worth(modifier.effects[bool(modifier.way_through) :])
        if modifier.toll >= self.hero.endurance:
            risk += DEATH
        if risk > 2:
            yield from self._stones("calm")
        yield from (*self._turning_back(risk), way)

    def _turning_back(self, risk: float) -> list[str]:
        return ["turn-back"] if "turn-back" in self.legal and self._avoids(risk) else []

    def _best_option(self, choice: Choose) -> tuple[float, str]:
        options = [(option, f"choose:{option.id}") for option in choice.options]
        return max([(self.worth(one.then), wish) for one, wish in options if wish in self.legal], key=itemgetter(0))

    def _stones(self, does: str) -> list[str]:
        return [wish for wish, power in _powers(self.bag) if power.does == does and wish in self.legal]

    def _upkeep(self, danger: float) -> Iterator[str]:
        """Eat without waste, or at any price when the danger calls for it."""
        hero = self.hero
        if hero.is_hungry:
            missing, desperate = hero.max_endurance - hero.endurance, hero.endurance <= max(danger, 5)
            for wish, power in _powers(self.bag):
                is_needed = missing >= (power.amount or hero.max_endurance * 0.7) or (desperate and missing > 8)
                if power.does == "heal" and is_needed:
                    yield wish
            for food in self.bag.foods:
                if food.heals <= missing or desperate or (hero.fatigue and food is self.bag.foods[-1]):
                    yield f"eat:{food.id}"
        if self.bag.torches < 3:
            yield from self._stones("kindle")
        for armour in _better_armour(self.bag):
            if self.item_worth(armour) > 1:
                yield f"wear:{armour.id}"

    def _avoids(self, cost: float) -> bool:
        state, back = self.state, moving.way_back(self.state)
        if cost < WORTH_AVOIDING or back is None or state.room.section in goals.sought_sections(self.book, state):
            return False
        barred = state.copy()
        barred.rooms[state.at] = replace(state.room, pending=(phases.Doorway(),))
        ways = walks(self.book, barred, beside(state.at, back))
        return any(blocked is None and rooms.open_exits(state, square) for square, _, blocked in ways)

    def _fight(self) -> Iterator[str]:
        book, state, foe = self.book, self.state, self.state.opponent
        cost = fight_cost(book, state, foe, self.bag)
        for wish in self.legal:
            if wish.startswith("wield:"):
                other = bag_of(book, replace(self.hero.gear, weapon=wish.partition(":")[2]))
                if fight_cost(book, state, foe, other) < cost * (0.3 if self.hero.mastery else 0.95):
                    yield wish
        if isinstance(state.phase, phases.Meeting):
            yield from self._upkeep(cost * 1.8 + 4)
            yield from self._before_blows(cost)
        if not foe.blinded and cost > max(2, self.hero.endurance * 0.4):
            yield "flash"
        may_need_flash = "flash" in self.legal and cost > self.hero.endurance * 0.2
        yield from ("slip-past", "fight-on", "fight" if may_need_flash else "fight-to-end")

    def _before_blows(self, cost: float) -> Iterator[str]:
        book, state, creature = self.book, self.state, self.book.creatures[self.state.opponent.meeting.creature]
        objective = book.objectives.get(state.objective)
        is_quarry = objective and objective.kind == "slay" and creature.id in (objective.targets or book.creatures)
        if not is_quarry and self.worth(creature.slain) < WORTH_A_DETOUR:
            ways = [(self.worth(tactic.then), f"try:{tactic.id}") for tactic in encounters.tactics(book, state)]
            ways += [(cost - self.item_worth(book.items[key]), f"give:{key}") for key in creature.accepts]
            yield from (wish for gain, wish in sorted(ways, reverse=True) if gain > 0.5)
            if cost > 1.5:
                yield from (wish for wish in self.legal if wish.startswith("repel:"))
            if "retreat" in self.legal and self._avoids(cost * (0.5 if creature.motivation == "persistent" else 1.2)):
                yield "retreat"
        for does in ("ward" if cost > 6 else "blast", "blast", "dazzle", "ward") if self.hero.gear.stones else ():
            yield from self._stones(does)

    def _weigh_find(self, key: str) -> list[str]:
        book, item = self.book, self.book.items[key]
        if carrying.fits(book, self.hero, self.hero.gear, item):
            return ["take"]
        swaps = [wish.partition(":")[2] for wish in self.legal if wish.startswith("swap:")]
        least = min(swaps, key=lambda other: self.item_worth(book.items[other]), default=None)
        if least and (item.kind == "quest" or self.item_worth(book.items[least]) < self.item_worth(item)):
            return [f"swap:{least}"]
        return ["eat-it", "leave"]

    def _best_feature(self, square: Square) -> tuple[float, str]:
        room = self.state.rooms[square]
        if room.pending or not self.book.sections[room.section].features:
            return 0, ""
        features = offers.open_features(self.book, self.state, room)
        # One that can be done again is given up once its finds are left lying.
        fresh = [one for one in features if not (one.again and room.floor)]
        return max([(self.worth(one.then), f"do:{one.id}") for one in fresh], default=(0, ""))

    def _stays(self) -> bool:
        objective = self.book.objectives.get(self.state.objective)
        if objective and objective.level is None and objective.kind != "depth":
            return self.state.depth >= (LAST_QUEST_LEVEL if objective.targets else 1)
        if any(square not in self.state.rooms for square in self.state.plan) and not self._is_hurried():
            return self.hero.endurance * 2 > self.hero.max_endurance or goals.has_business(self.book, self.state)
        return goals.has_business(self.book, self.state)

    def _is_hurried(self) -> bool:
        """Whether the adventure has a clock, which makes each further room cost something."""
        triggers = (*self.book.occasions["room"], *self.book.occasions["move"])
        return any(self.worth(trigger.effects) < 0 for trigger in triggers)

    def _explore(self) -> list[str]:
        book, state = self.book, self.state
        if state.may_search and self.hero.endurance > 3 + 2 * state.depth:
            return ["search"]
        gain, feature = self._best_feature(state.at)
        if gain > 0.5:
            return [feature]
        for item in self.bag.items if book.has_usables else ():
            if item.use and self.worth(item.use) > (self.item_worth(item) - 2):
                return [f"use:{item.id}"]
        if "declare" in self.legal:
            return ["declare"]
        for thing in state.room.floor:
            item, wish = book.items[thing.item], f"pick-up:{thing.item}"
            if wish in self.legal and not item.unique and carrying.fits(book, self.hero, self.hero.gear, item):
                return [wish]
        leaving = bool(state.stairs_found or "shortcut" in self.legal) and not self._stays()
        if leaving and ("descend" in self.legal or "shortcut" in self.legal):
            return ["descend", "shortcut"]
        return self._head_out(leaving) or self._last_resort()

    def _head_out(self, leaving: bool) -> list[str]:
        book, state, sought = self.book, self.state, goals.sought_sections(self.book, self.state)
        if (
            not state.secret_door_used
            and self.hero.max_endurance - self.hero.endurance >= book.house.secret_door_heals > 0
        ):
            for side in state.room.exits:
                room = state.rooms.get(beside(state.at, side))
                if room and rooms.is_secret_door(room, side) and not room.pending and not moving.toll(book, room):
                    return [COMPASS[side]]
        wanted = self._worth_going_back_to(sought)
        looking = wanted or (leaving and state.stairs_found)
        if not looking and (keyed_way := to_keyed_door(book, state)):
            if len(keyed_way) > 1:
                return ["explore", COMPASS[keyed_way[0]]]
            doors = [side for side in rooms.open_exits(state, state.at) if beside(state.at, side) in state.plan]
            return [self._best_exit(doors)]
        if not looking and (ways := rooms.open_exits(state, state.at)):
            return ["explore", self._best_exit(ways)]
        to_exit: tuple[int, ...] = ()
        for square, sides, blocked in walks(book, state, state.at):
            room = state.rooms[square]
            if sides and looking:
                if square in wanted and blocked in (None, len(sides) - 1):
                    errand = ["go:quest"] if [room.section] == sought[:1] else []
                    return [f"go:{room.number}", *errand, COMPASS[sides[0]]]
                if leaving and blocked is None and room.way_down:
                    return ["go:stairs", COMPASS[sides[0]]]
            if not to_exit and (ways := rooms.open_exits(state, square)):
                to_exit = (*sides, ways[0])
                if not looking:
                    break
        return ["explore", COMPASS[to_exit[0]]] if to_exit else []

    def _best_exit(self, sides: list[int]) -> str:
        """Of a keyed room's doors, the surest win, or else any one of those with the least harm just behind them."""
        state = self.state
        if len(sides) == 1 or state.at not in state.plan:
            return COMPASS[sides[0]]
        beyond = {side: self.book.sections.get(state.plan.get(beside(state.at, side), "")) for side in sides}
        gains = {side: self.worth(room.effects) if room else 0 for side, room in beyond.items()}
        if any(isinstance(step, Win) for room in beyond.values() if room for step in walk(room.effects)):
            return COMPASS[max(sides, key=gains.__getitem__)]
        harm = {side: max(0, -gain) for side, gain in gains.items()}
        safest = [side for side in sides if harm[side] == min(harm.values())]
        return COMPASS[self.dice.pick(safest)]

    def _worth_going_back_to(self, sought: list[str]) -> list[Square]:
        state = self.state
        return [
            square
            for square, room in state.rooms.items()
            if (room.section in sought or square in state.plan)
            and square != state.at
            and ((room.pending and room.section in sought) or self._best_feature(square)[0] > WORTH_A_DETOUR)
        ]

    def _last_resort(self) -> list[str]:
        """With no exit left to try: the stairs, a room left unfinished, or the least bad thing not yet tried."""
        book, state = self.book, self.state
        chances = []
        for square, sides, _ in walks(book, state, state.at):
            room, step = state.rooms[square], COMPASS[sides[0]] if sides else ""
            gain, feature = self._best_feature(square)
            is_new = any(f"do:{one.id}" == feature and _leads_on(one) for one in book.sections[room.section].features)
            if moving.has_stairs(state, room):
                chances.append((-WORTH_A_DETOUR if self._stays() else DEATH, step or "descend"))
            if room.pending and step:
                chances.append((0, step))
            elif feature and (gain > 0.5 or is_new):
                chances.append((gain, step or feature))
        return [max(chances, key=itemgetter(0))[1]] if chances else ["give-up"]


def _leads_on(feature: Feature) -> bool:
    """Whether doing it cannot leave the hero where it began, with the same choice to make."""
    return not feature.again or any(isinstance(step, Goto | Win) for step in walk(feature.then))


@lru_cache(maxsize=REMEMBERED)
def _powers(bag: Bag) -> list[tuple[str, Power]]:
    return [(f"invoke:{item.id}", item.power) for item in bag.items if item.kind == "sharyah" and item.power]


@lru_cache(maxsize=REMEMBERED)
def _better_armour(bag: Bag) -> list[Item]:
    spare = [item for item in bag.items if item.kind == "armour" and item.id not in bag.gear.worn]
    dressed = {item.id: bag_of(bag.book, carrying.wearing(bag.book, bag.gear, item.id)) for item in spare}
    return [item for item in spare if dressed[item.id].armour_cv > bag.armour_cv]
