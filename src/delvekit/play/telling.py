"""The answers, in lines of words, to the commands that only ask. The prompt and the page's command line share them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from delvekit.core.errors import quoted
from delvekit.core.events import Told
from delvekit.core.grammar import capital, listed, sentence
from delvekit.core.view import Panel, Row, View
from delvekit.play.history import Move, backwards
from delvekit.play.language import COMMANDS, label_of, offers
from delvekit.play.matching import Unclear, matches
from delvekit.play.session import Session

Lines = Iterator[Told]


def line(text: str) -> Told:
    return Told("Line", text)


def note(text: str) -> Told:
    return Told("Line", text, tone="note")


def look(session: Session, _: str = "") -> Lines:
    yield Told("Heading", f"{session.view.heading}.", tone="place")
    yield from map(line, session.view.prose)


def more(session: Session, _: str = "") -> Lines:
    asides = [(n, offer) for n, offer in enumerate(offers(session.view), 1) if getattr(offer, "aside", False)]
    if not asides:
        yield line("There are no other choices.")
    yield from (line(f"{number}. {label_of(offer)}") for number, offer in asides)


def explanation(session: Session, word: str) -> Lines:
    if not word:
        raise Unclear('Say what to explain, as in "x torch".')
    yield line(session.explain(word))


def status(session: Session, _: str = "") -> Lines:
    view = session.view
    if not view.vitals:
        raise Unclear("There is no sheet yet.")
    yield line(" ".join(sentence(f"{row.label} {row.value}".strip()) for row in view.vitals))


def exits(session: Session, _: str = "") -> Lines:
    yield from map(line, session.view.exits or ("There are no exits to speak of.",))


def panels_named(view: View, part: str) -> tuple[Panel, ...]:
    if not view.panels:
        raise Unclear("There is no sheet yet.")
    titles = [panel.title for panel in view.panels]
    if part and not (found := matches(part, [("", title) for title in titles])):
        raise Unclear(f"The sheet has no part {quoted(part)}. It has {listed(titles)}.")
    return tuple(view.panels[n] for n in found) if part else view.panels


def in_words(panels: Sequence[Panel]) -> Iterator[str]:
    for panel in panels:
        yield f"{panel.title}:"
        yield from map(_row, panel.rows)


def _row(row: Row) -> str:
    entry = f"{row.label}: {row.value}" if row.value else row.label
    return " ".join(sentence(part) for part in (entry, capital(row.help)) if part)


def sheet(session: Session, part: str) -> Lines:
    yield from map(line, in_words(panels_named(session.view, part)))


def whole_map(session: Session, _: str = "") -> Lines:
    if not session.view.scene:
        raise Unclear("There is no map yet.")
    yield from map(line, session.view.scene.words)


def places(session: Session, _: str = "") -> Lines:
    labels = "; ".join(place.label for place in session.view.places)
    yield line(f"You can go to: {labels}." if labels else "There is nowhere to walk to just now.")


def repeat(session: Session, _: str = "") -> Lines:
    if session.last_move is None:
        raise Unclear("You have done nothing yet.")
    yield from (told for told in session.last_move.told() if not told.detail)


def why(session: Session, _: str = "") -> Lines:
    move = next((move for move in backwards(session.last_move) if _has_more_to_tell(move)), None)
    if move is None:
        yield line("No dice or rules have decided anything yet.")
        return
    yield Told("Heading", f"{move.label}:", tone="place")
    yield from in_full(move)


def _has_more_to_tell(move: Move) -> bool:
    return bool(move.rolls) or len(move.steps or ()) > 1 or any(told.why for told in move.told())


def in_full(move: Move) -> Lines:
    """Every step and event, with each reason once."""
    story = move.told()
    for reason, alike in groupby(story, lambda told: told.why):
        yield from alike
        if reason:
            yield note(reason)
    if move.rolls and not any(told.why for told in story):
        yield note(f"Rolled for {'; '.join(f'{name}: {face} on a d{sides}' for name, sides, face in move.rolls)}.")


def rules(session: Session, _: str = "") -> Lines:
    yield from (line(f"{topic}: {text}") for topic, text in session.game_type.guide)


def commands(session: Session, _: str = "") -> Lines:
    game = session.game_type
    yield line('Pick a choice by its number, or say it in your own words, such as "attack it". You can also type:')
    offered = {"hint": game.hint, "odds": game.has_dice, "pace": game.pace, "more": session.game.pace == "brisk"}
    yield from (line(f"{name}: {purpose}.") for name, purpose in COMMANDS.items() if offered.get(name, True))
    yield line("For short: l to look, i for the sheet, m for the map, q to quit, and n, e, s or w to walk.")
    yield line('"n then e", or "n. e", makes one move after another, and stops at any surprise.')


ANSWERS: dict[str, Callable[[Session, str], Lines]] = {
    "look": look,
    "more": more,
    "x": explanation,
    "status": status,
    "exits": exits,
    "sheet": sheet,
    "map": whole_map,
    "go to": places,
    "repeat": repeat,
    "why": why,
    "rules": rules,
    "help": commands,
}
