"""Treasure: picking it up, using it, and shops."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grid import STEPS
from delvekit.games.spelunk import abilities, devices, world
from delvekit.games.spelunk.book import Book, Chamber, Tile
from delvekit.games.spelunk.schema import Shop, Treasure
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.turn import Turn

MARK_UP, COINS_A_POINT, COINS_A_REFILL = 2, 5, 20


def pick_up(turn: Turn, hero: Body, room: Chamber) -> None:
    state = turn.state
    if not state.loose and (hero.x, hero.y) not in room.caches:
        return
    for cache, tile, key in list(world.treasures(state, room)):
        if tile == (hero.x, hero.y):
            state.taken += (cache,) * bool(cache)
            state.loose = tuple([entry for entry in state.loose if entry[:3] != (room.id, *tile)])
            item = turn.book.treasures[key]
            turn.say("{} takes the {}. {}", hero.name, item.name, item.text, tone="good")
            gain(turn, hero, item)


def gain(turn: Turn, hero: Body, item: Treasure) -> None:
    if item.kind in ("heal", "ammo"):
        _restore(turn, hero, item)
    elif item.kind == "chart":
        for fixture in turn.book.caves[turn.state.cave].fixtures.values() if turn.state.phase != "town" else ():
            devices.reveal(
                turn, fixture, "It shows the {}, in {}.", world.room_of(turn.book, turn.state, fixture.room).name
            )
    elif item.kind == "vigour":
        hero.max_hp, hero.hp = hero.max_hp + item.amount, hero.hp + item.amount
    else:
        _hold(turn.book, hero, (*hero.items, item.id))


def _hold(book: Book, hero: Body, items: tuple[str, ...]) -> None:
    """A treasure that gives Resist gives its health too."""
    before, hero.items = abilities.full_health(book, hero), items
    change = abilities.full_health(book, hero) - before
    hero.max_hp, hero.hp = hero.max_hp + change, max(1, hero.hp + change)


def _restore(turn: Turn, hero: Body, item: Treasure) -> None:
    if item.kind in ("heal", "tonic"):
        hero.hp = min(hero.max_hp, hero.hp + item.amount)
        turn.say("{} has {} of {} health.", hero.name, hero.hp, hero.max_hp, tone="good")
    else:
        hero.used = {key: count - item.amount for key, count in hero.used.items() if count > item.amount}


def _without(hero: Body, key: str) -> tuple[str, ...]:
    index = hero.items.index(key)
    return hero.items[:index] + hero.items[index + 1 :]


def _lava_near(state: State, hero: Body, room: Chamber) -> list[Tile]:
    tiles = [(hero.x + dx, hero.y + dy) for dx, dy in (*STEPS, (-1, 1), (1, 1))]
    bodies = {tile for body in state.inside(room.id) + state.monsters[room.id] for tile in body.tiles}
    return [
        tile
        for tile in tiles
        if room.terrain.get(tile) == "lava" and (room.id, *tile) not in state.cooled and tile not in bodies
    ]


def item_actions(book: Book, state: State, hero: Body) -> Iterator[Action]:
    room = world.room_of(book, state, hero.room)
    for item in (book.treasures[key] for key in dict.fromkeys(hero.items)):
        if (item.kind == "tonic" and hero.hp < hero.max_hp) or (item.kind == "quiver" and hero.used):
            yield Action(f"consume:{item.id}", f"Use the {item.name} (+{item.amount})", "Treasure")
        elif item.kind == "container" and hero.full_containers and _lava_near(state, hero, room):
            yield Action(f"pour:{item.id}", f"Empty the {item.name} on the lava", "Treasure")
        elif item.kind == "container" and not hero.full_containers and (hero.x, hero.y) in room.water:
            yield Action(f"fill:{item.id}", f"Fill the {item.name}", "Treasure")


def use_item(turn: Turn, hero: Body, verb: str, key: str) -> None:
    item, room = turn.book.treasures[key], world.room_of(turn.book, turn.state, hero.room)
    turn.say("{} {} the {}.", hero.name, {"consume": "uses", "fill": "fills", "pour": "empties"}[verb], item.name)
    if verb == "consume":
        hero.items = _without(hero, key)
        _restore(turn, hero, item)
        return
    hero.full_containers = +(verb == "fill")
    if verb == "pour":
        turn.state.cooled += tuple([(room.id, *tile) for tile in _lava_near(turn.state, hero, room)])
        turn.say("The lava hisses, and sets into rock.", tone="good")


def shop_here(book: Book, state: State) -> Shop | None:
    if state.phase == "town":
        return Shop(char="$", sells=book.content.town_sells)
    hero = state.hero
    stalls = (
        f
        for f in world.room_of(book, state, hero.room).fixtures
        if (hero.x, hero.y) in f.tiles and world.known(state, f)
    )
    return next((fixture.thing for fixture in stalls if isinstance(fixture.thing, Shop)), None)


def shop_actions(book: Book, state: State, shop: Shop) -> Iterator[Action]:
    hero = state.hero
    yield Action("leave-shop", "Leave the shop")
    for item in (book.treasures[key] for key in dict.fromkeys(hero.items)):
        if item.kind != "goal":
            yield Action(f"sell:{item.id}", f"Sell the {item.name} for {item.value}")
    for item in (book.treasures[key] for key in shop.sells):
        if hero.coins >= item.value * MARK_UP:
            yield Action(f"buy:{item.id}", f"Buy the {item.name} for {item.value * MARK_UP}: {item.text}")
    if points := min(hero.max_hp - hero.hp, hero.coins // COINS_A_POINT):
        yield Action("patch-up", f"Restore {points} health for {points * COINS_A_POINT}")
    if hero.used and hero.coins >= COINS_A_REFILL:
        yield Action("refill", f"Refill every skill for {COINS_A_REFILL}")
    if shop.operates and hero.coins >= shop.fee:
        yield Action(
            "access",
            f"Have the {world.name_of(book, book.caves[state.cave].fixtures[shop.operates])} worked for {shop.fee}",
        )


def trade(turn: Turn, shop: Shop, verb: str, key: str) -> None:
    book, hero = turn.book, turn.state.hero
    if verb == "sell":
        hero.coins += book.treasures[key].value
        _hold(book, hero, _without(hero, key))
    elif verb == "buy":
        hero.coins -= book.treasures[key].value * MARK_UP
        gain(turn, hero, book.treasures[key])
    elif verb == "patch-up":
        points = min(hero.max_hp - hero.hp, hero.coins // COINS_A_POINT)
        hero.hp, hero.coins = hero.hp + points, hero.coins - points * COINS_A_POINT
    elif verb == "refill":
        hero.used, hero.coins = {}, hero.coins - COINS_A_REFILL
    elif shop.operates:
        hero.coins -= shop.fee
        devices.switch(turn, book.caves[turn.state.cave].fixtures[shop.operates])
    turn.say("Done. {} has {} coins.", hero.name, hero.coins)
