"""Giving a generated quest a story. Only words change, so what was proven of its map still holds."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.routes import shortest_routes
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Content, Encounter, Find, Memory, Voice
from delvekit.games.pagequest.content.settings import NAMES, Setting, Tale, Words, setting

LEAST_FOR_A_VILLAIN = 3
"""Endurance."""


def with_a_story(content: Content, seed: int, dice: Dice) -> Content:
    """Seeds take the tales in turn, so that neighbours never share one."""
    world = setting(NAMES[seed % len(NAMES)])
    tale, book = world.tales[seed // len(NAMES) % len(world.tales)], Book(content)
    prize = next(item for item in content.items if item.wins)
    vault = book.owner[next(square for square, key in book.numbers.items() if _gives(book, key, prize.id))]
    lair, villain = _villain(book, vault)
    things, words = world.items | {prize.id: tale.prize}, world.encounters | {villain: tale.villain}
    usual = sorted(world.places, key=lambda _: dice.bits())
    places = dict(zip(book.chambers, usual, strict=False)) | {book.start: world.entrance, lair: tale.lair}
    places[vault] = tale.vault
    return replace(
        content,
        name=tale.name,
        blurb=tale.blurb,
        quest=replace(content.quest, briefing=tale.briefing, ending=tale.ending),
        items=tuple(replace(item, **things[item.id].looks()) for item in content.items),
        encounters=tuple(_reworded(entry, words) for entry in content.encounters),
        chambers=tuple(replace(room, name=places[room.id][0], text=places[room.id][1]) for room in content.chambers),
        voices=tuple(_voice(entry.id, words[entry.id]) for entry in content.encounters if isinstance(entry, Combat)),
        memories=tuple(_memories(world, tale, villain)),
    )


def _gives(book: Book, key: str, item: str) -> bool:
    entry = book.encounters[key]
    return isinstance(entry, Find) and entry.item == item


def _villain(book: Book, vault: str) -> tuple[str, str]:
    """A chamber and its enemy: the last on the way to the prize or, if the way is clear, the nearest to it."""

    def ways(chamber: str) -> Iterator[tuple[str, str]]:
        return ((way.chamber, way.chamber) for way in book.exits[chamber].values())

    from_vault = shortest_routes(vault, ways)
    on_the_way = {vault, *from_vault[book.start]}
    enemies = [
        (book.owner[square], key)
        for square, key in book.numbers.items()
        if isinstance(entry := book.encounters[key], Combat) and (entry.endurance or 0) >= LEAST_FOR_A_VILLAIN
    ]
    return min(enemies, key=lambda enemy: (enemy[0] not in on_the_way, len(from_vault[enemy[0]])))


def _reworded(entry: Encounter, words: dict[str, Words]) -> Encounter:
    if isinstance(entry, Find):
        return entry
    own = words[entry.id]
    if isinstance(entry, Combat):
        return replace(entry, **own.looks())
    options = tuple(
        replace(option, label=own.labels.get(option.id, option.label), text=own.outcomes.get(option.id, ""))
        for option in entry.options
    )
    return replace(entry, options=options, **own.looks())


def _voice(key: str, words: Words) -> Voice:
    return Voice(key, words.name, words.pronoun, wounded=words.wounded, slain=words.slain, flees=words.flees)


def _memories(world: Setting, tale: Tale, villain: str) -> Iterator[Memory]:
    yield Memory(tale.failure, outcome="lost")
    yield Memory(tale.if_slain, cleared=villain)
    yield Memory(tale.if_waiting, waiting=villain)
    yield Memory(tale.if_unseen, unseen=villain)
    yield from (memory for memory in world.memories if memory.cleared != villain)
