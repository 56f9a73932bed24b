"""The legal actions in each phase. Labels say what a choice costs, and what a move would do this round."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from delvekit.core.actions import Action, Option, Picks, Tally, Text
from delvekit.core.grammar import capital, listed, the
from delvekit.core.grid import COMPASS
from delvekit.games.pagequest import combat, delving, magic
from delvekit.games.pagequest.book import Book, Exit
from delvekit.games.pagequest.schema import Combat, Event, Find, Item, Lock
from delvekit.games.pagequest.state import State

FATAL = "This will kill you."


def actions(book: Book, state: State) -> Sequence[Action]:
    phase = state.phase
    if phase == "exploring":
        doors = [door(book, state, way) for way in book.exits[state.chamber].values()]
        for key in state.items:
            if book.items[key].forbids:
                doors.append(
                    Action(f"drop:{key}", f"Give up {the(book.items[key])}", "Pack", "It will be gone for good.")
                )
        return tuple(doors)
    entry = book.encounters.get(state.encounter)
    if phase == "fight" and isinstance(entry, Combat):
        weapon, reply = combat.weapon_of(book, state.items), combat.enemy_move(entry.moves, state.played)
        return _spellable(book, state.played[-1:], reply, weapon, min(state.enemy, 3), state.stamina == 1, state.runes)
    if phase == "drain":
        return tuple([_drain(book, letter, state.runes.count(letter)) for letter in dict.fromkeys(state.runes)])
    if phase == "item" and isinstance(entry, Find):
        return _taking(book, book.items[entry.item], combat.weapon_of(book, state.items))
    if phase in ("event", "lock") and isinstance(entry, Event | Lock):
        return tuple(_options(book, state, entry))
    if phase == "columns":
        return tuple(_columns(book, state))
    return _opening(book) if phase == "opening" else ()


def door(book: Book, state: State, way: Exit) -> Action:
    lock = delving.lock_of(book, way).name if way.lock and way.door not in state.crossed else ""
    mapped = way.chamber in state.mapped
    waiting = False
    for square in way.due if mapped else ():
        waiting = waiting or square not in state.crossed
    return _door(book, way.action, way.side, way.chamber if mapped else "", lock, waiting)


@lru_cache(maxsize=1024)
def _door(book: Book, action: str, side: int, chamber: str, lock: str, waiting: bool) -> Action:
    where = f"{book.chambers[chamber].name}, chamber {chamber}" if chamber else "unexplored"
    notes = (f", {lock.lower()}" if lock else "") + (", enemy waiting" if waiting else "")
    return Action(action, f"{capital(COMPASS[side])} to {action[-2:].upper()}: {where}{notes}", "Go")


@lru_cache(maxsize=2048)
def _spellable(
    book: Book, last: str, reply: str, weapon: Item | None, enemy: int, frail: bool, runes: str
) -> tuple[Action, ...]:
    offers = _moves(book, last, reply, weapon, enemy, frail)
    return tuple([move for move, cost in offers if not cost or magic.after_casting(runes, cost) is not None])


@lru_cache(maxsize=2048)
def _moves(book: Book, last: str, reply: str, weapon: Item | None, enemy: int, frail: bool) -> list[tuple[Action, str]]:
    """Each move with the runes that it costs."""
    offers = []
    for letter in combat.follow_ups(book, last, weapon):
        move, (dealt, taken) = book.moves[letter], combat.exchange(book, letter, reply, weapon)
        cost = magic.price(book, move.spell, weapon) if move.spell else ""
        results = ["kill" if dealt >= enemy else f"deal {dealt}"] * bool(dealt) + [f"take {taken}"] * bool(taken)
        then = "" if dealt >= enemy else f"; then {' '.join(combat.follow_ups(book, letter, weapon))}"
        label = f"{move.name}{f' ({len(cost)} runes)' if move.spell else ''}: {listed(results) or 'no harm'}{then}"
        offers.append((Action(f"move:{letter.lower()}", label, "Fight", FATAL if taken and frail else ""), cost))
    return offers


@lru_cache(maxsize=256)
def _drain(book: Book, letter: str, held: int) -> Action:
    return Action(f"drain:{letter.lower()}", f"{capital(book.runes[letter].name)} ({held} left)", "Runes")


def powers(book: Book, item: Item) -> str:
    names = [listed(book.moves[letter].name for letter in letters) for letters in (item.doubles, item.forbids)]
    notes = [f"+{item.stamina} ST"] * bool(item.stamina) + [f"{names[0]} deals 2"] * bool(item.doubles)
    notes += [f"no {names[1]}"] * bool(item.forbids)
    return ", ".join(notes + ([f"endless {book.runes[item.free_rune].name}"] if item.free_rune else []))


@lru_cache(maxsize=256)
def _taking(book: Book, item: Item, weapon: Item | None) -> tuple[Action, ...]:
    label = f"Take {the(item)}" + (f" ({powers(book, item)})" if powers(book, item) else "")
    swap = f", and give up {the(weapon)}" if weapon and item.weapon else ""
    return Action("take", label + swap), Action("ignore", "Leave it for good")


def _options(book: Book, state: State, entry: Event | Lock) -> Iterator[Action]:
    for option in entry.options:
        if not delving.affords(book, state, option):
            continue
        if option.drop_item:
            for item in delving.droppable(book, state):
                yield Action(f"choose:{option.id}:{item.id}", f"{option.label}: {the(item)}")
        elif option.cast:
            runes = magic.rune_names(book, magic.price(book, option.cast, combat.weapon_of(book, state.items)))
            yield Action(f"choose:{option.id}", f"{option.label} (cast {book.spells[option.cast].name}: {runes})")
        else:
            yield Action(f"choose:{option.id}", option.label + (f" ({option.stamina} ST)" if option.stamina else ""))
    if isinstance(entry, Lock):
        yield Action("step-back", "Leave it shut")


@lru_cache(maxsize=16)
def _opening(book: Book) -> tuple[Action, ...]:
    crossed = book.content.quest.quick_start
    columns = tuple(
        Option(str(number), f"Column {number}", magic.rune_names(book, runes), {"st": 1})
        for number, runes in enumerate(book.content.tome, 1)
    )
    title = "Columns to cross off, for 1 ST each"
    fields = (
        Text("name", "Name", State().name, max_length=30),
        Picks("columns", title, tuple(map(str, crossed)), columns, magic.COLUMNS, least=1),
    )
    return (
        Action("quick-start", f"Quick start, with ST {len(crossed)} and MG {magic.COLUMNS - len(crossed)}"),
        Action("create", "Make your own character", fields=fields, tallies=(Tally("st", "Stamina (ST)"),)),
        Action("by-column", "Cross off columns one at a time, and see which spells are left"),
    )


def _columns(book: Book, state: State) -> Iterator[Action]:
    for number, runes in enumerate(book.content.tome, 1):
        verb, words = ("keep", "Restore") if number in state.columns else ("cross", "Cross off")
        yield Action(f"{verb}:{number}", f"{words} column {number}: {' '.join(runes)}", "Tome")
    if state.columns:
        yield Action("begin", f"Set out with ST {len(state.columns)}")
