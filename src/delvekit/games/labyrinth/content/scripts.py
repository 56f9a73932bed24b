"""Every list of effects, every condition and every text in a pack, with the entry that holds it."""

from collections.abc import Iterator

from delvekit.games.labyrinth.content.effects import Answer, Band, Effect, Room
from delvekit.games.labyrinth.content.schema import Content
from delvekit.packs.counters import When

Script = tuple[Effect, ...]


def walk(script: Script) -> Iterator[Effect]:
    for effect in script:
        yield effect
        yield from walk(effect.passed + effect.failed)


def of_an_answer(answer: Answer) -> Script:
    """All that could come of it."""
    return answer.effects + answer.passed.effects + answer.failed.effects


def of_a_room(room: Room) -> Script:
    return room.effects + tuple(effect for answer in room.choices for effect in of_an_answer(answer))


def scripts(content: Content) -> Iterator[tuple[object, Script]]:
    yield from ((item, item.effects) for item in content.items)
    yield from ((table, result.effects) for table in content.tables for result in table.results)
    yield from ((room, of_a_room(room)) for room in content.rooms)
    yield from ((happening, happening.effects) for happening in content.happenings)
    yield from ((monster, monster.slain) for monster in content.monsters)


def effects(content: Content) -> Iterator[tuple[object, Effect]]:
    return ((entry, effect) for entry, script in scripts(content) for effect in walk(script))


def conditions(content: Content) -> Iterator[tuple[object, When]]:
    found: list[tuple[object, When | None]] = [(content.goal, content.goal.when)]
    found += [(entry, effect.when) for entry, effect in effects(content)]
    found += [(room, room.when) for room in content.rooms]
    found += [(room, answer.when) for room in content.rooms for answer in room.choices]
    found += [(happening, happening.when) for happening in content.happenings]
    found += [(ending, ending.when) for ending in content.endings]
    return ((entry, when) for entry, when in found if when)


def texts(content: Content) -> Iterator[tuple[object, str]]:
    """Those in which counters are filled in."""
    goal = content.goal
    yield from ((goal, text) for text in (goal.opening, goal.aim, goal.done, goal.won, goal.lost))
    yield from ((entry, effect.text) for entry, effect in effects(content))
    yield from ((table, result.text) for table in content.tables for result in table.results)
    yield from ((level, level.text) for level in content.levels)
    yield from ((happening, happening.text) for happening in content.happenings)
    yield from ((ending, ending.text) for ending in content.endings)
    for room in content.rooms:
        yield from ((room, text) for text in (room.text, room.prompt))
        for answer in room.choices:
            yield from ((room, text) for text in (answer.label, answer.text, answer.passed.text, answer.failed.text))


def bands(content: Content) -> Iterator[tuple[object, Band]]:
    """Those that are listed, and not brought by an effect. A grid is known by its key."""
    for name, grid in (("room_monsters", content.room_monsters), ("wanderers", content.wanderers)):
        yield from ((name, band) for row in grid for band in row)
    for level in content.levels:
        for dweller in level.dwellers + level.wanderers:
            yield from ((level, band) for band in (Band(dweller.monster, dweller.count), dweller.escort) if band)
    yield from ((room, band) for room in content.rooms for band in room.monsters)
    gate = content.gate
    yield from ((gate, band) for band in (gate.guard, Band(gate.lord) if gate.lord else None) if band)
