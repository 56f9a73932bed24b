"""Labyrinth for a learning agent. Moves name a member by their row of the party, and a foe by its place."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import get_args

from delvekit.core.actions import Action, Choice, Ranks
from delvekit.core.grid import COMPASS, SIDES
from delvekit.core.learning import Axes, Encoding, Figures, Play, around, each, flags, row
from delvekit.games.labyrinth.content.book import ABILITIES, ARMOUR, SUNS, Book, looks
from delvekit.games.labyrinth.content.schema import Power
from delvekit.games.labyrinth.pace import ways
from delvekit.games.labyrinth.rules import finds, maze, ranks, talking, training
from delvekit.games.labyrinth.rules.arms import HANDS
from delvekit.games.labyrinth.rules.questions import QUESTIONS
from delvekit.games.labyrinth.state import ENTRANCE, FIXTURES, Fighter, Give, State, Target, Where

REACH = 7
MEMBERS = tuple(f"member-{number}" for number in range(1, 13))
CHARACTERS = MEMBERS[:6]
"""Charmed monsters come after them."""
FOES = tuple(f"foe-{number}" for number in range(1, ranks.PLACES + 1))
WAYS = (*COMPASS, "up", "down")
VERBS = (
    *WAYS, "leave-maze", "examine", "dilemma", "move-on", "magic", "hand-over", "order", "keep-order", "suggested",
    "fight", "negotiate", "bribe", "fight-out", "as-before", "orders", "hold", "strike", "pass", "yes", "no", "leave",
    "back", "done", "return", "hire", "arm", "explore", "patrol", "home", "triumph", "gate", "mirror", "friend",
    "one-round", "fight-on", "tend", "relieve", "share", "drill", "refill",
)  # fmt: skip
SHEET = (
    "inside", "level", "tiles", "exits made", "gold", "goal's level", "on the goal's level", "goal's distance",
    "goal found", "goal done", "buried", *SUNS,
)  # fmt: skip
FIGHTER = ("present", "health", "strength", "share of health", "resistance", "combat bonus", "rank", "file", "asleep")
MEMBER = (
    *FIGHTER, "asked", "charmed monster", "dead", "stone", "captive", "away", "poison", "mage armour", "weapon bonus",
    "experience", "gold", "magic", *ABILITIES,
)  # fmt: skip
MEETING = ("met", "foes", "round", "wandering", "talked", "will talk", "bonus to talk", "bonus to bribe")
MARKS = ("tile", "room", "visited", *COMPASS, "unexplored", *FIXTURES[1:], "feature", "mirror", "monsters", "friend")
GOALS = ("unexplored", "way out", "stairs", "mirror", "goal")
EDGES = {maze.WALL: 0, maze.DOOR: 0.5, maze.CORRIDOR: 1}


class Labyrinth(Encoding[Book, State]):
    def moves(self) -> Iterator[str]:
        book = self.book
        arms, everyone = [weapon.id for weapon in book.arms], (*MEMBERS, *FOES)
        sources = [source for source in book.sources if any(source in timely for timely in book.timely.values())]
        in_combat = [source for source in sources if source in book.timely["combat"]]
        yield from VERBS
        yield from each("level", book.floors)
        yield from each("lay", map("".join, product("".join(EDGES).lower(), repeat=len(SIDES))))
        yield from each("choose", range(1, 1 + max((len(room.choices) for room in book.rooms.values()), default=0)))
        yield from each("offer", (gold for gold, _ in book.bribes))
        yield from each("recruit", (race.id for race in book.content.races))
        yield from each("bonus", ("st", *arms, *ABILITIES))
        yield from each("learn", (*training.FIGURES, *arms, *ABILITIES, *SUNS))
        yield from each(("destroy", "by", "open", "give", "train", "arm", "pick-spells"), CHARACTERS)
        yield from each(("strike", "on"), everyone)
        yield from each("step", MEMBERS, range(ranks.PLACES))
        yield from (f"order:{one}:{other}" for one, other in combinations(MEMBERS, 2))
        yield from each("cast", sources, CHARACTERS)
        yield from each("spell", in_combat)
        yield from each(("spell", "aim"), in_combat, CHARACTERS)
        yield from each("drink", (key for key in book.items if key in book.tonics), CHARACTERS)
        pairs = [f"{giver}:{taker}" for giver, taker in product(CHARACTERS, repeat=2) if giver != taker]
        yield from each("weapon", range(HANDS), pairs)
        yield from each("gold:some", pairs)
        yield from each("item", (key for key in book.items if key in book.loose), pairs)

    def plays(self, state: State, actions: Sequence[Action]) -> Iterator[tuple[Action, Play]]:
        names = {who.id: name for name, who in (_members(state) | _foes(state)).items()}
        for action in actions:
            verb, *parts = action.id.split(":")
            name = ":".join([verb, *(names.get(part, part) for part in parts)])
            match action.fields:
                case (Choice(id="to") as to, *_):
                    yield from ((action, (f"{name}:{names.get(one.id)}", {to.id: one.id})) for one in to.options)
                case (Ranks() as order,):
                    yield action, (name, {})
                    placed = [key for key in names if key in order.default]
                    for one, other in combinations(placed, 2):
                        swapped = tuple({one: other, other: one}.get(key, key) for key in order.default)
                        yield action, (f"{name}:{names[one]}:{names[other]}", {order.id: swapped})
                case _:
                    yield action, (name, {})

    def axes(self) -> Mapping[str, Axes]:
        book = self.book
        untried = dict.fromkeys(f"untried:{looks(item)}" for item in book.items.values())
        features = dict.fromkeys(tile.feature for tile in book.tiles.values() if tile.feature)
        return {
            "sheet": (SHEET,),
            "counters": (tuple(book.counters.scaled({})),),
            "phase": (tuple(QUESTIONS),),
            "party": (MEMBERS, MEMBER),
            "weapons": (MEMBERS, tuple(book.weapons)),
            "skills": (CHARACTERS, tuple(book.weapons)),
            "magic": (CHARACTERS, tuple(book.sources)),
            "meeting": (MEETING,),
            "foes": (FOES, (*FIGHTER, *get_args(Power))),
            "monsters": (tuple(book.monsters),),
            "casting": (tuple(book.sources),),
            "find": (tuple(dict.fromkeys(("plus", ARMOUR, *book.weapons, *book.items, *untried))),),
            "feature": (tuple(dict.fromkeys((*FIXTURES[1:], *features, *book.tables))),),
            "room": (tuple(book.rooms),),
            "ways": (GOALS, (*WAYS, "steps")),
            "map": (MARKS, around(REACH), around(REACH)),
        }

    def observe(self, state: State) -> Mapping[str, Figures]:
        book, task, members = self.book, state.asked, _members(state)
        party, weapons, skills, magic, foes = (dict[Hashable, float]() for _ in range(5))
        for name, who in members.items():
            party |= row(name, self._member(state, who))
            weapons |= row(name, {kind: 1 / (1 + hand) for hand, (kind, _) in reversed([*enumerate(who.weapons)])})
            if name in CHARACTERS:
                skills |= row(name, {key: rank / 3 for key, rank in who.skills.items() if key in book.weapons})
                held = Counter(who.usable + who.items)
                magic |= row(name, {key: who.uses.get(key, count) / 2 for key, count in held.items()})
        for name, foe in _foes(state).items():
            power = book.powers[foe.monster]
            foes |= row(name, _fighter(foe) | ({power: 1} if power else {}))
        seen: dict[str, Figures] = {
            "sheet": self._sheet(state),
            "counters": book.counters.scaled(state.counters),
            "phase": flags({task.do} & QUESTIONS.keys()),
            "party": party,
            "weapons": weapons,
            "skills": skills,
            "magic": magic,
            "meeting": self._meeting(state),
            "foes": foes,
            "monsters": {key: count / 3 for key, count in Counter(foe.monster for foe in state.foes).items() if key},
            "casting": flags([task.source] if isinstance(task, Target) else []),
        }
        if isinstance(task, Give):
            unknown = finds.untried(book, state)
            seen["find"] = {f"untried:{looks(unknown)}": 1} if unknown else {task.thing: 1, "plus": task.plus / 3}
        if tile := state.maze.get(state.at):
            seen["feature"] = flags([tile.feature] if tile.feature and not tile.examined else [])
            seen["room"] = flags([tile.written] if tile.written else [])
            seen |= {"ways": _ways(state), "map": dict(_map(state))}
        return seen

    def progress(self, state: State) -> float:
        """Learning where the goal is, finding it and doing it, and the health of the living."""
        steps = sum((bool(state.gate_level), bool(state.gate_distance) or state.gate != "hidden"))
        goal = 0.1 * steps + {"hidden": 0, "found": 0.2, "destroyed": 0.6}[state.gate]
        return goal + 0.2 * min(1, len(state.maze) / 100) + 0.004 * sum(max(0, who.hp) for who in state.free)

    def _sheet(self, state: State) -> Figures:
        return {
            "inside": state.inside,
            "level": state.at[0] / 3,
            "tiles": len(state.maze) / 100,
            "exits made": state.exits_made / 10,
            "gold": talking.purse(state) / 1000,
            "goal's level": state.gate_level / 3,
            "on the goal's level": state.gate_level == state.at[0],
            "goal's distance": state.gate_distance / 8,
            "goal found": state.gate != "hidden",
            "goal done": state.gate == "destroyed",
            "buried": len(state.buried) / 6,
            SUNS[state.sun]: 1,
        }

    def _member(self, state: State, who: Fighter) -> dict[str, float]:
        return _fighter(who) | {
            who.status or "present": 1,
            "present": not who.status,
            "asked": who is state.concerned,
            "charmed monster": bool(who.monster),
            "poison": who.poison / 3,
            "mage armour": who.mage_armor / 3,
            "weapon bonus": who.weapons[0][1] / 3 if who.weapons else 0,
            "experience": who.xp / 500,
            "gold": who.worth / 1000,
            "magic": who.potential[state.sun] / 6,
            **{ability: who.skill(ability) / 3 for ability in ABILITIES},
        }

    def _meeting(self, state: State) -> Figures:
        if not (meeting := state.meeting):
            return {}
        return {
            "met": 1,
            "foes": len(state.foes) / 6,
            "round": meeting.round / 10,
            "wandering": meeting.wandering,
            "talked": meeting.talked,
            "will talk": all(foe.monster in self.book.talkers for foe in state.foes),
            "bonus to talk": meeting.bonus / 4,
            "bonus to bribe": meeting.sway / 4,
        }


def _members(state: State) -> dict[str, Fighter]:
    """In the order in which they joined, so a row changes hands only when someone is lost for good."""
    return dict(zip(MEMBERS, sorted(state.party, key=lambda who: bool(who.monster)), strict=False))


def _foes(state: State) -> dict[str, Fighter]:
    """From the front left, three to a rank."""
    return {FOES[foe.slot]: foe for foe in state.foes if 0 <= foe.slot < len(FOES)}


def _fighter(who: Fighter) -> dict[str, float]:
    rank, file = divmod(who.slot, ranks.WIDTH)
    return {
        "present": 1,
        "health": who.hp / 15,
        "strength": who.st / 15,
        "share of health": who.hp / max(1, who.st),
        "resistance": who.rv / 5,
        "combat bonus": (who.cb + who.fight_cb) / 6,
        "rank": (rank + 1) / 3,
        "file": file - ranks.CENTRE if rank >= 0 else 0,
        "asleep": who.asleep,
    }


def _ways(state: State) -> Figures:
    """The first step to the nearest of each, and how many there are, however far off the map it lies."""
    found: dict[Hashable, float] = {}
    for where, route in ways.walks(state):
        for goal, steps in _goals(state, where, tuple(route)):
            if (goal, "steps") not in found:
                found[goal, "steps"] = len(steps) / 10
                found |= flags((goal, step) for step in steps[:1])
    return found


def _goals(state: State, where: Where, route: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    tile = state.maze[where]
    if where[0] == state.at[0]:
        yield from (("unexplored", (*route, COMPASS[side])) for side in maze.open_sides(state, where))
    if where == ENTRANCE:
        yield "way out", route
    if tile.feature == "stairs" or (tile.feature == "mirror" and not tile.examined):
        yield tile.feature, route
    if tile.feature == "black-gate":
        yield "goal", route


def _map(state: State) -> Iterator[tuple[Hashable, float]]:
    level, x, y = state.at
    friends = {who.waits_at for who in state.party if who.status == "away"}
    for where, tile in state.maze.items():
        if where[0] != level or max(abs(where[1] - x), abs(where[2] - y)) > REACH + 1:
            continue
        marks = {
            "tile": 1,
            "room": tile.room,
            "visited": tile.visited,
            **{way: EDGES[edge] for way, edge in zip(COMPASS, tile.edges, strict=True)},
            **{fixture: tile.feature == fixture for fixture in FIXTURES[1:]},
            "feature": tile.can_be_examined or tile.is_posing,
            "mirror": tile.feature == "mirror" and not tile.examined,
            "monsters": len(tile.monsters.members) / 3 if tile.monsters else 0,
            "friend": where in friends,
        }
        yield from (((mark, where[2] - y, where[1] - x), figure) for mark, figure in marks.items() if figure)
        for _, east, south in (maze.beside(where, side) for side in maze.open_sides(state, where)):
            yield ("unexplored", south - y, east - x), 1


ENCODING = Labyrinth
