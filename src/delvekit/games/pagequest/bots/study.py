"""PageQuest on the bench. Its creatures are the fights of the Encounter Table, and nothing is given for free."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.study import Key, Seen, Study, Subject, Trial, amended, held_in, rewritten
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Find, Item
from delvekit.games.pagequest.rules import events
from delvekit.games.pagequest.state import State

JUNK = Item(id="(junk)", name="junk", text="")  # no pack can give this id


def subjects(book: Book) -> Iterator[Subject]:
    yield from (Subject("item", item.id, item.name) for item in book.items.values() if not item.wins)
    yield from (Subject("spell", spell.id, spell.name) for spell in book.spells.values())
    yield from (Subject("creature", foe.id, foe.name) for foe in book.encounters.values() if isinstance(foe, Combat))


def uses(book: Book, move: Seen[State]) -> Iterator[Key]:
    for event in move.events:
        if isinstance(event, events.Attacked):
            yield "creature", event.enemy.id
        elif isinstance(event, events.Cast):
            yield "spell", event.spell
        else:
            yield from (("item", item.id) for item in held_in(event, Item))


def withheld(book: Book, subject: Subject) -> Trial[Book, State]:
    """Junk lies where an item lay, a spell takes more runes than the Tome has, and an enemy falls to one blow."""
    content, key = book.content, subject.id
    if subject.kind == "spell":
        return Trial(Book(amended(content, "spells", key, runes="".join(content.tome) * 2)))
    if subject.kind == "creature":
        return Trial(Book(amended(content, "encounters", key, endurance=1, drains=False)))

    def emptied(part: object) -> object:
        return replace(part, item=JUNK.id) if isinstance(part, Find) and part.item == key else part

    return Trial(Book(replace(rewritten(content, emptied), items=(*content.items, JUNK))))


def gauges(book: Book, state: State) -> dict[str, int]:
    return {"Stamina": max(0, state.stamina), "Runes": len(state.runes)}


STUDY = Study(subjects=subjects, uses=uses, given=lambda *_: None, withheld=withheld, gauges=gauges)
