"""The Character Record: the hero, the fight, the Tome and the tables."""

from collections import Counter
from itertools import groupby

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.view import Chip, Panel, Row
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import COPY, Combat, Event, Lock, Spell
from delvekit.games.pagequest.rules import combat, spells
from delvekit.games.pagequest.rules.items import powers
from delvekit.games.pagequest.state import State


def panels(book: Book, state: State) -> tuple[Panel, ...]:
    magic = _tome(book, state), _spells(book, state)
    if not state.chamber:
        return magic
    entry = book.encounters.get(state.encounter)
    fight = (_fight(book, state, entry),) if isinstance(entry, Combat) else ()
    return _hero(book, state), *fight, *magic, _table(book)


def _hero(book: Book, state: State) -> Panel:
    items = [Row(capital(book.items[key].name), "", powers(book, book.items[key])) for key in state.items]
    return Panel(state.name, (*_stamina_and_runes(book, state), *items), glance=True)


def _stamina_and_runes(book: Book, state: State) -> tuple[Row, Row]:
    at_first = len(spells.runes_kept(book, state.columns))
    return (
        Row("ST", f"{state.stamina} of {state.original}", meter=(state.stamina, state.original)),
        Row("Runes", str(len(state.runes)), meter=(len(state.runes), at_first) if at_first else None),
    )


def vitals(book: Book, state: State) -> tuple[Row, ...]:
    if not state.chamber:
        return Row("ST", str(len(state.columns))), Row("Runes", str(len(runes_held(book, state))))
    rows, enemy = _stamina_and_runes(book, state), book.encounters.get(state.encounter)
    if not isinstance(enemy, Combat):
        return rows
    most, fought = combat.full_endurance(book, enemy, state), len(state.played)
    return (
        *rows,
        Row("Enemy EN", f"{state.enemy} of {most}", meter=(state.enemy, most)),
        Row("Rounds left", str(enemy.rounds - fought), meter=(enemy.rounds - fought, enemy.rounds)),
    )


def _fight(book: Book, state: State, enemy: Combat) -> Panel:
    now = len(state.played)
    theirs = [enemy.move(n, state.played[n - 1 : n]) if n <= now else m for n, m in enumerate(enemy.moves.split())]

    def line(title: str, letters: list[str]) -> tuple[Chip, ...]:
        chips = (
            Chip(m, book.moves[m].name if m in book.moves else "", "current" if n == now else "plain")
            for n, m in enumerate(letters)
        )
        return (Chip(title, state="heading"), *chips)

    voice = book.voice(enemy)
    rows = (
        Row("EN", str(state.enemy), meter=(state.enemy, combat.full_endurance(book, enemy, state))),
        Row(
            f"{voice.possessive.title()} moves",
            ", ".join(book.moves[m].name if m in book.moves else "copy" for m in theirs),
        ),
        Row("Yours", ", ".join(book.moves[m].name for m in state.played) or "none yet"),
    )
    return Panel(
        enemy.name,
        rows,
        True,
        (line(voice.pronoun.title(), theirs), line("You", [*state.played.ljust(len(theirs), ".")])),
    )


def moves_after_this(book: Book, state: State, enemy: Combat) -> list[str]:
    """The names of an enemy's moves after this round's. A row of copies is told as one."""
    names = []
    for letter, run in groupby(enemy.moves.split()[len(state.played) + 1 :]):
        count = len(list(run))
        copies = f"a copy of your last move for {counted(count, 'round')}"
        names += [copies] if letter == COPY else [book.moves[letter].name] * count
    return names


def runes_held(book: Book, state: State) -> str:
    return state.runes if state.chamber else spells.runes_kept(book, state.columns)


def _tome(book: Book, state: State) -> Panel:
    left, columns = Counter(runes_held(book, state)), []
    held = ", ".join(f"{book.runes[letter].name} {count}" for letter, count in left.items())
    for number, letters in enumerate(book.content.tome, 1):
        column = [Chip(str(number), state="heading")]
        for letter in letters:
            kept = number not in state.columns and left[letter] > 0
            if kept:
                left[letter] -= 1
            rune = book.runes[letter]
            column.append(Chip(letter, rune.name, "plain" if kept else "struck", rune.strokes))
        columns.append(column)
    return Panel("Tome", (Row("Left", held or "no runes"),), True, tuple(zip(*columns, strict=True)))


def castable(book: Book, state: State) -> list[Spell]:
    runes, weapon = runes_held(book, state), book.weapon_among(state.items)
    return [spell for spell in book.spells.values() if spells.can_cast(book, spell.id, runes, weapon)]


def _spells(book: Book, state: State) -> Panel:
    ready = castable(book, state)
    rows = (
        Row(s.name, "ready" if s in ready else "lacks runes", f"{book.rune_names(s.runes)}{_for(uses(book, s))}")
        for s in book.spells.values()
    )
    return Panel("Spells", tuple(rows))


def uses(book: Book, spell: Spell) -> str:
    entries = [
        e
        for e in book.encounters.values()
        if isinstance(e, Event | Lock) and any(o.cast == spell.id for o in e.options)
    ]
    found = ["fights" for move in book.moves.values() if move.spell == spell.id]
    found += ["locked doors" if isinstance(entry, Lock) else entry.name.lower() for entry in entries]
    return listed(dict.fromkeys(found))


def _for(purposes: str) -> str:
    return f"; for {purposes}" if purposes else ""


def _table(book: Book) -> Panel:
    rows = (
        Row(
            f"{m.letter} {m.name}",
            m.type,
            f"then {', '.join(book.moves[n].name for n in m.next)}" if m.next else "enemies only",
        )
        for m in book.moves.values()
    )
    return Panel("Combat Table", tuple(rows))
