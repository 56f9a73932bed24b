"""A game's options: how many play, and for an author, where to begin and with whom."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, quoted, unknown
from delvekit.core.grid import EAST
from delvekit.games.labyrinth.content.book import IN_A_ROOM, Book
from delvekit.games.labyrinth.content.effects import Band
from delvekit.games.labyrinth.rules import black_gate, exploring, maze, meetings, tales
from delvekit.games.labyrinth.rules.draft import FULL
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import ENTRANCE, Group, Opening, State
from delvekit.packs.counters import When

GOAL = "goal"
"""As the option "room", the place where the goal lies, whether or not it is a written room."""
MOST_TRAINING = 50
ALL_DOORS = maze.DOOR * 4


def start(book: Book, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
    check_options("Labyrinth", options, ["players", "level", "room", "encounter", "party", "training"])
    if carry:
        raise DelvekitError("Nothing carries from one game of Labyrinth to the next.")
    if (players := str(options.get("players", 1))) not in map(str, range(1, FULL + 1)):
        raise DelvekitError(f"Labyrinth is for 1 to {FULL} players, not {quoted(players)}.")
    return State(players=int(players), opening=_opening(book, options) if options.keys() - {"players"} else None)


def _opening(book: Book, options: Mapping[str, object]) -> Opening:
    room = _one_of("room", options.get("room", ""), [*book.rooms, *([GOAL] if book.has_a_lair else [])])
    encounter = _one_of("monster", options.get("encounter", ""), book.monsters)
    if room and encounter:
        raise DelvekitError('Give the option "room" or "encounter", but not both.')
    party = options.get("party", "")
    names = party if isinstance(party, list | tuple) else str(party).split(",")
    known = [hero.id for hero in book.content.heroes]
    heroes = tuple(dict.fromkeys(filter(None, (_one_of("hero", name, known) for name in names))))
    if len(heroes) > book.house.party:
        raise DelvekitError(f"A party has {book.house.party} at most, not {len(heroes)}.")
    level = _number("level", options.get("level", _usual_level(book, room, encounter)), 1, len(book.floors))
    return Opening(level, room, encounter, heroes, _number("training", options.get("training", 0), 0, MOST_TRAINING))


def _one_of(kind: str, given: object, known: Collection[str]) -> str:
    if (key := str(given).strip().lower()) and key not in known:
        raise DelvekitError(f"This adventure has {unknown(kind, key, known)}")
    return key


def _number(name: str, given: object, low: int, high: int) -> int:
    if str(given) not in map(str, range(low, high + 1)):
        raise DelvekitError(f'The option "{name}" is a number from {low} to {high}, not {quoted(given)}.')
    return int(str(given))


def _is_the_goal(book: Book, room: str) -> bool:
    return bool(room) and book.has_a_lair and (room == book.goal.room or room not in book.rooms)


def _usual_level(book: Book, room: str, encounter: str) -> int:
    """The first on which it could be met."""
    if _is_the_goal(book, room):
        return min(len(book.floors), *book.content.gate.levels, len(book.floors))
    if room:
        return min((len(book.floors), *(book.rooms[room].levels or (1,))))
    for depth, floor in book.floors.items():
        companies = [company for row in floor.dwellers + floor.wanderers for company in row]
        if any(
            band.monster == encounter for bands in (*companies, *(r.monsters for r in floor.rooms)) for band in bands
        ):
            return depth
    return 1


def skip_ahead(turn: Turn) -> None:
    """The party is trained, and put at the foot of stairs by the entrance, or in the room beyond them."""
    state, book, opening = turn.state, turn.book, turn.state.opening
    assert opening
    state.opening = None
    for who in state.free:
        who.st = who.hp = who.st + (opening.training + 1) // 2
        who.cb += opening.training // 2
    if opening.level > 1:
        _, x, y = maze.beside(ENTRANCE, EAST)
        for depth in range(1, 1 + (len(book.floors) if book.house.stairs == "all" else opening.level)):
            maze.put(state, (depth, x, y), ALL_DOORS, room=True, feature="stairs")
        state.at = state.came_from = opening.level, x, y
        state.maze[state.at] = replace(state.here, visited=True)
    tales.describe_the_level(turn)
    if opening.room:
        _step_into(turn, opening.room)
    elif opening.encounter:
        floor = book.floors[opening.level]
        usual = (it for row in floor.dwellers + floor.wanderers for it in row if it[0].monster == opening.encounter)
        meetings.meet(turn, Group(meetings.roll_company(turn, next(usual, (Band(opening.encounter),)))))


def _step_into(turn: Turn, room: str) -> None:
    state, book, where = turn.state, turn.book, maze.beside(turn.state.at, EAST)
    if _is_the_goal(book, room):
        state.gate_level, state.gate_distance = where[0], 0
        black_gate.place(turn, where)
    else:
        maze.put(state, where, ALL_DOORS, room=True, feature="")
        state.maze[where] = replace(state.maze[where], written=room)
        state.spent += (IN_A_ROOM + room,)
        _bring_about(turn, book.rooms[room].when or When())
    exploring.arrive(turn, where)


def _bring_about(turn: Turn, when: When) -> None:
    """Set the counters to what a room waits for."""
    wanted = dict.fromkeys(when.flags, 1) | dict.fromkeys(when.not_flags, 0) | when.at_most | when.at_least
    for key, value in wanted.items():
        turn.state.counters = turn.book.counters.with_value(turn.state.counters, key, value)
