"""Spelunk for a learning agent. A strike is named by where it is aimed from the hero, as in "strike:strike:1,0"."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import get_args

from delvekit.core.actions import Action
from delvekit.core.learning import Axes, Encoding, Figures, Play, around, each, flags, row
from delvekit.games.spelunk.content.book import Book, Chamber
from delvekit.games.spelunk.content.modifiers import Ability, uses
from delvekit.games.spelunk.content.schema import Kind, Status
from delvekit.games.spelunk.pace.errands import RETREAT
from delvekit.games.spelunk.rules import abilities, belongings, movement, skills, world
from delvekit.games.spelunk.rules.choices import STEPS
from delvekit.games.spelunk.rules.questions import QUESTIONS
from delvekit.games.spelunk.show import map as room_map
from delvekit.games.spelunk.state import Body, State

NEAR = 5
HEROES = tuple(f"hero-{number}" for number in range(1, 7))
VERBS = (
    *STEPS, "end", "end-all", "pass", "exit", "shop", "search", "abandon", "home", RETREAT, "leave-shop", "patch-up",
    "refill", "access",
)  # fmt: skip
SHEET = (
    "run", "fallen", "jumps made", "rise left", "may shift", "heading", "dropping", "moved", "acted", "rooted", "turn",
    "prize", "rooms seen", "coins", "full containers", "underwater",
)  # fmt: skip
BODY = ("present", "x", "y", "east", "south", "health", "share of health", "building up", *get_args(Status))
HERO = (*BODY, "acting", "done", "out", "dead")
FOE = (*BODY, "asleep", "facing", "damage", "reach")
SKILL = ("has", "rank", "reach", "actions", "uses left", "once")
MACHINE = ("known", "here", "x", "y", "difficulty", "shut", "broken", "out of order")
MARKS = (*(symbol.kind for symbol in room_map.LEGEND if symbol.kind != "air"), "monster", "prize", "unexplored")


class Spelunk(Encoding[Book, State]):
    def moves(self) -> Iterator[str]:
        book, rooms, strikes = self.book, self._rooms, self._ids("strike")
        barriers = [fixture.id for room in rooms for fixture in room.barriers]
        systems = [fixture.id for room in rooms for fixture in room.systems]
        yield from VERBS
        yield from map(movement.jump_step, range(len(self._ids("jump"))))
        yield from each("hero", HEROES)
        yield from each(("buy", "sell"), book.treasures)
        yield from each("consume", (it.id for it in book.treasures.values() if it.kind in ("tonic", "quiver")))
        yield from each(("pour", "fill"), (it.id for it in book.treasures.values() if it.kind == "container"))
        yield from each(("unlock", "go-unlock"), barriers)
        yield from each(("open", "close", "go-open"), self._ids("open"), barriers)
        yield from each(("use", "disable", "program", "mend", "go-use"), self._ids("use"), systems)
        yield from each(("break", "go-break"), self._ids("break"), (*barriers, *systems))
        yield from each("charge", strikes)
        yield from each(("attack", "fight"), strikes, self._foes)
        for key in strikes:
            across, down = (around(min(self._reaches[key], side - 1)) for side in self._size)
            yield from each("strike", key, (f"{x},{y}" for y, x in product(down, across)))
        yield from each("explore", (fixture.id for room in rooms for fixture in room.passages))
        yield from each("visit", (fixture.id for room in rooms for fixture in room.shops))
        yield from each("board", (fixture.id for room in rooms for fixture in room.platforms))
        yield from each("return", (room.id for room in rooms))
        tiles = sorted({tile for room in rooms for tile in room.space})
        yield from each(("take", "ledge"), (f"{x},{y}" for x, y in tiles))

    def plays(self, state: State, actions: Sequence[Action]) -> Iterator[tuple[Action, Play]]:
        for action in actions:
            name = action.id
            if name.startswith("strike:"):
                means, _, tile = name.rpartition(":")
                x, y = map(int, tile.split(","))
                name = f"{means}:{x - state.hero.x},{y - state.hero.y}"
            yield action, (name, {})

    def axes(self) -> Mapping[str, Axes]:
        book, (width, height) = self.book, self._size
        return {
            "sheet": (SHEET,),
            "phase": (tuple(QUESTIONS),),
            "cave": (tuple(book.caves),),
            "room": (tuple(dict.fromkeys(room.id for room in self._rooms)),),
            "party": (HEROES, HERO),
            "skills": (tuple(self._reaches), SKILL),
            "items": (tuple(book.treasures),),
            "foes": (self._foes, FOE),
            "monsters": (tuple(book.monsters),),
            "machinery": (tuple(dict.fromkeys(it.id for room in self._rooms for it in room.machinery)), MACHINE),
            "map": (MARKS, range(height), range(width)),
            "near": (MARKS, around(NEAR), around(NEAR)),
        }

    def observe(self, state: State) -> Mapping[str, Figures]:
        book, hero = self.book, state.hero
        party, foes, able = (dict[Hashable, float]() for _ in range(3))
        for who in state.heroes:
            fate = {"acting": who is hero, "done": who.done, "out": who.fate == "out", "dead": who.fate == "dead"}
            party |= row(who.id, self._body(state, who) | fate)
        for foe in state.seen(hero.room):
            foes |= row(foe.id, self._body(state, foe) | self._threat(foe))
        for skill in _abilities(book, hero):
            able |= row(skill.id, _skill(hero, skill))
        marks = list(self._marks(state))
        return {
            "sheet": self._sheet(state),
            "phase": flags([state.phase]),
            "cave": flags([state.cave]),
            "room": dict.fromkeys(state.monsters, 0.5) | {hero.room: 1},
            "party": party,
            "skills": able,
            "items": {key: count / 2 for key, count in Counter(hero.items).items()},
            "foes": foes,
            "monsters": flags(foe.monster for foe in state.seen(hero.room)),
            "machinery": dict(self._machinery(state)),
            "map": flags((mark, y, x) for mark, x, y in marks),
            "near": flags(
                (mark, y - hero.y, x - hero.x) for mark, x, y in marks if abs(x - hero.x) <= NEAR >= abs(y - hero.y)
            ),
        }

    def progress(self, state: State) -> float:
        """The rooms seen, the treasures taken, the prize, and the health of the living."""
        health = sum(max(0, who.hp) for who in state.heroes if who.fate in ("", "out"))
        seen = len(state.monsters) / len(self.book.caves[state.cave].rooms)
        return 0.4 * seen + 0.5 * belongings.has_prize(self.book, state) + 0.02 * len(state.taken) + 0.005 * health

    @cached_property
    def _rooms(self) -> list[Chamber]:
        return [room for cave in self.book.caves.values() for room in cave.rooms.values()]

    @cached_property
    def _size(self) -> tuple[int, int]:
        tiles = [tile for room in self._rooms for tile in room.terrain]
        return 1 + max(x for x, _ in tiles), 1 + max(y for _, y in tiles)

    @cached_property
    def _foes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(lair.id for room in self._rooms for lair in room.lairs))

    @cached_property
    def _skills(self) -> list[Ability]:
        """Those of the pack's heroes, and those that its treasures give."""
        book = self.book
        bodies = [Body("", "", own, 0, 0) for own in ((), *(hero.skills for hero in book.heroes.values()))]
        granted = filter(None, map(abilities.granted_by, book.treasures.values()))
        return [*(able for body in bodies for able in _abilities(book, body)), *abilities.BARE_HANDS.values(), *granted]

    @cached_property
    def _reaches(self) -> dict[str, int]:
        return {able.id: max(it.reach for it in self._skills if it.id == able.id) for able in self._skills}

    def _ids(self, kind: Kind) -> list[str]:
        return [*dict.fromkeys(able.id for able in self._skills if able.kind == kind)]

    def _sheet(self, state: State) -> Figures:
        hero, motion = state.hero, state.motion
        return {
            "run": motion.run / 5,
            "fallen": motion.fallen / 6,
            "jumps made": motion.jumps / 3,
            "rise left": motion.rise / 5,
            "may shift": motion.shift,
            "heading": motion.heading,
            "dropping": motion.dropping,
            "moved": state.moved,
            "acted": state.acted,
            "rooted": state.rooted,
            "turn": state.turn / 200,
            "prize": belongings.has_prize(self.book, state),
            "rooms seen": len(state.monsters) / 6,
            "coins": hero.coins / 100,
            "full containers": hero.full_containers,
            "underwater": hero.underwater / 5,
        }

    def _body(self, state: State, body: Body) -> dict[str, float]:
        """How far it is to the east and south is counted from the hero whose turn it is."""
        figures: dict[str, float] = {"health": body.hp / 20, "share of health": body.hp / max(1, body.max_hp)}
        if not body.fate and body.room == state.hero.room:
            (width, height), hero = self._size, state.hero
            figures |= {"present": 1, "x": body.x / width, "y": body.y / height}
            figures |= {"east": (body.x - hero.x) / 10, "south": (body.y - hero.y) / 10}
        figures["building up"] = skills.live_charge(state, body) is not None
        return figures | ({body.status: 1} if body.status else {})

    def _threat(self, foe: Body) -> dict[str, float]:
        strikes = abilities.of(self.book, foe, "strike")
        return {
            "asleep": foe.asleep,
            "facing": foe.facing,
            "damage": max((strike.rank for strike in strikes), default=0) / 5,
            "reach": max((strike.reach for strike in strikes), default=0) / 10,
        }

    def _machinery(self, state: State) -> Iterator[tuple[Hashable, float]]:
        """Of the rooms that have been seen."""
        width, height = self._size
        for key in state.monsters:
            for device in world.room_of(self.book, state, key).machinery:
                if world.is_known(state, device):
                    figures = {
                        "known": 1,
                        "here": key == state.hero.room,
                        "x": device.tiles[0][0] / width,
                        "y": device.tiles[0][1] / height,
                        "difficulty": device.thing.difficulty / 5,
                        "shut": key == state.hero.room and world.is_shut(state, device),
                        "broken": device.id in state.broken,
                        "out of order": world.is_out_of_order(state, device.id),
                    }
                    yield from row(device.id, figures).items()

    def _marks(self, state: State) -> Iterator[tuple[str, int, int]]:
        """What the room's picture shows, where a ruse is what it seems. Each name of one sort is that sort."""
        book, room = self.book, world.room_of(self.book, state, state.hero.room)
        scene = room_map.scene(book, state, room, (), (), ())
        yield from ((cell.terrain.partition("-")[0], cell.x, cell.y) for cell in scene.cells if cell.terrain != "air")
        yield from ((token.kind.partition("-")[0], token.x, token.y) for token in scene.tokens)
        yield from (
            ("prize", *tile) for tile, key in world.treasures(state, room) if book.treasures[key].kind == "goal"
        )
        for passage in room.passages:
            for tile in passage.tiles if world.is_known(state, passage) else ():
                if (there := world.beyond(book, state, room, tile)) and there[0] not in state.monsters:
                    yield "unexplored", *tile


def _abilities(book: Book, body: Body) -> Iterator[Ability]:
    return (able for ables in abilities.every(book, body).values() for able in ables)


def _skill(hero: Body, able: Ability) -> dict[str, float]:
    return {
        "has": 1,
        "rank": able.rank / 5,
        "reach": min(able.reach, 30) / 10,
        "actions": able.actions / 3,
        "uses left": (uses(able) - hero.used.get(able.id, 0)) / 10 if able.finite else 0,
        "once": able.once,
    }


ENCODING = Spelunk
