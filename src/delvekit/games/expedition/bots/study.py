"""Expedition on the bench. Its items are the gear in the town's shop."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.study import Key, Seen, Study, Subject, Trial, amended, rewritten
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Gear, Place, Result, Terrain
from delvekit.games.expedition.rules import characters
from delvekit.games.expedition.rules.events.fights import Met, SpellCast
from delvekit.games.expedition.rules.muster import READY_PARTY
from delvekit.games.expedition.state import State


def subjects(book: Book) -> Iterator[Subject]:
    content = book.content
    yield from (Subject("item", gear.id, gear.name, optional=True) for gear in content.gear)
    yield from (Subject("spell", spell.id, spell.name, optional=True) for spell in content.spells)
    if len(content.classes) > 1:
        yield from (Subject("class", calling.id, calling.name, optional=True) for calling in content.classes)
    yield from (Subject("creature", creature.id, creature.name) for creature in content.creatures)


def uses(book: Book, move: Seen[State]) -> Iterator[Key]:
    """Gear is used in each move that changes how much of it the party has."""
    before, after = move.before, move.after
    yield from (("item", key) for key in after.supplies if after.have(key) != before.have(key))
    veterans = {who.id for who in before.party}
    for who in after.party:
        if who.id not in veterans:
            yield "class", who.calling
            yield from (("spell", key) for key in who.spells)
    for event in move.events:
        if isinstance(event, Met):
            yield "creature", event.whom.id
        elif isinstance(event, SpellCast):
            yield "spell", event.spell.id


def given(book: Book, subject: Subject) -> Trial[Book, State] | None:
    """Gear comes free, a spell is one more for each caster, and a class takes the ready party's last place."""
    match subject.kind:
        case "item":
            return Trial(book, partial(_give, _gear(book, subject)))
        case "spell":
            return Trial(book, partial(_teach, subject.id))
        case "class":
            classes = [calling for calling in book.content.classes if calling.id != subject.id]
            classes.insert((book.content.party.size or READY_PARTY) - 1, book.classes[subject.id])
            return Trial(Book(replace(book.content, classes=tuple(classes))))
    return None


def withheld(book: Book, subject: Subject) -> Trial[Book, State]:
    """A class gives way to a second member of the next one, and a creature to a single feeble one."""
    content, key = book.content, subject.id
    match subject.kind:
        case "item":
            return Trial(Book(rewritten(amended(content, "gear", key, usual=0), partial(_unstocked, key))))
        case "spell":
            spells = sorted(content.spells, key=lambda spell: spell.id == key)
            return Trial(Book(replace(content, spells=tuple(spells))), partial(_forget, key))
        case "class":
            other = content.classes[(list(book.classes).index(key) + 1) % len(content.classes)]
            classes = (replace(other, id=key) if calling.id == key else calling for calling in content.classes)
            return Trial(Book(replace(content, classes=tuple(classes))))
    return Trial(Book(amended(content, "creatures", key, number="1", health=1, damage=2, attacks=1)))


def _gear(book: Book, subject: Subject) -> Gear:
    return next(gear for gear in book.content.gear if gear.id == subject.id)


def _unstocked(key: str, part: object) -> object:
    if isinstance(part, Place | Result | Terrain):
        return replace(part, supplies={supply: count for supply, count in part.supplies.items() if supply != key})
    return part


def _give(gear: Gear, state: State, _: Dice) -> None:
    state.supplies[gear.id] = gear.stack


def _teach(key: str, state: State, _: Dice) -> None:
    for who in state.party:
        if who.spells:
            who.spells = (key, *who.spells)


def _forget(key: str, state: State, _: Dice) -> None:
    for who in state.party:
        who.spells = tuple(other for other in who.spells if other != key)


def gauges(book: Book, state: State) -> dict[str, int]:
    return {
        "Health": sum(max(0, characters.health(book, state, who)) for who in state.up),
        "Rations": state.have("ration"),
        "Torches": state.have("torch"),
    }


STUDY = Study(subjects=subjects, uses=uses, given=given, withheld=withheld, gauges=gauges)
