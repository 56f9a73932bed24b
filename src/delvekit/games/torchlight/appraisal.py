"""What things are worth in points of endurance, to a veteran who knows the pack."""

from functools import lru_cache

from delvekit.games.torchlight import effects as do
from delvekit.games.torchlight import goals, sheet, trials
from delvekit.games.torchlight.bag import BARE_HANDS, Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.matchup import Matchup, blow, matchup
from delvekit.games.torchlight.meetings import fresh_foe
from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.sheet import meets, total
from delvekit.games.torchlight.state import Foe, Meet, State, Steps

DEATH = 100.0
GOAL = 500.0
A_POINT_OF_CV = 8.0


def fight_cost(book: Book, state: State, foe: Foe, bag: Bag | None = None) -> float:
    """The endurance that beating this foe, and the rest of its group, can be expected to cost."""
    pairing: Matchup = matchup(book, state, foe, bag or book.bags[state.hero.gear])
    lead = pairing.stance(foe, passing=False)[2]
    lead -= pairing.creature.wounded // 2 * (foe.endurance * 2 > pairing.creature.endurance)
    rate = _exchange_rate(book, lead, pairing.weapon.id, pairing.creature.id)
    waiting = foe.meeting.count - foe.beaten - 1
    return rate * (foe.endurance + waiting * pairing.creature.endurance - (waiting + 1) * pairing.creature.flees_at)


@lru_cache(maxsize=4096)
def _exchange_rate(book: Book, lead: int, weapon_id: str, creature_id: str) -> float:
    """Endurance lost for each point dealt."""
    weapon, creature = book.items.get(weapon_id, BARE_HANDS), book.creatures[creature_id]
    dealt = taken = 0
    for luck in range(-9, 10):
        damage = blow(lead + luck, weapon, creature) * (10 - abs(luck))
        dealt, taken = (dealt + damage, taken) if lead + luck > 0 else (dealt, taken + damage)
    return taken / dealt if dealt else DEATH


def item_worth(book: Book, state: State, item: Item) -> float:
    bag, objective = book.bags[state.hero.gear], book.objectives.get(state.objective)
    if objective and item.id in (*objective.targets, *_needed_at(book, objective.section)):
        return DEATH
    if item.power:
        return 20 if item.power.does == "heal" and item.id not in state.hero.spent_stones else 6
    if item.kind == "torch":
        return (DEATH, DEATH / 8, 5, 2, 0.5)[min(bag.torches, 4)]
    if item.kind == "armour":
        rival = max(
            (book.items[key].cv for key in state.hero.gear.worn if book.items[key].slot == item.slot), default=0
        )
        return A_POINT_OF_CV * (item.cv if item.id in state.hero.gear.worn else item.cv - rival) + 0.5
    if item.kind == "weapon":
        return 2 + A_POINT_OF_CV * item.cv / 2
    return {"food": item.heals, "flash": 5, "quest": DEATH}.get(item.kind, 2)


def _needed_at(book: Book, section: str | None) -> list[str]:
    features = book.sections[section].features if section else ()
    return [key for feature in features if feature.needs for key in feature.needs.items]


def worth(book: Book, state: State, steps: Steps) -> float:
    return sum([_worth(book, state, step) for step in steps])


def harm(state: State, amount: float) -> float:
    """Harm weighs more as it comes nearer to killing."""
    return amount + DEATH * min(1.0, amount / max(1, state.hero.endurance)) ** 4


def _worth(book: Book, state: State, step: object) -> float:
    hero = state.hero
    match step:
        case do.Hurt():
            return -harm(state, step.amount + step.per_level * (state.depth - 1))
        case do.Heal():
            return min(step.amount, hero.max_endurance - hero.endurance)
        case do.Change():
            return step.amount * (A_POINT_OF_CV if step.attribute in ("strength", "agility") else 2)
        case do.Omen():
            return step.cv
        case do.Find():
            held = sheet.holds(book, hero.gear, step.item) and book.items[step.item].kind not in ("food", "torch")
            return 0 if held else item_worth(book, state, book.items[step.item]) * step.count
        case do.Lose():
            if step.item == "torch" and book.bags[hero.gear].torches == 1:
                return -DEATH
            lost = book.items.get(step.item)
            return -item_worth(book, state, lost) if lost else -DEATH / 4 if step.item == "weapon" else -4
        case do.Deed():
            return _deed_worth(book, state, step.id)
        case do.Win():
            return GOAL * (state.mode == "quest")
        case do.Roll():
            return {"traps": -3, "encounters": -3}.get(step.list, 1)
        case do.Fight():
            foe = fresh_foe(book, Meet(step.creature, cv=step.cv, wounds=step.wounds))
            return -harm(state, min(DEATH, fight_cost(book, state, foe)))
        case do.Test():
            chance = (total(sheet.target(hero, book.bags[hero.gear], step.attribute)) + step.bonus) / 10
            chance = 1 if trials.cannot_fall(hero, step) else max(0, min(1, chance))
            return chance * worth(book, state, step.passed) + (1 - chance) * worth(book, state, step.failed)
        case do.If():
            return worth(book, state, step.then if meets(book, state, step.needs) else step.otherwise)
        case do.Choose():
            return max(worth(book, state, option.then) for option in step.options if meets(book, state, option.needs))
    return 0


def _deed_worth(book: Book, state: State, deed: str) -> float:
    objective = book.objectives.get(state.objective)
    if objective and deed in objective.targets and objective.level in (None, state.depth):
        return GOAL
    if any(step.deed == deed for step in goals.steps_left(book, state)):
        return GOAL
    return 2 * (deed not in state.deeds)
