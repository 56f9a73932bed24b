"""The standing orders, and what they say to do."""

from collections.abc import Iterator

from delvekit.core.actions import Choice, Option
from delvekit.core.pace import Sight, Step, Trip
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Heal, Roll, Say
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.pace.condition import ENOUGH_TORCHES, is_badly_hurt, is_half_spent, wounds
from delvekit.games.torchlight.rules import carrying
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.state import AtDoorway, Exploring, Fighting, Hero, Offered, State

ASK = Option("ask", "ask me")

EAT = Choice(
    "eat",
    "When to eat",
    "thrifty",
    (
        Option("thrifty", "whenever none is wasted", "Eat as soon as you are hurt enough for a whole meal."),
        Option("late", "at half endurance", "Keep your food until you are down to half, and then waste none."),
        ASK,
    ),
)
SEARCH = Choice(
    "search",
    "When to search",
    "fit",
    (
        Option("fit", "unless badly hurt", "With a third of your endurance or less, you are asked."),
        Option("always", "always"),
        Option("never", "never"),
        ASK,
    ),
)
DOORS = Choice(
    "doors",
    "At a harmless doorway",
    "enter",
    (
        Option(
            "enter",
            "go in",
            "There is no test or toll. If an encounter waits, you are asked when the room hinders your weapon or you "
            "are down to half.",
        ),
        ASK,
    ),
)
CORNERED = Choice(
    "cornered",
    "With no choice but to fight",
    "fight",
    (Option("fight", "fight it out", "When you are caught or have tried a Sharyah, and have nothing to throw."), ASK),
)
PACK = Choice(
    "pack",
    "With a full pack",
    "sort",
    (
        Option(
            "sort",
            "keep the best food, leave spares",
            "A spare is a fourth torch, a second of any tool, or a weapon or armour no better than yours of its kind.",
        ),
        ASK,
    ),
)
MEND = Choice(
    "mend",
    "When to wake a healing Sharyah",
    "thrifty",
    (Option("thrifty", "whenever none is wasted", "Only one that recharges on each level, and before any food."), ASK),
)
TORCH = Choice(
    "torch",
    "When to kindle the next torch",
    "few",
    (Option("few", "with fewer than three"), Option("last", "on the last torch"), ASK),
)


def form(book: Book, state: State) -> tuple[Choice, ...]:
    """Torches do not burn down, so the next one is a question only for a hero whose Sharyah can kindle it."""
    if not state.depth:
        return ()
    for_stones = [order for order, does in ((MEND, "heal"), (TORCH, "kindle")) if _renewing(book, state.hero, does)]
    return EAT, SEARCH, DOORS, PACK, CORNERED, *for_stones


def routine(sight: Sight[Book, State]) -> Step | None:
    if not sight.known.depth:
        return None
    return next((Step(action) for action in _ordered(sight) if sight.can(action)), None)


def _renewing(book: Book, hero: Hero, does: str) -> dict[str, int]:
    """The amount of each stone that has this power once a level. Any other is too dear to spend, or is never spent."""
    powers = {key: book.items[key].power for key in hero.gear.stones}
    return {key: it.amount for key, it in powers.items() if it and (it.does, it.recharge) == (does, "level")}


def _ordered(sight: Sight[Book, State]) -> Iterator[str]:
    """The actions that the orders call for, whether or not they are on offer. Food comes before any risk."""
    book, state, orders = sight.book, sight.known, sight.orders
    hero, bag = state.hero, bag_of(book, state.hero.gear)
    if orders.get("mend") == "thrifty":
        stones = _renewing(book, hero, "heal")
        yield from (f"invoke:{key}" for key, amount in stones.items() if 0 < amount <= wounds(hero))
    if orders["eat"] == "thrifty" or (orders["eat"] == "late" and is_half_spent(hero)):
        yield from (f"eat:{food.id}" for food in bag.foods if 0 < food.heals <= wounds(hero))
    match state.phase:
        case Exploring():
            if bag.torches < {"few": ENOUGH_TORCHES, "last": 2}.get(str(orders.get("torch")), 0):
                yield from (f"invoke:{key}" for key in _renewing(book, hero, "kindle"))
            if orders["search"] == "always" or (orders["search"] == "fit" and not is_badly_hurt(hero)):
                yield "search"
        case AtDoorway() if orders["doors"] == "enter" and _is_harmless(book, state, bag):
            yield "enter"
        case Offered(item=key) if orders["pack"] == "sort" and not _was_picked_up(sight):
            yield from _sorting(sight, bag, book.items[key])
        case Fighting() if orders["cornered"] == "fight" and not state.opponent.rounds and "flash" not in sight.actions:
            yield "fight-to-end"


def _was_picked_up(sight: Sight[Book, State]) -> bool:
    """A player who reaches for a thing wants it, whatever the orders think."""
    return isinstance(sight, Trip) and any(step.action.startswith("pick-up:") for step in sight.steps)


def _sorting(sight: Sight[Book, State], bag: Bag, item: Item) -> Iterator[str]:
    """Only like is weighed against like. Whether a rope is worth more than a meal is for the player."""
    book, hero = sight.book, sight.known.hero
    if carrying.fits(book, hero, hero.gear, item):
        yield "take"
    elif "take" in sight.actions:
        return
    elif item.kind == "food":
        eating = ["eat-it"] if sight.orders["eat"] != ASK.id else []
        rivals = [food for food in bag.foods if food.id == item.id or f"swap:{food.id}" in sight.actions]
        if item.heals <= wounds(hero):
            yield from eating
        if rivals and rivals[-1].heals < item.heals:
            yield f"swap:{rivals[-1].id}"
        elif rivals and (eating or not hero.is_hungry):
            yield from (*eating, "leave")
    elif _is_spare(book, bag, item):
        yield "leave"


def _is_spare(book: Book, bag: Bag, item: Item) -> bool:
    match item.kind:
        case "torch":
            return bag.torches >= ENOUGH_TORCHES
        case "tool":
            return bag.count(item) > 0
        case "weapon":
            alike = [held for held in bag.of_kind("weapon") if held.counts_as == item.counts_as]
            return any(held.cv >= item.cv and held.max_damage >= item.max_damage for held in alike)
        case "armour":
            alike = [book.items[key] for key in bag.gear.worn if book.items[key].slot == item.slot]
            return any((worn.cv, worn.agility) >= (item.cv, item.agility) for worn in alike)
    return False


def _is_harmless(book: Book, state: State, bag: Bag) -> bool:
    modifier = book.modifiers[state.room.modifier]
    if modifier.toll or not all(isinstance(effect, Say | Heal) for effect in modifier.effects):
        return False
    hinders = modifier.cv + modifier.weapons.get(bag.weapon.counts_as, 0) < 0
    return Roll("encounters") not in state.agenda or not (hinders or is_half_spent(state.hero))
