"""The skilled bot: it weighs each risk in endurance, keeps fed, and goes down when its business is done."""

from collections.abc import Sequence

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.grid import COMPASS, Square, beside, opposite
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.bots.appraisal import DEATH, fight_cost, item_worth, worth
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.content.effects import Choose, Option
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.rules import carrying, goals, moving, offers, rooms
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.walks import walks
from delvekit.games.torchlight.state import State

WORTH_AVOIDING = 5.0
WORTH_A_DETOUR = 20.0


def strategy(rules: Engine[Book, State]) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        wishes = _Mind(rules.book, state, legal).wishes()
        return next((legal[wish] for wish in wishes if wish in legal), actions[0])

    return choose


class _Mind:
    """Lists what it would like to do, best first, and so an errand before the plain action that begins it.

    It turns back only while there is new ground to try elsewhere.
    """

    def __init__(self, book: Book, state: State, legal: dict[str, Action]) -> None:
        self.book, self.state, self.legal, self.hero = book, state, legal, state.hero
        self.bag = bag_of(book, state.hero.gear)

    def wishes(self) -> list[str]:
        book, state = self.book, self.state
        match state.phase:
            case phases.Exploring():
                return self._upkeep(0) or self._explore()
            case phases.Leaving():
                return [*self._upkeep(0), COMPASS[opposite(state.facing)]]
            case phases.Judging():
                return ["judge:passage"]
            case phases.Meeting() | phases.Fighting():
                return self._fight()
            case phases.Rerolling(trial=trial):
                stakes = worth(book, state, trial.passed) - worth(book, state, trial.failed)
                return ["reroll" if stakes > 2 or state.foe else "accept"]
            case phases.AtDoorway():
                return self._at_doorway()
            case phases.Asking(choice=choice):
                best = self._best_option(choice)
                return [*self._upkeep(8), *self._turning_back(-worth(book, state, best.then)), f"choose:{best.id}"]
            case phases.Offered(item=key):
                return self._weigh_find(key)
        return []

    def _at_doorway(self) -> list[str]:
        modifier = self.book.modifiers[self.state.room.modifier]
        risk = 2 * modifier.toll - worth(self.book, self.state, modifier.effects)
        if modifier.toll >= self.hero.endurance:
            risk += DEATH
        way = f"choose:{self._best_option(modifier.way_through).id}" if modifier.way_through else "enter"
        calm = self._stones("calm") if risk > 2 else []
        return [*self._upkeep(6), *calm, *self._turning_back(risk), way]

    def _turning_back(self, risk: float) -> list[str]:
        return ["turn-back"] if self._avoids(risk) else []

    def _best_option(self, choice: Choose) -> Option:
        options = [option for option in choice.options if f"choose:{option.id}" in self.legal]
        return max(options, key=lambda option: worth(self.book, self.state, option.then))

    def _stones(self, does: str) -> list[str]:
        powers = ((key, self.book.items[key].power) for key in self.hero.gear.stones)
        found = [f"invoke:{key}" for key, power in powers if power and power.does == does]
        return [wish for wish in found if wish in self.legal]

    def _upkeep(self, danger: float) -> list[str]:
        """Eat without waste, or at any price when the danger calls for it."""
        hero = self.hero
        missing, desperate = hero.max_endurance - hero.endurance, hero.endurance <= max(danger, 5)
        wishes = []
        for wish in self._stones("heal"):
            power = self.book.items[wish.partition(":")[2]].power
            if power and (missing >= (power.amount or hero.max_endurance * 0.7) or (desperate and missing > 8)):
                wishes.append(wish)
        wishes += [f"eat:{food.id}" for food in self.bag.foods if food.heals <= missing or desperate]
        wishes += [f"eat:{food.id}" for food in self.bag.foods[-1:] if hero.fatigue]
        wishes += self._stones("kindle") if self.bag.torches < 3 else []
        wishes += [f"wear:{item.id}" for item in self.bag.items if item.kind == "armour" and self._improves(item)]
        return [wish for wish in wishes if wish in self.legal]

    def _improves(self, armour: Item) -> bool:
        dressed = bag_of(self.book, carrying.wearing(self.book, self.hero.gear, armour.id))
        return dressed.armour_cv > self.bag.armour_cv and item_worth(self.book, self.state, armour) > 1

    def _avoids(self, cost: float) -> bool:
        state, back = self.state, moving.way_back(self.state)
        if cost < WORTH_AVOIDING or back is None or state.room.section in goals.sought_sections(self.book, state):
            return False
        barred = state.copy()
        barred.rooms[state.at] = replace(state.room, pending=(phases.Doorway(),))
        ways = walks(self.book, barred, beside(state.at, back))
        return any(blocked is None and rooms.open_exits(state, square) for square, _, blocked in ways)

    def _fight(self) -> list[str]:
        book, state, foe = self.book, self.state, self.state.opponent
        cost = fight_cost(book, state, foe)
        for wish in self.legal:
            if wish.startswith("wield:"):
                other = bag_of(book, replace(self.hero.gear, weapon=wish.partition(":")[2]))
                if fight_cost(book, state, foe, other) < cost * (0.3 if self.hero.mastery else 0.95):
                    return [wish]
        wishes = self._upkeep(cost * 1.8 + 4)
        objective = book.objectives.get(state.objective)
        wanted = (
            objective and objective.kind == "slay" and foe.meeting.creature in (objective.targets or book.creatures)
        )
        if cost > 1.5 and not wanted:
            wishes += [wish for wish in self.legal if wish.startswith("repel:")]
        motivation = book.creatures[foe.meeting.creature].motivation
        if not wanted and "retreat" in self.legal and self._avoids(cost * (0.5 if motivation == "persistent" else 1.2)):
            wishes.append("retreat")
        wishes += self._stones("ward" if cost > 6 else "blast") + self._stones("blast")
        wishes += self._stones("dazzle") + self._stones("ward")
        if not foe.blinded and cost > max(2, self.hero.endurance * 0.4):
            wishes.append("flash")
        return [*wishes, "slip-past", "fight-on", "fight" if self.bag.flash else "fight-to-end"]

    def _weigh_find(self, key: str) -> list[str]:
        book, state, item = self.book, self.state, self.book.items[key]
        if carrying.fits(book, self.hero, self.hero.gear, item):
            return ["take"]
        swaps = [wish.partition(":")[2] for wish in self.legal if wish.startswith("swap:")]
        least = min(swaps, key=lambda other: item_worth(book, state, book.items[other]), default=None)
        if least and (
            item.kind == "quest" or item_worth(book, state, book.items[least]) < item_worth(book, state, item)
        ):
            return [f"swap:{least}"]
        return ["eat-it", "leave"]

    def _best_feature(self, square: Square) -> tuple[float, str]:
        room = self.state.rooms[square]
        features = () if room.pending else offers.open_features(self.book, self.state, room)
        return max(((worth(self.book, self.state, f.then), f"do:{f.id}") for f in features), default=(0.0, ""))

    def _stays(self) -> bool:
        objective = self.book.objectives.get(self.state.objective)
        if objective and objective.level is None and objective.kind != "depth":
            return self.state.depth >= (LAST_QUEST_LEVEL if objective.targets else 1)
        return goals.has_business(self.book, self.state)

    def _explore(self) -> list[str]:
        book, state = self.book, self.state
        if state.may_search and self.hero.endurance > 3 + 2 * state.depth:
            return ["search"]
        gain, feature = self._best_feature(state.at)
        if gain > 0.5:
            return [feature]
        if "declare" in self.legal:
            return ["declare"]
        for thing in state.room.floor:
            item, wish = book.items[thing.item], f"pick-up:{thing.item}"
            if wish in self.legal and not item.unique and carrying.fits(book, self.hero, self.hero.gear, item):
                return [wish]
        leaving = not self._stays()
        if leaving and ("descend" in self.legal or "shortcut" in self.legal):
            return ["descend", "shortcut"]
        return self._head_out(leaving)

    def _head_out(self, leaving: bool) -> list[str]:
        book, state, sought = self.book, self.state, goals.sought_sections(self.book, self.state)
        if not state.secret_door_used and self.hero.max_endurance - self.hero.endurance >= moving.SECRET_DOOR_BONUS:
            for side in state.room.exits:
                room = state.rooms.get(beside(state.at, side))
                if room and rooms.is_secret_door(room, side) and not room.pending and not moving.toll(book, room):
                    return [COMPASS[side]]
        looking = (leaving and state.stairs_found) or any(room.section in sought for room in state.rooms.values())
        to_exit: tuple[int, ...] = ()
        for square, sides, blocked in walks(book, state, state.at):
            room = state.rooms[square]
            if sides and looking:
                needed = room.section in sought and (room.pending or self._best_feature(square)[0] > WORTH_A_DETOUR)
                if needed and blocked in (None, len(sides) - 1):
                    errand = ["go:quest"] if room.section == sought[0] else []
                    return [f"go:{room.number}", *errand, COMPASS[sides[0]]]
                if leaving and blocked is None and room.way_down:
                    return ["go:stairs", COMPASS[sides[0]]]
            if not to_exit and (ways := rooms.open_exits(state, square)):
                to_exit = (*sides, ways[0])
                if not looking:
                    break
        if not to_exit:
            stairs = (way for square, way, _ in walks(book, state, state.at) if state.rooms[square].way_down)
            to_exit = next(stairs, ())
        return ["explore", COMPASS[to_exit[0]]] if to_exit else ["descend"]
