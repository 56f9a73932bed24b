"""The legal actions in each phase. Labels say what a choice costs, and what a move would do this round."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from delvekit.core.actions import Action, Option, Picks, Tally, Text
from delvekit.core.grammar import capital, counted, listed, the
from delvekit.core.grid import COMPASS
from delvekit.games.pagequest import combat, delving, magic, schema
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
                doors.append(Action(f"drop:{key}", f"Drop {the(book.items[key])}", "Pack", "It will be gone for good."))
        return tuple(doors)
    entry = book.encounters.get(state.encounter)
    if phase == "fight" and isinstance(entry, Combat):
        played = state.played
        reply, final = combat.enemy_move(entry.moves, played), 2 * len(played) + 1 == len(entry.moves)
        return _moves(
            book, played[-1:], reply, final, min(state.enemy, 3), state.stamina == 1, state.runes, state.items
        )
    if phase == "drain":
        return tuple([_drain(book, letter, state.runes.count(letter)) for letter in dict.fromkeys(state.runes)])
    if phase == "item" and isinstance(entry, Find):
        return _taking(book, book.items[entry.item], combat.weapon_of(book, state.items))
    if phase in ("event", "lock"):
        return _options(book, state.encounter, state.stamina, state.original, state.runes, state.items)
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


@lru_cache(maxsize=4096)
def _moves(
    book: Book, last: str, reply: str, final: bool, enemy: int, frail: bool, runes: str, items: tuple[str, ...]
) -> tuple[Action, ...]:
    weapon = combat.weapon_of(book, items)
    return _labelled(book, last, reply, final, enemy, frail, _unspellable(book, runes, weapon), weapon)


@lru_cache(maxsize=1024)
def _unspellable(book: Book, runes: str, weapon: Item | None) -> str:
    costs = {letter: magic.price(book, move.spell, weapon) for letter, move in book.moves.items() if move.spell}
    return "".join(letter for letter, cost in costs.items() if magic.after_casting(runes, cost) is None)


@lru_cache(maxsize=4096)
def _labelled(
    book: Book, last: str, reply: str, final: bool, enemy: int, frail: bool, barred: str, weapon: Item | None
) -> tuple[Action, ...]:
    """Each move with what it would do, and what could follow it if the fight went on."""

    def after(letter: str) -> list[str]:
        return [other for other in combat.follow_ups(book, letter, weapon) if other not in barred]

    offers = []
    for letter in after(last):
        move, (dealt, taken) = book.moves[letter], combat.exchange(book, letter, reply, weapon)
        cost = f" ({counted(len(magic.price(book, move.spell, weapon)), 'rune')})" if move.spell else ""
        results = ["kill" if dealt >= enemy else f"deal {dealt}"] * bool(dealt) + [f"take {taken}"] * bool(taken)
        fatal = bool(taken) and frail
        then = "; fatal" if fatal else "" if dealt >= enemy or final else f"; then {' '.join(after(letter))}"
        label = f"{move.name}{cost}: {listed(results) or 'no harm'}{then}"
        offers.append(Action(f"move:{letter.lower()}", label, "Fight", FATAL * fatal))
    return tuple(offers)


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


@lru_cache(maxsize=2048)
def _options(
    book: Book, key: str, stamina: int, original: int, runes: str, items: tuple[str, ...]
) -> tuple[Action, ...]:
    entry, state = book.encounters[key], State(stamina=stamina, original=original, runes=runes, items=items)
    assert isinstance(entry, Event | Lock)
    offers = []
    for option in entry.options:
        if not delving.affords(book, state, option):
            continue
        action, label = f"choose:{option.id}", option.label
        terms = "; ".join(_terms(book, option, combat.weapon_of(book, items)))
        terms, warning = terms and f" ({terms})", FATAL * delving.is_fatal(book, state, option)
        if option.drop_item:
            for item in delving.droppable(book, state):
                offers.append(Action(f"{action}:{item.id}", f"{label}: {the(item)}, for good{terms}", "", warning))
        else:
            offers.append(Action(action, label + terms, "", warning))
    return (*offers, Action("step-back", "Leave it shut")) if isinstance(entry, Lock) else tuple(offers)


def _terms(book: Book, option: schema.Option, weapon: Item | None) -> Iterator[str]:
    """An option's price, and the entry that it leads to, which a player of the folio could look up."""
    if option.cast:
        yield f"cast {book.spells[option.cast].name}: {magic.rune_names(book, magic.price(book, option.cast, weapon))}"
    if option.stamina:
        yield f"{option.stamina} ST"
    then = book.encounters.get(option.then or "")
    if isinstance(then, Combat):
        yield f"fight the {then.name}"
    elif isinstance(then, Event):
        yield from ["regain all ST"] * then.restore + [f"lose {then.hurt} ST"] * bool(then.hurt)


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
