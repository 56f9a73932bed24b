"""The monsters' routines, and the order that is worst for the heroes."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from delvekit.core.dice import Dice
from delvekit.core.grid import STEPS
from delvekit.games.spelunk import abilities, devices, strikes, world
from delvekit.games.spelunk.book import Book, Tile
from delvekit.games.spelunk.movement import FALL
from delvekit.games.spelunk.state import Body, State
from delvekit.games.spelunk.turn import Turn

MOST_ORDERED, POUNCE = 5, 2


class NoLuck(Dice):
    """For looking ahead without the real dice: nothing chancy happens, and the damage that it might add is counted."""

    __slots__ = ()

    def roll(self, sides: int, name: str) -> int:
        self.log.append((name, sides, sides))
        return sides


def act_all(turn: Turn, room: str) -> None:
    for key in worst_order(turn.book, turn.state, room):
        act(turn, room, key)


def worst_order(book: Book, state: State, room: str) -> list[str]:
    """Every order of up to five that could reach a hero, or get in the way; of more, the worst next each time."""
    if len(state.monsters[room]) < 2:
        return [monster.id for monster in state.monsters[room]]
    near = [monster.id for monster in state.monsters[room] if _matters(book, state, monster)]
    rest = [monster.id for monster in state.monsters[room] if monster.id not in near]
    if len(near) > MOST_ORDERED:
        order: list[str] = []
        while left := [key for key in near if key not in order]:
            order.append(max(left, key=lambda key: harm_done(book, state, room, [*order, key])))
        return order + rest
    return [
        *(max(permutations(near), key=lambda order: harm_done(book, state, room, order)) if len(near) > 1 else near),
        *rest,
    ]


def harm_done(book: Book, state: State, room: str, order: Sequence[str]) -> tuple[int, float]:
    """Heroes killed, then expected damage."""
    trial, chancy = Turn(book, state.copy(room), NoLuck(0), []), 0.0
    for key in order:
        before, trial.dice.log = sum(hero.hp for hero in trial.state.heroes), []
        act(trial, room, key)
        dealt = before - sum(hero.hp for hero in trial.state.heroes)
        chancy += dealt / 10 * any("critical" in name for name, _, _ in trial.dice.log)
    pairs = list(zip(state.heroes, trial.state.heroes, strict=True))
    return sum(bool(a.hp and not b.hp) for a, b in pairs), sum(a.hp - b.hp for a, b in pairs) + chancy


def _matters(book: Book, state: State, monster: Body) -> bool:
    span = sum(able.rank for kind in ("run", "jump") for able in abilities.of(book, monster, kind))
    span += max([able.reach for able in abilities.of(book, monster, "strike")], default=1) + 1
    return not monster.asleep and any(_gap(monster, hero) <= span for hero in state.inside(monster.room))


def _gap(monster: Body, hero: Body, at: Tile | None = None) -> int:
    x, y = at or (monster.x, monster.y)
    return max(x - hero.x, hero.x - x - monster.size[0] + 1, 0) + max(y - hero.y, hero.y - y - monster.size[1] + 1, 0)


def act(turn: Turn, room: str, key: str) -> None:
    book, state = turn.book, turn.state
    monster = next((monster for monster in state.monsters[room] if monster.id == key), None)
    heroes = state.inside(room)
    if monster is None or not heroes:
        return
    kind, lair = book.monsters[monster.monster], book.caves[state.cave].fixtures[key]
    gap = min([_gap(monster, hero) for hero in heroes])
    if monster.asleep and gap <= 1:
        monster.asleep = False
        turn.say("{} wakes.", monster.name, tone="bad")
        return
    if monster.asleep or (
        (kind.routine == "ambush" or not world.known(state, lair)) and not monster.stirred and gap > POUNCE
    ):
        return
    monster.stirred = True
    devices.reveal(turn, lair, "The {} springs from hiding.")
    turn.tick(monster)
    flying = monster.status != "weight" and abilities.with_trait(book, monster, "run", "flight") is not None
    if not flying:
        turn.shove(monster, 0, 1, FALL)
    if monster.status == "stun" or not monster.hp:
        return
    prey = [
        hero for hero in heroes if world.distance(lair.tiles[0], (hero.x, hero.y)) <= kind.habitat + max(monster.size)
    ]
    run = max([able.rank for able in abilities.of(book, monster, "run")], default=0) * (kind.routine != "shoot")
    run = min(run, 1) if monster.status == "slow" else run
    struck, start = _attack(turn, monster, heroes, moved=False), (monster.x, monster.y)
    if struck and any("heavy" in able.traits for able in abilities.of(book, monster, "strike")):
        return
    if run and not (struck and gap > 1):
        _move(turn, monster, prey, run, flying)
    if not struck and monster.hp:
        _attack(turn, monster, state.inside(room), moved=start != (monster.x, monster.y))


def _attack(turn: Turn, monster: Body, heroes: list[Body], *, moved: bool) -> bool:
    for able in () if monster.status == "seal" else abilities.of(turn.book, monster, "strike"):
        if strikes.ready(monster, able) and not (moved and "heavy" in able.traits):
            for hero in sorted(heroes, key=lambda hero: hero.hp):
                if strikes.can_aim(turn.book, turn.state, monster, able, (hero.x, hero.y)):
                    strikes.strike(turn, monster, able, (hero.x, hero.y))
                    return True
    return False


def _move(turn: Turn, monster: Body, prey: list[Body], run: int, flying: bool) -> None:
    book, state = turn.book, turn.state
    kind, home = book.monsters[monster.monster], book.caves[state.cave].fixtures[monster.id].tiles[0]
    paths = [
        (path, used)
        for path, used in _paths(turn, monster, run, flying)
        if world.distance(home, path[-1]) <= kind.habitat or not used
    ]
    if kind.routine == "patrol" or not (prey or kind.routine in ("guard", "ambush")):
        path, used = max(paths, key=lambda way: ((way[0][-1][0] - monster.x) * monster.facing, -len(way[0])))
        ahead = [
            h
            for h in state.inside(monster.room)
            if _gap(monster, h, path[-1]) == 1 and (h.x - path[-1][0]) * monster.facing > 0
        ]
        prey, monster.facing = ahead, monster.facing if used == run or ahead else -monster.facing
    elif prey:
        path, used = min(
            paths, key=lambda way: (min((_gap(monster, hero, way[0][-1]), hero.hp) for hero in prey), way[1])
        )
    else:
        path, used = min(paths, key=lambda way: (world.distance(home, way[0][-1]), way[1]))
    for monster.x, monster.y in path[1:]:
        strikes.touch(turn, monster, state.lingering)
        if not monster.hp:
            return
    for hero in prey:
        if hero.hp and _gap(monster, hero) == 1 and (used < run or hero.y > monster.y + monster.size[1] - 1):
            strikes.collide(turn, monster, hero)
            used += 1


def _paths(turn: Turn, monster: Body, run: int, flying: bool) -> Iterator[tuple[tuple[Tile, ...], int]]:
    """Where it can go, by which tiles, and for how much of its Run. None walks into a pit or lava."""
    room, blocked = world.room_of(turn.book, turn.state, monster.room), turn.blocked(monster)
    shape, here = [(x - monster.x, y - monster.y) for x, y in monster.tiles], (monster.x, monster.y)

    def fits(x: int, y: int) -> bool:
        return all((x + dx, y + dy) in room.space and (x + dx, y + dy) not in blocked for dx, dy in shape)

    yield (here,), 0
    if flying:
        found: dict[Tile, tuple[Tile, ...]] = {here: (here,)}
        for path in (todo := [found[here]]):
            for dx, dy in STEPS if len(path) <= run else ():
                if (
                    (tile := (path[-1][0] + dx, path[-1][1] + dy)) not in found
                    and fits(*tile)
                    and room.terrain[tile] not in ("pit", "lava")
                ):
                    found[tile] = (*path, tile)
                    todo.append(found[tile])
                    yield found[tile], len(path)
        return
    jump = max([able.rank for able in abilities.of(turn.book, monster, "jump")], default=0)
    for height in range(1 + (min(jump, 1) if monster.status == "weight" else jump)):
        if not fits(here[0], here[1] - height):
            return
        for dx in (-1, 1):
            path = tuple((here[0], here[1] - n) for n in range(height + 1))
            for used in range(1, run + 1):
                x, y = path[-1][0] + dx, path[-1][1]
                if not fits(x, y):
                    break
                path += ((x, y),)
                drop = next((n for n in range(FALL + 1) if not fits(x, y + n + 1)), None)
                if drop is not None and (jump or not drop) and room.terrain[x, y + drop] not in ("pit", "lava"):
                    yield path + tuple((x, y + n) for n in range(1, drop + 1)), used
                if drop != 0 and not height:
                    break
