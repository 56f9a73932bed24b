"""The two sides of a fight, and the figure that stands for each thing."""

from delvekit.core.figures import Likeness, likeness
from delvekit.core.view import Fighter, Stage
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Event, Item, Lock
from delvekit.games.pagequest.rules import combat, narration
from delvekit.games.pagequest.rules.events import HERO, foe_id
from delvekit.games.pagequest.state import State

SEEKER = Likeness("torchbearer")
USUAL_FIGURES = {Combat: "beast", Event: "trap", Item: "thing", Lock: "door"}


def likeness_of(thing: Combat | Event | Item | Lock) -> Likeness:
    return likeness(thing.name, thing.figure, thing.tint, otherwise=USUAL_FIGURES[type(thing)])


def stage(book: Book, state: State) -> Stage | None:
    """The enemy has no `action`, since which move to answer it with is the puzzle."""
    enemy = book.encounters.get(state.encounter)
    if not isinstance(enemy, Combat):
        return None
    hero = Fighter(HERO, state.name, SEEKER, (state.stamina, state.original), is_acting=state.phase == "fight")
    foe = Fighter(
        foe_id(enemy),
        enemy.name,
        likeness_of(enemy),
        (state.enemy, combat.full_endurance(book, enemy, state)),
        is_acting=state.phase == "drain",
        intent=_intent(book, state, enemy),
        note="last round" if state.phase == "fight" and len(state.played) + 1 == enemy.rounds else "",
    )
    return Stage((hero,), (foe,))


def _intent(book: Book, state: State, enemy: Combat) -> str:
    if state.phase != "fight":
        return "drains a rune" if state.phase == "drain" else ""
    return narration.intent(book.voice(enemy), book.moves[combat.next_reply(enemy, state)])
