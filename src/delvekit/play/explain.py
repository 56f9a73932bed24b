"""What a word means: a term of the rules, or a thing on the sheet, in the room or in the menu."""

import re
from collections.abc import Iterable, Iterator

from delvekit.core.actions import Choice, Number, Picks
from delvekit.core.errors import quoted
from delvekit.core.grammar import capital, sentence
from delvekit.core.view import Term, View
from delvekit.play.matching import Unclear, matches, plain_label, suggestion, tidy

SENTENCE_ENDS = re.compile(r"(?<=[.!?]) ")
COMMON = (
    Term(("errand", "errands"), "One choice that stands for many moves. It stops when something needs you, says why, "
         "and is undone as one move."),
    Term(("standing orders", "orders"), "At the brisk pace, they answer routine questions for you. They are on your "
         'sheet, and "more" has the choice that changes them.'),
    Term(("pace", "brisk", "full"), "At the brisk pace, errands and standing orders do the chores. At the full pace "
         'you make every move yourself. The rules are the same. Type "pace brisk" or "pace full".'),
    Term(("ironman",), "A game with no undo."),
    Term(("table dice",), "You roll real dice, and type what they show."),
)  # fmt: skip


def explain(word: str, terms: Iterable[Term], prose: Iterable[str]) -> str:
    """A name in full comes first; then whole words of one; then a sentence of the `prose`; then a name's start."""
    wanted = " ".join(part for part in tidy(word).split() if part not in ("a", "an", "the", "my")) or tidy(word)
    named = [(name, term.text) for term in terms for name in term.names]
    things = [("", name) for name, _ in named]
    for guess in (tidy(word), wanted, wanted.removesuffix("s"), wanted.removesuffix("es")):
        if whole := next((text for name, text in named if tidy(name) == guess), None):
            return whole
    words = {part.removesuffix("s") for part in wanted.split()}
    for text, meaning in (*named, *((line, line) for line in SENTENCE_ENDS.split(" ".join(prose)))):
        if words and words <= {part.removesuffix("s") for part in tidy(text).split()}:
            return meaning
    if found := matches(wanted, things):
        return named[found[0]][1]
    cure = "Ask about something on the sheet, in sight or in the menu."
    raise Unclear(f"There is nothing to tell of {quoted(word)}.{suggestion(wanted, things, cure)}")


def terms_in(view: View) -> Iterator[Term]:
    """What the view itself says of each thing in it, for whatever the game's glossary leaves out."""
    for action in (action for group in view.groups for action in group.actions):
        about = " ".join(filter(None, (action.help, action.warning))) or "It is one of your choices now."
        yield Term((plain_label(action.label), action.label, action.id), f"{sentence(action.label)} {about}")
        for field in action.fields:
            if isinstance(field, Number) and field.help:
                yield Term((field.label,), _entry(field.label, field.help))
            for option in field.options if isinstance(field, Choice | Picks) else ():
                if option.help:
                    yield Term((option.label,), _entry(option.label, option.help))
    for fighter in (*view.stage.friends, *view.stage.foes) if view.stage else ():
        health = "health {} of {}".format(*fighter.health) if fighter.health else ""
        yield Term((fighter.name,), _entry(fighter.name, health, fighter.note, fighter.intent))
    for panel in view.panels:
        yield Term((panel.title,), _entry(panel.title, "; ".join(f"{r.label} {r.value}".strip() for r in panel.rows)))
        for row in panel.rows:
            yield Term((row.label, row.value), _entry(row.label, row.value, row.help))
    for row in view.vitals:
        yield Term((row.label,), _entry(row.label, row.value, row.help))
    if view.scene:
        for token in view.scene.tokens:
            yield Term((token.label,), _entry(token.label, "it is on the map"))
        for symbol in view.scene.legend:
            yield Term((symbol.label,), _entry(symbol.label, f'the map shows it as "{symbol.glyph}"'))
    yield Term(("here", "room", "around", view.heading), " ".join(view.prose) or sentence(view.heading))


def _entry(name: str, *parts: str) -> str:
    first, *rest = [part for part in parts if part] or [""]
    head = sentence(f"{capital(name)}: {first}" if first else capital(name))
    return " ".join([head, *(sentence(capital(part)) for part in rest)])
