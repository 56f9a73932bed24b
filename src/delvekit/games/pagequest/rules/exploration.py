"""Exploration: passing through doors, opening the locked ones, and mapping the chambers beyond."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Values
from delvekit.core.events import Said
from delvekit.core.grammar import capital, the
from delvekit.core.grid import COMPASS
from delvekit.games.pagequest.content.book import Book, Exit
from delvekit.games.pagequest.content.schema import Combat, Lock
from delvekit.games.pagequest.rules import events, items, options
from delvekit.games.pagequest.rules.turn import Turn
from delvekit.games.pagequest.state import State


def lock_on(book: Book, state: State, way: Exit) -> Lock | None:
    """A door that has been opened stays open."""
    return book.entry(way.lock, Lock) if way.lock and way.door not in state.crossed else None


def can_open(book: Book, state: State, lock: Lock) -> bool:
    return any(options.affords(book, state, option) for option in lock.options)


def is_cleared(state: State, way: Exit) -> bool:
    """Whether the chamber beyond a door is mapped, and every number in it crossed out."""
    return way.chamber in state.mapped and set(way.due).issubset(state.crossed)


def actions(book: Book, state: State) -> Iterator[Action]:
    for way in book.exits[state.chamber].values():
        yield Action(way.action, door_label(book, state, way), "Go")
    for key in state.items:
        if book.items[key].forbids:
            yield Action(f"drop:{key}", f"Drop {the(book.items[key])}", "Pack", "It will be gone for good.")


def door_label(book: Book, state: State, way: Exit) -> str:
    return capital(way_in_words(book, state, way))


def way_in_words(book: Book, state: State, way: Exit) -> str:
    """As in "north into the unknown"."""
    lock = lock_on(book, state, way)
    door = f"{way.which} {lock.name.lower() if lock else 'door'}".lstrip() if lock or way.which else ""
    words = f"{COMPASS[way.side]} through the {door}" if door else COMPASS[way.side]
    if way.chamber not in state.mapped:
        return f"{words}, into the unknown" if door else f"{words} into the unknown"
    words += f" to {book.chambers[way.chamber].name}"
    return words if is_cleared(state, way) else f"{words}, where {_who_waits(book, state, way)} waits"


def _who_waits(book: Book, state: State, way: Exit) -> str:
    """Only an enemy's flight leaves a number in a mapped chamber."""
    square = next(square for square in way.due if square not in state.crossed)
    enemies = [entry for entry in book.chain(book.numbers[square]) if isinstance(entry, Combat)]
    return f"the {enemies[0].name}" if len(enemies) == 1 else "an enemy"


def lacking(book: Book, state: State, lock: Lock) -> list[str]:
    """The keys and the spells that would open it, and that the hero does not have."""
    wants = []
    for option in lock.options:
        if not options.affords(book, state, option):
            if option.cast:
                wants.append(f"the runes for {book.spells[option.cast].name}")
            elif option.key:
                wants.append(the(book.items[option.key]))
    return wants


def answer(turn: Turn, action: str, values: Values) -> None:
    book, state = turn.book, turn.state
    way = book.exits[state.chamber].get(action)
    if way is None:
        items.drop(turn, book.items[action.removeprefix("drop:")])
    elif lock := lock_on(book, state, way):
        try_lock(turn, way, lock)
    else:
        pass_through(turn, way)


def try_lock(turn: Turn, way: Exit, lock: Lock) -> None:
    """A key is used without asking, since it is never used up."""
    state = turn.state
    turn.tell(events.Met(state.name, lock, state.chamber))
    state.phase, state.door, state.encounter = "lock", way.action, lock.id
    if by_key := next((option for option in lock.options if option.key in state.items), None):
        options.pay(turn, lock, by_key)
        unlock(turn, way)
    elif not can_open(turn.book, state, lock):
        turn.tell(events.ShutOut(state.name, lock))


def lock_actions(book: Book, state: State) -> Iterator[Action]:
    yield from options.actions(book, state, book.entry(state.encounter, Lock))
    yield Action("step-back", "Leave it shut")


def answer_lock(turn: Turn, action: str, values: Values) -> None:
    book, state = turn.book, turn.state
    if action == "step-back":
        turn.tell(events.SteppedBack(state.name))
        state.phase, state.encounter, state.door = "exploring", "", ""
    else:
        lock = book.entry(state.encounter, Lock)
        options.pay(turn, lock, *options.chosen(book, lock, action))
        unlock(turn, book.exits[state.chamber][state.door])


def unlock(turn: Turn, way: Exit) -> None:
    turn.state.crossed += (way.door,)
    pass_through(turn, way)
    turn.lead_to("")  # even into a cleared chamber, since this door may have been the last thing left to do


def enter_first_chamber(turn: Turn) -> None:
    book, square = turn.book, turn.state.square or turn.book.content.quest.start
    _enter(turn, book.owner[square], square, book.due(book.owner[square], square), None)


def pass_through(turn: Turn, way: Exit) -> None:
    _enter(turn, way.chamber, way.beyond, way.due, way)


def _enter(turn: Turn, key: str, square: str, numbered: tuple[str, ...], way: Exit | None) -> None:
    state, chamber = turn.state, turn.book.chambers[key]
    is_new = key not in state.mapped
    state.chamber, state.square = key, square
    state.due = tuple(spot for spot in numbered if spot not in state.crossed)
    turn.tell(events.Entered(chamber, way, is_new, state.name))
    if is_new:
        state.mapped += (key,)
        if chamber.text:
            turn.tell(Said(chamber.text))
    if is_new or state.due:
        turn.lead_to("")
