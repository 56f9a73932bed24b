"""The short menu: the errands, and the plain actions that are real choices just now."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grid import COMPASS
from delvekit.core.pace import Sight, errand
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Add, Heal
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.pace import condition, labels, stakes, ways
from delvekit.games.torchlight.pace.errands import can_fight_on
from delvekit.games.torchlight.rules import carrying, offers, rooms, sharyah, signposts
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.matchup import HEAVY_DAMAGE
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Exploring, Fighting, Meeting, State

EXPLORE = "You take the nearest unexplored exit, and the next, until something happens."
FIGHT_ON = "Rounds are fought until the foe is beaten, you make a last stand, or it is time to think of a flash charge."
GO = "You walk there through rooms that you know, by the safest way."


def menu(sight: Sight[Book, State]) -> list[Action]:
    book, state = sight.book, sight.known
    if not state.depth:
        return list(sight.actions.values())
    plain = [labels.worded(book, state, action) for action in sight.actions.values()]
    own = [action for action in plain if _is_real(sight, action)]
    if isinstance(state.phase, Exploring):
        uses = [action for action in own if action.id.startswith("use:")]
        own = [*_at_large(sight, [action for action in own if action not in uses]), *uses]
    elif isinstance(state.phase, Meeting | Fighting) and can_fight_on(sight):
        own = _facing(sight, own)
    shown = {action.id for action in own}
    others = [
        replace(action, aside=True, group=sight.actions[action.id].group) for action in plain if action.id not in shown
    ]
    return [replace(action, actor=state.hero.name) for action in own] + others


def _at_large(sight: Sight[Book, State], own: list[Action]) -> list[Action]:
    """Known rooms are left to the errands, unless exploring has a price. A fork is listed in an idle room.

    A keyed room lists its own new doors, since its author has made them a choice.
    """
    book, state = sight.book, sight.known
    exits = [action for action in own if action.id in COMPASS]
    here = [action for action in own if action.id not in COMPASS]
    way = ways.way_on(book, state)
    if way is None or not sight.can(COMPASS[way.sides[0]]):
        return [*here, *_going(sight), *exits]
    if state.at in state.plan and (doors_on := rooms.open_exits(state, state.at)):
        return [*here, *(action for action in exits if COMPASS.index(action.id) in doors_on), *_going(sight)]
    explore = errand("explore", labels.noted("Explore", *_price(book, way)), help=EXPLORE)
    doors = {COMPASS[side] for side in ways.healing_doors(book, state)}
    choices = [
        *([*here, explore] if state.at in state.plan else [explore, *here]),
        *_going(sight),
        *(action for action in exits if action.id in doors),
    ]
    if way.toll or way.barred_by:
        return choices + [action for action in exits if action.id not in doors]
    new = [action for action in exits if COMPASS.index(action.id) in rooms.open_exits(state, state.at)]
    return choices + new if len(new) > 1 and not here else choices


def _going(sight: Sight[Book, State]) -> Iterator[Action]:
    book, state = sight.book, sight.known
    is_all_mapped = bool(state.plan) and ways.way_on(book, state) is None
    for place in ways.destinations(book, state):
        key, room, way = place
        if sight.can(COMPASS[way.sides[0]]):
            name = "the stairs" if key == ways.STAIRS else f"room {room.number}, {book.sections[room.section].name}"
            label = labels.noted(f"Go to {name}", _purpose(book, state, place), *_price(book, way))
            action = errand(f"go:{key}", label, help=GO)
            yield replace(action, aside=True, group="Go") if key.isdigit() and not is_all_mapped else action


def _purpose(book: Book, state: State, place: ways.Destination) -> str:
    """Why one would go. The stairs need no reason, and the price names what bars a room."""
    if place.key == ways.QUEST:
        return "quest" if state.mode == "quest" else "objective"
    if place.key == ways.REST:
        return f"heals {min(ways.healing(book, state, place.room), condition.wounds(state.hero))}"
    if place.key == ways.STAIRS or place.way.barred_by is place.room:
        return ""
    if place.room.pending:
        return signposts.unfinished(book, place.room)
    label = told(book, state, offers.open_features(book, state, place.room)[0].label)
    return label[:1].lower() + label[1:]


def _price(book: Book, way: ways.Way) -> tuple[str, str]:
    room = way.barred_by
    barred = f"room {room.number}: {signposts.unfinished(book, room)}" if room else ""
    return f"costs {way.toll} endurance" if way.toll else "", barred


def _facing(sight: Sight[Book, State], own: list[Action]) -> list[Action]:
    """One round at a time is worth listing once the fight has begun, or with something to throw between rounds."""
    has_begun = isinstance(sight.known.phase, Fighting)
    fight_on = errand("fight-on", "Fight on" if has_begun else "Fight it out", help=FIGHT_ON)
    others = [action for action in own if action.id not in ("fight", "fight-to-end")]
    one_round = [action for action in own if action.id == "fight"]
    return [fight_on, *others, *(one_round if has_begun or "flash" in sight.actions or not others else ())]


def _is_real(sight: Sight[Book, State], action: Action) -> bool:
    """All is a real choice but housekeeping that would gain nothing now."""
    book, state = sight.book, sight.known
    verb, _, key = action.id.partition(":")
    is_time_to_arm = isinstance(state.phase, Exploring | Meeting | Fighting)
    match verb:
        case "drop":
            return False
        case "give-up":
            return not offers.open_features(book, state, state.room) and not any(ways.destinations(book, state))
        case "use":
            return _is_time_to_use(book, state, book.items[key])
        case "search":
            return sight.orders["search"] != "never"
        case "eat":
            return _is_time_to_eat(sight, book.items[key])
        case "wield":
            return is_time_to_arm and _is_better_weapon(book, state, book.items[key])
        case "wear":
            gear = state.hero.gear
            return is_time_to_arm and _is_better_armour(
                bag_of(book, gear), bag_of(book, carrying.wearing(book, gear, key))
            )
        case "invoke":
            return _is_time_to_wake(sight, book.items[key])
        case "pick-up":
            return carrying.fits(book, state.hero, state.hero.gear, book.items[key])
    return True


def _is_time_to_use(book: Book, state: State, item: Item) -> bool:
    """Not while it would heal a hero who is well enough, or be partly wasted on a counter that is low already."""
    if any(isinstance(effect, Heal) for effect in item.use):
        return condition.is_half_spent(state.hero)
    return not any(
        book.counters.value(state.counters, step.counter) + step.amount < book.counters.by_id[step.counter].least
        for step in item.use
        if isinstance(step, Add)
    )


def _is_time_to_eat(sight: Sight[Book, State], food: Item) -> bool:
    """A meal that is partly wasted is worth a thought before a fight, if most of it would do good."""
    state = sight.known
    hero, missing = state.hero, condition.wounds(state.hero)
    if hero.fatigue or condition.is_half_spent(hero) or (sight.orders["eat"] == "ask" and missing >= food.heals):
        return True
    return isinstance(state.phase, Meeting) and missing * 2 > food.heals


def _is_time_to_wake(sight: Sight[Book, State], stone: Item) -> bool:
    hero, power = sight.known.hero, sharyah.power_of(stone)
    if power.does == "heal":
        return condition.is_half_spent(hero) or 0 < power.amount <= condition.wounds(hero)
    return power.does != "kindle" or bag_of(sight.book, hero.gear).torches < condition.ENOUGH_TORCHES


def _is_better_weapon(book: Book, state: State, weapon: Item) -> bool:
    """Every meeting allows a change, so until then only a weapon that can deal more is worth a thought."""
    held = bag_of(book, state.hero.gear)
    if min(weapon.max_damage, HEAVY_DAMAGE) > held.weapon.max_damage:
        return True
    return state.foe is not None and stakes.edge(book, state, weapon) > 0


def _is_better_armour(now: Bag, then: Bag) -> bool:
    """A piece for an empty place may be half of a pair, and so counts though it adds nothing yet."""
    is_added = len(then.gear.worn) > len(now.gear.worn)
    return is_added or (then.armour_cv, then.armour_agility) > (now.armour_cv, now.armour_agility)
