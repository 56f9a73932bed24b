"""The position as the player sees it: the prose, the prompt, the sheet and the map."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.grid import COMPASS
from delvekit.core.pace import Sight
from delvekit.core.view import View
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import TOME_COLUMNS, Combat, Event, Find, Lock
from delvekit.games.pagequest.rules import combat, exploration, narration
from delvekit.games.pagequest.rules.routes import routes
from delvekit.games.pagequest.show import sheet
from delvekit.games.pagequest.show.map import scene
from delvekit.games.pagequest.show.routes import places
from delvekit.games.pagequest.show.stage import stage
from delvekit.games.pagequest.show.tips import tips
from delvekit.games.pagequest.state import State


def heading(book: Book, state: State) -> str:
    return f"{state.name}, chamber {state.chamber}" if state.chamber else "choosing a character"


def view(book: Book, state: State) -> View:
    if not state.chamber:
        return _creation(book, state)
    chamber, entry = book.chambers[state.chamber], book.encounters.get(state.encounter)
    known = routes(book, state)
    return View(
        heading=f"Chamber {chamber.id}: {chamber.name}",
        prose=tuple(filter(None, (chamber.text, "" if isinstance(entry, Find | None) else entry.text))),
        prompt=(*_prompt(book, state), *tips(book, state)),
        exits=tuple(exploration.door_label(book, state, way) for way in book.exits[chamber.id].values()),
        panels=sheet.panels(book, state),
        scene=scene(book, state, known),
        places=places(book, known),
        vitals=sheet.vitals(book, state),
        stage=stage(book, state),
    )


def brisk_view(sight: Sight[Book, State], plain: View) -> View:
    """Lessons do the teaching, and a fight's figures are said only when they have changed."""
    book, state = sight.book, sight.known
    if not state.chamber or not sight.actions:
        return plain
    if state.phase == "fight" and state.played:
        enemy = book.entry(state.encounter, Combat)
        has_changed = combat.drew_blood_since_a_choice(book, enemy, state)
        return replace(plain, prompt=_round(book, state, enemy, with_figures=has_changed))
    return replace(plain, prompt=_prompt(book, state))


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
    standing = f"You have {state.stamina} ST and {counted(len(state.runes), 'rune')}."
    if state.phase in ("won", "lost"):
        return (_result(book, state),)
    if isinstance(entry, Combat):
        if state.phase == "drain":
            return (f"The {entry.name} feeds. Which rune will you give up?", _ready(book, state))
        return _round(book, state, entry)
    if isinstance(entry, Event):
        return (f"{entry.name}. {standing}",)
    if isinstance(entry, Lock):
        lacking = listed(exploration.lacking(book, state, entry))
        return (f"{entry.name}. You lack {lacking}. {standing}" if lacking else f"{entry.name}. {standing}",)
    return (*_shut_doors(book, state), f"Which way? {standing}") if state.phase == "exploring" else (standing,)


def _round(book: Book, state: State, enemy: Combat, *, with_figures: bool = True) -> tuple[str, str]:
    voice, later = book.voice(enemy), sheet.moves_after_this(book, state, enemy)
    intent, it = narration.intent(voice, book.moves[combat.next_reply(enemy, state)]), capital(voice.pronoun)
    endurance = "EN" if state.fought or state.played else "endurance (EN)"
    figures = f" {it} has {state.enemy} {endurance}, and you {state.stamina} ST." if with_figures else ""
    return (
        f"Round {len(state.played) + 1}: the {enemy.name} {intent}.{figures}",
        f"{it} follows with {', '.join(later)}, and flees." if later else f"After this {voice.pronoun} flees.",
    )


def _result(book: Book, state: State) -> str:
    words = f"You {state.phase}, with {len(state.mapped)} of {counted(len(book.chambers), 'chamber')} mapped"
    enemy = book.encounters.get(state.encounter)
    if isinstance(enemy, Combat):
        return f"{words}. The {enemy.name} {f'had {state.enemy} EN left' if state.enemy else 'fell with you'}."
    return f"{words} and {state.stamina} ST left." if state.stamina else f"{words}."


def _shut_doors(book: Book, state: State) -> Iterator[str]:
    for way in book.exits[state.chamber].values():
        lock = exploration.lock_on(book, state, way)
        if lock and not exploration.can_open(book, state, lock):
            wants = listed(exploration.lacking(book, state, lock), "or") or "more than you can spare"
            yield f"The {lock.name.lower()} to the {COMPASS[way.side]} needs {wants}."


def _ready(book: Book, state: State) -> str:
    ready = (f"{spell.name} ({spell.runes})" for spell in sheet.castable(book, state))
    return f"You can cast {listed(ready) or 'nothing'}."
