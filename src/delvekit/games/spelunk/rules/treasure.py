"""Treasure: picking it up, and using it."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import the
from delvekit.core.grid import STEPS
from delvekit.games.spelunk.content.book import Book, Chamber, Spot
from delvekit.games.spelunk.content.schema import Treasure
from delvekit.games.spelunk.rules import abilities, belongings, events, harm, ruses, world
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, State

SPLASH = (*STEPS, (-1, 1), (1, 1))


def pick_up(turn: Turn, hero: Body) -> None:
    """All that is known to lie on the hero's tile."""
    state, here = turn.state, hero.tile
    for cache in turn.room(hero.room).caches:
        if cache.tiles[0] == here and cache.id not in state.taken and world.is_known(state, cache):
            state.taken += (cache.id,)
            _take(turn, hero, cache.thing.treasure)
    for entry in state.loose:
        if entry[:3] == hero.spot:
            state.loose = tuple(other for other in state.loose if other[:3] != hero.spot)
            _take(turn, hero, entry[3])


def _take(turn: Turn, hero: Body, key: str) -> None:
    item = turn.book.treasures[key]
    turn.tell(events.Took(hero.name, item, hero.spot))
    gain(turn, hero, item)


def gain(turn: Turn, hero: Body, item: Treasure) -> None:
    match item.kind:
        case "heal":
            _heal(turn, hero, item.amount)
        case "ammo":
            _reload(hero, item.amount)
        case "chart":
            turn.state.charted = True
            ruses.chart(turn, turn.layout.fixtures.values())
        case "vigour":
            hero.max_hp, hero.hp = hero.max_hp + item.amount, hero.hp + item.amount
        case _:
            belongings.add(turn.book, hero, item.id)
            able = abilities.granted_by(item)
            if able and hero.status in able.immune:
                harm.recover(turn, hero)
                belongings.use_up(turn, hero, able)


def _heal(turn: Turn, hero: Body, most: int) -> None:
    amount = min(most, hero.max_hp - hero.hp)
    hero.hp += amount
    turn.tell(events.Healed(hero.name, amount, hero.hp, hero.max_hp, hero.id))


def _reload(hero: Body, amount: int) -> None:
    hero.used = {key: count - amount for key, count in hero.used.items() if count > amount}


def _lava_near(state: State, hero: Body, room: Chamber, bodies: list[Body]) -> list[Spot]:
    """But for any that one of the `bodies` is in."""
    filled = {tile for body in bodies for tile in body.tiles}
    tiles = [(hero.x + dx, hero.y + dy) for dx, dy in SPLASH]
    spots = [(room.id, *tile) for tile in tiles if tile in room.lava and tile not in filled]
    return [spot for spot in spots if spot not in state.cooled]


def actions(book: Book, state: State, hero: Body) -> Iterator[Action]:
    room = world.room_of(book, state, hero.room)
    for key in dict.fromkeys(hero.items):
        item = book.treasures[key]
        if (item.kind == "tonic" and hero.hp < hero.max_hp) or (item.kind == "quiver" and hero.used):
            gives = "health" if item.kind == "tonic" else "uses"
            yield Action(f"consume:{key}", f"Use {the(item)} (up to {item.amount} {gives})", "Treasure")
        elif item.kind == "container" and hero.full_containers and _lava_near(state, hero, room, state.bodies(room.id)):
            yield Action(f"pour:{key}", f"Empty {the(item)} on the lava", "Treasure")
        elif item.kind == "container" and not hero.full_containers and hero.tile in room.water:
            yield Action(f"fill:{key}", f"Fill {the(item)}", "Treasure")


def use(turn: Turn, hero: Body, verb: str, key: str) -> None:
    state, item = turn.state, turn.book.treasures[key]
    turn.tell(events.ItemUsed(hero.name, item, hero.spot, verb))
    if verb == "fill":
        hero.full_containers = 1
    elif verb == "pour":
        cooled = tuple(
            _lava_near(state, hero, turn.room(hero.room), state.inside(hero.room) + state.monsters[hero.room])
        )
        hero.full_containers, state.cooled = 0, state.cooled + cooled
        turn.tell(events.LavaCooled(hero.name, cooled))
    else:
        belongings.remove(turn.book, hero, key)
        if item.kind == "tonic":
            _heal(turn, hero, item.amount)
        else:
            _reload(hero, item.amount)
