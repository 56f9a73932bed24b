"""What each word of the rules means, and each thing that the hero has met. It never says what lies where."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed, sentence
from delvekit.core.view import Term
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import COPY, TOME_COLUMNS, Combat, Encounter, Find, Item, Lock
from delvekit.games.pagequest.rules import exploration, items, stakes
from delvekit.games.pagequest.show import sheet
from delvekit.games.pagequest.state import State

RULES = (
    Term(("attack",), "An attack deals 1 against any attack, or against a defence that is lower on the Combat Table."),
    Term(("defence", "defense"), "A defence deals nothing. It stops any attack that is lower on the Combat Table."),
    Term(("round", "rounds left"), "In each round you and the enemy make one move each, and both blows land together."),
    Term(
        ("then", "follow", "chain"),
        'Each move allows only some to follow it, and its label lists them after "then". A move with no such list '
        "leaves your choice free.",
    ),
    Term(
        ("flee", "flees", "outlast"),
        "An enemy flees when its moves run out, and is back, unhurt, whenever you return. You cannot flee.",
    ),
    Term(("spell", "cast"), "A spell crosses off a rune for each of its letters, for good. Your sheet lists them all."),
    Term(("column",), "Each of the Tome's ten columns holds four runes. Crossing one off at the start buys 1 ST."),
    Term(("drain", "drains"), "Some enemies take a rune of your choice after every round, the last one too."),
    Term(
        ("treasure", "item", "find"),
        "What you find you may take, or leave for good. You can carry any number of things, but only one weapon.",
    ),
    Term(("weapon",), "You need none to fight, and can carry only one. Taking another gives up the first for good."),
    Term(("key",), "A key opens its doors without being used up, so it is used without asking."),
    Term(("lock", "locked door"), "It opens for a price, such as a key, a spell or ST, and then it stays open."),
    Term(("chamber",), "A room of the map. On entering, you meet everything in it, the nearest first."),
    Term(("encounter", "event", "number"), "A number on the map is an enemy, an event or a find that is still there."),
    Term(("unknown", "unexplored"), "A chamber that you have not mapped. Whatever is in it, you meet on entering."),
    Term(("square", "coordinates"), "Two letters, as in GR, name a square: its row, A to M, and its column, N to Z."),
    Term(("hint",), "It says whether you can still win. Ask again, and it gives the next move of one way to do so."),
    Term(("as before",), "At the brisk pace, it repeats the moves with which you last slew or outlasted this enemy."),
)


def glossary(book: Book, state: State) -> Iterator[Term]:
    """A move comes before a rune of the same letter, and before a spell of the same name."""
    yield from _figures(book, state)
    yield from _moves(book, state)
    yield from _magic(book, state)
    if entry := book.encounters.get(state.encounter):
        yield _encounter(book, state, entry)
    yield from RULES
    for key in reversed(state.mapped):
        yield from _chamber(book, state, key)
    for item in sorted(book.items.values(), key=lambda item: item.id not in state.items):
        yield _item(book, item)


def _figures(book: Book, state: State) -> Iterator[Term]:
    enemy = book.encounters.get(state.encounter)
    yours = f" You have {state.stamina} of {state.original}." if state.chamber else ""
    kept = f" You kept {TOME_COLUMNS - len(state.columns)}." if state.chamber else ""
    left = f" You have {counted(len(state.runes), 'rune')} left." if state.chamber else ""
    its = f" The {enemy.name} has {state.enemy}." if isinstance(enemy, Combat) else ""
    yield Term(("ST", "stamina", "health"), f"Stamina (ST) is your life: wounds take it, and at 0 you lose.{yours}")
    yield Term(
        ("MG", "magic"),
        f"Magic (MG) is how many columns of runes you keep. At the start, ST and MG add up to 10.{kept}",
    )
    yield Term(("EN", "endurance", "enemy EN"), f"Endurance (EN) is an enemy's life. At 0 it is slain for good.{its}")
    yield Term(
        ("rune", "runes", "Tome"), f"The runes in your Tome are the letters of your spells. Each is used once.{left}"
    )


def _moves(book: Book, state: State) -> Iterator[Term]:
    for letter, move in book.moves.items():
        words = [f"{move.name} ({letter}).", stakes.about_move(book, letter)]
        if move.spell and move.next:
            words.append(_about_spell(book, state, move.spell))
        if letter in book.runes:
            words.append(f"In the Tome, {letter} is the rune {book.runes[letter].name}.")
        yield Term((move.name, letter, f"{letter} {move.name}"), " ".join(words))


def _magic(book: Book, state: State) -> Iterator[Term]:
    for spell in book.spells.values():
        uses = sheet.uses(book, spell)
        kind = f"{spell.name} is a spell{f' for {uses}' if uses else ''}."
        yield Term((spell.name, spell.runes), f"{kind} {_about_spell(book, state, spell.id)}")
    for letter, rune in book.runes.items():
        spells = listed(spell.name for spell in book.spells.values() if letter in spell.runes) or "no spell"
        held = sheet.runes_held(book, state).count(letter) or "none"
        yield Term(
            (rune.name, letter), f"{capital(rune.name)} is the rune {letter}, used in {spells}. You have {held}."
        )


def _about_spell(book: Book, state: State, key: str) -> str:
    spell = book.spells[key]
    can = "You can cast it" if spell in sheet.castable(book, state) else "You lack the runes"
    return f"It is spelt {spell.runes}: {book.rune_names(spell.runes)}. {can}."


def _item(book: Book, item: Item) -> Term:
    locks = [
        entry.name.lower()
        for entry in book.encounters.values()
        if isinstance(entry, Lock) and any(option.key == item.id for option in entry.options)
    ]
    words = (
        f"{capital(item.name)}.",
        item.text,
        "Find it, and the quest is won." if item.wins else "",
        "It is a weapon." if item.weapon else "",
        f"While you carry it: {powers}." if (powers := items.powers(book, item)) else "",
        f"It opens the {listed(dict.fromkeys(locks))}." if locks else "",
    )
    return Term((item.name,), " ".join(filter(None, words)))


def _chamber(book: Book, state: State, key: str) -> Iterator[Term]:
    """Its numbers, and of what they lead to only the enemies, which an event's choices name."""
    chamber = book.chambers[key]
    yield Term((chamber.name, f"chamber {key}"), f"{chamber.name} is chamber {key}. {chamber.text}".strip())
    for first, *onward in map(book.chain, chamber.encounters.values()):
        for entry in (first, *(entry for entry in onward if isinstance(entry, Combat))):
            yield _encounter(book, state, entry)
    for way in book.exits[key].values():
        if lock := exploration.lock_on(book, state, way):
            yield _encounter(book, state, lock)


def _encounter(book: Book, state: State, entry: Encounter) -> Term:
    if isinstance(entry, Find):
        return _item(book, book.items[entry.item])
    words = [sentence(entry.name), entry.text]
    names = (entry.name, *(("it", "enemy", "foe") if isinstance(entry, Combat) and entry.id == state.encounter else ()))
    if isinstance(entry, Combat):
        moves = ", ".join("a copy" if m == COPY else book.moves[m].name for m in entry.moves.split())
        words.append(f"Endurance: {entry.endurance or 'your ST when the fight starts'}. Moves: {moves}.")
        if COPY in entry.moves:
            words.append("A copy is the move that you made in the round before.")
        if entry.drains:
            words.append("You lose a rune after every round.")
    elif isinstance(entry, Lock) and (wants := exploration.lacking(book, state, entry)):
        words.append(f"You lack {listed(wants)}.")
    return Term(names, " ".join(filter(None, words)))
