"""The places that can be gone to in one move, and the steps that lead there."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grid import STEPS
from delvekit.core.view import Place
from delvekit.games.spelunk import abilities, choices, monsters, movement, routes, sights, strikes, world
from delvekit.games.spelunk.book import Book, Spot, Tile
from delvekit.games.spelunk.movement import Ground, Path
from delvekit.games.spelunk.routes import Way
from delvekit.games.spelunk.state import State
from delvekit.games.spelunk.turn import Turn

MOST_OFFERED = 4
DETOUR = 2
"""The turns that a walk may add to get round monsters."""


class Walk(NamedTuple):
    """`turns` are the steps of the turn under way, and of each that follows."""

    place: Place
    turns: tuple[Way, ...]
    goal: Spot | None = None  # where one that may take several turns ends


def walks(book: Book, state: State) -> dict[str, Walk]:
    """Tiles within this turn; things further off in the room; and, by rooms without monsters, the others visited."""
    if state.outcome or state.phase != "cave" or choices.is_rooted(state):
        return {}
    hero, here = state.hero, (state.hero.x, state.hero.y)
    g, found = movement.ground(book, state, hero), dict[str, Walk]()
    ends = movement.reach(g, movement.mover(book, hero), state.motion)
    ends = {tile: path for tile, path in ends.items() if g.room.terrain[tile] != "pit"}
    for tile, path in ends.items():
        if tile != here:
            words = world.offset_words(here, tile)
            place = Place(words.replace(" ", "-"), words, path=(here, *(step for _, step in path)))
            found[place.id] = Walk(place, (_names(path),))
    further = {walk.place.id: walk for walk in _further(book, state, g, ends) if any(walk.turns)}
    worth = [key for key in further if key not in state.monsters and (key != "out" or world.has_prize(book, state))]
    offered = sorted(worth, key=lambda key: key != "out")[:MOST_OFFERED] or ["out"]
    for key in further.keys() & offered:
        further[key] = further[key]._replace(place=Place(key, further[key].place.label, offered=True))
    return found | further


def route(book: Book, state: State, place: str) -> tuple[str, ...]:
    walk = walks(book, state).get(place)
    if walk is None:
        raise IllegalAction(f'You cannot get to {quoted(place)} from here. Type "go to" alone for the places.')
    first, *later = _past_monsters(book, state, walk)
    others = [other for other in state.inside() if other is not state.hero]
    steps, waiting = [*first], any(not other.done for other in others)
    for way in later:
        if way != routes.PASS:
            steps.append("end-all" if waiting else "end")
            waiting = bool(others)
        steps += way
    return tuple(steps)


def _names(path: Path) -> Way:
    return tuple(name for name, _ in path)


def _spread(book: Book, state: State, g: Ground) -> Iterator[tuple[Spot, tuple[Way, ...]]]:
    """This turn keeps off the monsters' heads. Another room is entered only if both have no known monster."""
    hero = state.hero
    heads = {(x, y - 1) for monster in world.seen_monsters(book, state, hero.room) for x, y in monster.tiles}
    first = {
        tile: _names(path)
        for tile, path in movement.reach(g, movement.mover(book, hero), state.motion).items()
        if g.room.terrain[tile] != "pit" and heads.isdisjoint(step for _, step in path)
    }
    calm = {key for key in state.monsters if not world.seen_monsters(book, state, key)}
    return routes.spread(book, state, hero, first, lambda key: key == hero.room or {key, hero.room} <= calm)


def _further(book: Book, state: State, g: Ground, ends: dict[Tile, Path]) -> Iterator[Walk]:
    """To each thing and room that there is a way to, the nearest first."""
    hero, layout = state.hero, book.caves[state.cave]
    wanted: dict[Spot, tuple[str, str]] = {}
    for (x, y), kind, text in sights.things(book, state, g.room):
        if kind in ("treasure", "passage", "system", "shop", "barrier"):
            key, label = f"{kind}-{x}-{y}", f"the {text.split(' (')[0]}"
            if any(label == other for _, other in wanted.values()):
                label += f", {world.offset_words((hero.x, hero.y), (x, y))}"
            tiles = [(x + dx, y + dy) for dx, dy in STEPS] if kind == "barrier" else [(x, y)]
            if kind == "treasure" and (x, y) not in ends and (leap := _snatch(book, state, g, (x, y))):
                yield Walk(Place(key, label), (leap,))
            else:
                wanted |= {(hero.room, *tile): (key, label) for tile in tiles}
    wanted[layout.entrance] = "out", "the way out"
    told = {""}
    for spot, turns in _spread(book, state, g):
        room = ("", "") if spot[0] == hero.room else (spot[0], layout.rooms[spot[0]].mention)
        for key, label in (wanted.get(spot, room), room):
            if key not in told:
                told.add(key)
                yield Walk(Place(key, label), turns, spot)


def _snatch(book: Book, state: State, g: Ground, tile: Tile) -> Way:
    """The shortest leap through a tile in mid-air that lands unharmed, if there is one."""
    ends = movement.by_way_of(g, movement.mover(book, state.hero), state.motion, tile)
    safe = [path for end, path in ends.items() if not routes.peril(book, state, state.hero, g.room, end)]
    return _names(min(safe, key=len, default=()))


def _past_monsters(book: Book, state: State, walk: Walk) -> tuple[Way, ...]:
    """Plan each turn afresh, as the monsters move. Stop where one can be struck, is about to strike, or bars the way.

    It is rehearsed with the known monsters alone, so that where it stops gives no ruse away.
    """
    room = state.hero.room
    if walk.goal is None or not world.seen_monsters(book, state, room):
        return walk.turns
    trial = Turn(book, state.copy(room), monsters.NoLuck(0), [])
    state, hero, taken = trial.state, trial.state.hero, list[Way]()
    state.monsters[room] = world.seen_monsters(book, state, room)
    g, who, plan = movement.ground(book, state, hero), movement.mover(book, hero), walk.turns
    for _ in range(len(walk.turns) + DETOUR):
        taken.append(plan[0])
        for name in plan[0]:
            state.motion = movement.after(g, who, state.motion, name)
        hero.x, hero.y = state.motion[:2]
        if plan[1:2] in ((), (routes.PASS,)):
            return (*taken, *plan[1:2])
        if any(taken) and _has_target(book, state):
            break
        if not _unharmed_by_monsters(trial):
            return tuple(taken) if any(taken) else ((), ())
        g = movement.ground(book, state, hero)
        state.motion, state.acted = movement.start(g, hero.x, hero.y), False
        plan = next((turns for spot, turns in _spread(book, state, g) if spot == walk.goal), ((),))
        if not plan[0] or _has_target(book, state):
            return (*taken, ())
    return tuple(taken)


def _unharmed_by_monsters(trial: Turn) -> bool:
    hero = trial.state.hero
    before = hero.hp, hero.x, hero.y
    for monster in trial.state.monsters[hero.room]:
        monster.touched = ()
    monsters.act_all(trial, hero.room)
    return before == (hero.hp, hero.x, hero.y)


def _has_target(book: Book, state: State) -> bool:
    hero = state.hero
    return not state.acted and any(
        strikes.can_aim(book, state, hero, able, tile)
        for able in abilities.of(book, hero, "strike")
        for monster in state.monsters[hero.room]
        for tile in monster.tiles
        if not monster.asleep
    )
