"""The whole quest laid open, for its author."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grammar import capital
from delvekit.core.outline import Card, Outline, Party
from delvekit.core.view import Row, Scene
from delvekit.games.pagequest.content.book import Book, squares_of
from delvekit.games.pagequest.content.schema import Chamber, Combat, Encounter, Find, Item, Lock, Option
from delvekit.games.pagequest.show.map import scene
from delvekit.games.pagequest.show.stage import likeness_of
from delvekit.games.pagequest.state import State

PARTIES = (
    Party("The quick-start hero"),
    Party("A fighter, with 8 ST", {"columns": "1,2,3,4,5,6,7,8"}),
    Party("A mage, with 3 ST", {"columns": "1,2,3"}),
)


def outline(book: Book) -> Outline:
    content = book.content
    squares = {entry.id: square for square, key in book.numbers.items() for entry in book.chain(key)}
    squares |= {door.lock: door.between[0] for door in content.doors if door.lock}
    cards = (
        Card(source=("quest",), name=content.name, prose=(content.quest.briefing, content.quest.ending), start={}),
        *(_chamber(book, chamber) for chamber in content.chambers),
        *(_encounter(book, entry, squares.get(entry.id)) for entry in content.encounters),
        *(_item(item) for item in content.items),
        *(
            Card(source=("spells", spell.id), name=spell.name, facts=(Row("Runes", book.rune_names(spell.runes)),))
            for spell in content.spells
        ),
    )
    return Outline(cards=cards, maps=(_map(book),), parties=PARTIES)


def _map(book: Book) -> Scene:
    whole = scene(book, State(chamber=book.start, square=book.content.quest.start, mapped=tuple(book.chambers)), {})
    cells = tuple(
        replace(cell, place=f"chambers/{book.owner[cell.label[:2]]}") if cell.terrain == "floor" else cell
        for cell in whole.cells
    )
    return replace(whole, title=book.content.name, cells=cells)


def _chamber(book: Book, chamber: Chamber) -> Card:
    facts = tuple(Row(square, _name(book, book.encounters[key])) for square, key in chamber.encounters.items())
    start = {"square": next(squares_of(chamber.squares))}
    return Card(source=("chambers", chamber.id), name=chamber.name, prose=(chamber.text,), facts=facts, start=start)


def _encounter(book: Book, entry: Encounter, square: str | None) -> Card:
    thing = book.items[entry.item] if isinstance(entry, Find) else entry
    return Card(
        source=("encounters", entry.id),
        name=_name(book, entry),
        prose=(thing.text,),
        facts=tuple(_facts(book, entry)),
        likeness=likeness_of(thing),
        start={"square": square} if square else None,
    )


def _item(item: Item) -> Card:
    return Card(source=("items", item.id), name=capital(item.name), prose=(item.text,), likeness=likeness_of(item))


def _name(book: Book, entry: Encounter) -> str:
    return capital(book.items[entry.item].name) if isinstance(entry, Find) else entry.name


def _facts(book: Book, entry: Encounter) -> Iterator[Row]:
    if isinstance(entry, Combat):
        yield Row("Endurance", str(entry.endurance or "the hero's ST"))
        yield Row("Moves", ", ".join(book.moves[m].name if m in book.moves else "a copy" for m in entry.moves.split()))
    elif not isinstance(entry, Find):
        if not isinstance(entry, Lock) and entry.hurt:
            yield Row("At once", f"lose {entry.hurt} ST")
        yield from (Row(option.label, " ".join(_outcome(book, option)) or "Nothing more.") for option in entry.options)


def _outcome(book: Book, option: Option) -> Iterator[str]:
    if option.cast:
        yield f"Cast {book.spells[option.cast].name}."
    if option.key:
        yield f"Needs: {book.items[option.key].name}."
    if option.stamina:
        yield f"Lose {option.stamina} ST."
    if option.drop_item:
        yield "Leave an item."
    if option.text:
        yield option.text
    if option.then:
        yield f"Then: {_name(book, book.encounters[option.then])}."
