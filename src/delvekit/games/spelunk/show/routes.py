"""The places that can be gone to in one move, and the steps that lead there."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import listed
from delvekit.core.grid import STEPS
from delvekit.core.view import Place
from delvekit.games.spelunk.content.book import Book, Spot, Tile
from delvekit.games.spelunk.pace import network
from delvekit.games.spelunk.pace.paths import PASS, Planner, Way, names
from delvekit.games.spelunk.rules import abilities, aiming, belongings, choices, hazards, monsters, movement, ruses
from delvekit.games.spelunk.rules.bearings import exactly, offset
from delvekit.games.spelunk.rules.movement import Ground, Mover, Path
from delvekit.games.spelunk.rules.turn import NoLuck, Turn
from delvekit.games.spelunk.show.map import sights
from delvekit.games.spelunk.state import State

MOST_OFFERED = 4
DETOUR = 2
"""The turns that a walk may add to get round monsters."""
WORTH_A_WALK = ("treasure", "passage", "system", "shop", "barrier")


class Walk(NamedTuple):
    """`turns` are the steps of the turn under way, and of each that follows."""

    place: Place
    turns: tuple[Way, ...]
    goal: Spot | None = None  # where one that may take several turns ends


def walks(book: Book, state: State) -> dict[str, Walk]:
    """Tiles within this turn; things further off in the room; and, by rooms without monsters, the others visited."""
    if state.outcome or state.phase != "cave" or choices.is_rooted(state):
        return {}
    here, g = state.hero.tile, movement.ground(book, state, state.hero)
    ends, found = _ends(book, state, g), dict[str, Walk]()
    for tile, path in ends.items():
        if tile != here:
            place = Place(
                offset(here, tile).replace(" ", "-"),
                f"the tile {exactly(here, tile)}",
                path=(here, *(step for _, step in path)),
            )
            found[place.id] = Walk(place, (names(path),))
    further = {walk.place.id: walk for walk in _further(book, state, g, ends) if any(walk.turns)}
    offered = _most_wanted(book, state, list(further))
    for key, walk in further.items():
        label = walk.place.label + _who_waits(state, walk)
        found[key] = walk._replace(place=replace(walk.place, label=label, offered=key in offered))
    return found


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    walk = walks(book, state).get(place)
    if walk is None:
        raise IllegalAction(f'You cannot get to {quoted(place)} from here. Type "go to" alone for the places.')
    first, *later = _past_monsters(book, state, walk)
    steps, others_wait = [*first], bool(state.waiting())
    for way in later:
        if way != PASS:
            steps.append("end-all" if others_wait else "end")
            others_wait = len(state.inside()) > 1
        steps += way
    return tuple(steps)


def _most_wanted(book: Book, state: State, keys: list[str]) -> list[str]:
    """The way out, with the prize or with nothing else to go to, and then the nearest things."""
    things = [key for key in keys if key not in state.monsters and key != "out"]
    out = ["out"] if "out" in keys and (belongings.has_prize(book, state) or not things) else []
    return (out + things)[:MOST_OFFERED]


def _who_waits(state: State, walk: Walk) -> str:
    """What a label adds if the walk would spend other heroes' turns."""
    turns_ended = sum(way != PASS for way in walk.turns[1:])
    others = [hero for hero in state.inside() if hero is not state.hero] if turns_ended > 1 else state.waiting()
    if not (turns_ended and others):
        return ""
    return f", while {listed(hero.name for hero in others)} {'waits' if len(others) == 1 else 'wait'}"


def _walker(book: Book, state: State) -> Mover:
    return movement.mover(book, state.hero, thrifty=True)


def _ends(book: Book, state: State, g: Ground) -> dict[Tile, Path]:
    ends = movement.reach(g, _walker(book, state), state.motion)
    return {tile: path for tile, path in ends.items() if tile not in g.room.pits}


def _spread(book: Book, state: State, g: Ground) -> Iterator[tuple[Spot, tuple[Way, ...]]]:
    """This turn keeps off the monsters' heads. Another room is entered only if both have no known monster."""
    hero = state.hero
    heads = network.heads(state, hero.room)
    ends = _ends(book, state, g)
    first = {tile: names(path) for tile, path in ends.items() if heads.isdisjoint(step for _, step in path)}
    calm = {key for key in state.monsters if not state.seen(key)}
    return Planner(book, state, hero).spread(first, lambda key: key == hero.room or {key, hero.room} <= calm)


def _further(book: Book, state: State, g: Ground, ends: dict[Tile, Path]) -> Iterator[Walk]:
    """To each thing and room that there is a way to, the nearest first."""
    hero, layout = state.hero, book.caves[state.cave]
    wanted: dict[Spot, Place] = {}
    for sight in sights(book, state, g.room):
        if sight.kind not in WORTH_A_WALK:
            continue
        (x, y), label = sight.tile, sight.mention
        if any(label == other.label for other in wanted.values()):
            label += f", {exactly(hero.tile, sight.tile)}"
        place = Place(f"{sight.kind}-{x}-{y}", label)
        if sight.kind == "treasure" and sight.tile not in ends and (leap := _snatch(book, state, g, sight.tile)):
            yield Walk(place, (leap,))
        elif sight.kind == "barrier":
            wanted |= {(hero.room, x + dx, y + dy): place for dx, dy in STEPS}
        else:
            wanted[hero.room, x, y] = place
    wanted[layout.entrance] = Place("out", "the way out")
    rooms = {key: Place(key, layout.rooms[key].mention) for key in state.monsters if key != hero.room}
    told = set()
    for spot, turns in _spread(book, state, g):
        for found in (wanted.get(spot), rooms.get(spot[0])):
            if found and found.id not in told:
                told.add(found.id)
                yield Walk(found, turns, spot)


def _snatch(book: Book, state: State, g: Ground, tile: Tile) -> Way:
    """The shortest leap through a tile in mid-air that lands unharmed, if there is one."""
    ends = Planner(book, state, state.hero).by_way_of(g, state.motion, tile)
    safe = [path for end, path in ends.items() if not hazards.peril(book, state, state.hero, g.room, end)]
    return names(min(safe, key=len, default=()))


def _past_monsters(book: Book, state: State, walk: Walk) -> tuple[Way, ...]:
    """Plan each turn afresh, as the monsters move. Stop where one can be struck, is about to strike, or bars the way.

    It is rehearsed with the known monsters alone, so that where it stops gives no ruse away.
    """
    if walk.goal is None or not state.seen(state.hero.room):
        return walk.turns
    state = ruses.as_known(state)
    hero, taken, plan = state.hero, list[Way](), walk.turns
    g, who = movement.ground(book, state, hero), _walker(book, state)
    for _ in range(len(walk.turns) + DETOUR):
        taken.append(plan[0])
        for name in plan[0]:
            state.motion = dict(movement.steps(g, who, state.motion))[name]
        hero.x, hero.y = state.motion.x, state.motion.y
        if plan[1:2] in ((), (PASS,)):
            return (*taken, *plan[1:2])
        if any(taken) and _has_target(book, state):
            break
        if _let_monsters_act(book, state):
            return tuple(taken) if any(taken) else ((), ())
        g = movement.ground(book, state, hero)
        state.motion, state.acted = movement.start(g, hero.x, hero.y), False
        plan = next((turns for spot, turns in _spread(book, state, g) if spot == walk.goal), ((),))
        if not plan[0] or _has_target(book, state):
            return (*taken, ())
    return tuple(taken)


def _let_monsters_act(book: Book, state: State) -> bool:
    """Say whether they hurt or move the hero."""
    hero = state.hero
    before = hero.hp, hero.tile
    for monster in state.monsters[hero.room]:
        monster.touched = ()
    monsters.act_all(Turn(book, state, NoLuck(), [], is_caves_turn=True), hero.room)
    state.turn += 1
    return before != (hero.hp, hero.tile)


def _has_target(book: Book, state: State) -> bool:
    hero = state.hero
    return not state.acted and any(
        aiming.can_aim(book, state, hero, able, tile)
        for able in abilities.of(book, hero, "strike")
        for monster in state.monsters[hero.room]
        for tile in monster.tiles
        if not monster.asleep
    )
