"""What things are worth in points of endurance, to a veteran who knows the pack."""

from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Creature, Item
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.rules import attributes, character, goals
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.chances import LUCK
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.encounters import fresh_foe
from delvekit.games.torchlight.rules.matchup import blow, matchup
from delvekit.games.torchlight.state import Foe, Meet, State, Steps

DEATH = 100.0
GOAL = 500.0
A_POINT_OF_CV = 8.0


def fight_cost(book: Book, state: State, foe: Foe, bag: Bag | None = None) -> float:
    """The endurance that beating this foe, and the rest of its group, can be expected to cost."""
    pairing = matchup(book, state, foe, bag)
    creature, lead = pairing.creature, pairing.lasting_stance(foe).lead
    if foe.endurance * 2 > creature.endurance:
        lead -= creature.wounded // 2  # it will be wounded for about half of the fight
    to_deal = foe.endurance - creature.flees_at + foe.still_to_come * (creature.endurance - creature.flees_at)
    return _exchange_rate(lead, pairing.weapon, creature) * to_deal


def _exchange_rate(lead: int, weapon: Item, creature: Creature) -> float:
    """Endurance lost for each point dealt."""
    dealt = sum(ways * blow(lead + luck, weapon, creature) for luck, ways in LUCK.items() if lead + luck > 0)
    taken = sum(ways * blow(lead + luck, weapon, creature) for luck, ways in LUCK.items() if lead + luck < 0)
    return taken / dealt if dealt else DEATH


def item_worth(book: Book, state: State, item: Item) -> float:
    bag, objective = bag_of(book, state.hero.gear), book.objectives.get(state.objective)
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
    hero, bag = state.hero, bag_of(book, state.hero.gear)
    match step:
        case do.Hurt():
            return -harm(state, step.on_level(state.depth))
        case do.Heal():
            return min(step.amount, hero.max_endurance - hero.endurance)
        case do.Change():
            return step.amount * (A_POINT_OF_CV if step.attribute in ("strength", "agility") else 2)
        case do.Omen():
            return step.cv
        case do.Find():
            held = bag.holds(step.item) and book.items[step.item].kind not in ("food", "torch")
            return 0 if held else item_worth(book, state, book.items[step.item]) * step.count
        case do.Lose():
            if step.item == "torch" and bag.torches == 1:
                return -DEATH
            lost = book.items.get(step.item)
            return -item_worth(book, state, lost) if lost else -DEATH / 4 if step.item == "weapon" else -4
        case do.Deed():
            return _deed_worth(book, state, step.id)
        case do.Win():
            return GOAL if state.mode == "quest" else 0
        case do.Roll():
            return {"traps": -3, "encounters": -3}.get(step.list, 1)
        case do.Fight():
            foe = fresh_foe(book, Meet(step.creature, cv=step.cv, wounds=step.wounds))
            return -harm(state, min(DEATH, fight_cost(book, state, foe)))
        case do.Test():
            chance = (total(character.target(hero, bag, step.attribute)) + step.bonus) / 10
            chance = 1 if attributes.cannot_fall(hero, step) else max(0, min(1, chance))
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
    return 0 if deed in state.deeds else 2
