"""Shops, above ground and below."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Values
from delvekit.core.grammar import counted, the
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.modifiers import ability, described
from delvekit.games.spelunk.content.schema import Barrier, Shop, Skill, Treasure
from delvekit.games.spelunk.rules import abilities, belongings, devices, events, treasure, world
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import State


def stall_here(book: Book, state: State) -> Shop | None:
    hero = state.hero
    for stall in world.room_of(book, state, hero.room).shops:
        if hero.tile in stall.tiles and world.is_known(state, stall):
            return stall.thing
    return None


def current(book: Book, state: State) -> Shop:
    """The shop that the hero is trading in."""
    stall = stall_here(book, state) if state.phase == "shop" else None
    return stall or Shop(char="$", sells=book.content.town_sells)


def price(book: Book, item: Treasure) -> int:
    return item.value * book.house.mark_up


def is_of_use(book: Book, state: State, item: Treasure) -> bool:
    """Whether buying it would do something for the hero. It goes by what the player knows."""
    hero = state.hero
    match item.kind:
        case "heal":
            return item.amount > 0 and hero.hp < hero.max_hp
        case "ammo":
            return item.amount > 0 and bool(hero.used)
        case "quiver":
            return item.amount > 0 and any(able.finite for able in abilities.of(book, hero, "strike"))
        case "tonic" | "vigour":
            return item.amount > 0
        case "chart":
            return state.phase == "shop" and not state.charted
        case "skill" | "goal":
            return item.id not in hero.items
        case "container":
            return all(book.treasures[key].kind != "container" for key in hero.items)
        case "key":
            things = (thing for cave in book.content.caves for thing in cave.legend)
            return item.id not in hero.items and any(isinstance(it, Barrier) and it.key == item.id for it in things)
        case "boost":
            return item.skill is not None and item.skill.ranks > 0
    return item.kind == "one-use"


def effect(item: Treasure, *, in_full: bool = True) -> str:
    """What a treasure does, in a few words."""
    match item.kind, item.skill:
        case "boost", Skill() as skill:
            return f"adds {skill.ranks} to {skill.kind.title()}"
        case (("skill" | "one-use"), Skill() as skill):
            modifiers = f" ({described(ability(item.id, skill))})" if skill.modifiers and in_full else ""
            return f"gives {skill.kind.title()} {skill.ranks}{modifiers}{', once' if item.kind == 'one-use' else ''}"
    return {
        "heal": f"restores {item.amount} health at once",
        "tonic": f"restores {item.amount} health when used",
        "ammo": f"restores {counted(item.amount, 'use')} of each Finite skill at once",
        "quiver": f"restores {counted(item.amount, 'use')} of each Finite skill when used",
        "vigour": f"adds {item.amount} to full health",
        "chart": "shows all that is hidden in this cave",
        "container": "carries water, which turns lava to rock",
        "key": "opens what it was made for",
        "goal": "wins the cave, once it is out",
    }.get(item.kind, "counts towards the score")


def would_work_system(book: Book, state: State, shop: Shop) -> bool:
    """The shopkeeper takes no fee for a system that is out of order, or to undo what it has done."""
    if not shop.operates or world.is_out_of_order(state, shop.operates):
        return False
    system = book.caves[state.cave].systems[shop.operates].thing
    if any(key in state.switched for key in system.wires):
        return False
    shown = devices.revealed_by(book, state, system)
    return any(key not in state.broken for key in system.wires) or not all(world.is_known(state, it) for it in shown)


def _points_to_patch(book: Book, state: State) -> int:
    return min(state.hero.max_hp - state.hero.hp, state.hero.coins // book.house.healing_price)


def actions(book: Book, state: State) -> Iterator[Action]:
    hero, shop = state.hero, current(book, state)
    yield Action("leave-shop", "Leave the shop")
    for item in (book.treasures[key] for key in dict.fromkeys(hero.items)):
        if item.kind != "goal":
            yield Action(f"sell:{item.id}", f"Sell {the(item)} for {item.value}")
    for item in (book.treasures[key] for key in dict.fromkeys(shop.sells)):
        if hero.coins >= price(book, item) and is_of_use(book, state, item):
            yield Action(f"buy:{item.id}", f"Buy {the(item)} for {price(book, item)}: it {effect(item)}")
    if points := _points_to_patch(book, state):
        yield Action("patch-up", f"Restore {points} health for {points * book.house.healing_price}")
    if hero.used and hero.coins >= book.house.refill_price:
        yield Action("refill", f"Refill every skill for {book.house.refill_price}")
    if shop.operates and hero.coins >= shop.fee and would_work_system(book, state, shop):
        system = book.caves[state.cave].systems[shop.operates]
        yield Action("access", f"Have {book.mention(system)} worked for {shop.fee}")


def answer(turn: Turn, action: str, values: Values) -> None:
    book, state, hero = turn.book, turn.state, turn.state.hero
    deal, _, key = action.partition(":")
    shop, before = current(book, state), hero.coins
    match deal:
        case "leave-shop":
            state.phase = "party" if state.phase == "town" else "cave"
            turn.tell(events.ShopLeft(hero.name))
            return
        case "sell":
            hero.coins += book.treasures[key].value
            belongings.remove(book, hero, key)
        case "buy":
            hero.coins -= price(book, book.treasures[key])
            treasure.gain(turn, hero, book.treasures[key])
        case "patch-up":
            points = _points_to_patch(book, state)
            hero.hp, hero.coins = hero.hp + points, hero.coins - points * book.house.healing_price
        case "refill":
            hero.used, hero.coins = {}, hero.coins - book.house.refill_price
        case "access" if shop.operates:
            hero.coins -= shop.fee
            devices.switch(turn, turn.layout.systems[shop.operates])
    turn.tell(events.Traded(hero.name, deal, book.treasures.get(key), abs(hero.coins - before), hero.coins))
