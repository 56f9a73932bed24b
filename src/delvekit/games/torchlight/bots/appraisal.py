"""What things are worth in points of endurance, to a veteran who knows the pack."""

from functools import lru_cache

from delvekit.games.torchlight.bots.interests import Interest
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.reach import Thing
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.rules import attributes, carrying, character, goals
from delvekit.games.torchlight.rules.agenda import HIGHEST_ATTRIBUTE
from delvekit.games.torchlight.rules.bag import BARE_HANDS, Bag, bag_of
from delvekit.games.torchlight.rules.chances import LUCK
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.encounters import fresh_foe, meeting_for, swayed
from delvekit.games.torchlight.rules.matchup import blow, matchup
from delvekit.games.torchlight.state import Foe, Meet, State, Steps

DEATH = 100.0
GOAL = 500.0
A_POINT_OF_CV = 8.0
PLENTY = 8
"""More of one thing than this, or a greater omen, is not worth stopping for."""
FARTHEST_SIGHT = 25
"""How many sections ahead a `goto` is followed."""


def fight_cost(book: Book, state: State, foe: Foe, bag: Bag | None = None) -> float:
    """The endurance that beating this foe, and the rest of its group, can be expected to cost."""
    pairing = matchup(book, state, foe, bag)
    creature, lead = pairing.creature, pairing.lasting_stance(foe).lead
    if foe.endurance * 2 > creature.endurance:
        lead -= creature.wounded // 2  # it will be wounded for about half of the fight
    to_deal = foe.endurance - creature.flees_at + foe.still_to_come * (creature.endurance - creature.flees_at)
    return _exchange_rate(book, lead, pairing.weapon.id, creature.id) * to_deal


@lru_cache(maxsize=4096)
def _exchange_rate(book: Book, lead: int, weapon_id: str, creature_id: str) -> float:
    """Endurance lost for each point dealt."""
    weapon, creature = book.items.get(weapon_id, BARE_HANDS), book.creatures[creature_id]
    dealt = sum(ways * blow(lead + luck, weapon, creature) for luck, ways in LUCK.items() if lead + luck > 0)
    taken = sum(ways * blow(lead + luck, weapon, creature) for luck, ways in LUCK.items() if lead + luck < 0)
    return taken / dealt if dealt else DEATH


class Appraisal:
    """Of one position."""

    def __init__(self, book: Book, state: State, interests: dict[Thing, Interest]) -> None:
        self.book, self.state, self.hero, self.interests = book, state, state.hero, interests
        self.bag = bag_of(book, state.hero.gear)
        self._prospects: dict[str, float] = {}
        self._sight = FARTHEST_SIGHT

    def worth(self, steps: Steps) -> float:
        gain, is_fatal = 0.0, False
        for step in steps:
            if isinstance(step, do.Hurt):
                is_fatal |= step.on_level(self.state.depth) >= self.hero.endurance
            elif is_fatal and isinstance(step, do.Win):
                return -GOAL
            gain += self._worth(step)
        return gain

    def harm(self, amount: float) -> float:
        """Harm weighs more as it comes nearer to killing."""
        return amount + DEATH * min(1.0, amount / max(1, self.hero.endurance)) ** 4

    def item_worth(self, item: Item) -> float:
        book, hero, objective = self.book, self.hero, self.book.objectives.get(self.state.objective)
        if objective and item.id in (*objective.targets, *_needed_at(book, objective.section)):
            return DEATH
        if item.power:
            return 20 if item.power.does == "heal" and item.id not in hero.spent_stones else 6
        match item.kind:
            case "torch":
                burning = 10 if book.house.torch_rooms else 0
                return burning + (DEATH, DEATH / 8, 5, 2, 0.5)[min(self.bag.torches, 4)]
            case "armour":
                worn = hero.gear.worn
                rival = max((book.items[key].cv for key in worn if book.items[key].slot == item.slot), default=0)
                return A_POINT_OF_CV * (item.cv if item.id in worn else item.cv - rival) + 0.5
            case "weapon":
                return 2 + A_POINT_OF_CV * item.cv / 2
            case "tool":
                return 2 + self._interest("item", item.id) / (10 if item.cost else 1) + 3 * bool(item.use)
        return {"food": item.heals, "flash": 5, "quest": DEATH}.get(item.kind, 2)

    def _interest(self, kind: str, key: str) -> float:
        return self.interests[kind, key].worth if (kind, key) in self.interests else 0

    def _worth(self, step: object) -> float:
        book, state, hero = self.book, self.state, self.hero
        match step:
            case do.Say():
                return 0
            case do.Hurt():
                return -self.harm(step.on_level(state.depth))
            case do.Test():
                chance = (total(character.target(hero, self.bag, step.attribute)) + step.bonus) / 10
                chance = 1 if attributes.cannot_fall(hero, step) else max(0, min(1, chance))
                return chance * self.worth(step.passed) + (1 - chance) * self.worth(step.failed)
            case do.Find():
                return self._find_worth(book.items[step.item]) * step.count
            case do.If():
                return self.worth(step.then if meets(book, state, step.needs) else step.otherwise)
            case do.Fight():
                return -self._meeting_cost(meeting_for(book, state, step))
            case do.Heal():
                return min(step.amount, hero.max_endurance - hero.endurance)
            case do.Change():
                amount = min(step.amount, max(0, HIGHEST_ATTRIBUTE - getattr(hero, step.attribute)))
                return amount * (A_POINT_OF_CV if step.attribute in ("strength", "agility") else 2)
            case do.Omen():
                return min(step.cv, max(0, PLENTY - hero.omen))
            case do.Lose():
                return -self._loss(step.item)
            case do.Deed():
                return self._deed_worth(step.id)
            case do.Roll():
                return {"traps": -3, "encounters": -3}.get(step.list, 1)
            case do.Choose():
                return max(self.worth(option.then) for option in step.options if meets(book, state, option.needs))
            case do.Add():
                return self._count_worth(step.counter, book.counters.value(state.counters, step.counter) + step.amount)
            case do.Set():
                return self._count_worth(step.counter, step.to)
            case do.Sway() if state.foe:
                meeting = state.foe.meeting
                return self._meeting_cost(meeting) - (0 if step.leaves else self._meeting_cost(swayed(meeting, step)))
            case do.Goto() if step.section:
                return self._prospect(step.section)
            case do.Win():
                return GOAL if state.mode == "quest" else 0
            case do.Defeat():
                return -GOAL
        return 0

    def _meeting_cost(self, meeting: Meet) -> float:
        return self.harm(min(DEATH, fight_cost(self.book, self.state, fresh_foe(self.book, meeting))))

    def _find_worth(self, item: Item) -> float:
        if item.kind in ("food", "torch"):
            return self.item_worth(item) if self.bag.count(item) < PLENTY else 0
        return 0 if self.bag.holds(item.id) else self.item_worth(item)

    def _loss(self, what: str) -> float:
        if what == "torch" and self.bag.torches == 1:
            return DEATH
        if (item := carrying.meant_by(self.bag, what)) is None:
            return 0
        return DEATH / 4 if what == "weapon" else self.item_worth(item)

    def _deed_worth(self, deed: str) -> float:
        state, objective = self.state, self.book.objectives.get(self.state.objective)
        if objective and deed in objective.targets and objective.level in (None, state.depth):
            return GOAL
        if deed in state.deeds:
            return 0
        if any(step.deed == deed for step in goals.steps_left(self.book, state)):
            return GOAL
        return 2 + self._interest("deed", deed)

    def _count_worth(self, key: str, value: int) -> float:
        """Beyond the highest figure that is ever tested for, more is no better and no worse."""
        counters, interest = self.book.counters, self.interests.get(("counter", key))
        if interest is None:
            return 0
        before, after = counters.value(self.state.counters, key), counters.with_value({}, key, value)[key]
        top = max(interest.top, counters.by_id[key].start)
        return interest.worth * (min(after, top) - min(before, top))

    def _prospect(self, key: str) -> float:
        """Of going to a section and on by the best way. Where the hero has often been, there is less to hope for."""
        book, state = self.book, self.state
        if not self._prospects:
            self._prospects[state.room.section] = -1
        if key in self._prospects or not self._sight:
            return self._prospects.get(key, 0)
        self._prospects[key], self._sight = -1, self._sight - 1
        section, room = book.sections[key], next((room for room in state.rooms.values() if room.section == key), None)
        if room is None:
            gain = 1 + self.worth(section.effects)
        else:
            again = section.returning or (section.effects if book.is_paragraph(key) else ())
            gain = self.worth(room.pending or again) - 2 * room.visits**2
        features = [one for one in section.features if not (room and one.id in room.used)]
        onward = [self.worth(one.then) for one in features if meets(book, state, one.needs)]
        doors = [door for door in book.plans.doors.get(key, {}).values() if meets(book, state, door.needs)]
        beyond = [*(door.to for door in doors), section.below]
        onward += [self._prospect(other) - 2 for other in beyond if other and other in book.sections]
        self._prospects[key], self._sight = gain + max([0, *onward]), self._sight + 1
        return self._prospects[key]


def _needed_at(book: Book, section: str | None) -> list[str]:
    features = book.sections[section].features if section else ()
    return [key for feature in features if feature.needs for key in feature.needs.items]
