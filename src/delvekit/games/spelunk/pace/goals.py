"""What an errand can be for: each thing worth going to, and the tiles from which its deed is done."""

from collections.abc import Callable, Iterator, Set
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.grammar import counted, listed, the
from delvekit.core.grid import STEPS
from delvekit.games.spelunk.content.book import Book, Chamber, Tile, name_of, track
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.content.schema import Barrier, Treasure
from delvekit.games.spelunk.pace.network import Network, is_wasted
from delvekit.games.spelunk.rules import abilities, aiming, belongings, choices, devices, shops, world
from delvekit.games.spelunk.rules.sight import distance, is_within, nearest
from delvekit.games.spelunk.state import Body, State

LONG_FIGHT = 3
"""The blows still to be struck that make a fight worth an errand of its own."""
MOST_AIMS = 200


class Goal(NamedTuple):
    id: str
    label: str
    room: Chamber
    tiles: Set[Tile]
    at: Tile | None = None  # where the thing itself is, if it is in sight
    deed: Callable[[State], str] | None = None  # the action that does it, from one of the tiles
    facts: tuple[str, ...] = ()
    subject: str = ""  # the id of its monster or device
    takes_the_skill: bool = False
    needs_footing: bool = True
    is_spare: bool = False  # there is a better way, or little to be had


# Foes


def attacks(net: Network) -> Iterator[Goal]:
    """For each monster, each Strike that could hurt it. One that another beats at no cost is spare."""
    book, hero = net.book, net.hero
    ables = [able for able in abilities.of(book, hero, "strike") if aiming.is_ready(hero, able, moved=False)]
    for foe in sorted(net.state.seen(hero.room), key=lambda foe: distance(hero.tile, foe.tile)):
        best, at = 0.0, nearest(foe.tiles, hero.tile)
        for able in sorted(ables, key=lambda able: (_costs(able), -able.rank / able.actions, -able.reach)):
            if tiles := _vantages(net, able, foe):
                force, facts = min(able.rank, foe.hp) / able.actions, choices.strike_facts(net.state, able)
                yield Goal(
                    f"attack:{able.id}:{foe.id}",
                    choices.strike_words(book, able, foe.name + (" as it sleeps" if foe.asleep else "")),
                    net.room, tiles, at, _striking(book, able, foe.id), (*facts, blow_words(able, foe)), foe.id,
                    takes_the_skill=True, needs_footing=False, is_spare=force <= best,
                )  # fmt: skip
                best = max(best, force)


def fights(net: Network) -> Iterator[Goal]:
    """The first blow is always the player's own choice."""
    for goal in attacks(net):
        foe = next(foe for foe in net.state.seen(net.room.id) if foe.id == goal.subject)
        able = abilities.named(net.book, net.hero, goal.id.split(":")[1])
        if able and able.rank and not able.once and foe.hp < foe.max_hp:
            blows = -(-foe.hp // able.rank)
            label = f"Keep striking {foe.name}{choices.by_means(net.book, able)} while it is safe"
            facts = (*choices.strike_facts(net.state, able), f"{counted(blows, 'more blow')} to kill it")
            is_spare = goal.is_spare or blows < LONG_FIGHT
            yield goal._replace(id=f"fight:{able.id}:{foe.id}", label=label, at=None, facts=facts, is_spare=is_spare)


def blow_words(able: Ability, foe: Body) -> str:
    return "kills it" if able.rank >= foe.hp else f"takes {able.rank} of its {foe.hp} health"


def _costs(able: Ability) -> int:
    return 2 if able.once else 1 if able.finite else 0


def _vantages(net: Network, able: Ability, foe: Body) -> set[Tile]:
    free = net.room.space - net.ground.solid
    near = [tile for tile in free if is_within(able.reach, tile, foe.tiles)]
    near.sort(key=lambda tile: (distance(tile, net.hero.tile), tile))
    state, found = net.state.copy(), set()
    for tile in near[:MOST_AIMS]:
        state.hero.x, state.hero.y = tile
        if _aim(net.book, state, state.hero, able, foe):
            found.add(tile)
    return found


def _moved(hero: Body, tile: Tile) -> Body:
    return replace(hero, x=tile[0], y=tile[1])


def _aim(book: Book, state: State, hero: Body, able: Ability, foe: Body) -> Tile | None:
    """The tile of a monster that the hero would be offered, if a blow there would hurt it and not them."""
    tile = aiming.target_on(book, state, hero, able, foe)
    if tile is None:
        return None
    blow = aiming.blow_at(book, state, hero, able, tile)
    is_idle = aiming.is_guarded(book, foe, aiming.way_of(blow, foe), blow.tiles)
    return None if is_idle or aiming.caught([hero], hero, able, blow) else tile


def _striking(book: Book, able: Ability, key: str) -> Callable[[State], str]:
    def deed(state: State) -> str:
        foe = next((foe for foe in state.seen(state.hero.room) if foe.id == key), None)
        tile = foe and _aim(book, state, state.hero, able, foe)
        return f"strike:{able.id}:{tile[0]},{tile[1]}" if tile else ""

    return deed


def _playing(action: str) -> Callable[[State], str]:
    return lambda state: action


# Things


def treasures(net: Network) -> Iterator[Goal]:
    piles: dict[Tile, list[Treasure]] = {}
    for tile, key in sorted(world.treasures(net.state, net.room), key=lambda it: distance(net.hero.tile, it[0])):
        piles.setdefault(tile, []).append(net.book.treasures[key])
    for tile, items in piles.items():
        if tile != net.hero.tile:
            label, facts = f"Take {listed(dict.fromkeys(map(the, items)))}", _worth(items)
            is_spare = all(is_wasted(net.hero, item) for item in items)
            key = "take:{},{}".format(*tile)
            yield Goal(key, label, net.room, {tile}, tile, facts=facts, needs_footing=False, is_spare=is_spare)


def _worth(items: list[Treasure]) -> tuple[str, ...]:
    if any(item.kind == "goal" for item in items):
        return ("the prize",)
    if len(items) == 1 and items[0].kind != "valuable":
        return (shops.effect(items[0], in_full=False),)
    return (f"worth {sum(item.value for item in items)}",)


def machinery(net: Network) -> Iterator[Goal]:
    """Each way to get past a shut barrier or to work a system. All but the cheapest are spare."""
    book, state, hero = net.book, net.state, net.hero
    for device in sorted(world.machinery(state, net.room), key=lambda it: distance(hero.tile, it.tiles[0])):
        if isinstance(device.thing, Barrier) and not world.is_shut(state, device):
            continue
        at, name, is_spare = nearest(device.tiles, hero.tile), book.mention(device), False
        if devices.has_key(hero, device):
            deed, is_spare = f"unlock:{device.id}", True
            yield Goal(
                f"go-{deed}", f"Unlock {name}", net.room, _beside(device), at, _playing(deed), (), device.id, True
            )
        ways = [way for way in devices.options(book, state, hero, device) if way[0] in ("open", "use", "break")]
        for verb, able in sorted(ways, key=lambda way: (way[1].once, way[0] == "break", way[1].is_flawed)):
            free = net.room.space - net.ground.solid
            tiles = {tile for tile in free if devices.in_reach(book, state, _moved(hero, tile), able, device)}
            deed, label = f"{verb}:{able.id}:{device.id}", f"{verb.title()} {name}{choices.by_means(book, able)}"
            facts = tuple(_drawbacks(net, verb, able))
            yield Goal(
                f"go-{deed}", label, net.room, tiles, at, _playing(deed), facts, device.id, True, False, is_spare
            )
            is_spare = True


def _beside(device: devices.Device) -> set[Tile]:
    return {(x + dx, y + dy) for x, y in device.tiles for dx, dy in STEPS}


def _drawbacks(net: Network, verb: str, able: Ability) -> Iterator[str]:
    if able.actions > 1:
        yield f"takes {able.actions} turns"
    if able.fails:
        yield f"fails on 1 thing in {20 // able.fails}"
    if able.once:
        yield "uses it up"
    sleepers = [foe.name for foe in net.state.seen(net.room.id) if foe.asleep]
    if verb == "break" and sleepers and "quiet" not in able.traits:
        yield f"wakes {listed(dict.fromkeys(sleepers))}"


def stalls(net: Network) -> Iterator[Goal]:
    hero = net.hero
    has_means = hero.coins or any(net.book.treasures[key].kind != "goal" for key in hero.items)
    for stall in net.room.shops:
        if world.is_known(net.state, stall):
            label, at = f"Trade with {net.book.mention(stall)}", stall.tiles[0]
            yield Goal(
                f"visit:{stall.id}", label, net.room, set(stall.tiles), at, _playing("shop"), is_spare=not has_means
            )


# Ways on


def passages(net: Network) -> Iterator[Goal]:
    for passage in net.room.passages:
        at = passage.tiles[0]
        there = world.beyond(net.book, net.state, net.room, at)
        if there and there[0] not in net.state.monsters:
            label = f"Go through the unexplored {name_of(passage.thing)}"
            yield Goal(f"explore:{passage.id}", label, net.room, set(passage.tiles), at, _playing("pass"))


def rooms(net: Network) -> Iterator[Goal]:
    """Those visited that there is a way to, the nearest first. One with nothing left to do in it is spare."""
    for key in dict.fromkeys(spot[0] for spot in net.sources if spot[0] != net.room.id):
        room = world.room_of(net.book, net.state, key)
        left = list(dict.fromkeys(_left_to_do(net, room)))
        facts = (f"for {listed(left[:2])}",) if left else ()
        yield Goal(f"return:{key}", f"Go back to {room.mention}", room, room.space, facts=facts, is_spare=not left)


def _left_to_do(net: Network, room: Chamber) -> Iterator[str]:
    """One who knows no way out on foot has use for a platform."""
    book, state, hero = net.book, net.state, net.hero
    if belongings.has_prize(book, state) and not net.can_get_out:
        yield from (book.mention(platform) for platform in room.platforms if world.is_running(state, platform))
    for passage in room.passages:
        there = world.beyond(book, state, room, passage.tiles[0])
        if there and there[0] not in state.monsters and passage.spot in net.sources:
            yield f"an unexplored {name_of(passage.thing)}"
    for tile, key in world.treasures(state, room):
        if book.treasures[key].kind not in ("heal", "ammo") and (room.id, *tile) in net.sources:
            yield the(book.treasures[key])
    for device in world.machinery(state, room):
        can_pass = devices.has_key(hero, device) or any(devices.options(book, state, hero, device))
        if world.is_shut(state, device) and can_pass and any((room.id, *it) in net.sources for it in _beside(device)):
            yield book.mention(device)


def way_out(net: Network) -> Iterator[Goal]:
    """Without the prize it stops at the entrance."""
    book, state = net.book, net.state
    key, x, y = book.caves[state.cave].entrance
    room, at = world.room_of(book, state, key), (x, y) if key == net.room.id else None
    if belongings.has_prize(book, state):
        held = [the(item) for item in map(book.treasures.__getitem__, net.hero.items) if item.kind == "goal"]
        label = f"Go out with {held[0]}" if held else "Go out of the cave"
        yield Goal("home", label, room, {(x, y)}, deed=_playing("exit"))
    elif net.hero.spot != (key, x, y):
        yield Goal("home", "Go to the way out", room, {(x, y)}, at, is_spare=True)


def platforms(net: Network) -> Iterator[Goal]:
    """Its tiles are those over its whole track, so that the hero waits where it will come by."""
    for platform in net.room.platforms:
        deck = world.deck(net.state, platform)
        if world.is_running(net.state, platform) and (net.hero.x, net.hero.y + 1) not in deck:
            tiles, at = {(x, y - 1) for x, y in track(platform)}, nearest(deck, net.hero.tile)
            label = f"Board {net.book.mention(platform)}"
            yield Goal(f"board:{platform.id}", label, net.room, tiles, at, subject=platform.id)


def ledges(net: Network) -> Iterator[Goal]:
    g, here = net.still(net.room.id), net.hero.tile
    firm = [tile for tile in net.room.space - g.solid if g.supports(*tile)]
    floor = {tile for tile in firm if not net.planner.peril(net.room, tile)}
    found = []
    for x, y in sorted(tile for tile in floor if (tile[0] - 1, tile[1]) not in floor):
        length = next(n for n in count(1) if (x + n, y) not in floor)
        tiles = [(x + n, y) for n in range(length)]
        if here not in tiles:
            at = nearest(tiles, here)
            found.append(Goal(f"ledge:{x},{y}", "Go to the ledge", net.room, set(tiles), at, is_spare=True))
    return iter(sorted(found, key=lambda goal: distance(here, goal.at or here)))


KINDS: dict[str, Callable[[Network], Iterator[Goal]]] = {
    "attack": attacks,
    "fight": fights,
    "take": treasures,
    **dict.fromkeys(("go-unlock", "go-open", "go-use", "go-break"), machinery),
    "visit": stalls,
    "explore": passages,
    "board": platforms,
    "return": rooms,
    "home": way_out,
    "ledge": ledges,
}
"""By the verb of their ids, in the order of the menu."""


def verb_of(action: str) -> str:
    return action.partition(":")[0]


def named(net: Network, key: str) -> Goal | None:
    return next((goal for goal in KINDS[verb_of(key)](net) if goal.id == key), None)
