"""The options of an event or a locked door: who can afford one, how it is offered, and paying for it."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.events import Said
from delvekit.core.grammar import the
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Event, Item, Lock, Option
from delvekit.games.pagequest.rules import events, items, spells, stakes
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def affords(book: Book, state: State, option: Option) -> bool:
    """No price is paid with the last point of ST."""
    if option.cast:
        return spells.can_cast(book, option.cast, state.runes, book.weapon_among(state.items))
    if option.drop_item:
        return bool(items.droppable(book, state))
    if option.key:
        return option.key in state.items
    return option.stamina < state.stamina


def actions(book: Book, state: State, entry: Event | Lock) -> Iterator[Action]:
    for option in entry.options:
        if option.drop_item:
            for item in items.droppable(book, state):
                label = f"{option.label}: drop {the(item)} for good"
                yield Action(f"choose:{option.id}:{item.id}", _with_terms(label, _terms(book, state, option, item)))
        elif affords(book, state, option):
            label = f"{option.label}: cast {book.spells[option.cast].name}" if option.cast else option.label
            yield Action(f"choose:{option.id}", _with_terms(label, _terms(book, state, option, None)))


def chosen(book: Book, entry: Event | Lock, action: str) -> tuple[Option, Item | None]:
    """The option that an action stands for, and the item that it gives up."""
    key, _, item = action.removeprefix("choose:").partition(":")
    return next(option for option in entry.options if option.id == key), book.items.get(item)


def pay(turn: Turn, entry: Event | Lock, option: Option, given_up: Item | None = None) -> None:
    if option.cast:
        spells.cast(turn, option.cast)
    if option.key:
        turn.tell(events.Handled("use", turn.book.items[option.key], turn.state.name))
    if given_up:
        items.drop(turn, given_up)
    turn.change_stamina(-option.stamina, entry.name)
    if option.text:
        turn.tell(Said(option.text))


def _with_terms(label: str, terms: Iterator[str]) -> str:
    words = "; ".join(terms)
    return f"{label} ({words})" if words else label


def _terms(book: Book, state: State, option: Option, given_up: Item | None) -> Iterator[str]:
    """An option's price, and the entry that it leads to, which a player of the folio could look up."""
    if option.cast:
        yield stakes.of_casting(book, option.cast, state.runes, book.weapon_among(state.items))
    if option.stamina:
        yield f"lose {option.stamina} ST"
    if given_up and given_up.stamina:
        yield f"lose {given_up.stamina} ST"
    then = book.encounters.get(option.then or "")
    if isinstance(then, Combat):
        yield f"fight the {then.name}"
    elif isinstance(then, Event):
        if then.erase_runes:
            yield "lose every rune"
        if then.restore:
            yield "regain all ST"
        if then.hurt:
            yield f"lose {then.hurt} ST"
