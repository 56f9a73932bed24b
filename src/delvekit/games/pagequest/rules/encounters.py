"""Encounters: the numbers in a chamber are met one by one, and an event may lead on to another entry."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Values
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Event, Item
from delvekit.games.pagequest.rules import combat, endings, events, items, options
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def step(turn: Turn) -> bool:
    """Meet the entry that an event led to, or else the next number. With neither, go back to exploring."""
    state = turn.state
    if state.phase != "between":
        return False
    if state.due:
        meet(turn, state.encounter or turn.book.numbers[state.due[0]])
    else:
        state.phase, state.door = "exploring", ""
        endings.lose_if_stranded(turn)
    return True


def meet(turn: Turn, key: str) -> None:
    turn.state.encounter = key
    match turn.book.encounters[key]:
        case Combat() as enemy:
            combat.begin(turn, enemy)
        case Event() as event:
            undergo(turn, event)
        case _:
            find(turn, items.item_found(turn.book, turn.state))


def find(turn: Turn, item: Item) -> None:
    turn.state.phase = "item"
    turn.tell(events.Found(item, turn.state.name, turn.state.chamber))
    if item.wins:
        endings.win(turn)


def undergo(turn: Turn, event: Event) -> None:
    """An event takes effect at once, and then offers its options."""
    state = turn.state
    state.phase = "event"
    turn.tell(events.Met(state.name, event, state.chamber))
    if event.erase_runes:
        turn.tell(events.Erased(state.name, len(state.runes)))
        state.runes = ""
    if event.restore:
        turn.change_stamina(state.original - state.stamina, event.name)
    turn.change_stamina(-event.hurt, event.name)
    if not state.stamina:
        endings.die(turn, event)
    elif not event.options:
        turn.finish_encounter()
    else:
        _name_missing_spells(turn, event)


def _name_missing_spells(turn: Turn, event: Event) -> None:
    book, state = turn.book, turn.state
    missing = tuple(
        book.spells[option.cast] for option in event.options if option.cast and not options.affords(book, state, option)
    )
    if missing:
        turn.tell(events.LackedRunes(state.name, missing))


def actions(book: Book, state: State) -> Iterator[Action]:
    return options.actions(book, state, book.entry(state.encounter, Event))


def answer(turn: Turn, action: str, values: Values) -> None:
    event = turn.book.entry(turn.state.encounter, Event)
    option, given_up = options.chosen(turn.book, event, action)
    options.pay(turn, event, option, given_up)
    if option.then:
        turn.lead_to(option.then)
        return
    if not turn.events:
        turn.tell(events.PassedBy(turn.state.name, event))
    turn.finish_encounter()
