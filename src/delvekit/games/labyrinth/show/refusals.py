"""Why a spell that the player names cannot be cast just now."""

from delvekit.core.grammar import capital, listed
from delvekit.core.kernel import Engine
from delvekit.core.rules import Verb
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Spell
from delvekit.games.labyrinth.rules import casting, ranks
from delvekit.games.labyrinth.show.glossary import TIMES
from delvekit.games.labyrinth.state import Fighter, State

FIRST = {"meeting": "Fight round by round", "round": "Give each an order"}
"""The choice that leads on to a spell of battle."""


def why_not(rules: Engine[Book, State], state: State, verb: Verb, thing: str) -> str:
    named = [spell for spell in rules.book.content.spells if f" {_letters(spell.name)} " in f" {thing} "]
    if verb != "use" or not named:
        return ""
    return capital(_obstacle(rules.book, state, max(named, key=lambda spell: len(spell.name))))


def _letters(name: str) -> str:
    return name.lower().replace("-", " ").replace("'", "")


def _obstacle(book: Book, state: State, spell: Spell) -> str:
    casters = [who for who in state.free if spell.id in who.usable]
    if not state.inside:
        return "Spells are cast only in the maze."
    if not casters:
        is_known = any(spell.id in who.known for who in state.free)
        return f"Nobody here {'can use' if is_known else 'knows'} {spell.name}{' under this sun' if is_known else ''}."
    if spell.id in book.timely["combat"] and state.foes:
        return _in_a_fight(book, state, spell, casters)
    if spell.id in book.timely["meeting" if state.asked.do == "meeting" else "leisure"] and not _is_fighting(state):
        return _unable(book, state, spell, casters) or _among_the_magic(state)
    return f"{spell.name} is cast {TIMES[spell.when]}."


def _is_fighting(state: State) -> bool:
    return bool(state.foes) and state.asked.do != "meeting"


def _among_the_magic(state: State) -> str:
    return 'First choose "Cast a spell or drink a potion".' if state.asked.do == "leisure" else ""


def _in_a_fight(book: Book, state: State, spell: Spell, casters: list[Fighter]) -> str:
    placed = [who for who in casters if who.slot // ranks.WIDTH == ranks.SECOND]
    if not placed:
        names = f"{listed(who.name for who in casters)} {'are' if casters[1:] else 'is'}"
        cure = " Change the marching order first." if state.asked.do == "meeting" else ""
        return f"In a fight only the second rank casts, and {names} not in it.{cure}"
    first = FIRST.get(state.asked.do)
    return _unable(book, state, spell, placed) or (f'First choose "{first}".' if first else "")


def _unable(book: Book, state: State, spell: Spell, casters: list[Fighter]) -> str:
    if any(casting.can_use(book, state, who, spell.id) for who in casters):
        return ""
    who = max(casters, key=lambda who: who.hp)
    if spell.id in book.rationed and not who.uses.get(spell.id):
        return f"{who.name} has no more uses of {spell.name} in this adventure."
    if (price := casting.cost(book, who, spell.id)) >= who.hp:
        return f"{spell.name} costs {price} ST, and {who.name} has {who.hp}: the last point cannot be spent."
    return f"{spell.name} would do nothing here."
