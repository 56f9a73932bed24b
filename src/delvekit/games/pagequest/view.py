"""The prompt and the sheet: the hero, the fight, the Tome and the tables."""

from collections import Counter
from itertools import groupby

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.view import Chip, Panel, Row, View
from delvekit.games.pagequest import chart, choices, combat, delving, magic
from delvekit.games.pagequest.book import Book
from delvekit.games.pagequest.schema import Combat, Event, Lock, Spell
from delvekit.games.pagequest.state import State
from delvekit.games.pagequest.tips import tips


def view(book: Book, state: State) -> View:
    if not state.chamber:
        prose = (
            book.content.quest.briefing,
            "There are no dice. Your Tome has ten columns of runes, which spell your spells. Each column that you "
            "cross off now buys 1 stamina (ST); those that you keep are your magic (MG).",
        )
        choosing = (f"ST {len(state.columns)}, MG {magic.COLUMNS - len(state.columns)}.", _ready(book, state))
        return View(
            f"PageQuest: {book.content.name}",
            prose,
            (*choosing, *tips(book, state))
            if state.phase == "columns"
            else ("How will you divide stamina and magic?",),
            panels=(_tome(book, state), _spells(book, state)),
        )
    chamber, entry = book.chambers[state.chamber], book.encounters.get(state.encounter)
    fight = (_fight(book, state, entry),) if isinstance(entry, Combat) else ()
    known = chart.routes(book, state)
    return View(
        heading=f"Chamber {chamber.id}: {chamber.name}",
        prose=tuple(filter(None, (chamber.text, getattr(entry, "text", "")))),
        prompt=(*_prompt(book, state), *tips(book, state)),
        exits=tuple(choices.door(book, state, way).label for way in book.exits[chamber.id].values()),
        panels=(_hero(book, state), *fight, _tome(book, state), _spells(book, state), _table(book)),
        scene=chart.scene(book, state, known),
        places=chart.places(book, known),
    )


def _prompt(book: Book, state: State) -> tuple[str, ...]:
    entry = book.encounters.get(state.encounter)
    standing = f"ST {state.stamina} of {state.original}, {counted(len(state.runes), 'rune')}."
    if state.phase in ("won", "lost"):
        return (f"You {state.phase}, with {counted(len(state.mapped), 'chamber')} mapped. {standing}",)
    if state.phase == "drain":
        return ("Which rune does it drain?", _ready(book, state))
    if isinstance(entry, Combat):
        now, *later = _coming(book, state, entry)
        return (
            f"Round {len(state.played) + 1}: the {entry.name}, EN {state.enemy}, plays {now}. {standing}",
            f"Next it plays {', '.join(later)}, and flees." if later else "After this it flees.",
        )
    if isinstance(entry, Event):
        return (f"{entry.name}. {standing}",)
    if isinstance(entry, Lock):
        lacking = [o for o in entry.options if (o.cast or o.key) and not delving.affords(book, state, o)]
        wants = [
            f"the runes for {book.spells[o.cast].name}" if o.cast else f"the {book.items[o.key or ''].name}"
            for o in lacking
        ]
        return (f"{entry.name}. " + (f"You lack {listed(wants)}. " if wants else "") + standing,)
    return (standing,)


def _coming(book: Book, state: State, enemy: Combat) -> list[str]:
    """The names of its moves from this round on. A row of copies is told as one."""
    later = enemy.moves.split()[len(state.played) + 1 :]
    names = [book.moves[combat.enemy_move(enemy.moves, state.played)].name]
    for letter, run in groupby(later):
        count = len(list(run))
        names += (
            [f"your last move for {counted(count, 'round')}"] if letter == "?" else [book.moves[letter].name] * count
        )
    return names


def _hero(book: Book, state: State) -> Panel:
    items = [Row(capital(book.items[key].name), "", choices.powers(book, book.items[key])) for key in state.items]
    stamina = Row("ST", f"{state.stamina} of {state.original}", meter=(state.stamina, state.original))
    return Panel(state.name, (stamina, Row("Runes", str(len(state.runes))), *items), glance=True)


def _fight(book: Book, state: State, enemy: Combat) -> Panel:
    now = len(state.played)
    theirs = [
        combat.enemy_move(enemy.moves, state.played[:n]) if n <= now else m for n, m in enumerate(enemy.moves.split())
    ]

    def line(title: str, letters: list[str]) -> tuple[Chip, ...]:
        chips = (
            Chip(m, book.moves[m].name if m in book.moves else "", "current" if n == now else "plain")
            for n, m in enumerate(letters)
        )
        return (Chip(title, state="heading"), *chips)

    rows = (
        Row("EN", str(state.enemy), meter=(state.enemy, enemy.endurance or max(state.enemy, state.original))),
        Row("Its moves", ", ".join(book.moves[m].name if m in book.moves else "copy" for m in theirs)),
        Row("Yours", ", ".join(book.moves[m].name for m in state.played) or "none yet"),
    )
    return Panel(enemy.name, rows, True, (line("It", theirs), line("You", [*state.played.ljust(len(theirs), ".")])))


def _runes(book: Book, state: State) -> str:
    return state.runes if state.chamber else magic.runes_kept(book, state.columns)


def _tome(book: Book, state: State) -> Panel:
    left, columns = Counter(_runes(book, state)), []
    held = ", ".join(f"{book.runes[letter].name} {count}" for letter, count in left.items())
    for number, letters in enumerate(book.content.tome, 1):
        column = [Chip(str(number), state="heading")]
        for letter in letters:
            kept = number not in state.columns and left[letter] > 0
            left[letter] -= kept
            rune = book.runes[letter]
            column.append(Chip(letter, rune.name, "plain" if kept else "struck", rune.strokes))
        columns.append(column)
    return Panel("Tome", (Row("Left", held or "no runes"),), True, tuple(zip(*columns, strict=True)))


def _castable(book: Book, state: State) -> list[Spell]:
    return magic.castable(book, _runes(book, state), combat.weapon_of(book, state.items))


def _ready(book: Book, state: State) -> str:
    return f"You can cast {listed(f'{spell.name} ({spell.runes})' for spell in _castable(book, state)) or 'nothing'}."


def _spells(book: Book, state: State) -> Panel:
    ready = _castable(book, state)
    rows = (
        Row(s.name, "ready" if s in ready else "lacks runes", f"{magic.rune_names(book, s.runes)}{_uses(book, s)}")
        for s in book.spells.values()
    )
    return Panel("Spells", tuple(rows))


def _uses(book: Book, spell: Spell) -> str:
    entries = [
        e
        for e in book.encounters.values()
        if isinstance(e, Event | Lock) and any(o.cast == spell.id for o in e.options)
    ]
    uses = ["fights" for move in book.moves.values() if move.spell == spell.id]
    uses += ["locked doors" if isinstance(entry, Lock) else entry.name.lower() for entry in entries]
    return f"; for {listed(dict.fromkeys(uses))}" if uses else ""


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
