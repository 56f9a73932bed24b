"""Items: any number may be carried, but only one may be a weapon. What is left or dropped is gone."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Values
from delvekit.core.grammar import listed, the
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Find, Item
from delvekit.games.pagequest.rules import events
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def item_found(book: Book, state: State) -> Item:
    return book.items[book.entry(state.encounter, Find).item]


def actions(book: Book, state: State) -> Iterator[Action]:
    item = item_found(book, state)
    label = f"Take {the(item)}"
    if item.id in state.items:
        label += " (you have one, and a second adds nothing)"
    else:
        if notes := powers(book, item):
            label += f" ({notes})"
        if item.weapon and (old := book.weapon_among(state.items)):
            label += f", and give up {the(old)}"
    yield Action("take", label)
    yield Action("ignore", "Leave it for good")


def answer(turn: Turn, action: str, values: Values) -> None:
    item = item_found(turn.book, turn.state)
    if action == "take":
        take(turn, item)
    else:
        turn.tell(events.Handled("leave", item, turn.state.name))
    turn.finish_encounter()


def take(turn: Turn, item: Item) -> None:
    state = turn.state
    if item.weapon and (old := turn.book.weapon_among(state.items)):
        drop(turn, old)
    turn.tell(events.Handled("take", item, state.name))
    if item.id not in state.items:
        state.items += (item.id,)
        state.original += item.stamina
        turn.change_stamina(item.stamina, item.name)


def drop(turn: Turn, item: Item) -> None:
    state = turn.state
    state.items = tuple(key for key in state.items if key != item.id)
    turn.tell(events.Handled("give up", item, state.name))
    state.original -= item.stamina
    turn.change_stamina(-item.stamina, item.name)


def droppable(book: Book, state: State) -> list[Item]:
    """Not the belt, if that would be fatal."""
    return [book.items[key] for key in state.items if book.items[key].stamina < state.stamina]


def powers(book: Book, item: Item) -> str:
    notes = []
    if item.stamina:
        notes.append(f"+{item.stamina} ST")
    if item.doubles:
        notes.append(f"{listed(book.moves[letter].name for letter in item.doubles)} deals 2")
    if item.forbids:
        notes.append(f"you cannot {listed(book.moves[letter].name for letter in item.forbids)}")
    if item.free_rune:
        notes.append(f"spells need no {book.runes[item.free_rune].name} runes")
    return ", ".join(notes)
