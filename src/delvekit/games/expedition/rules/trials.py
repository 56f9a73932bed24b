"""Options with which an author begins anywhere in an adventure, with any party."""

from collections.abc import Mapping

from delvekit.core.errors import DelvekitError, unknown
from delvekit.games.expedition.content.book import Book, room_key
from delvekit.games.expedition.rules import arrival, characters, encounters, lights, world
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import FIRST_ROOM, Site

OPTIONS = ("room", "encounter", "party", "level", "goal")
LARGEST_PARTY = 6


def chosen(book: Book, options: Mapping[str, object]) -> dict[str, str]:
    """Those that were given, each of which names something in the pack."""
    given = {name: str(options[name]).strip().lower().replace(" ", "") for name in OPTIONS if name in options}
    for name, value in given.items():
        parts = value.split(",") if name == "party" else [value]
        if len(parts) > LARGEST_PARTY:
            raise DelvekitError(f'The option "party" names {len(parts)} characters. Give {LARGEST_PARTY} at most.')
        for part in parts:
            if part not in (known := _answers(book, name)):
                raise DelvekitError(f"This adventure has {unknown('class' if name == 'party' else name, part, known)}")
    return given


def _answers(book: Book, option: str) -> list[str]:
    rooms = [room_key(key, room) for key, layout in book.layouts.items() for room in layout.sites]
    return {
        "room": [*book.dungeons, *rooms],
        "encounter": list(book.encounters),
        "party": list(book.classes),
        "level": [str(level) for level in range(1, characters.TOP_LEVEL + 1)],
        "goal": [goal.id for goal in book.content.goals],
    }[option]


def begin(turn: Turn) -> None:
    """An encounter begins whatever its `when` says."""
    book, state = turn.book, turn.state
    if room := state.trial.get("room"):
        _go_underground(turn, *room.partition("/")[::2])
    if key := state.trial.get("encounter"):
        if state.phase == "roaming":
            encounters.begin(turn, book.encounters[key])
        else:
            state.waiting += (("encounter", key),)


def _go_underground(turn: Turn, dungeon: str, room: str) -> None:
    book, state = turn.book, turn.state
    door = ("", *world.put_on_the_map(turn, dungeon))
    world.furnish(turn, door)
    world.survey(turn, door)
    state.indoors = True
    state.at = state.came_from = book.layouts[dungeon].sites[room] if room else (dungeon, *FIRST_ROOM)
    if room:
        _hand_over_the_keys(turn)
    if not lights.best(state):
        state.supplies |= {"tinderbox": 1, "torch": 3}
    lights.kindle_best(turn)
    arrival.arrive(turn)


def _hand_over_the_keys(turn: Turn) -> None:
    """Those that the party would have needed to come here by the shortest way, so that it can leave again."""
    book, state = turn.book, turn.state
    layout = book.layouts[state.at[0]]
    queue = [next(iter(layout.rooms))]
    needed: dict[Site, dict[str, int]] = {queue[0]: {}}
    for site in queue:
        for way in layout.exits[site]:
            if way.there not in needed and (door := way.door):
                needed[way.there] = needed[site] | ({door.key: door.keys} if door.key else {})
                queue.append(way.there)
    for key, count in needed.get(state.at, {}).items():
        state.counters = book.counters.with_value(state.counters, key, count)
