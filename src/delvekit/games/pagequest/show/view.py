"""The position as the player sees it: the prose, the prompt, the sheet and the map."""

from itertools import groupby

from delvekit.core.grammar import counted, listed, the
from delvekit.core.view import View
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import COPY, TOME_COLUMNS, Combat, Event, Find, Lock
from delvekit.games.pagequest.rules import combat, exploration, options
from delvekit.games.pagequest.show import routes, sheet
from delvekit.games.pagequest.show.map import scene
from delvekit.games.pagequest.show.stage import stage
from delvekit.games.pagequest.show.tips import tips
from delvekit.games.pagequest.state import State


def heading(book: Book, state: State) -> str:
    return f"{state.name}, chamber {state.chamber}" if state.chamber else "choosing a character"


def view(book: Book, state: State) -> View:
    if not state.chamber:
        return _creation(book, state)
    chamber, entry = book.chambers[state.chamber], book.encounters.get(state.encounter)
    known = routes.routes(book, state)
    return View(
        heading=f"Chamber {chamber.id}: {chamber.name}",
        prose=tuple(filter(None, (chamber.text, "" if isinstance(entry, Find | None) else entry.text))),
        prompt=(*_prompt(book, state), *tips(book, state)),
        exits=tuple(exploration.door_label(book, state, way) for way in book.exits[chamber.id].values()),
        panels=sheet.panels(book, state),
        scene=scene(book, state, known),
        places=routes.places(book, known),
        vitals=sheet.vitals(book, state),
        stage=stage(book, state),
    )


def _creation(book: Book, state: State) -> View:
    prose = (
        book.content.quest.briefing,
        "There are no dice. Your Tome has ten columns of runes, which spell your spells. Each column that you "
        "cross off now buys 1 stamina (ST); those that you keep are your magic (MG).",
    )
    prompt: tuple[str, ...] = ("How will you divide stamina and magic?",)
    if state.phase == "columns":
        stamina = len(state.columns)
        prompt = (f"ST {stamina}, MG {TOME_COLUMNS - stamina}.", _ready(book, state), *tips(book, state))
    return View(
        f"PageQuest: {book.content.name}",
        prose,
        prompt,
        panels=sheet.panels(book, state),
        vitals=sheet.vitals(book, state),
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
        lacking = _lacking(book, state, entry)
        return (f"{entry.name}. You lack {lacking}. {standing}" if lacking else f"{entry.name}. {standing}",)
    return (standing,)


def _lacking(book: Book, state: State, lock: Lock) -> str:
    wants = []
    for option in lock.options:
        if not options.affords(book, state, option):
            if option.cast:
                wants.append(f"the runes for {book.spells[option.cast].name}")
            elif option.key:
                wants.append(the(book.items[option.key]))
    return listed(wants)


def _coming(book: Book, state: State, enemy: Combat) -> list[str]:
    """The names of its moves from this round on. A row of copies is told as one."""
    later = enemy.moves.split()[len(state.played) + 1 :]
    names = [book.moves[combat.next_reply(enemy, state)].name]
    for letter, run in groupby(later):
        count = len(list(run))
        names += (
            [f"your last move for {counted(count, 'round')}"] if letter == COPY else [book.moves[letter].name] * count
        )
    return names


def _ready(book: Book, state: State) -> str:
    ready = (f"{spell.name} ({spell.runes})" for spell in sheet.castable(book, state))
    return f"You can cast {listed(ready) or 'nothing'}."
